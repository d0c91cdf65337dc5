//! A game whose other player is at another computer, so that news can come at any moment.

use std::time::{Duration, Instant};

use super::{
    TextGame,
    dialog::{Request, words},
};
use crate::{
    odds::DuelOdds,
    rules::{Action, Refusal},
    session::{LinkState, News, OFFERS_SHIFTED, Peer, Played, Seat},
    state::{ActorId, Cell},
    terminal::{
        console::{Leave, TermResult, yes_or_no},
        interrupt,
    },
};

const HELP: &str = "\
yes, no        answer your friend's proposal; another proposal takes its place
mark X Y       point your friend at a cell, or between fights at a room
link           the state of the connection, and the host's invitation
alone          for the host, while the guest is away: go on without them for good";

/// How long a script's `yes` or `no` waits for the proposal that it answers.
const EARLY_ANSWER: Duration = Duration::from_secs(3);

/// What the player has last been shown.
#[derive(PartialEq)]
struct Moment {
    seat: Seat,
    /// The length of the game, unless it is only the friend's play that makes it grow.
    events: Option<usize>,
    proposal: Option<String>,
}

impl TextGame<'_> {
    /// Until the game ends, or the host goes on alone.
    pub(super) fn play_together(&mut self, peer: &mut Peer) -> TermResult {
        let (mut shown, mut link, mut must_prompt) = (None, LinkState::Linked, true);
        self.console.say("Type help for the commands.")?;
        while let Some(own) = self.session.own_hero() {
            let has_spoken = self.hear(peer)? | self.tell_of_link(peer, &mut link)?;
            // A script is prompted once for each line that it owes.
            must_prompt |= has_spoken && self.console.is_live();
            let Some((actor, seat)) = self.session.awaited() else { break };
            if seat == Seat::Computer {
                self.let_computer_play()?;
                continue;
            }
            let is_due = seat == Seat::Person;
            let events = is_due.then(|| self.session.events().len());
            let now = Some(Moment { seat, events, proposal: self.session.proposal_line() });
            if !self.session.awaits_host() && shown != now {
                self.show_moment(
                    actor,
                    is_due,
                    shown.as_ref().is_none_or(|it: &Moment| it.events != events),
                )?;
                (shown, must_prompt) = (now, true);
            }
            // Whatever is typed ahead waits for the host's reply, as long as one can be expected.
            let is_busy = self.session.awaits_host() && link == LinkState::Linked;
            let listens = is_due || self.console.is_live() && !is_busy;
            if listens && std::mem::take(&mut must_prompt) {
                self.console.prompt(&self.prompt(is_due))?;
            }
            match if listens { self.console.typed()? } else { None } {
                Some(line) => {
                    self.obey(&line, own, peer)?;
                    must_prompt = true;
                }
                // Neither of two scripts that have run out could ever go on.
                None if link == LinkState::Left && self.console.has_run_out() => {
                    return Err(Leave::EndOfInput);
                }
                None => self.console.rest(None),
            }
        }
        Ok(())
    }

    /// Prints the news, and says whether there was any to print.
    fn hear(&mut self, peer: &mut Peer) -> TermResult<bool> {
        let mut has_spoken = false;
        while let Some(news) = interrupt::hold_off(|| peer.news(Some(&mut self.session))) {
            let lines = match news {
                News::Began(session, played) => {
                    (self.odds, self.session) = (DuelOdds::of(&session.state()), *session);
                    played.sentences
                }
                News::Played(played) => played.sentences,
                News::Pinged(cell) => vec![format!("{} points at {cell}.", self.friend())],
                News::Notice(words) => vec![words],
            };
            has_spoken |= !lines.is_empty();
            self.console.say_each(lines)?;
        }
        Ok(has_spoken)
    }

    fn friend(&self) -> String {
        let own = self.session.own_hero().unwrap_or(ActorId::FIRST);
        self.session.state().name(own.opponent()).to_owned()
    }

    /// Says so if the link is not as it was `last`, and tells whether it did.
    fn tell_of_link(&self, peer: &Peer, last: &mut LinkState) -> TermResult<bool> {
        match peer.state() {
            _ if self.session.state().ending.is_some() => return Ok(false),
            LinkState::Failed(error) => return Err(Leave::Disconnected(error)),
            now if now == *last => return Ok(false),
            now => *last = now,
        }
        self.console.hint(peer.state_line(Some(&self.session)))?;
        if peer.may_go_on_alone(&self.session) && self.console.is_live() {
            self.console.say("You can wait, or type alone to go on without them.")?;
        }
        Ok(true)
    }

    fn show_moment(&self, awaited: ActorId, is_due: bool, has_changed: bool) -> TermResult {
        if is_due && has_changed {
            self.show()?;
            self.console.ring()?;
        }
        self.console.say_each(self.session.proposal_line())?;
        let name = self.session.state().name(awaited).to_owned();
        self.console.say_each((!is_due).then(|| format!("Waiting for {name}.")))
    }

    fn prompt(&self, is_due: bool) -> String {
        match self.dialog() {
            _ if self.session.is_asked() => "Yes or no".to_owned(),
            Some(dialog) if is_due => dialog.prompt(),
            _ => "Waiting".to_owned(),
        }
    }

    fn obey(&mut self, line: &str, own: ActorId, peer: &mut Peer) -> TermResult {
        if let Some(agrees) = yes_or_no(line) {
            return self.answer(agrees, peer);
        }
        let request = match words(line)[..] {
            ["mark" | "point", ref place @ ..] => return self.ping(place, peer),
            ["link"] => {
                self.console.say(peer.state_line(Some(&self.session)))?;
                return self.console.say_each(peer.invite_line());
            }
            ["alone"] if peer.may_go_on_alone(&self.session) => {
                peer.go_on_alone(&mut self.session);
                return self.console.say("You go on alone.");
            }
            ["alone"] => Request::Unclear("Only the host can, and only while the guest is away."),
            _ => match self.dialog().map(|dialog| dialog.read(line, own)) {
                Some(Request::Answer(help)) if matches!(line, "help" | "?") => {
                    Request::Answer(format!("{help}\n{HELP}"))
                }
                Some(Request::Answer(words))
                    if self.session.state().active().is_some_and(|it| it.id != own) =>
                {
                    Request::Answer(format!(
                        "As {} sees it, whose turn it is:\n{words}",
                        self.friend()
                    ))
                }
                Some(Request::Play(commands))
                    if self.console.is_live()
                        && commands
                            .iter()
                            .any(|it| self.session.is_stale_pick(it.action, Instant::now())) =>
                {
                    Request::Unclear(OFFERS_SHIFTED)
                }
                Some(Request::HandOver(_, stand_in)) => Request::HandOver(own, stand_in),
                Some(Request::Seat(_)) => Request::Unclear("Each of you plays your own hero."),
                Some(Request::Play(commands)) if commands.len() > 1 => {
                    let door =
                        |action| if let Action::Go(door) = action { Some(door) } else { None };
                    let doors: Vec<_> = commands.iter().filter_map(|it| door(it.action)).collect();
                    let result = interrupt::hold_off(|| self.session.propose_walk(&doors));
                    return self.report(result);
                }
                Some(request) => request,
                None => return Ok(()),
            },
        };
        self.handle(request).map(drop)
    }

    fn answer(&mut self, agrees: bool, peer: &mut Peer) -> TermResult {
        let deadline = Instant::now() + EARLY_ANSWER;
        let is_in_camp = self.session.state().is_delve() && self.session.state().fight.is_none();
        while is_in_camp && !self.console.is_live() && !self.session.is_asked() {
            let Some(left) = deadline.checked_duration_since(Instant::now()) else { break };
            self.console.rest(Some(left));
            self.hear(peer)?;
        }
        if !self.session.is_asked() {
            return self.console.hint("Your friend has proposed nothing.");
        }
        let result = interrupt::hold_off(|| self.session.answer(agrees));
        self.report(result)
    }

    fn report(&self, result: Result<Played, Refusal>) -> TermResult {
        match result {
            Ok(played) => self.console.say_each(played.sentences),
            Err(refusal) => self.console.hint(refusal),
        }
    }

    fn ping(&self, place: &[&str], peer: &mut Peer) -> TermResult {
        let cell = || {
            let [x, y] = place else { return None };
            Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
        };
        match cell().filter(|&cell| self.session.can_ping(cell)) {
            Some(_) if peer.state() != LinkState::Linked => {
                self.console.hint("Your friend is away.")
            }
            Some(cell) => {
                peer.ping(cell);
                self.console.say(format_args!("You point at {cell}."))
            }
            None => self.console.hint("Type a column and a row that are there, as in mark 4 2."),
        }
    }
}
