//! Whether a game from a file is one that the rule systems can go on with.

use super::{
    limits::{Check, MOST_STEPS, ValidationError, are_distinct, require},
    tourney::check_interval,
};
use crate::{
    content::Hp,
    state::{Actor, AttackProfile, FightView, GameState, Map, Mode},
};

/// Finds whatever keeps this from being an unfinished game that waits for a hero's command.
pub(crate) fn check_playable(state: &GameState) -> Check {
    require(state.ending.is_none(), "the game is already over")?;
    // With half of all ids still unused, none can be handed out twice.
    require(state.ids_used < u32::MAX / 2, "the actors' ids are out of range")?;
    require(!state.is_delve() || state.moves().is_some(), "its rules are incomplete")?;
    match (state.mode, state.fight_view(), state.map) {
        (Some(Mode::Duel(_)), Some(fight), None) => check_fight(&fight).and(check_duel(state)),
        (Some(Mode::Dungeon { .. }), None, Some(_)) => check_dungeon(state),
        (Some(Mode::Delve), Some(fight), Some(map)) => {
            check_fight(&fight).and(check_lair(&fight, map))
        }
        (Some(Mode::Delve), None, Some(_)) => check_camp(state),
        (Some(Mode::Tourney), Some(fight), None) => match &state.tourney {
            Some(game) if game.is_between_bouts() => check_interval(game),
            _ => check_fight(&fight),
        },
        _ => Err(ValidationError::new("it is neither a duel, a dungeon nor a delve")),
    }
}

fn check_fight(fight: &FightView) -> Check {
    let fighters = || fight.fighters.iter();
    require(are_distinct(fighters().map(|each| each.at)), "two fighters share a cell")?;
    require(fighters().all(|each| !each.health.is_down()), "a fighter has no HP")?;
    require(fighters().all(|each| fight.board.is_open(each.at)), "a fighter is off the board")?;
    let order: Option<Vec<u16>> = fighters().map(|each| Some(each.initiative?.0)).collect();
    require(order.is_some_and(are_distinct), "the order of turns is broken")?;

    let hero = fight.active().filter(|active| active.is_hero());
    let hero = hero.ok_or_else(|| ValidationError::new("it is no hero's turn"))?;
    require(fight.foes(hero).next().is_some(), "nobody is left to fight")?;
    require(hero.steps() <= MOST_STEPS, "movement is out of range")?;
    if let Some(undo) = hero.turn.and_then(|turn| turn.undo) {
        let is_possible =
            (undo.at == hero.at || fight.is_free(undo.at)) && undo.steps_left <= MOST_STEPS;
        require(is_possible, "a move cannot be taken back to where it says")?;
    }
    let is_door = |exit| fight.board.doors().any(|(door, _)| door == exit);
    require(fight.exit.is_none_or(is_door), "a hero has fled through a wall")
}

fn check_duel(state: &GameState) -> Check {
    let [first, second] = &state.actors[..] else {
        return Err(ValidationError::new("a duel has two fighters"));
    };
    require(
        first.steps() <= first.speed && second.steps() <= second.speed,
        "movement is out of range",
    )?;
    require(first.training.or(second.training).is_none(), "a duellist has a class")?;
    // Two computer players would otherwise play on for ever. Rubble takes two steps.
    let can_win = |attacker: &Actor, target: &Actor| {
        let attack = AttackProfile::plain(attacker.stats, attacker.arms(), target.armor);
        attack.hit_chance() > 0.0 && attacker.speed.0 > 1
    };
    require(can_win(first, second) || can_win(second, first), "neither fighter can win")
}

fn check_dungeon(state: &GameState) -> Check {
    let is_sound = |actor: &Actor| actor.fallen == actor.health.is_down();
    let are_alive = state.actors.iter().all(is_sound) && state.heroes().all(|hero| !hero.fallen);
    require(are_alive, "an actor has no HP")?;
    let has_class = |hero: &Actor| hero.training.is_some_and(|class| class.damage > Hp(0));
    require(state.heroes().all(has_class), "the hero has no class")
}

fn check_lair(fight: &FightView, map: &Map) -> Check {
    let leads_on = |(door, _)| map.rooms.has_door(map.here, door);
    require(fight.board.doors().all(leads_on), "a door leads nowhere")
}

/// Delve between fights.
fn check_camp(state: &GameState) -> Check {
    let is_resting = |actor: &Actor| actor.is_hero() && !actor.fallen && !actor.health.is_down();
    require(state.actors.iter().all(is_resting), "someone is left over from a fight")
}
