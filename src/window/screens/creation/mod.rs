//! Creating a hero: name, manual or random stats, weapon, summary, then confirm or start over.

mod preview;
mod steps;

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use self::preview::Preview;
use super::page::{Nav, Page};
use crate::{
    content::{Hero, HeroError, HeroLook, Name, Pace, Stats, Weapon},
    window::{
        player_data::PlayerData,
        theme::{button::Button, colours::LEAF, pager::Pager, text, widgets},
    },
};

const PREVIEW_WIDTH: f32 = 208.0;

/// The steps, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Step {
    #[default]
    Name,
    Method,
    Stats,
    Weapon,
    Summary,
}

/// The choices made so far.
#[derive(Clone, Default)]
struct Draft {
    name: String,
    /// Until one is chosen, a new hero gets the look that the fewest others have.
    look: Option<HeroLook>,
    stats: Stats,
    /// The stats came from the dice.
    rolled: bool,
    weapon: Option<Weapon>,
}

/// The form.
#[derive(Default)]
pub(super) struct Creation {
    step: Step,
    draft: Draft,
    /// The places among the picked heroes that are still to be filled, the present one first.
    slots: Vec<usize>,
    of_a_pair: bool,
    /// The first of a pair, once it is in the roster.
    saved: Option<Name>,
    /// The kind of duel that the preview's numbers are for.
    pace: Option<Pace>,
    /// The saved hero that this one replaces.
    editing: Option<Hero>,
    with_delve_weapons: bool,
    /// The weapon of the hero being edited or copied, which may have left the list.
    heirloom: Option<Weapon>,
    /// The names in use.
    taken: Vec<Name>,
    rarest_look: HeroLook,
    /// The name that was last looked for among those, and what was wrong with it.
    checked: Option<(String, Option<String>)>,
    weapon_page: Option<Pager>,
    preview: Preview,
}

impl Creation {
    /// The first hero, and then the second.
    pub(super) fn pair() -> Self {
        Self { slots: vec![0, 1], of_a_pair: true, ..Self::default() }
    }

    /// One hero, for a place in a set-up form or just for the roster.
    pub(super) fn single(slot: Option<usize>) -> Self {
        Self { slots: slot.into_iter().collect(), ..Self::default() }
    }

    /// A new hero who starts out like `model`.
    pub(super) fn copy_of(model: &Hero) -> Self {
        let draft = Draft {
            look: Some(model.look()),
            stats: model.stats(),
            weapon: Some(model.weapon().clone()),
            ..Draft::default()
        };
        Self { heirloom: draft.weapon.clone(), draft, ..Self::default() }
    }

    pub(super) fn edit(hero: &Hero) -> Self {
        let mut form = Self { editing: Some(hero.clone()), ..Self::copy_of(hero) };
        form.draft.name = hero.name().to_string();
        form
    }

    pub(super) fn with_delve_weapons(self, with_delve_weapons: bool) -> Self {
        Self { with_delve_weapons, ..self }
    }

    pub(super) fn at_pace(self, pace: Pace) -> Self {
        Self { pace: Some(pace), ..self }
    }

    fn look(&self) -> HeroLook {
        self.draft.look.unwrap_or(self.rarest_look)
    }

    /// Why the name will not do, if it will not.
    fn name_problem(&mut self) -> Option<String> {
        if self.checked.as_ref().is_none_or(|(name, _)| *name != self.draft.name) {
            self.checked = Some((self.draft.name.clone(), self.check_name()));
        }
        self.checked.as_ref()?.1.clone()
    }

    fn check_name(&self) -> Option<String> {
        let name = match Name::of_hero(&self.draft.name) {
            Ok(name) => name,
            Err(error) => return Some(format!("{error}.")),
        };
        let taken = self.taken.iter().find(|taken| taken.is(name.as_str()))?;
        Some(format!("there is already a hero called {taken}."))
    }

    fn hero(&self) -> Result<Hero, HeroError> {
        let weapon = self.draft.weapon.clone().ok_or(HeroError::NoWeapons)?;
        let hero = Hero::new(&self.draft.name, self.draft.stats, weapon)?.with_look(self.look());
        Ok(self.editing.iter().fold(hero, Hero::replacing))
    }

    fn confirm(&mut self, player_data: &mut PlayerData) -> Option<Nav> {
        let hero = self.hero().ok()?;
        let stored = match &self.editing {
            Some(old) => player_data.store.replace_hero(old.name(), hero.clone()),
            None => player_data.store.add_hero(hero.clone()),
        };
        if let Err(error) = stored {
            player_data.tell("The hero was not saved", error);
            return None;
        }
        if let Some(old) = &self.editing {
            player_data.replace_picked(old, Some(&hero));
        }
        if !self.slots.is_empty() {
            player_data.picked[self.slots.remove(0)] = Some(hero.clone());
        }
        if self.slots.is_empty() {
            return Some(Nav::Back);
        }
        (self.step, self.draft) = Default::default();
        self.saved = Some(hero.name().clone());
        self.refresh(player_data);
        None
    }
}

impl Page for Creation {
    fn title(&self) -> String {
        let who = match (&self.editing, self.of_a_pair, self.slots.first()) {
            (Some(_), ..) => "Edit hero",
            (None, true, Some(0)) => "First hero",
            (None, true, _) => "Second hero",
            (None, false, _) => "New hero",
        };
        let what = match self.step {
            Step::Name => "name and look",
            Step::Method | Step::Stats => "stats",
            Step::Weapon => "weapon",
            Step::Summary => "summary",
        };
        format!("{who}: {what}")
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn step(&self) -> u8 {
        self.step as u8
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        let heroes: Vec<Hero> = player_data.recent_heroes().collect();
        let others = heroes.iter().chain(player_data.picked.iter().flatten());
        self.rarest_look = HeroLook::least_worn(others.map(Hero::look));
        self.taken = heroes.iter().map(|hero| hero.name().clone()).collect();
        self.taken.retain(|name| self.editing.as_ref().is_none_or(|own| own.name() != name));
        self.checked = None;
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        if let Some(name) = self.saved.as_ref().filter(|_| self.step == Step::Name) {
            let news = format!("{name} is saved. Make a second hero now, or stop here.");
            widgets::remark(ui, "icon-check", text::strong(news).color(LEAF));
        }
        let (look, pace) = (self.look(), self.pace.unwrap_or(Pace::Classic));
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - PREVIEW_WIDTH - 16.0, 0.0);
            widgets::fixed_width(ui, size, Layout::top_down(Align::Min), |ui| {
                self.show_step(ui, player_data);
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                self.preview.show(ui, &self.draft, look, pace, &player_data.lists.weapons)
            });
        });
        None
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let next = |label| Button::new(label).primary().width(120.0);
        let points_left = self.draft.stats.points_left();
        let unspent = (points_left > 0)
            .then(|| format!("Spend all {} points first: {points_left} left.", Stats::POOL));
        let name_problem = self.name_problem();
        match self.step {
            Step::Name if next("Next").unless(name_problem).pressed(ui) => self.step = Step::Method,
            Step::Stats
                if next("Finish").default_focus(unspent.is_none()).unless(unspent).pressed(ui) =>
            {
                (self.step, self.weapon_page) = (Step::Weapon, None)
            }
            Step::Summary if next("Confirm").icon("icon-check").default_focus(true).pressed(ui) => {
                return self.confirm(player_data);
            }
            Step::Summary if Button::new("Start over").icon("icon-undo").pressed(ui) => {
                (self.step, self.draft) = Default::default()
            }
            _ => {}
        }
        None
    }

    fn back_button(&self) -> Option<Button> {
        let stops = self.saved.is_some() && self.step == Step::Name;
        Some(Button::new(if stops { "Stop here" } else { "Back" }))
    }

    fn back(&mut self) -> Option<Nav> {
        self.step = match self.step {
            Step::Name => return Some(Nav::Back),
            Step::Method => Step::Name,
            Step::Stats => Step::Method,
            Step::Weapon => Step::Stats,
            Step::Summary => Step::Weapon,
        };
        None
    }
}
