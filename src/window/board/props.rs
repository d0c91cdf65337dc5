//! What stands in a board or a room besides its figures.

use bevy::math::{IRect, IVec2, Vec2};

use super::{
    layout::{self, PITCH, TILE, Tile, TileLayout, door_state, noise},
    light::{ROOM_TORCHES, board_braziers, board_torches},
    pose::Stage,
    tileset,
};
use crate::{
    content::Theme,
    state::{Board, Cell, Direction, Map, RoomContents, Terrain},
    window::art,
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
    /// Upright, with four frames and a glow.
    Flame,
    /// Flat, with four frames.
    Blaze,
    /// Upright, and can roll from its cell.
    Barrel(Cell),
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

fn torch(tile: IVec2) -> Prop {
    prop("torch", tile, Kind::Flame).shifted(0.0, -3.0)
}

fn side_door(tile: IVec2, open: bool) -> Prop {
    prop(if open { "door-side-open" } else { "door-side-closed" }, tile, Kind::Flat)
}

/// The Professor's feet, behind the desk of his study.
pub(super) fn professor_at_desk(room: Cell) -> Vec2 {
    layout::tile_centre(layout::vector(room) * PITCH + IVec2::new(5, 2)) + Vec2::new(-14.0, 20.0)
}

/// The props of the place on the `stage`, within some tiles.
pub(super) fn within(stage: &Stage, area: IRect) -> Vec<Prop> {
    let mut props = Vec::new();
    match stage.layout {
        TileLayout::Board(board) => {
            board_props(board, &mut props);
            let chest = stage.state.fight.and_then(|fight| Some(layout::vector(fight.hoard?.at)));
            props.extend(chest.map(|at| prop("chest", at, Kind::Upright).shifted(0.0, -4.0)));
            for gift in stage.state.fight.iter().flat_map(|fight| &fight.gifts) {
                let at = layout::vector(gift.at);
                props.push(prop("gift-plate", at, Kind::Flat));
                props.push(prop(art::move_icon(gift.what), at, Kind::Upright).shifted(0.0, -9.0));
            }
            let coming = stage.state.fight_view().into_iter().flat_map(|it| it.coming_gifts());
            props.extend(coming.map(|it| prop("gift-plate", layout::vector(it.at), Kind::Flat)));
        }
        TileLayout::Map(map) => {
            let (min, max) = (area.min.div_euclid(PITCH) - 1, area.max.div_euclid(PITCH));
            for room in layout::points(IRect { min, max }) {
                room_props(map, layout::cell(room), &mut props);
            }
        }
    }
    props.retain(|prop| area.inflate(3).contains((prop.foot / TILE).as_ivec2()));
    props
}

fn board_props(board: &Board, props: &mut Vec<Prop>) {
    let size = layout::extent(board.size());
    let pillar = format!("{}-pillar", tileset::prefix(board.theme()));
    for cell in board.size().cells() {
        let at = layout::vector(cell);
        props.push(match board.terrain(cell) {
            Some(Terrain::Pillar) => prop(&pillar, at, Kind::Upright),
            Some(Terrain::Rubble) => prop(format!("rubble-{}", noise(at, 2) % 2), at, Kind::Flat),
            Some(Terrain::Spikes) => prop("spikes", at, Kind::Flat),
            Some(Terrain::Pit) => prop("pit", at, Kind::Flat),
            Some(Terrain::Oil) => prop("oil", at, Kind::Flat),
            Some(Terrain::Barrel) => {
                prop("powder-barrel", at, Kind::Barrel(cell)).shifted(0.0, -1.0)
            }
            Some(Terrain::Fire) => prop("fire", at, Kind::Blaze),
            Some(Terrain::Door(door)) => prop("doormat", at, Kind::Pointing(door)),
            Some(Terrain::Trap) => prop("trap", at, Kind::Flat),
            Some(Terrain::Sluice(way)) => prop("sluice", at, Kind::Pointing(way)),
            Some(Terrain::Grave) => prop("open-grave", at, Kind::Flat),
            Some(Terrain::Lamplight) => prop("lamplight", at, Kind::Flat),
            Some(Terrain::Floor | Terrain::Wall) | None => continue,
        });
    }
    let sides =
        board.doors().filter(|(door, _)| matches!(door, Direction::Left | Direction::Right));
    props.extend(sides.map(|(door, step)| side_door(layout::vector(step.step(door)), true)));
    let brazier = |at| prop("brazier", at, Kind::Flame).shifted(0.0, -2.0);
    props.extend(board_torches(board).map(torch));
    props.extend(board_braziers(board).map(brazier));
    for x in (0..size.x).filter(|x| x != &(size.x / 2) && (x - size.x / 2) % 4 == 0) {
        let banner = match board.theme() {
            Theme::Arena if x < size.x / 2 => "banner-blue",
            Theme::Arena => "banner-red",
            _ => "banner-purple",
        };
        props.push(prop(banner, layout::north_face(board, x), Kind::Flat).shifted(0.0, -1.0));
    }
    if board.is_watched() {
        arena_props(board, props);
    }
}

fn arena_props(board: &Board, props: &mut Vec<Prop>) {
    let size = layout::extent(board.size());
    props.push(prop("gate", layout::north_face(board, size.x / 2), Kind::Flat));

    for at in layout::points(layout::stands(board)) {
        props.push(match (TileLayout::Board(board).tile(at), noise(at, 3) % 100) {
            (Tile::Stands, luck @ 0..42) => {
                prop(format!("spectator-{}", luck % 6), at, Kind::Spectator).shifted(0.0, -8.0)
            }
            (Tile::Floor, luck @ 0..6) if at.distance_squared(size / 2) > 50 => {
                prop(format!("litter-{luck}"), at, Kind::Flat).shifted(0.0, -6.0)
            }
            _ => continue,
        });
    }
}

fn room_props(map: &Map, room: Cell, props: &mut Vec<Prop>) {
    let corner = layout::vector(room) * PITCH;
    let at = |x, y| corner + IVec2::new(x, y);
    props.extend(door_state(map, room, Direction::Left).map(|open| side_door(at(0, 3), open)));
    let Some(contents) = map.contents(room) else { return };
    props.extend(ROOM_TORCHES.map(|at| torch(corner + at)));

    let flat = |picture| prop(picture, at(4, 4), Kind::Flat).shifted(4.0, -10.0);
    let upright = |picture: &str, x, y| prop(picture, at(5, 2), Kind::Upright).shifted(x, y);
    props.extend(match contents {
        RoomContents::Start => {
            let exit = map.name.is_none().then(|| prop("exit", at(3, 1), Kind::Flat));
            [prop("rug", at(3, 4), Kind::Flat).shifted(0.0, -13.0)]
                .into_iter()
                .chain(exit)
                .collect()
        }
        RoomContents::Nothing => vec![],
        RoomContents::Lair { .. } => vec![upright("skulls", -6.0, -2.0)],
        RoomContents::Gold(_) | RoomContents::EmptyChest => {
            vec![upright("chest-empty", -20.0, -2.0)]
        }
        RoomContents::Elixir | RoomContents::EmptyBottle => vec![flat("elixir-empty")],
        RoomContents::Bones => vec![flat("bones")],
        RoomContents::Spoils { .. } => vec![flat("bones"), upright("spoils", -14.0, 2.0)],
        RoomContents::Incident { id, .. } => vec![upright(&art::incident_prop(id), -14.0, 2.0)],
        RoomContents::Tracks => vec![flat("footprints"), flat("footprints").shifted(-16.0, -12.0)],
        RoomContents::Rack(_) => vec![
            upright("rack", -14.0, -6.0),
            upright("weapon-longsword", -22.0, -5.9),
            upright("weapon-warhammer", -7.5, -5.9),
        ],
        RoomContents::Merchant(_) => {
            vec![upright("merchant", -14.0, -6.0), upright("stall", -14.0, 12.0)]
        }
        RoomContents::Shrine => vec![upright("shrine", -12.0, 2.0)],
        RoomContents::SpentShrine => vec![upright("shrine-spent", -12.0, 2.0)],
        RoomContents::Stairs => vec![prop("stairs", at(5, 2), Kind::Flat).shifted(-14.0, 12.0)],
        RoomContents::Study => vec![
            Prop { foot: professor_at_desk(room), ..upright("professor", 0.0, 0.0) },
            upright("desk", -14.0, 26.0),
        ],
    });

    let clutter: &[&str] = match map.theme {
        Theme::Arena | Theme::Keep => &["barrel", "crate", "pot", "skulls", "statue", "candles"],
        Theme::Cellar => &["barrel", "crate", "pot", "mushrooms", "barrel", "mushrooms"],
        Theme::Crypt => &["coffin", "skulls", "candles", "statue", "pot"],
        Theme::Library => &["books", "candles", "statue", "books", "crate"],
    };
    for (spot, tile) in (4..).zip([at(1, 2), at(1, 4), at(5, 4)]) {
        let Some(&thing) = clutter.get(noise(corner, spot) as usize % (clutter.len() * 2)) else {
            continue;
        };
        // Tall things would hide a door from the front row.
        if tile.y == corner.y + 2 || !matches!(thing, "statue" | "coffin") {
            props.push(prop(thing, tile, Kind::Upright).shifted(0.0, -4.0));
        }
    }
    let hanging = ["cobweb", "cobweb", "chains", "notice"].get(noise(corner, 9) as usize % 7);
    props.extend(hanging.map(|&picture| prop(picture, at(1, 1), Kind::Flat)));
}

#[cfg(test)]
mod tests {
    use bevy::math::Rect;

    use super::*;
    use crate::state::Size;

    #[test]
    fn terrain_stays_within_its_cell_and_nothing_on_the_walls_reaches_the_floor() {
        let terrains = [
            Terrain::Pillar,
            Terrain::Rubble,
            Terrain::Spikes,
            Terrain::Pit,
            Terrain::Oil,
            Terrain::Barrel,
            Terrain::Fire,
            Terrain::Trap,
            Terrain::Sluice(Direction::Up),
            Terrain::Grave,
            Terrain::Lamplight,
            Terrain::Door(Direction::Up),
        ];
        for theme in [Theme::Arena, Theme::Keep, Theme::Cellar, Theme::Crypt, Theme::Library] {
            let terrain = |cell: Cell| terrains[(cell.x + cell.y) as usize % terrains.len()];
            let (board, mut props) =
                (Board::from_fn(Size::clamped(13, 9), theme, terrain), Vec::new());
            board_props(&board, &mut props);
            for Prop { picture, foot, kind } in props {
                let drawn = if matches!(kind, Kind::Flame | Kind::Blaze) {
                    art::frame(&picture, 0, 4)
                } else {
                    art::picture(&picture)
                };
                let size = drawn.size.as_vec2();
                let area = Rect::from_center_size(foot - Vec2::Y * size.y / 2.0, size);
                let cell = |cell| {
                    Rect::from_center_size(
                        TileLayout::Board(&board).centre(cell),
                        Vec2::splat(TILE),
                    )
                };
                let covered =
                    board.size().cells().filter(|&at| !cell(at).intersect(area).is_empty());
                let is_on_the_floor =
                    board.size().contains(TileLayout::Board(&board).cell_at(foot - Vec2::Y));
                assert_eq!(covered.count(), usize::from(is_on_the_floor), "{picture}");
            }
        }
    }
}
