//! The settings that matter in a terminal, and the players' own lists.

use std::path::{Path, PathBuf};

use super::{Entry, Menus};
use crate::{
    content::Lists,
    launch::Seeds,
    present::LICENCES,
    rules::Seed,
    store::{Settings, Speed},
    terminal::console::{TermResult, warn},
};

impl Menus {
    pub(super) fn settings(&mut self) -> TermResult {
        loop {
            let (store, lists) = (&self.launch.store, &self.launch.lists);
            let source = |file: &Option<PathBuf>| {
                file.as_ref().map_or("built in".to_owned(), |file| file.display().to_string())
            };
            self.console.heading("Settings")?;
            self.console.say_each([
                format!("Data folder: {}", store.dir().display()),
                format!("Weapons: {}", source(&lists.weapons_file)),
                format!("Monsters: {}", source(&lists.monsters_file)),
            ])?;
            let settings = store.settings();
            let shows_chance = if settings.show_win_bar { "on" } else { "off" };
            let speed = self.launch.speed.unwrap_or(settings.speed);
            let entries: [(String, Entry); 5] = [
                (format!("Speed of the computer and of replays: {speed}"), Self::ask_speed),
                (format!("Chance to win in duels: {shows_chance}"), Self::switch_chance),
                ("Set the seed of the next game".to_owned(), Self::ask_seed),
                ("Use a weapons or monsters file for now".to_owned(), Self::ask_list),
                ("Write the built-in lists into the data folder".to_owned(), Self::write_lists),
            ];
            // Scripts rely on the number of Back, so it is not the last here.
            let from_back: [(String, Option<Entry>); 2] =
                [("Back".to_owned(), None), ("Licences".to_owned(), Some(Self::show_licences))];
            let entries = entries.map(|(label, entry)| (label, Some(entry)));
            let chosen = self.console.choose(entries.into_iter().chain(from_back))?;
            let Some(entry) = chosen else { return Ok(()) };
            entry(self)?;
        }
    }

    fn show_licences(&mut self) -> TermResult {
        self.console.say_each(LICENCES.lines())
    }

    fn ask_speed(&mut self) -> TermResult {
        let speed = self.console.choose(Speed::ALL.map(|speed| (speed, speed)))?;
        self.launch.speed = None;
        self.launch.store.save_settings(&Settings { speed, ..self.launch.store.settings() });
        Ok(())
    }

    fn switch_chance(&mut self) -> TermResult {
        let mut settings = self.launch.store.settings();
        settings.show_win_bar = !settings.show_win_bar;
        self.launch.store.save_settings(&settings);
        Ok(())
    }

    fn ask_seed(&mut self) -> TermResult {
        let seed =
            self.console.ask_for("Seed", "Type a whole number.", |text| text.parse().ok())?;
        self.launch.seeds = Seeds::new(Some(Seed(seed)));
        Ok(())
    }

    fn ask_list(&mut self) -> TermResult {
        let path = self.console.ask_text("File")?;
        // A file dragged onto a terminal arrives in quotes.
        match self.launch.lists.load_dropped(Path::new(path.trim_matches(['"', '\'']))) {
            Ok(kind) => {
                self.launch.lists.notes.iter().for_each(warn);
                self.console.say(format_args!("The {kind} now come from that file."))
            }
            Err(error) => self.cannot(error),
        }
    }

    fn write_lists(&mut self) -> TermResult {
        match Lists::write_built_in(&self.launch.store.dir()) {
            Ok(files) if files.is_empty() => {
                self.console.say("Both files are there already, and were left alone.")
            }
            Ok(files) => {
                self.console.say_each(files.iter().map(|file| {
                    format!("Wrote {}, which is read at the next start.", file.display())
                }))
            }
            Err(error) => self.cannot(error),
        }
    }
}
