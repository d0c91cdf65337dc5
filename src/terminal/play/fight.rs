//! A turn of a duel, or of a fight in Delve.

use std::cell::OnceCell;

use super::{
    dialog::{Dialog, Request, direction},
    fight_moves,
};
use crate::{
    content::{Id, Player},
    odds::DuelOdds,
    present::{
        Forecast, count, percent, terrain,
        tourney::{coming_line, ropes_line, score_line},
    },
    rules::{Action, DelveAction, Lookahead, Plan},
    session::StandIn,
    state::{ActorId, Cell, FightView, Fighter, GameState, Gift},
    terminal::{draw, wording},
};

const DUEL_HELP: &str = "\
move X Y       walk to column X and row Y; move north, move south-east and so on take one step
attack         attack from where you stand
disarm         try to disarm a foe next to you
engage         close in, and attack if able
fight          close in, attack if able, and end the turn
undo           take back movement since the last roll
end            end the turn
odds           the chances of each choice
auto [P] [N]   let a novice, brawler or master play for you, to the end or for N turns
players P,P    change who plays each side: human, novice, brawler or master";

const DELVE_HELP: &str = "\
               Aim those by a letter, a cell or a direction: shove a, leap 4 2, shove north.
try COMMAND    what a command would do, and what the monsters would do after it
move X Y       walk to column X and row Y; move north, move south-east and so on take one step
attack [A]     attack the monster with that letter, or the nearest
disarm [A]     try to disarm a monster next to you
engage [A]     close in, and attack if able
fight [A]      close in, attack if able, and end the turn
drink          drink an elixir, as your action
run [north]    flee by that door, or by the safest in reach
undo           take back movement since the last roll
end            end the turn
odds           both sides' chances against each monster, and what the traits do
auto [N]       let the computer play this hero, to the end of the fight or for N turns
Move first: an action ends your movement. End a turn without one, and you are on guard.
Leaving a monster's reach gives it a free blow, unless it is winding up.
A monster whose heavy attack catches no hero is exposed, and cannot walk in that turn, unless it is a boss.";

const TOURNEY_HELP: &str = "\
               Aim those by a cell or a direction, or at the foe by nothing: leap 4 2, shove north, shove.
try COMMAND    what a command would do
move X Y       walk to column X and row Y; move north, move south-east and so on take one step
attack         attack from where you stand
disarm         try to disarm a foe next to you, which breaks a wind-up
engage         close in, and attack if able
fight          close in, attack if able, and end the turn
undo           take back movement since the last roll
end            end the turn
odds           both sides' chances to hit, and what the foe's moves and relics do
auto [P] [N]   let a novice, brawler or master play for you, to the end of the bout or for N turns
players P,P    change who plays each side: human, novice, brawler or master
Move first: an action ends your movement. End a turn without one, and you are on guard.
Leaving the foe's reach gives it a free blow, unless it is winding up.";

pub(super) struct FightDialog<'a> {
    pub(super) fight: FightView<'a>,
    pub(super) active: Fighter<'a>,
    pub(super) state: GameState<'a>,
    pub(super) odds: Option<&'a DuelOdds>,
    /// Of ending the turn now.
    forecast: OnceCell<Forecast>,
}

impl<'a> FightDialog<'a> {
    pub(super) fn new(
        fight: FightView<'a>,
        state: GameState<'a>,
        odds: Option<&'a DuelOdds>,
    ) -> Option<Self> {
        Some(Self { active: *fight.active()?, fight, state, odds, forecast: OnceCell::new() })
    }

    fn forecast(&self) -> &Forecast {
        self.forecast
            .get_or_init(|| Forecast::of(&mut Lookahead::default(), &self.fight, &Plan::default()))
    }

    /// The foe with this mark, or without one the nearest, preferring any that can be attacked.
    fn target(&self, mark: &[&str]) -> Option<ActorId> {
        let Self { fight, active, state, .. } = self;
        if mark.is_empty() {
            return fight.likeliest_target(active).map(|foe| foe.id);
        }
        let typed = mark.join(" ");
        let has_mark = |id| draw::mark(state, id).to_string().eq_ignore_ascii_case(&typed);
        fight.foes(active).find(|foe| has_mark(foe.id) || foe.name.is(&typed)).map(|foe| foe.id)
    }

    fn action(&self, words: &[&str]) -> Result<Action, &'static str> {
        let at_foe = |action: fn(ActorId) -> Action, mark| {
            self.target(mark).map(action).ok_or("No foe has that letter or name.")
        };
        match words {
            ["move", rest @ ..] => {
                movement(rest).ok_or("Type a column and a row, as in move 12 7, or move north.")
            }
            ["attack", mark @ ..] => at_foe(Action::Attack, mark),
            ["disarm", mark @ ..] => at_foe(Action::Disarm, mark),
            ["engage", mark @ ..] => at_foe(Action::Engage, mark),
            ["fight", mark @ ..] => at_foe(Action::Fight, mark),
            ["undo"] => Ok(Action::TakeBack),
            ["end"] => Ok(Action::EndTurn),
            ["drink"] => Ok(DelveAction::Drink.into()),
            ["use", name, aim @ ..] | [name, aim @ ..]
                if let Some(def) = fight_moves::named(&self.fight, &self.active, name) =>
            {
                let foe = self.target(aim).and_then(|foe| self.fight.fighter(foe));
                let at = fight_moves::aim(&self.fight, &self.active, def, aim, foe)?;
                Ok(DelveAction::Use(def.id, at).into())
            }
            ["run"] => Ok(Action::Run),
            ["run", door] => direction(door).map(Action::Go).ok_or("Name a door, as in run west."),
            _ if self.state.is_tactical() => {
                Err("Type move X Y, attack, shove, try, end, help or quit.")
            }
            _ => Err("Type move X Y, attack, disarm, fight, undo, end, resign, help or quit."),
        }
    }

    fn fighter_line(&self, fighter: &Fighter) -> String {
        let mark = draw::mark(&self.state, fighter.id);
        let mut line =
            format!("{mark} {} at {}: {}", fighter.name, fighter.at, wording::condition(fighter));
        if !fighter.is_armed() {
            line += &format!(", disarmed for {}", count(fighter.disarmed.0.into(), "turn"));
        }
        let wind_up = fighter.wind_up.filter(|_| fighter.is_hero());
        line.extend(
            wind_up.map(|it| format!(", winding up {}", self.state.catalog().name(it.ability))),
        );
        line.extend(fighter.dropped.map(|at| format!(" (the weapon lies at {at})")));
        for held in fighter.statuses.iter() {
            line += &format!(", {}", held.def.name.as_str().to_lowercase());
            line.extend((held.stacks > 1).then(|| format!(" × {}", held.stacks)));
            line.extend(
                (held.turns.0 > 1).then(|| format!(" ({})", count(held.turns.0.into(), "turn"))),
            );
        }
        line.extend(
            self.forecast().intent(fighter.id).map(|intent| format!("; will {}", intent.full)),
        );
        line + "."
    }

    /// What a board shows that the fighters' lines do not.
    fn landmarks(&self) -> Option<String> {
        let doors =
            self.fight.board.doors().map(|(door, at)| format!("The {door} door is at {at}."));
        let hoard = self.fight.hoard.map(|hoard| format!("{} gp lie at {}.", hoard.gold, hoard.at));
        let game = self.state.tourney.iter().map(|game| {
            format!("{}. {}", score_line(game, &self.state), ropes_line(game, &self.fight))
        });
        let gift =
            |gift: &Gift| format!("At {}, {}", gift.at, self.state.catalog().entry(gift.what));
        let gifts = self
            .fight
            .gifts
            .iter()
            .map(gift)
            .chain(self.fight.coming_gifts().map(|it| coming_line(it, &self.state)));
        let sentences: Vec<String> = doors.chain(hoard).chain(game).chain(gifts).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn turn_line(&self) -> String {
        let (name, steps, round) = (self.active.name, self.active.steps(), self.fight.round.0);
        let action = if self.active.has_acted() { "no action" } else { "the action" };
        let mut line =
            format!("{name} to act in round {round}, with {steps} movement and {action} left.");
        if let Some(odds) = self.odds {
            let first = odds.first_wins(&self.state);
            let wins = if self.active.id == ActorId::FIRST { first } else { 1.0 - first };
            line += &format!(" Chance to win: {}.", percent(wins));
        }
        if self.state.is_delve() {
            line += &format!(" Elixirs: {}.", self.state.purse.elixirs);
        }
        line
    }
}

impl Dialog for FightDialog<'_> {
    fn prompt(&self) -> String {
        self.active.name.to_string()
    }

    fn drawing(&self) -> Option<String> {
        Some(draw::board(
            &self.fight,
            &self.active,
            &self.state,
            &self.forecast().marked().collect::<Vec<_>>(),
        ))
    }

    fn status(&self, is_drawn: bool) -> Vec<String> {
        let mut lines = Vec::from_iter(self.landmarks());
        lines.extend(self.state.is_delve().then(|| "In turn order:".to_owned()));
        lines.extend(self.fight.fighters.iter().map(|fighter| self.fighter_line(fighter)));
        lines.extend(fight_moves::dangers(&self.fight, self.forecast(), is_drawn));
        lines.extend(fight_moves::readiness(&self.fight, &self.active));
        lines.push(self.turn_line());
        lines
    }

    fn help(&self) -> String {
        if !self.state.is_tactical() {
            return DUEL_HELP.to_owned();
        }
        let usage = |id: Id| {
            format!("{:<15}{}\n", id.to_string(), self.active.terms_of(id, self.state.catalog()))
        };
        let board = &self.fight.board;
        let mut terrains = board.size().cells().filter_map(|cell| board.terrain(cell));
        let own = terrains.find(|&it| terrain::is_a_floors_own(it));
        let own = own.and_then(|it| terrain::about(it, &self.fight, &self.state));
        let own = own.map(|words| format!("\n{words}")).unwrap_or_default();
        let commands = if self.state.is_delve() { DELVE_HELP } else { TOURNEY_HELP };
        self.fight.usable_by(&self.active).map(usage).collect::<String>() + commands + &own
    }

    fn interpret(&self, words: &[&str]) -> Request {
        let request = match words {
            ["odds"] => Ok(Request::Answer(self.odds_report())),
            ["try", rest @ ..] if self.state.is_tactical() => self.action(rest).map(|action| {
                Request::Answer(fight_moves::preview(&self.fight, &self.active, action))
            }),
            ["auto", rest @ ..] => stand_in(rest)
                .map(|stand_in| Request::HandOver(self.active.id, stand_in))
                .ok_or("Type auto, auto 5 for five turns, or auto brawler 5."),
            ["players", rest @ ..] if !self.state.is_delve() => players(rest)
                .map(Request::Seat)
                .ok_or("Name two players, as in players human,master."),
            _ => self.action(words).map(|action| Request::act(self.active.id, action)),
        };
        request.unwrap_or_else(Request::Unclear)
    }
}

fn movement(words: &[&str]) -> Option<Action> {
    match words {
        [x, y] => Some(Action::MoveTo(Cell::new(x.parse().ok()?, y.parse().ok()?))),
        [way] => direction(way).map(Action::Step),
        _ => None,
    }
}

fn stand_in(words: &[&str]) -> Option<StandIn> {
    let mut stand_in = StandIn { player: Player::Master, turns: None };
    for word in words {
        match word.parse() {
            Ok(Player::Human) => return None,
            Ok(player) => stand_in.player = player,
            Err(_) => stand_in.turns = Some(word.parse().ok()?),
        }
    }
    Some(stand_in)
}

fn players(words: &[&str]) -> Option<[Player; 2]> {
    let [first, second] = words else { return None };
    Some([first.parse().ok()?, second.parse().ok()?])
}
