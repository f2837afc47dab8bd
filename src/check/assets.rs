//! Decodes every picture and sound that the scripts name. Loading only makes sure that they exist.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::findings::Findings;
use crate::audio::{check_music, check_sound};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::rules::{HOST_SOUNDS, Rules};
use crate::view::check_picture;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FileRole {
    Picture,
    Sound,
    Music,
}

pub(super) fn decode_all(sources: &Sources, rules: &Rules, findings: &mut Findings) {
    let pictures = (rules.gems.iter().flat_map(|gem| &gem.art))
        .chain(rules.kinds.iter().flat_map(|kind| &kind.art))
        .chain(rules.themes.iter().flat_map(|theme| &theme.backdrop))
        .chain(rules.animations.iter().flat_map(|animation| &animation.picture))
        .chain(rules.chapters.iter().flat_map(|chapter| &chapter.art))
        .chain(&rules.icon)
        .chain(rules.badges.iter().flat_map(|badge| &badge.art))
        .chain(rules.statistics.iter().flat_map(|statistic| &statistic.icon))
        .chain(&findings.screens.pictures)
        .chain(&findings.icons);
    // An effect must be short. A sound that nothing is known to play may be a spare track of music.
    let of_kinds = rules.kinds.iter().flat_map(|kind| kind.sound.iter().chain(&kind.hit_sound));
    let effects: BTreeSet<&str> = of_kinds.chain(&findings.heard).map(String::as_str).chain(HOST_SOUNDS).collect();
    let sounds = rules.sounds.iter().flat_map(|sound| {
        let role = if effects.contains(&*sound.name) { FileRole::Sound } else { FileRole::Music };
        sound.files.iter().map(move |path| (role, path))
    });
    let files: BTreeSet<(FileRole, &String)> = pictures.map(|path| (FileRole::Picture, path)).chain(sounds).collect();
    let verdicts: Vec<_> = files.par_iter().map(|&(role, path)| check_file(sources, role, path)).collect();
    findings.files = files.len();
    for verdict in verdicts {
        match verdict {
            Ok(warnings) => findings.warnings.extend(warnings),
            Err(fault) => findings.faults.push(fault),
        }
    }
}

/// The warnings about a file that can be used.
fn check_file(sources: &Sources, role: FileRole, path: &str) -> Result<Vec<Fault>> {
    let decoded = sources.asset_in_place(path).and_then(|bytes| match role {
        FileRole::Picture => check_picture(&bytes),
        FileRole::Sound => check_sound(&bytes).map(|()| Vec::new()),
        FileRole::Music => check_music(bytes).map(|()| Vec::new()),
    });
    let warnings = decoded.map_err(|fault| fault.within(format_args!("cannot use `{path}`")))?;
    Ok(warnings.into_iter().map(|warning| warning.within(format_args!("`{path}`"))).collect())
}
