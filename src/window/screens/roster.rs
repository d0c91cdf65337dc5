//! The saved heroes: pick, edit, copy or delete one.

use bevy_egui::egui::{self, Align, Layout, Ui};

use super::{
    creation::Creation,
    dialog::Dialog,
    page::{Nav, Page},
};
use crate::{
    content::{BUILT_IN, Hero},
    store::SavedHero,
    window::{
        hero_stats,
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// The list of heroes.
#[derive(Default)]
pub(super) struct Roster {
    /// The place in a set-up form that a hero is wanted for.
    slot: Option<usize>,
    heroes: Vec<SavedHero>,
}

impl Roster {
    pub(super) fn picking(slot: usize) -> Self {
        Self { slot: Some(slot), heroes: Vec::new() }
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
        if player_data.picked[1 - slot].as_ref() == Some(hero) {
            player_data.picked.swap(0, 1);
        }
        player_data.picked[slot] = Some(hero.clone());
        self.slot.map(|_| Nav::Back)
    }
}

impl Page for Roster {
    fn title(&self) -> String {
        if self.slot.is_some() { "Choose a hero" } else { "Heroes" }.to_owned()
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.heroes = player_data.store.heroes();
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let mut nav = None;
        if self.heroes.is_empty() {
            ui.label("You have created no heroes yet. These two are always willing.");
        }
        for (place, SavedHero { hero, wins, losses }) in self.heroes.iter().rev().enumerate() {
            let about = format!(
                "Created {} · won {wins}, lost {losses}",
                hero.created().format("%-d %b %Y")
            );
            row(ui, hero, &about, |ui| {
                let tool = |label: &str, icon| {
                    Button::new(format!("{label} {}", hero.name())).icon(icon).icon_only(true)
                };
                let picked = self.pick_button(ui, hero, place == 0, player_data);
                let edit = tool("Edit", "icon-quill")
                    .pressed(ui)
                    .then(|| Nav::open(Creation::edit(hero).with_delve_weapons(true)));
                let copy = tool("Copy", "icon-copy")
                    .pressed(ui)
                    .then(|| Nav::open(Creation::copy_of(hero).with_delve_weapons(true)));
                let delete = tool("Delete", "icon-bin")
                    .pressed(ui)
                    .then(|| Nav::open(confirm_deletion(hero.clone())));
                nav = nav.take().or(picked).or(edit).or(copy).or(delete);
            });
        }
        for (place, hero) in BUILT_IN.heroes.iter().enumerate() {
            row(ui, hero, "Ready-made", |ui| {
                nav = nav.take().or(self.pick_button(
                    ui,
                    hero,
                    place == 0 && self.heroes.is_empty(),
                    player_data,
                ));
            });
        }
        nav
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        let new = Button::new("New hero").icon("icon-plus").primary();
        new.pressed(ui).then(|| Nav::open(Creation::single(self.slot).with_delve_weapons(true)))
    }
}

fn row(ui: &mut Ui, hero: &Hero, about: &str, buttons: impl FnOnce(&mut Ui)) {
    const BUTTONS: f32 = 212.0;
    widgets::well(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::portrait(ui, &hero_stats::hero_portrait(hero, false), 2.0);
            let width = ui.available_width() - BUTTONS;
            ui.allocate_ui_with_layout(
                egui::vec2(width, 62.0),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.add(egui::Label::new(text::subheading(hero.name().as_str())).truncate());
                    let stats = crate::content::Stat::ALL
                        .map(|stat| format!("{stat} {}", hero.stats().get(stat)))
                        .join("  ");
                    ui.add(
                        egui::Label::new(format!("{stats}  ·  {}", hero.weapon().name()))
                            .truncate(),
                    );
                    ui.label(text::note(about));
                },
            );
            ui.spacing_mut().item_spacing.x = 6.0;
            buttons(ui);
        });
    });
}

fn confirm_deletion(hero: Hero) -> Dialog {
    let question = format!(
        "Delete {} for good? Unfinished games and replays keep their own copy.",
        hero.name()
    );
    Dialog::notice("Delete hero", question).confirming("Delete", move |player_data| {
        match player_data.store.delete_hero(hero.name()) {
            Ok(()) => player_data
                .picked
                .iter_mut()
                .for_each(|picked| _ = picked.take_if(|picked| *picked == hero)),
            Err(error) => player_data.tell("The hero was not deleted", error),
        }
        Nav::Back
    })
}
