//! The pictures of `assets/art`, compiled into the binary and packed into one atlas.

mod figures;
mod moves;
mod source;

use std::{collections::HashMap, sync::LazyLock};

use bevy::math::{UVec2, Vec2};
pub(super) use figures::{Figure, Stance, shot_picture, weapon_picture};
pub(super) use moves::{Motion, MoveArt};

use self::source::Drawing;

const ATLAS_WIDTH: u32 = 512;
/// Keeps one picture's edge from bleeding into the next.
const GUTTER: u32 = 1;

/// Every picture, side by side.
pub(super) struct Atlas {
    pub(super) size: UVec2,
    /// Straight RGBA, row by row.
    pub(super) rgba: Vec<u8>,
    pictures: HashMap<String, Picture>,
}

pub(super) static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let mut drawings = source::drawings();
    let heroes = drawings.iter().filter(|drawing| drawing.name.starts_with("hero-"));
    drawings.extend(heroes.map(Drawing::rim).collect::<Vec<_>>());
    Atlas::pack(drawings)
});

/// Where one picture lies in the atlas.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Picture {
    pub(super) corner: UVec2,
    pub(super) size: UVec2,
    anchors: Vec<(&'static str, Vec2)>,
}

/// The picture of this name.
pub(super) fn picture(name: &str) -> &'static Picture {
    static BLANK: Picture = Picture { corner: UVec2::ZERO, size: UVec2::ZERO, anchors: Vec::new() };
    debug_assert!(ATLAS.pictures.contains_key(name), "no picture is called {name}");
    ATLAS.pictures.get(name).unwrap_or(&BLANK)
}

fn find_picture(name: &str) -> Option<&'static Picture> {
    ATLAS.pictures.get(name)
}

/// The picture for an id, such as `perk-ghost-step`. Until one is drawn, there is a `stand_in`.
fn picture_for(prefix: &str, id: impl ToString, stand_in: &str) -> &'static Picture {
    let name = format!("{prefix}-{}", id.to_string().replace('_', "-"));
    find_picture(&name).unwrap_or_else(|| picture(stand_in))
}

pub(super) fn perk(id: impl ToString) -> &'static Picture {
    // In old replays, some perks have what is now the name of a move.
    picture_for("perk", id.to_string(), &move_icon(id))
}

/// The name of the icon of a hero's ability.
pub(super) fn move_icon(id: impl ToString) -> String {
    let name = format!("move-{}", id.to_string().replace('_', "-"));
    if find_picture(&name).is_some() { name } else { "icon-star".to_owned() }
}

/// A hero's ability or an item by its icon, and a monster's or a status by its sign.
pub(super) fn move_or_sign(id: impl ToString) -> &'static Picture {
    let id = id.to_string();
    find_picture(&format!("move-{}", id.replace('_', "-"))).unwrap_or_else(|| sign(&id))
}

/// What stands in the room of an event.
pub(super) fn incident_prop(id: impl ToString) -> String {
    let name = format!("incident-{}", id.to_string().replace('_', "-"));
    if find_picture(&name).is_some() { name } else { "desk".to_owned() }
}

/// One of the small pictures for intents, maps and the feed.
pub(super) fn sign(name: &str) -> &'static Picture {
    picture_for("sign", name, "sign-star")
}

/// One of the pictures `name-0`, `name-1` and so on, of which there are `count`.
pub(super) fn frame(name: &str, index: u32, count: u32) -> &'static Picture {
    picture(&format!("{name}-{}", index % count))
}

impl Picture {
    /// The centre of a named pixel, from the top left.
    pub(super) fn anchor(&self, name: &str) -> Option<Vec2> {
        self.anchors.iter().find(|(known, _)| *known == name).map(|&(_, at)| at + 0.5)
    }

    /// A rectangle cut out of it.
    pub(super) fn part(&self, corner: UVec2, size: UVec2) -> Self {
        Self { corner: self.corner + corner, size, anchors: Vec::new() }
    }

    /// Its own pixels, row by row.
    pub(super) fn rgba(&self) -> Vec<u8> {
        let row = |y| {
            let start = (((self.corner.y + y) * ATLAS_WIDTH + self.corner.x) * 4) as usize;
            &ATLAS.rgba[start..start + self.size.x as usize * 4]
        };
        (0..self.size.y).flat_map(row).copied().collect()
    }
}

impl Atlas {
    /// Lays the drawings in rows, tallest first.
    fn pack(mut drawings: Vec<Drawing>) -> Self {
        drawings.sort_by_key(|drawing| std::cmp::Reverse(drawing.size.y));
        let mut atlas =
            Self { size: UVec2::new(ATLAS_WIDTH, 0), rgba: Vec::new(), pictures: HashMap::new() };
        let mut corner = UVec2::new(ATLAS_WIDTH, 0);
        for Drawing { name, size, anchors, rgba } in drawings {
            if corner.x + size.x + GUTTER > ATLAS_WIDTH {
                corner = UVec2::new(GUTTER, atlas.size.y + GUTTER);
                atlas.size.y += size.y + 2 * GUTTER;
                atlas.rgba.resize((atlas.size.element_product() * 4) as usize, 0);
            }
            for (y, row) in (corner.y..).zip(rgba.chunks(size.x as usize * 4)) {
                let start = ((y * ATLAS_WIDTH + corner.x) * 4) as usize;
                atlas.rgba[start..start + row.len()].copy_from_slice(row);
            }
            atlas.pictures.insert(name, Picture { corner, size, anchors });
            corner.x += size.x + GUTTER;
        }
        atlas
    }
}
