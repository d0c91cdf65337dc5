//! One hero's results against each foe.

use bevy_egui::egui::{Sides, Ui};

use super::page::{Nav, Page};
use crate::{
    content::Name,
    store::HeadToHead,
    window::{
        player_data::PlayerData,
        theme::{pager::Pager, text, widgets},
    },
};

/// The page.
pub(super) struct Results {
    hero: Name,
    rows: Vec<HeadToHead>,
    pager: Pager,
}

impl Results {
    pub(super) fn of(hero: Name) -> Self {
        Self { hero, rows: Vec::new(), pager: Pager::default() }
    }
}

impl Page for Results {
    fn title(&self) -> String {
        format!("{}, head to head", self.hero)
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.rows = player_data.store.standings().head_to_head(&self.hero);
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        if self.rows.is_empty() {
            ui.label("No duel or match of this hero's has ended yet.");
        }
        let mut page = 0..self.rows.len();
        if Pager::is_needed(self.rows.len()) {
            page = ui.horizontal(|ui| self.pager.show(ui, self.rows.len())).inner;
        }
        for HeadToHead { foe, mode, wins, losses } in &self.rows[page] {
            widgets::well(ui, |ui| {
                let against = |ui: &mut Ui| widgets::truncated(ui, text::subheading(foe));
                let result = |ui: &mut Ui| ui.label(format!("{mode}: won {wins}, lost {losses}"));
                Sides::new().shrink_left().show(ui, against, result);
            });
        }
        None
    }
}
