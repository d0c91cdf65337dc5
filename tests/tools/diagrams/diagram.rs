//! A diagram before it is drawn. All of it follows from the code, without Graphviz.

use crate::error::Error;
use crate::graphviz::{Graphviz, Picture};
use crate::overview::Overview;
use crate::screen;

/// One picture's worth of boxes and arrows.
pub struct Diagram {
    /// The stem of its file's name.
    pub name: String,
    /// Its heading.
    pub title: String,
    /// The paths of its types, if it is a page of a module.
    pub types: Vec<String>,
    /// What it shows.
    pub content: Content,
}

/// What a diagram shows, and how that is laid out.
pub enum Content {
    /// Boxes at chosen places.
    Placed(Overview),
    /// Unconnected graphs in Graphviz's language, to be packed onto one screen.
    Graphs(Vec<String>),
}

impl Diagram {
    /// Draws it, however large it turns out.
    pub fn draw(&self, graphviz: &mut Graphviz) -> Result<Picture, Error> {
        match &self.content {
            Content::Placed(overview) => {
                let source = overview.source(graphviz)?;
                graphviz.picture(&source)
            }
            Content::Graphs(graphs) => screen::compose(&self.title, graphs, graphviz),
        }
    }
}
