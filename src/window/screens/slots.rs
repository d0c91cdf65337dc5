//! The places for heroes in the set-up forms.

use bevy_egui::egui::{self, Label, Ui};

use super::{creation::Creation, page::Nav, roster::Roster};
use crate::{
    content::{BUILT_IN, Hero, HeroClass, Name, Player, delve::DelveRules, tourney::TourneyRules},
    present::tourney::class_summary,
    store::Career,
    window::{
        hero_stats,
        player_data::PlayerData,
        theme::{
            button::Button,
            colours::{BLOOD, DIM, SKY},
            text, widgets,
        },
    },
};

/// A set-up form's place for one hero, with buttons to fill it. A new hero is made with `form`.
pub(super) fn show(
    ui: &mut Ui,
    player_data: &PlayerData,
    slot: usize,
    form: impl FnOnce(Creation) -> Creation,
) -> Option<Nav> {
    if let Some(hero) = &player_data.picked[slot] {
        hero_stats::summary(ui, hero, slot == 1);
    } else {
        ui.add_sized([ui.available_width(), 62.0], egui::Label::new(text::note("Nobody yet")));
    }
    let mut nav = None;
    ui.horizontal(|ui| {
        if Button::new("Choose").icon("icon-helm").minor().pressed(ui) {
            nav = Some(Nav::open(Roster::picking(slot)));
        }
        if Button::new("Create").icon("icon-quill").minor().pressed(ui) {
            nav = Some(Nav::open(form(Creation::single(Some(slot)))));
        }
    });
    nav
}

/// The well of one of two fighters, in its colour.
pub(super) fn side<R>(ui: &mut Ui, slot: usize, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let side = ui.scope(|ui| widgets::well(ui, contents));
    let rect = side.response.rect.shrink(2.0);
    ui.painter().rect_filled(rect.with_max_y(rect.top() + 4.0), 0.0, [SKY, BLOOD][slot]);
    side.inner
}

/// The choice of a class, among those that `career` has unlocked if there is one.
pub(super) fn classes(
    ui: &mut Ui,
    chosen: &mut HeroClass,
    career: Option<&Career>,
    finish: impl Fn(HeroClass, Button) -> Button,
) {
    let width = (ui.available_width() - 4.0) / 2.0 - 0.5;
    let option = |class: HeroClass| {
        let feat = career.and_then(|career| career.lock_on(class));
        let lock =
            feat.map(|it| format!("Locked. {}", DelveRules::built_in().catalog.describe(it.id)));
        (class, finish(class, Button::new(class.to_string()).width(width)).unless(lock))
    };
    widgets::choice(ui, chosen, HeroClass::ALL.map(option));
}

/// A place for a hero in Tourney, with the choice of a class.
pub(super) fn champion(ui: &mut Ui, player_data: &mut PlayerData, slot: usize) -> Option<Nav> {
    let nav = show(ui, player_data, slot, |form| form.with_delve_weapons(true));
    let (rules, class) =
        (TourneyRules::built_in(), &mut player_data.settings.last_tourney.classes[slot]);
    classes(ui, class, None, |class, button| {
        let bonuses = rules.class(class);
        let own =
            bonuses.abilities.iter().chain(&bonuses.traits).map(|&id| rules.catalog.entry(id));
        button.tip(own.collect::<Vec<_>>().join("\n"))
    });
    ui.vertical(|ui| {
        ui.set_min_height(32.0);
        ui.label(text::note(class_summary(*class, rules)));
    });
    if let Some(hero) = &player_data.picked[slot] {
        hero_stats::champion_figures(ui, hero, *class);
    }
    nav
}

/// `style` says how each plays.
pub(super) fn played_by(ui: &mut Ui, player: &mut Player, style: fn(Player) -> &'static str) {
    let mut is_computer = *player != Player::Human;
    ui.horizontal_top(|ui| {
        ui.add_sized([88.0, 36.0], Label::new(text::strong("Played by").color(DIM)).extend());
        let options = [(false, Button::new("Human")), (true, Button::new("Computer"))];
        if widgets::choice(ui, &mut is_computer, options) {
            *player = if is_computer { Player::Novice } else { Player::Human };
        }
    });
    // The levels have their room either way, so that the form holds still.
    ui.vertical(|ui| {
        ui.set_min_height(60.0);
        if is_computer {
            let levels = [Player::Novice, Player::Brawler, Player::Master];
            let option = |level| (level, Button::new(text::capitalised(level)).minor());
            widgets::choice(ui, player, levels.map(option));
        }
        ui.label(text::note(style(*player)));
    });
}

/// Fills the empty places with the heroes of the last duel, as the roster has them now.
pub(super) fn pick_last_duellists(player_data: &mut PlayerData) {
    for (slot, last) in player_data.settings.last_duel.heroes.clone().into_iter().enumerate() {
        let Some(last) = last.filter(|_| player_data.picked[slot].is_none()) else { continue };
        let is_namesake = |hero: &Hero| hero.name() == last.name();
        if !player_data.picked.iter().flatten().any(is_namesake) {
            player_data.picked[slot] = player_data.recent_heroes().find(is_namesake).or(Some(last));
        }
    }
}

/// Fills the empty places with the most recently created heroes.
pub(super) fn pick_recent(player_data: &mut PlayerData) {
    let wanted = player_data.picked.iter().filter(|picked| picked.is_none()).count();
    let taken: Vec<&Name> = player_data.picked.iter().flatten().map(Hero::name).collect();
    let free = player_data.recent_heroes().filter(|hero| !taken.contains(&hero.name()));
    let mut recent: Vec<Hero> = free.take(wanted).collect();
    for picked in player_data.picked.iter_mut().filter(|picked| picked.is_none()) {
        *picked = recent.pop();
    }
}

/// Fills the empty places with ready-made heroes.
pub(super) fn pick_ready_made(player_data: &mut PlayerData) {
    let picked = &mut player_data.picked;
    for slot in 0..2 {
        let is_free = |hero: &&Hero| {
            !picked.iter().flatten().any(|picked| picked.name().is(hero.name().as_str()))
        };
        if picked[slot].is_none() {
            let is_worn =
                |hero: &&Hero| picked.iter().flatten().any(|own| own.look() == hero.look());
            picked[slot] = BUILT_IN.heroes.iter().filter(is_free).min_by_key(is_worn).cloned();
        }
    }
}
