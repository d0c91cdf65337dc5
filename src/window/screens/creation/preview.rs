//! The hero as chosen so far, with numbers that follow each choice.

use bevy_egui::egui::{Sense, Ui, vec2};

use super::Draft;
use crate::{
    content::{Class, HeroLook, Pace, Stats, Weapon, delve::DelveRules},
    odds::{TooManyBuilds, build_strength},
    present::percent,
    window::{
        art::{Figure, weapon_picture},
        hero_stats,
        job::Job,
        theme::{colours::MOSS, paint::Portrait, text, widgets},
    },
};

/// The column beside the form.
#[derive(Default)]
pub(super) struct Preview {
    strength: Job<(Stats, Weapon, Pace), Result<f64, TooManyBuilds>>,
}

impl Preview {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        draft: &Draft,
        look: HeroLook,
        pace: Pace,
        rivals: &[Weapon],
    ) {
        widgets::well(ui, |ui| {
            ui.set_min_height(336.0);
            ui.vertical_centered(|ui| {
                let size = vec2(ui.available_width(), 60.0);
                let (stage, _) = ui.allocate_exact_size(size, Sense::hover());
                let weapon = draft.weapon.as_ref().map(weapon_picture);
                let portrait = Portrait::new(Figure::of_look(look), weapon);
                portrait.paint(ui.painter(), stage);
                let name =
                    if draft.name.trim().is_empty() { "Nameless" } else { draft.name.trim() };
                widgets::truncated(ui, text::subheading(name));
            });
            hero_stats::stats_row(ui, draft.stats);
            ui.label(text::note(format!("In a {}:", pace.to_string().to_lowercase())));
            ui.horizontal(|ui| {
                hero_stats::hp_figure(ui, draft.stats, pace.rules());
                hero_stats::armor_figure(ui, draft.stats, pace.rules());
            });
            let delve = DelveRules::built_in();
            let [warrior, thief] = Class::ALL.map(|class| delve.hp(draft.stats, class.into()));
            let (armor, per_con) = (delve.heroes.armor(draft.stats), delve.heroes.hp_per_con);
            let in_delve = format!(
                "In Delve: AC {armor}, and {warrior} HP as a Warrior or {thief} as a Thief."
            );
            ui.label(text::note(in_delve))
                .on_hover_text(format!("In Delve each point of CON is worth {per_con} HP."));
            if let Some(weapon) = &draft.weapon {
                hero_stats::attack_figures(ui, &hero_stats::bare_attack(draft.stats, weapon));
                if draft.stats.points_left() == 0 && rivals.contains(weapon) {
                    self.show_strength(ui, (draft.stats, weapon.clone(), pace), rivals);
                }
            }
        });
    }

    fn show_strength(&mut self, ui: &mut Ui, build: (Stats, Weapon, Pace), rivals: &[Weapon]) {
        let rivals = rivals.to_vec();
        let work = move |(stats, weapon, pace)| build_strength(stats, &weapon, &rivals, pace);
        ui.label(text::note("In duels with all builds:"));
        match self.strength.answer(ui.ctx(), build, work) {
            None => widgets::bar(ui, 0.0, 0.0, MOSS, "…"),
            Some(Ok(wins)) => {
                widgets::bar(ui, *wins as f32, 0.0, MOSS, &format!("wins {}", percent(*wins)))
                    .on_hover_text(
                        "The mean chance to win against every split of stats with every weapon, \
                         when both play their best.",
                    )
            }
            Some(Err(error)) => ui.label(text::note(text::capitalised(error))),
        };
    }
}
