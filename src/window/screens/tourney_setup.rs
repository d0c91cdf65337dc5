//! Setting up a match of Tourney: who fights as what, who plays them, and for how many bouts.

use bevy_egui::egui::Ui;

use super::{
    ladder::Ladder,
    page::{Nav, Page},
    slots,
};
use crate::{
    content::{
        Id, Player,
        tourney::{BestOf, MatchTerms, TourneyRules},
    },
    rules::{Setup, SetupError},
    window::{
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// The form. Most of it is kept in the settings.
#[derive(Default)]
pub(in crate::window) struct TourneySetup {
    board: Option<Id>,
}

impl TourneySetup {
    fn setup(&self, player_data: &PlayerData) -> Result<Setup, SetupError> {
        let form = player_data.settings.last_tourney;
        let [Some(first), Some(second)] = player_data.picked.clone() else {
            return Err(SetupError::PartySize);
        };
        let terms =
            MatchTerms { best_of: form.best_of, board: self.board, ..MatchTerms::default() };
        Setup::tourney([(first, form.classes[0]), (second, form.classes[1])], terms)
    }
}

/// One button steps through the boards, which a list of eight would not leave room for.
pub(super) fn terms(ui: &mut Ui, best_of: &mut BestOf, board: &mut Option<Id>) {
    let boards = &TourneyRules::built_in().boards;
    let place = boards.iter().position(|def| Some(def.id) == *board);
    ui.horizontal(|ui| {
        let option = |each: BestOf| (each, Button::new(text::capitalised(each)).minor());
        ui.scope(|ui| {
            ui.set_max_width(340.0);
            widgets::choice(ui, best_of, BestOf::ALL.map(option));
        });
        let name = place.map_or("any", |place| boards[place].name.as_str());
        let button = Button::new(format!("First board: {name}")).minor();
        if button.tip("After each bout, its loser picks the next board.").pressed(ui) {
            *board = boards.get(place.map_or(0, |place| place + 1)).map(|def| def.id);
        }
    });
}

fn side(ui: &mut Ui, slot: usize, player_data: &mut PlayerData) -> Option<Nav> {
    slots::side(ui, slot, |ui| {
        let nav = slots::champion(ui, player_data, slot);
        ui.separator();
        slots::played_by(
            ui,
            &mut player_data.settings.last_tourney.players[slot],
            Player::tourney_style,
        );
        nav
    })
}

impl Page for TourneySetup {
    fn title(&self) -> String {
        "Tourney".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        slots::pick_last_duellists(player_data);
        slots::pick_recent(player_data);
        slots::pick_ready_made(player_data);
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let nav = ui.columns(2, |columns| {
            let first = side(&mut columns[0], 0, player_data);
            side(&mut columns[1], 1, player_data).or(first)
        });
        terms(ui, &mut player_data.settings.last_tourney.best_of, &mut self.board);
        player_data.settings.last_duel.heroes = player_data.picked.clone();
        nav
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let setup = self.setup(player_data);
        let problem = setup.as_ref().err().map(|error| text::capitalised(format!("{error}.")));
        let begin = Button::new("Begin the match").icon("icon-fight").primary();
        if begin.default_focus(true).unless(problem).pressed(ui) {
            return Some(Nav::begin(
                setup.ok()?,
                player_data.settings.last_tourney.players,
                player_data,
            ));
        }
        let ladder =
            Button::new("The ladder").icon("icon-crown").tip("Eight rivals, for one player.");
        ladder.pressed(ui).then(|| Nav::open(Ladder::default()))
    }
}
