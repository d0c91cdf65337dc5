//! The places for heroes in the set-up forms.

use bevy_egui::egui::{self, Ui};

use super::{creation::Creation, page::Nav, roster::Roster};
use crate::{
    content::{BUILT_IN, Hero},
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
    match &player_data.picked[slot] {
        Some(hero) => hero_stats::summary(ui, hero, slot == 1),
        None => {
            _ = ui
                .add_sized([ui.available_width(), 91.0], egui::Label::new(text::note("Nobody yet")))
        }
    }
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 8.0) / 2.0;
        let choose = Button::new("Choose")
            .icon("icon-helm")
            .width(width)
            .pressed(ui)
            .then(|| Nav::open(Roster::picking(slot)));
        let create = Button::new("Create").icon("icon-quill").width(width).pressed(ui);
        choose.or(create.then(|| {
            Nav::open(Creation::single(Some(slot)).with_delve_weapons(with_delve_weapons))
        }))
    })
    .inner
}

/// Fills the empty places with the most recently created heroes.
pub(super) fn pick_recent(player_data: &mut PlayerData) {
    let saved: Vec<Hero> = player_data.store.heroes().into_iter().map(|saved| saved.hero).collect();
    let wanted = player_data.picked.iter().filter(|picked| picked.is_none()).count();
    let mut recent: Vec<Hero> = saved
        .into_iter()
        .rev()
        .filter(|hero| {
            !player_data.picked.iter().flatten().any(|picked| picked.name() == hero.name())
        })
        .take(wanted)
        .collect();
    for picked in player_data.picked.iter_mut().filter(|picked| picked.is_none()) {
        *picked = recent.pop();
    }
}

/// Fills the empty places with ready-made heroes.
pub(super) fn pick_ready_made(player_data: &mut PlayerData) {
    for slot in 0..2 {
        let is_free = |hero: &&Hero| {
            !player_data
                .picked
                .iter()
                .flatten()
                .any(|picked| picked.name().is(hero.name().as_str()))
        };
        player_data.picked[slot] = player_data.picked[slot]
            .clone()
            .or_else(|| BUILT_IN.heroes.iter().find(is_free).cloned());
    }
}
