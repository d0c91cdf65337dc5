//! A hero's numbers, each with a tooltip that shows how it is made.

use bevy_egui::egui::{self, Ui};

use crate::{
    content::{
        ArmorClass, Hero, HeroClass, RuleSet, Stat, Stats, Weapon,
        delve::{ClassBonuses, DelveRules},
        tourney::TourneyRules,
    },
    present::words::{self, damage_span, to_hit},
    state::{Actor, ActorId, AttackProfile, Sheet},
    window::{
        art::{Figure, weapon_picture},
        theme::{colours::DIM, paint::Portrait, text, widgets},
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

pub(super) fn actor_portrait(actor: &Actor) -> Portrait {
    let figure = Figure::of(actor);
    Portrait { weapon: figure.held(actor).filter(|_| actor.is_armed()), figure, faces_left: false }
}

pub(super) fn stats_row(ui: &mut Ui, stats: Stats) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for stat in Stat::ALL {
            let (points, modifier) = (stats.get(stat), stats.modifier(stat).signed());
            let effect = stat_use(stat);
            let how = format!("{stat} {points}: modifier {points} − 5 = {modifier}. {effect}");
            let name = ui.label(text::strong(stat.to_string()).color(DIM));
            name.union(ui.label(text::strong(points.to_string()))).on_hover_text(how);
            ui.add_space(4.0);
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

/// The usual wording, with a true minus where the terminal has a hyphen.
pub(super) fn weapon(weapon: &Weapon) -> String {
    format!("{} ({})", weapon.name(), words::weapon_terms(weapon).replace('-', "−"))
}

pub(super) fn damage_how(attack: &AttackProfile) -> String {
    let strength = attack.stats.modifier(Stat::Str).term();
    let extra = words::optional_term(attack.extra, "bonus");
    format!("Damage: {}{strength} for STR{extra}, and at least 1", attack.arms.damage)
}

pub(super) fn to_hit_how(attack: &AttackProfile) -> String {
    let dex = attack.stats.modifier(Stat::Dex).term();
    let edge = words::optional_term(attack.edge, "for position and status");
    format!("To hit: d20{dex} for DEX{} for the weapon{edge}", attack.arms.bonus.term())
}

pub(super) fn attack_figures(ui: &mut Ui, attack: &AttackProfile) {
    let (bonus, damage) = (to_hit(attack).term(), damage_span(attack));
    widgets::figure(ui, "icon-die", format!("Rolls d20{bonus}"), to_hit_how(attack));
    widgets::figure(ui, "icon-sword", format!("{damage} damage"), damage_how(attack));
}

/// A portrait, with the name, the weapon and the stats beside it.
pub(super) fn summary(ui: &mut Ui, hero: &Hero, faces_left: bool) {
    ui.horizontal_top(|ui| {
        widgets::portrait(ui, &hero_portrait(hero, faces_left));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::truncated(ui, text::subheading(hero.name().as_str()));
            ui.add(egui::Label::new(text::note(weapon(hero.weapon()))).wrap());
            stats_row(ui, hero.stats());
        });
    });
}

/// What `hero` would set out into Delve with.
pub(super) fn delver_figures(ui: &mut Ui, hero: &Hero, class: HeroClass) {
    let rules = DelveRules::built_in();
    class_figures(
        ui,
        &Sheet::of_delver(ActorId::FIRST, hero, class, rules),
        rules.class(class),
        rules.heroes,
    );
}

/// What `hero` would enter Tourney with.
pub(super) fn champion_figures(ui: &mut Ui, hero: &Hero, class: HeroClass) {
    let rules = TourneyRules::built_in();
    class_figures(
        ui,
        &Sheet::of_champion(ActorId::FIRST, hero, class, rules),
        rules.class(class),
        rules.heroes,
    );
}

fn class_figures(ui: &mut Ui, own: &Sheet, bonuses: &ClassBonuses, rules: RuleSet) {
    ui.horizontal(|ui| {
        let base_hp = rules.hp(own.stats);
        let how = format!("HP: {base_hp} from base and CON, + {} for the class", bonuses.hp);
        widgets::figure(ui, "icon-heart", format!("HP {}", own.health.max), how);
        armor_figure(ui, own.stats, rules);
        let how = format!("Movement: base {} + {} for the class", rules.steps, bonuses.steps);
        widgets::figure(ui, "icon-boot", format!("{} moves", own.speed), how);
    });
    ui.horizontal(|ui| attack_figures(ui, &own.base_attack()));
}
