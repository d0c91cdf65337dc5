//! Every build's chance against all others, as a STR × DEX heat map for each weapon.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};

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
        let solve = move |(weapons, pace): (Vec<Weapon>, Pace)| balance(&weapons, pace, &progress);
        match self.ranking.answer(ui.ctx(), (weapons.clone(), self.pace), solve) {
            None => {
                let done = self.progress.load(Ordering::Relaxed);
                let all = Stats::all_splits().count() * weapons.len();
                let caption = format!("Solving: {done} of {all} builds");
                widgets::bar(ui, done as f32 / all as f32, 0.0, MOSS, &caption);
            }
            Some(Err(refusal)) => widgets::warning(ui, text::capitalised(refusal)),
            Some(Ok(ranking)) => {
                let tabs = weapons.iter().map(|weapon| Button::new(weapon.name().as_str()));
                widgets::choice(ui, &mut self.weapon, tabs.enumerate());
                let weapon = weapons.get(self.weapon);
                ui.horizontal_top(|ui| {
                    heat_map(ui, ranking.iter().filter(|build| Some(&build.weapon) == weapon));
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
        let font = FontId::proportional(text::SMALL);
        ui.painter().text(at.center(), Align2::CENTER_CENTER, words, font, colour)
    };
    write(square(-1.0, 10.7), "DEX".to_owned(), GOLD);
    write(square(5.0, -1.7), "STR".to_owned(), GOLD);
    for points in 0..=Stats::MOST {
        write(square(points.into(), -1.0), points.to_string(), DIM);
        write(square(-1.0, points.into()), points.to_string(), DIM);
    }
    for RankedBuild { stats, weapon, win } in builds {
        let at = square(stats.get(Stat::Str).into(), stats.get(Stat::Dex).into());
        ui.painter().rect_filled(at.shrink(1.0), 0.0, heat(*win as f32));
        write(at, format!("{:.0}", win * 100.0), if *win > 0.55 { INK } else { WHITE });
        let tip =
            format!("STR/DEX/CON {stats} with the {}: wins {:.1}%", weapon.name(), win * 100.0);
        ui.interact(at, ui.id().with(stats), Sense::hover()).on_hover_text(tip);
    }
}

fn best(ui: &mut Ui, ranking: &[RankedBuild]) {
    ui.label(text::note(
        "Each square is a build's percentage of wins against all builds, when both \
         play their best. CON takes the points left over.",
    ));
    ui.add_space(6.0);
    ui.label(text::subheading("The strongest"));
    for RankedBuild { stats, weapon, win } in ranking.iter().take(8) {
        widgets::truncated(ui, format!("{}  {stats} {}", percent(*win), weapon.name()));
    }
}
