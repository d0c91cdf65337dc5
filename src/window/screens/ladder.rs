//! Tourney's ladder: one hero, and the eight rivals as far as that hero has come.

use bevy_egui::egui::{Color32, Ui, vec2};

use super::{
    page::{Nav, Page},
    slots,
};
use crate::{
    content::{Rival, tourney::TourneyRules},
    launch,
    window::{
        art, hero_stats,
        player_data::PlayerData,
        theme::{
            button::Button,
            colours::{DIM, PARCHMENT},
            paint, text, widgets,
        },
    },
};

/// The page.
#[derive(Default)]
pub(in crate::window) struct Ladder {
    climbed: usize,
    /// The place of the rival that is shown, from the bottom.
    shown: usize,
}

impl Ladder {
    fn rungs(&mut self, ui: &mut Ui) {
        let rivals = Rival::all();
        let width = (ui.available_width() + 4.0) / rivals.len() as f32 - 4.5;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (place, rival) in rivals.iter().enumerate() {
                let lock = (place > self.climbed).then_some("Beat the rival before.");
                let button =
                    Button::new(rival.name.as_str()).chosen(place == self.shown).unless(lock);
                let pressed = button.tip(rival.name.as_str()).show_blank(ui, vec2(width, 76.0));
                let rect = pressed.response.rect;
                if lock.is_some() {
                    paint::picture(ui.painter(), art::sign("lock"), rect.center(), Color32::WHITE);
                } else {
                    hero_stats::hero_portrait(&rival.hero(), true).paint(ui.painter(), rect);
                }
                if place < self.climbed {
                    let corner = rect.right_bottom() - vec2(14.0, 16.0);
                    paint::picture(ui.painter(), art::sign("check"), corner, Color32::WHITE);
                }
                if pressed.accepted {
                    self.shown = place;
                }
            }
        });
    }
}

fn introduce(ui: &mut Ui, rival: &Rival) {
    let (rules, hero) = (TourneyRules::built_in(), rival.hero());
    hero_stats::summary(ui, &hero, true);
    ui.vertical(|ui| {
        ui.label(text::strong(format!("“{}”", rival.greets)).color(PARCHMENT));
        let home = rules.board(rival.home).map_or("", |def| def.name.as_str());
        ui.label(text::note(format!("{}, at home in {home}. {}", rival.class, rival.text)));
        for &relic in &rival.relics {
            widgets::sign_line(ui, "spoils", text::note(rules.catalog.entry(relic)));
        }
    });
    hero_stats::champion_figures(ui, &hero, rival.class);
}

impl Page for Ladder {
    fn title(&self) -> String {
        "The ladder".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        slots::pick_last_duellists(player_data);
        slots::pick_recent(player_data);
        slots::pick_ready_made(player_data);
        let standings = player_data.store.standings();
        self.climbed =
            player_data.picked[0].as_ref().map_or(0, |hero| standings.rungs_climbed(hero.name()));
        self.shown = self.climbed.min(Rival::all().len() - 1);
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let (name, all) = (player_data.picked[0].as_ref()?.name(), Rival::all().len());
        let progress =
            format!("{name} has beaten {} of {all}. Each match is best of 3.", self.climbed);
        ui.label(text::strong(progress).color(DIM));
        self.rungs(ui);
        player_data.settings.last_duel.heroes = player_data.picked.clone();
        ui.columns(2, |columns| {
            slots::side(&mut columns[1], 1, |ui| introduce(ui, &Rival::all()[self.shown]));
            slots::side(&mut columns[0], 0, |ui| slots::champion(ui, player_data, 0))
        })
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let (rival, class) =
            (&Rival::all()[self.shown], player_data.settings.last_tourney.classes[0]);
        let game = launch::against_rival(player_data.picked[0].clone()?, class, rival);
        let problem = game.as_ref().err().map(|error| text::capitalised(format!("{error}.")));
        let begin = Button::new(format!("Challenge {}", rival.name)).icon("icon-fight").primary();
        begin.default_focus(true).unless(problem).pressed(ui).then_some(())?;
        let (setup, players) = game.ok()?;
        Some(Nav::begin(setup, players, player_data))
    }
}
