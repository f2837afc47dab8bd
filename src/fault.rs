//! The one error type: what went wrong, where, and what to do about it.

use std::fmt;

/// The result of anything that can end in a [`Fault`].
pub type Result<T> = std::result::Result<T, Fault>;

/// A line of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The path as the user would write it.
    pub file: String,
    pub line: u32,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// A fault in a script, a file or a request. Its `Display` form is the full details.
// Boxed, so that a `Result` stays small on the paths that never fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub(crate) Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub message: String,
    pub site: Option<Site>,
    /// The field at fault, in a declaration that starts at `site` and may span lines.
    pub field: Option<String>,
    pub source_line: Option<String>,
    /// The cells of a board that it concerns, each `[x, y]` as people count.
    pub cells: Vec<[i64; 2]>,
    /// The script frames that led to the fault, innermost first.
    pub traceback: Vec<String>,
    pub help: Option<String>,
    /// A command line that meets the same fault.
    pub reproduce: Option<String>,
    /// The request was wrong, rather than a script or a file.
    pub usage: bool,
}

impl Fault {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// A name that is not among `known`, with the closest ones as help. `context` follows the name in the message.
    pub(crate) fn unknown<S: AsRef<str>>(
        what: &str,
        name: &str,
        context: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        const MOST_LISTED: usize = 24;
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let fault = Self::new(format!("unknown {what} `{name}` {context}").trim_end());
        match closest(name, known.iter().copied()) {
            Some(near) => fault.help(format!("did you mean `{near}`?")),
            None if known.is_empty() || known.len() > MOST_LISTED => fault,
            None => fault.help(format!("the choices are `{}`", known.join("`, `"))),
        }
    }

    /// What went wrong, without the place or the help.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Whether the two have one cause, however each was met.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        (self.message(), &self.0.site) == (other.message(), &other.0.site)
    }

    /// Names the place, unless a more exact one is known already.
    pub(crate) fn at(mut self, site: Option<Site>) -> Self {
        self.0.site = self.0.site.take().or(site);
        self
    }

    /// Names the field at fault, unless one within it is known already.
    pub(crate) fn in_field(mut self, field: &str) -> Self {
        self.0.field.get_or_insert_with(|| field.into());
        self
    }

    pub(crate) fn on_cells(mut self, cells: impl IntoIterator<Item = [i64; 2]>) -> Self {
        self.0.cells.extend(cells);
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Puts `context` before the message.
    pub(crate) fn within(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    pub(crate) fn reproduced_by(mut self, command: String) -> Self {
        self.0.reproduce = Some(command);
        self
    }

    /// Marks the fault as wrong usage, which has its own exit status.
    pub(crate) fn usage(mut self) -> Self {
        self.0.usage = true;
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let details = &self.0;
        write!(f, "error: {}", details.message)?;
        if let Some(site) = &details.site {
            write!(f, "\n  --> {site}")?;
            if let Some(source) = &details.source_line {
                write!(f, "\n{:>4} | {source}", site.line)?;
            }
        }
        if !details.traceback.is_empty() {
            write!(f, "\ntraceback:\n  {}", details.traceback.join("\n  "))?;
        }
        if let Some(help) = &details.help {
            write!(f, "\nhelp: {help}")?;
        }
        if let Some(command) = &details.reproduce {
            write!(f, "\nreproduce: {command}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}

/// The known name that `name` is most likely a slip for.
pub(crate) fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 200;
    if name.len() > LONGEST_NAME {
        return None;
    }
    let name = name.to_lowercase();
    let tolerance = name.chars().count().div_ceil(3).min(3);
    known
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST_NAME)
        .map(|candidate| (strsim::damerau_levenshtein(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance && distance < name.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
