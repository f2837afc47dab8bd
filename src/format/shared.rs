//! One version of a mod's scripts, in a file that the data folder's records refer to in place of holding them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::damage::Damage;
use super::disk;
use super::lines::Lines;
use super::sheet::{self, Format, Sheet};
use crate::files::home;

pub const FORMAT: Format = Format { kind: "scripts", version: 1, most_megabytes: 64 };
/// Where they lie in the data folder.
pub const FOLDER: &str = "shared";
pub const EXTENSION: &str = "gemscripts";
/// How a record's line starts that gives the name of its scripts.
pub const REFERENCE: &str = "shared ";

/// Each script as a record's `script` line has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedScripts(pub Vec<Arc<str>>);

impl SharedScripts {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|script| script.len()).sum()
    }

    /// A checksum and a length. The same scripts have the same name in every copy of the game.
    pub fn name(&self) -> String {
        format!("{:08x}-{}", crc32fast::hash(self.0.join("\n").as_bytes()), self.bytes())
    }

    pub fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(FORMAT);
        for script in &self.0 {
            sheet.push(script);
        }
        sheet
    }

    /// Part of the scripts is of no use, so any damage refuses them all.
    pub fn parse(bytes: &[u8]) -> Result<Self, Damage> {
        match sheet::parse(FORMAT, bytes) {
            (lines, None) => Ok(Self(lines.into_iter().map(Arc::from).collect())),
            (_, Some(damage)) => Err(damage),
        }
    }

    /// The scripts `name` of the record at `record`: from the data folder that it lies in, else from the player's own.
    pub fn find(name: &str, record: &Path) -> Result<Self, Damage> {
        /// As in `replays/MOD/`.
        const DEEPEST: usize = 3;
        let real = disk::destination(record);
        let around = real.ancestors().skip(1).take(DEEPEST).map(Path::to_owned);
        let mut problem = None;
        for main in around.chain(home()).map(|folder| folder.join(file_of(name))) {
            for path in [&main, &disk::backup(&main, FORMAT.version)] {
                let why = match disk::read(path, FORMAT).map(|bytes| Self::parse(&bytes?)) {
                    Ok(Ok(found)) if found.name() == name => return Ok(found),
                    Ok(Ok(_)) => "holds other scripts".into(),
                    Ok(Err(damage)) => damage.to_string(),
                    Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => continue,
                    Err(error) => Damage::Unreadable(error.to_string()).to_string(),
                };
                problem.get_or_insert(why);
            }
        }
        Err(lacking(name, problem.as_deref().unwrap_or("is missing")))
    }
}

/// The path, in the data folder, of the scripts `name`.
pub fn file_of(name: &str) -> PathBuf {
    Path::new(FOLDER).join(format!("{name}.{EXTENSION}"))
}

/// The damage of a record whose scripts cannot be had.
pub fn lacking(name: &str, why: &str) -> Damage {
    Damage::LacksScripts { file: file_of(name).display().to_string(), why: why.into() }
}

/// A record is a stranger's text, so only this much of it may become part of a path.
pub fn is_name(text: &str) -> bool {
    const LONGEST: usize = 20;
    (1..=LONGEST).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// The scripts that a record refers to, from its first bytes. It may be damaged, or be of a later version.
pub fn referred_to(start: &[u8]) -> Option<&str> {
    /// The title, the count and the reference.
    const LINES: usize = 3;
    let mut texts = Lines::of(start).take(LINES).map(|line| sheet::unchecked_text(&line));
    let name = texts.find_map(|text| text.strip_prefix(REFERENCE.as_bytes()))?;
    str::from_utf8(name.trim_ascii_end()).ok().filter(|name| is_name(name))
}
