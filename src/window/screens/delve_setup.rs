//! Setting up a delve: a party of one or two, and each hero's class.

use bevy_egui::egui::Ui;

use super::{
    help,
    page::{Nav, Page},
    slots,
};
use crate::{
    ai::Player,
    content::{Class, Hero, delve::DelveRules},
    launch::daily,
    rules::{Scenario, Setup, SetupError},
    state::{ActorId, Sheet},
    store::NewGame,
    window::{
        hero_stats,
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// The form.
pub(super) struct DelveSetup {
    classes: [Class; 2],
    /// How many heroes go.
    party: usize,
}

impl DelveSetup {
    pub(super) fn new(classes: &[Class]) -> Self {
        let asked = |slot: usize| classes.get(slot).or(classes.first()).copied();
        let party = classes.len().clamp(1, 2);
        let classes = [0, 1].map(|slot| asked(slot).unwrap_or(Class::ALL[slot]));
        Self { classes, party }
    }

    fn setup(&self, player_data: &PlayerData) -> Result<Setup, SetupError> {
        let member = |slot: usize| Some((player_data.picked[slot].clone()?, self.classes[slot]));
        let party = (0..self.party).map(member).collect::<Option<_>>();
        Scenario::Delve { party: party.ok_or(SetupError::PartySize)? }.try_into()
    }

    fn member(&mut self, ui: &mut Ui, slot: usize, player_data: &PlayerData) -> Option<Nav> {
        widgets::well(ui, |ui| {
            let nav = slots::show(ui, player_data, slot, |form| form.with_delve_weapons(true));
            let width = (ui.available_width() - 4.0) / 2.0 - 0.5;
            let option = |class: Class| (class, Button::new(class.to_string()).width(width));
            widgets::choice(ui, &mut self.classes[slot], Class::ALL.map(option));
            ui.label(text::note(about(self.classes[slot])));
            if let Some(hero) = &player_data.picked[slot] {
                numbers(ui, hero, self.classes[slot]);
            }
            nav
        })
    }
}

fn about(class: Class) -> String {
    let rules = DelveRules::built_in();
    let bonuses = rules.class(class);
    let moves: Vec<&str> = bonuses.abilities.iter().map(|&id| rules.catalog.name(id)).collect();
    let knack = match class {
        Class::Warrior => "Tougher.".to_owned(),
        Class::Thief => format!("Quicker, and finds {}% more gold.", bonuses.extra_gold_percent),
    };
    format!("{knack} {}.", moves.join(", then "))
}

fn numbers(ui: &mut Ui, hero: &Hero, class: Class) {
    let rules = DelveRules::built_in();
    let (own, bonuses) = (Sheet::of_delver(ActorId::FIRST, hero, class, rules), rules.class(class));
    ui.horizontal(|ui| {
        let base_hp = rules.heroes.hp(hero.stats());
        let how = format!("HP: {base_hp} from base and CON, + {} for the class", bonuses.hp);
        widgets::figure(ui, "icon-heart", format!("HP {}", own.health.max), how);
        hero_stats::armor_figure(ui, hero.stats(), rules.heroes);
        let how =
            format!("Movement: base {} + {} for the class", rules.heroes.steps, bonuses.steps);
        widgets::figure(ui, "icon-boot", format!("{} moves", own.speed), how);
    });
    ui.horizontal(|ui| hero_stats::attack_figures(ui, &own.base_attack()));
}

impl Page for DelveSetup {
    fn title(&self) -> String {
        "Delve".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        slots::pick_recent(player_data);
        slots::pick_ready_made(player_data);
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let two = Button::new("Two heroes")
            .tip("Two people at one keyboard, or one playing both. Monsters are tougher.");
        widgets::choice(ui, &mut self.party, [(1, Button::new("One hero")), (2, two)]);
        ui.columns(2, |columns| {
            let first = self.member(&mut columns[0], 0, player_data);
            if self.party == 2 {
                return self.member(&mut columns[1], 1, player_data).or(first);
            }
            help::remarks(&mut columns[1], &help::TEXT.delve_setup, 14.0);
            first
        })
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let setup = self.setup(player_data);
        let problem = setup.as_ref().err().map(|error| format!("{error}."));
        let players = [Player::Human; 2];
        let begin = Button::new("Begin the delve").icon("icon-stairs").primary();
        if begin.default_focus(true).unless(problem.as_ref()).pressed(ui) {
            return Some(Nav::begin(setup.ok()?, players, player_data));
        }
        let (today, seed) = daily();
        let tip =
            format!("The same three floors for everyone on {} (UTC).", today.format("%-d %B"));
        if Button::new("Daily delve").icon("icon-sun").tip(tip).unless(problem).pressed(ui) {
            return Some(Nav::play(NewGame {
                setup: setup.ok()?,
                seed,
                players,
                daily: Some(today),
            }));
        }
        None
    }
}
