//! Compiles statistics and badges.

use super::Compiler;
use crate::fault::Result;
use crate::rules::declarations::Declaration;
use crate::rules::{Badge, Milestone, Statistic, Total, name_as_title};

impl Compiler<'_> {
    pub(super) fn statistics(&mut self) -> Result<()> {
        for declared in self.declarations.all("statistic") {
            let fields = &declared.fields;
            let from = fields.text("from").ok_or_else(|| declared.missing("a `from`, such as \"me.coins\""))?;
            let statistic = Statistic {
                name: declared.name.clone(),
                title: fields.phrase("title").unwrap_or_else(|| name_as_title(&declared.name)),
                icon: self.files(declared, "icon")?.pop(),
                path: from.split('.').map(String::from).collect(),
                total: if fields.text("total") == Some("best") { Total::Best } else { Total::Sum },
            };
            self.rules.statistics.push(statistic);
        }
        Ok(())
    }

    pub(super) fn badges(&mut self) -> Result<()> {
        for declared in self.declarations.all("badge") {
            let badge = Badge {
                name: declared.name.clone(),
                title: declared.fields.phrase("title").unwrap_or_else(|| name_as_title(&declared.name)),
                description: declared.fields.phrase("description").unwrap_or_default(),
                art: self.files(declared, "art")?.pop(),
                is_shared: declared.fields.flag("shared").unwrap_or(false),
                milestone: self.milestone(declared)?,
            };
            self.rules.badges.push(badge);
        }
        Ok(())
    }

    fn milestone(&self, declared: &Declaration) -> Result<Option<Milestone>> {
        match (declared.fields.text("statistic"), declared.fields.int("need")) {
            (Some(name), Some(need)) => {
                let statistic = self.rules.find_statistic(name).map_err(declared.blame("statistic"))?;
                Ok(Some(Milestone { statistic, need }))
            }
            (Some(_), None) => Err(declared.missing("a `need`, which its `statistic` must reach")),
            (None, Some(_)) if declared.fields.get("statistic").is_none() => {
                Err(declared.missing("a `statistic` to reach its `need`"))
            }
            (None, _) => Ok(None),
        }
    }
}
