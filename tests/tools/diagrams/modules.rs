//! The package diagram: the crate's modules in their layers, and those of `rules` beside them.

use std::collections::BTreeSet;

use crate::diagram::{Content, Diagram};
use crate::dot::{self, escape};
use crate::imports::Imports;
use crate::model::Relation;
use crate::sources::Source;

/// The module whose own layers are shown too.
const OPENED: &str = "rules";
/// The colour of that module, and of its parts.
const OPENED_COLOUR: &str = "#d6ecf7";
/// The colour of the others.
const COLOUR: &str = "#f4ead0";

/// Who imports from whom.
type Pairs<'a> = BTreeSet<(&'a String, &'a String)>;

/// The diagram of the modules among `sources`.
pub fn diagram(sources: &[Source]) -> Diagram {
    let imports = Imports::new(sources);
    let graphs = vec![
        layers(sources, &imports, &[], "src", 42),
        layers(sources, &imports, &[OPENED.into()], &format!("src/{OPENED}"), 28),
    ];
    Diagram {
        name: "modules".into(),
        title: "Modules and their imports, without the arrows that a chain of others implies"
            .into(),
        types: Vec::new(),
        content: Content::Graphs(graphs),
    }
}

/// The children of `parent` in a frame, with their summaries in lines of `width` characters.
fn layers(
    sources: &[Source],
    imports: &Imports,
    parent: &[String],
    frame: &str,
    width: usize,
) -> String {
    let mut statements = vec![format!(
        "subgraph cluster {{ label=<<b>{frame}</b>>; labeljust=l; fontsize=18; \
         color=\"#a9adc4\"; margin=14;"
    )];
    for source in sources {
        if let Some([name]) = source.path.strip_prefix(parent) {
            let colour = if source.path[0] == OPENED { OPENED_COLOUR } else { COLOUR };
            let lines = dot::wrap(gist(&source.summary).split_inclusive(' '), width, "");
            let summary: String = lines.iter().map(|line| escape(line.trim()) + "<br/>").collect();
            statements.push(format!(
                "\"{name}\" [shape=tab, style=filled, fillcolor=\"{colour}\", \
                 margin=\"0.14,0.04\", \
                 label=<<table border=\"0\" cellspacing=\"0\" cellpadding=\"1\">\
                 <tr><td><font point-size=\"19\"><b>{name}</b></font></td></tr>\
                 <tr><td>{summary}</td></tr></table>>];"
            ));
        }
    }
    statements.push("}".into());
    let arrow = dot::arrow(Relation::Dependency);
    for (from, to) in reduced(imports.among_children(parent)) {
        statements.push(format!("\"{from}\" -> \"{to}\" [{arrow}];"));
    }
    dot::graph("nodesep=0.4, ranksep=0.5", 13, &statements)
}

/// A summary up to its colon, unless that leaves little more than a name.
fn gist(summary: &str) -> &str {
    summary.split(':').next().filter(|head| head.split(' ').count() > 2).unwrap_or(summary)
}

/// `pairs` without each one that a chain of the others implies.
fn reduced(mut pairs: Pairs) -> Pairs {
    for pair in pairs.clone() {
        pairs.remove(&pair);
        if !leads(&pairs, pair) {
            pairs.insert(pair);
        }
    }
    pairs
}

/// Whether a chain of `pairs` leads from `start` to `end`.
fn leads(pairs: &Pairs, (start, end): (&String, &String)) -> bool {
    let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(module) = open.pop() {
        let onward = pairs.iter().filter(|(from, _)| *from == module).map(|&(_, to)| to);
        open.extend(onward.filter(|&to| seen.insert(to)));
    }
    seen.contains(end)
}
