//! A hero's numbers, each with a tooltip that shows how it is made.

use bevy_egui::egui::{self, Ui};

use crate::{
    content::{ArmorClass, Hero, Modifier, RuleSet, Stat, Stats, Weapon},
    present::words::{damage_span, range_note, to_hit},
    state::{Actor, AttackProfile, Hint},
    window::{
        art::{Figure, weapon_picture},
        theme::{paint::Portrait, text, widgets},
    },
};

pub(super) fn stat_icon(stat: Stat) -> &'static str {
    match stat {
        Stat::Str => "icon-str",
        Stat::Dex => "icon-dex",
        Stat::Con => "icon-con",
    }
}

pub(super) fn stat_use(stat: Stat) -> &'static str {
    match stat {
        Stat::Str => "Adds to damage and to disarm rolls.",
        Stat::Dex => "Adds to attack rolls, AC and initiative.",
        Stat::Con => "Adds to HP.",
    }
}

pub(super) fn hero_portrait(hero: &Hero, faces_left: bool) -> Portrait {
    let weapon = Some(weapon_picture(hero.weapon()));
    Portrait { figure: Figure::of_look(hero.look()), weapon, faces_left }
}

pub(super) fn actor_portrait(actor: &Actor, armed: bool) -> Portrait {
    let figure = Figure::of(actor);
    Portrait { weapon: figure.held(actor).filter(|_| armed), figure, faces_left: false }
}

/// Such as `Spear: 1d8, +2 to hit, range 2`.
pub(super) fn weapon_line(weapon: &Weapon) -> String {
    let (name, range) = (weapon.name(), range_note(weapon));
    format!("{name}: {}, {} to hit{range}", weapon.damage(), weapon.bonus().signed())
}

pub(super) fn stats_row(ui: &mut Ui, stats: Stats) {
    ui.horizontal(|ui| {
        for stat in Stat::ALL {
            let (points, modifier) = (stats.get(stat), stats.modifier(stat).signed());
            let effect = stat_use(stat);
            let how = format!("{stat} {points}: modifier {points} − 5 = {modifier}. {effect}");
            widgets::figure(ui, stat_icon(stat), points.to_string(), how);
        }
    });
}

pub(super) fn hp_figure(ui: &mut Ui, stats: Stats, rules: RuleSet) {
    let scale =
        if rules.hp_per_con.0 == 1 { String::new() } else { format!(" × {}", rules.hp_per_con) };
    let how =
        format!("HP: base {}{}{scale} for CON", rules.base_hp, stats.modifier(Stat::Con).term());
    widgets::figure(ui, "icon-heart", format!("HP {}", rules.hp(stats)), how);
}

pub(super) fn armor_figure(ui: &mut Ui, stats: Stats, rules: RuleSet) {
    let (base, dex) = (rules.base_ac, stats.modifier(Stat::Dex).term());
    let how = format!("AC: base {base}{dex} for DEX. An attack must reach this to hit.");
    widgets::figure(ui, "icon-shield", format!("AC {}", rules.armor(stats)), how);
}

/// An attack by these stats and this weapon, with no class and no target.
pub(super) fn bare_attack(stats: Stats, weapon: &Weapon) -> AttackProfile {
    AttackProfile::plain(stats, weapon.arms(), ArmorClass(0))
}

/// Such as ` + 2 for position`, and nothing for a modifier of 0.
fn optional_term(modifier: Modifier, source: &str) -> String {
    if modifier == Modifier(0) { String::new() } else { format!("{} {source}", modifier.term()) }
}

pub(super) fn damage_how(attack: &AttackProfile) -> String {
    let strength = attack.stats.modifier(Stat::Str).term();
    let extra = optional_term(attack.extra, "bonus");
    format!("Damage: {}{strength} for STR{extra}, and at least 1", attack.arms.damage)
}

pub(super) fn to_hit_how(attack: &AttackProfile) -> String {
    let dex = attack.stats.modifier(Stat::Dex).term();
    let edge = optional_term(attack.edge, "for position");
    format!("To hit: d20{dex} for DEX{} for the weapon{edge}", attack.arms.bonus.term())
}

pub(super) fn attack_figures(ui: &mut Ui, attack: &AttackProfile) {
    let (bonus, damage) = (to_hit(attack).signed(), damage_span(attack));
    widgets::figure(ui, "icon-die", format!("d20 {bonus} to hit"), to_hit_how(attack));
    widgets::figure(ui, "icon-sword", format!("{damage} damage"), damage_how(attack));
}

/// A portrait, with the name, the weapon and the stats beside it.
pub(super) fn summary(ui: &mut Ui, hero: &Hero, faces_left: bool) {
    ui.horizontal_top(|ui| {
        widgets::portrait(ui, &hero_portrait(hero, faces_left), 3.0);
        ui.vertical(|ui| {
            widgets::truncated(ui, text::subheading(hero.name().as_str()));
            ui.add(egui::Label::new(text::note(weapon_line(hero.weapon()))).wrap());
            stats_row(ui, hero.stats());
        });
    });
}

pub(super) fn hint_icon(hint: Hint) -> &'static str {
    match hint {
        Hint::Growl => "icon-growl",
        Hint::Glint => "icon-glint",
        Hint::Draught => "icon-draught",
        Hint::Silence => "icon-silence",
    }
}
