//! The bottom panel in play: whose turn it is, what is left of it, and a button for each action.

use bevy_egui::egui::{self, RichText, Ui};

use super::{Hud, forecast};
use crate::{
    narration::{percent, prologue},
    odds::next_attack,
    opponent::Player,
    rules::{Action, Direction, Orders, Refusal, attack},
    window::{
        keys::Control,
        play::{Wish, action_for},
        sheet,
        theme::{
            button::{Button, tooltip},
            colours::{EMBER, FAINT, SEPIA, WHITE, side_text},
            paint::Skin,
            text, widgets,
        },
    },
};

/// In a panel narrower than this, the lesser buttons show only their icons and keys.
const ROOMY: f32 = 880.0;
/// In one narrower than this, they all do.
const CRAMPED: f32 = 500.0;

impl Hud<'_, '_> {
    /// The opening, until the first step is taken.
    pub(super) fn story(&mut self, ui: &mut Ui) {
        let view = &self.playback.view;
        let unmoved = view.floors_above.is_empty()
            && view.map.as_ref().is_some_and(|map| map.route.len() == 1);
        let Some(mode) = view.mode.filter(|_| unmoved && !self.memory.story_read) else { return };
        let story = widgets::framed(ui, Skin::Parchment, 16, |ui| {
            ui.set_width(ui.available_width());
            for paragraph in prologue(mode) {
                ui.label(RichText::new(paragraph).color(SEPIA));
            }
        });
        self.memory.story_read =
            ui.interact(story.response.rect, ui.id().with("story"), egui::Sense::CLICK).clicked();
    }

    /// A button that does what its key does. Pointing at it previews the action and its odds.
    pub(super) fn action_button(&mut self, ui: &mut Ui, button: Button, control: Control) {
        let action = action_for(control, &self.outlook.situation, self.outlook.target);
        let refusal = match action {
            Some(action) => self.outlook.refusal(action),
            None if control == Control::NextTarget && self.outlook.actor.is_some() => None,
            None => Some(Refusal::NotYourTurn),
        };
        let has_forecast = refusal.is_none()
            && matches!(
                action,
                Some(Action::Attack(_) | Action::Disarm(_) | Action::Fight(_) | Action::Run)
            );
        let response = button.unless(refusal).quiet(has_forecast).show(ui).response;
        if let Some(action) = action.filter(|_| {
            has_forecast
                && self.outlook.is_current
                && if **self.pointer_asleep { response.has_focus() } else { response.hovered() }
        }) {
            self.outlook.button = Some(action);
            tooltip(&response, |ui| self.forecast(ui, action));
        }
        // A disabled button is heard too: it may have been disabled by what is still playing.
        if response.clicked() {
            self.wish(ui, Wish::Press(control));
        }
    }

    pub(super) fn wish(&mut self, ui: &Ui, wish: Wish) {
        self.wishes.push_back(wish);
        ui.ctx().request_repaint();
    }

    pub(super) fn fight_actions(&mut self, ui: &mut Ui) {
        self.turn_line(ui);
        let (tight, delve) = (ui.available_width() < ROOMY, self.playback.view.is_delve());
        let cramped = ui.available_width() < CRAMPED;
        let mut buttons = vec![
            (self.keyed("Attack", "icon-sword", Control::First), Control::First),
            (self.keyed("Disarm", "icon-disarm", Control::Second), Control::Second),
            (self.keyed("Fight", "icon-fight", Control::Fight).primary(), Control::Fight),
            (
                self.keyed("Take back", "icon-undo", Control::TakeBack).icon_only(delve),
                Control::TakeBack,
            ),
            (
                self.keyed("End turn", "icon-hourglass", Control::EndTurn)
                    .icon_only(tight && delve),
                Control::EndTurn,
            ),
        ];
        if delve {
            buttons.extend([
                (
                    self.keyed("Drink", "icon-elixir", Control::Drink).icon_only(!tight),
                    Control::Drink,
                ),
                (self.keyed("Run", "icon-run", Control::Run), Control::Run),
                (
                    self.keyed("Next target", "icon-target", Control::NextTarget).icon_only(true),
                    Control::NextTarget,
                ),
            ]);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (button, control) in buttons {
                self.action_button(
                    ui,
                    if cramped { button.icon_only(true) } else { button },
                    control,
                );
            }
            let unattended = self.session.as_ref().is_some_and(|session| session.is_unattended());
            let button = self.keyed(
                if unattended { "Take control" } else { "Autoplay" },
                "icon-computer",
                Control::Autoplay,
            );
            let button = button.icon_only(cramped || delve).chosen(unattended);
            if button
                .tip("Hand this fight to the computer, and take it back at any moment.")
                .pressed(ui)
            {
                self.wish(ui, Wish::Press(Control::Autoplay));
            }
        });
    }

    fn turn_line(&self, ui: &mut Ui) {
        let view = &self.playback.view;
        let has_room_for_summary = ui.available_width() >= ROOMY;
        ui.horizontal(|ui| {
            ui.set_height(24.0);
            let Some((turn, actor)) =
                view.turn().and_then(|turn| Some((turn, view.actor(turn.actor)?)))
            else {
                ui.label(text::subheading(if view.ending.is_some() {
                    "It is over"
                } else {
                    "Rolling initiative"
                }));
                return;
            };
            let player = self
                .session
                .as_ref()
                .map(|session| session.player(turn.actor))
                .filter(|&player| player != Player::Human);
            let whose = format!(
                "{}'s turn{}",
                actor.sheet.name,
                player.map(|player| format!(" ({player})")).unwrap_or_default()
            );
            let cramped = ui.available_width() < CRAMPED;
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - if cramped { 200.0 } else { 290.0 });
                ui.add(
                    egui::Label::new(text::subheading(whose).color(side_text(actor.sheet.side)))
                        .truncate(),
                );
            });
            ui.add_space(8.0);
            let speed = actor.sheet.speed;
            widgets::figure(
                ui,
                "icon-boot",
                format!("{} / {speed}{}", turn.steps_left, if cramped { "" } else { " moves" }),
                format!("Movement left, of {speed} cells a turn"),
            );
            widgets::icon(ui, "icon-star");
            let (action, colour) = match (actor.is_armed(), turn.action_left) {
                (_, false) => ("Action used", FAINT),
                (false, true) => ("Disarmed", FAINT),
                (true, true) => ("Action ready", WHITE),
            };
            let action = if cramped { action.trim_start_matches("Action ") } else { action };
            ui.label(text::strong(action).color(colour));
            if has_room_for_summary {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    self.attack_summary(ui)
                });
            }
        });
        if !has_room_for_summary && view.is_delve() {
            self.attack_summary(ui);
        }
    }

    /// What Fight would do, in a few words, for those who play without a pointer.
    fn attack_summary(&self, ui: &mut Ui) {
        let view = &self.playback.view;
        let summary = self.outlook.fighter().filter(|_| self.outlook.is_current).and_then(
            |(field, fighter)| {
                let target = field.fighter(self.outlook.target?)?;
                attack::check_ready(fighter).ok()?;
                let attack = next_attack(field, fighter, target);
                let odds = format!(
                    "{} to hit {}, for {}",
                    percent(attack.hit_chance()),
                    view.name(target.id),
                    sheet::damage_span(&attack)
                );
                let peril =
                    forecast::perils(field, fighter, &Orders::engage(field, fighter, target), view)
                        .into_iter()
                        .next();
                Some(peril.map_or_else(
                    || text::note(&odds),
                    |peril| text::tinted_note(format!("{peril}. {odds}"), EMBER),
                ))
            },
        );
        ui.add(egui::Label::new(summary.unwrap_or_else(|| text::note(" "))).truncate());
    }

    pub(super) fn crawl_actions(&mut self, ui: &mut Ui) {
        let monster =
            self.playback.view.monsters().next().map(|monster| monster.sheet.name.clone());
        ui.label(text::subheading(
            monster
                .as_ref()
                .map_or_else(|| "Choose a door".to_owned(), |name| format!("{name} bars the way")),
        ));
        let width = (ui.available_width() * 0.2).min(150.0);
        ui.horizontal(|ui| {
            if monster.is_some() {
                self.action_button(
                    ui,
                    self.keyed("Attack", "icon-sword", Control::First).primary().width(width),
                    Control::First,
                );
                self.action_button(
                    ui,
                    self.keyed("Run", "icon-run", Control::Second).width(width),
                    Control::Second,
                );
                ui.vertical(|ui| ui.label(text::note(self.risk_summary().unwrap_or_default())));
            } else {
                self.door_buttons(ui);
            }
        });
    }

    pub(super) fn door_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 5.0;
        let tight =
            ui.available_width() < if self.playback.view.is_delve() { ROOMY } else { CRAMPED };
        for (door, icon) in [
            (Direction::Up, "icon-arrow-up"),
            (Direction::Left, "icon-arrow-left"),
            (Direction::Down, "icon-arrow-down"),
            (Direction::Right, "icon-arrow-right"),
        ] {
            let hint = self.playback.view.map.as_ref().and_then(|map| {
                map.rooms
                    .hint(map.here.step(door))
                    .filter(|_| map.rooms.get(map.here.step(door)).is_none())
            });
            let button =
                self.keyed(&text::capitalised(door), icon, Control::Step(door)).icon_only(tight);
            let button = hint
                .into_iter()
                .fold(button, |button, hint| button.tip(forecast::hint_words(hint)));
            self.action_button(ui, button, Control::Step(door));
        }
    }
}
