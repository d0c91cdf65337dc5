//! The computer's seat at a duel.

use super::{master, novice};
use crate::{
    content::Player,
    odds::DuelOdds,
    rules::{Action, Command, Seed},
    state::GameState,
};

/// Decides for computer players. Its choices depend only on its seed and the state, so a game that
/// is saved and continued plays the same.
#[derive(Clone, Debug)]
pub(crate) struct Computer {
    pub(super) seed: Seed,
    /// The last duel that a master looked at, to spare solving it at every turn.
    odds: Option<DuelOdds>,
}

impl Computer {
    /// `seed` may be the game's own: the computer draws on a branch of it, never on the game's dice.
    pub(crate) fn new(seed: Seed) -> Self {
        Self { seed, odds: None }
    }

    /// The next command of the active fighter, unless `player` is a person. A turn takes a few.
    pub(crate) fn decide(&mut self, player: Player, state: &GameState) -> Option<Command> {
        let fight = &state.fight_view()?;
        let own = fight.active()?;
        let action = match (player, fight.nearest_foe(own)) {
            (Player::Human, _) => return None,
            (_, None) => Action::EndTurn,
            (Player::Novice, Some(foe)) => novice::decide(fight, own, foe, self.seed),
            (Player::Brawler, Some(foe)) => Action::Fight(foe.id),
            (Player::Master, Some(foe)) => {
                master::decide(fight, own, foe, || self.odds_of(state)?.choice(state))
            }
        };
        Some(Command::new(own.id, action))
    }

    fn odds_of(&mut self, state: &GameState) -> Option<&DuelOdds> {
        if !self.odds.as_ref().is_some_and(|odds| odds.fits(state)) {
            self.odds = DuelOdds::of(state);
        }
        self.odds.as_ref()
    }
}
