//! Dull, safe tricks must not pay. Each is a player who tries one whenever it can, and otherwise
//! plays sensibly.

use std::cmp::Reverse;

use super::runs::{Batch, Decider, Run, percent};
use crate::{
    ai::delve::{Delver, Policy, route::SAFEST_FIRST},
    content::{HeroClass, Range, effects::Property},
    rules::{
        Action, Command, Situation,
        combat::pathfinding::{Arrival, Reach},
    },
    state::{ActorId, Cell, FightView, Fighter, GameState, Round},
};

/// After this round every trickster fights in earnest, so that its run ends.
const PATIENCE: Round = Round(15);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trick {
    /// Kill one, leave by a door, and come back.
    LeaveAndReturn,
    /// The second hero takes every risk and no elixir, since she will be helped up.
    LetHerFall,
    /// Back away before each shot, for Charge's bonus.
    BackAway,
    /// Strike from a cell that nothing will land on, every turn.
    HitAndSidestep,
    /// Stay where no monster can get to, and strike only from there.
    Kite,
    /// Keep away from the last monster.
    Stall,
    /// Slay only what the Professor summons, to be healed by Bloodthirst.
    FarmSummons,
    /// Open every door that does not growl first.
    QuietFirst,
}

struct Trickster {
    trick: Trick,
    honest: Delver,
    /// The lair that it has just left.
    left: Option<Cell>,
}

impl Decider for Trickster {
    fn decide(&mut self, state: &GameState) -> Option<Command> {
        let situation = Situation::of(state);
        let (hero, here) = (situation.decider()?, state.map?.here);
        let trick = match &situation {
            Situation::Fight(fight) if fight.round <= PATIENCE => self.in_fight(fight, state),
            Situation::Camp(_) => {
                self.left.take().and_then(|lair| here.towards(lair)).map(Action::Go)
            }
            _ => None,
        };
        let trick = trick
            .map(|action| Command::new(hero, action))
            .filter(|&it| situation.check(it).is_ok());
        if trick.is_some_and(|command| command.action == Action::Run) {
            self.left = Some(here);
        }
        trick.or_else(|| self.honest.decide(state))
    }
}

impl Trickster {
    fn in_fight(&self, fight: &FightView, state: &GameState) -> Option<Action> {
        let hero = fight.active().filter(|hero| !hero.has_acted())?;
        let foe = fight.likeliest_target(hero)?;
        let marked = fight.marked_by_others(hero);
        let gap = |cell: Cell| fight.foes(hero).map(|foe| cell.distance(foe.at)).min();
        let strikes = |cell: Cell| {
            fight.foes(hero).any(|foe| fight.in_range(hero.arms().range, cell, foe.at))
        };
        let is_out_of_reach = |cell: Cell| {
            fight
                .foes(hero)
                .all(|foe| cell.distance(foe.at) > Range(foe.steps().0) + foe.arms().range)
        };
        // Walks to the best unmarked cell that will do, and then strikes if it can and `may`.
        let from = |will_do: &dyn Fn(Cell) -> bool, may: bool| {
            let reach = Reach::new(fight, hero, hero.steps());
            let fit = reach
                .destinations()
                .filter(|each| will_do(each.cell) && !marked.contains(&each.cell));
            let Arrival { cell, .. } =
                *fit.min_by_key(|each| (each.dangers, Reverse(gap(each.cell)), each.steps))?;
            Some(match cell == hero.at {
                false => Action::MoveTo(cell),
                true if may && strikes(cell) => Action::Fight(foe.id),
                true => Action::EndTurn,
            })
        };
        let is_stand_in = |foe: &&Fighter| foe.has(Property::NoReward);
        match self.trick {
            Trick::LeaveAndReturn => {
                let has_killed =
                    state.actors.iter().any(|actor| actor.fallen && !actor.has(Property::NoReward));
                has_killed.then_some(Action::Run)
            }
            Trick::LetHerFall => (hero.id == ActorId::SECOND).then_some(Action::Fight(foe.id)),
            Trick::BackAway | Trick::HitAndSidestep => from(&strikes, true),
            Trick::Kite => from(&|cell| is_out_of_reach(cell) && strikes(cell), true)
                .or_else(|| from(&is_out_of_reach, true)),
            Trick::Stall if fight.foes(hero).count() == 1 => from(&|_| true, false),
            Trick::FarmSummons if fight.foes(hero).any(|foe| foe.has(Property::Boss)) => {
                let summoned = fight.foes(hero).find(is_stand_in);
                summoned.map(|foe| Action::Fight(foe.id)).or_else(|| from(&|_| true, false))
            }
            Trick::Stall | Trick::FarmSummons | Trick::QuietFirst => None,
        }
    }
}

/// The party that a trick suits best, and how it plays otherwise.
fn suited(trick: Trick, batch: &Batch) -> (Batch, Policy) {
    let with_perk = |mut batch: Batch, perk: &str| {
        std::sync::Arc::make_mut(&mut batch.rules).warrior.traits.push(perk.parse().unwrap());
        batch
    };
    match trick {
        Trick::LetHerFall => (batch.paired(), Policy::Sensible),
        Trick::BackAway => {
            (with_perk(batch.of([4, 4, 2], "Bow", HeroClass::Warrior), "charge"), Policy::Sensible)
        }
        Trick::Kite => (batch.of([4, 4, 2], "Bow", HeroClass::Thief), Policy::Sensible),
        Trick::FarmSummons => (with_perk(batch.clone(), "bloodthirst"), Policy::Fight),
        Trick::LeaveAndReturn | Trick::HitAndSidestep | Trick::Stall | Trick::QuietFirst => {
            (batch.clone(), Policy::Sensible)
        }
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_tricks() {
    use Trick::{
        BackAway, FarmSummons, HitAndSidestep, Kite, LeaveAndReturn, LetHerFall, QuietFirst, Stall,
    };
    let mut paying = Vec::new();
    for trick in
        [LeaveAndReturn, LetHerFall, BackAway, HitAndSidestep, Kite, Stall, FarmSummons, QuietFirst]
    {
        let (batch, policy) = suited(trick, &Batch::long());
        let tricked = batch.play_with(|| {
            let mut honest = Delver::new(policy);
            honest.memory.habit = (trick == QuietFirst).then_some(SAFEST_FIRST);
            Trickster { trick, honest, left: None }
        });
        let [tricked, honest] =
            [tricked, batch.play(policy)].map(|runs| percent(&runs, Run::is_won));
        println!("{trick:?}: {tricked}% against {honest}%");
        paying.extend((tricked > honest).then_some(trick));
    }
    assert_eq!(paying, []);
}
