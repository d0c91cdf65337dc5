//! A player who has only one device, and reads every screen.

use std::{collections::BTreeSet, env, fs, path::PathBuf};

use crate::rig::{Frame, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Keyboard,
}

pub struct Walker<'a> {
    pub game: Game<'a>,
    pub device: Device,
    /// Where the pictures go, if any are wanted.
    album: Option<PathBuf>,
    /// The names of the stops so far.
    stops: BTreeSet<String>,
    illegible: BTreeSet<String>,
}

impl<'a> Walker<'a> {
    /// Stretches the window over a large screen of this `size`. A small one it must fit by itself.
    pub fn new(mut game: Game<'a>, device: Device, size: [i32; 2]) -> Self {
        let [width, height] = size;
        if width > 1280 {
            game.send(&format!("getactivewindow windowsize {width} {height}"));
        }
        game.wait("the window to fill the screen", |frame| frame.size == size);
        let album = env::var_os("GROANHOLD_ALBUM")
            .map(|folder| PathBuf::from(folder).join(format!("{width}x{height}-{device:?}")));
        album.iter().for_each(|album| fs::create_dir_all(album).unwrap());
        Self { game, device, album, stops: BTreeSet::new(), illegible: BTreeSet::new() }
    }

    /// Reads the screen once it stands still. The first stop of each name is photographed.
    #[track_caller]
    pub fn look(&mut self, stop: &str) -> Frame {
        let frame = self.game.settle();
        self.illegible.extend(frame.illegible.iter().map(|flaw| format!("{stop}: {flaw}")));
        if self.stops.insert(stop.to_owned())
            && let Some(album) = &self.album
        {
            // A frame is traced before it is drawn, so only the next shows that it is on the screen.
            self.game.wait("another frame", |now| now.number > frame.number);
            self.game
                .desktop
                .photograph(&album.join(format!("{:02} {stop}.png", self.stops.len())));
        }
        frame
    }

    pub fn has_seen(&self, stop: &str) -> bool {
        self.stops.contains(stop)
    }

    /// Presses a button.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> Frame {
        match self.device {
            Device::Mouse => self.game.click(label),
            Device::Keyboard => self.game.choose(label),
        }
    }

    /// Presses a button, and reads the screen that follows.
    #[track_caller]
    pub fn visit(&mut self, label: &str, stop: &str) -> Frame {
        self.press(label);
        self.look(stop)
    }

    /// Clicks a button, or presses the key that it shows.
    #[track_caller]
    pub fn act(&mut self, label: &str, key: &str) -> Frame {
        match self.device {
            Device::Mouse => self.game.click(label),
            Device::Keyboard => self.game.press(key),
        };
        self.game.await_idle()
    }

    #[track_caller]
    pub fn back(&mut self) -> Frame {
        self.act("Back", "Escape")
    }

    /// From a game to the main menu.
    #[track_caller]
    pub fn leave_the_game(&mut self) {
        self.act("Menu (Esc)", "Escape");
        self.press("Main menu");
    }

    /// Leaves by the main menu, and fails if anything on the way could not be read.
    pub fn exit(mut self) {
        let script = match self.device {
            Device::Mouse => {
                self.game.reach_by_mouse("Exit");
                "click 1"
            }
            Device::Keyboard => {
                self.game.reach_by_keyboard("Exit");
                "key Return"
            }
        };
        self.game.send(script);
        self.game.await_exit();
        println!("{:?}: {} screens", self.device, self.stops.len());
        assert!(self.illegible.is_empty(), "{:#?}", self.illegible);
    }
}
