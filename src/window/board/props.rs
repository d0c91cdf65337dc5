//! What stands in a board or a room besides its figures.

use bevy::math::{IRect, IVec2, Vec2};

use super::{
    layout::{self, PITCH, TILE, Tile, TileLayout, door_state, noise},
    light::{ROOM_TORCHES, board_braziers, board_torches},
    tileset,
};
use crate::{
    content::Theme,
    state::{Board, Cell, Direction, GameState, Map, RoomContents, Terrain},
};

/// One object.
pub(super) struct Prop {
    pub(super) picture: String,
    /// The middle of its lower edge.
    pub(super) foot: Vec2,
    pub(super) kind: Kind,
}

/// How an object is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Flat,
    /// Flat, and turned to point this way.
    Pointing(Direction),
    Upright,
    /// Upright, and see-through while it hides something.
    Pillar,
    /// Upright, with four frames and a glow.
    Flame,
    /// Upright, and cheers.
    Spectator,
}

fn prop(picture: impl Into<String>, tile: IVec2, kind: Kind) -> Prop {
    Prop { picture: picture.into(), foot: layout::tile_centre(tile) + Vec2::Y * TILE / 2.0, kind }
}

impl Prop {
    fn shifted(self, x: f32, y: f32) -> Self {
        Self { foot: self.foot + Vec2::new(x, y), ..self }
    }
}

/// The props of the view's place, within some tiles.
pub(super) fn within(state: &GameState, area: IRect) -> Vec<Prop> {
    let mut props = Vec::new();
    match TileLayout::of(state) {
        Some(TileLayout::Board(board)) => {
            board_props(board, &mut props);
            let hoard = state.fight.and_then(|fight| fight.hoard);
            props.extend(hoard.map(|hoard| {
                prop("chest", layout::vector(hoard.at), Kind::Upright).shifted(0.0, -2.0)
            }));
        }
        Some(TileLayout::Map(map)) => {
            let (first, last) = (area.min.div_euclid(PITCH) - 1, area.max.div_euclid(PITCH));
            for room in (first.y..=last.y)
                .flat_map(|y| (first.x..=last.x).map(move |x| layout::cell(IVec2::new(x, y))))
            {
                room_props(map, room, &mut props);
            }
        }
        None => {}
    }
    props.retain(|prop| area.inflate(3).contains((prop.foot / TILE).as_ivec2()));
    props
}

fn board_props(board: &Board, props: &mut Vec<Prop>) {
    let size = layout::extent(board);
    for cell in board.size().cells() {
        let at = layout::vector(cell);
        props.extend(match board.terrain(cell) {
            Some(Terrain::Pillar) => Some(
                prop(format!("{}-pillar", tileset::prefix(board.theme())), at, Kind::Pillar)
                    .shifted(0.0, -1.0),
            ),
            Some(Terrain::Rubble) => {
                Some(prop(format!("rubble-{}", noise(at, 2) % 2), at, Kind::Flat))
            }
            Some(Terrain::Spikes) => Some(prop("spikes", at, Kind::Flat)),
            Some(Terrain::Door(door)) => Some(prop("doormat", at, Kind::Pointing(door))),
            Some(Terrain::Floor) | None => None,
        });
    }
    props.extend(board_torches(board).map(|at| prop("torch", at, Kind::Flame)));
    props.extend(
        board_braziers(board).map(|at| prop("brazier", at, Kind::Flame).shifted(0.0, -4.0)),
    );
    for x in (0..size.x).filter(|x| x != &(size.x / 2) && (x - size.x / 2) % 4 == 0) {
        let banner = match board.theme() {
            Theme::Arena if x < size.x / 2 => "banner-blue",
            Theme::Arena => "banner-red",
            _ => "banner-purple",
        };
        props.push(prop(banner, IVec2::new(x, -1), Kind::Flat).shifted(0.0, 4.0));
    }
    if board.theme() == Theme::Arena {
        arena_props(board, props);
    }
}

fn arena_props(board: &Board, props: &mut Vec<Prop>) {
    let size = layout::extent(board);
    props.push(prop("gate", IVec2::new(size.x / 2, -1), Kind::Flat));

    for at in (-6..size.y + 6).flat_map(|y| (-6..size.x + 6).map(move |x| IVec2::new(x, y))) {
        match (TileLayout::Board(board).tile(at), noise(at, 3) % 100) {
            (Tile::Stands, luck @ 0..42) => props.push(
                prop(format!("spectator-{}", luck % 6), at, Kind::Spectator).shifted(0.0, -3.0),
            ),
            (Tile::Floor, luck @ 0..6) if at.distance_squared(size / 2) > 50 => {
                props.push(prop(format!("litter-{luck}"), at, Kind::Flat));
            }
            _ => {}
        }
    }
}

fn room_props(map: &Map, room: Cell, props: &mut Vec<Prop>) {
    let corner = layout::vector(room) * PITCH;
    let at = |x, y| corner + IVec2::new(x, y);
    if door_state(map, room, Direction::Left) == Some(false) {
        props.push(prop("door-side-closed", at(0, 3), Kind::Flat));
    }
    let Some(visited) = map.rooms.get(room) else { return };
    props.extend(ROOM_TORCHES.map(|torch| prop("torch", corner + torch, Kind::Flame)));

    let flat = |picture| prop(picture, at(4, 4), Kind::Flat).shifted(2.0, -5.0);
    let upright = |picture, x| prop(picture, at(x, 2), Kind::Upright);
    match visited.contents {
        RoomContents::Start if map.name.is_none() => props.extend([
            prop("rug", at(3, 4), Kind::Flat).shifted(0.0, -7.0),
            prop("exit", at(3, 1), Kind::Flat),
        ]),
        RoomContents::Start => props.push(prop("rug", at(3, 4), Kind::Flat).shifted(0.0, -7.0)),
        RoomContents::Nothing => {}
        RoomContents::Lair { .. } => props.push(upright("skulls", 5).shifted(-4.0, 0.0)),
        RoomContents::Gold(_) | RoomContents::EmptyChest => {
            props.push(upright("chest-empty", 4).shifted(4.0, 2.0))
        }
        RoomContents::Elixir | RoomContents::EmptyBottle => props.push(flat("elixir-empty")),
        RoomContents::Bones => props.push(flat("bones")),
        RoomContents::Tracks => {
            props.extend([flat("footprints"), flat("footprints").shifted(-12.0, -8.0)])
        }
        RoomContents::Rack(_) => {
            let rack = upright("rack", 5).shifted(-8.0, -2.0);
            let hung = [("weapon-longsword", -5.0), ("weapon-warhammer", 5.0)]
                .map(|(weapon, x)| upright(weapon, 5).shifted(x - 8.0, -1.9));
            props.extend(std::iter::once(rack).chain(hung));
        }
        RoomContents::Merchant(_) => props.extend([
            upright("merchant", 5).shifted(-8.0, -2.0),
            upright("stall", 5).shifted(-8.0, 10.0),
        ]),
        RoomContents::Shrine => props.push(upright("shrine", 5).shifted(-6.0, 2.0)),
        RoomContents::SpentShrine => props.push(upright("shrine-spent", 5).shifted(-6.0, 2.0)),
        RoomContents::Stairs => props.push(prop("stairs", at(5, 2), Kind::Flat).shifted(-8.0, 6.0)),
        RoomContents::Study => props.extend([
            upright("professor", 5).shifted(-8.0, 4.0),
            upright("desk", 5).shifted(-8.0, 20.0),
        ]),
    }

    let clutter: &[&str] = match map.theme {
        Theme::Arena | Theme::Keep => &["barrel", "crate", "pot", "skulls", "statue", "candles"],
        Theme::Cellar => &["barrel", "crate", "pot", "mushrooms", "barrel", "mushrooms"],
        Theme::Crypt => &["coffin", "skulls", "candles", "statue", "pot"],
        Theme::Library => &["books", "candles", "statue", "books", "crate"],
    };
    for (spot, tile) in (4..).zip([at(1, 2), at(1, 4), at(5, 4)]) {
        let choice = clutter.get(noise(corner, spot) as usize % (clutter.len() * 2));
        // Tall things would hide a door from the front row.
        let fits =
            |picture: &&&str| tile.y == corner.y + 2 || !matches!(**picture, "statue" | "coffin");
        props.extend(
            choice
                .filter(fits)
                .map(|&picture| prop(picture, tile, Kind::Upright).shifted(0.0, -2.0)),
        );
    }
    let hangings = ["cobweb", "cobweb", "chains", "notice"];
    props.extend(
        hangings
            .get(noise(corner, 9) as usize % 7)
            .map(|&picture| prop(picture, at(1, 1), Kind::Flat)),
    );
}
