//! The rest of a round, played ahead under each assumption about the dice that a forecast needs.

use crate::{
    rules::{Assumption, Faces, Plan, Rehearsal},
    state::{ActorId, Event, FightView, Side},
};

pub(super) const HEROES_SUCCEED: Assumption =
    Assumption { own_succeed: true, foes_succeed: false, faces: Faces::Least, own_endure: false };
const HEROES_EXCEL: Assumption = Assumption { faces: Faces::Most, ..HEROES_SUCCEED };
const MONSTERS_SUCCEED: Assumption =
    Assumption { own_succeed: false, foes_succeed: true, ..HEROES_SUCCEED };
const HEROES_ENDURE: Assumption = Assumption { own_endure: true, ..MONSTERS_SUCCEED };
pub(super) const ALL_FAIL: Assumption = Assumption { foes_succeed: false, ..MONSTERS_SUCCEED };

/// The events of a plan and of the monsters' turns after it, for each way that the dice may go.
pub(super) struct RoundAhead {
    /// Everyone's rolls succeed.
    usual: Vec<Event>,
    /// The monsters' rolls fail.
    spared: Vec<Event>,
    /// The hero's dice show their most. Like the next two, only for a plan with a roll.
    lucky: Option<Vec<Event>>,
    /// The same while the monsters succeed, since a foe that gets up again sheds what held it.
    provoking: Option<Vec<Event>>,
    /// The hero's rolls fail, and no hero can fall, so that all that is at stake is counted.
    pub(super) unlucky: Option<Vec<Event>>,
    /// No hero can fall. Only where one does in the usual way.
    endured: Option<Vec<Event>>,
}

impl RoundAhead {
    pub(super) fn play(
        rehearsal: &mut Rehearsal,
        fight: &FightView,
        own: Side,
        plan: &Plan,
        has_roll: bool,
    ) -> Self {
        let mut play_out = |heroes: Assumption, monsters: Assumption| {
            rehearsal.rewind();
            rehearsal.play(plan, heroes);
            rehearsal.pass(monsters);
            rehearsal.events().to_vec()
        };
        let [usual, spared] =
            [MONSTERS_SUCCEED, ALL_FAIL].map(|dice| play_out(HEROES_SUCCEED, dice));
        let [lucky, provoking, unlucky] = [
            (HEROES_EXCEL, ALL_FAIL),
            (HEROES_EXCEL, HEROES_ENDURE),
            (MONSTERS_SUCCEED, HEROES_ENDURE),
        ]
        .map(|(heroes, monsters)| has_roll.then(|| play_out(heroes, monsters)));
        let is_cut_short = falls_on(own, &usual, fight).any(|falls| falls);
        let endured = is_cut_short.then(|| play_out(HEROES_SUCCEED, HEROES_ENDURE));
        Self { usual, spared, lucky, provoking, unlucky, endured }
    }

    /// The monsters after a blow that would fell a hero still have a turn if it misses.
    pub(super) fn certain(&self) -> &[Event] {
        if self.endured.is_some() { &self.spared } else { &self.usual }
    }

    /// The monsters after a blow that is sure to end the fight have marks that a better plan must avoid.
    pub(super) fn shown(&self, fight: &FightView, own: Side) -> &[Event] {
        let is_hopeless = falls_on(own, &self.spared, fight).all(|falls| falls);
        self.endured.as_deref().filter(|_| is_hopeless).unwrap_or(self.certain())
    }

    /// The usual one first.
    pub(super) fn ways(&self) -> Vec<&[Event]> {
        let others =
            [&self.lucky, &self.provoking, &self.unlucky, &self.endured].into_iter().flatten();
        [&self.usual, &self.spared].into_iter().chain(others).map(Vec::as_slice).collect()
    }
}

/// For each fighter of a side, whether it falls in `events`.
fn falls_on(side: Side, events: &[Event], fight: &FightView) -> impl Iterator<Item = bool> {
    let own = fight.fighters.iter().filter(move |fighter| fighter.side == side);
    own.map(|fighter| fallen(events).any(|id| id == fighter.id))
}

pub(super) fn fallen(events: &[Event]) -> impl Iterator<Item = ActorId> {
    events.iter().filter_map(|event| match *event {
        Event::Fell { actor } => Some(actor),
        _ => None,
    })
}
