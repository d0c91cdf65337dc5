//! The details of whatever is pointed at or picked by key, always in the same place of the side panel.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, Ui, vec2};

use crate::{
    content::Hp,
    odds::{DuelOdds, Risk, damage_spread, encounter_risks, kill_chance},
    present::{
        Act, count,
        forecast::{next_attack, perils},
        percent, rooms, terrain, tourney, words,
    },
    rules::{Action, Deed, Plan, Refusal},
    state::{
        Actor, ActorId, AttackProfile, Blow, Cell, DelveEvent, Event, Fight, GameState,
        Improvement, Map,
    },
    window::{
        hero_stats,
        play::{Playback, Previews, Subject},
        theme::{
            colours::{BLOOD, DIM, EMBER, FAINT, GOLD, PARCHMENT, ROSE, actor_text},
            text,
            widgets::sign_line,
        },
    },
};

/// With less room than this, or with perils to list, the chart of damage is left out.
const ROOMY: f32 = 290.0;

/// What the details are worked out from.
#[derive(Clone, Copy)]
pub(super) struct Details<'a> {
    pub(super) state: &'a GameState<'a>,
    pub(super) previews: &'a Previews,
    /// The solved duel, unless the player has hidden the chance to win.
    pub(super) odds: Option<&'a DuelOdds>,
    /// The height that they may take.
    pub(super) room: f32,
}

impl Details<'_> {
    /// Tells whether there were any.
    pub(super) fn show(self, ui: &mut Ui) -> bool {
        let Self { state, previews, .. } = self;
        let top = ui.cursor().top();
        ui.spacing_mut().item_spacing.y = 3.0;
        match previews.subject.filter(|_| previews.is_current) {
            Some(Subject::Foe(foe)) if let Some(foe) = state.actor(foe) => self.foe(ui, foe),
            Some(Subject::Action(action)) if state.fight.is_none() => {
                encounter_odds(ui, state, action)
            }
            Some(Subject::Action(_)) => self.plan(ui),
            Some(Subject::Cell(cell)) => self.cell(ui, cell),
            _ => {}
        }
        ui.cursor().top() > top
    }

    fn cell(self, ui: &mut Ui, cell: Cell) {
        let top = ui.cursor().top();
        let words = match self.state.fight {
            Some(fight) => cell_words(self.state, fight, cell),
            None => self.state.map.and_then(|map| room_words(map, cell)),
        };
        words.into_iter().for_each(|words| _ = ui.label(text::strong(words).color(PARCHMENT)));
        self.side_effects(ui);
        if ui.cursor().top() > top {
            incoming(ui, self.state, self.previews);
        }
    }

    /// What the plan risks on the way, and what the end of the turn then brings.
    fn side_effects(self, ui: &mut Ui) {
        let Some(((fight, fighter), plan)) =
            &self.previews.fighter().zip(self.previews.plan.as_ref())
        else {
            return;
        };
        for peril in perils(fight, fighter, plan) {
            sign_line(ui, "warning", text::tinted_note(peril, EMBER));
        }
        for line in self.previews.forecast.parting_lines(fight) {
            ui.label(text::tinted_note(line, GOLD));
        }
    }

    /// The plan that is being previewed.
    fn plan(self, ui: &mut Ui) {
        let Self { state, previews, odds, room } = self;
        let Some(((fight, fighter), plan)) = &previews.fighter().zip(previews.plan.as_ref()) else {
            return;
        };
        let choice = odds.and_then(|odds| odds.choice(state));
        let mut win = None;
        match plan.deed {
            Some(Deed::Attack(target)) if let Some(target) = fight.fighter(target) => {
                let arrived = plan.arrived(fight, fighter);
                let attack = fight.attack_profile(&arrived, target, Blow::Action);
                let is_roomy = room >= ROOMY;
                // Under a long list of monsters, the sums would push the target's intent out of sight.
                attack_odds(ui, &attack, target, is_roomy || !state.is_delve());
                if is_roomy && !state.is_tactical() && perils(fight, fighter, plan).is_empty() {
                    damage_chart(ui, &attack, target.hp());
                }
                win = choice.map(|choice| choice.attack);
            }
            Some(Deed::Disarm(target)) if let Some(target) = fight.fighter(target) => {
                let chance = percent(fight.disarm_chance(fighter, target));
                let [own, foes] = fight
                    .disarm_rolls(fighter, target, [1; 2])
                    .map(|roll| (roll.stat + roll.edge).term());
                let turns = count(fight.rules.disarm_turns.0.into(), "turn");
                let result = if state.is_tactical() {
                    "That breaks a wind-up, and they must fetch the weapon.".to_owned()
                } else {
                    format!("Then they cannot attack for {turns}.")
                };
                ui.label(text::subheading(format!("{chance} to disarm")));
                ui.label(text::note(format!("Your d20{own} must beat their d20{foes}. {result}")));
                win = choice.and_then(|choice| choice.disarm);
            }
            Some(Deed::Use(ability, _)) => {
                ui.label(text::subheading(state.catalog().name(ability)));
                ui.label(text::note(fighter.terms_of(ability, state.catalog())));
                for outcome in previews.forecast.with_delayed(plan) {
                    ui.label(text::tinted_note(outcome.sentence(fight, false), GOLD));
                }
                for line in previews.forecast.failure_lines(fight) {
                    ui.label(text::tinted_note(line, PARCHMENT));
                }
                if let Some(warning) = previews.forecast.interruption(fight) {
                    sign_line(ui, "warning", text::tinted_note(warning, EMBER));
                }
            }
            Some(Deed::Flee(door)) => {
                ui.label(format!("Run for the {door} door. The slain will be replaced."));
            }
            _ if plan.path.is_empty() => _ = ui.label("No attack is possible this turn."),
            _ => _ = ui.label("You would close in, too far off to attack."),
        }
        self.side_effects(ui);
        incoming(ui, state, previews);
        if plan.ends_turn {
            ui.label(text::note("Then your turn ends."));
        }
        if let Some(win) = win {
            let ranges_differ = odds.is_some_and(|odds| odds.ranges_differ());
            let caveat = if ranges_differ { ", assuming a toe-to-toe fight" } else { "" };
            let words = format!("With this choice you win {} of duels{caveat}.", percent(win));
            ui.label(text::tinted_note(words, GOLD));
        }
    }

    fn foe(self, ui: &mut Ui, foe: &Actor) {
        let Self { state, previews, .. } = self;
        let name = |ui: &mut Ui| {
            let name = egui::Label::new(text::strong(foe.name.as_str()).color(actor_text(foe)));
            // A hero's name may be of any length.
            ui.add(if foe.is_hero() { name.truncate() } else { name.wrap() });
        };
        let deciding = previews.onlooker();
        let target = deciding.as_ref().and_then(|(fight, _)| fight.fighter(foe.id));
        let attack =
            deciding.as_ref().zip(target).map(|((fight, by), it)| next_attack(fight, by, it));
        let armor = attack.map_or(foe.present_armor(), |attack| attack.armor);
        let armor = state.fight.map(|_| format!("AC {armor}")).unwrap_or_default();
        egui::Sides::new().shrink_left().show(ui, name, |ui| ui.label(text::strong(armor)));
        let Some(((fight, fighter), target)) = deciding.as_ref().zip(target) else {
            return encounter_odds(ui, state, Action::Attack(foe.id));
        };
        match previews.refusal(Action::Engage(foe.id)) {
            None => self.plan(ui),
            Some(Refusal::NotYourTurn) => {}
            Some(refusal) => _ = ui.label(text::note(refusal.to_string())),
        }
        let can_attack = matches!(Plan::engage(fight, fighter, target).deed, Some(Deed::Attack(_)));
        if !can_attack || previews.actor.is_none() {
            let chance = percent(next_attack(fight, fighter, target).hit_chance());
            ui.label(text::note(format!("You would hit {chance} of the time.")));
        }

        ui.separator();
        if state.is_delve() {
            return self.monster(ui, target);
        }
        let (victim, theirs) = (fighter, next_attack(fight, target, fighter));
        let (chance, damage) = (percent(theirs.hit_chance()), words::damage_span(&theirs));
        let range = match target.arms().range.0 {
            cells @ 2.. => format!(", from up to {cells} cells in sight"),
            _ => String::new(),
        };
        let blows = theirs.fewest_blows(victim.hp());
        let lethal = blows.map(|blows| format!(" Could kill in {}.", count(blows.into(), "blow")));
        let words = format!(
            "Hits {} {chance} of the time, for {damage}{range}.{}",
            victim.name,
            lethal.unwrap_or_default()
        );
        ui.label(text::tinted_note(
            words,
            if blows.is_some_and(|blows| blows <= 2) { EMBER } else { PARCHMENT },
        ));
        // Its next turn begins by counting each wait down.
        let ready = target.abilities().filter(|&id| target.cooldowns.turns_left(id).0 <= 1);
        let ready = words::list_of(ready.map(|id| state.catalog().name(id)));
        if !ready.is_empty() {
            ui.label(text::note(format!("Ready in its next turn: {ready}.")));
        }
    }

    fn monster(self, ui: &mut Ui, monster: &Actor) {
        let catalog = self.state.catalog();
        if let Some(intent) = self.previews.forecast.intent(monster.id) {
            let odds = match intent.act {
                Some(Act::Attack { chance, damage, .. }) => {
                    format!(": {} for {}", percent(chance), words::span(damage))
                }
                _ => String::new(),
            };
            sign_line(ui, &intent.icon, text::strong(format!("Will {}{odds}", intent.brief)));
        }
        if let Some(intent) = self.previews.forecast.reprisal(monster.id) {
            let words = format!("If you fail, will {}", intent.brief);
            sign_line(ui, &intent.icon, text::tinted_note(words, EMBER));
        }
        if let Some(gold) = self.state.fight_view().and_then(|fight| fight.bounty(monster)) {
            let gold = self.state.gold_from(gold);
            sign_line(
                ui,
                "coin",
                text::tinted_note(format!("{gold} gp, if an attack fells it"), GOLD),
            );
        }
        let (minor, telling): (Vec<_>, Vec<_>) =
            monster.held().map(|(def, _)| def).partition(|def| def.is_minor);
        for known in telling.iter().map(|def| def.id).chain(monster.abilities()) {
            ui.label(text::note(catalog.entry(known)));
        }
        for def in minor.iter().filter(|def| !def.tactics.is_empty() || !def.reactions.is_empty()) {
            ui.label(text::tinted_note(catalog.describe(def.id), FAINT));
        }
    }
}

/// What the monsters' intents add up to, for each hero that they aim at.
pub(super) fn incoming(ui: &mut Ui, state: &GameState, previews: &Previews) {
    for hero in state.heroes().filter(|_| previews.is_current) {
        let Some(incoming) = previews.forecast.incoming(hero.id) else { continue };
        let sign = if incoming.can_kill { "skull" } else { "sword" };
        let words = incoming.sentence(hero.name.as_str());
        sign_line(ui, sign, text::strong(words).color(ROSE));
    }
}

/// What the move or relic does that the party has last gained in this quiet room.
pub(super) fn latest_gain(ui: &mut Ui, playback: &Playback, own: Option<ActorId>) {
    let state = playback.state();
    if !state.is_delve() {
        return;
    }
    let is_here = |event: &&Event| {
        !matches!(
            event,
            Event::RoomEntered { .. }
                | Event::TurnBegan { .. }
                | Event::Delve(DelveEvent::FloorEntered { .. })
        )
    };
    let mut gains =
        playback.shown.iter().rev().take_while(is_here).filter_map(|event| match *event {
            Event::Delve(DelveEvent::Improved {
                by: Improvement::Learned(id) | Improvement::Relic(id),
                ref sheet,
            }) if own.is_none_or(|own| own == sheet.id) => Some(id),
            _ => None,
        });
    if let Some(id) = gains.next() {
        sign_line(ui, "star", text::tinted_note(state.catalog().entry(id), GOLD));
    }
}

fn encounter_odds(ui: &mut Ui, state: &GameState, action: Action) {
    let Some(risks) = encounter_risks(state) else { return };
    let lines = match action {
        Action::Run => vec![("Running", risks.run)],
        _ => vec![("This attack", risks.attack), ("Fighting it out", risks.fight_out)],
    };
    for (heading, Risk { expected_loss, death }) in lines {
        ui.label(text::subheading(heading));
        sign_line(ui, "heart", format!("Expect to lose {expected_loss:.1} HP").into());
        sign_line(ui, "skull", format!("{} chance of death", percent(death)).into());
    }
}

pub(super) fn risk_summary(state: &GameState) -> Option<String> {
    let risks = encounter_risks(state)?;
    let words = |Risk { expected_loss, death }| {
        let danger = if death > 0.0 {
            format!(", with a {} chance of death", percent(death))
        } else {
            String::new()
        };
        format!("costs about {expected_loss:.0} HP{danger}")
    };
    Some(format!("Fighting it out {}.\nRunning {}.", words(risks.fight_out), words(risks.run)))
}

fn attack_odds(ui: &mut Ui, attack: &AttackProfile, target: &Actor, with_sums: bool) {
    let hp = target.hp();
    let end = if target.second_wind().is_some() { "fell it once" } else { "kill" };
    let [hits, kills] = [attack.hit_chance(), kill_chance(attack, hp)].map(percent);
    ui.label(text::subheading(format!("{hits} to hit, {kills} to {end}")));
    if with_sums {
        let (to_hit, damage) = (hero_stats::to_hit_how(attack), hero_stats::damage_how(attack));
        ui.label(text::note(format!("{to_hit}, against AC {}\n{damage}", attack.armor)));
    }
}

/// How likely each amount is. Those that would kill are red, and bear a dagger.
fn damage_chart(ui: &mut Ui, attack: &AttackProfile, hp: Hp) {
    let spread = damage_spread(attack);
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 34.0), Sense::hover());
    let tallest = spread.iter().map(|&(_, chance)| chance).fold(f64::MIN_POSITIVE, f64::max);
    let pitch = (area.width() / spread.len() as f32).min(34.0);
    let label_every = (24.0 / pitch).ceil().max(1.0) as usize;
    for (place, &(damage, chance)) in spread.iter().enumerate() {
        let foot = egui::pos2(area.left() + pitch * place as f32, area.bottom() - 15.0);
        let height = 2.0 + 14.0 * (chance / tallest) as f32;
        let bar = Rect::from_two_pos(foot, foot + vec2((pitch - 2.0).max(1.0), -height));
        ui.painter().rect_filled(bar, 0.0, if damage >= hp { BLOOD } else { GOLD });
        if place % label_every == 0 || spread.len() <= 12 {
            let label = if damage >= hp { format!("{damage}†") } else { damage.to_string() };
            let under = egui::pos2(bar.center().x, area.bottom());
            ui.painter().text(under, Align2::CENTER_BOTTOM, label, FontId::proportional(11.0), DIM);
        }
    }
}

fn cell_words(state: &GameState, fight: &Fight, cell: Cell) -> Option<String> {
    if let Some(hoard) = fight.hoard.filter(|hoard| hoard.at == cell) {
        return Some(format!("{} gp. Step here to snatch it, or win the fight.", hoard.gold));
    }
    if let Some(owner) =
        state.actors.iter().find(|actor| actor.dropped == Some(cell) && !actor.fallen)
    {
        return Some(format!(
            "{}'s {}. Its owner takes it up by stepping here.",
            owner.name,
            owner.weapon.name()
        ));
    }
    let words = [
        tourney::about(cell, fight, state),
        terrain::about(fight.board.terrain(cell)?, fight, state),
    ];
    words.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

fn room_words(map: &Map, room: Cell) -> Option<String> {
    if map.rooms.is_locked(room) && map.rooms.hint(room).is_some() {
        return Some(Refusal::Locked.to_string());
    }
    let Some(contents) = map.contents(room) else {
        return rooms::unvisited_hint(map, room).map(rooms::hint_words);
    };
    rooms::reminder(contents).filter(|_| room != map.here).map(str::to_owned)
}
