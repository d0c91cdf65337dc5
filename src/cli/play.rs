//! The subcommands that play: what each opens with, checked before any front end starts.

use std::path::{Path, PathBuf};

use super::{Context, Failure, fighter, friend, output::print, values};
use crate::{
    content::{
        Class, Difficulty, HeroClass, Id, Player, Terms,
        tourney::{BestOf, MatchTerms},
    },
    exit::{crash, last_words},
    launch::{self, Daily, Launch, Opening, Seeds},
    os::Audience,
    rules::{Scenario, Setup, Venue},
    session::without_guest,
    state::Size,
    store::{LastTourney, LogTarget, NewGame, Replay},
    terminal, window,
};

const PEOPLE: [Player; 2] = [Player::Human; 2];

#[derive(clap::Subcommand)]
pub(super) enum Play {
    /// Fight a duel; without both fighters, set one up
    Duel(Duel),
    /// Collect 100 gp in the dungeon; without --class, set it up
    Dungeon(Dungeon),
    /// Take one or two heroes down to the Professor; without any, set a run up
    Delve(Delve),
    /// Fight a match of Tourney, the tactical duel; without both fighters, set one up
    Tourney(Tourney),
    /// Invite a friend on another computer to a duel, a match of Tourney or a delve
    Host(friend::Host),
    /// Join a friend's game
    Join(friend::Join),
    /// Resume the unfinished game that was played last
    Continue {
        /// Go on without the guest of a game that you host, for good
        #[arg(long)]
        alone: bool,
    },
    /// Watch a finished game, or with --text print its log
    Replay {
        /// A file from the replays folder
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub(super) struct Duel {
    /// A hero's name, or a build such as Ada=5/5/0:Longsword
    #[arg(value_name = "FIGHTER")]
    first: Option<String>,
    /// The foe, likewise
    #[arg(value_name = "FIGHTER")]
    second: Option<String>,
    #[command(flatten)]
    pace: values::PaceFlag,
    /// Who plays each side: human, novice, brawler or master
    #[arg(long, value_name = "P,P", value_parser = values::players, default_value = "human,human")]
    players: [Player; 2],
    /// Fight on one of Delve's boards, and allow Delve's weapons
    #[arg(long)]
    delve_board: bool,
}

#[derive(clap::Args)]
pub(super) struct Dungeon {
    /// Rooms from west to east, 1 to 1000 [default: 10]
    #[arg(value_parser = side, allow_negative_numbers = true)]
    width: Option<u16>,
    /// Rooms from north to south [default: the width]
    #[arg(value_parser = side, allow_negative_numbers = true)]
    height: Option<u16>,
    /// warrior or thief
    #[arg(long, value_parser = values::class)]
    class: Option<Class>,
}

#[derive(clap::Args)]
pub(super) struct Delve {
    /// A hero's name, or a build such as Ada=5/5/0:Spear
    #[arg(value_name = "FIGHTER")]
    first: Option<String>,
    /// A companion, likewise
    #[arg(value_name = "FIGHTER")]
    second: Option<String>,
    /// warrior, thief, scholar or caretaker, for all or for each; a locked one sets no record [default: warrior]
    #[arg(long = "class", value_name = "C[,C]", value_parser = values::hero_class, value_delimiter = ',')]
    classes: Vec<HeroClass>,
    /// From 0, which is gentle, to 8; a locked one sets no record [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// Play today's delve, by the UTC date; with another fighter or class than the day's, unscored
    #[arg(long)]
    daily: bool,
}

#[derive(clap::Args)]
pub(super) struct Tourney {
    /// A hero's name, or a build such as Ada=5/5/0:Spear
    #[arg(value_name = "FIGHTER")]
    first: Option<String>,
    /// The foe, likewise
    #[arg(value_name = "FIGHTER")]
    second: Option<String>,
    /// warrior, thief, scholar or caretaker, for both or for each
    #[arg(long = "class", value_name = "C[,C]", value_parser = values::hero_classes, default_value = "warrior")]
    classes: [HeroClass; 2],
    /// Who plays each side: human, novice, brawler or master
    #[arg(long, value_name = "P,P", value_parser = values::players, default_value = "human,human")]
    players: [Player; 2],
    /// The most bouts: 1, 3 or 5
    #[arg(long, value_name = "N", default_value = "3", allow_negative_numbers = true)]
    best_of: BestOf,
    /// The first bout's board, such as quad [default: the dice choose]
    #[arg(long, value_parser = values::board)]
    board: Option<Id>,
}

fn side(text: &str) -> Result<u16, String> {
    let side = text.parse().ok().filter(|&side| Size::new(side, side).is_ok());
    side.ok_or_else(|| format!("a size must be a whole number from 1 to {}", Size::MOST))
}

/// Opens the window or the terminal on what was asked for, or on the main menu.
pub(super) fn start(
    play: Option<Play>,
    context: Context,
    audience: Audience,
) -> Result<(), Failure> {
    let Context { store, options, .. } = context;
    crash::guard(store, audience);
    let mut seeds = Seeds::new(options.seed);
    let opening = match play {
        None => Opening::Menu,
        Some(Play::Duel(duel)) => duel.opening(&context, &mut seeds)?,
        Some(Play::Dungeon(dungeon)) => dungeon.opening(&context, &mut seeds)?,
        Some(Play::Delve(delve)) => delve.opening(&context, &mut seeds)?,
        Some(Play::Tourney(tourney)) => tourney.opening(&context, &mut seeds)?,
        Some(Play::Host(host)) => host.opening(&context)?,
        Some(Play::Join(join)) => join.opening(&context)?,
        Some(Play::Continue { alone }) => {
            let last = store.unfinished().into_iter().next().ok_or(Failure::NothingToContinue)?;
            let game = store.reopen(&last.id)?;
            let game = if alone { without_guest(store, game) } else { Some(game) };
            let only_hosts = "--alone is for the host of a game that is still going on";
            Opening::Continue(Box::new(game.ok_or_else(|| Failure::usage(only_hosts))?))
        }
        Some(Play::Replay { file }) => Opening::Replay(Box::new(Replay::read(&file)?)),
    };
    options.log.as_deref().map_or(Ok(()), LogTarget::check)?;
    store.recall_crashes();
    let (log, speed, bind) = (options.log.clone(), options.speed, options.bind.unwrap_or_default());
    let (store, lists) = (store.clone(), context.lists);
    let launch = Launch { store, lists, seeds, log, speed, bind, opening, audience };
    if !options.text {
        match window::run(launch.clone()) {
            Ok(()) => return Ok(()),
            Err(no_window) => last_words(&no_window.explain(audience), audience),
        }
    }
    Ok(terminal::run(launch)?)
}

/// `replay FILE --text`.
pub(super) fn print_replay(file: &Path) -> Result<(), Failure> {
    Replay::read(file)?.log_lines().try_for_each(print)
}

impl Duel {
    fn opening(self, context: &Context, seeds: &mut Seeds) -> Result<Opening, Failure> {
        let (pace, players) = (self.pace.get(), self.players);
        let venue = if self.delve_board { Venue::Delve } else { Venue::Arena };
        let weapons = &venue.weapons(&context.lists);
        let arguments: Vec<String> = self.first.into_iter().chain(self.second).collect();
        let mut heroes = fighter::heroes(&arguments, context.store, weapons)?;
        let Some(pair) = heroes.first_chunk().cloned() else {
            return Ok(Opening::DuelForm { pace, players, venue, first: heroes.pop() });
        };
        let setup = launch::duel(pair, pace, venue, &context.lists).map_err(Failure::usage)?;
        Ok(Opening::Play(NewGame::new(setup, seeds.next_game(), players)))
    }
}

impl Dungeon {
    fn opening(self, context: &Context, seeds: &mut Seeds) -> Result<Opening, Failure> {
        let size = self.width.map(|width| Size::clamped(width, self.height.unwrap_or(width)));
        let size = size.unwrap_or_default();
        let Some(class) = self.class else { return Ok(Opening::DungeonForm { size }) };
        let monsters = context.lists.monsters.clone();
        let setup = Scenario::Dungeon { class, size, monsters }.try_into()?;
        Ok(Opening::Play(NewGame::new(setup, seeds.next_game(), PEOPLE)))
    }
}

impl Delve {
    fn opening(self, context: &Context, seeds: &mut Seeds) -> Result<Opening, Failure> {
        if self.daily && context.options.seed.is_some() {
            let conflict = "--daily takes its seed from the date, so leave out --seed";
            return Err(Failure::usage(conflict));
        }
        if self.daily && self.difficulty.is_some_and(|level| level != Difficulty::STANDARD) {
            return Err(Failure::usage(
                "--daily is played on difficulty 1, so leave out --difficulty",
            ));
        }
        let daily = self.daily.then(Daily::today);
        let weapons = &context.lists.delve_weapons();
        let arguments: Vec<String> = self.first.into_iter().chain(self.second).collect();
        let mut heroes = fighter::heroes(&arguments, context.store, weapons)?;
        let usual = daily.filter(|_| heroes.is_empty()).map_or(HeroClass::Warrior, |it| it.class);
        if heroes.is_empty() && self.daily {
            heroes.push(Daily::hero().clone());
        }
        if self.classes.len() > if heroes.is_empty() { 2 } else { heroes.len() } {
            return Err(Failure::usage("--class names more classes than the party has heroes"));
        }
        if heroes.is_empty() {
            return Ok(Opening::DelveForm { classes: self.classes, difficulty: self.difficulty });
        }
        let classes = if self.classes.is_empty() { vec![usual] } else { self.classes };
        let party = heroes.into_iter().zip(classes.into_iter().cycle()).collect();
        if let Some(daily) = daily {
            return Ok(Opening::Play(daily.game(party)?));
        }
        let terms = Terms { difficulty: self.difficulty.unwrap_or_default(), ..Terms::default() };
        let setup = Setup::delve(party, terms)?;
        Ok(Opening::Play(NewGame::new(setup, seeds.next_game(), PEOPLE)))
    }
}

impl Tourney {
    fn opening(self, context: &Context, seeds: &mut Seeds) -> Result<Opening, Failure> {
        let Self { classes, players, best_of, board, .. } = self;
        let arguments: Vec<String> = self.first.into_iter().chain(self.second).collect();
        let mut heroes =
            fighter::heroes(&arguments, context.store, &context.lists.delve_weapons())?;
        let Some([first, second]) = heroes.first_chunk().cloned() else {
            let form = LastTourney { classes, players, best_of };
            return Ok(Opening::TourneyForm { form, first: heroes.pop() });
        };
        let terms = MatchTerms { best_of, board, ..MatchTerms::default() };
        let setup = Setup::tourney([(first, classes[0]), (second, classes[1])], terms)?;
        Ok(Opening::Play(NewGame::new(setup, seeds.next_game(), players)))
    }
}
