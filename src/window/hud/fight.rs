//! The bottom panel in a fight: whose turn it is, what is left of it, and a button for each action.

use bevy_egui::egui::{self, RichText, Ui};

use super::buttons::{ActionButtons, CRAMPED, ROOMY};
use crate::{
    content::Id,
    present::{
        forecast::{next_attack, perils},
        percent, words,
    },
    rules::{Action, Plan, combat::attack},
    session::IN_PERSON,
    state::{FightView, Fighter, GameState},
    window::{
        art,
        keys::Control,
        play::{Aim, Controller, Previews, Subject, keyed_abilities},
        theme::{
            colours::{DIM, EMBER, FAINT, GOLD, WHITE, actor_text},
            text, widgets,
        },
    },
};

/// A button that does what its key does, and whether its icon must do for its label.
type Keyed = (&'static str, &'static str, Control, bool);

pub(super) fn show(ui: &mut Ui, controller: &Controller, buttons: &mut ActionButtons) {
    let ActionButtons { state, previews, .. } = *buttons;
    turn_line(ui, state, previews);
    let (tight, cramped) = (ui.available_width() < ROOMY, ui.available_width() < CRAMPED);
    let (delve, tactical) = (state.is_delve(), state.is_tactical());
    ui.spacing_mut().item_spacing.x = 5.0;
    let strikes = [
        ("Attack", "icon-sword", Control::First, cramped),
        ("Disarm", "icon-disarm", Control::Second, cramped),
    ];
    // Or the last of Delve's buttons would take a row of their own.
    let cramped = cramped || delve && ui.available_width() < CRAMPED + 120.0;
    let turn = [
        ("Fight", "icon-fight", Control::Fight, cramped),
        ("Take back", "icon-undo", Control::TakeBack, cramped || tight && delve),
        ("End turn", "icon-hourglass", Control::EndTurn, cramped),
    ];
    if tactical {
        ui.horizontal_wrapped(|ui| {
            let hero = previews
                .actor
                .or(previews.own)
                .and_then(|actor| state.actor(actor))
                .or(state.heroes().next());
            let abilities: Vec<(Id, Control)> =
                hero.into_iter().flat_map(|hero| keyed_abilities(hero, state)).collect();
            // The two that every player knows give up their labels first.
            let names = abilities.iter().map(|&(id, _)| state.catalog().name(id));
            let is_full = tight || !delve && !fit_in_a_row(ui, names.chain(strikes.map(|it| it.0)));
            keyed(
                ui,
                &strikes.map(|(label, icon, control, _)| (label, icon, control, is_full)),
                buttons,
            );
            for (ability, control) in abilities {
                ability_button(
                    ui,
                    ability,
                    control,
                    tight || state.catalog().check_item(ability).is_ok(),
                    buttons,
                );
            }
        });
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(aim) = &previews.aim {
            return aiming(ui, aim, buttons);
        }
        keyed(ui, if tactical { &[] } else { &strikes }, buttons);
        keyed(ui, &turn, buttons);
        if delve {
            let rest = [
                ("Drink", "icon-elixir", Control::Drink, tight),
                ("Run", "icon-run", Control::Run, tight),
                ("Next target", "icon-target", Control::NextTarget, true),
            ];
            keyed(ui, &rest, buttons);
        }
        let unattended = controller.session().seats().is_unattended();
        let label = if unattended { "Take control" } else { "Autoplay" };
        let autoplay = buttons
            .keyed(label, "icon-computer", Control::Autoplay)
            .tip("Hand this fight to the computer, and take it back at any moment.");
        let autoplay = autoplay.disabled_if(!controller.session().allows_stand_ins(), IN_PERSON);
        if autoplay.icon_only(cramped || delve).chosen(unattended).pressed(ui) {
            buttons.press(ui, Control::Autoplay);
        }
    });
}

/// Whether there is room for buttons with these labels, each with an icon and a key.
fn fit_in_a_row<'a>(ui: &Ui, labels: impl Iterator<Item = &'a str>) -> bool {
    const BESIDE_A_LABEL: f32 = 76.0;
    let width = |label: &str| {
        ui.painter().layout_no_wrap(label.to_owned(), text::label_font(), WHITE).size().x
    };
    labels.map(|label| width(label) + BESIDE_A_LABEL).sum::<f32>() <= ui.available_width()
}

fn keyed(ui: &mut Ui, row: &[Keyed], buttons: &mut ActionButtons) {
    for &(label, icon, control, icon_only) in row {
        let button = buttons.keyed(label, icon, control).icon_only(icon_only);
        let is_next = Some(control) == next_step(buttons.previews);
        let mut button = if is_next { button.primary() } else { button };
        if let Some(moves) = buttons.state.moves().filter(|_| control == Control::EndTurn) {
            let guard = buttons.state.catalog().describe(moves.guarded);
            button = button.tip(format!("With the action unspent, you are on guard. {guard}"));
        }
        buttons.show(ui, button, control);
    }
}

fn ability_button(
    ui: &mut Ui,
    ability: Id,
    control: Control,
    icon_only: bool,
    buttons: &mut ActionButtons,
) {
    let (previews, catalog) = (buttons.previews, buttons.state.catalog());
    let fighter = previews.fighter();
    let refusal = match &fighter {
        Some((fight, hero)) => Aim::begin(fight, hero, ability, None).err(),
        None => Some("It is not your turn.".to_owned()),
    };
    let about = fighter
        .as_ref()
        .map_or_else(|| catalog.terms(ability), |(_, hero)| hero.terms_of(ability, catalog));
    let icon = art::move_icon(ability);
    let button = buttons.keyed(catalog.name(ability), &icon, control).icon_only(icon_only);
    let button = button.chosen(previews.aim.as_ref().is_some_and(|aim| aim.ability == ability));
    let response =
        button.unless(refusal.map(|why| format!("{why}\n{about}"))).tip(about).show(ui).response;
    if let Some(turns @ 1..) = fighter.map(|(_, hero)| hero.cooldowns.turns_left(ability).0) {
        let icon = response.rect.left_center() + egui::vec2(20.0, 0.0);
        text::tag(ui.painter(), icon, &turns.to_string(), text::label_font(), GOLD);
    }
    if response.clicked() {
        buttons.press(ui, control);
    }
}

/// In place of the turn's buttons.
fn aiming(ui: &mut Ui, aim: &Aim, buttons: &mut ActionButtons) {
    let name = buttons.state.catalog().name(aim.ability);
    let confirm = buttons.keyed(&format!("Use {name}"), "icon-check", Control::EndTurn).primary();
    let cancel = buttons.keyed("Cancel", "icon-undo", Control::TakeBack).key("Esc");
    for (button, control) in [(confirm, Control::EndTurn), (cancel, Control::TakeBack)] {
        if button.pressed(ui) {
            buttons.press(ui, control);
        }
    }
    if aim.cells.len() > 1 && ui.available_width() > 400.0 {
        let steps = buttons.bindings.step_labels();
        ui.label(text::strong(format!("Click a gold cell, or aim with {steps}")).color(DIM));
    }
}

/// The control of the bright button. A hero who stands on marks, or would fight on a rival's, has no
/// obvious next step.
fn next_step(previews: &Previews) -> Option<Control> {
    match &previews.fighter() {
        Some((_, hero)) if attack::check_ready(hero).is_err() => Some(Control::EndTurn),
        Some((fight, hero)) if fight.marked_by_others(hero).contains(&hero.at) => None,
        Some((fight, hero)) if would_fight_on_marks(fight, hero) => None,
        _ => Some(Control::Fight),
    }
}

fn would_fight_on_marks(fight: &FightView, hero: &Fighter) -> bool {
    fight.foes(hero).filter(|foe| foe.is_hero()).any(|foe| {
        let stand = || Plan::engage(fight, hero, foe).arrived(fight, hero).at;
        fight.marks(foe).is_some_and(|marks| marks.cells.contains(&stand()))
    })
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
        let whose = match previews.own {
            Some(own) if own == actor.id => "Your turn".to_owned(),
            _ => format!("{}'s turn", actor.name),
        };
        let cramped = ui.available_width() < CRAMPED;
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - if cramped { 180.0 } else { 300.0 });
            let whose = text::subheading(whose).color(actor_text(actor));
            ui.add(egui::Label::new(whose).truncate());
        });
        ui.add_space(8.0);
        let speed = actor.movement().max(actor.steps());
        let left = format!("{} / {speed}{}", actor.steps(), if cramped { "" } else { " moves" });
        widgets::figure(ui, "icon-boot", left, format!("Movement left, of {speed} cells a turn"));
        let (action, icon, colour) = match (actor.can_strike(), actor.has_acted()) {
            (_, true) if actor.is_saluting() => ("Salute: walk only", "icon-flag", FAINT),
            (_, true) => ("Action used", "icon-hourglass", FAINT),
            (false, false) => ("Disarmed", "icon-hourglass", FAINT),
            (true, false) => ("Action ready", "icon-star", WHITE),
        };
        widgets::icon(ui, icon);
        let action = if cramped {
            action.trim_start_matches("Action ").trim_end_matches(": walk only")
        } else {
            action
        };
        ui.label(text::strong(action).color(colour));
        if has_room_for_summary {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), summary);
        }
    });
}

/// What an attack on the target would do, in a few words, or why a spent turn goes on.
fn attack_summary(previews: &Previews) -> Option<RichText> {
    let (fight, fighter) =
        &previews.fighter().filter(|_| previews.is_current && previews.aim.is_none())?;
    if fighter.has_acted() && previews.refusal(Action::Run).is_none() {
        return Some(text::strong("You could still run for a door").color(DIM));
    }
    let target = match previews.subject {
        Some(Subject::Foe(foe)) => fight.fighter(foe)?,
        _ => fight.fighter(previews.target?)?,
    };
    attack::check_ready(fighter).ok()?;
    let attack = next_attack(fight, fighter, target);
    let (chance, damage) = (percent(attack.hit_chance()), words::damage_span(&attack));
    let odds = format!("{chance} to hit {}, for {damage}", target.name);
    Some(match perils(fight, fighter, &Plan::engage(fight, fighter, target)).first() {
        Some(peril) => text::tinted_note(format!("{peril}. {odds}"), EMBER),
        None => text::strong(odds).color(DIM),
    })
}
