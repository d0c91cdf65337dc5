//! The overview: a class diagram of the game itself, as `overview.txt` lays it out.

mod drawing;
mod list;
mod lookup;
mod route;

use crate::diagram::{Content, Diagram};
use crate::error::Error;
use crate::geometry::Point;
use crate::imports::Imports;
use crate::model::{Link, Model};
use crate::sources::Source;

/// What the overview shows.
#[derive(Debug, Default)]
pub struct Overview {
    /// The name and colour of each group of boxes.
    groups: Vec<(String, String)>,
    /// Its boxes.
    boxes: Vec<PlacedBox>,
    /// Its arrows.
    arrows: Vec<Arrow>,
}

/// One class's box.
#[derive(Debug)]
struct PlacedBox {
    /// The class's name.
    name: String,
    /// Its top left corner.
    corner: Point,
    /// What it holds, in Graphviz's language.
    label: String,
}

/// An arrow between two boxes.
#[derive(Debug)]
struct Arrow {
    /// The index of the box where it starts.
    from: usize,
    /// The index of the box where it ends.
    to: usize,
    /// Its style and multiplicity.
    link: Link,
    /// The words beside it, if any.
    words: String,
}

/// The overview that `list` describes.
pub fn diagram(list: &str, model: &Model, sources: &[Source]) -> Result<Diagram, Error> {
    let overview = list::parse(list, model, &Imports::new(sources))?;
    Ok(Diagram {
        name: "overview".into(),
        title: drawing::TITLE.into(),
        types: Vec::new(),
        content: Content::Placed(overview),
    })
}
