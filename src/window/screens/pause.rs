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
        play::{Controller, Input},
        player_data::PlayerData,
        theme::{button::Button, text},
    },
};

/// The menu over a game or a replay.
pub(super) struct Pause {
    pub(super) help: Help,
    pub(super) party: Option<Party>,
    /// There is none in a replay, or once the game is over.
    pub(super) resigning: Option<Resigning>,
}

/// What the entry for giving up does.
pub(super) enum Resigning {
    Open { actor: ActorId, warning: String },
    NotYourTurn,
}

impl Resigning {
    pub(super) fn now(controller: &Controller) -> Option<Self> {
        let session = controller.session();
        let Some(actor) = controller.person(&session.situation()) else {
            return session.awaited().map(|_| Self::NotYourTurn);
        };
        let warning =
            if session.own_hero().is_some() && session.needs_consent(actor, Action::Resign) {
                "You propose to give up. If your friend agrees, the run counts as lost.".to_owned()
            } else {
                format!("{} gives up, and the game counts as lost.", session.state().name(actor))
            };
        Some(Self::Open { actor, warning })
    }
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
        let mut entry = |label, icon, destination: Result<Nav, &str>| {
            let button = Button::new(label).icon(icon).width(ui.available_width());
            if button.unless(destination.as_ref().err()).pressed(ui) {
                nav = destination.ok();
            }
        };
        entry("Rules and keys", "icon-book", Ok(Nav::open(self.help)));
        if let Some(party) = &self.party {
            entry("Build", "icon-helm", Ok(Nav::open(party.clone())));
        }
        entry("Codex", "icon-crown", Ok(Nav::open(Codex::new())));
        entry("Settings", "icon-gear", Ok(Nav::open(SettingsPage::default())));
        match &self.resigning {
            Some(Resigning::Open { actor, warning }) => {
                let resign = Nav::Input(Input::Send(Command::new(*actor, Action::Resign)));
                let question = Dialog::notice("Resign", warning).confirming("Resign", |_| resign);
                entry("Resign", "icon-flag", Ok(Nav::open(question)));
            }
            Some(Resigning::NotYourTurn) => {
                entry("Resign", "icon-flag", Err("Open this menu in your own turn."));
            }
            None => {}
        }
        entry("Main menu", "icon-menu", Ok(Nav::Title));
        entry("Exit", "icon-door", Ok(Nav::Exit));
        if self.resigning.is_some() {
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
