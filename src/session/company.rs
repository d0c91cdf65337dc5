//! A game that is shared with another computer: what either player may ask for, and what takes both.

use serde::{Deserialize, Serialize};

use super::{Played, Session, Source, actions_as_json, seats::Seat, shifted_offers::Shift};
use crate::{
    content::Player,
    present::{proposal_line, proposed_rooms},
    rules::{Action, Command, DelveAction, Refusal, Situation},
    state::{ActorId, Cell, Direction, RoomContents},
    store::{Store, Unfinished},
};

/// More doors than any floor has.
const LONGEST_WALK: usize = 200;

/// The part of a session that only a shared game has. The host plays the first hero.
pub(super) struct Company {
    pub(super) own: ActorId,
    pub(super) proposal: Option<Proposal>,
    /// What a guest has asked, until the host has replied.
    pub(super) request: Option<Ask>,
    /// Whose proposal has just been turned down, until they have been told.
    pub(super) declined: Option<ActorId>,
    pub(super) shift: Option<Shift>,
}

impl Company {
    pub(super) fn new(own: ActorId) -> Self {
        Self { own, proposal: None, request: None, declined: None, shift: None }
    }
}

/// What a player wants. It names no hero, since it can only be for their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ask {
    /// One action, or the doors of a walk.
    Play(#[serde(with = "actions_as_json")] Vec<Action>),
    /// It repeats the proposal, so that it cannot be taken for the answer to another.
    Answer(Proposal, bool),
}

/// Something that is played only once the other agrees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub(crate) by: ActorId,
    #[serde(with = "actions_as_json")]
    pub(super) actions: Vec<Action>,
}

impl Session {
    /// The hero of whoever is at this computer, if the other's player is at another.
    pub(crate) fn own_hero(&self) -> Option<ActorId> {
        self.company.as_ref().map(|company| company.own)
    }

    /// Whether a guest waits for the host to play its command.
    pub(crate) fn awaits_host(&self) -> bool {
        self.company.as_ref().is_some_and(|company| company.request.is_some())
    }

    /// Whether that command is a proposal.
    pub(super) fn is_proposing(&self) -> bool {
        self.company.as_ref().is_some_and(|Company { own, request, .. }| {
            matches!(request, Some(Ask::Play(actions)) if self.needs_consent(*own, actions[0]))
        })
    }

    pub(crate) fn proposal(&self) -> Option<&Proposal> {
        self.company.as_ref()?.proposal.as_ref()
    }

    pub(crate) fn proposal_line(&self) -> Option<String> {
        let (proposal, own) = self.proposal().zip(self.own_hero())?;
        Some(proposal_line(proposal.by, &proposal.actions, own, &self.state()))
    }

    pub(crate) fn proposed_rooms(&self) -> Vec<Cell> {
        self.proposal().map(|it| proposed_rooms(&it.actions, &self.state())).unwrap_or_default()
    }

    /// Whether the friend's proposal waits for an answer from here.
    pub(crate) fn is_asked(&self) -> bool {
        !self.awaits_host() && self.proposal().is_some_and(|it| Some(it.by) != self.own_hero())
    }

    /// Proposes a walk of several rooms as one.
    pub(crate) fn propose_walk(&mut self, doors: &[Direction]) -> Result<Played, Refusal> {
        let own = self.own_hero().ok_or(Refusal::NotHere)?;
        self.ask(own, Ask::Play(doors.iter().copied().map(Action::Go).collect()))
    }

    pub(crate) fn answer(&mut self, agrees: bool) -> Result<Played, Refusal> {
        let (own, proposal) = self.own_hero().zip(self.proposal()).ok_or(Refusal::NotOffered)?;
        self.ask(own, Ask::Answer(proposal.clone(), agrees))
    }

    /// Makes a host's game one of this computer alone.
    pub(super) fn part_company(&mut self) {
        (self.company, self.seats.remote) = (None, None);
        self.set_players(players_alone(self.state().is_delve()));
    }

    /// Who must speak next in a shared game, if it is not simply the `decider`.
    pub(super) fn awaited_in_company(&self, decider: ActorId) -> Option<(ActorId, Seat)> {
        let Company { own, proposal, request, .. } = self.company.as_ref()?;
        let is_anyones = |situation| match situation {
            Situation::Camp(camp) => {
                camp.promotion.is_none() && !matches!(camp.contents, RoomContents::Spoils { .. })
            }
            _ => false,
        };
        match proposal {
            _ if request.is_some() => Some((decider, Seat::Remote)),
            Some(Proposal { by, .. }) if by == own => Some((own.opponent(), Seat::Remote)),
            Some(_) => Some((*own, Seat::Person)),
            None => is_anyones(self.situation()).then_some((*own, Seat::Person)),
        }
    }

    /// Does what the player of the hero `by` wants, or on a guest passes it on.
    pub(super) fn ask(&mut self, by: ActorId, ask: Ask) -> Result<Played, Refusal> {
        self.check(by, &ask)?;
        let needs_consent =
            matches!(&ask, Ask::Play(actions) if self.needs_consent(by, actions[0]));
        let company = self.company.as_mut().ok_or(Refusal::NotHere)?;
        if matches!(self.source, Source::Guest(_)) {
            company.request = Some(ask);
            return Ok(Played::default());
        }
        let agreed = match ask {
            Ask::Play(actions) if !needs_consent => return self.run(Command::new(by, actions[0])),
            Ask::Play(actions) => {
                let wish = Proposal { by, actions };
                // To ask for the same door is to agree. To want the same ware is not.
                let is_same = |other: &Proposal| {
                    other.by != by && other.actions == wish.actions && is_for_both(wish.actions[0])
                };
                let agreed = company.proposal.take().filter(is_same);
                company.proposal = agreed.is_none().then_some(wish);
                agreed
            }
            Ask::Answer(proposal, agrees) => {
                (company.proposal, company.declined) = (None, (!agrees).then_some(proposal.by));
                agrees.then_some(proposal)
            }
        };
        agreed.map_or(Ok(Played::default()), |proposal| self.carry_out(&proposal))
    }

    fn check(&self, by: ActorId, ask: &Ask) -> Result<(), Refusal> {
        match ask {
            _ if self.awaits_host() => Err(Refusal::NotYourTurn),
            Ask::Play(actions) => self.check_actions(by, actions),
            Ask::Answer(proposal, _) if self.proposal() == Some(proposal) && proposal.by != by => {
                Ok(())
            }
            Ask::Answer(..) => Err(Refusal::NotOffered),
        }
    }

    fn check_actions(&self, by: ActorId, actions: &[Action]) -> Result<(), Refusal> {
        let (situation, state) = (self.situation(), self.state());
        situation.check(Command::new(by, *actions.first().ok_or(Refusal::NotHere)?))?;
        let (Some(map), 2..) = (state.map, actions.len()) else {
            return if actions.len() == 1 { Ok(()) } else { Err(Refusal::NotHere) };
        };
        let is_open = |from: Cell, action: &Action| match *action {
            Action::Go(door) if map.rooms.get(from).is_some() && map.rooms.has_door(from, door) => {
                Some(from.step(door))
            }
            _ => None,
        };
        let is_a_walk = state.fight.is_none()
            && actions.len() <= LONGEST_WALK
            && actions.iter().try_fold(map.here, is_open).is_some();
        if is_a_walk { Ok(()) } else { Err(Refusal::Wall) }
    }

    /// Whether `proposal` is one that could be made now.
    pub(super) fn stands(&self, Proposal { by, actions }: &Proposal) -> bool {
        self.check_actions(*by, actions).is_ok() && self.needs_consent(*by, actions[0])
    }

    /// Doors, gold, what a room offers only once, and a guest's wish to end the host's run.
    pub(crate) fn needs_consent(&self, by: ActorId, action: Action) -> bool {
        use DelveAction::{Buy, Choose, Pray};
        match action {
            Action::Resign => self.state().is_delve() && by != ActorId::FIRST,
            _ if !matches!(self.situation(), Situation::Camp(_)) => false,
            _ => is_for_both(action) || matches!(action, Action::Delve(Buy(_) | Choose(_) | Pray)),
        }
    }

    /// A walk stops where a fight begins.
    fn carry_out(&mut self, Proposal { by, actions }: &Proposal) -> Result<Played, Refusal> {
        let mut played = self.run(Command::new(*by, actions[0]))?;
        for &action in &actions[1..] {
            let is_quiet = matches!(self.situation(), Situation::Camp(_));
            let Some(Ok(more)) = is_quiet.then(|| self.run(Command::new(*by, action))) else {
                break;
            };
            played.events.extend(more.events);
            played.sentences.extend(more.sentences);
        }
        Ok(played)
    }
}

/// Turns a hosted game into one of this computer alone, for good, without any use of the network.
pub(crate) fn without_guest(store: &Store, unfinished: Unfinished) -> Option<Unfinished> {
    match unfinished {
        Unfinished::Hosted(id, _, mut saved) => {
            store.forget_meeting(id);
            saved.game.players = players_alone(saved.game.setup.terms().is_some());
            Some(Unfinished::Alone(saved))
        }
        Unfinished::Alone(_) => Some(unfinished),
        Unfinished::Undelivered(..) | Unfinished::Joined(..) => None,
    }
}

/// A host plays both heroes of a delve. In a fight between the two, the computer stands in.
fn players_alone(is_delve: bool) -> [Player; 2] {
    [Player::Human, if is_delve { Player::Human } else { Player::Master }]
}

/// Whether it comes to the same, whichever hero does it between fights.
fn is_for_both(action: Action) -> bool {
    use DelveAction::{Challenge, Descend, PayFee};
    matches!(action, Action::Go(_) | Action::Resign | Action::Delve(Descend | PayFee | Challenge))
}
