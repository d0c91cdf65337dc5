//! The pause menu.

use bevy_egui::egui::Ui;

use super::{
    codex::Codex,
    dialog::Dialog,
    help::Help,
    page::{Nav, Page},
    party::Party,
    settings::SettingsPage,
};
use crate::{
    rules::{Action, Command},
    state::ActorId,
    window::{
        play::Input,
        player_data::PlayerData,
        theme::{button::Button, text},
    },
};

/// The menu over a game or a replay.
pub(super) struct Pause {
    pub(super) help: Help,
    pub(super) party: Option<Party>,
    /// The hero who could resign now, and that hero's name.
    pub(super) resigner: Option<(ActorId, String)>,
}

impl Page for Pause {
    fn title(&self) -> String {
        "Paused".to_owned()
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn back_button(&self) -> Option<Button> {
        Some(Button::new("Resume").icon("icon-play").primary().width(300.0).default_focus(true))
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let mut nav = None;
        let mut entry = |label, icon, destination: Nav| {
            if Button::new(label).icon(icon).width(ui.available_width()).pressed(ui) {
                nav = Some(destination);
            }
        };
        entry("Rules and keys", "icon-book", Nav::open(self.help));
        if let Some(party) = &self.party {
            entry("Build", "icon-helm", Nav::open(party.clone()));
        }
        entry("Codex", "icon-crown", Nav::open(Codex::new()));
        entry("Settings", "icon-gear", Nav::open(SettingsPage::default()));
        if let Some((actor, name)) = &self.resigner {
            let resign = Nav::Input(Input::Send(Command::new(*actor, Action::Resign)));
            let warning = format!("{name} gives up, and the game counts as lost.");
            let question = Dialog::notice("Resign", warning).confirming("Resign", |_| resign);
            entry("Resign", "icon-flag", Nav::open(question));
        }
        entry("Main menu", "icon-menu", Nav::Title);
        entry("Exit", "icon-door", Nav::Exit);
        if self.resigner.is_some() {
            let saved = if player_data.store.saving_fails() {
                "Saving is failing: the latest moves are not on the disk."
            } else {
                "The game is saved after every move."
            };
            ui.vertical_centered(|ui| ui.label(text::note(saved)));
        }
        nav
    }
}
