//! Routes the overview's arrows in level and upright lines, and places their labels.

use crate::geometry::{Point, Rect, Size};

/// The least length of side that two boxes must share for a straight line between them.
const LEAST_SHARED: i32 = 16;
/// The space between a label and its line, which clears an arrowhead.
const CLEARANCE: i32 = 7;

/// The corners of a line between two boxes: straight if they face each other, or else upright
/// and then level.
pub fn between(from: Rect, to: Rect) -> Vec<Point> {
    let middle = |low: i32, high: i32| (high - low >= LEAST_SHARED).then_some((low + high) / 2);
    let (is_above, is_left) = (from.top < to.top, from.left < to.left);
    let (start_y, end_y) = if is_above { (from.bottom, to.top) } else { (from.top, to.bottom) };
    let (start_x, end_x) = if is_left { (from.right, to.left) } else { (from.left, to.right) };
    if let Some(x) = middle(from.left.max(to.left), from.right.min(to.right)) {
        vec![(x, start_y), (x, end_y)]
    } else if let Some(y) = middle(from.top.max(to.top), from.bottom.min(to.bottom)) {
        vec![(start_x, y), (end_x, y)]
    } else {
        let (x, y) = (from.centre().0, to.centre().1);
        vec![(x, start_y), (x, y), (end_x, y)]
    }
}

/// The point `distance` along the line from `start` to `end`.
pub fn towards(start: Point, end: Point, distance: i32) -> Point {
    let step = |from: i32, to: i32| from + (to - from).signum() * distance;
    (step(start.0, end.0), step(start.1, end.1))
}

/// Where the words of an arrow go: above the middle of a level line, or left of an upright one.
pub fn words(start: Point, end: Point, size: Size) -> Rect {
    let (x, y) = Rect::between(start, end).centre();
    if start.1 == end.1 {
        Rect::new((x - size.width / 2, y - CLEARANCE - size.height), size)
    } else {
        Rect::new((x - CLEARANCE - size.width, y - size.height / 2), size)
    }
}

/// Where a multiplicity goes: near the end, on the other side of the line from the words.
pub fn multiplicity(start: Point, end: Point, size: Size) -> Rect {
    if start.1 == end.1 {
        let (x, y) = towards(end, start, size.width / 2 + 5);
        Rect::new((x - size.width / 2, y + CLEARANCE), size)
    } else {
        let (x, y) = towards(end, start, size.height / 2 + 4);
        Rect::new((x + CLEARANCE, y - size.height / 2), size)
    }
}
