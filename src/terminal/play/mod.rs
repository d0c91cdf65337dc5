//! One game in the terminal: show the scene, read a command, print the log, until it ends.

mod camp;
mod crawl;
mod fight;
mod offers;
mod prospects;
mod scene;

mod summary;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::ecs::world::World;
pub(super) use summary::summary;

use self::{
    camp::CampScene,
    crawl::CrawlScene,
    fight::FightScene,
    scene::{Meaning, Scene},
};
use super::{
    console::{Console, Leave, Talk},
    draw::Screen,
    interrupt,
};
use crate::{
    launch::Launch,
    narration::prologue,
    odds::DuelOdds,
    opponent::Seats,
    rules::{Command, Event, Referee, Situation, headless},
    store::{LogTarget, NewGame, Recorder, SavedGame, Speed},
    view::View,
};

/// A game in progress.
pub(super) struct Session<'a> {
    console: &'a Console,
    launch: &'a Launch,
    world: World,
    recorder: Recorder,
    events: Vec<Event>,
    view: View,
    seats: Seats,
    /// Solved once for a duel.
    odds: Option<DuelOdds>,
    /// Off for players who would rather not hear a grid read aloud.
    draws: bool,
}

/// How long each of the computer's moves stays the last thing on the screen.
pub(super) fn beat(launch: &Launch) -> Duration {
    Duration::from_millis(match launch.speed.unwrap_or_else(|| launch.store.settings().speed) {
        Speed::Slow => 1200,
        Speed::Normal => 500,
        Speed::Fast => 150,
        Speed::Instant => 0,
    })
}

/// The session prints each sentence itself, so that it notices a closed pipe.
fn log_target(launch: &Launch) -> LogTarget {
    LogTarget { file: launch.log.clone(), echo: false }
}

impl<'a> Session<'a> {
    /// Plays a new game.
    pub(super) fn begin(console: &'a Console, launch: &'a Launch, game: NewGame) -> Talk {
        let mut world = headless();
        let opening = world.begin(&game.setup, game.seed);
        console.heading(format_args!("{}, seed {}", game.title(), game.seed))?;
        console.say_each(View::of(&opening).mode.into_iter().flat_map(prologue))?;
        let recorder = Recorder::begin(&launch.store, game, &log_target(launch));
        let mut session = Self::new(console, launch, world, recorder, Vec::new());
        session.record(opening)?;
        session.play()
    }

    /// Plays on from a save.
    pub(super) fn resume(console: &'a Console, launch: &'a Launch, saved: SavedGame) -> Talk {
        console.heading(format_args!(
            "Continuing {}, seed {}",
            saved.game.title(),
            saved.game.seed
        ))?;
        let recorder = Recorder::resume(&launch.store, &saved, &log_target(launch));
        let mut world = headless();
        world.restore(saved.snapshot);
        Self::new(console, launch, world, recorder, saved.events).play()
    }

    fn new(
        console: &'a Console,
        launch: &'a Launch,
        world: World,
        recorder: Recorder,
        events: Vec<Event>,
    ) -> Self {
        let (seats, view) =
            (Seats::new(recorder.game().players, recorder.game().seed), View::of(&events));
        Self { console, launch, world, recorder, events, view, seats, odds: None, draws: true }
    }

    fn play(mut self) -> Talk {
        self.odds = DuelOdds::of_view(&self.view);
        match self.play_to_the_end() {
            Ok(()) => {
                self.console.say(summary(self.recorder.game(), &self.events))?;
                self.say_once_saved(&format!(
                    "The replay is {}",
                    self.recorder.replay_path().display()
                ))
            }
            Err(leave @ (Leave::ToMenu | Leave::Quit)) => {
                self.say_once_saved(
                    "Saved. Continue, or \"groanhold continue\", resumes the game.",
                )?;
                Err(leave)
            }
            Err(leave) => Err(leave),
        }
    }

    fn say_once_saved(&self, text: &str) -> Talk {
        self.launch.store.flush();
        if self.launch.store.saving_fails() { Ok(()) } else { self.console.say(text) }
    }

    fn play_to_the_end(&mut self) -> Talk {
        let mut is_first_prompt = true;
        loop {
            let situation = self.world.situation().clone();
            if situation == Situation::Over {
                return Ok(());
            }
            if !self.let_computer_play(&situation)? {
                if std::mem::take(&mut is_first_prompt) {
                    self.console.say("Type help for the commands.")?;
                }
                self.let_person_play(&situation)?;
            }
        }
    }

    /// Plays one command if this decision is the computer's, and says whether it did.
    fn let_computer_play(&mut self, situation: &Situation) -> Talk<bool> {
        let Some(command) = self.seats.decide(situation, &self.view) else { return Ok(false) };
        if !self.seats.can_be_taken_back() {
            self.console.pause(beat(self.launch));
        } else if self.console.is_interrupted_within(beat(self.launch))? {
            self.seats.take_back(command.actor);
            self.recorder.set_players(self.seats.players());
            return Ok(true);
        }
        self.submit(command)
    }

    /// Shows the scene, and asks until something changes.
    fn let_person_play(&mut self, situation: &Situation) -> Talk {
        self.show(situation)?;
        while let Some(meaning) = self.ask(situation)?
            && !self.obey(meaning, situation)?
        {}
        Ok(())
    }

    fn ask(&self, situation: &Situation) -> Talk<Option<Meaning>> {
        let scene = scene_of(situation, &self.view, self.odds.as_ref());
        scene.map(|scene| Ok(scene.read(&self.console.ask(&scene.prompt())?))).transpose()
    }

    /// Says whether the game, or who plays it, has changed.
    fn obey(&mut self, meaning: Meaning, situation: &Situation) -> Talk<bool> {
        match meaning {
            Meaning::Play(commands) => {
                let mut changed = false;
                for command in commands {
                    changed |= self.submit(command)?;
                }
                return Ok(changed);
            }
            Meaning::HandOver(actor, stand_in) => {
                self.seats.hand_over(actor, stand_in);
                if self.console.is_live() {
                    self.console.say("The computer takes over. Enter takes the fight back.")?;
                }
                return Ok(true);
            }
            Meaning::Seat(players) => {
                self.seats.set_players(players);
                self.recorder.set_players(players);
                return Ok(true);
            }
            Meaning::Show { draws } => {
                self.draws = draws.unwrap_or(self.draws);
                self.show(situation)?;
            }
            Meaning::Answer(text) => self.console.say(text)?,
            Meaning::Unclear(hint) => self.console.hint(hint)?,
        }
        Ok(false)
    }

    fn show(&self, situation: &Situation) -> Talk {
        let odds = self.odds.as_ref().filter(|_| self.launch.store.settings().show_win_bar);
        let Some(scene) = scene_of(situation, &self.view, odds) else { return Ok(()) };
        self.console.say("")?;
        self.console.say_each(self.draws.then(|| scene.drawing(Screen::measure())).flatten())?;
        self.console.say_each(scene.status(self.draws))
    }

    /// Says whether the rules accepted `command`. A refusal is printed, but not logged.
    fn submit(&mut self, command: Command) -> Talk<bool> {
        match self.world.submit(command) {
            Ok(events) => {
                self.seats.observe(command.actor, &events);
                self.record(events).map(|()| true)
            }
            Err(refusal) => self.console.hint(refusal).map(|()| false),
        }
    }

    fn record(&mut self, events: Vec<Event>) -> Talk {
        let sentences =
            interrupt::hold_off(|| self.recorder.record(&events, self.world.snapshot()));
        events.iter().for_each(|event| self.view.apply(event));
        self.events.extend(events);
        self.console.say_each(sentences)
    }
}

/// The scene, unless the game is over.
fn scene_of<'a>(
    situation: &'a Situation,
    view: &'a View,
    odds: Option<&'a DuelOdds>,
) -> Option<Box<dyn Scene + 'a>> {
    Some(match situation {
        Situation::Fight(field) => {
            Box::new(FightScene { field, active: field.active()?, view, odds })
        }
        Situation::Crawl(crawl) => Box::new(CrawlScene { crawl, view }),
        Situation::Camp(camp) => Box::new(CampScene { camp, map: view.map.as_ref()? }),
        Situation::Over => return None,
    })
}
