//! Setting up a duel.

use std::slice;

use super::Menus;
use crate::{
    content::{BUILT_IN, Hero, Pace, Player},
    launch,
    odds::even_foe,
    rules::Venue,
    terminal::{
        console::TermResult,
        wording::{self, briefing},
    },
};

/// An entry of the form. A side is 0 or 1.
enum Entry {
    Begin,
    Hero(usize),
    Player(usize),
    EvenFoe,
    Venue,
    Back,
}

impl Menus {
    pub(super) fn set_up_duel(
        &mut self,
        pace: Pace,
        mut players: [Player; 2],
        mut venue: Venue,
        first: Option<Hero>,
    ) -> TermResult {
        let mut heroes = self.first_pairing(first, venue)?;
        loop {
            self.console.heading(pace)?;
            for (hero, player) in heroes.iter().zip(players) {
                self.console.say(format_args!("{} ({player})", wording::hero(hero)))?;
            }
            let setup = launch::duel(heroes.clone(), pace, venue, &self.launch.lists);
            self.console.say_each(setup.iter().flat_map(briefing))?;
            self.report(setup.as_ref().map(drop))?;

            let weapons = venue.weapons(&self.launch.lists);
            match self.console.choose(entries(&heroes, venue))? {
                Entry::Begin => {
                    if let Ok(setup) = setup {
                        self.recent = heroes.to_vec();
                        return self.begin(setup, players);
                    }
                }
                Entry::Hero(side) => {
                    let foe = slice::from_ref(&heroes[1 - side]);
                    heroes[side] = self.pick_hero("Who fights?", foe, &weapons)?;
                }
                Entry::Player(side) => {
                    players[side] =
                        self.console.choose(Player::ALL.map(|each| (introduce(each), each)))?
                }
                Entry::EvenFoe => {
                    // A copy, so that looking for a foe leaves the game's own seed as it is.
                    let seed = self.launch.seeds.clone().next_game();
                    match even_foe(&heroes[0], &weapons, pace, seed) {
                        Some(foe) => heroes[1] = foe,
                        None => self.console.hint("No even foe was found among these weapons.")?,
                    }
                }
                Entry::Venue if venue == Venue::Arena => venue = Venue::Delve,
                Entry::Venue => venue = Venue::Arena,
                Entry::Back => return Ok(()),
            }
        }
    }

    /// A quick duel at once, between the likeliest hero and a ready-made one.
    pub(super) fn duel_the_computer(&mut self) -> TermResult {
        let duel = launch::against_the_computer(self.likely_heroes().first(), &self.launch.lists);
        let Some((setup, players)) = duel else { return Ok(()) };
        self.console.say_each(briefing(&setup))?;
        self.begin(setup, players)
    }

    fn first_pairing(&mut self, first: Option<Hero>, venue: Venue) -> TermResult<[Hero; 2]> {
        if let Some(first) = first {
            let title = format!("Who fights {}?", first.name());
            let weapons = venue.weapons(&self.launch.lists);
            let second = self.pick_hero(&title, slice::from_ref(&first), &weapons)?;
            return Ok([first, second]);
        }
        if let Some(pair) = self.likely_heroes().first_chunk() {
            return Ok(pair.clone());
        }
        self.console.heading("A duel needs two heroes")?;
        let creates = self.console.either("Create Characters", "Take two ready-made heroes")?;
        if creates { self.create_pair() } else { Ok(BUILT_IN.heroes.clone()) }
    }
}

fn entries([first, second]: &[Hero; 2], venue: Venue) -> [(String, Entry); 8] {
    let (first, second) = (first.name(), second.name());
    let switch = if venue == Venue::Delve { "on" } else { "off" };
    [
        ("Begin".to_owned(), Entry::Begin),
        (format!("Replace {first}"), Entry::Hero(0)),
        (format!("Replace {second}"), Entry::Hero(1)),
        (format!("Choose who plays {first}"), Entry::Player(0)),
        (format!("Choose who plays {second}"), Entry::Player(1)),
        (format!("Find an even foe for {first}"), Entry::EvenFoe),
        (format!("Delve's boards and weapons: {switch}"), Entry::Venue),
        ("Back".to_owned(), Entry::Back),
    ]
}

fn introduce(player: Player) -> String {
    let style = match player {
        Player::Human => "a person at this keyboard",
        Player::Novice => "makes believable mistakes",
        Player::Brawler => "closes in and always attacks",
        Player::Master => "always makes the best choice",
    };
    format!("{player}: {style}")
}
