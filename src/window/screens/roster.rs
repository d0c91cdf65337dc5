//! The saved heroes: pick, edit, copy or delete one.

use std::ops::Range;

use bevy_egui::egui::{self, Align, Layout, Ui};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    creation::Creation,
    dialog::Dialog,
    head_to_head::Results,
    page::{Nav, Page},
};
use crate::{
    content::{BUILT_IN, Hero, Name, Stat},
    store::SavedHero,
    window::{
        hero_stats,
        player_data::PlayerData,
        theme::{button::Button, pager::Pager, text, widgets},
    },
};

/// The list of heroes.
#[derive(Default)]
pub(super) struct Roster {
    /// The place in a set-up form that a hero is wanted for.
    slot: Option<usize>,
    /// The newest first.
    heroes: Vec<SavedHero>,
    search: String,
    /// The places of the heroes whose names hold what is searched for.
    found: Vec<usize>,
    pager: Pager,
}

impl Roster {
    pub(super) fn picking(slot: usize) -> Self {
        Self { slot: Some(slot), ..Self::default() }
    }

    fn find(&mut self) {
        let wanted = searchable(self.search.trim());
        let fits = |saved: &SavedHero| searchable(saved.hero.name().as_str()).contains(&wanted);
        self.found = (0..self.heroes.len()).filter(|&place| fits(&self.heroes[place])).collect();
    }

    /// Returns the part of `found` to show.
    fn search_bar(&mut self, ui: &mut Ui) -> Range<usize> {
        ui.horizontal(|ui| {
            ui.set_height(36.0);
            let label = ui.label("Find");
            let field = egui::TextEdit::singleline(&mut self.search).char_limit(Name::HERO_LIMIT);
            if ui.add(field.margin(6).desired_width(220.0)).labelled_by(label.id).changed() {
                self.pager = Pager::default();
                self.find();
            }
            self.pager.show(ui, self.found.len())
        })
        .inner
    }

    fn pick_button(
        &self,
        ui: &mut Ui,
        hero: &Hero,
        first: bool,
        player_data: &mut PlayerData,
    ) -> Option<Nav> {
        let slot = self.slot.unwrap_or(0);
        let is_picked = player_data.picked[slot].as_ref() == Some(hero);
        let button = Button::new(if is_picked { "Picked" } else { "Pick" })
            .chosen(is_picked)
            .width(76.0)
            .default_focus(first);
        if !button.tip("Use this hero in the next game.").pressed(ui) {
            return None;
        }
        player_data.pick(slot, hero.clone());
        self.slot.map(|_| Nav::Back)
    }
}

impl Page for Roster {
    fn title(&self) -> String {
        if self.slot.is_some() { "Choose a hero" } else { "Heroes" }.to_owned()
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.heroes = player_data.store.heroes();
        self.heroes.reverse();
        if !Pager::is_needed(self.heroes.len()) {
            self.search.clear();
        }
        self.find();
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let mut nav = None;
        if self.heroes.is_empty() {
            ui.label("You have created no heroes yet. These two are always willing.");
        }
        let mut page = 0..self.found.len();
        if Pager::is_needed(self.heroes.len()) {
            // A steady height keeps the field in its place while the list shrinks.
            ui.set_min_height(ui.ctx().content_rect().height() - 152.0);
            page = self.search_bar(ui);
        }
        for (place, &found) in self.found[page.clone()].iter().enumerate() {
            let SavedHero { hero, wins, losses, .. } = &self.heroes[found];
            let created = hero.created().format("%-d %b %Y");
            row(ui, hero, &format!("Created {created} · won {wins}, lost {losses}"), |ui| {
                nav = self.pick_button(ui, hero, place == 0, player_data).or(nav.take());
                let tool = |verb, icon| Button::tool(format!("{verb} {}", hero.name()), icon);
                nav = results_button(ui, hero).or(nav.take());
                if tool("Edit", "icon-quill").pressed(ui) {
                    nav = Some(Nav::open(Creation::edit(hero).with_delve_weapons(true)));
                }
                if tool("Copy", "icon-copy").pressed(ui) {
                    nav = Some(Nav::open(Creation::copy_of(hero).with_delve_weapons(true)));
                }
                if tool("Delete", "icon-bin").pressed(ui) {
                    nav = Some(Nav::open(confirm_deletion(hero.clone())));
                }
            });
        }
        Pager::note_the_rest(ui, page, self.found.len());
        let is_searching = !self.search.trim().is_empty();
        if is_searching && self.found.is_empty() {
            ui.label("None of your heroes has such a name.");
        }
        for (place, hero) in BUILT_IN.heroes.iter().enumerate().filter(|_| !is_searching) {
            let first = place == 0 && self.heroes.is_empty();
            row(ui, hero, "Ready-made", |ui| {
                nav = self.pick_button(ui, hero, first, player_data).or(nav.take());
                nav = results_button(ui, hero).or(nav.take());
            });
        }
        nav
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        let new = Button::new("New hero").icon("icon-plus").primary();
        new.pressed(ui).then(|| Nav::open(Creation::single(self.slot).with_delve_weapons(true)))
    }
}

/// In lower case and without accents.
fn searchable(name: &str) -> String {
    name.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}

fn results_button(ui: &mut Ui, hero: &Hero) -> Option<Nav> {
    let button = Button::tool(format!("Results of {}", hero.name()), "icon-chart");
    button.pressed(ui).then(|| Nav::open(Results::of(hero.name().clone())))
}

fn row(ui: &mut Ui, hero: &Hero, about: &str, buttons: impl FnOnce(&mut Ui)) {
    const BUTTONS: f32 = 256.0;
    widgets::well(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::portrait(ui, &hero_stats::hero_portrait(hero, false));
            let size = egui::vec2(ui.available_width() - BUTTONS, 62.0);
            widgets::fixed_width(ui, size, Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                widgets::truncated(ui, text::subheading(hero.name().as_str()));
                let stats = Stat::ALL.map(|stat| format!("{stat} {}", hero.stats().get(stat)));
                widgets::truncated(
                    ui,
                    format!("{}  ·  {}", stats.join("  "), hero.weapon().name()),
                );
                ui.label(text::note(about));
            });
            ui.spacing_mut().item_spacing.x = 6.0;
            buttons(ui);
        });
    });
}

fn confirm_deletion(hero: Hero) -> Dialog {
    let name = hero.name();
    let question =
        format!("Delete {name} for good? Unfinished games and replays keep their own copy.");
    Dialog::notice("Delete hero", question).confirming("Delete", move |player_data| {
        match player_data.store.delete_hero(hero.name()) {
            Ok(()) => player_data.replace_picked(&hero, None),
            Err(error) => player_data.tell("The hero was not deleted", error),
        }
        Nav::Back
    })
}
