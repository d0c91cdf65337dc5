//! A plan of the rooms: small in the side panel, and large in the board's place.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2,
};

use super::{
    buttons::send,
    panel::RootUi,
    pings::{self, Pings},
};
use crate::{
    present::rooms::{self, hint_sign, unvisited_hint},
    state::{Cell, Direction, GameState, Hint, Map, Side},
    window::{
        art,
        board::CameraControl,
        keys::Control,
        play::{Hover, Input, InputQueue, Playback, Previews},
        player_data::PlayerData,
        theme::{
            colours::{
                BRONZE, GOLD, ICE, INK, IRON, NAVY, PANEL, PARCHMENT, SEPIA, SLATE, TAN, WHITE,
                actor_colours,
            },
            paint::{self, Skin},
            text,
        },
    },
};

/// The least that a room takes if its sign is to fit, in points.
const SIGNED_PITCH: f32 = 22.0;

/// The colours of a map.
#[derive(Clone, Copy)]
struct Inks {
    paper: Color32,
    unseen: Color32,
    room: Color32,
    wall: Color32,
    /// The way to the room that is pointed at.
    way: Color32,
}

const ON_A_PANEL: Inks = Inks { paper: PANEL, unseen: SLATE, room: IRON, wall: IRON, way: ICE };
const ON_PARCHMENT: Inks =
    Inks { paper: PARCHMENT, unseen: TAN, room: WHITE, wall: SEPIA, way: NAVY };

/// A map, or the part of it around the hero, laid out on the screen.
pub(super) struct MapView<'a> {
    map: &'a Map,
    /// From one room to the next.
    pitch: f32,
    /// The top left room, and how many are shown.
    first: Vec2,
    shown: Vec2,
    area: Rect,
    inks: Inks,
}

impl<'a> MapView<'a> {
    /// As large as fits in `room`, within some `pitches`.
    fn new(map: &'a Map, room: Rect, [least, most]: [f32; 2]) -> Self {
        let size = vec2(map.rooms.size().width().into(), map.rooms.size().height().into());
        // An even number, so that walls and doors lie on the art's pixels.
        let pitch = ((room.size() / size).min_elem().clamp(least, most) / 2.0).floor() * 2.0;
        let shown = (room.size() / pitch).floor().min(size).max(Vec2::ZERO);
        let here = vec2(map.here.x.into(), map.here.y.into());
        let first = (here - shown / 2.0).ceil().clamp(Vec2::ZERO, size - shown);
        let area =
            Rect::from_min_size((room.center() - shown * pitch / 2.0).round(), shown * pitch);
        Self { map, pitch, first, shown, area, inks: ON_A_PANEL }
    }

    /// Takes up the height that it needs of `room`.
    pub(super) fn allocate(
        ui: &mut Ui,
        map: &'a Map,
        room: Vec2,
        pitches: [f32; 2],
    ) -> (Self, Response) {
        let height = Self::new(map, Rect::from_min_size(Pos2::ZERO, room), pitches).area.height();
        // Not focusable: the keys have the doors' buttons.
        let (rect, response) = ui.allocate_exact_size(vec2(room.x, height), Sense::CLICK);
        (Self::new(map, rect, pitches), response)
    }

    fn centre(&self, cell: Cell) -> Pos2 {
        self.area.min
            + (vec2(cell.x.into(), cell.y.into()) - self.first + Vec2::splat(0.5)) * self.pitch
    }

    fn room_at(&self, point: Pos2) -> Option<Cell> {
        let room = (point - self.area.min) / self.pitch + self.first;
        self.area.contains(point).then(|| Cell::new(room.x as i16, room.y as i16))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [(left, top), (columns, rows)] =
            [self.first, self.shown].map(|at| (at.x as i16, at.y as i16));
        (0..rows).flat_map(move |y| (0..columns).map(move |x| Cell::new(left + x, top + y)))
    }

    fn square(&self, cell: Cell) -> Rect {
        let gap = (self.pitch / 20.0).round().max(0.5) * 2.0;
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.pitch)).shrink(gap)
    }

    fn link(&self, painter: &Painter, from: Cell, to: Cell, width: f32, colour: Color32) {
        let link = Rect::from_two_pos(self.centre(from), self.centre(to)).expand(width / 2.0);
        painter.rect_filled(link, 0.0, colour);
    }

    /// The rooms and their doors, with a line through those of `route`.
    pub(super) fn paint(&self, painter: &Painter, route: &[Cell], colour: Color32) {
        let (map, painter) = (self.map, &painter.with_clip_rect(self.area));
        let is_classic = map.name.is_none();
        let visited: Vec<Cell> =
            self.cells().filter(|&cell| map.rooms.get(cell).is_some()).collect();
        let heard = self
            .cells()
            .filter(|_| !is_classic)
            .filter_map(|cell| Some((cell, unvisited_hint(map, cell)?)));
        let heard: Vec<(Cell, Hint)> = heard.collect();
        if is_classic {
            self.paint_grid(painter);
        }
        let unseen = self.inks.unseen;
        heard
            .iter()
            .for_each(|&(cell, _)| paint::plate(painter, self.square(cell), unseen, unseen));
        self.paint_rooms(painter, &visited);
        route.windows(2).for_each(|leg| self.link(painter, leg[0], leg[1], 2.0, colour));

        let contents = visited
            .iter()
            .filter_map(|&cell| Some((cell, rooms::sign(map.contents(cell)?, is_classic)?)));
        let signs = heard
            .iter()
            .map(|&(cell, hint)| {
                (cell, if map.rooms.is_locked(cell) { "lock" } else { hint_sign(hint) })
            })
            .chain(contents);
        // In the classic dungeon they tell only of what is over and gone.
        let tint = Color32::WHITE.gamma_multiply(if is_classic { 0.8 } else { 1.0 });
        for (cell, sign) in signs.filter(|_| self.pitch >= SIGNED_PITCH) {
            paint::picture(painter, art::sign(sign), self.centre(cell), tint);
        }
    }

    /// The classic dungeon is known to be full of rooms, which are too many to draw one by one.
    fn paint_grid(&self, painter: &Painter) {
        let Self { area, inks, .. } = *self;
        let gap = (self.pitch - self.square(self.map.here).width(), inks.paper);
        let lines = |rooms: f32| (0..=rooms as u16).map(|line| f32::from(line) * self.pitch);
        painter.rect_filled(area, 0.0, inks.unseen);
        lines(self.shown.x).for_each(|x| _ = painter.vline(area.left() + x, area.y_range(), gap));
        lines(self.shown.y).for_each(|y| _ = painter.hline(area.x_range(), area.top() + y, gap));
    }

    fn paint_rooms(&self, painter: &Painter, visited: &[Cell]) {
        let (rooms, Inks { room, wall, .. }) = (&self.map.rooms, self.inks);
        let width = (self.pitch / 8.0).round() * 2.0;
        let walls = visited.iter().flat_map(|&cell| Direction::STRAIGHT.map(|door| (cell, door)));
        let doors = walls.filter(|&(cell, door)| rooms.has_door(cell, door));
        let (open, shut): (Vec<_>, Vec<_>) = doors
            .map(|(cell, door)| (cell, cell.step(door)))
            .partition(|&(_, to)| rooms.get(to).is_some());

        open.iter().for_each(|&(from, to)| self.link(painter, from, to, width, wall));
        // Every wall of the classic dungeon has a door, so only Delve's are worth showing shut.
        for &(from, to) in shut.iter().filter(|_| self.map.name.is_some()) {
            let between = self.centre(from).lerp(self.centre(to), 0.5);
            let gap = self.pitch - self.square(from).width();
            painter.rect_filled(
                Rect::from_center_size(between, Vec2::splat(gap.max(width))),
                0.0,
                wall,
            );
        }
        visited.iter().for_each(|&cell| paint::plate(painter, self.square(cell), room, wall));
        for &(from, to) in open.iter().filter(|_| width > 4.0) {
            self.link(painter, from, to, width - 4.0, room);
        }
    }

    /// The first letter of each hero's class, in the room that they are in.
    fn mark_heroes(&self, painter: &Painter, state: &GameState) {
        let square = self.square(self.map.here);
        let square = Rect::from_center_size(square.center(), square.size().max(Vec2::splat(20.0)));
        let classes =
            state.heroes().filter_map(|hero| hero.training?.class.to_string().chars().next());
        let letters: String = classes.take(if square.width() < 28.0 { 1 } else { 2 }).collect();
        let font = if square.width() > 48.0 { text::title_font() } else { text::label_font() };
        paint::plate(painter, square, GOLD, INK);
        painter.text(square.center() + vec2(1.0, 1.0), Align2::CENTER_CENTER, letters, font, INK);
    }

    /// Paints it, shows the way to the room that is pointed at, and sets out for one that is clicked.
    fn navigate(&self, ui: &Ui, response: &Response, navigator: Navigator) {
        let Navigator { state, previews, pings, hover, inputs } = navigator;
        let route: Vec<Cell> =
            [self.map.here].into_iter().chain(previews.route.iter().copied()).collect();
        self.paint(ui.painter(), if previews.is_current { &route } else { &[] }, self.inks.way);
        self.mark_heroes(ui.painter(), state);
        for (room, by) in pings.each().filter(|_| state.fight.is_none()) {
            pings::frame(ui.painter(), self.square(room), actor_colours(by, Side::First).0);
        }
        let room = response.hover_pos().and_then(|point| self.room_at(point));
        let Some(room) = room.filter(|&room| room != self.map.here && state.fight.is_none()) else {
            return;
        };
        hover.cell = Some(room);
        ui.painter().rect_stroke(self.square(room), 0.0, (2.0, self.inks.way), StrokeKind::Inside);
        if response.clicked() {
            send(ui, inputs, Input::Point(room));
        }
    }
}

/// What a map needs to be travelled by.
pub(super) struct Navigator<'a> {
    pub(super) state: &'a GameState<'a>,
    pub(super) previews: &'a Previews,
    pub(super) pings: &'a Pings,
    pub(super) hover: &'a mut Hover,
    pub(super) inputs: &'a mut InputQueue,
}

pub(super) fn minimap(ui: &mut Ui, map: &Map, height: f32, navigator: Navigator) {
    let (view, response) =
        MapView::allocate(ui, map, vec2(ui.available_width(), height), [SIGNED_PITCH, 36.0]);
    view.navigate(ui, &response, navigator);
}

pub(super) fn is_shown_whole(control: Res<CameraControl>, playback: Res<Playback>) -> bool {
    control.overview && playback.state().map.is_some()
}

pub(super) fn show_whole(
    root: Res<RootUi>,
    mut hover: ResMut<Hover>,
    mut inputs: ResMut<InputQueue>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    pings: Res<Pings>,
    player_data: Res<PlayerData>,
) {
    let (state, area) = (&playback.state(), root.available_rect_before_wrap());
    let Some(map) = state.map else { return };
    let (painter, response) =
        (root.painter_at(area), root.interact(area, "map".into(), Sense::CLICK));
    painter.add(Skin::Parchment.shape(root.ctx(), area));
    let view = MapView {
        inks: ON_PARCHMENT,
        ..MapView::new(map, area.shrink2(vec2(20.0, 38.0)), [6.0, 84.0])
    };
    view.navigate(
        &root,
        &response,
        Navigator {
            state,
            previews: &previews,
            pings: &pings,
            hover: &mut hover,
            inputs: &mut inputs,
        },
    );

    let size = map.rooms.size();
    let name =
        map.name.as_ref().map_or_else(|| format!("The dungeon, {size}"), ToString::to_string);
    let part = if view.cells().count() < size.area() { ": the part around you" } else { "" };
    let key = player_data.bindings().label(Control::Overview);
    let advice = if state.fight.is_none() && state.ending.is_none() {
        "Click a room to go there. "
    } else {
        ""
    };
    for (edge, inwards, words, colour) in [
        (area.center_top(), 24.0, format!("{name}{part}"), SEPIA),
        (area.center_bottom(), -22.0, format!("{advice}{key} closes the map."), BRONZE),
    ] {
        painter.text(
            edge + vec2(0.0, inwards),
            Align2::CENTER_CENTER,
            words,
            text::label_font(),
            colour,
        );
    }
}
