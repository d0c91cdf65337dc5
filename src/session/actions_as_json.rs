//! A list of actions in JSON. They are public, and deriving this for them would promise their form for good.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    rules::{Action, DelveAction},
    state::{ActorId, Cell, Direction},
};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Action", rename_all = "snake_case")]
enum ActionForm {
    MoveTo(Cell),
    Step(Direction),
    Attack(ActorId),
    Disarm(ActorId),
    Engage(ActorId),
    Fight(ActorId),
    TakeBack,
    EndTurn,
    Resign,
    Go(Direction),
    Run,
    Delve(DelveAction),
}

#[derive(Serialize, Deserialize)]
struct Listed(#[serde(with = "ActionForm")] Action);

pub(super) fn serialize<S: Serializer>(actions: &[Action], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(actions.iter().copied().map(Listed))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Action>, D::Error> {
    Ok(Vec::deserialize(from)?.into_iter().map(|Listed(action)| action).collect())
}
