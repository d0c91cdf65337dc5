//! A duel in review: the chance to win over time, costly choices, and what decided it.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart, GridMark, HLine, Line, MarkerShape, Plot, Points, VLine};

use super::chart::Charted;
use crate::{
    odds::Review,
    present::{count, percent},
    state::{ActorId, Event, GameState},
    window::{
        player_data::PlayerData,
        screens::{Nav, Page},
        theme::{
            button::Button,
            colours::{BLOOD, EMBER, IRON, SKY, WHITE},
            pager::Pager,
            text,
        },
    },
};

/// The review of the game on the board, worked out when it is first shown.
#[derive(Resource, Default)]
pub(super) struct ReviewCache(Option<Option<Arc<Charted>>>);

impl ReviewCache {
    /// Only a duel has one.
    pub(super) fn get(&mut self, events: &[Event]) -> Option<&Arc<Charted>> {
        self.0.get_or_insert_with(|| Review::of(events).map(Charted::new).map(Arc::new)).as_ref()
    }
}

/// The summary and the plot. In a replay, `shown` events have been played.
pub(super) fn show(
    ui: &mut Ui,
    charted: &Arc<Charted>,
    state: &GameState,
    shown: Option<usize>,
) -> Option<Nav> {
    let review = &charted.review;
    let names = [ActorId::FIRST, ActorId::SECOND].map(|actor| state.name(actor).to_owned());
    ui.label(egui::RichText::new(verdict(review, &names)).size(14.0));
    let more = ui.horizontal(|ui| {
        let caption = |ui: &mut Ui| ui.label(text::note(format!("{}'s chance to win", names[0])));
        let button =
            |ui: &mut Ui| Button::new("Dice and choices").icon("icon-chart").minor().pressed(ui);
        egui::Sides::new().height(36.0).shrink_left().show(ui, caption, button).1
    });
    curve(ui, charted, 72.0, shown);
    more.inner
        .then(|| Nav::open(Details { charted: charted.clone(), names, pager: Pager::default() }))
}

/// What decided the duel: the builds, the choices and the dice.
fn verdict(review: &Review, names: &[String; 2]) -> String {
    // Who gained by a share of the first fighter's chance, if it is worth a mention.
    let gainer =
        |share: f64, least: f64| (share.abs() >= least).then(|| &names[usize::from(share < 0.0)]);
    let favourite =
        |name| format!("{name} began as the favourite, at {}.", percent(0.5 + review.build.abs()));
    let sentences = [
        Some(gainer(review.build, 0.05).map_or("It began as an even match.".to_owned(), favourite)),
        gainer(review.choices, 0.03).map(|name| format!("{name} made the better choices.")),
        gainer(review.luck, 0.15).map(|name| format!("The dice were kinder to {name}.")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn still_plot(id: &'static str, height: f32) -> Plot<'static> {
    Plot::new(id)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .sense(egui::Sense::hover())
        .show_grid(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
}

fn grid(values: &[f64], step_size: f64) -> Vec<GridMark> {
    values.iter().map(|&value| GridMark { value, step_size }).collect()
}

/// Whole numbers from `least` to `most`, few enough to be read.
fn whole_marks((least, most): (f64, f64)) -> Vec<GridMark> {
    let mut steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
    let step =
        steps.find(|step| (most - least) / step <= 10.0 || step.is_infinite()).unwrap_or(1.0);
    let marks = (0..=10).map(|mark| ((least / step).ceil() + f64::from(mark)) * step);
    // egui_plot fades the labels of marks that it takes to be close together.
    grid(&marks.filter(|&mark| mark <= most).map(f64::abs).collect::<Vec<_>>(), most - least)
}

fn curve(ui: &mut Ui, charted: &Charted, height: f32, shown: Option<usize>) {
    let plot = still_plot("chance", height)
        .default_y_bounds(-6.0, 106.0)
        .show_axes([height > 100.0, true])
        .y_axis_min_width(34.0);
    let plot = plot
        .x_grid_spacer(|input| whole_marks(input.bounds))
        .y_grid_spacer(|_| grid(&[0.0, 50.0, 100.0], 400.0));
    plot.y_axis_formatter(|mark, _| format!("{}%", mark.value)).show(ui, |plot| {
        plot.hline(HLine::new("", 50.0).color(IRON));
        let (line, marks) = (charted.line.clone(), charted.marks.clone());
        plot.line(Line::new("", line).color(SKY).width(2.0).fill(50.0).fill_alpha(0.15));
        plot.points(Points::new("", marks).shape(MarkerShape::Diamond).radius(5.0).color(EMBER));
        if let Some(round) = shown.and_then(|shown| charted.round_after(shown)) {
            plot.vline(VLine::new("", round).color(WHITE));
        }
    });
}

/// The same at length, with every costly choice and the dice.
struct Details {
    charted: Arc<Charted>,
    names: [String; 2],
    pager: Pager,
}

impl Page for Details {
    fn title(&self) -> String {
        "Dice and choices".to_owned()
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn back_button(&self) -> Option<Button> {
        Some(Button::new("Back").default_focus(true))
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        let Self { charted, names, pager } = self;
        let review = &charted.review;
        ui.label(&review.summary);
        ui.columns(2, |columns| {
            for (side, (ui, colour)) in columns.iter_mut().zip([SKY, BLOOD]).enumerate() {
                let rolls: u32 = review.d20[side].iter().sum();
                let title = format!("{}: {}", names[side], count(rolls as usize, "d20 roll"));
                ui.add(egui::Label::new(text::subheading(title)).truncate());
                let bars = (1..).zip(review.d20[side]).map(|(face, times)| {
                    Bar::new(f64::from(face), times.into()).width(0.8).fill(colour)
                });
                let plot = still_plot(["first dice", "second dice"][side], 110.0)
                    .include_y(0.0)
                    .include_y(2.0);
                let plot = plot.x_grid_spacer(|_| grid(&[1.0, 5.0, 10.0, 15.0, 20.0], 20.0));
                let plot = plot.y_grid_spacer(|input| whole_marks(input.bounds));
                plot.show(ui, |plot| {
                    plot.bar_chart(BarChart::new("", bars.collect()).color(colour));
                    plot.hline(HLine::new("", f64::from(rolls) / 20.0).color(WHITE));
                });
            }
        });
        ui.label(text::note("The white line is what fair dice average."));
        ui.label(text::subheading(format!("{}'s chance to win, by round", names[0])));
        curve(ui, charted, 130.0, None);
        ui.label(verdict(review, names));
        if review.mistakes.is_empty() {
            ui.label("Nobody made a costly choice.");
        }
        for mistake in &review.mistakes[pager.show(ui, review.mistakes.len())] {
            let name = &names[mistake.actor.seat()];
            let (round, cost, better) = (mistake.round.0, percent(mistake.cost), &mistake.better);
            let words =
                format!("◆ Round {round}: {name} would have done better to {better}, by {cost}.");
            ui.label(egui::RichText::new(words).color(EMBER));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_mentions_only_what_mattered_and_names_who_gained() {
        let names = ["Ada", "Bo"].map(str::to_owned);
        let told = |build, choices, luck| {
            verdict(&Review { build, choices, luck, ..Review::default() }, &names)
        };
        assert_eq!(
            told(-0.01, 0.0, 0.51),
            "It began as an even match. The dice were kinder to Ada."
        );
        assert_eq!(
            told(-0.26, -0.2, -0.04),
            "Bo began as the favourite, at 76%. Bo made the better choices."
        );
    }

    #[test]
    fn an_axis_counts_whole_rounds() {
        let marks = |bounds| whole_marks(bounds).iter().map(|mark| mark.value).collect::<Vec<_>>();
        assert_eq!(marks((-0.1, 2.6)), [0.0, 1.0, 2.0]);
        assert_eq!(marks((-3.0, 140.0)), [0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 120.0, 140.0]);
    }
}
