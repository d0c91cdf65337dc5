//! Settings: pace, sound, display, keys and data files.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::{self, Ui};

use super::{
    key_settings::KeySettings,
    licences::Licences,
    page::{Nav, Page},
};
use crate::{
    content::{Lists, Percent},
    present::count,
    store::Speed,
    window::{
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

const SCALES: [u8; 6] = [75, 100, 125, 150, 175, 200];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    General,
    Keys,
    Files,
}

/// The page. Changes take effect, and are stored, at once.
#[derive(Default)]
pub(super) struct SettingsPage {
    tab: Tab,
    keys: KeySettings,
}

impl Page for SettingsPage {
    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        // A steady height keeps the tabs under the pointer.
        ui.set_min_height(ui.ctx().content_rect().height() - 152.0);
        let tabs = [
            (Tab::General, Button::new("General").default_focus(true)),
            (Tab::Keys, Button::new("Keys")),
            (Tab::Files, Button::new("Files")),
        ];
        widgets::choice(ui, &mut self.tab, tabs);
        ui.separator();
        match self.tab {
            Tab::General => general(ui, player_data),
            Tab::Keys => self.keys.show(ui, player_data),
            Tab::Files => files(ui, player_data),
        }
        None
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        Button::new("Licences").pressed(ui).then(|| Nav::open(Licences::default()))
    }

    fn awaits_key(&self) -> bool {
        self.tab == Tab::Keys && self.keys.awaits_key()
    }

    fn take_key(&mut self, key: KeyCode, player_data: &mut PlayerData) {
        self.keys.take_key(key, player_data);
    }
}

fn general(ui: &mut Ui, player_data: &mut PlayerData) {
    ui.label(text::subheading("Speed"));
    let mut speed = player_data.speed();
    let speeds = Speed::ALL.map(|speed| (speed, Button::new(text::capitalised(speed))));
    if widgets::choice(ui, &mut speed, speeds) {
        player_data.set_speed(speed);
    }
    let settings = &mut player_data.settings;
    ui.label(text::subheading("Volume"));
    volume(ui, "Effects", &mut settings.effects_volume);
    volume(ui, "Music", &mut settings.music_volume);
    ui.label(text::subheading("Interface scale"));
    let tip = "A small window limits the scale to what fits.";
    let scale = |percent| (Percent(percent), Button::new(format!("{percent}%")).tip(tip));
    widgets::choice(ui, &mut settings.interface_scale, SCALES.map(scale));
    ui.label(text::subheading("Display"));
    ui.horizontal_wrapped(|ui| {
        widgets::toggle(ui, &mut settings.full_screen, Button::new("Full screen"));
        let tip = "No shake, no flash, no flicker, and a camera that cuts.";
        widgets::toggle(ui, &mut settings.reduced_motion, Button::new("Reduced motion").tip(tip));
        let tip = "Smooth letters in place of the pixel ones.";
        widgets::toggle(ui, &mut settings.plain_type, Button::new("Plain type").tip(tip));
        widgets::toggle(ui, &mut settings.show_win_bar, Button::new("Chance-to-win bar"));
        let hints = Button::new("Show the hints again").icon("icon-help");
        if hints
            .disabled_if(settings.hints_seen.is_empty(), "No hint has been dismissed.")
            .pressed(ui)
        {
            settings.hints_seen.clear();
        }
    });
}

fn volume(ui: &mut Ui, name: &str, volume: &mut Percent) {
    ui.horizontal(|ui| {
        let (label, _) = ui.allocate_exact_size(egui::vec2(64.0, 22.0), egui::Sense::hover());
        let (font, ink) = (egui::FontId::proportional(text::BODY), ui.visuals().text_color());
        ui.painter().text(label.left_center(), egui::Align2::LEFT_CENTER, name, font, ink);
        ui.spacing_mut().slider_width = 300.0;
        widgets::slider(ui, name, &mut volume.0, 0..=100, 5.0);
        ui.label(text::strong(format!("{volume}%")));
    });
}

fn files(ui: &mut Ui, player_data: &mut PlayerData) {
    let lists = &player_data.lists;
    for (name, file, entries) in [
        ("Weapons", &lists.weapons_file, lists.weapons.len()),
        ("Monsters", &lists.monsters_file, lists.monsters.len()),
    ] {
        ui.label(text::subheading(name));
        ui.label(file.as_ref().map_or_else(
            || format!("The {entries} classic ones, built in."),
            |file| format!("{entries} from {}", file.display()),
        ));
    }
    ui.label(text::subheading("Data folder"));
    ui.label(player_data.store.dir().display().to_string());
    ui.add_space(6.0);
    ui.label(text::note(
        "To use your own lists, put weapons.csv or monsters.csv in the data folder, \
         or drop such a file on this window.",
    ));
    ui.horizontal_wrapped(|ui| {
        let tip = "A starting point for your own. No file is overwritten.";
        if Button::new("Write out the built-in lists").icon("icon-quill").tip(tip).pressed(ui) {
            write_lists(player_data);
        }
        if Button::new("Read the data folder's lists").icon("icon-undo").pressed(ui) {
            read_lists(player_data);
        }
    });
}

fn write_lists(player_data: &mut PlayerData) {
    match Lists::write_built_in(&player_data.store.dir()) {
        Ok(files) if files.is_empty() => {
            player_data.tell("Nothing was written", "Both files are in the data folder already.");
        }
        Ok(files) => {
            let paths: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
            player_data.tell("Ready to edit", paths.join("\n"));
        }
        Err(error) => player_data.tell("Nothing was written", error),
    }
}

fn read_lists(player_data: &mut PlayerData) {
    match Lists::load(None, None, &player_data.store.dir()) {
        Ok(lists) => {
            let weapons = count(lists.weapons.len(), "weapon");
            let monsters = count(lists.monsters.len(), "monster");
            player_data.lists = lists;
            player_data
                .tell_of_lists("Lists read", format!("New games use {weapons} and {monsters}."));
        }
        Err(error) => player_data.tell("That file was not used", error),
    }
}
