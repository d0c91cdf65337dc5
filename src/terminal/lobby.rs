//! A sitting with a friend: the lobby, a game, and the lobby again.

use std::time::{Duration, Instant};

use super::{
    console::{Console, Leave, TermResult, yes_or_no},
    interrupt,
    play::{TextGame, log_target},
    wording,
};
use crate::{
    launch::Launch,
    session::{LinkState, Lobby, News, Peer, PeerContext, PeerError, Played, Session},
};

/// How long a script's host stays for a guest who has missed the end.
const LINGER: Duration = Duration::from_secs(30);

pub(super) fn context(console: &Console, launch: &Launch) -> PeerContext {
    let Launch { store, lists, bind, .. } = launch.clone();
    PeerContext { store, lists, log: log_target(launch), bind, waker: console.waker() }
}

/// The conversation between games. A script is ready at once, and plays one game.
pub(super) struct Sitting<'a> {
    console: &'a Console,
    peer: Peer,
    has_invited: bool,
}

impl<'a> Sitting<'a> {
    /// Plays until the player leaves, and first the `resumed` game if there is one.
    pub(super) fn run(
        console: &'a Console,
        launch: &'a Launch,
        peer: Peer,
        resumed: Option<Session>,
    ) -> TermResult {
        let mut sitting = Self { console, peer, has_invited: false };
        sitting.invite()?;
        let mut next = match resumed {
            Some(session) => (session, Played::default()),
            None => sitting.await_game(None)?,
        };
        loop {
            let mut session = TextGame::together(console, launch, next, &mut sitting.peer)?;
            if session.own_hero().is_none() {
                drop(sitting);
                return TextGame::play(console, launch, session);
            }
            if !console.is_live() {
                return sitting.linger(&mut session);
            }
            console.say("\nYou are still connected. Type rematch for another game, or quit.")?;
            next = sitting.await_game(Some(&mut session))?;
        }
    }

    fn invite(&mut self) -> TermResult {
        let Some(line) = self.peer.invite_line().filter(|_| !self.has_invited) else {
            return Ok(());
        };
        self.has_invited = true;
        self.console.say(line)
    }

    fn linger(&mut self, session: &mut Session) -> TermResult {
        let deadline = Instant::now() + LINGER;
        loop {
            while self.peer.news(Some(session)).is_some() {}
            if self.peer.is_between_games() || !self.peer.is_host() {
                return Ok(());
            }
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return self.console.say("Your friend has yet to see the end. Continue sends it.");
            };
            self.console.rest(Some(left));
        }
    }

    fn await_game(&mut self, mut last: Option<&mut Session>) -> TermResult<(Session, Played)> {
        let mut told: Vec<String> = Vec::new();
        let mut must_prompt = true;
        loop {
            while let Some(news) = interrupt::hold_off(|| self.peer.news(last.as_deref_mut())) {
                match news {
                    News::Began(session, played) => return Ok((*session, played)),
                    News::Notice(words) => self.console.hint(words)?,
                    News::Played(_) | News::Pinged(_) => {}
                }
            }
            self.invite()?;
            let (state, seat) = (self.peer.state(), self.peer.seat());
            let lobby = self.peer.lobby().filter(|_| self.peer.is_between_games());
            match (&state, lobby.and_then(Lobby::obstacle)) {
                (LinkState::Failed(PeerError::HostLeft), _) if last.is_some() => {
                    return self.console.say("The host has left.").and(Err(Leave::Done));
                }
                (LinkState::Failed(error), _) => return Err(Leave::Disconnected(error.clone())),
                // A host waits for a guest with another hero, unless its own is at fault.
                (_, Some(why)) if seat == 1 || state != LinkState::Linked => {
                    return Err(Leave::Disconnected(PeerError::Obstacle(why)));
                }
                _ => {}
            }
            let mut lines = vec![self.peer.state_line(last.as_deref())];
            lines.extend(lobby.into_iter().flat_map(describe));
            for line in lines.iter().filter(|line| !told.contains(line)) {
                self.console.say(line)?;
                must_prompt = true;
            }
            told = lines;

            let may_begin = lobby.is_some_and(|it| it.is_playable() && !it.ready[seat]);
            let is_knocked = matches!(state, LinkState::Knocking(_));
            if may_begin && !self.console.is_live() {
                self.peer.set_ready(true);
                continue;
            }
            let listens = is_knocked || self.console.is_live();
            if listens && std::mem::take(&mut must_prompt) {
                self.console.prompt(match (is_knocked, may_begin) {
                    (true, _) => "Accept, yes or no",
                    (_, true) => "Type ready",
                    _ => "Waiting",
                })?;
            }
            match if listens { self.console.typed()? } else { None } {
                Some(line) => {
                    self.obey(&line, is_knocked, may_begin)?;
                    must_prompt = true;
                }
                None => self.console.rest(None),
            }
        }
    }

    fn obey(&mut self, line: &str, is_knocked: bool, may_begin: bool) -> TermResult {
        match (yes_or_no(line), line) {
            (Some(accepts), _) if is_knocked => self.peer.answer_knock(accepts),
            (Some(true), _) | (_, "ready" | "rematch") if may_begin => self.peer.set_ready(true),
            (Some(false), _) => self.peer.set_ready(false),
            _ if is_knocked => return self.console.hint("Type yes, no or quit."),
            _ if may_begin => return self.console.hint("Type ready to begin, or quit."),
            _ => {
                return self
                    .console
                    .hint("There is nothing to do yet. Type menu or quit to leave.");
            }
        }
        Ok(())
    }
}

fn describe(lobby: &Lobby) -> Vec<String> {
    let mut lines = vec![lobby.mode.terms()];
    for ((member, role), is_ready) in
        lobby.cast().into_iter().zip(["Host", "Guest"]).zip(lobby.ready)
    {
        let Some((hero, class)) = member else { continue };
        let class = if lobby.mode.has_classes() { format!(", {class}") } else { String::new() };
        lines.push(format!("{role}: {}{class}.", wording::hero(&hero)));
        lines.extend(is_ready.then(|| format!("{} is ready.", hero.name())));
    }
    lines.extend(lobby.obstacle().map(|why| format!("The game cannot begin: {why}.")));
    lines
}
