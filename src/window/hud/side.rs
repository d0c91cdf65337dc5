//! The side panel: where we are, who is here, the details of what is pointed at, and the feed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Panel, ScrollArea, Ui, UiBuilder};

use super::{
    cards,
    details::{self, Details},
    feed::{self, Explained},
    hints,
    log::LogPage,
    map::{self, Navigator},
    panel::{self, RootUi},
    pings::Pings,
    scoreboard,
    tutor::Tutor,
};
use crate::{
    content::Player,
    odds::DuelOdds,
    present::{count, rooms},
    state::{ActorId, GameState, Mode},
    store::Store,
    window::{
        art,
        keys::{Bindings, Control},
        play::{Controller, Hover, InputQueue, Playback, Previews, ReplayPlayer, WindowCommand},
        player_data::PlayerData,
        screens::{Nav, Pages},
        theme::{
            button::Button,
            colours::{DIM, EMBER, GOLD},
            text, widgets,
        },
    },
};

/// The share of the panel that the cards leave to the details and the feed, however many they are.
const LEAST_LOWER_PART: f32 = 0.36;

/// The width that three buttons need, each with its key.
const FOOTER_WITH_KEYS: f32 = 270.0;

/// What the side panel remembers.
#[derive(Resource, Default)]
pub(super) struct SidePanel {
    /// The store's latest news.
    notices: Vec<String>,
    explained: Explained,
}

pub(super) fn obey_keys(
    mut commands: MessageReader<WindowCommand>,
    mut side: ResMut<SidePanel>,
    mut pages: ResMut<Pages>,
    playback: Res<Playback>,
) {
    for command in commands.read() {
        match command {
            WindowCommand::Explain => side.explained.step_back(&playback),
            WindowCommand::Log => pages.go(Nav::open(LogPage::new(&playback.journal.log))),
            _ => {}
        }
    }
}

pub(super) fn show(
    mut root: ResMut<RootUi>,
    mut side: ResMut<SidePanel>,
    mut player_data: ResMut<PlayerData>,
    mut window_commands: MessageWriter<WindowCommand>,
    (mut hover, mut inputs): (ResMut<Hover>, ResMut<InputQueue>),
    (playback, previews, pages): (Res<Playback>, Res<Previews>, Res<Pages>),
    (tutor, pings): (Res<Tutor>, Res<Pings>),
    (controller, replay): (Option<Res<Controller>>, Option<Res<ReplayPlayer>>),
) {
    let (state, previews) = (&playback.state(), &*previews);
    let odds = playback.odds.as_ref().filter(|_| player_data.settings.show_win_bar);
    let player = |actor: ActorId| match (&controller, &replay) {
        (Some(controller), _) => controller.session().seats().player(actor),
        (_, Some(player)) => player.replay.game.players[actor.seat()],
        _ => Player::Human,
    };
    let contents = |ui: &mut Ui| {
        let (whole, bindings) = (ui.available_rect_before_wrap(), player_data.bindings());
        let (above, footer) = whole.split_top_bottom_at_y(whole.bottom() - 30.0);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(above));
        let pressed = header(ui, state, bindings).or(feed_buttons(ui, footer, state, bindings));
        if window_commands.write_batch(pressed).count() > 0 {
            ui.ctx().request_repaint();
        }
        let height = (ui.available_height() - whole.height() * LEAST_LOWER_PART).max(0.0);
        scrolling(ui, "cards", height, !pages.is_open(), |ui| {
            store_notices(ui, &player_data.store, &mut side.notices);
            scoreboard::show(ui, state);
            purse(ui, state);
            supplies(ui, state);
            hover.actor = cards::show(ui, state, previews, player);
            if let Some(odds) = odds {
                win_bar(ui, state, odds);
            }
            if let Some(map) = state.map.filter(|_| state.fight.is_none()) {
                let navigator = Navigator {
                    state,
                    previews,
                    pings: &pings,
                    hover: &mut hover,
                    inputs: &mut inputs,
                };
                map::minimap(ui, map, ui.available_height().clamp(66.0, 220.0), navigator);
            }
        });
        ui.separator();
        let room = ui.available_height();
        scrolling(ui, "details", room, !pages.is_open(), |ui| {
            let is_free = !(Details { state, previews, odds, room }).show(ui);
            if is_free {
                details::incoming(ui, state, previews);
                details::latest_gain(ui, &playback, previews.own);
            }
            hints::show(ui, is_free, &playback, previews, &tutor, &mut player_data.settings);
        });
        feed::show(ui, &playback, side.explained);
    };
    let width = (root.ctx().content_rect().width() * 0.31).clamp(248.0, 312.0);
    panel::show(&mut root, Panel::right("side").exact_size(width), |ui| {
        egui::Frame::NONE.inner_margin(3).show(ui, contents);
    });
}

fn scrolling(ui: &mut Ui, id: &str, height: f32, has_keys: bool, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(0.0);
    area.auto_shrink([false, true]).show(ui, |ui| {
        if has_keys {
            widgets::scroll_by_keys(ui);
        }
        contents(ui);
    });
}

/// Returns the command of the button that was pressed, if any.
fn feed_buttons(
    ui: &mut Ui,
    footer: egui::Rect,
    state: &GameState,
    bindings: Bindings,
) -> Option<WindowCommand> {
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(footer).layout(Layout::left_to_right(Align::Min)));
    let buttons = [
        ("Explain", Control::Explain, WindowCommand::Explain),
        ("Log", Control::Log, WindowCommand::Log),
        ("Build", Control::Party, WindowCommand::Party),
    ];
    let (mut pressed, has_build) = (None, state.is_tactical());
    let shows_keys = !has_build || footer.width() >= FOOTER_WITH_KEYS;
    ui.spacing_mut().item_spacing.x = 2.0;
    for (label, control, command) in buttons.into_iter().take(2 + usize::from(has_build)) {
        let button = Button::new(label).minor();
        let key = bindings.label(control);
        let button = if shows_keys { button.key(key) } else { button.tip(format!("Key: {key}")) };
        if button.pressed(ui) {
            pressed = Some(command);
        }
    }
    pressed
}

/// Returns the command of the tool that was pressed, if any.
fn header(ui: &mut Ui, state: &GameState, bindings: Bindings) -> Option<WindowCommand> {
    let round = state.fight.map(|fight| match fight.round.0 {
        0 => "Initiative".to_owned(),
        round => format!("Round {round}"),
    });
    let (place, detail) = match (state.mode, state.map) {
        (Some(Mode::Duel(pace)), _) => (round.unwrap_or_default(), pace.to_string()),
        _ if let Some(board) = state.tourney.as_ref().and_then(|game| game.board()) => {
            (round.unwrap_or_default(), board.name.to_string())
        }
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
    let overview = if state.map.is_some() { "Map" } else { "Whole board" };
    let tools = [
        (format!("{overview} ({})", key(Control::Overview)), "icon-map", WindowCommand::Overview),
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
            let whole = ui.painter().layout_no_wrap(detail.clone(), text::label_font(), DIM);
            let fits = whole.size().x <= width;
            let detail = if fits { text::strong(detail).color(DIM) } else { text::note(detail) };
            ui.add(egui::Label::new(detail).truncate());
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
        widgets::bar(ui, share, 0.0, GOLD, &format!("{} / {goal} gp", state.purse.gold))
            .on_hover_text(format!("{goal} gp for {owed}: {} to go.", goal - state.purse.gold));
    });
}

/// Between fights: the rooms before the bell, and the items, which in a fight have their buttons.
fn supplies(ui: &mut Ui, state: &GameState) {
    let Some(map) = state.map.filter(|_| state.fight.is_none() && state.is_delve()) else { return };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if let Some((doors, curfew)) = map.doors_left.zip(rooms::curfew(map)) {
            let how = format!("{curfew}. After it, only the way to the stairs stays open.");
            let left = if doors > 0 { count(doors.into(), "room") } else { "Rung".to_owned() };
            widgets::figure(ui, "icon-bell", left, how);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for item in state.purse.items().collect::<Vec<_>>().into_iter().rev() {
                widgets::icon(ui, &art::move_icon(item)).on_hover_text(state.catalog().entry(item));
            }
        });
    });
}

fn win_bar(ui: &mut Ui, state: &GameState, odds: &DuelOdds) {
    let chance =
        ui.ctx().animate_value_with_time("win".into(), odds.first_wins(state) as f32, 0.25);
    let caveat = if odds.ranges_differ() { ", toe to toe" } else { "" };
    ui.label(text::strong(format!("Chance to win{caveat}")).color(DIM));
    widgets::split_bar(ui, chance.into()).on_hover_text(
        "Exact, if both stay in reach and play their best from here. Settings can hide it.",
    );
}
