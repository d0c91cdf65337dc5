//! Reading the art's text files: a palette, and pictures as rows of its keys.

use bevy::math::{IVec2, UVec2, Vec2};

const PALETTE: &str = include_str!("../../../assets/art/palette.txt");
const FILES: [&str; 12] = [
    include_str!("../../../assets/art/heroes.txt"),
    include_str!("../../../assets/art/monsters.txt"),
    include_str!("../../../assets/art/residents.txt"),
    include_str!("../../../assets/art/weapons.txt"),
    include_str!("../../../assets/art/relics.txt"),
    include_str!("../../../assets/art/furnishings.txt"),
    include_str!("../../../assets/art/tiles.txt"),
    include_str!("../../../assets/art/props.txt"),
    include_str!("../../../assets/art/interface.txt"),
    include_str!("../../../assets/art/marks.txt"),
    include_str!("../../../assets/art/signs.txt"),
    include_str!("../../../assets/art/title.txt"),
];

/// One picture as its file gives it.
pub(super) struct Drawing {
    pub(super) name: String,
    pub(super) size: UVec2,
    pub(super) anchors: Vec<(&'static str, Vec2)>,
    pub(super) rgba: Vec<u8>,
}

impl Drawing {
    /// A white line around it, for the game to tint.
    pub(super) fn rim(&self) -> Self {
        let (inner, size) = (self.size.as_ivec2(), self.size + 2);
        let is_inked = |at: IVec2| {
            let is_inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(inner).all();
            is_inside && self.rgba[(at.y * inner.x + at.x) as usize * 4 + 3] == 255
        };
        let pixel = |index: u32| {
            let at = UVec2::new(index % size.x, index / size.x).as_ivec2() - 1;
            let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            let is_rim = !is_inked(at) && sides.into_iter().any(|side| is_inked(at + side));
            [if is_rim { 255 } else { 0 }; 4]
        };
        let rgba = (0..size.element_product()).flat_map(pixel).collect();
        Self { name: format!("{}-rim", self.name), size, anchors: Vec::new(), rgba }
    }
}

/// The colour of each key. Keys without one are transparent.
fn palette() -> [[u8; 4]; 256] {
    let mut colours = [[0; 4]; 256];
    for line in PALETTE.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        if let (Some(key), Some(hex)) = (words.next(), words.next())
            && let Ok(rgba) = u32::from_str_radix(&format!("{hex:f<8}"), 16)
        {
            colours[usize::from(key.as_bytes()[0])] = rgba.to_be_bytes();
        }
    }
    colours
}

/// Each picture's header and rows.
fn blocks() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    FILES.iter().flat_map(|file| file.split("\n@ ").skip(1)).filter_map(|block| {
        let mut lines = block.lines();
        Some((lines.next()?, lines.take_while(|row| !row.is_empty()).collect()))
    })
}

pub(super) fn drawings() -> Vec<Drawing> {
    let palette = palette();
    let anchor = |word: &'static str| {
        let (name, at) = word.split_once('=')?;
        let (x, y) = at.split_once(',')?;
        Some((name, Vec2::new(x.parse().ok()?, y.parse().ok()?)))
    };
    blocks()
        .filter_map(|(header, rows)| {
            let mut words = header.split_whitespace();
            Some(Drawing {
                name: words.next()?.to_owned(),
                size: UVec2::new(rows.first()?.len() as u32, rows.len() as u32),
                anchors: words.filter_map(anchor).collect(),
                rgba: rows.concat().bytes().flat_map(|key| palette[usize::from(key)]).collect(),
            })
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_a_rectangle_of_palette_keys() {
        let palette = palette();
        for (header, rows) in blocks() {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{header} is ragged");
            let known = |key: u8| key == b'.' || palette[usize::from(key)][3] > 0;
            assert!(
                rows.iter().flat_map(|row| row.bytes()).all(known),
                "{header} leaves the palette"
            );
        }
        assert_eq!(drawings().len(), blocks().count());
    }
}
