//! Draws the UML class diagrams in `docs/diagrams` from the code in `src`.
//!
//! `cargo run --example diagrams` writes them, and needs Graphviz. With `-- --check` it
//! writes nothing, and fails if they are not what it would write.

mod declarations;
mod diagram;
mod dot;
mod error;
mod folder;
mod index;
mod model;
mod notation;
mod resolve;
mod sources;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use diagram::Diagram;
use error::{Error, read};
use folder::Folder;

/// The command that brings the diagrams up to date.
const COMMAND: &str = "cargo run --example diagrams";

/// Draws the class diagrams in docs/diagrams from the code in src.
#[derive(Parser)]
struct Arguments {
    /// Write nothing, and fail if any diagram is stale, missing or left over.
    #[arg(long)]
    check: bool,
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
    let model = sources::load(&root.join("src"))?;
    let mut diagrams = vec![Diagram::overview(&model, &read(&place.join("overview.txt"))?)?];
    diagrams.extend(Diagram::of_modules(&model));
    let folder = Folder::plan(place, &diagrams);
    if arguments.check { folder.check() } else { folder.update() }
}
