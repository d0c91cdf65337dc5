//! A card for each hero and monster: HP, AC, weapon and state.

use bevy_egui::egui::{self, Color32, Ui};

use super::forecast::{self, Forecast};
use crate::{
    content::{Stat, Trait},
    narration::count,
    rules::{Health, Sheet},
    view::{ActorView, Mode, View},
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
    let Forecast { view, previews, .. } = forecast;
    for actor in view.heroes().chain(view.monsters()) {
        let acts = view
            .turn()
            .map_or(view.heroes().count() > 1 && previews.actor == Some(actor.sheet.id), |turn| {
                turn.actor == actor.sheet.id
            });
        let is_slim = view.is_delve() && !actor.is_hero();
        let card = ui.horizontal_top(|ui| {
            let portrait = widgets::portrait(
                ui,
                &hero_stats::sheet_portrait(&actor.sheet, actor.is_armed()),
                if is_slim { 1.0 } else { 2.0 },
            );
            if acts {
                ui.painter().rect_stroke(portrait.rect, 0.0, (2.0, GOLD), egui::StrokeKind::Inside);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(6.0, 2.0);
                if is_slim {
                    slim_card(ui, actor, view, previews)
                } else {
                    full_card(ui, actor, view, previews)
                }
            });
        });
        if !is_slim && !matches!(view.mode, Some(Mode::Dungeon { .. })) {
            equipment(ui, actor, previews);
        }
        if !actor.is_hero() && previews.is_current && card.response.contains_pointer() {
            tooltip(&card.response, |ui| forecast.foe(ui, actor));
        }
    }
}

fn full_card(ui: &mut Ui, actor: &ActorView, view: &View, previews: &Previews) {
    let own = &actor.sheet;
    ui.add(egui::Label::new(text::strong(own.name.as_str()).color(side_text(own.side))).truncate());
    health_bar(ui, own, &format!("{} / {} HP", own.health.current, own.health.max))
        .on_hover_text(hp_how(own, view));
    if let Some(Mode::Dungeon { .. }) = view.mode {
        match own.training {
            Some(training) => widgets::figure(
                ui,
                "icon-sword",
                format!("{} damage", training.damage),
                "A class always deals its full damage.",
            ),
            None => widgets::figure(
                ui,
                "icon-sword",
                format!("1–{} damage", own.weapon.damage().sides()),
                "Each amount is as likely as the next.",
            ),
        };
        return;
    }

    let attack = own.attack_with(&own.weapon, &previews.fight_rules().perks);
    let damage = hero_stats::damage_span(&attack);
    // The word AC gives way before the damage has to take a line of its own.
    let is_narrow = ui.available_width() < 112.0 + 9.0 * damage.chars().count() as f32;
    ui.horizontal_wrapped(|ui| {
        let dex = own.stats.modifier(Stat::Dex);
        let how = format!(
            "AC: {} from base and armour,{} for DEX. An attack must reach this to hit.",
            own.armor.0.saturating_sub(dex.0),
            dex.term()
        );
        widgets::figure(
            ui,
            "icon-shield",
            if is_narrow { own.armor.to_string() } else { format!("AC {}", own.armor) },
            how,
        );
        widgets::figure(ui, "icon-sword", damage, hero_stats::damage_how(&attack));
    });
}

/// Under a card, where there is more width: the weapon, the state and the perks.
fn equipment(ui: &mut Ui, actor: &ActorView, previews: &Previews) {
    let (own, numbers) = (&actor.sheet, previews.fight_rules().perks);
    let attack = own.attack_with(&own.weapon, &numbers);
    let (name, dice, to_hit) =
        (own.weapon.name(), own.weapon.damage(), hero_stats::to_hit(&attack));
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
        if let Some((state, colour)) = state(actor) {
            ui.add(egui::Label::new(text::tinted_note(state, colour)).extend());
        }
        let perks: Vec<Trait> =
            own.traits.iter().filter(|perk| Trait::PERKS.contains(perk)).collect();
        if !perks.is_empty() {
            // As one piece, so that they move to the next line together.
            ui.allocate_ui(egui::vec2(30.0 * perks.len() as f32, 24.0), |ui| {
                for perk in perks {
                    widgets::picture(ui, perk_picture(perk), 2.0)
                        .on_hover_text(perk.entry(&numbers));
                }
            });
        }
    });
}

fn slim_card(ui: &mut Ui, actor: &ActorView, view: &View, previews: &Previews) {
    let own = &actor.sheet;
    let aimed_at = previews.target == Some(own.id) && view.monsters().count() > 1;
    let name = format!(
        "{}{}  {}/{}",
        if aimed_at { "▸ " } else { "" },
        own.name,
        own.health.current,
        own.health.max
    );
    health_bar(ui, own, &name);
    let intent = previews
        .intents
        .iter()
        .find(|(monster, _)| *monster == own.id)
        .map(|intent| forecast::intent(intent, view).1);
    let rises = if own.traits.has(Trait::Relentless) { ", rises once" } else { "" };
    let (words, colour) = state(actor).unwrap_or_else(|| (intent.unwrap_or_default(), DIM));
    ui.add(
        egui::Label::new(text::tinted_note(
            format!("AC {}{rises}{}{words}", own.armor, if words.is_empty() { "" } else { ", " }),
            colour,
        ))
        .truncate(),
    );
}

fn hp_how(own: &Sheet, view: &View) -> String {
    match view.mode {
        Some(Mode::Duel(pace)) => format!(
            "HP: base {}{} for CON",
            pace.rules().base_hp,
            own.stats.modifier(Stat::Con).term()
        ),
        Some(Mode::Delve { .. }) => {
            format!("HP: from class, CON and blessings. STR/DEX/CON {}.", own.stats)
        }
        _ => "HP: at 0, that is that.".to_owned(),
    }
}

fn state(actor: &ActorView) -> Option<(String, Color32)> {
    if actor.fallen {
        Some(("Fallen".to_owned(), ROSE))
    } else if !actor.is_armed() {
        Some((format!("Disarmed: {} left", count(actor.disarmed.0.into(), "turn")), EMBER))
    } else {
        actor.braced.then(|| ("Braced".to_owned(), ICE))
    }
}

pub(super) fn perk_picture(perk: Trait) -> &'static art::Picture {
    art::picture(&format!("perk-{}", perk.name().to_lowercase().replace(' ', "-")))
}

/// How full an actor's bar is, how much of it is still draining, and its colour.
pub(super) fn health_shown(ctx: &egui::Context, own: &Sheet) -> (f32, f32, Color32) {
    let Health { current, max } = own.health;
    let share = f32::from(current.0) / f32::from(max.0.max(1));
    let colour = match share {
        ..0.25 => BLOOD,
        ..0.5 => EMBER,
        _ => MOSS,
    };
    (share, ctx.animate_value_with_time(egui::Id::new(own.id), share, 0.3), colour)
}

fn health_bar(ui: &mut Ui, own: &Sheet, caption: &str) -> egui::Response {
    let (share, trail, colour) = health_shown(ui.ctx(), own);
    widgets::bar(ui, share, trail, colour, caption)
}
