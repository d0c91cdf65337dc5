//! A trace of what the window shows, for the tests and the benchmark that drive it from outside.
//!
//! With `GROANHOLD_TRACE=FILE`, every frame adds one line of JSON to that file. With
//! `GROANHOLD_TRACE_WIDGETS` set too, the line also describes the [interface]. Places are in the
//! window's physical pixels. The trace only looks, and without the variable it is never added.

mod interface;

use std::{
    env,
    fs::File,
    io::{self, Write},
    time::SystemTime,
};

use bevy::{
    diagnostic::FrameCount,
    input::{keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::{EguiContext, EguiOutput};
use serde::Serialize;

use self::interface::{Illegible, Widget};
use super::{
    app_state::{AppState, Keyboard},
    board::{ActorSprite, BoardCamera, TileLayout, door_spot},
    play::{Controller, Playback, ReplayPlayer},
    redraw,
    render::Presenting,
    screens::Pages,
};
use crate::{
    content::{Escaped, Hp},
    state::{Actor, Cell, Direction, GameState, Mode},
};

pub(super) fn plugin(app: &mut App) {
    let Some(path) = env::var_os("GROANHOLD_TRACE") else { return };
    match File::options().create(true).append(true).open(&path) {
        Ok(file) => {
            app.insert_resource(Trace(file));
            app.add_systems(Last, write_frame.after(redraw::schedule_next_frame));
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "Cannot trace to {}: {error}", Escaped(path.display()));
            return;
        }
    }
    app.init_resource::<Illegible>();
    if env::var_os("GROANHOLD_TRACE_WIDGETS").is_some() {
        app.add_plugins(interface::plugin);
    }
}

#[derive(Resource)]
struct Trace(File);

/// One line of the trace, written just before its frame is rendered.
#[derive(Serialize)]
struct Frame<'a> {
    /// Seconds since 1970, so that another process can compare it with its own clock.
    time: f64,
    number: u32,
    entities: usize,
    size: [u32; 2],
    focused: bool,
    /// Whether the graphics adapter has passed its trial.
    presenting: bool,
    /// Whether this frame has asked for another at once.
    moving: bool,
    scene: String,
    page: Option<String>,
    keyboard: String,
    /// Whether Enter would reach a widget.
    has_focus: bool,
    /// The keys that went down since the last frame.
    keys: Vec<String>,
    repeats: usize,
    /// How many mouse buttons came up since the last frame.
    clicks: usize,
    /// Where egui believes the pointer is, which lags while earlier input waits its turn.
    pointer: Option<[f32; 2]>,
    mode: Option<&'static str>,
    replay: bool,
    /// Whether the game is played with a friend on another computer.
    shared: bool,
    idle: bool,
    shown: usize,
    ended: bool,
    /// Whose turn it is, in a fight on a board.
    turn: Option<&'a str>,
    /// Screen pixels to each of the art's.
    scale: f32,
    figures: Vec<Figure<'a>>,
    room: Option<Cell>,
    doors: Vec<Door>,
    widgets: Vec<Widget<'a>>,
    illegible: &'a [String],
}

/// A hero or a monster that is standing.
#[derive(Serialize)]
struct Figure<'a> {
    name: &'a str,
    hero: bool,
    hp: Hp,
    cell: Option<Cell>,
    /// The middle of its cell.
    at: Option<[f32; 2]>,
    /// Where it is drawn just now.
    feet: Option<[f32; 2]>,
}

/// A way out of the hero's room.
#[derive(Serialize)]
struct Door {
    way: String,
    visited: bool,
    at: [f32; 2],
}

fn write_frame(
    mut trace: ResMut<Trace>,
    (mut keys, mut buttons): (MessageReader<KeyboardInput>, MessageReader<MouseButtonInput>),
    mut redraws: MessageReader<RequestRedraw>,
    (window, egui): (Single<&Window>, Single<(&mut EguiContext, &EguiOutput)>),
    (app_state, pages, keyboard): (Res<State<AppState>>, Res<Pages>, Res<Keyboard>),
    (playback, replay, camera): (Res<Playback>, Option<Res<ReplayPlayer>>, Res<BoardCamera>),
    (entities, actor_sprites): (Query<()>, Query<&ActorSprite>),
    controller: Option<Res<Controller>>,
    (count, illegible, presenting): (Res<FrameCount>, Res<Illegible>, Option<Res<Presenting>>),
) {
    let (mut context, output) = egui.into_inner();
    let (ctx, state) = (context.get_mut(), &playback.state());
    let (repeats, presses): (Vec<_>, Vec<_>) =
        keys.read().filter(|key| key.state.is_pressed()).partition(|key| key.repeat);
    let pointer = ctx.pointer_latest_pos().map(|at| at * output.pixels_per_point);
    let frame = Frame {
        time: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(),
        number: count.0,
        entities: entities.count(),
        size: window.physical_size().into(),
        focused: window.focused,
        presenting: presenting.is_some(),
        moving: redraws.read().count() > 0,
        scene: format!("{:?}", app_state.get()),
        page: pages.top_title(),
        keyboard: format!("{:?}", *keyboard),
        has_focus: ctx.memory(|memory| memory.focused().is_some()),
        keys: presses.iter().map(|key| format!("{:?}", key.key_code)).collect(),
        repeats: repeats.len(),
        clicks: buttons.read().filter(|button| !button.state.is_pressed()).count(),
        pointer: pointer.map(Into::into),
        mode: state.mode.map(|mode| match mode {
            Mode::Duel(_) => "Duel",
            Mode::Dungeon { .. } => "Dungeon",
            Mode::Delve => "Delve",
            Mode::Tourney => "Tourney",
        }),
        replay: replay.is_some(),
        shared: controller.as_ref().is_some_and(|it| it.session().own_hero().is_some()),
        idle: playback.is_idle() && !controller.is_some_and(|it| it.is_thinking()),
        shown: playback.position(),
        ended: state.ending.is_some(),
        turn: state.active().map(|active| active.name.as_str()),
        scale: camera.scale,
        figures: figures(state, *camera, &actor_sprites),
        room: state.map.map(|map| map.here),
        doors: doors(state, *camera),
        widgets: interface::widgets(ctx, output),
        illegible: &illegible,
    };
    if let Ok(line) = serde_json::to_string(&frame) {
        // A trace that cannot be written is no reason to stop the game.
        let _ = trace.0.write_all((line + "\n").as_bytes());
    }
}

fn figures<'a>(
    state: &GameState<'a>,
    camera: BoardCamera,
    actor_sprites: &Query<&ActorSprite>,
) -> Vec<Figure<'a>> {
    let layout = TileLayout::of(state);
    let figure = |actor: &Actor<'a>| {
        let sprite = actor_sprites.iter().find(|sprite| sprite.actor == actor.id);
        let feet = sprite.and_then(|sprite| sprite.feet);
        let centre = layout.zip(actor.position).map(|(layout, cell)| layout.centre(cell));
        Figure {
            name: actor.name.as_str(),
            hero: actor.is_hero(),
            hp: actor.hp(),
            cell: actor.position,
            at: centre.map(|centre| camera.to_screen(centre).into()),
            feet: feet.map(|feet| camera.to_screen(feet).round().into()),
        }
    };
    state.actors.iter().filter(|actor| !actor.fallen).map(figure).collect()
}

fn doors(state: &GameState, camera: BoardCamera) -> Vec<Door> {
    let Some(TileLayout::Map(map)) = TileLayout::of(state) else { return Vec::new() };
    let ways = Direction::STRAIGHT.into_iter().filter(|&way| map.rooms.has_door(map.here, way));
    ways.map(|way| Door {
        way: format!("{way:?}"),
        visited: map.rooms.get(map.here.step(way)).is_some(),
        at: camera.to_screen(door_spot(map.here, way)).into(),
    })
    .collect()
}
