//! Writes the drawn parts of a file as plain SVG, with no style sheet, entity, text, image, pattern or marker in it.

use resvg::usvg::roxmltree::Node;

use super::drawn::DrawnParts;

pub fn plain_svg(root: Node, parts: &DrawnParts) -> String {
    let mut out = String::new();
    write_element(&mut out, root, parts);
    out
}

fn write_element(out: &mut String, node: Node, parts: &DrawnParts) {
    let is_used = parts.used.contains(&node.id());
    let Some(style) = parts.styles.get(&node.id()).filter(|_| is_used || parts.holders.contains(&node.id())) else {
        return;
    };
    // As `defs`, an element passes its properties on and is never drawn.
    let name = if is_used { node.tag_name().name() } else { "defs" };
    out.extend(["<", name]);
    for &(attribute, value) in &style.attributes {
        let is_needed = match attribute {
            "id" => is_used,
            "href" => matches!(name, "use" | "linearGradient" | "radialGradient" | "filter"),
            _ => true,
        };
        if is_needed {
            write_attribute(out, attribute, value);
        }
    }
    if !style.declarations.is_empty() {
        let mut css = String::new();
        for declaration in &style.declarations {
            let ending = if declaration.important { " !important;" } else { ";" };
            css.extend([declaration.name, ":", declaration.value, ending]);
        }
        write_attribute(out, "style", &css);
    }
    out.push('>');
    for child in node.children().filter(Node::is_element) {
        write_element(out, child, parts);
    }
    out.extend(["</", name, ">"]);
}

fn write_attribute(out: &mut String, name: &str, value: &str) {
    let escaped = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    out.extend([" ", name, "=\"", &escaped, "\""]);
}
