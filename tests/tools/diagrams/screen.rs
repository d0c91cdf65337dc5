//! Packs graphs onto one screen. Graphviz's own packing aims for a square.

use std::cmp::Reverse;

use crate::dot::{FONT, escape};
use crate::error::Error;
use crate::geometry::{Rect, Size};
use crate::graphviz::{Graphviz, Picture};

/// The largest diagram. Scaled to 1600 × 900, its 12-point text is still over 10 pixels high.
pub const LARGEST: Size = Size { width: 1840, height: 1035 };
/// The space around each graph.
const GAP: i32 = 18;
/// The height of the title.
const HEADING: i32 = 52;

/// One picture of all `graphs` under `title`, as near to a screen's shape as they allow.
pub fn compose(title: &str, graphs: &[String], graphviz: &mut Graphviz) -> Result<Picture, Error> {
    let mut parts =
        graphs.iter().map(|graph| graphviz.picture(graph)).collect::<Result<Vec<_>, _>>()?;
    parts.sort_by_key(|part| Reverse(part.size.width * part.size.height));
    // An estimate that errs on the wide side.
    let title_width = 2 * GAP + 11 * title.chars().count() as i32;
    let (size, places) = (10..=40)
        .map(|step| pack(&parts, LARGEST.width * step / 40))
        .map(|(size, places)| (Size { width: size.width.max(title_width), ..size }, places))
        .min_by_key(|(size, _)| (size.width * LARGEST.height).max(size.height * LARGEST.width))
        .expect("several widths are tried");
    let mut elements = format!(
        "<text x=\"{GAP}\" y=\"34\" font-family=\"{FONT}\" font-size=\"20\" \
         font-weight=\"bold\">{}</text>\n",
        escape(title)
    );
    for (part, Rect { left, top, .. }) in parts.iter().zip(places) {
        elements += &format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", part.elements);
    }
    Ok(Picture { size, elements })
}

/// Puts each part as high as it can go within `width`, and then as far left.
fn pack(parts: &[Picture], width: i32) -> (Size, Vec<Rect>) {
    let mut places: Vec<Rect> = Vec::new();
    let mut whole = Size { width: 0, height: HEADING };
    for Picture { size, .. } in parts {
        let size = Size { width: size.width + GAP, height: size.height + GAP };
        let rights = places.iter().map(|place| place.right);
        let lefts = rights.filter(|left| left + size.width <= width).chain([GAP]);
        let tops = places.iter().map(|place| place.bottom).chain([HEADING]);
        let place = tops
            .flat_map(|top| lefts.clone().map(move |left| Rect::new((left, top), size)))
            .filter(|place| !places.iter().any(|other| other.overlaps(*place)))
            .min_by_key(|place| (place.top, place.left))
            .expect("there is room below all the others");
        whole =
            Size { width: whole.width.max(place.right), height: whole.height.max(place.bottom) };
        places.push(place);
    }
    (whole, places)
}
