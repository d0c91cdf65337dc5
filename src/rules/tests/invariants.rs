//! What holds after every command of every test.

use std::collections::HashSet;

use crate::{
    content::{Hp, Turns},
    rules::{Situation, Snapshot},
    view::View,
};

pub(super) fn assert_sound(snapshot: &Snapshot, situation: &Situation) {
    for actor in &snapshot.actors {
        assert!(actor.sheet.health.current <= actor.sheet.health.max);
    }
    assert_eq!(*situation == Situation::Over, snapshot.ending.is_some());
    if snapshot.ending.is_none() {
        assert_eq!(snapshot.check(), Ok(()), "a save of this game would be refused");
    }
    let Situation::Fight(field) = situation else { return };
    let cells: HashSet<_> = field.fighters.iter().map(|fighter| fighter.at).collect();
    assert_eq!(cells.len(), field.fighters.len(), "two fighters share a cell");
    assert!(cells.iter().all(|&cell| field.board.is_open(cell)));
    assert!(field.fighters.iter().all(|fighter| fighter.health.current > Hp(0)));
}

pub(super) fn assert_view_agrees(view: &View, snapshot: &Snapshot) {
    for actor in &snapshot.actors {
        let seen = view.actor(actor.sheet.id).expect("every entity is in the view");
        assert_eq!(seen.sheet, actor.sheet);
        assert_eq!(seen.fallen, actor.sheet.health.is_down());
        if !seen.fallen {
            assert_eq!(seen.at, actor.position.map(|position| position.0));
            assert_eq!(seen.disarmed, actor.disarmed.map_or(Turns(0), |timer| timer.0));
            assert_eq!(seen.braced, actor.braced);
        }
        if let Some(purse) = actor.purse {
            assert_eq!(view.purse, purse);
        }
    }
    let standing = snapshot.actors.iter().filter(|actor| !actor.sheet.health.is_down());
    assert_eq!(view.actors.iter().filter(|actor| !actor.fallen).count(), standing.count());

    let turn = snapshot.actors.iter().find_map(|actor| Some((actor.sheet.id, actor.turn?)));
    assert_eq!(
        view.turn().map(|turn| (turn.actor, turn.steps_left, turn.action_left)),
        turn.map(|(id, turn)| (id, turn.steps_left, turn.action_left))
    );
    assert_eq!(
        view.fight.as_ref().map(|fight| (&fight.board, fight.round, fight.hoard)),
        snapshot.arena.as_ref().map(|arena| (&arena.board, arena.round, arena.hoard))
    );
    if let Some(expedition) = &snapshot.expedition {
        let map = view.map.as_ref().unwrap();
        assert_eq!((map.depth, map.here), (expedition.depth, expedition.at));
    }
    assert_eq!(view.ending, snapshot.ending);
}
