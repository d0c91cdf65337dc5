//! Each theme's tiles as one array texture, with rims and shadows laid on in every combination.

use std::sync::LazyLock;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    layout::{TILE, Tile, TileLayout, extent, noise},
    light::headroom,
    sprites::image,
};
use crate::{content::Theme, window::art};

/// One layer of a tileset: a picture, and those laid over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    /// With the shadows of walls to the north and the west.
    Floor {
        variant: u32,
        shaded: [bool; 2],
    },
    /// With rims to the north, south, west and east.
    Top {
        variant: u32,
        rims: [bool; 4],
    },
    /// One tile of the ring in the middle of the arena.
    Ring(UVec2),
    /// One of the three strips of the carpet that leads to it.
    Runner(u32),
    Face(u32),
    Door {
        open: bool,
    },
    Unexplored(u32),
    Stands(u32),
}

/// The side of the arena's ring, in tiles.
const RING: u32 = 9;

/// The first word of the names of a theme's pictures.
pub(super) fn prefix(theme: Theme) -> String {
    format!("{theme:?}").to_lowercase()
}

impl Piece {
    fn all() -> impl Iterator<Item = Self> {
        fn flags<const N: usize>(bits: u32) -> [bool; N] {
            std::array::from_fn(|bit| bits >> bit & 1 == 1)
        }
        let floors = (0..32).map(|index| Self::Floor { variant: index / 4, shaded: flags(index) });
        let tops = (0..32).map(|index| Self::Top { variant: index / 16, rims: flags(index) });
        let doors = [false, true].map(|open| Self::Door { open });
        let pairs = [Self::Unexplored, Self::Stands].map(|piece| [piece(0), piece(1)]);
        let pairs = pairs.into_iter().flatten().chain(doors);
        let ring = (0..RING * RING).map(|index| Self::Ring(UVec2::new(index % RING, index / RING)));
        let arena = (0..3).map(Self::Runner).chain(ring);
        pairs.chain((0..4).map(Self::Face)).chain(floors).chain(tops).chain(arena)
    }

    /// The piece for a tile, unless it shows nothing.
    pub(super) fn at(layout: TileLayout, at: IVec2) -> Option<Self> {
        let pick = noise(at, 0);
        Some(match layout.tile(at) {
            Tile::Floor if let Some(piece) = Self::of_arena(layout, at) => piece,
            Tile::Floor => {
                // Parquet alternates its grain.
                let plain = if layout.theme() == Theme::Library {
                    pick & 2 | (at.x + at.y).cast_unsigned() & 1
                } else {
                    pick % 4
                };
                let worn = if noise(at, 1).is_multiple_of(7) { 4 } else { 0 };
                let is_wall =
                    |tile| matches!(tile, Tile::Face | Tile::Top | Tile::Door { open: false });
                let shaded =
                    [IVec2::NEG_Y, IVec2::NEG_X].map(|side| is_wall(layout.tile(at + side)));
                Self::Floor { variant: plain + worn, shaded }
            }
            Tile::Top => {
                let rims = [IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X, IVec2::X]
                    .map(|side| !layout.is_top(at + side));
                Self::Top { variant: pick % 2, rims }
            }
            // Torches and banners hang on the even columns, so only the odd ones have details.
            Tile::Face => {
                Self::Face(if at.x % 2 == 0 || pick & 4 == 0 { pick % 2 } else { pick % 4 })
            }
            Tile::Door { open } => Self::Door { open },
            Tile::Unexplored => Self::Unexplored(pick % 2),
            Tile::Stands => Self::Stands(pick % 2),
            Tile::Void => return None,
        })
    }

    fn of_arena(layout: TileLayout, at: IVec2) -> Option<Self> {
        let TileLayout::Board(board) = layout else { return None };
        let (offset, radius) = (at - extent(board.size()) / 2, RING.cast_signed() / 2);
        // A small board has no room for the ring.
        if board.theme() != Theme::Arena || extent(board.size()).y < RING.cast_signed() {
            None
        } else if offset.abs().max_element() <= radius {
            Some(Self::Ring((offset + radius).as_uvec2()))
        } else {
            (offset.x.abs() <= 1).then(|| Self::Runner((offset.x + 1).cast_unsigned()))
        }
    }

    pub(super) fn layer(self) -> u16 {
        static LAYERS: LazyLock<HashMap<Piece, u16>> =
            LazyLock::new(|| Piece::all().zip(0..).collect());
        LAYERS.get(&self).copied().unwrap_or(0)
    }

    fn rgba(self, theme: Theme) -> Vec<u8> {
        let theme = prefix(theme);
        let base = match self {
            Self::Floor { variant, .. } => format!("{theme}-floor-{variant}"),
            Self::Top { variant, .. } => format!("{theme}-top-{variant}"),
            Self::Ring(tile) => {
                let size = UVec2::splat(TILE as u32);
                return art::picture("arena-ring").part(tile * size, size).rgba();
            }
            Self::Runner(strip) => format!("arena-runner-{strip}"),
            Self::Face(variant) => format!("{theme}-face-{variant}"),
            Self::Door { open } => format!("{theme}-door-{}", if open { "open" } else { "closed" }),
            Self::Unexplored(variant) => format!("unexplored-{variant}"),
            Self::Stands(variant) => format!("stands-{variant}"),
        };
        let (overlay, sides, laid) = match &self {
            Self::Floor { shaded, .. } => ("shade".to_owned(), "nw", &shaded[..]),
            Self::Top { rims, .. } => (format!("{theme}-edge"), "nswe", &rims[..]),
            _ => default(),
        };
        let sides = sides.chars().zip(laid).filter(|&(_, &laid)| laid);
        let overlays = sides.map(|(side, _)| art::picture(&format!("{overlay}-{side}")).rgba());
        overlays.fold(art::picture(&base).rgba(), lay_over)
    }
}

/// The array texture of a theme.
pub(super) fn build(theme: Theme) -> Image {
    let layers = Piece::all().map(|piece| piece.rgba(theme));
    let gains = [headroom(theme), headroom(theme), headroom(theme), 1.0].into_iter().cycle();
    let brightened =
        layers.flatten().zip(gains).map(|(value, gain)| (f32::from(value) * gain) as u8);
    image(UVec3::new(TILE as u32, TILE as u32, Piece::all().count() as u32), brightened.collect())
}

fn lay_over(mut below: Vec<u8>, above: Vec<u8>) -> Vec<u8> {
    for (below, above) in below.chunks_exact_mut(4).zip(above.chunks_exact(4)) {
        let opacity = f32::from(above[3]) / 255.0;
        for channel in 0..3 {
            below[channel] = f32::from(below[channel]).lerp(above[channel].into(), opacity) as u8;
        }
    }
    below
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_every_tile_and_none_lets_the_void_through() {
        for theme in [Theme::Arena, Theme::Keep, Theme::Cellar, Theme::Crypt, Theme::Library] {
            let rgba = build(theme).data.unwrap();
            assert_eq!(rgba.len(), Piece::all().count() * (TILE * TILE) as usize * 4);
            assert!(rgba.chunks(4).all(|pixel| pixel[3] == 255), "{theme:?}");
        }
    }
}
