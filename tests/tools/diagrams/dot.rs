//! Writes a diagram in Graphviz's language.

use crate::COMMAND;
use crate::diagram::{Diagram, Subject};
use crate::model::{Class, Count, Kind, Link, Relation};

/// The most characters in a line of a box.
const WIDTH: usize = 46;
/// The most methods in a box.
const MOST_METHODS: usize = 12;

/// The look of every diagram. Packing lays unconnected boxes out as a block, not as one long row.
const STYLE: &str = r##"  graph [rankdir=LR, pack=14, packmode="node", nodesep=0.25, ranksep=0.8, pad=0.25];
  node [shape=plain, fontname="Helvetica,Arial,sans-serif", fontsize=11];
  edge [color="#565b7c", fontname="Helvetica,Arial,sans-serif", fontsize=10, labeldistance=2.2, labelangle=35];"##;

/// The text of the diagram's `.dot` file.
pub fn source(diagram: &Diagram) -> String {
    let mut lines = vec![
        format!("// Generated from src by `{COMMAND}`."),
        format!("digraph \"{}\" {{", diagram.title()),
        STYLE.into(),
    ];
    for (path, class) in &diagram.classes {
        let rows = match diagram.subject {
            Subject::Overview => vec![heading(class), compartment(&[class.module.join("::")])],
            Subject::Module(_) => {
                vec![heading(class), compartment(&class.members), compartment(&methods(class))]
            }
        };
        lines.push(format!("  \"{}\" [label=<", path.join("::")));
        lines.push(r##"    <table border="0" cellborder="1" cellspacing="0" cellpadding="5" color="#3d4060">"##.into());
        lines.extend(rows.into_iter().filter(|row| !row.is_empty()));
        lines.push("    </table>>];".into());
    }
    for ((from, to), link) in &diagram.arrows {
        let (from, to) = (from.join("::"), to.join("::"));
        lines.push(format!("  \"{from}\" -> \"{to}\" [{}];", arrow(*link)));
    }
    lines.join("\n") + "\n}\n"
}

/// The top of a box: stereotypes and name, on a colour that tells its kind.
fn heading(class: &Class) -> String {
    let plays = |role: &str| class.stereotypes.iter().any(|other| other == role);
    let (keyword, colour) = match class.kind {
        Kind::Struct => (None, "#eddcb2"),
        Kind::Enum => (Some("enum"), "#e6d3ee"),
        Kind::Trait => (Some("interface"), "#d5d9e3"),
    };
    let colour = if plays("Component") {
        "#d3e8b0"
    } else if plays("Resource") {
        "#bfe3f3"
    } else {
        colour
    };
    let stereotypes: Vec<_> =
        keyword.into_iter().chain(class.stereotypes.iter().map(String::as_str)).collect();
    let above = if stereotypes.is_empty() {
        String::new()
    } else {
        format!("«{}»<br/>", stereotypes.join(", "))
    };
    format!("    <tr><td bgcolor=\"{colour}\">{above}<b>{}</b></td></tr>", escape(&class.title))
}

/// The first methods of a class, and a count of the rest.
fn methods(class: &Class) -> Vec<String> {
    let mut methods = class.methods.clone();
    if methods.len() > MOST_METHODS {
        let rest = methods.split_off(MOST_METHODS - 1);
        methods.push(format!("… and {} more", rest.len()));
    }
    methods
}

/// A section of a box, or nothing if it has no entries.
fn compartment(entries: &[String]) -> String {
    if entries.is_empty() {
        return String::new();
    }
    let lines = entries.iter().flat_map(|entry| wrap(entry));
    let text = lines.map(|line| escape(&line) + "<br/>").collect::<String>();
    format!("    <tr><td align=\"left\" balign=\"left\">{text}</td></tr>")
}

/// Breaks an entry into lines after commas, colons and opening brackets, indenting all but the first.
fn wrap(entry: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    // A variant's field is kept whole where it fits.
    let pieces = entry.split_inclusive([',', '{']).flat_map(|piece| {
        let breaks: &[char] = if piece.len() > WIDTH - 6 { &[' ', '<', '('] } else { &[] };
        piece.split_inclusive(breaks)
    });
    for piece in pieces {
        if line.len() + piece.len() > WIDTH && line.len() > 6 {
            lines.push(line);
            line = format!("      {}", piece.trim_start());
        } else {
            line += piece;
        }
    }
    lines.push(line);
    lines
}

/// The attributes of an arrow.
fn arrow(link: Link) -> String {
    let style = match link.relation {
        Relation::Composition => "dir=both, arrowtail=diamond, arrowhead=vee",
        Relation::Association => "arrowhead=vee",
        Relation::Realisation => "style=dashed, arrowhead=empty",
        Relation::Dependency => "style=dashed, arrowhead=vee",
    };
    match link.count {
        Count::Optional if link.is_held() => format!("{style}, headlabel=\"0..1\""),
        Count::Many if link.is_held() => format!("{style}, headlabel=\"0..*\""),
        _ => style.into(),
    }
}

/// Text made safe for an HTML-like label, in which Graphviz trips over square brackets too.
fn escape(text: &str) -> String {
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("[", "&#91;"), ("]", "&#93;")]
        .iter()
        .fold(text.into(), |text, (from, to)| text.replace(from, to))
}
