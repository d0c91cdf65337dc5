//! A card for each hero and monster: HP, AC, weapon and state.

use bevy_egui::egui::{self, Align2, Color32, Ui};

use crate::{
    content::{Catalog, Player, Stat},
    present::{Intent, count, words},
    state::{Actor, ActorId, GameState, Health, Mode},
    window::{
        art, hero_stats,
        play::{Previews, Subject},
        theme::{
            colours::{
                BLOOD, DIM, EMBER, FAINT, GOLD, ICE, MOSS, ROSE, STONE, actor_fill, actor_text,
            },
            paint, text, widgets,
        },
    },
};

/// `players` tells who decides for each hero. Returns whose card is pointed at.
pub(super) fn show(
    ui: &mut Ui,
    state: &GameState,
    previews: &Previews,
    players: impl Fn(ActorId) -> Player,
) -> Option<ActorId> {
    let deciding = previews.actor.or(previews.own).filter(|_| state.heroes().count() > 1);
    let acting = state.active().map(|active| active.id).or(deciding);
    let mut pointed_at = None;
    let mut monsters: Vec<&Actor> =
        state.monsters().filter(|_| !state.is_delve() || state.ending.is_none()).collect();
    let order = state.fight_view().map(|fight| fight.fighters).unwrap_or_default();
    monsters.sort_by_key(|monster| order.iter().position(|fighter| fighter.id == monster.id));
    for actor in state.heroes().chain(monsters) {
        // The pack, or the map, needs the room that a waiting hero's card would take.
        let is_waiting = deciding.is_some_and(|id| id != actor.id);
        if state.is_delve() && (!actor.is_hero() || is_waiting) {
            pointed_at = monster_line(ui, actor, previews, state.catalog())
                .then_some(actor.id)
                .or(pointed_at);
            continue;
        }
        ui.horizontal_top(|ui| {
            let portrait = widgets::portrait(ui, &hero_stats::actor_portrait(actor));
            let stripe = portrait.rect.shrink(2.0).with_min_y(portrait.rect.bottom() - 6.0);
            ui.painter().rect_filled(stripe, 0.0, actor_fill(actor));
            if acting == Some(actor.id) {
                ui.painter().rect_stroke(portrait.rect, 0.0, (2.0, GOLD), egui::StrokeKind::Inside);
            }
            pointed_at = portrait.hovered().then_some(actor.id).or(pointed_at);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(6.0, 0.0);
                full_card(ui, actor, state, previews.own == Some(actor.id))
            });
        });
        if !matches!(state.mode, Some(Mode::Dungeon { .. })) {
            equipment(ui, actor, state, players(actor.id));
        }
    }
    pointed_at
}

fn full_card(ui: &mut Ui, actor: &Actor, state: &GameState, is_own: bool) {
    let name = if is_own { format!("You: {}", actor.name) } else { actor.name.to_string() };
    let name = text::strong(name).color(actor_text(actor));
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

    let attack = actor.present_attack();
    let damage = words::damage_span(&attack);
    // The word AC gives way before the damage has to take a line of its own.
    let is_narrow = ui.available_width() < 118.0 + 10.0 * damage.chars().count() as f32;
    ui.horizontal_wrapped(|ui| {
        let dex = actor.stats.modifier(Stat::Dex);
        let held = actor.plus(|modifier| modifier.armor);
        let for_held = (held.0 != 0).then(|| format!(",{} for relics and statuses", held.term()));
        let how = format!(
            "AC: {} from base and armour,{} for DEX{}. An attack must reach this to hit.",
            actor.armor.0.saturating_sub(dex.0),
            dex.term(),
            for_held.unwrap_or_default()
        );
        let armor = actor.present_armor();
        let armor = if is_narrow { armor.to_string() } else { format!("AC {armor}") };
        widgets::figure(ui, "icon-shield", armor, how);
        widgets::figure(ui, "icon-sword", damage, hero_stats::damage_how(&attack));
    });
}

/// Under a card, where there is more width: the weapon, the state and the perks.
fn equipment(ui: &mut Ui, actor: &Actor, state: &GameState, player: Player) {
    let attack = actor.attack_with(actor.weapon);
    let class = actor.training.filter(|_| state.is_tactical()).map(|it| it.class);
    let is_rival = state.tourney.is_some() && player != Player::Human;
    ui.add_space(-4.0);
    if player != Player::Human && !is_rival {
        ui.horizontal(|ui| {
            widgets::picture(ui, art::sign("computer"));
            let style = if state.is_delve() { String::new() } else { format!(": {player}") };
            ui.label(text::strong(format!("Computer{style}")).color(DIM));
        });
        ui.add_space(-6.0);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 0.0);
        // A match has the room to tell of the computer only here.
        let computer =
            if is_rival { text::capitalised(format!("{player} ")) } else { String::new() };
        if let Some(class) = class {
            ui.label(text::note(format!("{computer}{class},")));
        }
        let weapon = hero_stats::weapon(actor.weapon);
        let weapon = if actor.is_armed() {
            text::note(weapon)
        } else {
            text::tinted_note(weapon, FAINT).strikethrough()
        };
        ui.label(weapon).on_hover_text(hero_stats::to_hit_how(&attack));
        conditions(ui, actor, state.catalog());
    });
    relics(ui, actor, state.catalog(), if state.monsters().count() > 2 { 1 } else { 2 });
}

/// A hero's relics, perks and knacks, each of which says what it does when it is pointed at. The first
/// are left out if they take more than so many `rows`.
pub(super) fn relics(ui: &mut Ui, hero: &Actor, catalog: &Catalog, rows: usize) {
    let Some(first) = hero.traits.first() else { return };
    let pitch = paint::size(ui.ctx(), art::perk(first.id)).x + 2.0;
    let room = ((ui.available_width() / pitch) as usize).saturating_mul(rows);
    let hidden = if hero.traits.len() > room { hero.traits.len() + 2 - room } else { 0 };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
        for def in hero.traits.iter().skip(hidden) {
            widgets::picture(ui, art::perk(def.id)).on_hover_text(catalog.entry(def.id));
        }
        if hidden > 0 {
            ui.label(text::strong(format!("+{hidden}")).color(DIM))
                .on_hover_text("Build has them all.");
        }
    });
}

/// One of a pack, or a hero who waits: its intent, its name and its HP. Tells whether it is pointed at.
fn monster_line(ui: &mut Ui, actor: &Actor, previews: &Previews, catalog: &Catalog) -> bool {
    let Health { current, max } = actor.health;
    let (share, trail, colour) = health_shown(ui.ctx(), actor);
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), 24.0), egui::Sense::hover());
    let label = format!("{}: {current} of {max} HP, AC {}", actor.name, actor.present_armor());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &label));
    let (painter, bar) = (ui.painter(), rect.with_min_x(rect.left() + 26.0));
    if let Some(intent) = previews.forecast.intent(actor.id) {
        let (plate, fill) = (rect.with_max_x(rect.left() + 24.0), intent_colour(intent));
        paint::plate(painter, plate, fill, fill);
        paint::picture(painter, art::sign(&intent.icon), plate.center(), Color32::WHITE);
    }
    widgets::paint_bar(painter, bar, share, trail, widgets::deepened(colour));
    if let Some(share) = actor.next_phase_at() {
        let x = bar.left() + bar.width() * f32::from(share.0) / 100.0;
        painter.vline(x.round(), bar.y_range(), (2.0, GOLD));
    }
    let hp = format!("{current}/{max}");
    let name = fitted(painter, actor.name.as_str(), &hp, bar.width());
    widgets::write_on_bar(painter, bar, Align2::LEFT_CENTER, &name);
    widgets::write_on_bar(painter, bar, Align2::RIGHT_CENTER, &hp);
    let aimed_at = match previews.subject {
        Some(Subject::Foe(foe)) => Some(foe),
        _ => previews.target,
    };
    if aimed_at == Some(actor.id) {
        painter.rect_stroke(bar, 0.0, (2.0, GOLD), egui::StrokeKind::Inside);
    }
    ui.add_space(-4.0);
    if status(actor).is_some() || !actor.statuses.is_empty() {
        ui.horizontal_wrapped(|ui| conditions(ui, actor, catalog));
        ui.add_space(-4.0);
    }
    response.hovered()
}

/// As much of `name` as fits beside `hp`. An elite's title goes first, and then the last letters.
fn fitted(painter: &egui::Painter, name: &str, hp: &str, width: f32) -> String {
    let fits = |name: &String| {
        let line = painter.layout_no_wrap(format!("{name} {hp}"), text::label_font(), DIM);
        line.size().x + 14.0 <= width
    };
    let tails = name.match_indices(' ').take(1).map(|(space, _)| &name[space + 1..]);
    let whole = [name].into_iter().chain(tails).map(str::to_owned);
    whole.chain(text::shortenings(name)).find(fits).unwrap_or_default()
}

/// Red is kept for harm.
pub(super) fn intent_colour(intent: &Intent) -> Color32 {
    if intent.is_hostile() { BLOOD } else { STONE }
}

fn hp_how(actor: &Actor, state: &GameState) -> String {
    let con = actor.stats.modifier(Stat::Con).term();
    match state.mode {
        Some(Mode::Duel(pace)) => format!("HP: base {}{con} for CON", pace.rules().base_hp),
        Some(Mode::Tourney) => format!("HP: from class and CON. STR/DEX/CON {}.", actor.stats),
        Some(Mode::Delve) => {
            format!("HP: from class, CON and blessings. STR/DEX/CON {}.", actor.stats)
        }
        _ => "HP: at 0, that is that.".to_owned(),
    }
}

/// Each status has its sign and its count.
fn conditions(ui: &mut Ui, actor: &Actor, catalog: &Catalog) {
    ui.spacing_mut().interact_size.y = 18.0;
    if let Some((words, colour)) = status(actor) {
        ui.add(egui::Label::new(text::tinted_note(words, colour)).extend());
    }
    for held in actor.statuses.iter() {
        let count =
            if held.def.is_open_ended { String::new() } else { format!(" {}", held.count()) };
        let words = format!("{}{count}", held.def.name);
        // Or a sign could be left on one line and its words go to the next.
        if ui.available_size_before_wrap().x < 24.0 + 6.5 * words.chars().count() as f32 {
            ui.end_row();
        }
        let words = text::tinted_note(words, ICE);
        let sign = widgets::picture(ui, art::sign(&held.def.id.to_string()));
        (sign | ui.add(egui::Label::new(words).extend())).on_hover_text(catalog.entry(held.def.id));
    }
}

fn status(actor: &Actor) -> Option<(String, Color32)> {
    if actor.fallen {
        Some(("Fallen".to_owned(), ROSE))
    } else if !actor.is_armed() {
        Some((format!("Disarmed: {} left", count(actor.disarmed.0.into(), "turn")), EMBER))
    } else {
        actor.second_wind().filter(|_| !actor.is_hero()).map(|_| ("Rises once".to_owned(), ICE))
    }
}

/// How full an actor's bar is, how much of it is still draining, and its colour.
pub(super) fn health_shown(ctx: &egui::Context, actor: &Actor) -> (f32, f32, Color32) {
    let Health { current, max } = actor.health;
    let share = f32::from(current.0) / f32::from(max.0.max(1));
    let colour = if share < 1.0 / 3.0 { BLOOD } else { MOSS };
    (share, ctx.animate_value_with_time(egui::Id::new(actor.id), share, 0.3), colour)
}

fn health_bar(ui: &mut Ui, actor: &Actor, caption: &str) -> egui::Response {
    let (share, trail, colour) = health_shown(ui.ctx(), actor);
    widgets::bar(ui, share, trail, colour, caption)
}
