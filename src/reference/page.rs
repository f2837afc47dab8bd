//! Writes the tables of the reference from the definitions.

use super::definitions::{Definitions, Field};

/// `page`, with a fresh table under each comment such as `<!-- fields: Piece -->`.
pub fn with_tables(page: &str, definitions: &Definitions) -> String {
    let (mut written, mut lines) = (String::new(), page.lines().peekable());
    while let Some(line) = lines.next() {
        written += &format!("{line}\n");
        let rows = match marker(line) {
            Some(("fields", classes)) => fields(definitions, classes),
            Some(("functions", module)) => functions(definitions, module),
            Some(("events", _)) => events(definitions),
            _ => continue,
        };
        while lines.next_if(|line| line.starts_with('|')).is_some() {}
        written += &table(&rows);
    }
    written
}

pub fn marker(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("<!-- ")?.strip_suffix(" -->")?.split_once(": ")
}

/// The first row is the head. A column that is empty below it is left out.
fn table(rows: &[[String; 4]]) -> String {
    let columns: Vec<usize> = (0..4).filter(|&column| rows[1..].iter().any(|row| !row[column].is_empty())).collect();
    let line = |row: &[String; 4]| {
        let cells: Vec<String> = columns.iter().map(|&at| row[at].trim_end_matches('.').replace('|', "\\|")).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    format!("{}{}|\n{}", line(&rows[0]), "|---".repeat(columns.len()), rows[1..].iter().map(line).collect::<String>())
}

fn code(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("`{text}`") }
}

/// A type as a reader would write it, with each choice apart so that a narrow column can wrap.
fn shown(definitions: &Definitions, of_type: &str) -> String {
    let parts = super::definitions::split_outside(of_type, '|').into_iter().flat_map(|part| {
        let is_words = definitions.choices(part).iter().all(|choice| choice.starts_with('"'));
        if is_words { definitions.choices(part) } else { vec![part] }
    });
    let bare = |part: &str| code(part.strip_prefix('(').and_then(|part| part.strip_suffix(')')).unwrap_or(part));
    parts.map(bare).collect::<Vec<_>>().join(", ")
}

fn fields(definitions: &Definitions, classes: &str) -> Vec<[String; 4]> {
    let row = |field: &Field| {
        [code(&field.name), shown(definitions, &field.of_type), field.default.clone(), field.text.clone()]
    };
    let rows = classes.split(' ').flat_map(|class| &definitions.classes[class].fields).map(row);
    [["field", "type", "default", "meaning"].map(String::from)].into_iter().chain(rows).collect()
}

fn functions(definitions: &Definitions, module: &str) -> Vec<[String; 4]> {
    let own = definitions.functions.iter().filter(|function| function.name.split('.').next() == Some(module));
    let rows = own.map(|function| {
        let call = format!("{}({})", function.name, function.parameters.join(", "));
        let returns = function.returns.iter().map(|of_type| if of_type == "T" { "table" } else { of_type });
        [code(&call), code(&returns.collect::<Vec<_>>().join(", ")), function.access.clone(), function.text.clone()]
    });
    [["function", "returns", "access", "does"].map(String::from)].into_iter().chain(rows).collect()
}

fn events(definitions: &Definitions) -> Vec<[String; 4]> {
    let rows = definitions.events().into_iter();
    let rows = rows.map(|(event, handler)| [code(event), code(&handler.of_type), handler.text.clone(), String::new()]);
    [["event", "handler", "contract", ""].map(String::from)].into_iter().chain(rows).collect()
}
