//! Hosting and joining a game between two computers.

use std::time::{Duration, Instant};

use super::Menus;
use crate::{
    content::{HeroClass, tourney::BestOf},
    net::{Invitation, Nearby, Relay},
    rules::Venue,
    session::{Peer, PeerError, Resumed, SharedMode},
    store::{Entrant, Unfinished},
    terminal::{
        console::{Leave, TermResult},
        lobby::{self, Sitting},
        play::TextGame,
    },
};

/// The longest search for a first game, and how long it then goes on for others.
const SEARCH: Duration = Duration::from_secs(8);
const STRAGGLERS: Duration = Duration::from_millis(300);

impl Menus {
    pub(super) fn host(&mut self, mode: SharedMode, entrant: Entrant, relay: Relay) -> TermResult {
        let (context, seed) =
            (lobby::context(&self.console, &self.launch), self.launch.seeds.given());
        let peer = Peer::host(context, mode, entrant, relay, seed);
        Sitting::run(&self.console, &self.launch, peer, None)
    }

    /// Without an `invitation`, the player picks a game on the same network.
    pub(super) fn join(&mut self, invitation: Option<Invitation>, entrant: Entrant) -> TermResult {
        let Some(invitation) = invitation.map_or_else(|| self.pick_nearby(), |it| Ok(Some(it)))?
        else {
            return Ok(());
        };
        let peer = Peer::join(lobby::context(&self.console, &self.launch), invitation, entrant);
        Sitting::run(&self.console, &self.launch, peer, None)
    }

    pub(super) fn resume(&self, unfinished: Unfinished) -> TermResult {
        let Self { console, launch, .. } = self;
        if let Unfinished::Alone(saved) = &unfinished {
            console.heading(format_args!(
                "Continuing {}, seed {}",
                saved.game.title(),
                saved.game.seed
            ))?;
        }
        match Peer::resume(lobby::context(console, launch), unfinished) {
            Resumed::Alone(session) => TextGame::play(console, launch, session),
            Resumed::Hosting(peer, session) => Sitting::run(console, launch, peer, Some(session)),
            Resumed::Visiting(peer) => Sitting::run(console, launch, peer, None),
        }
    }

    pub(super) fn set_up_hosting(&mut self) -> TermResult {
        self.console.heading("Host a game")?;
        let modes = SharedMode::all().map(|mode| (mode.name(), mode));
        let Some(mut mode) = self.choose_or_back(modes)? else {
            return Ok(());
        };
        match &mut mode {
            SharedMode::Delve { difficulty } => *difficulty = self.pick_difficulty()?,
            SharedMode::Tourney { best_of, .. } => {
                *best_of = self.console.choose(BestOf::ALL.map(|each| (each, each)))?
            }
            SharedMode::Duel { .. } => {}
        }
        let entrant = self.pick_entrant(mode.venue())?;
        let relay = self.pick_relay()?;
        self.host(mode, entrant, relay)
    }

    pub(super) fn set_up_joining(&mut self) -> TermResult {
        self.console.heading("Join a game")?;
        let invitation = if self.console.either("Paste an invitation", "Look on this network")? {
            let Some(invitation) = self.ask_invitation()? else { return Ok(()) };
            Some(invitation)
        } else {
            None
        };
        let entrant = self.pick_entrant(Venue::Delve)?;
        self.join(invitation, entrant)
    }

    /// It may run over several lines.
    fn ask_invitation(&self) -> TermResult<Option<Invitation>> {
        let mut text = self.console.ask("Invitation")?;
        loop {
            let error = match text.parse() {
                Ok(invitation) => return Ok(Some(invitation)),
                Err(error) => error,
            };
            match self.console.ask("The rest of it, or nothing")? {
                more if more.is_empty() => return self.cannot(error).map(|()| None),
                more => text += &more,
            }
        }
    }

    /// Where Delve's weapons are allowed, so are classes.
    fn pick_entrant(&mut self, venue: Venue) -> TermResult<Entrant> {
        let hero = self.pick_hero("Who plays?", &[], &venue.weapons(&self.launch.lists))?;
        let class = match venue {
            Venue::Delve => {
                self.console.say("\nAs which class, in Tourney or Delve?")?;
                self.console.choose(HeroClass::ALL.map(|class| (class, class)))?
            }
            Venue::Arena => HeroClass::Warrior,
        };
        Ok(self.launch.store.entrant(hero, class))
    }

    fn pick_relay(&self) -> TermResult<Relay> {
        self.console.say("\nWhere is your friend?")?;
        let chosen = self.console.choose([
            ("On the same network".to_owned(), Some(Relay::None)),
            (format!("On the internet. {}", Relay::PUBLIC_CONTACTS), Some(Relay::Public)),
            ("On the internet, through a relay of your own".to_owned(), None),
        ])?;
        let hint = "Type an address such as https://relay.example.org.";
        chosen.map_or_else(|| self.console.ask_for("Its address", hint, Relay::at), Ok)
    }

    fn pick_nearby(&self) -> TermResult<Option<Invitation>> {
        let none = || Leave::Disconnected(PeerError::NoneNearby);
        let mut nearby = Nearby::search(self.launch.bind, self.console.waker()).ok_or_else(none)?;
        self.console.say("Looking for games on this network…")?;
        let mut deadline = Instant::now() + SEARCH;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            self.console.rest(Some(left));
            if !nearby.games().is_empty() {
                deadline = deadline.min(Instant::now() + STRAGGLERS);
            }
        }
        match nearby.games() {
            [] => Err(none()),
            games => self.choose_or_back(games.iter().map(|it| (&it.title, it.invitation.clone()))),
        }
    }
}
