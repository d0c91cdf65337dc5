//! Terrain that acts as turns begin and end: sluices, graves and lamplight.

use bevy::prelude::*;

use super::{summoning::Summon, timers::refresh};
use crate::{
    content::effects::{Property, Trigger},
    rules::{
        combat::hazard::Land,
        engine::{AddRule, Occasion, RuleContext, Tasks},
    },
    state::{ActorId, Cell, DelveEvent, Fight, Position, Progress, Round, StateQuery, Terrain},
};

pub(in crate::rules) fn plugin(app: &mut App) {
    app.add_observer(watch_turns).add_rule(wash).add_rule(open_graves).add_rule(read_by_lamplight);
}

/// Task: a sluice carries this fighter on, if the next cell is free.
struct Wash(ActorId);

/// Task: every grave is spent, and those that nobody stands on let their dead out.
struct OpenGraves;

/// Task: this fighter's abilities are ready. In Delve that uses the lamp up, or one cell would answer
/// every wind-up.
struct ReadByLamplight(ActorId);

fn watch_turns(
    occasion: On<Occasion>,
    mut tasks: ResMut<Tasks>,
    fighters: Query<(&ActorId, &Position)>,
    game: Single<(&Progress, &Fight)>,
) {
    let (Occasion { trigger, owner, .. }, (game, fight)) = (*occasion, *game);
    let underfoot = || fight.board.terrain(fighters.iter().find(|(id, _)| **id == owner)?.1.0);
    match trigger {
        Trigger::TurnEnd if matches!(underfoot(), Some(Terrain::Sluice(_))) => {
            tasks.next(Wash(owner))
        }
        Trigger::TurnStart => {
            if underfoot() == Some(Terrain::Lamplight) {
                tasks.next(ReadByLamplight(owner));
            }
            if game.moves().is_some_and(|moves| fight.round == Round(moves.graves_open.into())) {
                tasks.next(OpenGraves);
            }
        }
        _ => {}
    }
}

fn wash(In(Wash(actor)): In<Wash>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    if let Some(fighter) = fight.fighter(actor).filter(|it| !it.has(Property::Immovable))
        && let Some(Terrain::Sluice(way)) = fight.board.terrain(fighter.at)
        && fight.is_free(fighter.at.step(way))
    {
        ctx.report(DelveEvent::Washed { actor, to: fighter.at.step(way) });
        ctx.tasks.next(Land { actor, by: None });
    }
}

fn open_graves(_: In<OpenGraves>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let graves = fight.board.size().cells().filter(|&cell| fight.board.is(cell, Terrain::Grave));
    let cells: Vec<Cell> = graves.collect();
    let Some(moves) = fight.game.moves().filter(|_| !cells.is_empty()) else { return };
    let open = cells.iter().filter(|&&cell| !fight.is_occupied(cell));
    ctx.tasks.next_all(open.map(|&near| Summon { kind: moves.risen, near }).collect());
    ctx.report(DelveEvent::Laid { cells, terrain: Terrain::Floor });
}

fn read_by_lamplight(
    In(ReadByLamplight(actor)): In<ReadByLamplight>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = &query.fight() else { return };
    let Some(reader) = fight.fighter(actor).filter(|it| !it.cooldowns.is_empty()) else { return };
    refresh(&mut ctx, reader);
    if fight.game.is_delve() {
        ctx.report(DelveEvent::Laid { cells: vec![reader.at], terrain: Terrain::Floor });
    }
}
