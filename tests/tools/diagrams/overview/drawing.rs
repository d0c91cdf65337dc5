//! Writes the overview for Graphviz with every place fixed, and fails if anything would overprint.

use super::{Overview, route};
use crate::dot::{self, escape};
use crate::error::Error;
use crate::geometry::{Point, Rect, Size};
use crate::graphviz::Graphviz;
use crate::model::{Count, Relation};

/// The overview's heading.
pub const TITLE: &str = "Groanhold's main types";
/// The size of its text.
const POINTS: i32 = 13;
/// The arrows that the key explains.
const KEY: [(Relation, &str); 3] = [
    (Relation::Composition, "owns"),
    (Relation::Association, "shares"),
    (Relation::Dependency, "uses"),
];

impl Overview {
    /// The overview in Graphviz's language.
    pub fn source(&self, graphviz: &mut Graphviz) -> Result<String, Error> {
        let mut canvas = Canvas { graphviz, statements: Vec::new(), taken: Vec::new() };
        self.key(&mut canvas)?;
        let mut places = Vec::new();
        for placed in &self.boxes {
            places.push(
                canvas.put(&placed.name, &placed.label, |size| Rect::new(placed.corner, size))?,
            );
        }
        for arrow in &self.arrows {
            let name = format!("{} -> {}", self.boxes[arrow.from].name, self.boxes[arrow.to].name);
            let line = route::between(places[arrow.from], places[arrow.to]);
            canvas.arrow(&name, &line, arrow.link.relation)?;
            let (start, end) = (line[line.len() - 2], line[line.len() - 1]);
            if !arrow.words.is_empty() {
                let label = format!("<<i>{}</i>>", escape(&arrow.words));
                canvas.put(&format!("the words of {name}"), &label, |size| {
                    route::words(start, end, size)
                })?;
            }
            if arrow.link.is_held() {
                let label = match arrow.link.count {
                    Count::Optional => "<0..1>",
                    Count::One => "<1>",
                    Count::Many => "<0..*>",
                };
                canvas.put(&format!("the multiplicity of {name}"), label, |size| {
                    route::multiplicity(start, end, size)
                })?;
            }
        }
        // The `nop2` layout keeps the places of both nodes and edges.
        Ok(dot::graph("layout=nop2, pad=0.3", POINTS, &canvas.statements))
    }

    /// Draws the title and the key in the top left corner.
    fn key(&self, canvas: &mut Canvas) -> Result<(), Error> {
        canvas.text((0, 0), &format!("<font point-size=\"24\"><b>{TITLE}</b></font>"))?;
        for ((name, colour), y) in self.groups.iter().zip((44..).step_by(22)) {
            let label = format!(
                "<<table border=\"0\" cellspacing=\"0\"><tr>\
                 <td width=\"150\" bgcolor=\"{colour}\">{}</td></tr></table>>",
                escape(name)
            );
            canvas.put(name, &label, |size| Rect::new((0, y), size))?;
        }
        for ((relation, meaning), y) in KEY.into_iter().zip((54..).step_by(22)) {
            canvas.arrow(&format!("the key's `{meaning}`"), &[(170, y), (220, y)], relation)?;
            canvas.text((228, y - 8), meaning)?;
        }
        canvas.text((0, 160), "+ public, ~ within the crate, - private")?;
        canvas.text((0, 180), "<u>underlined</u>: static, such as a constructor")
    }
}

/// What has been drawn so far.
struct Canvas<'a> {
    /// Measures the labels.
    graphviz: &'a mut Graphviz,
    /// The nodes and edges.
    statements: Vec<String>,
    /// The name and extent of each.
    taken: Vec<(String, Rect)>,
}

impl Canvas<'_> {
    /// Draws `label` wherever `place` puts one of its size.
    fn put(
        &mut self,
        name: &str,
        label: &str,
        place: impl FnOnce(Size) -> Rect,
    ) -> Result<Rect, Error> {
        let alone = dot::graph("pad=0", POINTS, &[format!("alone [label={label}];")]);
        let place = place(self.graphviz.picture(&alone)?.size);
        self.claim(name, place)?;
        let centre = position(place.centre());
        self.statements.push(format!("\"{name}\" [pos=\"{centre}\", label={label}];"));
        Ok(place)
    }

    /// Writes `text` from `corner`.
    fn text(&mut self, corner: Point, text: &str) -> Result<(), Error> {
        let name = format!("the key's text at {corner:?}");
        self.put(&name, &format!("<{text}>"), |size| Rect::new(corner, size)).map(drop)
    }

    /// Draws an arrow through the corners of `line`.
    fn arrow(&mut self, name: &str, line: &[Point], relation: Relation) -> Result<(), Error> {
        for ends in line.windows(2) {
            self.claim(name, Rect::between(ends[0], ends[1]))?;
        }
        // Graphviz wants the tips apart, and a spline that stops short of them.
        let (mut spline, last) = (line.to_vec(), line.len() - 1);
        let mut tips = format!("e,{}", position(line[last]));
        spline[last] = route::towards(line[last], line[last - 1], 10);
        if relation == Relation::Composition {
            tips = format!("s,{} {tips}", position(line[0]));
            spline[0] = route::towards(line[0], line[1], 12);
        }
        let curves = spline.windows(2).flat_map(|ends| [ends[0], ends[1], ends[1]]);
        let points: Vec<_> = [spline[0]].into_iter().chain(curves).map(position).collect();
        self.statements.push(format!(
            "\"{name}\" [label=\"\", pos=\"{}\"]; \
             \"{name}\" -> \"{name}\" [{}, pos=\"{tips} {}\"];",
            position(line[0]),
            dot::arrow(relation),
            points.join(" ")
        ));
        Ok(())
    }

    /// Takes `place` for `name`, unless something else is there.
    fn claim(&mut self, name: &str, place: Rect) -> Result<(), Error> {
        if let Some((other, _)) = self.taken.iter().find(|(_, other)| other.overlaps(place)) {
            return Err(Error::Overprint(name.into(), other.clone()));
        }
        self.taken.push((name.into(), place));
        Ok(())
    }
}

/// A point as Graphviz writes it, with y running up.
fn position((x, y): Point) -> String {
    format!("{x},{}", -y)
}
