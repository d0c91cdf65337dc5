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

/// A set-up form's place for one hero, with buttons to fill it. A new hero is made with `form`.
pub(super) fn show(
    ui: &mut Ui,
    player_data: &PlayerData,
    slot: usize,
    form: impl FnOnce(Creation) -> Creation,
) -> Option<Nav> {
    if let Some(hero) = &player_data.picked[slot] {
        hero_stats::summary(ui, hero, slot == 1);
    } else {
        ui.add_sized([ui.available_width(), 62.0], egui::Label::new(text::note("Nobody yet")));
    }
    let mut nav = None;
    ui.horizontal(|ui| {
        if Button::new("Choose").icon("icon-helm").minor().pressed(ui) {
            nav = Some(Nav::open(Roster::picking(slot)));
        }
        if Button::new("Create").icon("icon-quill").minor().pressed(ui) {
            nav = Some(Nav::open(form(Creation::single(Some(slot)))));
        }
    });
    nav
}

/// Fills the empty places with the heroes of the last duel, as the roster has them now.
pub(super) fn pick_last_duellists(player_data: &mut PlayerData) {
    for (slot, last) in player_data.settings.last_duel.heroes.clone().into_iter().enumerate() {
        let Some(last) = last.filter(|_| player_data.picked[slot].is_none()) else { continue };
        let is_namesake = |hero: &Hero| hero.name() == last.name();
        if !player_data.picked.iter().flatten().any(is_namesake) {
            player_data.picked[slot] = player_data.recent_heroes().find(is_namesake).or(Some(last));
        }
    }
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
            let is_worn =
                |hero: &&Hero| picked.iter().flatten().any(|own| own.look() == hero.look());
            picked[slot] = BUILT_IN.heroes.iter().filter(is_free).min_by_key(is_worn).cloned();
        }
    }
}
