//! The places for heroes in the set-up forms.

use bevy_egui::egui::{self, Ui};

use super::{creation::Creation, page::Nav, roster::Roster};
use crate::{
    content::{BUILT_IN, Hero, Name},
    window::{
        hero_stats,
        player_data::PlayerData,
        theme::{button::Button, text},
    },
};

/// A set-up form's place for one hero, with buttons to fill it.
pub(super) fn show(
    ui: &mut Ui,
    player_data: &PlayerData,
    slot: usize,
    with_delve_weapons: bool,
) -> Option<Nav> {
    if let Some(hero) = &player_data.picked[slot] {
        hero_stats::summary(ui, hero, slot == 1);
    } else {
        ui.add_sized([ui.available_width(), 91.0], egui::Label::new(text::note("Nobody yet")));
    }
    let mut nav = None;
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 8.0) / 2.0;
        if Button::new("Choose").icon("icon-helm").width(width).pressed(ui) {
            nav = Some(Nav::open(Roster::picking(slot)));
        }
        if Button::new("Create").icon("icon-quill").width(width).pressed(ui) {
            let form = Creation::single(Some(slot)).with_delve_weapons(with_delve_weapons);
            nav = Some(Nav::open(form));
        }
    });
    nav
}

/// Fills the empty places with the most recently created heroes.
pub(super) fn pick_recent(player_data: &mut PlayerData) {
    let wanted = player_data.picked.iter().filter(|picked| picked.is_none()).count();
    let taken: Vec<&Name> = player_data.picked.iter().flatten().map(Hero::name).collect();
    let free = player_data.recent_heroes().filter(|hero| !taken.contains(&hero.name()));
    let mut recent: Vec<Hero> = free.take(wanted).collect();
    for picked in player_data.picked.iter_mut().filter(|picked| picked.is_none()) {
        *picked = recent.pop();
    }
}

/// Fills the empty places with ready-made heroes.
pub(super) fn pick_ready_made(player_data: &mut PlayerData) {
    let picked = &mut player_data.picked;
    for slot in 0..2 {
        let is_free = |hero: &&Hero| {
            !picked.iter().flatten().any(|picked| picked.name().is(hero.name().as_str()))
        };
        if picked[slot].is_none() {
            picked[slot] = BUILT_IN.heroes.iter().find(is_free).cloned();
        }
    }
}
