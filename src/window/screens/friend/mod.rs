//! Playing with a friend on another computer: hosting, joining, and the lobby.

mod host;
mod join;
mod lobby;
mod modes;

use bevy_egui::egui::{Ui, vec2};
pub(super) use join::JoinPage;
pub(in crate::window) use lobby::{LobbyPage, copy_invitation, link_line};

use self::host::HostPage;
use super::{
    page::{Nav, Page},
    slots,
};
use crate::{
    content::BUILT_IN,
    store::Entrant,
    window::{
        art,
        player_data::PlayerData,
        theme::{button::Button, card::Card, text},
    },
};

/// The choice between the two. Until it is made, nothing touches the network.
pub(super) struct FriendPage;

impl Page for FriendPage {
    fn title(&self) -> String {
        "Play with a Friend".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let card = |ui: &mut Ui, title, about, icon, is_first| {
            let card =
                Card { title, about, picture: vec2(36.0, 36.0), width: ui.available_width() };
            card.with_picture(ui, Button::new(title).default_focus(is_first), art::picture(icon))
        };
        let hosts = card(
            ui,
            "Host",
            "Choose a game, and send your friend an invitation.",
            "icon-flag",
            true,
        );
        let joins = card(
            ui,
            "Join",
            "Paste an invitation, or pick a game on your network.",
            "icon-door",
            false,
        );
        ui.label(text::note("Delve together, or meet in Tourney or a duel, from two computers. No account is needed."));
        if joins {
            return Some(Nav::open(JoinPage::new(player_data, None)));
        }
        hosts.then(|| Nav::open(HostPage::default()))
    }
}

/// Whom the player brings, until they choose another in the lobby. Two new players differ by their `seat`.
fn likely_entrant(player_data: &mut PlayerData, seat: usize) -> Entrant {
    slots::pick_last_duellists(player_data);
    slots::pick_recent(player_data);
    let hero = player_data.picked.iter().flatten().next().unwrap_or(&BUILT_IN.heroes[seat]).clone();
    player_data.store.entrant(hero, player_data.settings.last_tourney.classes[seat])
}
