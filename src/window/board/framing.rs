//! What the camera looks at, and how closely: its own choice, and the player's zoom and pan.

use bevy::prelude::*;

use super::{
    camera::{BoardCamera, FreeArea},
    finale::Finale,
    layout::{PITCH, TILE, TileLayout},
    pose::Stage,
};
use crate::{
    content::Theme,
    state::Event,
    store::Speed,
    window::{
        app_state::{AppState, UpdateSet},
        art,
        play::{Cue, Playback, Revision, WindowCommand},
        player_data::PlayerData,
        redraw::Redraw,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraControl>()
        .add_systems(OnEnter(AppState::Board), |mut control: ResMut<CameraControl>| {
            *control = default()
        })
        .add_systems(
            Update,
            (
                frame_title.run_if(in_state(AppState::Title)),
                (zoom_by_keys, close_map, frame_board).chain().run_if(in_state(AppState::Board)),
            )
                .in_set(UpdateSet::Camera),
        );
}

/// How much of the way to its goal the camera has left after a second, as a power of e.
const GLIDE: f32 = 11.0;
const MOST_SCALE: f32 = 10.0;
/// The tiles that the camera likes to show: enough for a turn's movement in any direction.
const COMFORTABLE: Vec2 = Vec2::new(15.0, 10.5);

/// The share of the window's height that is free under a plain row of buttons. Going by this, the
/// camera keeps its scale when the panel grows for a moment.
const USUAL_HEIGHT: f32 = 0.85;

/// What the player asks of the camera.
#[derive(Resource, Default)]
pub(in crate::window) struct CameraControl {
    /// Steps of zoom beyond the camera's own choice.
    zoom: f32,
    /// The part of a step that has yet to add up to one.
    wheel: f32,
    /// How far the player has dragged, in the art's pixels.
    pan: Vec2,
    /// The whole board is shown, or if there are rooms, the map in its place.
    pub(in crate::window) overview: bool,
    /// How hard a blow has shaken the camera, in the art's pixels.
    pub(super) shake: f32,
    framing: Option<(Revision, Framing)>,
}

/// What the camera looks at, and how closely.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Framing {
    focus: Vec2,
    scale: f32,
}

impl CameraControl {
    pub(in crate::window) fn toggle_overview(&mut self) {
        (self.overview, self.zoom, self.pan) = (!self.overview, 0.0, Vec2::ZERO);
    }

    pub(in crate::window) fn zoom_by(&mut self, steps: f32) {
        // A touchpad sends a step in many small parts.
        self.wheel += steps;
        self.zoom += self.wheel.trunc();
        self.wheel = self.wheel.fract();
        self.overview = false;
    }

    pub(in crate::window) fn drag_by(&mut self, pixels: Vec2) {
        if let Some((_, framing)) = &mut self.framing {
            self.pan -= pixels / framing.scale;
            framing.focus -= pixels / framing.scale;
        }
    }
}

fn frame_title(mut camera: ResMut<BoardCamera>, window: Single<&Window>) {
    let backdrop = art::picture("title-scene").size.as_vec2();
    let pixels = window.physical_size().as_vec2();
    let scale = (pixels / backdrop).max_element().ceil().max(1.0);
    *camera = BoardCamera::showing(backdrop / 2.0, pixels / 2.0, scale, &window);
}

fn zoom_by_keys(mut commands: MessageReader<WindowCommand>, mut control: ResMut<CameraControl>) {
    for command in commands.read() {
        match command {
            WindowCommand::ZoomIn => control.zoom_by(1.0),
            WindowCommand::ZoomOut => control.zoom_by(-1.0),
            WindowCommand::Overview => control.toggle_overview(),
            _ => {}
        }
    }
}

/// A monster or an ending must not play out behind the map.
fn close_map(mut cues: MessageReader<Cue>, mut control: ResMut<CameraControl>) {
    let needs_the_board =
        |cue: &&Cue| matches!(cue.event, Event::Joined { .. } | Event::Ended { .. });
    if cues.read().filter(needs_the_board).count() > 0 {
        control.overview = false;
    }
}

fn frame_board(
    mut camera: ResMut<BoardCamera>,
    mut control: ResMut<CameraControl>,
    free: Res<FreeArea>,
    mut redraw: ResMut<Redraw>,
    playback: Res<Playback>,
    player_data: Res<PlayerData>,
    time: Res<Time>,
    window: Single<&Window>,
) {
    let Some(stage) = Stage::of(&playback) else { return };
    let (pixels, bounds) = (window.physical_size().as_vec2(), stage.layout.bounds());
    let is_measured = free.size().min_element() >= 1.0;
    let area = if is_measured { free.0 } else { Rect::from_corners(Vec2::ZERO, pixels) };
    let calm = player_data.settings.reduced_motion || player_data.speed() == Speed::Instant;
    // Once somebody moves, the camera goes back to following them.
    if let Some(Event::RoomEntered { .. } | Event::Moved { .. }) =
        stage.beat.map(|beat| &beat.event)
    {
        control.pan = Vec2::ZERO;
    }

    let usual = area.size().max(pixels * Vec2::new(0.0, USUAL_HEIGHT));
    let overview = control.overview && stage.state.map.is_none();
    let mut goal = wanted_framing(&stage, area.size(), usual, overview);
    let scale = (goal.scale + control.zoom).floor().clamp(1.0, MOST_SCALE);
    control.zoom = scale - goal.scale;
    // Around Delve's rooms and a last scene there is nothing better to show than what is in focus.
    let in_camp = matches!(stage.layout, TileLayout::Map(map) if map.name.is_some());
    let roams = !overview && (stage.state.ending.is_some() || in_camp);
    let focus =
        if roams { goal.focus } else { keep_within(bounds, goal.focus, area.size() / scale) };
    control.pan = (focus + control.pan).clamp(bounds.min, bounds.max) - focus;
    goal = Framing { focus: focus + control.pan, scale };

    let mut framing = control
        .framing
        .filter(|&(place, _)| place == playback.place && !calm)
        .map_or(goal, |(_, framing)| framing);
    framing.focus.smooth_nudge(&goal.focus, GLIDE, time.delta_secs());
    framing.scale.smooth_nudge(&goal.scale, GLIDE, time.delta_secs());
    if framing.focus.distance(goal.focus) * scale < 1.0 && (framing.scale - scale).abs() < 0.02 {
        framing = goal;
    }
    control.framing = Some((playback.place, framing)).filter(|_| is_measured);

    control.shake = if calm { 0.0 } else { (control.shake - 14.0 * time.delta_secs()).max(0.0) };
    let tremor = Vec2::from_angle(control.shake * 9.0) * control.shake;
    *camera = BoardCamera::showing(framing.focus + tremor, area.center(), framing.scale, &window);
    if framing != goal || control.shake > 0.0 {
        redraw.request();
    }
}

/// The camera's own choice, for an `area` that is free now and one that is `usual` in this window.
fn wanted_framing(stage: &Stage, area: Vec2, usual: Vec2, overview: bool) -> Framing {
    let Stage { state, layout, .. } = stage;
    let bounds = layout.bounds();
    let fitting = |size: Vec2| (area / size).min_element().floor();
    let comfortable = (usual / (COMFORTABLE * TILE)).min_element().floor().max(2.0);
    let everyone = state.actors.iter().filter(|actor| !actor.fallen || actor.is_hero());
    let places = everyone.filter_map(|actor| stage.ground(actor));
    let crowd =
        places.map(|place| Rect::from_center_size(place - Vec2::Y * TILE / 2.0, Vec2::ZERO));
    let crowd = crowd.reduce(|a, b| a.union(b)).unwrap_or(bounds);
    let on_crowd = |scale: f32| Framing { focus: crowd.center(), scale };
    let closest = |scale: f32| on_crowd(fitting(crowd.size() + 2.5 * TILE).clamp(1.0, scale));

    match layout {
        _ if overview => on_crowd(fitting(bounds.size() - 2.0 * TILE).clamp(1.0, comfortable)),
        _ if let Some(finale) = Finale::of(stage) => {
            let cast = Rect::from_corners(finale.hero, finale.other);
            let scale = fitting(cast.size() + 4.0 * TILE).min((comfortable * 1.5).floor());
            // Rather than draw back from two who are far apart, it stays with the one who speaks.
            let focus = if scale < comfortable { finale.speaker() } else { cast.center() };
            Framing { focus: focus - Vec2::Y * TILE / 2.0, scale: scale.max(comfortable) }
        }
        // The whole room, however small the window.
        TileLayout::Board(board) if board.theme() != Theme::Arena => {
            on_crowd((usual / (bounds.size() - TILE)).min_element().floor().clamp(1.0, comfortable))
        }
        // A duel opens on the gate and the crowd, and closes in once the first turn begins.
        TileLayout::Board(_) if state.fight.is_some_and(|fight| fight.round.0 == 0) => {
            let gate = bounds.center().with_y(bounds.min.y - 2.0 * TILE);
            let seen = Rect::from_corners(gate, crowd.center() + Vec2::Y * 2.0 * TILE);
            Framing { focus: seen.center(), scale: fitting(seen.size()).clamp(1.0, comfortable) }
        }
        TileLayout::Board(_) => closest(comfortable),
        TileLayout::Map(map)
            if state.monsters().next().is_some() || map.rooms.size().area() == 1 =>
        {
            let close = fitting((PITCH + IVec2::new(1, 2)).as_vec2() * TILE).max(comfortable);
            Framing { focus: layout.centre(map.here) - Vec2::Y * TILE / 2.0, scale: close }
        }
        TileLayout::Map(_) => on_crowd(comfortable),
    }
}

/// A focus that wastes little of the `visible` size outside `bounds`, or centres them if they fit.
fn keep_within(bounds: Rect, focus: Vec2, visible: Vec2) -> Vec2 {
    let fits = bounds.size().cmple(visible + 2.0 * TILE);
    let overhang = Vec2::select(fits, Vec2::NEG_INFINITY, Vec2::splat(1.5 * TILE));
    let slack = ((bounds.size() - visible) / 2.0 + overhang).max(Vec2::ZERO);
    focus.clamp(bounds.center() - slack, bounds.center() + slack)
}
