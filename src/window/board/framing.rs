//! What the camera looks at, and how closely: its own choice, and the player's zoom and pan.

use bevy::prelude::*;

use super::{
    camera::{BoardCamera, FreeArea},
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
        play::{Playback, Revision, WindowCommand},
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
                (zoom_by_keys, frame_board).chain().run_if(in_state(AppState::Board)),
            )
                .in_set(UpdateSet::Camera),
        );
}

/// How much of the way to its goal the camera has left after a second, as a power of e.
const GLIDE: f32 = 11.0;
/// The view of a whole map may go below one screen pixel for each of the art's.
const SMALL_SCALES: [f32; 3] = [1.0, 0.5, 0.25];
/// It goes no farther out than this many times the usual view, or the tiles would be too many.
const MOST_SHRINKING: f32 = 12.0;
const MOST_SCALE: f32 = 16.0;
/// The tiles that the camera likes to show: enough for a turn's movement in any direction.
const COMFORTABLE: Vec2 = Vec2::new(14.0, 12.4);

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
    overview: bool,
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
            WindowCommand::Overview => {
                (control.overview, control.zoom, control.pan) = (!control.overview, 0.0, Vec2::ZERO)
            }
            WindowCommand::Pause | WindowCommand::Help => {}
        }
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
    let mut goal = wanted_framing(&stage, area.size(), usual, control.overview);
    let scale = (goal.scale + control.zoom).floor().clamp(goal.scale.min(1.0), MOST_SCALE);
    control.zoom = scale.floor() - goal.scale.floor();
    // Around Delve's rooms and a last scene there is nothing better to show than what is in focus.
    let in_camp = matches!(stage.layout, TileLayout::Map(map) if map.name.is_some());
    let roams = !control.overview && (stage.state.ending.is_some() || in_camp);
    let focus =
        if roams { goal.focus } else { keep_within(bounds, goal.focus, area.size() / scale) };
    control.pan = (focus + control.pan).clamp(bounds.min, bounds.max) - focus;
    goal = Framing { focus: focus + control.pan, scale };

    let mut framing = control
        .framing
        .filter(|&(place, last)| place == playback.place && !calm && last.scale.min(scale) >= 1.0)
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
    let closest = |scale: f32| on_crowd(fitting(crowd.size() + 3.5 * TILE).clamp(1.0, scale));

    match layout {
        _ if overview => {
            let whole = bounds.size() - 2.0 * TILE;
            let mut allowed =
                SMALL_SCALES.iter().filter(|&scale| scale * MOST_SHRINKING >= comfortable);
            let smallest = allowed.clone().next_back();
            let fits = allowed.find(|&&scale| fitting(whole * scale) >= 1.0);
            let least = fits.or(smallest).copied().unwrap_or(1.0);
            on_crowd(fitting(whole).clamp(least, comfortable))
        }
        _ if state.ending.is_some() => closest((comfortable * 1.7).floor()),
        TileLayout::Board(board) if board.theme() != Theme::Arena => {
            closest(comfortable.min(fitting(COMFORTABLE * TILE).max(2.0)))
        }
        // A duel opens on the gate and the crowd, and closes in once the first turn begins.
        TileLayout::Board(_) if state.fight.is_some_and(|fight| fight.round.0 == 0) => {
            let gate = bounds.center().with_y(bounds.min.y - TILE);
            let seen = Rect::from_corners(gate, crowd.center() + Vec2::Y * 2.0 * TILE);
            Framing { focus: seen.center(), scale: fitting(seen.size()).clamp(1.0, comfortable) }
        }
        TileLayout::Board(_) => {
            let toe_to_toe = crowd.size().max_element() < 2.5 * TILE;
            closest(if toe_to_toe { (comfortable * 1.35).round() } else { comfortable })
        }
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
    let overhang = Vec2::select(fits, Vec2::NEG_INFINITY, Vec2::splat(2.5 * TILE));
    let slack = ((bounds.size() - visible) / 2.0 + overhang).max(Vec2::ZERO);
    focus.clamp(bounds.center() - slack, bounds.center() + slack)
}
