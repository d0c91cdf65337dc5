//! What a key or a click means in the situation at hand.

use crate::{
    content::Stat,
    rules::{Action, Camp, DelveAction, Situation, combat::pathfinding::head_for},
    state::{ActorId, Cell, FightView, Fighter, Terrain},
    window::keys::Control,
};

/// The keys of a room's offers, in order.
pub(in crate::window) const OFFER_KEYS: [Control; 9] = [
    Control::First,
    Control::Second,
    Control::Third,
    Control::Fourth,
    Control::Fifth,
    Control::Sixth,
    Control::Item(0),
    Control::Item(1),
    Control::Item(2),
];

/// The action that `control` stands for, if it has any here. The rules may still refuse it.
pub(in crate::window) fn action_for(
    control: Control,
    situation: &Situation,
    target: Option<ActorId>,
) -> Option<Action> {
    match (situation, control) {
        (Situation::Fight(_), Control::Step(direction)) => Some(Action::Step(direction)),
        (Situation::Fight(_), Control::First) => target.map(Action::Attack),
        (Situation::Fight(_), Control::Second) => target.map(Action::Disarm),
        (Situation::Fight(_), Control::Fight) => target.map(Action::Fight),
        (Situation::Fight(_), Control::EndTurn) => Some(Action::EndTurn),
        (Situation::Fight(_), Control::TakeBack) => Some(Action::TakeBack),
        (Situation::Fight(_), Control::Run)
        | (Situation::Crawl(_), Control::Second | Control::Run) => Some(Action::Run),
        (Situation::Fight(_) | Situation::Camp(_), Control::Drink) => {
            Some(DelveAction::Drink.into())
        }
        (Situation::Crawl(_) | Situation::Camp(_), Control::Step(door)) if !door.is_diagonal() => {
            Some(Action::Go(door))
        }
        (Situation::Crawl(crawl), Control::First | Control::Fight) => {
            Some(Action::Attack(crawl.monster.unwrap_or(crawl.hero)))
        }
        (Situation::Camp(camp), _) => {
            let place = OFFER_KEYS.iter().position(|&key| key == control)?;
            camp.offers().get(place).map(|&offer| offer.into())
        }
        (Situation::Interval(interval), _) => {
            let place = OFFER_KEYS.iter().position(|&key| key == control)?;
            interval.offers().get(place).map(|&offer| offer.into())
        }
        _ => None,
    }
}

/// On the stairs, a first key picks the `stat` and a second the perk, which makes the action.
pub(super) fn promotion_step(
    control: Control,
    camp: &Camp,
    stat: &mut Option<Stat>,
) -> Option<Action> {
    let promotion = camp.promotion?;
    let hero = camp.hero(promotion.actor)?;
    stat.take_if(|_| control == Control::TakeBack);
    let place = OFFER_KEYS.iter().position(|&key| key == control)?;
    if stat.is_none() {
        *stat = Stat::ALL.get(place).copied().filter(|&stat| hero.stats.raised(stat).is_some());
        return None;
    }
    let &perk = promotion.perks.get(place)?;
    Some(DelveAction::Advance(stat.take()?, perk).into())
}

/// What a click on a cell of the board asks of `fighter`.
pub(super) fn action_at(cell: Cell, fight: &FightView, fighter: &Fighter) -> Action {
    // The cell before a door is floor like any other, so only the doorway itself leads out.
    let doorway = (fight.board.doors())
        .find(|&(door, step)| step.step(door) == cell || step.step(door).step(door) == cell);
    if let Some(foe) = fight.foes(fighter).find(|foe| foe.at == cell) {
        return Action::Engage(foe.id);
    }
    let (action, landmark) = match doorway {
        Some((door, step)) => (Action::Go(door), Some(step)),
        None => (Action::MoveTo(cell), fight.hoard.map(|hoard| hoard.at).filter(|&at| at == cell)),
    };
    // A door or a chest that is too far for one turn is worth setting out for.
    let stop = landmark.and_then(|goal| {
        head_for(fight, fighter, goal, |at| at == goal).last().copied().filter(|&stop| stop != goal)
    });
    stop.map_or(action, Action::MoveTo)
}

/// The action of a step key. From before a door, a step towards it leaves the room.
pub(super) fn through_door(action: Action, fight: &FightView, fighter: &Fighter) -> Action {
    match (action, fight.board.terrain(fighter.at)) {
        (Action::Step(direction), Some(Terrain::Door(door))) if direction == door => {
            Action::Go(door)
        }
        _ => action,
    }
}
