//! The feed: the latest actions at a line each, the newest at the bottom.

use bevy_egui::egui::{
    self, Align2, Color32, Rect, RectAlign, Sense, TextFormat, Ui, text::LayoutJob, vec2,
};

use crate::{
    present::{Amount, FeedEntry, workings},
    window::{
        art,
        play::Playback,
        theme::{
            colours::{DIM, FAINT, GOLD, LEAF, PARCHMENT, ROSE, SLATE, WHITE, actor_colours},
            paint, text,
        },
    },
};

const LINE: f32 = 22.0;
/// More than this would be the wall of text that the log is.
const MOST_LINES: usize = 9;

/// The line whose arithmetic has been asked for by key.
#[derive(Clone, Copy, Default)]
pub(super) struct Explained {
    event: Option<usize>,
    /// The playback's position at that time. Once more has happened, the question has lapsed.
    position: usize,
}

impl Explained {
    fn event(self, playback: &Playback) -> Option<usize> {
        self.event.filter(|_| self.position == playback.position())
    }

    /// The latest line that has any, then the one before, and after the last in sight none.
    pub(super) fn step_back(&mut self, playback: &Playback) {
        let before = self.event(playback).unwrap_or(usize::MAX);
        let mut events = playback.journal.feed().take(MOST_LINES).map(|(event, _)| event);
        let event =
            events.find(|&event| event < before && !workings(&playback.shown[event]).is_empty());
        *self = Self { event, position: playback.position() };
    }
}

/// Fills what is left of `ui` from the bottom up.
pub(super) fn show(ui: &mut Ui, playback: &Playback, explained: Explained) {
    let area = ui.available_rect_before_wrap();
    let lines = ((area.height() / LINE) as usize).min(MOST_LINES);
    let explained = explained.event(playback);
    // In a short panel, the feed scrolls back to the line in question.
    let place =
        playback.journal.feed().take(MOST_LINES).position(|(event, _)| Some(event) == explained);
    let skipped = place.map_or(0, |place| (place + 1).saturating_sub(lines));
    for (row, (event, entry)) in playback.journal.feed().skip(skipped).take(lines).enumerate() {
        let corner = area.left_bottom() - vec2(0.0, LINE * (row + 1) as f32);
        let rect = Rect::from_min_size(corner, vec2(area.width(), LINE));
        let response = ui.interact(rect, ui.id().with(("feed", row)), Sense::hover());
        // On the edge between two lines, egui takes both to be pointed at.
        let is_pointed_at =
            response.hover_pos().is_some_and(|at| at.y >= rect.top() && at.y < rect.bottom());
        if explained.map_or(is_pointed_at, |explained| explained == event) {
            explain(ui, &response, &workings(&playback.shown[event]));
        }
        paint_entry(ui, rect, entry);
    }
}

fn explain(ui: &Ui, line: &egui::Response, workings: &[(&str, String)]) {
    if workings.is_empty() {
        return;
    }
    ui.painter().rect_filled(line.rect, 0.0, SLATE);
    let mut tooltip = egui::Tooltip::for_widget(line);
    tooltip.popup = tooltip.popup.align(RectAlign::TOP).align_alternatives(&[]);
    tooltip.show(|ui| {
        ui.set_width(line.rect.width() - 24.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        for (heading, sum) in workings {
            ui.label(text::subheading(*heading));
            ui.label(text::tinted_note(sum, PARCHMENT));
        }
    });
}

fn paint_entry(ui: &Ui, rect: Rect, entry: &FeedEntry) {
    let (painter, font) = (ui.painter(), text::label_font());
    paint::picture(
        painter,
        art::sign(entry.sign),
        rect.left_center() + vec2(9.0, 0.0),
        Color32::WHITE,
    );
    let colour = match entry.amount {
        Amount::Damage { to_hero: true, .. } => ROSE,
        Amount::Damage { .. } => WHITE,
        Amount::Healing(_) => LEAF,
        Amount::Gold(_) => GOLD,
        Amount::None | Amount::Cells(_) | Amount::Rooms(_) => FAINT,
    };
    let (words, right) = (entry.amount.words(), rect.right_center() + vec2(0.0, 1.0));
    let amount = painter.text(right, Align2::RIGHT_CENTER, words, font.clone(), colour);

    let room = amount.left() - rect.left() - 30.0;
    let subject = entry.actor.map_or(GOLD, |(id, side)| actor_colours(id, side).0);
    let lay_out = |name: &str, verb: Option<&str>, object: Option<&str>| {
        let mut job =
            LayoutJob::single_section(name.to_owned(), TextFormat::simple(font.clone(), subject));
        for (words, colour) in [(verb, DIM), (object, PARCHMENT)] {
            let Some(words) = words.filter(|words| !words.is_empty()) else { continue };
            let gap = if verb.is_some() { " " } else { ": " };
            job.append(&format!("{gap}{words}"), 0.0, TextFormat::simple(font.clone(), colour));
        }
        painter.layout_job(job)
    };
    let (short, verb) = (entry.abridged(), Some(entry.verb));
    let whole = [entry, &short].map(|it| lay_out(&it.subject, verb, Some(&it.object)));
    let terse = entry.prefers_object().then(|| {
        [lay_out(&short.subject, None, Some(&short.object)), lay_out(&short.object, None, None)]
    });
    // A name gives way last, and the verb never: without it a blow dealt reads as one taken.
    let names = std::iter::once(short.subject.clone()).chain(text::shortenings(&short.subject));
    let shortened = names.map(|name| lay_out(&name, entry.actor.and(verb), None));
    let whole = whole.into_iter().chain(terse.into_iter().flatten());
    let Some(galley) = whole.chain(shortened).find(|galley| galley.size().x <= room) else {
        return;
    };
    painter.galley(rect.left_center() + vec2(22.0, 1.0 - galley.size().y / 2.0), galley, WHITE);
}
