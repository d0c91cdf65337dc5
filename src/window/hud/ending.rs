//! The end of a game, under the board, so that the last scene and the log stay in view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{
    cards,
    map::MapView,
    panel::{BottomPanel, RootUi},
    review::{self, ReviewCache},
};
use crate::{
    present::{
        Achievements, build_title, count, daily_result, epilogue, terms_in_force,
        tourney::series_line,
    },
    rules::Scenario,
    session::{LinkState, Peer, Session},
    state::{Actor, ActorId, DelveEnding, Ending, Event, GameState, Match},
    store::{NewGame, Replay},
    window::{
        play::{Controller, Playback, Start},
        player_data::PlayerData,
        screens::{Ladder, LobbyPage, Nav, Pages, TourneySetup, link_line},
        theme::{
            button::Button,
            colours::{DIM, GOLD, PARCHMENT},
            text, widgets,
        },
    },
};

/// In a panel narrower than this, the details go under the verdict.
const TWO_COLUMNS: f32 = 760.0;

/// What the finished run has unlocked, once that has been worked out.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct News(Option<Vec<String>>);

pub(super) fn show(
    mut root: ResMut<RootUi>,
    mut panel: ResMut<BottomPanel>,
    mut reviews: ResMut<ReviewCache>,
    mut news: ResMut<News>,
    mut pages: ResMut<Pages>,
    mut player_data: ResMut<PlayerData>,
    playback: Res<Playback>,
    controller: Res<Controller>,
) {
    let (state, events, height) = (&playback.state(), &playback.shown, panel.height);
    let Some((ending, game)) = state.ending.zip(controller.session().finished_game()) else {
        return;
    };
    let mut summary = |ui: &mut Ui| {
        verdict(ui, state, ending, game, controller.is_good_news(ending));
        let nav = buttons(ui, ending, game, events, &mut player_data);
        if let Some(peer) = &player_data.peer {
            friends_word(ui, peer, controller.session(), game);
        }
        if let Ending::Delve(ending) = ending {
            state.heroes().for_each(|hero| build(ui, hero, state));
            route(ui, state, ending);
        }
        nav
    };
    let mut details = |ui: &mut Ui| match ending {
        Ending::Won { winner, .. } if let Some(played) = &state.tourney => {
            bouts(ui, played, winner, state);
            None
        }
        Ending::Won { .. } => review::show(ui, reviews.get(events)?, state, None),
        Ending::Delve(ending) => {
            score(ui, ending);
            let before = controller.session().own_terms();
            let news = news.get_or_insert_with(|| {
                before.map(|it| Achievements::of(events, state).news(it)).unwrap_or_default()
            });
            aftermath(ui, state, ending, game, news);
            None
        }
        _ => None,
    };
    panel.show(&mut root, state, |ui| {
        if !playback.is_idle() {
            // The last scene plays over a panel that keeps its height.
            ui.set_height(height - 6.0);
            ui.centered_and_justified(|ui| ui.label(text::strong("Any key skips").color(DIM)));
            return;
        }
        let has_details = matches!(ending, Ending::Won { .. } | Ending::Delve(_));
        let navs = if has_details && ui.available_width() >= TWO_COLUMNS {
            // Straight in a column, the details' lines would be stretched to fill the width.
            ui.columns(2, |columns| [summary(&mut columns[0]), columns[1].vertical(details).inner])
        } else {
            [summary(ui), details(ui)]
        };
        navs.into_iter().flatten().for_each(|nav| pages.go(nav));
    });
}

fn verdict(ui: &mut Ui, state: &GameState, ending: Ending, game: &NewGame, happy: bool) {
    let words = epilogue(ending, state);
    ui.horizontal_top(|ui| {
        widgets::icon(
            ui,
            match (happy, state.heroes().any(|hero| hero.fallen)) {
                (true, _) => "crest-victory",
                (false, true) => "crest-defeat",
                (false, false) => "white-flag",
            },
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(text::heading(words.title));
            ui.label(text::strong(words.text).color(PARCHMENT));
            let map = state.map.filter(|_| !state.is_delve());
            let rooms = map.map(|map| format!("{} entered · ", count(map.rooms_entered(), "room")));
            ui.label(text::note(format!("{}Seed {}", rooms.unwrap_or_default(), game.seed)));
        });
    });
}

fn buttons(
    ui: &mut Ui,
    ending: Ending,
    game: &NewGame,
    events: &[Event],
    player_data: &mut PlayerData,
) -> Option<Nav> {
    let mut nav = None;
    ui.horizontal_wrapped(|ui| {
        let again = if matches!(ending, Ending::Won { .. }) { "Rematch" } else { "Play again" };
        let has_climbed =
            game.rival().is_some() && matches!(ending, Ending::Won { winner: ActorId::FIRST, .. });
        let first = |label| Button::new(label).icon("icon-fight").primary().default_focus(true);
        let has_company = player_data.peer.is_some();
        if has_company {
            nav = again_together(ui, first, again, game, player_data);
        } else if !has_climbed && first(again).pressed(ui) {
            nav = Some(Nav::play(game.rematch(player_data.seeds.next_game(), ending)));
        }
        if game.rival().is_some() {
            let ladder = if has_climbed { first("The ladder") } else { Button::new("The ladder") };
            if ladder.icon("icon-crown").pressed(ui) {
                nav = Some(Nav::open(Ladder::default()));
            }
        } else if matches!(game.setup.scenario(), Scenario::Tourney { .. })
            && !has_company
            && Button::new("Change fighters").icon("icon-helm").pressed(ui)
        {
            nav = Some(Nav::open(TourneySetup::default()));
        }
        let parting = if has_company { " This ends the connection." } else { "" };
        if Button::new("Replay")
            .icon("icon-play")
            .tip(format!("Watch this game again.{parting}"))
            .pressed(ui)
        {
            let finished = chrono::Local::now();
            let replay = Replay { game: game.clone(), finished, events: events.to_vec() };
            nav = Some(Nav::Show(Start::Replay(Box::new(replay))));
        }
        if Button::new("Main menu").icon("icon-menu").pressed(ui) {
            nav = Some(Nav::Title);
        }
    });
    nav
}

/// Says ready for the same `game` again. Anything else is agreed in the lobby.
fn again_together<'a>(
    ui: &mut Ui,
    first: impl Fn(&'a str) -> Button,
    again: &'a str,
    game: &NewGame,
    player_data: &mut PlayerData,
) -> Option<Nav> {
    let peer =
        player_data.peer.as_mut().filter(|it| !matches!(it.state(), LinkState::Failed(_)))?;
    let same = peer.lobby().filter(|it| peer.is_between_games() && it.repeats(&game.setup));
    let is_ready = same.map(|lobby| lobby.ready[peer.seat()]);
    if let Some(is_ready) = is_ready
        && first(if is_ready { "Waiting…" } else { again }).pressed(ui)
    {
        peer.set_ready(!is_ready);
    }
    let lobby = if is_ready.is_some() { Button::new("Lobby") } else { first("Lobby") };
    let lobby = lobby.icon("icon-helm").tip("Change heroes or the game, and stay connected.");
    lobby.pressed(ui).then(|| Nav::open(LobbyPage::new(player_data).over_a_game()))
}

fn friends_word(ui: &mut Ui, peer: &Peer, session: &Session, last: &NewGame) {
    let words =
        match peer.lobby().filter(|it| peer.state() == LinkState::Linked && it.is_playable()) {
            Some(lobby) if !lobby.repeats(&last.setup) => {
                format!("Next, in the Lobby: {}.", lobby.mode.name())
            }
            Some(lobby) if lobby.ready[1 - peer.seat()] => {
                "Your friend is ready for another.".to_owned()
            }
            _ => return link_line(ui, peer, Some(session)),
        };
    widgets::remark(ui, "icon-flag", text::strong(words).color(GOLD));
}

fn bouts(ui: &mut Ui, game: &Match, winner: ActorId, state: &GameState) {
    widgets::well(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (&board, &won_by) in game.boards.iter().zip(&game.winners) {
            let board = game.rules.board(board).map_or("", |def| def.name.as_str());
            let line = text::tinted_note(format!("{board}: {}", state.name(won_by)), PARCHMENT);
            ui.add(egui::Label::new(line).wrap());
        }
        let series = series_line(game, Some(winner));
        ui.label(text::subheading(series.unwrap_or_else(|| text::capitalised(game.terms.best_of))));
    });
}

fn build(ui: &mut Ui, hero: &Actor, state: &GameState) {
    ui.label(text::note(build_title(hero)));
    cards::relics(ui, hero, state.catalog(), usize::MAX);
}

/// What was unlocked or why nothing counts, and a daily delve's result to pass on.
fn aftermath(ui: &mut Ui, state: &GameState, ending: DelveEnding, game: &NewGame, news: &[String]) {
    let list = egui::ScrollArea::vertical().max_height(96.0).min_scrolled_height(96.0);
    widgets::scrolling(ui, list, |ui| {
        widgets::scroll_by_keys(ui);
        ui.spacing_mut().item_spacing.y = 1.0;
        news.iter()
            .for_each(|line| widgets::sign_line(ui, "spoils", text::tinted_note(line, GOLD)));
        if state.terms.unscored.is_some() {
            terms_in_force(state).pop().into_iter().for_each(|why| _ = ui.label(text::note(why)));
        }
    });
    if let Some(line) = game.daily.map(|date| daily_result(date, ending, state))
        && Button::new("Copy the result").icon("icon-copy").tip(&line).pressed(ui)
    {
        ui.ctx().copy_text(line);
    }
}

fn route(ui: &mut Ui, state: &GameState, ending: DelveEnding) {
    let rooms = count(ending.totals.rooms.into(), "room");
    ui.label(text::note(format!("Your route, with {rooms} explored:")));
    ui.horizontal_top(|ui| {
        let width = (ui.available_width() - 16.0) / 3.0;
        let floors = state.floors_above.iter().chain(state.map);
        for map in floors.filter(|map| map.rooms.size().area() > 1).take(3) {
            let (view, _) = MapView::allocate(ui, map, vec2(width, 64.0), [8.0, 16.0]);
            view.paint(ui.painter(), &map.route, GOLD);
        }
    });
}

fn score(ui: &mut Ui, ending: DelveEnding) {
    widgets::well(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let line = |ui: &mut Ui, label: egui::RichText, points: egui::RichText| {
            egui::Sides::new().show(ui, |ui| ui.label(label), |ui| ui.label(points));
        };
        for (label, points) in ending.score_parts() {
            line(ui, label.into(), text::strong(points.to_string()));
        }
        ui.separator();
        line(ui, text::heading("Score"), text::heading(ending.score.to_string()));
    });
}
