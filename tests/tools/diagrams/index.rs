//! Writes the page that lists the diagrams and explains their notation.

use std::collections::BTreeMap;

use crate::COMMAND;
use crate::diagram::Diagram;
use crate::screen::LARGEST;

/// The text of `README.md`.
pub fn page(diagrams: &[Diagram]) -> String {
    let mut modules = BTreeMap::<_, Vec<_>>::new();
    for Diagram { name, title, .. } in diagrams.iter().filter(|diagram| !diagram.types.is_empty()) {
        let (module, parts) = title.split_once(':').unwrap_or((title, "all"));
        let parts = parts.trim_start_matches([':', ' ']);
        modules.entry(module).or_default().push(format!("[{parts}]({name}.svg)"));
    }
    let rows: String = modules
        .iter()
        .map(|(module, links)| format!("| `{module}` | {} |\n", links.join("<br>")))
        .collect();
    format!(
        "# Diagrams

## The game

![UML class diagram of the game's main types](overview.svg)

Also as a [PNG](overview.png). [overview.txt](overview.txt) chooses and places its types, members
and arrows, and each is checked against the code. An arrow may pass through types that are not
shown, and only the main arrows are drawn.

## The modules

![The modules in their layers](modules.svg)

## The types of each module

| Module | Diagrams, by file or folder |
|---|---|
{rows}
These use the overview's notation. A word in «guillemets» is the kind of type, or a trait that
gives it a role; a hollow triangle points to a trait that a type implements. They leave out
private methods, private types that no field holds, the ends of long lists, and arrows to
other diagrams, to wrappers such as `Hp` and to types that many others hold.

## Regenerating

| Command | Effect |
|---|---|
| `{COMMAND}` | rewrites this page and the stale diagrams from `src`; needs Graphviz |
| `{COMMAND} -- --all` | redraws every diagram |
| `{COMMAND} -- --check` | fails if any is stale or too large; needs no Graphviz |

No diagram may exceed {LARGEST}, which keeps its text over 10 pixels high on a 1600 × 900 screen.
A larger module is split by folder, then by file, then by type.
"
    )
}
