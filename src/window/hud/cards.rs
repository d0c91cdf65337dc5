//! A card for each hero and monster: HP, AC, weapon and state.

use bevy_egui::egui::{self, Color32, Ui};

use super::forecast::Forecast;
use crate::{
    content::{Id, Stat},
    present::{count, words},
    state::{Actor, GameState, Health, Mode},
    window::{
        art, hero_stats,
        play::Previews,
        theme::{
            colours::{BLOOD, DIM, EMBER, FAINT, GOLD, ICE, MOSS, ROSE, side_text},
            focus::tooltip,
            text, widgets,
        },
    },
};

pub(super) fn show(ui: &mut Ui, forecast: Forecast) {
    let Forecast { state, previews, .. } = forecast;
    let deciding = previews.actor.filter(|_| state.heroes().count() > 1);
    let acting = state.active().map(|active| active.id).or(deciding);
    for actor in state.heroes().chain(state.monsters()) {
        let is_slim = state.is_delve() && !actor.is_hero();
        let card = ui.horizontal_top(|ui| {
            let portrait = hero_stats::actor_portrait(actor, actor.is_armed());
            let portrait = widgets::portrait(ui, &portrait, if is_slim { 1.0 } else { 2.0 });
            if acting == Some(actor.id) {
                ui.painter().rect_stroke(portrait.rect, 0.0, (2.0, GOLD), egui::StrokeKind::Inside);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(6.0, 2.0);
                if is_slim {
                    slim_card(ui, actor, state, previews)
                } else {
                    full_card(ui, actor, state)
                }
            });
        });
        if !is_slim && !matches!(state.mode, Some(Mode::Dungeon { .. })) {
            equipment(ui, actor, state);
        }
        if !actor.is_hero() && previews.is_current && card.response.contains_pointer() {
            tooltip(&card.response, |ui| forecast.foe(ui, actor));
        }
    }
}

fn full_card(ui: &mut Ui, actor: &Actor, state: &GameState) {
    let name = text::strong(actor.name.as_str()).color(side_text(actor.side));
    ui.add(egui::Label::new(name).truncate());
    health_bar(ui, actor, &format!("{} / {} HP", actor.hp(), actor.health.max))
        .on_hover_text(hp_how(actor, state));
    if let Some(Mode::Dungeon { .. }) = state.mode {
        let sides = actor.weapon.damage().sides();
        let (damage, how) = match actor.training {
            Some(class) => (class.damage.to_string(), "A class always deals its full damage."),
            None => (format!("1–{sides}"), "Each amount is as likely as the next."),
        };
        widgets::figure(ui, "icon-sword", format!("{damage} damage"), how);
        return;
    }

    let attack = actor.attack_with(actor.weapon);
    let damage = words::damage_span(&attack);
    // The word AC gives way before the damage has to take a line of its own.
    let is_narrow = ui.available_width() < 112.0 + 9.0 * damage.chars().count() as f32;
    ui.horizontal_wrapped(|ui| {
        let dex = actor.stats.modifier(Stat::Dex);
        let how = format!(
            "AC: {} from base and armour,{} for DEX. An attack must reach this to hit.",
            actor.armor.0.saturating_sub(dex.0),
            dex.term()
        );
        let armor = if is_narrow { actor.armor.to_string() } else { format!("AC {}", actor.armor) };
        widgets::figure(ui, "icon-shield", armor, how);
        widgets::figure(ui, "icon-sword", damage, hero_stats::damage_how(&attack));
    });
}

/// Under a card, where there is more width: the weapon, the state and the perks.
fn equipment(ui: &mut Ui, actor: &Actor, state: &GameState) {
    let attack = actor.attack_with(actor.weapon);
    let (name, dice, to_hit) = (actor.weapon.name(), actor.weapon.damage(), words::to_hit(&attack));
    let weapon = format!("{name}: {dice}, hit\u{a0}{}", to_hit.signed());
    ui.add_space(-4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 0.0);
        let weapon = if actor.is_armed() {
            text::note(weapon)
        } else {
            text::tinted_note(weapon, FAINT).strikethrough()
        };
        ui.label(weapon).on_hover_text(hero_stats::to_hit_how(&attack));
        if let Some((words, colour)) = status(actor) {
            ui.add(egui::Label::new(text::tinted_note(words, colour)).extend());
        }
        let perks: Vec<Id> = actor.traits.iter().map(|def| def.id).collect();
        if !perks.is_empty() {
            // As one piece, so that they move to the next line together.
            ui.allocate_ui(egui::vec2(30.0 * perks.len() as f32, 24.0), |ui| {
                for perk in perks {
                    widgets::picture(ui, perk_picture(perk), 2.0)
                        .on_hover_text(state.catalog().entry(perk));
                }
            });
        }
    });
}

fn slim_card(ui: &mut Ui, actor: &Actor, state: &GameState, previews: &Previews) {
    let aimed_at = previews.target == Some(actor.id) && state.monsters().count() > 1;
    let (marker, Health { current, max }) = (if aimed_at { "▸ " } else { "" }, actor.health);
    health_bar(ui, actor, &format!("{marker}{}  {current}/{max}", actor.name));
    let intent = previews.intent(actor.id).map(|intent| format!("will {}", intent.brief));
    let rises = if actor.second_wind().is_some() { ", rises once" } else { "" };
    let (words, colour) = status(actor).unwrap_or_else(|| (intent.unwrap_or_default(), DIM));
    let comma = if words.is_empty() { "" } else { ", " };
    let line = format!("AC {}{rises}{comma}{words}", actor.armor);
    ui.add(egui::Label::new(text::tinted_note(line, colour)).truncate());
}

fn hp_how(actor: &Actor, state: &GameState) -> String {
    let con = actor.stats.modifier(Stat::Con).term();
    match state.mode {
        Some(Mode::Duel(pace)) => format!("HP: base {}{con} for CON", pace.rules().base_hp),
        Some(Mode::Delve) => {
            format!("HP: from class, CON and blessings. STR/DEX/CON {}.", actor.stats)
        }
        _ => "HP: at 0, that is that.".to_owned(),
    }
}

fn status(actor: &Actor) -> Option<(String, Color32)> {
    if actor.fallen {
        Some(("Fallen".to_owned(), ROSE))
    } else if !actor.is_armed() {
        Some((format!("Disarmed: {} left", count(actor.disarmed.0.into(), "turn")), EMBER))
    } else {
        let names: Vec<&str> = actor.statuses.iter().map(|held| held.def.name.as_str()).collect();
        (!names.is_empty()).then(|| (names.join(", "), ICE))
    }
}

pub(super) fn perk_picture(perk: Id) -> &'static art::Picture {
    art::picture(&art::icon_name("perk", perk))
}

/// How full an actor's bar is, how much of it is still draining, and its colour.
pub(super) fn health_shown(ctx: &egui::Context, actor: &Actor) -> (f32, f32, Color32) {
    let Health { current, max } = actor.health;
    let share = f32::from(current.0) / f32::from(max.0.max(1));
    let colour = match share {
        ..0.25 => BLOOD,
        ..0.5 => EMBER,
        _ => MOSS,
    };
    (share, ctx.animate_value_with_time(egui::Id::new(actor.id), share, 0.3), colour)
}

fn health_bar(ui: &mut Ui, actor: &Actor, caption: &str) -> egui::Response {
    let (share, trail, colour) = health_shown(ui.ctx(), actor);
    widgets::bar(ui, share, trail, colour, caption)
}
