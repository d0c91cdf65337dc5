//! The computer's seat at Tourney. Its choices follow from the seed and the position alone.

mod appraisal;
pub(crate) mod field;
pub(crate) mod screening;
mod search;
#[cfg(test)]
mod tests;

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use self::search::{Foresight, Search};
use crate::{
    content::{Id, Player},
    rules::{Action, Command, Deed, DelveAction, Interval, Pick, Plan, Seed, Situation},
    state::{Actor, ActorId, FightView, Fighter, GameState},
};

/// The branch of a game's seed that whims are drawn from.
const WHIMS: u64 = u64::from_be_bytes(*b"a champ.");
/// In a hundred of a novice's turns, so many are a brawler's. In the rest it takes what looks good at
/// once, whatever the foe can answer.
const NOVICE_LAPSES: u8 = 55;

/// Plays for any computer player. It keeps only the worlds that it looks ahead in.
#[derive(Default)]
pub(crate) struct Champion(Search);

impl Champion {
    /// The next command, unless the game is over or `player` is a person.
    pub(crate) fn decide(
        &mut self,
        player: Player,
        state: &GameState,
        seed: Seed,
    ) -> Option<Command> {
        let (game, situation) = (state.tourney.as_ref()?, Situation::of(state));
        let own = state.actor(situation.decider()?).filter(|_| player != Player::Human)?;
        let rival = game.rival().filter(|_| own.id == ActorId::SECOND);
        // One whim lasts a whole turn, however many commands that takes.
        let turn = [game.boards.len() as u64, state.fight?.round.0.into(), own.id.seat() as u64];
        let seed = turn.into_iter().fold(seed.branch(WHIMS), Seed::branch);
        let whims = &mut Xoshiro256PlusPlus::seed_from_u64(seed.0);
        let action = match &situation {
            Situation::Fight(fight) => {
                let own_lapses = rival.map_or(0, |it| it.lapses.0);
                let (foresight, lapses) = match player {
                    Player::Master => (Foresight::Answer, own_lapses),
                    Player::Novice => (Foresight::Glance, own_lapses.max(NOVICE_LAPSES)),
                    Player::Brawler | Player::Human => (Foresight::Glance, 100),
                };
                // An archer who lapsed outside the ropes would stand there and be pelted.
                let may_lapse =
                    player == Player::Brawler || fight.is_within_the_ropes(fight.active()?.at);
                if may_lapse && whims.random_range(0..100) < lapses {
                    Action::Fight(own.id.opponent())
                } else {
                    self.in_a_bout(
                        fight,
                        fight.active()?,
                        foresight,
                        rival.and_then(|it| it.favours),
                    )
                }
            }
            Situation::Interval(interval) => choose(interval, own, player, whims)?.into(),
            Situation::Crawl(_) | Situation::Camp(_) | Situation::Over => return None,
        };
        Some(Command::new(own.id, action))
    }

    /// After a walk it thinks again from where it stands, so that a continued game plays the same.
    fn in_a_bout(
        &mut self,
        fight: &FightView,
        own: &Fighter,
        foresight: Foresight,
        favours: Option<Id>,
    ) -> Action {
        if own.has_acted() && own.steps().0 == 0 {
            return Action::EndTurn;
        }
        let Plan { path, deed, .. } = self.0.best_plan(fight, own, foresight, favours);
        path.last()
            .map_or(deed.map_or(Action::EndTurn, Deed::action), |&stand| Action::MoveTo(stand))
    }
}

fn choose(
    interval: &Interval,
    own: &Actor,
    player: Player,
    whims: &mut Xoshiro256PlusPlus,
) -> Option<DelveAction> {
    let offers = interval.offers();
    let reasoned = match interval.pick {
        Pick::Relic(relics) if player != Player::Novice => (0..relics.len()).max_by_key(|&place| {
            let hints = interval.game.rules.catalog.trait_def(relics[place]).map(|def| def.ai);
            hints
                .map(|it| if it.melee && own.arms().is_missile() { it.worth / 2 } else { it.worth })
        }),
        Pick::Relic(_) => None,
        // One that the match has not seen, for a change.
        Pick::Board(boards) => {
            let is_new = |&place: &usize| !interval.game.boards.contains(&boards[place].id);
            (0..boards.len()).filter(is_new).choose(whims)
        }
    };
    reasoned.and_then(|place| offers.get(place)).or(offers.choose(whims)).copied()
}
