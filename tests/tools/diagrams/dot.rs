//! Writes UML's boxes and arrows in Graphviz's language.

use crate::model::{Class, Kind, Member, Relation};

/// Fonts whose letters are equally wide, so that text fits its box on any system.
pub const FONT: &str = "Helvetica,Arial,sans-serif";
/// The colour of outlines and arrows.
pub const INK: &str = "#3d4060";

/// A graph of `statements`, with further `attributes` and text of `points`.
pub fn graph(attributes: &str, points: i32, statements: &[String]) -> String {
    format!(
        "digraph diagram {{
graph [pad=0.02, fontname=\"{FONT}\", {attributes}];
node [shape=plain, fontname=\"{FONT}\", fontsize={points}, color=\"{INK}\"];
edge [color=\"{INK}\"];
{}
}}
",
        statements.join("\n")
    )
}

/// The label of a box: a heading on `colour`, over whichever `compartments` have any lines.
pub fn label(
    heading: &str,
    colour: &str,
    least_width: i32,
    compartments: &[Vec<String>],
) -> String {
    // A row for each line, because `<br/>` sets them so close that underlines touch the next.
    let row = |line: &String| format!("<tr><td align=\"left\">{line}</td></tr>");
    let rows: String = compartments
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.iter().map(row).collect::<String>())
        .map(|rows| {
            format!("<table border=\"0\" cellspacing=\"0\" cellpadding=\"1\">{rows}</table>")
        })
        .map(|table| format!("<tr><td cellpadding=\"3\">{table}</td></tr>"))
        .collect();
    format!(
        "<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" cellpadding=\"5\">\
         <tr><td bgcolor=\"{colour}\" width=\"{least_width}\">{heading}</td></tr>{rows}</table>>"
    )
}

/// A class's name in letters of `points`, under any stereotypes.
pub fn heading(class: &Class, points: i32) -> String {
    let keyword = match class.kind {
        Kind::Struct => None,
        Kind::Enum => Some("enum"),
        Kind::Trait => Some("interface"),
    };
    let stereotypes: Vec<_> =
        keyword.into_iter().chain(class.stereotypes.iter().map(String::as_str)).collect();
    let name = format!("<font point-size=\"{points}\"><b>{}</b></font>", escape(&class.title));
    if stereotypes.is_empty() { name } else { format!("«{}»<br/>{name}", stereotypes.join(", ")) }
}

/// The lines of `text` as an entry for `member`, none much over `width` characters.
pub fn entry(member: &Member, text: &str, width: usize) -> Vec<String> {
    let line = |line: &String| {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        // Graphviz measures long lines a little shorter than a browser draws them.
        let (words, slack) = (escape(words), " ".repeat(1 + words.len() / 16));
        if member.is_static {
            format!("{indent}<u>{words}</u>{slack}")
        } else {
            format!("{indent}{words}{slack}")
        }
    };
    // A parameter stays with its type, where that fits.
    let pieces =
        text.split_inclusive(',').flat_map(|piece| piece.split_inclusive("):")).flat_map(|piece| {
            let breaks: &[char] = if piece.len() + 6 > width { &[' ', '<', '('] } else { &[] };
            piece.split_inclusive(breaks)
        });
    wrap(pieces, width, "      ").iter().map(line).collect()
}

/// Joins `pieces` into lines of about `width` characters, with `indent` before all but the first.
pub fn wrap<'a>(pieces: impl Iterator<Item = &'a str>, width: usize, indent: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for piece in pieces {
        if line.len() + piece.len() > width && line.len() > 6 {
            lines.push(line);
            line = format!("{indent}{}", piece.trim_start());
        } else {
            line += piece;
        }
    }
    lines.push(line);
    lines
}

/// The attributes of an arrow.
pub fn arrow(relation: Relation) -> &'static str {
    match relation {
        Relation::Composition => "dir=both, arrowtail=diamond, arrowhead=vee",
        Relation::Association => "arrowhead=vee",
        Relation::Realisation => "style=dashed, arrowhead=empty",
        Relation::Dependency => "style=dashed, arrowhead=vee",
    }
}

/// Text made safe for an HTML-like label, in which Graphviz trips over square brackets too.
pub fn escape(text: &str) -> String {
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("[", "&#91;"), ("]", "&#93;")]
        .iter()
        .fold(text.into(), |text, (from, to)| text.replace(from, to))
}
