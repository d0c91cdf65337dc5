//! The codex of what has been met in Delve, and of its feats.

use bevy_egui::egui::Ui;

use super::page::{Nav, Page};
use crate::{
    content::delve::DelveRules,
    present::reference::{Chapter, Entry},
    store::Career,
    window::{
        art::{self, Figure},
        player_data::PlayerData,
        theme::{button::Button, colours::DIM, paint::Portrait, text, widgets},
    },
};

/// The page.
pub(super) struct Codex {
    chapter: Chapter,
    /// Those of that chapter.
    entries: Vec<Entry>,
    career: Career,
}

impl Codex {
    pub(super) fn new() -> Self {
        let chapter = Chapter::Feats;
        Self {
            chapter,
            entries: chapter.entries(DelveRules::built_in()),
            career: Career::default(),
        }
    }

    fn entry(&self, ui: &mut Ui, entry: &Entry, is_known: bool) {
        let id = entry.id;
        ui.horizontal_top(|ui| {
            match self.chapter {
                Chapter::Monsters | Chapter::Bosses if let Some(figure) = Figure::of_kind(id) => {
                    widgets::portrait(ui, &Portrait::new(figure, None))
                }
                Chapter::Feats => {
                    widgets::icon(ui, if is_known { "icon-check" } else { "icon-unchecked" })
                }
                Chapter::Events => widgets::icon(ui, "icon-voices"),
                Chapter::Classes => widgets::icon(ui, "icon-helm"),
                Chapter::Relics => widgets::picture(ui, art::perk(id)),
                _ => widgets::picture(ui, art::move_or_sign(id)),
            };
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let name = text::strong(&entry.name);
                ui.label(if is_known { name } else { name.color(DIM) });
                ui.label(entry.about());
            });
        });
    }
}

impl Page for Codex {
    fn title(&self) -> String {
        "Codex".to_owned()
    }

    fn width(&self) -> f32 {
        860.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.career = player_data.store.career();
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        // A steady height keeps the tabs under the pointer.
        ui.set_min_height(ui.ctx().content_rect().height() - 152.0);
        let tabs = Chapter::ALL
            .map(|it| (it, Button::new(it.to_string()).default_focus(it == self.chapter)));
        if widgets::choice(ui, &mut self.chapter, tabs) {
            self.entries = self.chapter.entries(DelveRules::built_in());
        }
        let are_feats = self.chapter == Chapter::Feats;
        let known = self.entries.iter().filter(|entry| self.career.knows(entry.id)).count();
        let verb = if are_feats { "earned" } else { "met in Delve" };
        ui.label(text::note(format!("{known} of {} {verb}.", self.entries.len())));
        ui.separator();
        for entry in &self.entries {
            let is_known = self.career.knows(entry.id);
            if is_known || are_feats || self.chapter == Chapter::Classes {
                self.entry(ui, entry, is_known);
            }
        }
        None
    }
}
