//! The unfinished games.

use bevy_egui::egui::{Ui, vec2};

use super::{
    dialog::Dialog,
    friend::LobbyPage,
    page::{Nav, Page},
};
use crate::{
    session::{Peer, Resumed},
    store::{GameId, SaveSummary, Unfinished},
    window::{
        art,
        play::Start,
        player_data::PlayerData,
        theme::{button::Button, card::Card, pager::Pager},
    },
};

/// The list, with the game played last at the top.
#[derive(Default)]
pub(super) struct Saves {
    games: Vec<SaveSummary>,
    pager: Pager,
}

/// Continues a game, or says why it cannot.
pub(super) fn resume(id: &GameId, player_data: &mut PlayerData) -> Option<Nav> {
    let loaded = player_data.store.reopen(id);
    let loaded = loaded.map_err(|error| player_data.tell("That game cannot be continued", error));
    Some(reopen(loaded.ok()?, player_data))
}

pub(super) fn reopen(unfinished: Unfinished, player_data: &mut PlayerData) -> Nav {
    match Peer::resume(player_data.peer_context(), unfinished) {
        Resumed::Alone(session) => Nav::Show(Start::Resumed(Box::new(session), None)),
        Resumed::Hosting(peer, session) => {
            Nav::Show(Start::Resumed(Box::new(session), Some(Box::new(peer))))
        }
        Resumed::Visiting(peer) => {
            player_data.peer = Some(peer);
            Nav::open(LobbyPage::new(player_data))
        }
    }
}

impl Page for Saves {
    fn title(&self) -> String {
        "Continue".to_owned()
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.games = player_data.store.unfinished();
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let mut nav = None;
        if self.games.is_empty() {
            ui.label("No game is unfinished.");
        }
        let page = self.pager.show(ui, self.games.len());
        for (place, game) in self.games[page.clone()].iter().enumerate() {
            ui.horizontal(|ui| {
                let about =
                    format!("{}\nPlayed {}", game.progress, game.played.format("%-d %b %Y, %H:%M"));
                let (title, width) = (&game.title, ui.available_width() - 46.0);
                let card = Card { title, about: &about, picture: vec2(36.0, 36.0), width };
                let button = Button::new(title).default_focus(place == 0);
                if card.with_picture(ui, button, art::picture("icon-play")) {
                    nav = resume(&game.id, player_data);
                }
                if Button::tool("Discard this game", "icon-bin").pressed(ui) {
                    nav = Some(Nav::open(confirm_discarding(game)));
                }
            });
        }
        Pager::note_the_rest(ui, page, self.games.len());
        nav
    }
}

fn confirm_discarding(game: &SaveSummary) -> Dialog {
    let id = game.id.clone();
    let question = format!("Discard “{}” for good?", game.title);
    Dialog::notice("Discard game", question).confirming("Discard", move |player_data| {
        if let Err(error) = player_data.store.discard(&id) {
            player_data.tell("The game was not discarded", error);
        }
        Nav::Back
    })
}
