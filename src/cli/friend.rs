//! `host` and `join`: a game with a friend on another computer.

use super::{Context, Failure, fighter, values};
use crate::{
    content::{Difficulty, HeroClass, Id, Weapon, tourney::BestOf},
    launch::Opening,
    net::Relay,
    rules::Venue,
    session::SharedMode,
    store::Entrant,
};

/// In the place of an invitation.
const NEARBY: &str = "nearby";

#[derive(clap::Args)]
pub(super) struct Host {
    #[command(subcommand)]
    game: HostedGame,
    /// none for the same network; public for the internet, through the relays of iroh's makers; or
    /// the URL of a relay of your own
    #[arg(long, global = true, value_name = "none|public|URL", default_value = "none")]
    relay: Relay,
}

#[derive(clap::Subcommand)]
enum HostedGame {
    /// Host a duel
    Duel {
        /// A hero's name, or a build such as Ada=5/5/0:Longsword
        fighter: String,
        #[command(flatten)]
        pace: values::PaceFlag,
        /// Fight on one of Delve's boards, and allow Delve's weapons
        #[arg(long)]
        delve_board: bool,
    },
    /// Host a match of Tourney
    Tourney {
        #[command(flatten)]
        own: Own,
        /// The most bouts: 1, 3 or 5
        #[arg(long, value_name = "N", default_value = "3", allow_negative_numbers = true)]
        best_of: BestOf,
        /// The first bout's board, such as quad [default: the dice choose]
        #[arg(long, value_parser = values::board)]
        board: Option<Id>,
    },
    /// Host a delve for two
    Delve {
        #[command(flatten)]
        own: Own,
        /// From 0, which is gentle, to 8; a locked one sets no record
        #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
        difficulty: Difficulty,
        // Only so as to say why not.
        #[arg(long, hide = true)]
        daily: bool,
    },
}

#[derive(clap::Args)]
struct Own {
    /// A hero's name, or a build such as Ada=5/5/0:Spear
    fighter: String,
    /// warrior, thief, scholar or caretaker, in Tourney and Delve
    #[arg(long, value_name = "C", value_parser = values::hero_class, default_value = "warrior")]
    class: HeroClass,
}

#[derive(clap::Args)]
pub(super) struct Join {
    /// What the host was shown after "Invite:", or nearby to choose among the games on your network
    // Not parsed by clap, whose errors would repeat it.
    invite: String,
    #[command(flatten)]
    own: Own,
}

impl Own {
    fn entrant(self, context: &Context, weapons: &[Weapon]) -> Result<Entrant, Failure> {
        let hero = fighter::heroes(&[self.fighter], context.store, weapons)?.remove(0);
        Ok(context.store.entrant(hero, self.class))
    }
}

impl Host {
    pub(super) fn opening(self, context: &Context) -> Result<Opening, Failure> {
        let (mode, own) = match self.game {
            HostedGame::Duel { fighter, pace, delve_board } => {
                let venue = if delve_board { Venue::Delve } else { Venue::Arena };
                let own = Own { fighter, class: HeroClass::Warrior };
                (SharedMode::Duel { pace: pace.get(), venue }, own)
            }
            HostedGame::Tourney { own, best_of, board } => {
                (SharedMode::Tourney { best_of, board }, own)
            }
            HostedGame::Delve { daily: true, .. } => {
                return Err(Failure::usage(
                    "the daily delve is played alone, and cannot be hosted",
                ));
            }
            HostedGame::Delve { own, difficulty, .. } => (SharedMode::Delve { difficulty }, own),
        };
        let entrant = own.entrant(context, &mode.venue().weapons(&context.lists))?;
        Ok(Opening::Host { mode, entrant, relay: self.relay })
    }
}

impl Join {
    pub(super) fn opening(self, context: &Context) -> Result<Opening, Failure> {
        let is_nearby = self.invite.trim().eq_ignore_ascii_case(NEARBY);
        let invitation = (!is_nearby).then(|| self.invite.parse()).transpose()?;
        let entrant = self.own.entrant(context, &context.lists.delve_weapons())?;
        Ok(Opening::Join { invitation, entrant })
    }
}
