//! Joining: a field for the invitation, and the games on the same network.

use bevy_egui::egui::{Key, TextEdit, Ui};

use super::{likely_entrant, lobby::LobbyPage};
use crate::{
    net::{Invitation, InvitationError, Nearby},
    store::Entrant,
    window::{
        player_data::PlayerData,
        screens::page::{Nav, Page},
        theme::{button::Button, colours::EMBER, focus::focus_by_default, text, widgets},
    },
};

/// Room for an invitation, and the message that it came in.
const LONGEST_PASTE: usize = 2000;

pub(in crate::window::screens) struct JoinPage {
    pasted: String,
    /// Only while the page is in front, since nothing else would read what it finds.
    nearby: Option<Nearby>,
    entrant: Entrant,
}

impl JoinPage {
    pub(in crate::window::screens) fn new(
        player_data: &mut PlayerData,
        entrant: Option<Entrant>,
    ) -> Self {
        let entrant = entrant.unwrap_or_else(|| likely_entrant(player_data, 1));
        Self { pasted: String::new(), nearby: None, entrant }
    }

    fn join(&mut self, invitation: Invitation, player_data: &mut PlayerData) -> Nav {
        self.nearby = None;
        player_data.join(invitation, self.entrant.clone());
        Nav::open(LobbyPage::new(player_data))
    }

    fn invitation(&self) -> Result<Invitation, InvitationError> {
        self.pasted.parse()
    }

    fn list_nearby(&mut self, ui: &mut Ui) -> Option<Invitation> {
        ui.label(text::subheading("Games on your network"));
        widgets::well(ui, |ui| {
            ui.set_min_height(72.0);
            let Some(games) = self.nearby.as_mut().map(Nearby::games) else {
                ui.label(text::note(
                    "None is looked for, since Groanhold is bound to this computer alone.",
                ));
                return None;
            };
            if games.is_empty() {
                ui.label(text::note("Looking… A game shows here as soon as your friend hosts it."));
            }
            let mut chosen = None;
            for game in games {
                if Button::new(&game.title)
                    .icon("icon-door")
                    .width(ui.available_width())
                    .pressed(ui)
                {
                    chosen = Some(game.invitation.clone());
                }
            }
            chosen
        })
    }
}

impl Page for JoinPage {
    fn title(&self) -> String {
        "Join".to_owned()
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        let search = || Nearby::search(player_data.bind, player_data.waker.clone());
        self.nearby = self.nearby.take().or_else(search);
    }

    fn take_paste(&mut self, text: &str) {
        self.pasted = text.chars().filter(|it| !it.is_control()).take(LONGEST_PASTE).collect();
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let label = ui.label(text::subheading("Invitation"));
        let (field, pastes) = ui
            .horizontal(|ui| {
                let field = TextEdit::singleline(&mut self.pasted)
                    .hint_text("groanhold…")
                    .char_limit(LONGEST_PASTE)
                    .margin(8)
                    .desired_width(ui.available_width() - 124.0);
                (
                    ui.add(field).labelled_by(label.id),
                    Button::new("Paste").icon("icon-copy").pressed(ui),
                )
            })
            .inner;
        let is_submitted = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        focus_by_default(ui, &field);
        let invitation = self.invitation();
        ui.label(match invitation.as_ref().map(Invitation::relay_name) {
            _ if self.pasted.is_empty() => text::note("Your friend gets one on choosing Host."),
            Err(error) => text::tinted_note(text::capitalised(format!("{error}.")), EMBER),
            Ok(Some(relay)) => text::note(format!("Joining contacts the relay at {relay}.")),
            Ok(None) => text::note("This game is on your friend's network, and uses no relay."),
        });
        ui.add_space(6.0);
        let chosen = self.list_nearby(ui).or(invitation.ok().filter(|_| is_submitted));
        chosen.map(|it| self.join(it, player_data)).or(pastes.then_some(Nav::Paste))
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let invitation = self.invitation();
        let join = Button::new("Join the game").icon("icon-door").primary();
        join.disabled_if(invitation.is_err(), "Paste a whole invitation first.")
            .pressed(ui)
            .then_some(())?;
        Some(self.join(invitation.ok()?, player_data))
    }
}
