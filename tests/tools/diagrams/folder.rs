//! Compares the diagrams' folder with what it should hold, and brings it up to date.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::diagram::Diagram;
use crate::error::{Error, read};
use crate::{dot, index};

/// What a generated file should hold.
enum Content {
    /// Exactly this text.
    Text(String),
    /// A picture that ends with this stamp. Its drawing varies with Graphviz and the fonts.
    Picture(String),
}

impl Content {
    /// What is wrong with the file at `path`, if anything.
    fn fault(&self, path: &Path) -> Option<&'static str> {
        match (self, read(path)) {
            (Self::Text(text), Ok(found)) if found == *text => None,
            (Self::Picture(stamp), Ok(found)) if found.ends_with(stamp) => None,
            _ if path.exists() => Some("stale"),
            _ => Some("missing"),
        }
    }
}

/// The diagrams' folder as it should be.
pub struct Folder {
    /// Where it is.
    place: PathBuf,
    /// Its generated files, each picture after its source.
    files: Vec<(PathBuf, Content)>,
}

impl Folder {
    /// The files that `diagrams` call for at `place`.
    pub fn plan(place: PathBuf, diagrams: &[Diagram]) -> Self {
        let mut files = vec![(place.join("README.md"), Content::Text(index::page(diagrams)))];
        for diagram in diagrams {
            let source = dot::source(diagram);
            let stamp = format!(
                "<!-- crc32 of the source: {:08x} -->\n",
                crc32fast::hash(source.as_bytes())
            );
            let stem = place.join(diagram.name());
            files.push((stem.with_extension("dot"), Content::Text(source)));
            files.push((stem.with_extension("svg"), Content::Picture(stamp)));
        }
        Self { place, files }
    }

    /// Fails if any file is stale, missing or left over.
    pub fn check(&self) -> Result<(), Error> {
        let leftovers = self.leftovers()?;
        let faults: Vec<_> = self
            .files
            .iter()
            .filter_map(|(path, content)| Some((path, content.fault(path)?)))
            .chain(leftovers.iter().map(|path| (path, "left over")))
            .map(|(path, fault)| format!("{} is {fault}", path.display()))
            .collect();
        if faults.is_empty() { Ok(()) } else { Err(Error::Outdated(faults)) }
    }

    /// Rewrites only the files at fault, so that another Graphviz does not redraw them all.
    pub fn update(&self) -> Result<(), Error> {
        for (path, content) in &self.files {
            if content.fault(path).is_some() {
                let text = match content {
                    Content::Text(text) => text.clone(),
                    Content::Picture(stamp) => draw(&path.with_extension("dot"))? + stamp,
                };
                fs::write(path, text).map_err(Error::at(path))?;
                println!("wrote {}", path.display());
            }
        }
        for path in self.leftovers()? {
            fs::remove_file(&path).map_err(Error::at(&path))?;
            println!("removed {}", path.display());
        }
        Ok(())
    }

    /// The diagrams of modules that are gone.
    fn leftovers(&self) -> Result<Vec<PathBuf>, Error> {
        let mut leftovers = Vec::new();
        for entry in fs::read_dir(&self.place).map_err(Error::at(&self.place))? {
            let path = entry.map_err(Error::at(&self.place))?.path();
            let is_diagram =
                path.extension().is_some_and(|extension| extension == "dot" || extension == "svg");
            if is_diagram && self.files.iter().all(|(wanted, _)| *wanted != path) {
                leftovers.push(path);
            }
        }
        leftovers.sort();
        Ok(leftovers)
    }
}

/// The SVG that Graphviz draws from the file `source`.
fn draw(source: &Path) -> Result<String, Error> {
    let output =
        Command::new("dot").arg("-Tsvg").arg(source).output().map_err(Error::NoGraphviz)?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    } else {
        let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
        Err(Error::Graphviz(source.to_owned(), complaint))
    }
}
