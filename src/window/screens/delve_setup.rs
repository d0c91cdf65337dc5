//! Setting up a delve: a party of one or two, each hero's class, and the difficulty.

use bevy_egui::egui::{Label, Ui};

use super::{
    daily::DailyPage,
    help,
    page::{Nav, Page},
    slots,
};
use crate::{
    content::{Difficulty, HeroClass, Player, Terms, delve::DelveRules},
    present::reference,
    rules::{Setup, SetupError},
    store::Career,
    window::{
        hero_stats,
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// The form.
pub(super) struct DelveSetup {
    classes: [HeroClass; 2],
    /// How many heroes go.
    party: usize,
    difficulty: Difficulty,
    career: Career,
}

impl DelveSetup {
    /// What the command line has asked for is chosen even if it is locked.
    pub(super) fn new(classes: &[HeroClass], difficulty: Option<Difficulty>) -> Self {
        let asked = |slot: usize| classes.get(slot).or(classes.first()).copied();
        let party = classes.len().clamp(1, 2);
        let classes = [0, 1].map(|slot| asked(slot).unwrap_or(HeroClass::ALL[slot]));
        Self {
            classes,
            party,
            difficulty: difficulty.unwrap_or_default(),
            career: Career::default(),
        }
    }

    fn setup(&self, player_data: &PlayerData) -> Result<Setup, SetupError> {
        let member = |slot: usize| Some((player_data.picked[slot].clone()?, self.classes[slot]));
        let party = (0..self.party).map(member).collect::<Option<_>>();
        let terms = Terms { difficulty: self.difficulty, ..Terms::default() };
        Setup::delve(party.ok_or(SetupError::PartySize)?, terms)
    }

    fn difficulties(&mut self, ui: &mut Ui) {
        let levels = reference::difficulties(DelveRules::built_in());
        ui.horizontal_top(|ui| {
            ui.add_sized([92.0, 36.0], Label::new(text::strong("Difficulty")).extend());
            let option = |(level, entry): &(Difficulty, reference::Entry)| {
                let rule = format!("{}: {}", entry.name, entry.text);
                let lock = (*level > self.career.opened())
                    .then(|| format!("Win on the one before.\n{rule}"));
                (*level, Button::new(level.to_string()).width(36.0).tip(rule).unless(lock))
            };
            let options: Vec<_> = levels.iter().map(option).collect();
            widgets::choice(ui, &mut self.difficulty, options);
        });
        ui.label(text::note(reference::rules_of(self.difficulty, DelveRules::built_in())));
    }

    fn member(&mut self, ui: &mut Ui, slot: usize, player_data: &PlayerData) -> Option<Nav> {
        widgets::well(ui, |ui| {
            let nav = slots::show(ui, player_data, slot, |form| form.with_delve_weapons(true));
            slots::classes(ui, &mut self.classes[slot], Some(&self.career), |_, button| button);
            let rules = DelveRules::built_in();
            let plays_by = rules.class(self.classes[slot]).plays_by.as_ref();
            let plays_by =
                text::note(plays_by.map(|words| words.fill(|_| None)).unwrap_or_default());
            // Straight in a column, its lines would be stretched to fill the width.
            ui.vertical(|ui| {
                ui.set_min_height(32.0);
                ui.label(plays_by)
            })
            .inner
            .on_hover_text(reference::class(self.classes[slot], rules).about());
            if let Some(hero) = &player_data.picked[slot] {
                hero_stats::delver_figures(ui, hero, self.classes[slot]);
            }
            nav
        })
    }
}

impl Page for DelveSetup {
    fn title(&self) -> String {
        "Delve".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.career = player_data.store.career();
        slots::pick_recent(player_data);
        slots::pick_ready_made(player_data);
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let two = Button::new("Two heroes")
            .tip("Two people at one keyboard, or one playing both. Monsters are tougher.");
        widgets::choice(ui, &mut self.party, [(1, Button::new("One hero")), (2, two)]);
        self.difficulties(ui);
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
        let daily =
            Button::new("Daily delve").icon("icon-sun").tip("One hero and one twist for everyone.");
        daily.pressed(ui).then(|| Nav::open(DailyPage::new(setup.ok())))
    }
}
