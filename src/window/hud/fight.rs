//! The bottom panel in a fight: whose turn it is, what is left of it, and a button for each action.

use bevy_egui::egui::{self, Ui};

use super::buttons::{ActionButtons, CRAMPED, ROOMY};
use crate::{
    ai::Player,
    present::{
        forecast::{self, next_attack},
        percent, words,
    },
    rules::{Plan, combat::attack},
    state::GameState,
    window::{
        keys::Control,
        play::{Controller, Previews},
        theme::{
            colours::{EMBER, FAINT, WHITE, side_text},
            text, widgets,
        },
    },
};

pub(super) fn show(
    ui: &mut Ui,
    state: &GameState,
    previews: &Previews,
    controller: &Controller,
    buttons: &mut ActionButtons,
) {
    turn_line(ui, state, previews, controller);
    let (tight, delve) = (ui.available_width() < ROOMY, state.is_delve());
    let cramped = ui.available_width() < CRAMPED;
    let mut row = vec![
        (buttons.keyed("Attack", "icon-sword", Control::First), Control::First),
        (buttons.keyed("Disarm", "icon-disarm", Control::Second), Control::Second),
        (buttons.keyed("Fight", "icon-fight", Control::Fight).primary(), Control::Fight),
        (
            buttons.keyed("Take back", "icon-undo", Control::TakeBack).icon_only(delve),
            Control::TakeBack,
        ),
        (
            buttons.keyed("End turn", "icon-hourglass", Control::EndTurn).icon_only(tight && delve),
            Control::EndTurn,
        ),
    ];
    if delve {
        row.extend([
            (
                buttons.keyed("Drink", "icon-elixir", Control::Drink).icon_only(!tight),
                Control::Drink,
            ),
            (buttons.keyed("Run", "icon-run", Control::Run), Control::Run),
            (
                buttons.keyed("Next target", "icon-target", Control::NextTarget).icon_only(true),
                Control::NextTarget,
            ),
        ]);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (button, control) in row {
            buttons.show(ui, if cramped { button.icon_only(true) } else { button }, control);
        }
        let unattended = controller.session().seats().is_unattended();
        let button = buttons.keyed(
            if unattended { "Take control" } else { "Autoplay" },
            "icon-computer",
            Control::Autoplay,
        );
        let button = button.icon_only(cramped || delve).chosen(unattended);
        if button
            .tip("Hand this fight to the computer, and take it back at any moment.")
            .pressed(ui)
        {
            buttons.press(ui, Control::Autoplay);
        }
    });
}

fn turn_line(ui: &mut Ui, state: &GameState, previews: &Previews, controller: &Controller) {
    let has_room_for_summary = ui.available_width() >= ROOMY;
    ui.horizontal(|ui| {
        ui.set_height(24.0);
        let Some((turn, actor)) = state.active().and_then(|active| Some((active.turn?, active)))
        else {
            ui.label(text::subheading(if state.ending.is_some() {
                "It is over"
            } else {
                "Rolling initiative"
            }));
            return;
        };
        let whose = match controller.session().seats().player(actor.id) {
            Player::Human => format!("{}'s turn", actor.name),
            player => format!("{}'s turn ({player})", actor.name),
        };
        let cramped = ui.available_width() < CRAMPED;
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - if cramped { 200.0 } else { 290.0 });
            ui.add(
                egui::Label::new(text::subheading(whose).color(side_text(actor.side))).truncate(),
            );
        });
        ui.add_space(8.0);
        let speed = actor.speed;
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
                attack_summary(ui, previews)
            });
        }
    });
    if !has_room_for_summary && state.is_delve() {
        attack_summary(ui, previews);
    }
}

/// What Fight would do, in a few words, for those who play without a pointer.
fn attack_summary(ui: &mut Ui, previews: &Previews) {
    let summary =
        previews.fighter().as_ref().filter(|_| previews.is_current).and_then(|(fight, fighter)| {
            let target = fight.fighter(previews.target?)?;
            attack::check_ready(fighter).ok()?;
            let attack = next_attack(fight, fighter, target);
            let odds = format!(
                "{} to hit {}, for {}",
                percent(attack.hit_chance()),
                target.name,
                words::damage_span(&attack)
            );
            let peril = forecast::perils(fight, fighter, &Plan::engage(fight, fighter, target))
                .into_iter()
                .next();
            Some(peril.map_or_else(
                || text::note(&odds),
                |peril| text::tinted_note(format!("{peril}. {odds}"), EMBER),
            ))
        });
    ui.add(egui::Label::new(summary.unwrap_or_else(|| text::note(" "))).truncate());
}
