//! Writes the page that lists the diagrams and explains their notation.

use crate::COMMAND;
use crate::diagram::{Diagram, Subject};

/// How to read a diagram.
const NOTATION: &str = "## Notation

| Sign | Meaning |
|---|---|
| `+`, `~`, `-` | public, visible within the crate, private; private methods are left out |
| «enum», «interface» | an enum, a trait |
| «Component», «Resource» and others | the type implements that trait |
| Line from a filled diamond | composition: a field owns the other type |
| Plain arrow | association: a field borrows or shares it |
| Dashed line to a hollow triangle | the type implements that trait |
| Dashed arrow, in the overview | a method takes or returns it |
| `0..1`, `0..*` | optional, or any number; otherwise one |

A module's diagram draws the arrows between its own types, except those to wrappers of one plain
value, such as `Hp`. In the overview an arrow may pass through types that are not shown.
";

/// The text of `README.md`.
pub fn page(diagrams: &[Diagram]) -> String {
    let rows: Vec<_> = diagrams
        .iter()
        .filter(|diagram| matches!(diagram.subject, Subject::Module(_)))
        .map(row)
        .collect();
    format!(
        "# Class diagrams

`{COMMAND}` generates this page and its diagrams from `src`, with Graphviz.
`{COMMAND} -- --check` fails when they are stale.

## Overview

How the types listed in [overview.txt](overview.txt) relate ([source](overview.dot)).

![The game's main types](overview.svg)

## Modules

| Diagram | Source | Types |
|---|---|---|
{}

{NOTATION}",
        rows.join("\n")
    )
}

/// One module's line of the table.
fn row(diagram: &Diagram) -> String {
    let mut types: Vec<_> =
        diagram.classes.values().map(|class| format!("`{}`", class.title)).collect();
    types.sort();
    let (name, title, types) = (diagram.name(), diagram.title(), types.join(", "));
    format!("| [{title}]({name}.svg) | [dot]({name}.dot) | {types} |")
}
