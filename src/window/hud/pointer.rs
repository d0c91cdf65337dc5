//! The pointer over the board. Its clicks come from egui, so a click on a panel never gets here.

use bevy::{math::Rect as PixelRect, prelude::*};
use bevy_egui::egui::{self, PopupAnchor, Rect, RectAlign, Sense};

use super::{
    buttons::send,
    forecast::{Forecast, hint_words},
    panel::RootUi,
};
use crate::{
    present::forecast::perils,
    present::rooms,
    state::{Actor, Cell, Fight, Fighter, GameState, Map, Terrain},
    window::{
        board::{ActorSprite, BoardCamera, CameraControl, FreeArea, TileLayout},
        play::{Controller, Hover, Input, InputQueue, Playback, PointerAsleep, Previews},
        player_data::PlayerData,
        screens::Pages,
        theme::widgets,
    },
};

pub(super) fn update(
    root: Res<RootUi>,
    mut free: ResMut<FreeArea>,
    mut hover: ResMut<Hover>,
    mut inputs: ResMut<InputQueue>,
    mut camera_control: ResMut<CameraControl>,
    camera: Res<BoardCamera>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    controller: Option<Res<Controller>>,
    pages: Res<Pages>,
    player_data: Res<PlayerData>,
    pointer_asleep: Res<PointerAsleep>,
    actor_sprites: Query<&ActorSprite>,
) {
    let (state, ctx, area) = (&playback.state(), root.ctx(), root.available_rect_before_wrap());
    let pixels = |point: egui::Vec2| Vec2::new(point.x, point.y) * ctx.pixels_per_point();
    let framed = PixelRect::from_corners(pixels(area.min.to_vec2()), pixels(area.max.to_vec2()));
    if std::mem::replace(&mut free.0, framed) != framed {
        ctx.request_repaint();
    }
    // Not focusable: Tab has no business here.
    let response = root.interact(area, "board".into(), Sense::CLICK | Sense::DRAG);
    let is_live = !pages.is_open();
    let cell_at = |at: egui::Pos2| {
        cell_under(camera.to_world(pixels(at.to_vec2())), state, &previews, &actor_sprites)
    };
    let is_pointing = is_live && !response.dragged() && !**pointer_asleep;
    let pointer = response.hover_pos().filter(|_| is_pointing).and_then(cell_at);
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked()).and_then(cell_at);
    if std::mem::replace(&mut hover.cell, pointer) != pointer {
        ctx.request_repaint();
    }
    if !is_live {
        return;
    }

    if let Some(cell) = clicked {
        send(&root, &mut inputs, Input::Point(cell));
    }
    if response.dragged() {
        camera_control.drag_by(pixels(response.drag_delta()));
    }
    if response.hovered() {
        let notches = ctx.input(|input| input.events.iter().map(wheel_notches).sum::<f32>());
        if notches != 0.0 {
            camera_control.zoom_by(notches);
        }
    }
    if !previews.is_current {
        return;
    }
    let forecast = Forecast::new(state, &previews, &playback, &player_data.settings);
    if let Some(cell) = pointer {
        cell_tooltip(&response, cell, forecast);
    } else if controller.is_some_and(|controller| controller.is_inspecting())
        && let Some(sprite) =
            actor_sprites.iter().find(|sprite| Some(sprite.actor) == previews.target)
    {
        target_tooltip(&response, sprite, *camera, forecast);
    }
}

/// The cell or room at a point. A foe's head rises into the cell above, and counts as the foe.
fn cell_under(
    point: Vec2,
    state: &GameState,
    previews: &Previews,
    actor_sprites: &Query<&ActorSprite>,
) -> Option<Cell> {
    let layout = TileLayout::of(state)?;
    let cell = layout.cell_at(point);
    let Some((fight, fighter)) = &previews.fighter().filter(|(fight, _)| !fight.is_occupied(cell))
    else {
        return Some(cell);
    };
    let covers = |(feet, height): (Vec2, f32)| {
        PixelRect::new(feet.x - 5.0, feet.y - height + 4.0, feet.x + 5.0, feet.y).contains(point)
    };
    let is_pointed_at = |foe: &&Fighter| {
        let mut own = actor_sprites.iter().filter(|sprite| sprite.actor == foe.id);
        own.any(|sprite| sprite.stands.is_some_and(covers))
    };
    Some(fight.foes(fighter).find(is_pointed_at).map_or(cell, |foe| foe.at))
}

/// What pointing at the target would show, for those who picked it by key.
fn target_tooltip(
    board: &egui::Response,
    sprite: &ActorSprite,
    camera: BoardCamera,
    forecast: Forecast,
) {
    let Forecast { state, previews, .. } = forecast;
    let Some((foe, (feet, height))) = state.actor(sprite.actor).zip(sprite.stands) else { return };
    let corner = |offset| camera.to_egui(&board.ctx, feet + offset);
    let around =
        Rect::from_two_pos(corner(Vec2::new(-12.0, -height)), corner(Vec2::new(12.0, 8.0)));
    let mut tooltip = tooltip_at(board, around.into());
    // On the far side, where it does not cover whoever is asking.
    let own = previews.fighter().map(|(_, fighter)| fighter.at);
    let is_west = foe.position.zip(own).is_some_and(|(foe, own)| foe.x < own.x);
    let side = if is_west { RectAlign::LEFT } else { RectAlign::RIGHT };
    tooltip.popup =
        tooltip.popup.align(side).align_alternatives(&[RectAlign::BOTTOM, RectAlign::TOP]);
    tooltip.show(|ui| forecast.foe(ui, foe));
}

fn tooltip_at(board: &egui::Response, anchor: PopupAnchor) -> egui::Tooltip<'static> {
    egui::Tooltip::always_open(board.ctx.clone(), board.layer_id, board.id, anchor)
}

fn cell_tooltip(response: &egui::Response, cell: Cell, forecast: Forecast) {
    let Forecast { state, previews, .. } = forecast;
    let own_side = previews.actor.and_then(|actor| state.actor(actor)).map(|actor| actor.side);
    let is_foe = |actor: &&Actor| !actor.fallen && own_side.is_some_and(|side| side != actor.side);
    let foe = state.actors.iter().filter(is_foe).find(|foe| foe.position == Some(cell));
    let words = match state.fight {
        Some(fight) => cell_words(fight, cell),
        None => state.map.and_then(|map| room_words(map, cell)),
    };
    let perils = match (&previews.fighter(), &previews.plan) {
        (Some((fight, fighter)), Some(plan)) => perils(fight, fighter, plan),
        _ => Vec::new(),
    };
    if foe.is_none() && words.is_none() && perils.is_empty() {
        return;
    }
    tooltip_at(response, PopupAnchor::Pointer).gap(30.0).show(|ui| match (foe, words) {
        (Some(foe), _) => forecast.foe(ui, foe),
        (None, words) => {
            ui.set_max_width(ui.spacing().tooltip_width);
            words.into_iter().for_each(|words| _ = ui.label(words));
            perils.into_iter().for_each(|peril| widgets::warning(ui, peril));
        }
    });
}

fn wheel_notches(event: &egui::Event) -> f32 {
    match event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / 60.0,
        egui::Event::MouseWheel { delta, .. } => delta.y.clamp(-1.0, 1.0),
        _ => 0.0,
    }
}

fn cell_words(fight: &Fight, cell: Cell) -> Option<String> {
    if let Some(hoard) = fight.hoard.filter(|hoard| hoard.at == cell) {
        return Some(format!("{} gp. Step here to snatch it, or win the fight.", hoard.gold));
    }
    Some(match fight.board.terrain(cell)? {
        Terrain::Floor => return None,
        Terrain::Pillar => "A pillar blocks movement and sight.".to_owned(),
        Terrain::Rubble => "Rubble takes two steps to enter.".to_owned(),
        Terrain::Spikes => format!("Spikes deal {} to whoever enters.", fight.rules.tactics.spikes),
        Terrain::Door(door) => format!("Click to run for the {door} door."),
    })
}

fn room_words(map: &Map, room: Cell) -> Option<String> {
    let Some(contents) = map.contents(room) else { return map.rooms.hint(room).map(hint_words) };
    rooms::reminder(contents).filter(|_| room != map.here).map(str::to_owned)
}
