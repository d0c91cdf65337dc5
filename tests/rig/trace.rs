//! What the game says of each frame. Places are in pixels from the screen's top left.

use serde::Deserialize;

/// One line of the trace.
#[derive(Clone, Debug, Deserialize)]
pub struct Frame {
    /// Seconds since 1970.
    pub time: f64,
    /// Counts from the launch.
    pub number: usize,
    /// How many there are in the world.
    pub entities: usize,
    /// The window's width and height.
    pub size: [i32; 2],
    /// Whether the window has the focus.
    pub focused: bool,
    /// Whether the graphics adapter has passed its trial.
    pub presenting: bool,
    /// Whether another frame follows at once.
    pub moving: bool,
    /// `Title` or `Board`.
    pub scene: String,
    /// The title of the open page.
    pub page: Option<String>,
    /// Whether Enter would reach a widget.
    pub has_focus: bool,
    /// The keys that went down, by Bevy's names.
    pub keys: Vec<String>,
    /// How often a held key repeated.
    pub repeats: usize,
    /// How many mouse buttons came up.
    pub clicks: usize,
    /// Where the interface believes the pointer is.
    pub pointer: Option<[f64; 2]>,
    /// The game on the board.
    pub mode: Option<Mode>,
    /// Whether that is a replay.
    pub replay: bool,
    /// Whether it is played with a friend.
    pub shared: bool,
    /// Whether every event has been played, and the computer is not thinking.
    pub idle: bool,
    /// How many events have been shown.
    pub shown: usize,
    /// Whether the ending is among them.
    pub ended: bool,
    /// Whose turn it is, in a fight on a board.
    pub turn: Option<String>,
    /// Screen pixels to each of the art's.
    pub scale: f64,
    /// Everyone who is standing.
    pub figures: Vec<Figure>,
    /// The hero's room.
    pub room: Option<[i32; 2]>,
    /// The ways out of it, while the map is shown.
    pub doors: Vec<Door>,
    /// The buttons and fields, in reading order.
    pub widgets: Vec<Widget>,
    /// The texts that are cut short, clipped or lack a glyph.
    pub illegible: Vec<String>,
}

/// A kind of game.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// Two heroes in the arena.
    Duel,
    /// The classic dungeon.
    Dungeon,
    /// Three floors, with fights on the grid.
    Delve,
    /// A match of bouts.
    Tourney,
}

/// A hero or a monster.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Figure {
    /// As the log calls it.
    pub name: String,
    /// False for a monster.
    pub hero: bool,
    /// What it has left.
    pub hp: i64,
    /// Its column and row.
    pub cell: Option<[i32; 2]>,
    /// The middle of that cell.
    pub at: Option<[f64; 2]>,
    /// Where it is drawn just now.
    pub feet: Option<[f64; 2]>,
}

/// A way out of a room.
#[derive(Clone, Debug, Deserialize)]
pub struct Door {
    /// `Up`, `Left`, `Down` or `Right`.
    pub way: String,
    /// Whether the hero has been behind it.
    pub visited: bool,
    /// Where to click.
    pub at: [f64; 2],
}

/// Something that can be pressed or typed in.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Widget {
    /// What a button says.
    pub label: String,
    /// What a field holds.
    pub text: Option<String>,
    /// Left, top, right and bottom.
    pub rect: [i32; 4],
    /// The same without what is scrolled out of sight. If that is all of it, two sides cross over.
    pub shown: [i32; 4],
    /// False while it is greyed out.
    pub enabled: bool,
    /// Whether it has the keyboard.
    pub focused: bool,
}

impl Frame {
    /// Whether this is the main menu.
    pub fn is_title(&self) -> bool {
        self.scene == "Title" && self.page.is_none()
    }

    /// The first widget with this label.
    pub fn widget(&self, label: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.label == label)
    }

    /// The first widget whose label contains these words.
    pub fn widget_with(&self, words: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.label.contains(words))
    }

    /// The widget that has the keyboard.
    pub fn focus(&self) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.focused)
    }

    /// The monsters that are standing.
    pub fn monsters(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| !figure.hero)
    }

    /// The figure whose turn it is.
    pub fn active(&self) -> Option<&Figure> {
        self.figures.iter().find(|figure| Some(&figure.name) == self.turn.as_ref())
    }

    /// A door to a new room, or else one that varies from move to move.
    pub fn next_door(&self) -> &Door {
        let any = || &self.doors[self.shown * self.shown / 7 % self.doors.len()];
        self.doors.iter().find(|door| !door.visited).unwrap_or_else(any)
    }

    /// The key of a player who fights everything and explores, and the same in the terminal's words.
    pub fn next_move(&self) -> (&'static str, &'static str) {
        if self.turn.is_some() {
            return ("f", "fight");
        }
        let takes_the_first = self.monsters().next().is_some() || self.mode == Some(Mode::Tourney);
        let key = if takes_the_first { "1" } else { self.next_door().key() };
        (key, key)
    }
}

impl Door {
    /// The room that it leads to from `room`.
    pub fn beyond(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        match self.way.as_str() {
            "Up" => [x, y - 1],
            "Left" => [x - 1, y],
            "Down" => [x, y + 1],
            _ => [x + 1, y],
        }
    }

    /// The button that takes it.
    pub fn label(&self) -> &'static str {
        match self.way.as_str() {
            "Up" => "North",
            "Left" => "West",
            "Down" => "South",
            _ => "East",
        }
    }

    /// The key that takes it.
    pub fn key(&self) -> &'static str {
        match self.way.as_str() {
            "Up" => "w",
            "Left" => "a",
            "Down" => "s",
            _ => "d",
        }
    }
}

impl Widget {
    /// Whether its middle is on the screen.
    pub fn is_in_sight(&self) -> bool {
        let ([x, y], [left, top, right, bottom]) = (self.centre(), self.shown.map(f64::from));
        (left + 1.0..right - 1.0).contains(&x) && (top + 1.0..bottom - 1.0).contains(&y)
    }

    /// Where to click.
    pub fn centre(&self) -> [f64; 2] {
        let [left, top, right, bottom] = self.rect.map(f64::from);
        [left.midpoint(right), top.midpoint(bottom)]
    }
}
