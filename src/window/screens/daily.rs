//! Today's delve: its hero, its twist, and whether a try still counts.

use bevy_egui::egui::Ui;

use super::page::{Nav, Page};
use crate::{
    content::delve::DelveRules,
    launch::Daily,
    present::{SAME_FOR_ALL, reference},
    rules::{Scenario, Setup},
    window::{
        art::{Figure, weapon_picture},
        hero_stats,
        player_data::PlayerData,
        theme::{button::Button, paint::Portrait, text, widgets},
    },
};

/// The page.
pub(super) struct DailyPage {
    daily: Daily,
    /// What the player had set up, whose party may go instead.
    own: Option<Setup>,
    has_tried: bool,
}

impl DailyPage {
    pub(super) fn new(own: Option<Setup>) -> Self {
        Self { daily: Daily::today(), own, has_tried: false }
    }
}

impl Page for DailyPage {
    fn title(&self) -> String {
        format!("Daily delve, {}", self.daily.date.format("%-d %B"))
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.has_tried = player_data.store.career().has_tried(self.daily.date);
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        let (rules, hero, class) = (DelveRules::built_in(), Daily::hero(), self.daily.class);
        ui.label(format!("{SAME_FOR_ALL} The day changes at midnight UTC."));
        widgets::well(ui, |ui| {
            ui.horizontal_top(|ui| {
                let weapon = Some(weapon_picture(hero.weapon()));
                widgets::portrait(ui, &Portrait::new(Figure::of_look(hero.look()), weapon));
                ui.vertical(|ui| {
                    ui.label(text::subheading(format!("{} the {class}", hero.name())));
                    ui.label(text::note(reference::class(class, rules).text));
                    hero_stats::delver_figures(ui, hero, class);
                });
            });
        });
        self.daily
            .twist
            .into_iter()
            .for_each(|id| widgets::remark(ui, "icon-sun", rules.catalog.entry(id)));
        if self.has_tried {
            widgets::warning(ui, "You have had today's scored try. Another is only practice.");
        } else {
            widgets::remark(ui, "icon-crown", "Only your first try is scored.");
        }
        None
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        let label = if self.has_tried { "Practise" } else { "Begin the daily" };
        if Button::new(label).icon("icon-stairs").primary().default_focus(true).pressed(ui) {
            return self.daily.own_game().ok().map(Nav::play);
        }
        let Scenario::Delve { party, .. } = self.own.as_ref()?.scenario() else { return None };
        let own = Button::new("With my party")
            .tip("Unless that is the day's own hero, it is not scored.");
        own.pressed(ui).then(|| self.daily.game(party.clone()).ok().map(Nav::play))?
    }
}
