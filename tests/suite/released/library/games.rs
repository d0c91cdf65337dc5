//! Seeded games through [`Game`]: the events of each command, and every answer after it.

use groanhold::*;
use serde_json::json;

use super::{ada, bo, events, to_json};
use crate::released::pins::assert_recorded;

/// A game, and the text of all that it has said.
struct Watched {
    game: Game,
    text: String,
}

impl Watched {
    fn new(setup: &Setup, seed: u64) -> Self {
        let game = Game::new(setup, Seed(seed));
        let mut watched = Self { text: game.events().iter().map(events::line).collect(), game };
        watched.ask();
        watched
    }

    fn send(&mut self, actor: ActorId, action: Action) {
        let earlier = self.game.events().to_vec();
        let result = self.game.send(Command::new(actor, action)).map(<[Event]>::to_vec);
        assert_eq!(self.game.events(), [earlier, result.clone().unwrap_or_default()].concat());
        self.text += &format!("{} {action:?}\n", to_json(&actor));
        match result {
            Ok(events) => self.text.extend(events.iter().map(events::line)),
            Err(refusal) => self.text += &format!("  refused: {refusal}\n"),
        }
        self.ask();
    }

    /// Asks about everyone who ever joined, so about the fallen and the fled too.
    fn ask(&mut self) {
        let game = &self.game;
        let joined = game.events().iter().filter_map(|event| match event {
            Event::Joined { sheet, .. } => Some(sheet.id()),
            _ => None,
        });
        let actor = |id| json!([id, game.hp(id), game.position(id), Vec::from_iter(game.foes(id))]);
        let cells = (-1..=25).flat_map(|y| (-1..=25).map(move |x| Cell::new(x, y)));
        let answers = json!({
            "active": game.active(),
            "actors": Vec::from_iter(joined.map(actor)),
            "ending": game.ending(),
            "gold": game.gold(),
            "occupied": Vec::from_iter(cells.filter(|&cell| game.is_occupied(cell))),
        });
        self.text += &format!("  = {}\n", to_json(&answers));
    }

    /// Sends `choose(game, active, commands so far)` until the game is over, and once more.
    fn play(mut self, choose: impl Fn(&Game, ActorId, usize) -> Action) -> String {
        for count in 0..500 {
            let Some(actor) = self.game.active() else { break };
            self.send(actor, choose(&self.game, actor, count));
        }
        self.send(ActorId::FIRST, Action::EndTurn);
        self.text
    }
}

fn duel(pace: Pace, seed: u64, patience: usize) -> String {
    let mut duel = Watched::new(&Setup::duel(ada(), bo(), pace).unwrap(), seed);
    let first = duel.game.active().unwrap();
    let second = duel.game.foes(first).next().unwrap();
    duel.send(second, Action::EndTurn);
    for action in [
        Action::TakeBack,
        Action::Attack(second),
        Action::Attack(first),
        Action::MoveTo(Cell::new(25, 0)),
        Action::MoveTo(Cell::new(0, 0)),
        Action::MoveTo(duel.game.position(first).unwrap()),
        Action::MoveTo(duel.game.position(second).unwrap()),
        Action::Go(Direction::Up),
        Action::Run,
        Action::Step(Direction::DownLeft),
        Action::MoveTo(Cell::new(12, 14)),
        Action::TakeBack,
        Action::Engage(second),
        Action::Attack(second),
        Action::Step(Direction::Up),
        Action::EndTurn,
    ] {
        duel.send(first, action);
    }
    duel.play(|game, actor, count| {
        let foe = game.foes(actor).next().unwrap();
        match count % 4 {
            _ if count == patience => Action::Resign,
            0 => Action::Disarm(foe),
            _ => Action::Fight(foe),
        }
    })
}

fn dungeon(class: Class, width: u16, seed: u64, patience: usize) -> String {
    let setup = Setup::dungeon(class, Size::new(width, 1).unwrap());
    Watched::new(&setup, seed).play(|game, hero, count| match (game.foes(hero).next(), count) {
        _ if count == patience => Action::Resign,
        (_, 0 | 12) => Action::Go(Direction::Up),
        (None, 3 | 4) => Action::Go(Direction::Left),
        (None, 7) => Action::EndTurn,
        (Some(monster), _) if count % 3 > 0 => Action::Attack(monster),
        (Some(_), _) | (None, 5) => Action::Run,
        (None, _) => Action::Go(Direction::Right),
    })
}

#[test]
fn games_give_the_recorded_events_and_answers() {
    let games = [
        ("duel-won", duel(Pace::Quick, 4, usize::MAX)),
        ("duel-resigned", duel(Pace::Classic, 1, 9)),
        ("dungeon-paid", dungeon(Class::Warrior, 25, 1, usize::MAX)),
        ("dungeon-slain", dungeon(Class::Thief, 25, 9, usize::MAX)),
        ("dungeon-exhausted", dungeon(Class::Warrior, 5, 3, usize::MAX)),
        ("dungeon-abandoned", dungeon(Class::Thief, 25, 4, 10)),
    ];
    let shown = |tag: &str| games.iter().any(|(_, text)| text.contains(&format!("  {{\"{tag}\":")));
    let missing = Vec::from_iter(events::TAGS.iter().copied().filter(|tag| !shown(tag)));
    assert_recorded(games.map(|(name, text)| (format!("library/{name}.out"), text)));
    assert_eq!(missing, [""; 0]);
}
