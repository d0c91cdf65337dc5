//! The bottom panel in a fight: whose turn it is, what is left of it, and a button for each action.

use bevy_egui::egui::{self, RichText, Ui};

use super::buttons::{ActionButtons, CRAMPED, ROOMY};
use crate::{
    present::{
        forecast::{next_attack, perils},
        percent, words,
    },
    rules::{Plan, combat::attack},
    state::{Fighter, GameState},
    window::{
        keys::Control,
        play::{Controller, Previews},
        theme::{
            colours::{DIM, EMBER, FAINT, WHITE, actor_text},
            text, widgets,
        },
    },
};

pub(super) fn show(ui: &mut Ui, controller: &Controller, buttons: &mut ActionButtons) {
    let ActionButtons { state, previews, .. } = *buttons;
    turn_line(ui, state, previews);
    let (tight, delve) = (ui.available_width() < ROOMY, state.is_delve());
    let cramped = ui.available_width() < CRAMPED;
    // Each with whether its icon must do for its label.
    let mut row = vec![
        ("Attack", "icon-sword", Control::First, false),
        ("Disarm", "icon-disarm", Control::Second, false),
        ("Fight", "icon-fight", Control::Fight, false),
        ("Take back", "icon-undo", Control::TakeBack, delve),
        (
            "End turn",
            "icon-hourglass",
            Control::EndTurn,
            tight && delve && next_step(previews) != Control::EndTurn,
        ),
    ];
    if delve {
        row.extend([
            ("Drink", "icon-elixir", Control::Drink, !tight),
            ("Run", "icon-run", Control::Run, false),
            ("Next target", "icon-target", Control::NextTarget, true),
        ]);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (label, icon, control, icon_only) in row {
            let button = buttons.keyed(label, icon, control).icon_only(cramped || icon_only);
            let button = if control == next_step(previews) { button.primary() } else { button };
            buttons.show(ui, button, control);
        }
        let unattended = controller.session().seats().is_unattended();
        let label = if unattended { "Take control" } else { "Autoplay" };
        let autoplay = buttons
            .keyed(label, "icon-computer", Control::Autoplay)
            .tip("Hand this fight to the computer, and take it back at any moment.");
        if autoplay.icon_only(cramped || delve).chosen(unattended).pressed(ui) {
            buttons.press(ui, Control::Autoplay);
        }
    });
}

/// The control of the bright button.
fn next_step(previews: &Previews) -> Control {
    let is_spent = |(_, fighter): (_, Fighter)| attack::check_ready(&fighter).is_err();
    if previews.fighter().is_some_and(is_spent) { Control::EndTurn } else { Control::Fight }
}

fn turn_line(ui: &mut Ui, state: &GameState, previews: &Previews) {
    let has_room_for_summary = ui.available_width() >= ROOMY;
    let summary = |ui: &mut Ui| {
        let words = attack_summary(previews).unwrap_or_else(|| text::note(" "));
        ui.add(egui::Label::new(words).truncate());
    };
    ui.horizontal(|ui| {
        ui.set_height(24.0);
        let Some(actor) = state.active() else {
            let words = if state.ending.is_some() { "It is over" } else { "Rolling initiative" };
            ui.label(text::subheading(words));
            return;
        };
        let whose = format!("{}'s turn", actor.name);
        let cramped = ui.available_width() < CRAMPED;
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - if cramped { 180.0 } else { 300.0 });
            let whose = text::subheading(whose).color(actor_text(actor));
            ui.add(egui::Label::new(whose).truncate());
        });
        ui.add_space(8.0);
        let speed = actor.speed;
        let left = format!("{} / {speed}{}", actor.steps(), if cramped { "" } else { " moves" });
        widgets::figure(ui, "icon-boot", left, format!("Movement left, of {speed} cells a turn"));
        let (action, icon, colour) = match (actor.is_armed(), actor.has_acted()) {
            (_, true) => ("Action used", "icon-hourglass", FAINT),
            (false, false) => ("Disarmed", "icon-hourglass", FAINT),
            (true, false) => ("Action ready", "icon-star", WHITE),
        };
        widgets::icon(ui, icon);
        let action = if cramped { action.trim_start_matches("Action ") } else { action };
        ui.label(text::strong(action).color(colour));
        if has_room_for_summary {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), summary);
        }
    });
    if !has_room_for_summary && state.is_delve() {
        summary(ui);
    }
}

/// What Fight would do, in a few words, for those who play without a pointer.
fn attack_summary(previews: &Previews) -> Option<RichText> {
    let (fight, fighter) = &previews.fighter().filter(|_| previews.is_current)?;
    let target = fight.fighter(previews.target?)?;
    attack::check_ready(fighter).ok()?;
    let attack = next_attack(fight, fighter, target);
    let (chance, damage) = (percent(attack.hit_chance()), words::damage_span(&attack));
    let odds = format!("{chance} to hit {}, for {damage}", target.name);
    Some(match perils(fight, fighter, &Plan::engage(fight, fighter, target)).first() {
        Some(peril) => text::tinted_note(format!("{peril}. {odds}"), EMBER),
        None => text::strong(odds).color(DIM),
    })
}
