//! A duel in review: the chance to win over time, costly choices, and what decided it.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart, GridMark, HLine, Line, MarkerShape, Plot, Points, VLine};

use super::chart::Charted;
use crate::{
    content::Modifier,
    odds::Review,
    present::count,
    state::{ActorId, Event, GameState},
    window::{
        player_data::PlayerData,
        screens::{Nav, Page},
        theme::{
            button::Button,
            colours::{BLOOD, DIM, EMBER, IRON, SKY, WHITE},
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
    ui.label(egui::RichText::new(&review.summary).size(14.0));
    let plot = curve(ui, charted, 92.0, shown);
    let caption = format!("{}'s chance to win", names[0]);
    let font = egui::FontId::proportional(text::SMALL);
    let top = plot.center_top() + egui::vec2(0.0, 7.0);
    ui.painter().text(top, egui::Align2::CENTER_TOP, caption, font, DIM);
    ui.horizontal(|ui| {
        let more = Button::new("Dice and choices").icon("icon-chart").pressed(ui);
        ui.add(egui::Label::new(text::note(split(review, &names[0]))).wrap());
        more.then(|| {
            Nav::open(Details { charted: charted.clone(), names, pager: Pager::default() })
        })
    })
    .inner
}

fn split(review: &Review, first: &str) -> String {
    let points = |share: f64| Modifier((share * 100.0).round() as i16).signed();
    let [build, choices, luck] = [review.build, review.choices, review.luck].map(points);
    format!(
        "For {first}, builds were worth {build} points of chance, choices {choices} \
         and luck {luck}."
    )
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

/// Returns the area that it took.
fn curve(ui: &mut Ui, charted: &Charted, height: f32, shown: Option<usize>) -> egui::Rect {
    let plot = still_plot("chance", height)
        .default_y_bounds(-6.0, 106.0)
        .show_axes([height > 100.0, true])
        .y_axis_min_width(34.0);
    let plot = plot.y_grid_spacer(|_| grid(&[0.0, 50.0, 100.0], 400.0));
    let drawn = plot.y_axis_formatter(|mark, _| format!("{}%", mark.value)).show(ui, |plot| {
        plot.hline(HLine::new("", 50.0).color(IRON));
        let (line, marks) = (charted.line.clone(), charted.marks.clone());
        plot.line(Line::new("", line).color(SKY).width(2.0).fill(50.0).fill_alpha(0.15));
        plot.points(Points::new("", marks).shape(MarkerShape::Diamond).radius(5.0).color(EMBER));
        if let Some(round) = shown.and_then(|shown| charted.round_after(shown)) {
            plot.vline(VLine::new("", round).color(WHITE));
        }
    });
    drawn.response.rect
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
                plot.show(ui, |plot| {
                    plot.bar_chart(BarChart::new("", bars.collect()).color(colour));
                    plot.hline(HLine::new("", f64::from(rolls) / 20.0).color(WHITE));
                });
            }
        });
        ui.label(text::note("The white line is what fair dice average."));
        ui.label(text::subheading(format!("{}'s chance to win, by round", names[0])));
        curve(ui, charted, 130.0, None);
        ui.label(split(review, &names[0]));
        if review.mistakes.is_empty() {
            ui.label("No choice cost more than 2 points.");
        }
        for mistake in &review.mistakes[pager.show(ui, review.mistakes.len())] {
            let name = &names[mistake.actor.seat()];
            let (round, points, better) = (mistake.round.0, mistake.cost * 100.0, &mistake.better);
            let words =
                format!("◆ Round {round}: {name} gave up {points:.0} points. Better: {better}.");
            ui.label(egui::RichText::new(words).color(EMBER));
        }
        None
    }
}
