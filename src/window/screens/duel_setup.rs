//! Setting up a duel: who fights, who plays them, and what their chances are.

use bevy_egui::egui::Ui;

use super::{
    balance::Balance,
    creation::Creation,
    page::{Nav, Page},
    slots,
};
use crate::{
    content::{Hero, HeroLook, Pace, Player},
    launch,
    odds::{FighterOdds, even_foe, odds},
    present::{TOE_TO_TOE, percent},
    rules::{Seed, Setup, Venue},
    store::LastDuel,
    window::{
        job::Job,
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// The form.
pub(super) struct DuelSetup {
    pace: Pace,
    players: [Player; 2],
    venue: Venue,
    odds: Option<([Hero; 2], [FighterOdds; 2])>,
    /// The seed of the search for an even foe, while there is one.
    seeking: Option<Seed>,
    searches: u64,
    search: Job<(Hero, Pace, Seed), Option<Hero>>,
}

impl DuelSetup {
    pub(super) fn new(pace: Pace, players: [Player; 2], venue: Venue) -> Self {
        Self {
            pace,
            players,
            venue,
            odds: None,
            seeking: None,
            searches: 0,
            search: Job::default(),
        }
    }

    fn setup(&self, player_data: &PlayerData) -> Result<Setup, String> {
        let [Some(first), Some(second)] = player_data.picked.clone() else {
            return Err("A duel needs two heroes.".to_owned());
        };
        launch::duel([first, second], self.pace, self.venue, &player_data.lists)
            .map_err(|error| format!("{error}."))
    }

    /// Makes a form for new heroes fit this duel.
    fn for_this_duel(&self, form: Creation) -> Creation {
        form.at_pace(self.pace).with_delve_weapons(self.venue == Venue::Delve)
    }

    fn side(&mut self, ui: &mut Ui, slot: usize, player_data: &PlayerData) -> Option<Nav> {
        slots::side(ui, slot, |ui| {
            let nav = slots::show(ui, player_data, slot, |form| self.for_this_duel(form));
            ui.separator();
            slots::played_by(ui, &mut self.players[slot], style);
            nav
        })
    }

    fn show_odds(&mut self, ui: &mut Ui, heroes: [Hero; 2]) {
        self.odds.take_if(|(known, _)| *known != heroes);
        let (heroes, opening) = self
            .odds
            .get_or_insert_with(|| (heroes.clone(), odds(&heroes[0], &heroes[1], self.pace)));
        ui.vertical_centered(|ui| ui.label(text::strong("Chance to win")));
        widgets::split_bar(ui, opening[0].win)
            .on_hover_text("Each side's exact chance to win, if both play their best.");
        ui.columns(2, |columns| {
            for (ui, odds) in columns.iter_mut().zip(&*opening) {
                let [hit, disarm, first] = [odds.hit, odds.disarm, odds.initiative].map(percent);
                let chances = format!("Hits {hit} · disarms {disarm} · goes first {first}");
                ui.vertical_centered(|ui| ui.label(text::note(chances)));
            }
        });
        for side in (0..2).filter(|&side| opening[side].hit == 0.0) {
            let (attacker, foe) = (heroes[side].name(), heroes[1 - side].name());
            widgets::warning(ui, format!("{attacker} cannot hit {foe}, even on a 20."));
        }
        if heroes[0].weapon().range() != heroes[1].weapon().range() {
            ui.label(text::note(TOE_TO_TOE));
        }
    }

    fn seek_even_foe(&mut self, ui: &Ui, player_data: &mut PlayerData) {
        let Some((hero, seed)) = player_data.picked[0].clone().zip(self.seeking) else { return };
        let weapons = self.venue.weapons(&player_data.lists);
        let work = move |(hero, pace, seed)| even_foe(&hero, &weapons, pace, seed);
        let Some(found) = self.search.answer(ui.ctx(), (hero, self.pace, seed), work) else {
            return;
        };
        self.seeking = None;
        match found {
            Some(foe) => {
                let look =
                    HeroLook::least_worn(player_data.picked.iter().flatten().map(Hero::look));
                player_data.picked[1] = Some(foe.clone().with_look(look));
            }
            None => player_data
                .tell("No even match", "No build from these weapons is a match for that hero."),
        }
    }
}

fn style(player: Player) -> &'static str {
    match player {
        Player::Human => "A person at this keyboard.",
        Player::Novice => "Makes believable mistakes.",
        Player::Brawler => "Closes in, and always attacks.",
        Player::Master => "Always takes the best exact chance to win.",
    }
}

impl Page for DuelSetup {
    fn title(&self) -> String {
        self.pace.to_string()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        slots::pick_last_duellists(player_data);
        slots::pick_recent(player_data);
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        self.seek_even_foe(ui, player_data);
        let mut nav = ui.columns(2, |columns| {
            let first = self.side(&mut columns[0], 0, player_data);
            self.side(&mut columns[1], 1, player_data).or(first)
        });
        if let [Some(first), Some(second)] = player_data.picked.clone() {
            self.show_odds(ui, [first, second]);
            if let Err(problem) = self.setup(player_data) {
                widgets::warning(ui, text::capitalised(problem));
            }
        }
        ui.horizontal_wrapped(|ui| {
            let label = if self.seeking.is_some() { "Searching…" } else { "Even match" };
            let even = Button::new(label)
                .icon("icon-target")
                .minor()
                .tip("Make up a second hero whose chances are as near even as can be.")
                .disabled_if(player_data.picked[0].is_none(), "Choose the first hero first.");
            if even.pressed(ui) {
                // From a copy, so that the search leaves the game's own seed as it is.
                self.searches += 1;
                self.seeking = Some(player_data.seeds.clone().next_game().branch(self.searches));
            }
            if Button::new("Compare builds").icon("icon-chart").minor().pressed(ui) {
                nav = Some(Nav::open(Balance::new(self.pace)));
            }
        });
        let (heroes, players) = (player_data.picked.clone(), self.players);
        player_data.settings.last_duel = LastDuel { heroes, players };
        nav
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let (label, form) = match &player_data.picked {
            [Some(_), Some(_)] => {
                let setup = self.setup(player_data);
                let begin = Button::new("Begin the duel").icon("icon-fight").primary();
                begin.default_focus(true).unless(setup.as_ref().err()).pressed(ui).then_some(())?;
                return Some(Nav::begin(setup.ok()?, self.players, player_data));
            }
            [None, None] => ("Create two heroes", Creation::pair()),
            [None, _] => ("Create a hero", Creation::single(Some(0))),
            [_, None] => ("Create a hero", Creation::single(Some(1))),
        };
        if Button::new(label).icon("icon-quill").primary().default_focus(true).pressed(ui) {
            return Some(Nav::open(self.for_this_duel(form)));
        }
        if Button::new("Use ready-made heroes").tip("Fill the empty places, and begin.").pressed(ui)
        {
            slots::pick_ready_made(player_data);
            player_data.settings.last_duel.heroes = player_data.picked.clone();
            return Some(Nav::begin(self.setup(player_data).ok()?, self.players, player_data));
        }
        None
    }
}
