//! Before hosting: what to play, and how the friend is to reach it.

use bevy_egui::egui::{TextEdit, Ui};

use super::{likely_entrant, lobby::LobbyPage, modes};
use crate::{
    net::Relay,
    session::SharedMode,
    store::Career,
    window::{
        player_data::PlayerData,
        screens::page::{Nav, Page},
        theme::{button::Button, text, widgets},
    },
};

pub(super) struct HostPage {
    mode: SharedMode,
    reach: Reach,
    career: Career,
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    SameNetwork,
    PublicRelays,
    OwnRelay,
}

impl Default for HostPage {
    fn default() -> Self {
        Self { mode: SharedMode::all()[0], reach: Reach::SameNetwork, career: Career::default() }
    }
}

impl Page for HostPage {
    fn title(&self) -> String {
        "Host".to_owned()
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.career = player_data.store.career();
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        ui.label(text::subheading("What will you play?"));
        modes::show(ui, &mut self.mode, &self.career);
        ui.add_space(6.0);
        let question = ui.label(text::subheading("Where is your friend?"));
        let options = [
            (Reach::SameNetwork, "Same network"),
            (Reach::PublicRelays, "Internet"),
            (Reach::OwnRelay, "Internet, by my own relay"),
        ];
        widgets::choice(ui, &mut self.reach, options.map(|(it, label)| (it, Button::new(label))));
        // All three have the same room, so that the form holds still.
        ui.vertical(|ui| {
            ui.set_min_height(64.0);
            ui.label(match self.reach {
                Reach::SameNetwork => {
                    "Nothing leaves your network. Others on it see the game, and may ask to join."
                }
                Reach::PublicRelays => Relay::PUBLIC_CONTACTS,
                Reach::OwnRelay => "The address of an iroh-relay. The manual shows how to run one.",
            });
            if self.reach == Reach::OwnRelay {
                let field = TextEdit::singleline(&mut player_data.settings.own_relay)
                    .hint_text("https://relay.example.org")
                    .char_limit(Relay::LONGEST_URL)
                    .margin(8)
                    .desired_width(f32::INFINITY);
                ui.add(field).labelled_by(question.id);
            }
        });
        None
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let relay = match self.reach {
            Reach::SameNetwork => Some(Relay::None),
            Reach::PublicRelays => Some(Relay::Public),
            Reach::OwnRelay => Relay::at(&player_data.settings.own_relay),
        };
        let host =
            Button::new("Make an invitation").icon("icon-flag").primary().default_focus(true);
        let why = "Type the relay's address, such as https://relay.example.org.";
        host.disabled_if(relay.is_none(), why).pressed(ui).then_some(())?;
        let entrant = likely_entrant(player_data, 0);
        player_data.host(self.mode, entrant, relay?);
        Some(Nav::open(LobbyPage::new(player_data)))
    }
}
