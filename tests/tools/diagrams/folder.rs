//! Compares the diagrams' folder with what it should hold, and brings it up to date.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::diagram::{Content, Diagram};
use crate::error::{Error, read};
use crate::graphviz::{self, Graphviz};
use crate::screen::LARGEST;
use crate::{index, stamp};

/// The name of the page that lists the diagrams.
const INDEX: &str = "README.md";

/// The diagrams' folder as it was found.
pub struct Folder {
    /// Where it is.
    place: PathBuf,
    /// Its pictures, by their files' names.
    pictures: BTreeMap<String, Vec<u8>>,
    /// Whether to take every picture for stale.
    redraw: bool,
}

impl Folder {
    /// Reads the pictures at `place`.
    pub fn open(place: PathBuf, redraw: bool) -> Result<Self, Error> {
        let mut pictures = BTreeMap::new();
        for entry in fs::read_dir(&place).map_err(Error::at(&place))? {
            let entry = entry.map_err(Error::at(&place))?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if name.ends_with(".svg") || name.ends_with(".png") {
                pictures.insert(name, fs::read(&path).map_err(Error::at(&path))?);
            }
        }
        Ok(Self { place, pictures, redraw })
    }

    /// The types that each picture says it shows.
    pub fn recorded_types(&self) -> Vec<Vec<String>> {
        self.pictures.values().map(|file| stamp::types(&String::from_utf8_lossy(file))).collect()
    }

    /// Whether there is no need to draw `diagram` again.
    pub fn is_current(&self, diagram: &Diagram) -> bool {
        !self.redraw && files(diagram).all(|name| self.fault(&name, diagram).is_none())
    }

    /// Fails if any file is stale, missing, too large or left over.
    pub fn check(&self, diagrams: &[Diagram]) -> Result<(), Error> {
        let mut faults = Vec::new();
        for diagram in diagrams {
            for name in files(diagram) {
                faults.extend(self.fault(&name, diagram).map(|fault| format!("{name} is {fault}")));
            }
        }
        faults.extend(self.leftovers(diagrams).map(|name| format!("{name} is left over")));
        if !self.has_index(diagrams) {
            faults.push(format!("{INDEX} is stale"));
        }
        if faults.is_empty() { Ok(()) } else { Err(Error::Outdated(faults)) }
    }

    /// Rewrites only the files at fault, so that another Graphviz does not redraw them all.
    pub fn update(&self, diagrams: &[Diagram], graphviz: &mut Graphviz) -> Result<(), Error> {
        // Everything is drawn first, so that a failure leaves the folder as it was.
        let mut drawn = Vec::new();
        for diagram in diagrams.iter().filter(|diagram| !self.is_current(diagram)) {
            let picture = diagram.draw(graphviz)?;
            if !picture.size.fits(LARGEST) {
                return Err(Error::TooLarge(diagram.name.clone(), picture.size));
            }
            let mut contents = vec![stamp::svg(diagram, &picture).into_bytes()];
            if let Content::Placed(overview) = &diagram.content {
                contents.push(stamp::png(diagram, graphviz::png(&overview.source(graphviz)?)?));
            }
            drawn.extend(files(diagram).zip(contents));
        }
        if !self.has_index(diagrams) {
            drawn.push((INDEX.into(), index::page(diagrams).into_bytes()));
        }
        for (name, content) in drawn {
            let path = self.place.join(&name);
            fs::write(&path, content).map_err(Error::at(&path))?;
            println!("wrote {name}");
        }
        for name in self.leftovers(diagrams) {
            let path = self.place.join(name);
            fs::remove_file(&path).map_err(Error::at(&path))?;
            println!("removed {name}");
        }
        Ok(())
    }

    /// What is wrong with the file called `name` as a picture of `diagram`, if anything.
    fn fault(&self, name: &str, diagram: &Diagram) -> Option<String> {
        let Some(file) = self.pictures.get(name) else {
            return Some("missing".into());
        };
        if !stamp::is_on(file, diagram) {
            return Some("stale".into());
        }
        let size = graphviz::size(&String::from_utf8_lossy(file))?;
        (!size.fits(LARGEST)).then(|| format!("{size}, which is larger than {LARGEST}"))
    }

    /// Whether the index lists exactly `diagrams`.
    fn has_index(&self, diagrams: &[Diagram]) -> bool {
        read(&self.place.join(INDEX)).is_ok_and(|text| text == index::page(diagrams))
    }

    /// The pictures that none of `diagrams` calls for.
    fn leftovers(&self, diagrams: &[Diagram]) -> impl Iterator<Item = &String> {
        let wanted: Vec<_> = diagrams.iter().flat_map(files).collect();
        self.pictures.keys().filter(move |name| !wanted.contains(name))
    }
}

/// The names of a diagram's files: an SVG, and for the overview a PNG.
fn files(diagram: &Diagram) -> impl Iterator<Item = String> {
    let png = matches!(diagram.content, Content::Placed(_)).then_some("png");
    ["svg"].into_iter().chain(png).map(|extension| format!("{}.{extension}", diagram.name))
}
