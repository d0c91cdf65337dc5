//! What the camera looks at, and how closely: its own choice, and the player's zoom and pan.

use bevy::prelude::*;

use super::{
    camera::{FreeArea, Lens},
    layout::{Layout, PITCH, TILE},
    pose,
};
use crate::{
    content::Theme,
    rules::Event,
    store::Speed,
    window::{
        art,
        play::{Playback, Revision, WindowCommand},
        profile::Profile,
        pulse::Pulse,
        scene::{Scene, Stage},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewfinder>()
        .add_systems(OnEnter(Scene::Board), |mut finder: ResMut<Viewfinder>| *finder = default())
        .add_systems(
            Update,
            (
                frame_title.run_if(in_state(Scene::Title)),
                (zoom_by_keys, frame_board).chain().run_if(in_state(Scene::Board)),
            )
                .in_set(Stage::Frame),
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
pub(in crate::window) struct Viewfinder {
    /// Steps of zoom beyond the camera's own choice.
    zoom: f32,
    /// The part of a step that has yet to add up to one.
    wheel: f32,
    /// How far the player has dragged, in the art's pixels.
    pan: Vec2,
    overview: bool,
    /// How hard a blow has shaken the camera, in the art's pixels.
    pub(super) shake: f32,
    shot: Option<(Revision, Shot)>,
}

/// What the camera looks at, and how closely.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Shot {
    focus: Vec2,
    scale: f32,
}

impl Viewfinder {
    pub(in crate::window) fn zoom_by(&mut self, steps: f32) {
        // A touchpad sends a step in many small parts.
        self.wheel += steps;
        self.zoom += self.wheel.trunc();
        self.wheel = self.wheel.fract();
        self.overview = false;
    }

    pub(in crate::window) fn drag_by(&mut self, pixels: Vec2) {
        if let Some((_, shot)) = &mut self.shot {
            self.pan -= pixels / shot.scale;
            shot.focus -= pixels / shot.scale;
        }
    }
}

fn frame_title(mut lens: ResMut<Lens>, window: Single<&Window>) {
    let (scene, pixels) =
        (art::picture("title-scene").size.as_vec2(), window.physical_size().as_vec2());
    *lens = Lens::showing(
        scene / 2.0,
        pixels / 2.0,
        (pixels / scene).max_element().ceil().max(1.0),
        &window,
    );
}

fn zoom_by_keys(mut commands: MessageReader<WindowCommand>, mut finder: ResMut<Viewfinder>) {
    for command in commands.read() {
        match command {
            WindowCommand::ZoomIn => finder.zoom_by(1.0),
            WindowCommand::ZoomOut => finder.zoom_by(-1.0),
            WindowCommand::Overview => {
                (finder.overview, finder.zoom, finder.pan) = (!finder.overview, 0.0, Vec2::ZERO)
            }
            WindowCommand::Pause | WindowCommand::Help => {}
        }
    }
}

fn frame_board(
    mut lens: ResMut<Lens>,
    mut finder: ResMut<Viewfinder>,
    free: Res<FreeArea>,
    mut pulse: ResMut<Pulse>,
    playback: Res<Playback>,
    profile: Res<Profile>,
    time: Res<Time>,
    window: Single<&Window>,
) {
    let Some(layout) = Layout::of(&playback.view) else { return };
    let is_measured = free.size().min_element() >= 1.0;
    let area = if is_measured {
        free.0
    } else {
        Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2())
    };
    let calm = profile.settings.reduced_motion || profile.speed() == Speed::Instant;
    // Once somebody moves, the camera goes back to following them.
    if playback
        .beat()
        .is_some_and(|beat| matches!(beat.event, Event::RoomEntered { .. } | Event::Moved { .. }))
    {
        finder.pan = Vec2::ZERO;
    }

    let usual = area.size().max(window.physical_size().as_vec2() * Vec2::new(0.0, USUAL_HEIGHT));
    let mut goal = wanted_shot(layout, &playback, area.size(), usual, finder.overview);
    let scale = (goal.scale + finder.zoom).floor().clamp(goal.scale.min(1.0), MOST_SCALE);
    finder.zoom = scale.floor() - goal.scale.floor();
    // Around Delve's rooms and a last scene there is nothing better to show than what is in focus.
    let roams = !finder.overview
        && (playback.view.ending.is_some()
            || matches!(layout, Layout::Map(map) if map.name.is_some()));
    let focus = if roams {
        goal.focus
    } else {
        keep_within(layout.bounds(), goal.focus, area.size() / scale)
    };
    let reach = layout.bounds();
    finder.pan = (focus + finder.pan).clamp(reach.min, reach.max) - focus;
    goal = Shot { focus: focus + finder.pan, scale };

    let mut shot = finder
        .shot
        .filter(|&(place, last)| place == playback.place && !calm && last.scale.min(scale) >= 1.0)
        .map_or(goal, |(_, shot)| shot);
    shot.focus.smooth_nudge(&goal.focus, GLIDE, time.delta_secs());
    shot.scale.smooth_nudge(&goal.scale, GLIDE, time.delta_secs());
    if shot.focus.distance(goal.focus) * scale < 1.0 && (shot.scale - scale).abs() < 0.02 {
        shot = goal;
    }
    finder.shot = Some((playback.place, shot)).filter(|_| is_measured);

    finder.shake = if calm { 0.0 } else { (finder.shake - 14.0 * time.delta_secs()).max(0.0) };
    let tremor = Vec2::from_angle(finder.shake * 9.0) * finder.shake;
    *lens = Lens::showing(shot.focus + tremor, area.center(), shot.scale, &window);
    if shot != goal || finder.shake > 0.0 {
        pulse.keep_moving();
    }
}

/// The camera's own choice, for an `area` that is free now and one that is `usual` in this window.
fn wanted_shot(
    layout: Layout,
    playback: &Playback,
    area: Vec2,
    usual: Vec2,
    overview: bool,
) -> Shot {
    let (view, bounds) = (&playback.view, layout.bounds());
    let fitting = |size: Vec2| (area / size).min_element().floor();
    let comfortable = (usual / (COMFORTABLE * TILE)).min_element().floor().max(2.0);
    let everyone = view.actors.iter().filter(|actor| !actor.fallen || actor.is_hero());
    let places = everyone.filter_map(|actor| pose::ground(actor, layout, playback));
    let crowd =
        places.map(|place| Rect::from_center_size(place - Vec2::Y * TILE / 2.0, Vec2::ZERO));
    let crowd = crowd.reduce(|a, b| a.union(b)).unwrap_or(bounds);
    let on_crowd = |scale: f32| Shot { focus: crowd.center(), scale };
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
        _ if view.ending.is_some() => closest((comfortable * 1.7).floor()),
        Layout::Board(board) if board.theme() == Theme::Arena => {
            if view.fight.as_ref().is_some_and(|fight| fight.round.0 == 0) {
                // A duel opens on the gate and the crowd, and closes in once the first turn begins.
                let seen = Rect::from_corners(
                    bounds.center().with_y(bounds.min.y - TILE),
                    crowd.center() + Vec2::Y * 2.0 * TILE,
                );
                Shot { focus: seen.center(), scale: fitting(seen.size()).clamp(1.0, comfortable) }
            } else {
                let toe_to_toe = crowd.size().max_element() < 2.5 * TILE;
                closest(if toe_to_toe { (comfortable * 1.35).round() } else { comfortable })
            }
        }
        Layout::Board(_) => closest(comfortable.min(fitting(COMFORTABLE * TILE).max(2.0))),
        Layout::Map(map) if view.monsters().next().is_some() || map.rooms.size().area() == 1 => {
            let close = fitting((PITCH + IVec2::new(1, 2)).as_vec2() * TILE).max(comfortable);
            Shot { focus: layout.centre(map.here) - Vec2::Y * TILE / 2.0, scale: close }
        }
        Layout::Map(_) => on_crowd(comfortable),
    }
}

/// A focus that wastes little of the `visible` size outside `bounds`, or centres them if they fit.
fn keep_within(bounds: Rect, focus: Vec2, visible: Vec2) -> Vec2 {
    let overhang = Vec2::select(
        bounds.size().cmple(visible + 2.0 * TILE),
        Vec2::NEG_INFINITY,
        Vec2::splat(2.5 * TILE),
    );
    let slack = ((bounds.size() - visible) / 2.0 + overhang).max(Vec2::ZERO);
    focus.clamp(bounds.center() - slack, bounds.center() + slack)
}
