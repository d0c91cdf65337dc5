//! Draws the UML diagrams in `docs/diagrams` from the code in `src`.
//!
//! `cargo run --example diagrams` writes them, and needs Graphviz. With `-- --check` it
//! writes nothing, and fails if any is stale or too large for one screen.

mod declarations;
mod diagram;
mod dot;
mod error;
mod folder;
mod geometry;
mod graphviz;
mod imports;
mod index;
mod model;
mod modules;
mod notation;
mod overview;
mod page;
mod resolve;
mod screen;
mod sources;
mod split;
mod stamp;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use error::{Error, read};
use folder::Folder;
use graphviz::Graphviz;
use page::Page;

/// The command that brings the diagrams up to date.
const COMMAND: &str = "cargo run --example diagrams";

/// Draws the diagrams in docs/diagrams from the code in src.
#[derive(Parser)]
struct Arguments {
    /// Write nothing, and fail if any diagram is stale, missing, left over or too large.
    #[arg(long)]
    check: bool,
    /// Redraw the diagrams that are up to date too, as after a change to this tool.
    #[arg(long, conflicts_with = "check")]
    all: bool,
}

fn main() -> ExitCode {
    // Read at run time, because checkouts that share a target folder share this binary.
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    match run(&root, &Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Writes or checks the diagrams of the crate at `root`.
fn run(root: &Path, arguments: &Arguments) -> Result<(), Error> {
    let place = root.join("docs/diagrams");
    let sources = sources::load(&root.join("src"))?;
    let model = declarations::model(&sources);
    let list = read(&place.join("overview.txt"))?;
    let folder = Folder::open(place, arguments.all)?;
    let mut graphviz = Graphviz::default();

    let mut diagrams =
        vec![overview::diagram(&list, &model, &sources)?, modules::diagram(&sources)];
    let recorded_types = folder.recorded_types();
    for module in Page::of_modules(&model) {
        // Splitting takes Graphviz, so the check goes by the split that the pictures record.
        let recorded = module.split_as(&recorded_types);
        let pages =
            if arguments.check || recorded.iter().all(|page| folder.is_current(&page.diagram())) {
                recorded
            } else {
                split::to_fit(module, &mut graphviz)?
            };
        diagrams.extend(pages.iter().map(Page::diagram));
    }
    diagrams[2..].sort_by(|a, b| a.name.cmp(&b.name));
    if arguments.check { folder.check(&diagrams) } else { folder.update(&diagrams, &mut graphviz) }
}
