//! Splits a module into pages that fit one screen each, keeping folders and files together.

use std::cmp::Reverse;

use crate::error::Error;
use crate::graphviz::Graphviz;
use crate::page::Page;
use crate::screen::LARGEST;

/// More types than this are too many to take in, even if they fit.
const MOST_TYPES: usize = 40;
/// A folder or file with this many types shares its page with no other.
const OWN_PAGE: usize = 12;

/// The pages of a top-level module.
pub fn to_fit<'a>(module: Page<'a>, graphviz: &mut Graphviz) -> Result<Vec<Page<'a>>, Error> {
    split(module, 1, graphviz)
}

/// The pages of a folder or a file whose path has `depth` parts.
fn split<'a>(
    page: Page<'a>,
    depth: usize,
    graphviz: &mut Graphviz,
) -> Result<Vec<Page<'a>>, Error> {
    if page.types.len() == 1 || fits(&page, graphviz)? {
        return Ok(vec![page]);
    }
    let (mut small, mut done) = (Vec::new(), Vec::new());
    for child in page.children(depth) {
        let pages = split(child, depth + 1, graphviz)?;
        // The pieces of a child mix with no others, so that a title can say what its page holds.
        match &pages[..] {
            [whole] if whole.types.len() < OWN_PAGE => small.extend(pages),
            _ => done.extend(pages),
        }
    }
    done.extend(merge(small, graphviz)?);
    Ok(done)
}

/// Fills one page after another: the largest part left, then whichever are most linked to it.
fn merge<'a>(mut parts: Vec<Page<'a>>, graphviz: &mut Graphviz) -> Result<Vec<Page<'a>>, Error> {
    let mut pages = Vec::new();
    while let Some(mut page) = take_best(&mut parts, |part| part.types.len()) {
        let mut refused = Vec::new();
        while let Some(part) = take_best(&mut parts, |part| {
            (part.links_to(&page) + page.links_to(part), Reverse(part.types.len()))
        }) {
            let both = page.with(&part);
            if fits(&both, graphviz)? { page = both } else { refused.push(part) }
        }
        pages.push(page);
        parts = refused;
    }
    Ok(pages)
}

/// Removes the part with the highest `score`.
fn take_best<'a, S: Ord>(
    parts: &mut Vec<Page<'a>>,
    score: impl Fn(&Page) -> S,
) -> Option<Page<'a>> {
    let best = (0..parts.len()).max_by_key(|&index| score(&parts[index]))?;
    Some(parts.remove(best))
}

/// Whether `page` is legible on one screen.
fn fits(page: &Page, graphviz: &mut Graphviz) -> Result<bool, Error> {
    Ok(page.types.len() <= MOST_TYPES && page.diagram().draw(graphviz)?.size.fits(LARGEST))
}
