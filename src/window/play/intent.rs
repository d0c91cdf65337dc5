//! What a key or a click means in the situation at hand.

use crate::{
    rules::{
        Action, ActorId, Cell, DelveAction, Field, Fighter, Situation, Terrain,
        delve::{Camp, Contents},
    },
    window::keys::Control,
};

/// The keys of a room's offers, in order.
pub(in crate::window) const OFFER_KEYS: [Control; 4] =
    [Control::First, Control::Second, Control::Third, Control::Fourth];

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
            offers(camp).get(place).map(|&offer| offer.into())
        }
        _ => None,
    }
}

/// What the party's room has to offer.
pub(in crate::window) fn offers(camp: &Camp) -> Vec<DelveAction> {
    match &camp.contents {
        Contents::Rack(weapons) => (0..weapons.len()).map(DelveAction::Take).collect(),
        Contents::Merchant(wares) => (0..wares.len()).map(DelveAction::Buy).collect(),
        Contents::Shrine => vec![DelveAction::Pray],
        Contents::Stairs => vec![DelveAction::Descend],
        Contents::Study => vec![DelveAction::PayFee, DelveAction::Challenge],
        _ => Vec::new(),
    }
}

/// What a click on a cell of the board asks of `fighter`.
pub(super) fn action_at(cell: Cell, field: &Field, fighter: &Fighter) -> Action {
    let doorway = field.board.doors().find(|&(door, step)| {
        step == cell || step.step(door) == cell || step.step(door).step(door) == cell
    });
    match (field.foes(fighter).find(|foe| foe.at == cell), doorway) {
        (Some(foe), _) => Action::Engage(foe.id),
        (None, Some((door, _))) => Action::Go(door),
        (None, None) => Action::MoveTo(cell),
    }
}

/// The action of a step key. From before a door, a step towards it leaves the room.
pub(super) fn through_door(action: Action, field: &Field, fighter: &Fighter) -> Action {
    match (action, field.board.terrain(fighter.at)) {
        (Action::Step(direction), Some(Terrain::Door(door))) if direction == door => {
            Action::Go(door)
        }
        _ => action,
    }
}
