//! The question before leaving while saving fails: stay, save somewhere else, or lose it.

use std::{
    env,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy_egui::egui::{self, Key, Ui};

use super::page::{Nav, Page};
use crate::{
    store::Loss,
    window::{
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// For this long the button that loses things is off, so that no double click on Exit reaches it.
const SECOND_THOUGHT: Duration = Duration::from_millis(800);

/// The page.
pub(super) struct Unsaved {
    loss: Loss,
    step: Step,
    /// The other folder, as it has been typed.
    folder: String,
    /// Why that folder would not do.
    problem: Option<String>,
    usual_folder: PathBuf,
    pub(super) asked: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Warning,
    Folder,
    Saved,
}

/// Places that are often on another disk than the data folder, or under other permissions.
fn suggestions() -> impl Iterator<Item = (&'static str, String)> {
    let places = [("Home folder", env::home_dir()), ("Temporary folder", Some(env::temp_dir()))];
    places.into_iter().filter_map(|(name, place)| Some((name, place?.to_str()?.to_owned())))
}

impl Unsaved {
    pub(super) fn new(loss: Loss, player_data: &PlayerData) -> Self {
        let folder = suggestions().next().map(|(_, path)| path).unwrap_or_default();
        let usual_folder = player_data.store.dir();
        Self {
            loss,
            step: Step::Warning,
            folder,
            problem: None,
            usual_folder,
            asked: Instant::now(),
        }
    }

    fn warn(&self, ui: &mut Ui) -> Option<Nav> {
        ui.label("If you leave now, you lose:");
        for thing in &self.loss.things {
            widgets::warning(ui, text::capitalised(thing));
        }
        ui.label(text::note(format!(
            "The cause: {}. If you stay and mend it, saving resumes by itself.",
            self.loss.cause
        )));
        let is_hasty = self.asked.elapsed() < SECOND_THOUGHT;
        if is_hasty {
            ui.ctx().request_repaint();
        }
        let leave =
            Button::new("Leave and lose it").icon("icon-bin").disabled_if(is_hasty, "One moment.");
        leave.pressed(ui).then_some(Nav::ExitAnyway)
    }

    fn ask_for_folder(&mut self, ui: &mut Ui, player_data: &PlayerData) {
        let label = ui.label("Where to make a new folder, such as on a memory stick:");
        let field =
            egui::TextEdit::singleline(&mut self.folder).margin(8).desired_width(f32::INFINITY);
        let field = ui.add(field).labelled_by(label.id);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            self.save(player_data);
        }
        let places = suggestions().map(|(name, path)| (path, Button::new(name)));
        if widgets::choice(ui, &mut self.folder, places) || field.changed() {
            self.problem = None;
        }
        if let Some(problem) = &self.problem {
            widgets::warning(ui, format!("{}.", text::capitalised(problem)));
        }
    }

    fn save(&mut self, player_data: &PlayerData) {
        let store = &player_data.store;
        let saved = self.typed_folder().and_then(|folder| {
            store.move_into(&folder).map_err(|error| error.to_string())?;
            store.save_all().map_err(|loss| loss.cause)
        });
        match saved {
            Ok(()) => self.step = Step::Saved,
            Err(problem) => self.problem = Some(problem),
        }
    }

    /// A window has no working folder that the player knows of, so the path must be whole.
    fn typed_folder(&self) -> Result<PathBuf, String> {
        let typed = self.folder.trim().trim_matches('"');
        let folder = match typed.strip_prefix("~/").zip(env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => PathBuf::from(typed),
        };
        if folder.is_absolute() {
            Ok(folder)
        } else {
            Err("give the folder's whole path".to_owned())
        }
    }

    fn tell_where(&self, ui: &mut Ui, player_data: &PlayerData) {
        let (folder, usual) = (player_data.store.dir(), self.usual_folder.display());
        widgets::remark(
            ui,
            "icon-check",
            format!("Nothing is lost. It is in {}", folder.display()),
        );
        ui.label(text::note(format!(
            "Groanhold saves there until it is closed. Your other saved games and your history stay \
             in {usual}. Once that works again, copy all that is in the new folder into it. Until \
             then, start Groanhold with --data-dir and the new folder."
        )));
    }
}

impl Page for Unsaved {
    fn title(&self) -> String {
        match self.step {
            Step::Warning => "Not everything is saved",
            Step::Folder => "Save in another folder",
            Step::Saved => "Saved",
        }
        .to_owned()
    }

    fn width(&self) -> f32 {
        580.0
    }

    fn step(&self) -> u8 {
        self.step as u8
    }

    fn asks_about_leaving(&self) -> bool {
        true
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        match self.step {
            Step::Warning => return self.warn(ui),
            Step::Folder => self.ask_for_folder(ui, player_data),
            Step::Saved => self.tell_where(ui, player_data),
        }
        None
    }

    fn back_button(&self) -> Option<Button> {
        let label = if self.step == Step::Folder { "Back" } else { "Stay" };
        Some(Button::new(label).default_focus(self.step == Step::Warning))
    }

    fn back(&mut self) -> Option<Nav> {
        let is_asking = self.step == Step::Folder;
        self.step = if is_asking { Step::Warning } else { self.step };
        (!is_asking).then_some(Nav::Back)
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let main = |label| Button::new(label).primary().default_focus(self.step != Step::Warning);
        match self.step {
            Step::Warning if main("Choose another folder").pressed(ui) => self.step = Step::Folder,
            Step::Folder if main("Save here").pressed(ui) => self.save(player_data),
            Step::Saved if main("Exit").icon("icon-door").pressed(ui) => return Some(Nav::Exit),
            _ => {}
        }
        None
    }
}
