//! How monsters play their turns. They roll no dice to decide, so what they will do can be shown.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    content::{
        AbilityDef, Aim, Range, Steps, Turns,
        effects::{Property, Trigger},
        tactics::{AimChoice, Behaviour},
    },
    rules::{
        combat::{
            disarm,
            falls::CheckFalls,
            pathfinding::{Arrival, Reach, close_in, head_for},
            statuses::GiveStatus,
            turn_order::EndTurn,
        },
        effects::abilities::{self, Unleash},
        engine::{AddRule, Occasion, RuleContext, Tasks},
        plan::{Deed, Plan},
    },
    state::{
        ActorId, Cell, Circumstances, DelveEvent, Detail, FightView, Fighter, Monster, Round,
        StateQuery,
    },
};

pub(in crate::rules) fn plugin(app: &mut App) {
    app.add_observer(wake_monster)
        .add_rule(play_dead)
        .add_rule(begin_monster_turn)
        .add_rule(overreach)
        .add_rule(play_monster);
}

/// Those who strike from afar back off no farther than this, so that chasing one stays short.
const ARCHERS_DISTANCE: Range = Range(3);

/// Task: a monster whose tactics tell it to gives up.
struct PlayDead;

/// Task: a monster's wound-up attack lands, and then it plays its turn.
struct BeginMonsterTurn(ActorId);

/// Task: a monster has been dodged. It is open to attack, and cannot walk. It still strikes whoever is
/// in reach, or a sidestep would cost nothing.
struct Overreach(ActorId);

/// Task: a monster walks, and winds up or, if it `may_strike`, attacks.
struct PlayMonster {
    actor: ActorId,
    may_strike: bool,
    /// Fetching a weapon costs others their turn, but a boss goes on from there.
    may_go_on: bool,
}

fn wake_monster(
    occasion: On<Occasion>,
    mut tasks: ResMut<Tasks>,
    monsters: Query<&ActorId, With<Monster>>,
) {
    if occasion.trigger != Trigger::TurnStart || monsters.is_empty() {
        return;
    }
    // In anybody's turn, so that no hero has to play out a fight that is over.
    tasks.last(PlayDead);
    if monsters.iter().any(|&id| id == occasion.owner) {
        tasks.last(BeginMonsterTurn(occasion.owner));
    }
}

fn play_dead(_: In<PlayDead>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let gives_up = |monster: &&Fighter| {
        let mut wants =
            fight.quarry(monster).into_iter().flat_map(|foe| behaviours(fight, monster, foe));
        !monster.is_hero() && wants.any(|behaviour| behaviour == Behaviour::PlayDead)
    };
    if let Some(monster) = fight.fighters.iter().find(gives_up) {
        ctx.report(DelveEvent::PlayedDead { actor: monster.id });
        // Others may lose heart with it.
        ctx.tasks.next(PlayDead);
        ctx.tasks.next(CheckFalls::of_doomed(monster.id));
    }
}

fn begin_monster_turn(
    In(BeginMonsterTurn(actor)): In<BeginMonsterTurn>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = query.fight() else { return };
    let Some(monster) = fight.active().filter(|active| active.id == actor) else { return };
    if let Some(moves) = fight.game.moves()
        && fight.round >= Round(moves.overtime.into())
        && !monster.has(Property::Boss)
    {
        ctx.tasks.last(GiveStatus { actor, status: moves.restless, turns: Turns(2) });
    }
    if let Some(marks) = fight.marks(monster) {
        ctx.tasks.last(Unleash(actor));
        if !marks.catch_a_foe(&fight, monster) && !monster.has(Property::Boss) {
            ctx.tasks.last(Overreach(actor));
        }
    }
    // Nobody is wounded before their first turn.
    let is_too_soon = fight.round == Round(1)
        && fight.foes(monster).any(|hero| hero.initiative > monster.initiative);
    ctx.tasks.last(PlayMonster {
        actor,
        may_strike: !is_too_soon,
        may_go_on: monster.has(Property::Boss),
    });
}

fn overreach(In(Overreach(actor)): In<Overreach>, mut ctx: RuleContext, query: StateQuery) {
    let is_still_there =
        query.fight().is_some_and(|it| it.active().is_some_and(|it| it.id == actor));
    if let Some(moves) = query.progress().moves().filter(|_| is_still_there) {
        ctx.report(Detail::Steps(Steps(0)));
        ctx.tasks.next(GiveStatus { actor, status: moves.dodged, turns: Turns(1) });
    }
}

fn play_monster(
    In(PlayMonster { actor, may_strike, may_go_on }): In<PlayMonster>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = query.fight() else { return };
    let Some(monster) = fight.active().filter(|active| active.id == actor) else { return };
    let plan = decide(&fight, monster, may_strike);
    let fetches =
        plan.deed.is_none() && plan.path.last().is_some_and(|&end| Some(end) == monster.dropped);
    plan.queue(actor, &mut ctx.tasks);
    if fetches && may_go_on {
        ctx.tasks.last(PlayMonster { actor, may_strike, may_go_on: false });
    } else {
        ctx.tasks.last(EndTurn(actor));
    }
}

fn decide(fight: &FightView, monster: &Fighter, may_strike: bool) -> Plan {
    let Some(target) = fight.quarry(monster) else { return Plan::default() };
    if monster.has(Property::Routed) {
        return run_away(fight, monster);
    }
    let fetch =
        monster.dropped.map(|weapon| head_for(fight, monster, weapon, |cell| cell == weapon));
    if let Some(path) = fetch.filter(|path| !path.is_empty()) {
        return Plan::walk(path);
    }
    let wants: Vec<Behaviour> = behaviours(fight, monster, target).collect();
    let reach = Reach::new(fight, monster, monster.steps());
    let choices =
        Choices { fight, monster, target, reach, marked: fight.marked_by_others(monster) };
    let planned = wants.iter().find_map(|&behaviour| match behaviour {
        Behaviour::Use { ability, at } => match abilities::check_ready(fight, monster, ability)
            .ok()?
        {
            def if def.winds_up => choices.wind_up(def),
            def => {
                Some(Plan::deed(Deed::Use(ability, choices.aim(def, at).filter(|_| may_strike)?)))
            }
        },
        Behaviour::Disarm if may_strike => {
            let walk = Plan::walk(choices.attack_stand(false)?);
            disarm::check(&walk.arrived(fight, monster), target).ok()?;
            Some(Plan { deed: Some(Deed::Disarm(target.id)), ..walk })
        }
        Behaviour::HoldDoor if !monster.at.touches(target.at) => {
            let doors = fight.board.doors().map(|(_, cell)| cell);
            let door = doors.min_by_key(|cell| cell.crow_distance(target.at))?;
            Some(Plan::walk(head_for(fight, monster, door, |cell| cell == door)))
        }
        _ => None,
    });
    let plan = planned.unwrap_or_else(|| {
        let stand = choices.attack_stand(wants.contains(&Behaviour::Flank));
        Plan::walk(stand.unwrap_or_else(|| close_in(fight, monster, target)))
    });
    // An opening walk stops short of hazards, whose blasts could wound one who has had no turn yet.
    let hazard = plan.path.iter().position(|&cell| fight.is_hazard(monster, cell));
    if let Some(hazard) = hazard.filter(|_| !may_strike) {
        return Plan::walk(plan.path[..hazard].to_vec());
    }
    if plan.deed.is_none() && may_strike { plan.then_attack(fight, monster, target) } else { plan }
}

/// It leaves only from where its turn begins, so the heroes always get a turn to catch it.
fn run_away(fight: &FightView, monster: &Fighter) -> Plan {
    let doors = || fight.board.doors();
    match doors().min_by_key(|(_, cell)| cell.crow_distance(monster.at)) {
        Some((door, cell)) if cell == monster.at => Plan::deed(Deed::Flee(door)),
        Some((_, nearest)) => {
            Plan::walk(head_for(fight, monster, nearest, |cell| doors().any(|(_, at)| at == cell)))
        }
        None => Plan::default(),
    }
}

/// What the tactics of `monster` call for now, the most wanted first.
fn behaviours<'a>(
    fight: &'a FightView,
    monster: &'a Fighter,
    target: &'a Fighter,
) -> impl Iterator<Item = Behaviour> {
    let around = Circumstances::new(fight, monster, Some(target));
    let tactics = monster.held().flat_map(|(def, _)| &def.tactics);
    tactics.filter(move |tactic| around.allow(&tactic.when)).map(|tactic| tactic.does)
}

/// Where a monster could go in this turn, and what it could do there.
struct Choices<'a> {
    fight: &'a FightView<'a>,
    monster: &'a Fighter<'a>,
    target: &'a Fighter<'a>,
    reach: Reach,
    /// Where its companions' attacks will land.
    marked: Vec<Cell>,
}

impl Choices<'_> {
    /// Lower is better: a safe way, to a cell that no blow will land on, as far off as will do.
    fn rank(&self, arrival: &Arrival, is_second_best: bool) -> impl Ord + use<> {
        let distance = arrival.cell.distance(self.target.at).min(ARCHERS_DISTANCE);
        (
            arrival.dangers,
            self.marked.contains(&arrival.cell),
            is_second_best,
            Reverse(distance),
            arrival.cost(),
        )
    }

    /// The walk to a cell from which it can strike.
    fn attack_stand(&self, flanks: bool) -> Option<Vec<Cell>> {
        let Self { fight, monster, target, .. } = *self;
        let stands = self.reach.destinations();
        let stands =
            stands.filter(|arrival| fight.in_range(monster.arms().range, arrival.cell, target.at));
        let best = stands.min_by_key(|arrival| {
            let is_head_on =
                flanks && !fight.flanks(&monster.after_walk(arrival.cell, arrival.steps), target);
            self.rank(arrival, is_head_on)
        })?;
        Some(self.reach.path(best))
    }

    /// A walk and a wind-up whose marks cover the target, and if possible no companion.
    fn wind_up(&self, def: &AbilityDef) -> Option<Plan> {
        let Self { fight, monster, target, .. } = *self;
        let options = self.reach.destinations().filter_map(|arrival| {
            let there = monster.after_walk(arrival.cell, arrival.steps);
            let at = if def.aim == Aim::Own { there.at } else { target.at };
            let range = def.range.unwrap_or(monster.arms().range);
            (there.at.distance(target.at) <= range).then_some(())?;
            abilities::check_aim(fight, &there, def, at).ok()?;
            let cells = fight.board.cells_of(def.shape, there.at, at);
            let is_companion =
                |other: &Fighter| other.side == monster.side && other.id != monster.id;
            let hits_friend =
                cells.iter().filter_map(|&cell| fight.occupant(cell)).any(is_companion);
            cells.contains(&target.at).then(|| (self.rank(arrival, hits_friend), arrival, at))
        });
        let (_, arrival, at) = options.min_by(|a, b| a.0.cmp(&b.0))?;
        Some(Plan { deed: Some(Deed::Use(def.id, at)), ..Plan::walk(self.reach.path(arrival)) })
    }

    /// The cell that it would aim an ability at from where it stands.
    fn aim(&self, def: &AbilityDef, choice: AimChoice) -> Option<Cell> {
        let Self { fight, monster, target, .. } = *self;
        let (own, foe) = (monster.at, target.at);
        let is_wanted = |&cell: &Cell| match choice {
            AimChoice::Foe => cell == foe,
            AimChoice::Itself => cell == own,
            AimChoice::BesideItself => cell.touches(own),
            AimChoice::BesideFoe => cell.touches(foe),
            AimChoice::FarFromFoe => true,
        };
        let aims = abilities::aims_among(fight, monster, def, is_wanted);
        match choice {
            AimChoice::FarFromFoe => aims.max_by_key(|cell| cell.crow_distance(foe)),
            AimChoice::BesideFoe => aims.min_by_key(|cell| cell.crow_distance(own)),
            _ => aims.min_by_key(|cell| cell.crow_distance(foe)),
        }
    }
}
