//! Sizes and rectangles in points, with y running down the page.

use std::fmt;

/// A place on the page.
pub type Point = (i32, i32);

/// A width and a height.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Size {
    /// Whether it is no wider and no taller than `other`.
    pub fn fits(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    /// Its least x.
    pub left: i32,
    /// Its least y.
    pub top: i32,
    /// Its greatest x.
    pub right: i32,
    /// Its greatest y.
    pub bottom: i32,
}

impl Rect {
    /// The rectangle of `size` with this top left corner.
    pub fn new((left, top): Point, size: Size) -> Self {
        Self { left, top, right: left + size.width, bottom: top + size.height }
    }

    /// The rectangle with these opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self { left: a.0.min(b.0), top: a.1.min(b.1), right: a.0.max(b.0), bottom: a.1.max(b.1) }
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Whether the two do more than touch.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}
