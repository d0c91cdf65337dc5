//! Runs Graphviz.

use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::error::Error;
use crate::geometry::Size;

/// A drawing.
#[derive(Clone)]
pub struct Picture {
    /// How large it is.
    pub size: Size,
    /// Its SVG elements, without the `<svg>` around them.
    pub elements: String,
}

/// Remembers what it has drawn, because splitting a module tries the same graphs many times.
#[derive(Default)]
pub struct Graphviz(HashMap<String, Picture>);

impl Graphviz {
    /// The drawing of the graph `source`.
    pub fn picture(&mut self, source: &str) -> Result<Picture, Error> {
        if let Some(known) = self.0.get(source) {
            return Ok(known.clone());
        }
        let svg = String::from_utf8_lossy(&run(&["-Tsvg"], source)?).into_owned();
        let picture = parse(&svg).ok_or_else(|| Error::Graphviz("its SVG has no size".into()))?;
        self.0.insert(source.into(), picture.clone());
        Ok(picture)
    }
}

/// The graph `source` as a PNG, with one and a half pixels to the point.
pub fn png(source: &str) -> Result<Vec<u8>, Error> {
    run(&["-Tpng", "-Gdpi=108"], source)
}

/// The size that an SVG file declares.
pub fn size(svg: &str) -> Option<Size> {
    let (view, _) = svg.split_once("viewBox=\"")?.1.split_once('"')?;
    let mut numbers = view.split(' ').skip(2).map(|number| number.parse::<f32>().ok());
    Some(Size { width: numbers.next()??.ceil() as i32, height: numbers.next()??.ceil() as i32 })
}

/// Takes the elements out of Graphviz's SVG, without the ids that would clash with another's.
fn parse(svg: &str) -> Option<Picture> {
    let lines = svg.get(svg.find("<g ")?..svg.rfind("</svg>")?)?.lines();
    let elements = lines
        .filter(|line| !line.starts_with("<!--"))
        .map(|line| match line.strip_prefix("<g id=\"").and_then(|rest| rest.split_once('"')) {
            Some((_, rest)) => format!("<g{rest}\n"),
            None => format!("{line}\n"),
        })
        .collect();
    Some(Picture { size: size(svg)?, elements })
}

/// What `dot` prints when it is given `source`.
fn run(options: &[&str], source: &str) -> Result<Vec<u8>, Error> {
    let mut dot = Command::new("dot");
    dot.args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = dot.spawn().map_err(Error::NoGraphviz)?;
    if let Some(mut input) = child.stdin.take() {
        // If it stops reading early, its complaint below says why.
        _ = input.write_all(source.as_bytes());
    }
    let output = child.wait_with_output().map_err(Error::NoGraphviz)?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(Error::Graphviz(String::from_utf8_lossy(&output.stderr).into_owned()))
    }
}
