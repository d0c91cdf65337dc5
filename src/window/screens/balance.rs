//! Every build's chance against all others, as a STR × DEX heat map for each weapon.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, Ui, vec2};

use super::page::{Nav, Page};
use crate::{
    content::{Pace, Stat, Stats, Weapon},
    odds::{RankedBuild, TooManyBuilds, balance},
    present::percent,
    window::{
        job::Job,
        player_data::PlayerData,
        theme::{
            button::Button,
            colours::{DIM, EMBER, GOLD, INK, MOSS, SLATE, WHITE, WINE},
            text, widgets,
        },
    },
};

/// The page.
pub(super) struct Balance {
    pace: Pace,
    /// The place in the list of the weapon on show.
    weapon: usize,
    progress: Arc<AtomicUsize>,
    ranking: Job<(Vec<Weapon>, Pace), Result<Vec<RankedBuild>, TooManyBuilds>>,
}

impl Balance {
    pub(super) fn new(pace: Pace) -> Self {
        Self { pace, weapon: 0, progress: Arc::default(), ranking: Job::default() }
    }
}

impl Page for Balance {
    fn title(&self) -> String {
        format!("Builds compared: {}", self.pace.to_string().to_lowercase())
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn back_button(&self) -> Option<Button> {
        Some(Button::new("Back").default_focus(true))
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let (weapons, progress) = (&player_data.lists.weapons, self.progress.clone());
        match self.ranking.answer(ui.ctx(), (weapons.clone(), self.pace), move |(weapons, pace)| {
            balance(&weapons, pace, &progress)
        }) {
            None => {
                let (done, all) = (
                    self.progress.load(Ordering::Relaxed),
                    Stats::all_splits().count() * weapons.len(),
                );
                widgets::bar(
                    ui,
                    done as f32 / all as f32,
                    0.0,
                    MOSS,
                    &format!("Solving: {done} of {all} builds"),
                );
            }
            Some(Err(refusal)) => widgets::warning(ui, text::capitalised(refusal)),
            Some(Ok(ranking)) => {
                widgets::choice(
                    ui,
                    &mut self.weapon,
                    weapons.iter().map(|weapon| Button::new(weapon.name().as_str())).enumerate(),
                );
                ui.horizontal_top(|ui| {
                    heat_map(
                        ui,
                        ranking
                            .iter()
                            .filter(|build| Some(&build.weapon) == weapons.get(self.weapon)),
                    );
                    ui.vertical(|ui| best(ui, ranking));
                });
            }
        }
        None
    }
}

/// Dark for a weak build and bright for a strong one, so that it reads without hue too.
fn heat(win: f32) -> Color32 {
    let ramp = [SLATE, WINE, EMBER, GOLD];
    let along = win.clamp(0.0, 0.999) * 3.0;
    ramp[along as usize].lerp_to_gamma(ramp[along as usize + 1], along.fract())
}

fn heat_map<'a>(ui: &mut Ui, builds: impl Iterator<Item = &'a RankedBuild>) {
    let cell = vec2(((ui.available_width() - 220.0) / 12.0).floor(), 28.0);
    let (area, _) = ui.allocate_exact_size(cell * vec2(12.0, 13.2), Sense::hover());
    let square = |column: f32, row: f32| {
        Rect::from_min_size(area.min + cell * vec2(column + 1.0, 10.6 - row), cell)
    };
    let write = |at: Rect, words: String, colour| {
        ui.painter().text(
            at.center(),
            Align2::CENTER_CENTER,
            words,
            FontId::proportional(text::SMALL),
            colour,
        )
    };
    write(square(-1.0, 10.7), "DEX".to_owned(), GOLD);
    write(square(5.0, -1.7), "STR".to_owned(), GOLD);
    for points in 0..=Stats::MOST {
        write(square(points.into(), -1.0), points.to_string(), DIM);
        write(square(-1.0, points.into()), points.to_string(), DIM);
    }
    for build in builds {
        let at = square(build.stats.get(Stat::Str).into(), build.stats.get(Stat::Dex).into());
        ui.painter().rect_filled(at.shrink(1.0), 0.0, heat(build.win as f32));
        write(at, format!("{:.0}", build.win * 100.0), if build.win > 0.55 { INK } else { WHITE });
        let tip = format!(
            "STR/DEX/CON {} with the {}: wins {:.1}%",
            build.stats,
            build.weapon.name(),
            build.win * 100.0
        );
        ui.interact(at, ui.id().with(build.stats), Sense::hover()).on_hover_text(tip);
    }
}

fn best(ui: &mut Ui, ranking: &[RankedBuild]) {
    ui.label(text::note(
        "Each square is a build's percentage of wins against all builds, when both \
         play their best. CON takes the points left over.",
    ));
    ui.add_space(6.0);
    ui.label(text::subheading("The strongest"));
    for build in ranking.iter().take(8) {
        ui.add(
            egui::Label::new(format!(
                "{}  {} {}",
                percent(build.win),
                build.stats,
                build.weapon.name()
            ))
            .truncate(),
        );
    }
}
