//! Abilities: aimed at a cell, paid for with the action, and then cooling down. One that winds up
//! takes effect a turn later.

use bevy::prelude::*;

use super::{
    laying::{Lay, takes},
    resolution::tasks_of,
};
use crate::{
    content::{
        AbilityDef, Aim, Id, Turns,
        effects::{EffectKind, Property, Targets, Trigger},
    },
    rules::{
        combat::{
            attack,
            barrels::{Ignite, RollBarrel},
            falls::CheckFalls,
            spending::{commit_movement, spend_action},
        },
        engine::{AddRule, Occasion, Refusal, RuleContext, Tasks},
    },
    state::{
        ActorId, Cell, Circumstances, DelveEvent, Detail, FightView, Fighter, Marks, Monster,
        StateQuery, Terrain, WindUp,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(use_ability).add_rule(unleash).add_observer(unleash_as_a_hero_begins);
}

/// Task: spend the action on an ability.
pub(in crate::rules) struct UseAbility {
    pub(in crate::rules) actor: ActorId,
    pub(in crate::rules) ability: Id,
    pub(in crate::rules) at: Cell,
}

/// Task: this fighter's wound-up attack lands, if it has one.
pub(in crate::rules) struct Unleash(pub(in crate::rules) ActorId);

/// The ability, if `user` may use it in this turn.
pub(crate) fn check_ready<'a>(
    fight: &FightView<'a>,
    user: &Fighter,
    ability: Id,
) -> Result<&'a AbilityDef, Refusal> {
    let is_own = fight.usable_by(user).any(|id| id == ability);
    let def = fight.game.catalog().ability(ability).filter(|_| is_own);
    let def = def.ok_or(Refusal::NoSuchAbility)?;
    match user.cooldowns.turns_left(ability) {
        _ if def.needs_weapon && !user.is_armed() => Err(Refusal::Disarmed(user.disarmed)),
        _ if def.cooldown > Turns(0) && user.has(Property::Hushed) => Err(Refusal::Hushed),
        Turns(0) => attack::check_ready(user).map(|()| def),
        wait => Err(Refusal::CoolingDown(wait)),
    }
}

/// Whether `user`, which may be imagined on another cell, may aim an ability at a cell.
pub(crate) fn check_aim(
    fight: &FightView,
    user: &Fighter,
    def: &AbilityDef,
    at: Cell,
) -> Result<(), Refusal> {
    let terrain = fight.board.terrain(at).ok_or(Refusal::OffGrid)?;
    let range = def.range.unwrap_or(user.arms().range);
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    let other_at = |cell| fight.occupant(cell).filter(|other| other.id != user.id);
    let is_foe = || other_at(at).is_some_and(|other| other.side != user.side);
    let in_sight = || attack::check_range(fight, range, user.at, at);
    let is_landing = || {
        require(user.at.distance(at) <= range, Refusal::OutOfRange(range))?;
        require(at != user.at, Refusal::AlreadyThere)?;
        require(other_at(at).is_none(), Refusal::Occupied)?;
        require(fight.board.is_open(at) && !fight.is_hazard(user, at), Refusal::NoFooting)
    };
    let is_clear = |passes: &dyn Fn(Cell) -> bool| {
        let way = user.at.line_to(at).ok_or(Refusal::NotInLine)?;
        require(user.at.ray(way).take_while(|&cell| cell != at).all(passes), Refusal::InTheWay)
    };
    require(terrain != Terrain::Wall, Refusal::Wall)?;
    require(terrain != Terrain::Pillar, Refusal::Blocked)?;
    match def.aim {
        Aim::Own => require(at == user.at, Refusal::NotHere),
        Aim::Cell => in_sight(),
        Aim::Foe => require(is_foe(), Refusal::NoSuchFoe).and_then(|()| in_sight()),
        Aim::FoeOrBarrel => {
            let covers_a_foe = || {
                let covered = fight.board.cells_of(def.shape, user.at, at);
                fight.foes(user).any(|foe| covered.contains(&foe.at))
            };
            require(terrain == Terrain::Barrel || is_foe() || covers_a_foe(), Refusal::NoSuchFoe)?;
            in_sight()
        }
        Aim::InLine => {
            require(terrain == Terrain::Barrel || is_foe(), Refusal::NoSuchFoe)?;
            in_sight()?;
            is_clear(&|cell| !fight.board.is(cell, Terrain::Barrel))
        }
        Aim::RunUp => {
            require(is_foe(), Refusal::NoSuchFoe)?;
            in_sight()?;
            require(!user.at.touches(at), Refusal::TooClose)?;
            is_clear(&|cell| fight.board.is_open(cell) && other_at(cell).is_none())
        }
        Aim::EmptyFloor => {
            is_landing()?;
            require(def.lays.is_none_or(|it| takes(fight, at, it.into())), Refusal::NoRoom)
        }
        Aim::FloorInLine => is_landing().and_then(|()| is_clear(&|cell| fight.board.is_open(cell))),
    }
}

/// Every cell that `user` may aim an ability at.
pub(crate) fn aims(
    fight: &FightView,
    user: &Fighter,
    def: &AbilityDef,
) -> impl Iterator<Item = Cell> {
    aims_among(fight, user, def, |_| true)
}

/// Those of them that are `wanted`, which is asked first because it is cheaper.
pub(in crate::rules) fn aims_among(
    fight: &FightView,
    user: &Fighter,
    def: &AbilityDef,
    wanted: impl Fn(&Cell) -> bool,
) -> impl Iterator<Item = Cell> {
    let around = fight.board.around(user.at, def.range.unwrap_or(user.arms().range));
    around.filter(wanted).filter(move |&at| check_aim(fight, user, def, at).is_ok())
}

fn use_ability(
    In(UseAbility { actor, ability, at }): In<UseAbility>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = &query.fight() else { return };
    let Some(user) = fight.fighter(actor) else { return };
    // What happened on the way there may have spoiled it.
    let Ok(def) = check_ready(fight, user, ability) else { return };
    if check_aim(fight, user, def, at).is_err() {
        return;
    }
    ctx.report(match def.winds_up {
        true => DelveEvent::WoundUp { actor, ability, at },
        false => DelveEvent::AbilityUsed { actor, ability, at },
    });
    if def.is_free {
        commit_movement(&mut ctx, fight);
    } else {
        spend_action(&mut ctx, fight);
    }
    if def.cooldown > Turns(0) {
        let turns_left = def.wait(user.plus(|modifier| modifier.cooldown));
        ctx.report(Detail::Cooldown { actor, ability, turns_left });
    }
    if let Some(purse) = fight.game.purse.exchanging(Some(ability), None).filter(|_| def.is_item) {
        ctx.report(Detail::Purse(purse));
    }
    if !def.winds_up {
        let cells = fight.board.cells_of(def.shape, user.at, at);
        take_effect(&mut ctx, fight, user, Marks { ability: def, aim: at, cells });
    }
}

/// A monster's is part of its turn.
fn unleash_as_a_hero_begins(
    occasion: On<Occasion>,
    mut tasks: ResMut<Tasks>,
    heroes: Query<&ActorId, (With<WindUp>, Without<Monster>)>,
) {
    if occasion.trigger == Trigger::TurnStart && heroes.iter().any(|&id| id == occasion.owner) {
        tasks.next(Unleash(occasion.owner));
    }
}

fn unleash(In(Unleash(actor)): In<Unleash>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let Some(user) = fight.fighter(actor) else { return };
    let Some(marks) = fight.marks(user) else { return };
    ctx.report(DelveEvent::Unleashed {
        actor,
        ability: marks.ability.id,
        cells: marks.cells.clone(),
    });
    take_effect(&mut ctx, fight, user, marks);
}

fn take_effect(ctx: &mut RuleContext, fight: &FightView, user: &Fighter, marks: Marks) {
    let Marks { ability: def, aim, mut cells } = marks;
    let other = fight.occupant(aim);
    let around = Circumstances { marked: &cells, ..Circumstances::new(fight, user, other) };
    let effects = tasks_of(def.id, &def.effects, around, aim, 1).collect();
    ctx.tasks.next_once(CheckFalls::default());
    if def.cooldown > Turns(0) || def.needs_weapon {
        let trigger = if def.needs_weapon { Trigger::Technique } else { Trigger::Ability };
        ctx.tasks.next(Occasion::new(trigger, user.id, other.map(|other| other.id)));
    }
    let lay =
        def.lays.map(|ground| Lay { cells: cells.clone(), terrain: ground.into(), by: user.id });

    let pushes =
        def.does(|effect| matches!(effect, EffectKind::Push | EffectKind::KnockBack { .. }));
    let is_absorbed = def.effects.iter().any(|effect| effect.to == Targets::FirstMarked)
        && around.targets(Targets::FirstMarked, aim).next().is_some();
    cells.retain(|&cell| fight.board.is(cell, Terrain::Barrel));
    match user.at.towards(aim) {
        Some(way) if pushes && user.at.touches(aim) && cells == [aim] => {
            ctx.tasks.next(RollBarrel { from: aim, way, by: user.id });
        }
        _ if def.harms() && !is_absorbed && !cells.is_empty() => {
            ctx.tasks.next(Ignite { cells, by: Some(user.id) });
        }
        _ => {}
    }
    ctx.tasks.next_all(effects);
    lay.into_iter().for_each(|lay| ctx.tasks.next(lay));
}
