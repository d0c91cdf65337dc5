//! Finished games, and the best runs among them.

use bevy_egui::egui::{self, Align, Layout, Ui};

use super::page::{Nav, Page};
use crate::{
    present::count,
    rules::Scenario,
    state::Ending,
    store::{Record, Replay, best_runs},
    window::{
        play::Start,
        player_data::PlayerData,
        theme::{button::Button, pager::Pager, text, widgets},
    },
};

/// The page.
#[derive(Default)]
pub(super) struct History {
    only_best: bool,
    records: Vec<Record>,
    best: Vec<(String, Record, String)>,
    pager: Pager,
}

impl Page for History {
    fn title(&self) -> String {
        "History".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.records = player_data.store.history();
        self.best = best_runs(&self.records);
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let all = Button::new("All games").default_focus(true);
        let best = Button::new("Best runs").icon("icon-crown");
        widgets::choice(ui, &mut self.only_best, [(false, all), (true, best)]);
        let mut nav = None;
        if self.only_best {
            for (heading, record, feat) in &self.best {
                let result = format!("{feat} · {}", record.game.title());
                nav = row(ui, record, heading, &result, player_data).or(nav);
            }
        } else {
            let page = self.pager.show(ui, self.records.len());
            for record in &self.records[page.clone()] {
                nav = row(ui, record, &record.game.billing(), &result(record), player_data).or(nav);
            }
            Pager::note_the_rest(ui, page, self.records.len());
        }
        if self.records.is_empty() || (self.only_best && self.best.is_empty()) {
            ui.label(if self.only_best {
                "Finish a dungeon or a delve, and its best run is kept here."
            } else {
                "No game has been finished yet."
            });
        }
        nav
    }
}

fn result(record: &Record) -> String {
    match record.ending {
        Ending::Won { .. } => record.result.clone(),
        Ending::Delve(ending) => {
            format!("{} · depth {} · score {}", record.result, ending.totals.depth.0, ending.score)
        }
        _ => format!("{} · {} gp · {}", record.result, record.gold, count(record.rooms, "room")),
    }
}

fn row(
    ui: &mut Ui,
    record: &Record,
    heading: &str,
    result: &str,
    player_data: &mut PlayerData,
) -> Option<Nav> {
    const BUTTONS: f32 = 248.0;
    let icon = match record.game.setup.scenario() {
        Scenario::Duel { .. } | Scenario::Tourney { .. } => "icon-fight",
        _ if record.ending.is_victory() => "icon-crown",
        _ => "icon-skull",
    };
    widgets::well(ui, |ui| {
        ui.horizontal(|ui| {
            ui.set_min_height(56.0);
            widgets::icon(ui, icon);
            let size = egui::vec2(ui.available_width() - BUTTONS, 56.0);
            widgets::fixed_width(ui, size, Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(text::strong(heading));
                ui.label(result);
                let finished = record.finished.format("%-d %b %Y, %H:%M");
                ui.label(text::note(format!("{finished} · seed {}", record.game.seed)));
            });
            let tip = format!("The file to share: {}", record.replay.display());
            let watch = Button::new("Watch").icon("icon-play").tip(tip).pressed(ui);
            if Button::new("Play again").tip("The same set-up and the same seed.").pressed(ui) {
                return Some(Nav::play(record.game.again(record.game.seed)));
            }
            let replay = watch
                .then(|| Replay::read(&record.replay))?
                .map_err(|error| player_data.tell("That replay cannot be shown", error));
            Some(Nav::Show(Start::Replay(Box::new(replay.ok()?))))
        })
        .inner
    })
}
