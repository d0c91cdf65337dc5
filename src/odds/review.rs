//! A duel looked back on: how the chance to win moved, and what moved it.

use super::duel::{Better, Choice, DuelOdds, SIDES, both, side_of};
use crate::{
    content::{Range, Theme},
    present::count,
    state::{ActorId, Ending, Event, GameWorld, Roll, Round, beats},
};

/// A choice that costs more than this much of the chance to win is marked.
const MARKED_COST: f64 = 0.02;

/// The first fighter's chance to win after one event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    /// The event's place in the list, not counting details.
    pub(crate) event: usize,
    /// The rounds played so far, where each fighter's turn is half of one.
    pub(crate) round: f64,
    pub(crate) first_wins: f64,
}

/// A choice that cost more than 2 points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// Its place in [`Review::curve`].
    pub(crate) point: usize,
    pub(crate) actor: ActorId,
    pub(crate) round: Round,
    /// How much of the actor's chance to win it gave away.
    pub(crate) cost: f64,
    pub(crate) better: Better,
}

/// A duel, finished or not. An even 0.5 plus `build`, `choices` and `luck` is the last point.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    pub(crate) curve: Vec<Point>,
    pub(crate) mistakes: Vec<Mistake>,
    /// What the first fighter was ahead by before any die was rolled.
    pub(crate) build: f64,
    /// What the second fighter gave away, less what the first did.
    pub(crate) choices: f64,
    /// What the dice gave the first fighter.
    pub(crate) luck: f64,
    /// Hits made against hits expected, in a sentence.
    pub(crate) summary: String,
    /// For each fighter, how often its d20 showed each face, from 1.
    pub(crate) d20: [[u32; 20]; 2],
}

impl Review {
    /// The review of `events`, if they are a duel whose odds are known.
    pub(crate) fn of(events: &[Event]) -> Option<Self> {
        let mut replica = GameWorld::default();
        let mut events = beats(events).enumerate();
        let (start, _) = events.find(|(_, beat)| {
            replica.apply(beat);
            replica.state().actors.len() == SIDES.len()
        })?;

        let odds = DuelOdds::of(&replica.state())?;
        let first_wins = odds.first_wins(&replica.state());
        let curve = vec![Point { event: start, round: 0.0, first_wins }];
        let review = Self { curve, build: first_wins - 0.5, ..Self::default() };
        let counts = Default::default();
        let mut reviewer = Reviewer { odds, replica, review, counts, turns: 0, opening_gap: None };
        events.for_each(|(index, beat)| reviewer.read(index, beat));
        Some(reviewer.finish())
    }
}

/// One fighter's attacks.
#[derive(Clone, Copy, Default)]
struct HitCount {
    attacks: u32,
    hits: u32,
}

/// Goes through the events of a duel one at a time.
struct Reviewer {
    odds: DuelOdds,
    replica: GameWorld,
    review: Review,
    counts: [HitCount; 2],
    /// How many have begun.
    turns: u32,
    /// How far apart the fighters stood when this turn began.
    opening_gap: Option<Range>,
}

impl Reviewer {
    fn read(&mut self, index: usize, beat: &[Event]) {
        let event = &beat[0];
        self.count_dice(event);
        let state = self.replica.state();
        let before = self.odds.first_wins(&state);
        let choice = self.odds.choice(&state);
        let chooser = state.active().map(|active| active.id);
        let round = state.fight.map(|fight| fight.round).unwrap_or_default();
        let better = choice.map(Choice::better).filter(|&better| self.was_open(better));

        self.replica.apply(beat);
        let after = self.odds.first_wins(&self.replica.state());
        // The first fighter's chance once the choice was made, and before its dice were rolled.
        let for_first = |wins: f64| if chooser == Some(ActorId::FIRST) { wins } else { 1.0 - wins };
        let chosen = match *event {
            Event::OrderSettled { .. } => Some(before),
            Event::Attacked { .. } => {
                Some(choice.map_or(before, |choice| for_first(choice.attack)))
            }
            Event::DisarmTried { .. } => {
                Some(choice.and_then(|choice| choice.disarm).map_or(before, for_first))
            }
            // An action went unused.
            Event::TurnBegan { .. } if choice.is_some() => Some(after),
            Event::Ended { ending: Ending::Won { resigned: true, .. } } => Some(after),
            _ => None,
        };

        if let Some(chosen) = chosen {
            self.review.choices += chosen - before;
            let (point, cost) = (self.review.curve.len(), for_first(before) - for_first(chosen));
            if let Some((actor, better)) = chooser.zip(better)
                && cost > MARKED_COST
                && self.replica.state().ending.is_none()
            {
                self.review.mistakes.push(Mistake { point, actor, round, cost, better });
            }
            let round = f64::from(self.turns) / 2.0;
            self.review.curve.push(Point { event: index, round, first_wins: after });
        }
        if let Event::TurnBegan { .. } = event {
            self.turns = self.turns.saturating_add(1);
            self.opening_gap = self.gap();
        }
    }

    fn gap(&self) -> Option<Range> {
        both(|id| self.replica.state().actor(id)?.position)
            .map(|[first, second]| first.distance(second))
    }

    /// Whether the active fighter could surely have taken `action`, and so can be blamed for not.
    fn was_open(&self, action: Better) -> bool {
        let state = self.replica.state();
        let Some((active, fight)) = state.active().zip(state.fight) else { return false };
        let range = match action {
            Better::Attack => active.weapon.range(),
            Better::Disarm => Range(1),
        };
        // Elsewhere pillars and rubble may be in the way, and a longer weapon is right to stay back.
        let is_open_ground = fight.board.theme() == Theme::Arena;
        let would_walk = action == Better::Attack || !self.odds.ranges_differ();
        let walks = is_open_ground && would_walk;
        let reach = if walks { range + Range(active.speed.0) } else { Range(1) };
        [self.opening_gap, self.gap()].into_iter().flatten().any(|gap| gap <= reach)
    }

    fn count_dice(&mut self, event: &Event) {
        match *event {
            Event::InitiativeRolled { actor, roll } => self.count_d20(actor, roll),
            Event::Attacked { attacker, roll, damage, .. } => {
                self.count_d20(attacker, roll);
                if let Some(side) = side_of(attacker) {
                    self.counts[side].attacks += 1;
                    self.counts[side].hits += u32::from(damage.is_some());
                }
            }
            Event::DisarmTried { attacker, target, attack, defence, .. } => {
                self.count_d20(attacker, attack);
                self.count_d20(target, defence);
            }
            _ => {}
        }
    }

    fn count_d20(&mut self, actor: ActorId, roll: Roll) {
        if let (Some(side), face @ 1..=20) = (side_of(actor), usize::from(roll.die())) {
            self.review.d20[side][face - 1] += 1;
        }
    }

    fn finish(self) -> Review {
        let opening = self.odds.opening();
        let [first, second] = [0, 1].map(|side| {
            let name = self.replica.state().name(SIDES[side]);
            let HitCount { attacks, hits } = self.counts[side];
            let expected = f64::from(attacks) * opening[side].hit;
            let made = count(attacks as usize, "attack");
            match attacks {
                0 => format!("{name} made no attack"),
                _ => format!("{name} hit with {hits} of {made} ({expected:.1} expected)"),
            }
        });
        let review = self.review;
        let last = review.curve.last().map_or(0.5, |point| point.first_wins);
        let luck = last - 0.5 - review.build - review.choices;
        Review { luck, summary: format!("{first}, and {second}."), ..review }
    }
}
