//! The side panel: where we are, who is here, and the log.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Panel, ScrollArea, Ui};

use super::{
    cards,
    forecast::Forecast,
    hints, log, minimap,
    panel::{self, RootUi},
};
use crate::{
    odds::DuelOdds,
    state::{GameState, Mode},
    store::Store,
    window::{
        keys::{Bindings, Control},
        play::{Playback, Previews, WindowCommand},
        player_data::PlayerData,
        screens::Pages,
        theme::{button::Button, colours::EMBER, text, widgets},
    },
};

/// The log always keeps this much of the panel.
const LEAST_LOG: f32 = 110.0;

/// What the side panel remembers.
#[derive(Resource, Default)]
pub(super) struct SidePanel {
    /// The store's latest news.
    notices: Vec<String>,
    log_batches: usize,
}

pub(super) fn show(
    mut root: ResMut<RootUi>,
    mut side: ResMut<SidePanel>,
    mut player_data: ResMut<PlayerData>,
    mut window_commands: MessageWriter<WindowCommand>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    pages: Res<Pages>,
) {
    let state = &playback.state();
    let forecast = Forecast::new(state, &previews, &playback, &player_data.settings);
    let contents = |ui: &mut Ui| {
        if let Some(command) = header(ui, state, player_data.bindings()) {
            window_commands.write(command);
            ui.ctx().request_repaint();
        }
        let height = (ui.available_height() - LEAST_LOG).max(100.0);
        let scroll = ScrollArea::vertical().id_salt("cards").max_height(height);
        scroll.auto_shrink([false, true]).show(ui, |ui| {
            if !pages.is_open() {
                widgets::scroll_by_keys(ui);
            }
            store_notices(ui, &player_data.store, &mut side.notices);
            purse(ui, state);
            cards::show(ui, forecast);
            if let Some(odds) = forecast.odds {
                win_bar(ui, state, odds);
            }
            hints::show(ui, forecast, &playback.shown, &mut player_data.settings);
            if let Some(map) = state.map.filter(|_| state.fight.is_none()) {
                minimap::show(ui, map, egui::vec2(ui.available_width(), 132.0), false);
            }
        });
        ui.separator();
        log::show(ui, &playback.log, &mut side.log_batches, !pages.is_open());
    };
    let width = (root.ctx().content_rect().width() * 0.3).clamp(236.0, 312.0);
    panel::show(&mut root, Panel::right("side").exact_size(width), |ui| {
        egui::Frame::NONE.inner_margin(3).show(ui, contents);
    });
}

/// Returns the command of the tool that was pressed, if any.
fn header(ui: &mut Ui, state: &GameState, bindings: Bindings) -> Option<WindowCommand> {
    let round = state.fight.map(|fight| match fight.round.0 {
        0 => "Initiative".to_owned(),
        round => format!("Round {round}"),
    });
    let (place, detail) = match (state.mode, state.map) {
        (Some(Mode::Duel(pace)), _) => (round.unwrap_or_default(), pace.to_string()),
        (_, Some(map)) if let Some(rules) = &state.delve => {
            let name = map.name.as_ref().map(ToString::to_string).unwrap_or_default();
            match round {
                Some(round) => (round, name),
                None if state.is_at_the_bottom() => (name, "The bottom".to_owned()),
                None => (name, format!("Floor {} of {}", map.depth.0, rules.floors.len())),
            }
        }
        (_, Some(map)) => ("Dungeon".to_owned(), format!("Rooms: {}", map.rooms_entered())),
        (_, None) => Default::default(),
    };
    let key = |control| bindings.label(control);
    let tools = [
        (format!("Whole board ({})", key(Control::Overview)), "icon-map", WindowCommand::Overview),
        (format!("Rules and keys ({})", key(Control::Help)), "icon-help", WindowCommand::Help),
        ("Menu (Esc)".to_owned(), "icon-menu", WindowCommand::Pause),
    ];
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(2.0, 0.0);
        let width = ui.available_width() - 3.0 * 38.0;
        ui.allocate_ui_with_layout(egui::vec2(width, 36.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);

            ui.add(egui::Label::new(text::subheading(place)).truncate());
            ui.add(egui::Label::new(text::note(detail)).truncate());
        });
        for (label, icon, command) in tools {
            if Button::new(label).icon(icon).icon_only(true).pressed(ui) {
                pressed = Some(command);
            }
        }
    });
    pressed
}

fn store_notices(ui: &mut Ui, store: &Store, notices: &mut Vec<String>) {
    for notice in store.take_notices() {
        notices.retain(|old| *old != notice);
        notices.push(notice);
    }
    for notice in &*notices {
        widgets::remark(ui, "icon-warning", text::tinted_note(notice, EMBER));
    }
    if !notices.is_empty() && !store.saving_fails() && Button::new("Dismiss").pressed(ui) {
        notices.clear();
    }
}

fn purse(ui: &mut Ui, state: &GameState) {
    let (goal, owed) = match (state.mode, &state.delve) {
        (Some(Mode::Dungeon { goal }), _) => (goal, "the Professor"),
        (_, Some(rules)) if state.is_at_the_bottom() => (rules.fee, "the Professor's fee"),
        (_, Some(rules)) => (rules.toll, "the stairs"),
        _ => return,
    };
    ui.horizontal(|ui| {
        if state.is_delve() {
            widgets::figure(ui, "icon-elixir", state.purse.elixirs.to_string(), "Elixirs carried");
        }
        widgets::icon(ui, "icon-coin");
        let share = f32::from(state.purse.gold.0) / f32::from(goal.0.max(1));
        let share = ui.ctx().animate_value_with_time("gold".into(), share, 0.3);
        widgets::bar(ui, share, 0.0, EMBER, &format!("{} / {goal} gp", state.purse.gold))
            .on_hover_text(format!("{goal} gp for {owed}: {} to go.", goal - state.purse.gold));
    });
}

fn win_bar(ui: &mut Ui, state: &GameState, odds: &DuelOdds) {
    let chance =
        ui.ctx().animate_value_with_time("win".into(), odds.first_wins(state) as f32, 0.25);
    let caveat = if odds.ranges_differ() { ", toe to toe" } else { "" };
    ui.label(text::note(format!("Chance to win{caveat}")));
    widgets::split_bar(ui, chance.into()).on_hover_text(
        "Exact, if both stay in reach and play their best from here. Settings can hide it.",
    );
}
