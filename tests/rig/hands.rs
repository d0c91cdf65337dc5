//! A player's keys and mouse. Each method returns once the game has read what it sent.

use super::{
    game::{GLANCE, Game},
    trace::{Frame, Widget},
};

/// More than any screen has widgets.
const MOST_TABS: usize = 150;
/// More than any page is long.
const MOST_NOTCHES: usize = 100;
const MODIFIERS: [&str; 4] = ["Shift", "Control", "Alt", "Super"];

impl Game<'_> {
    /// Runs an xdotool script, and does not wait for the game.
    #[track_caller]
    pub fn send(&mut self, script: &str) {
        if let Err(complaint) = self.desktop.xdotool(script) {
            assert!(self.has_exited(), "xdotool {script}: {complaint}");
        }
    }

    /// Sends `script`, and waits until the frames since then `show` it `count` times.
    #[track_caller]
    fn deliver(&mut self, script: &str, count: usize, show: impl Fn(&Frame) -> usize) {
        let before = self.frames().len();
        self.send(script);
        self.watch(script, |frames| frames[before..].iter().map(&show).sum::<usize>() >= count);
    }

    /// Presses the `keys`, which have X's names and spaces between them, as fast as can be.
    #[track_caller]
    pub fn tap(&mut self, keys: &str) {
        keys.clone_into(&mut self.last_key);
        self.deliver(&format!("key --delay 0 {keys}"), keys.split(' ').count(), |frame| {
            let is_modifier = |key: &str| MODIFIERS.iter().any(|name| key.starts_with(name));
            frame.keys.iter().filter(|key| !is_modifier(key)).count()
        });
    }

    /// Taps a key as one who has seen what the last press did. The game would take the same key so soon
    /// after for a double press, so an idle one goes between them in place of a pause.
    #[track_caller]
    pub fn tap_anew(&mut self, key: &str) {
        if self.last_key == key && self.now().idle {
            self.tap("Pause");
        }
        self.tap(key);
    }

    /// Presses the `keys`, and lets the menus catch up.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> Frame {
        self.tap_anew(keys);
        self.glance()
    }

    /// Types a word of plain letters and digits.
    #[track_caller]
    pub fn write(&mut self, word: &str) -> Frame {
        self.press(&word.chars().map(String::from).collect::<Vec<_>>().join(" "))
    }

    /// Presses a button by keyboard.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> Frame {
        self.reach_by_keyboard(label);
        self.press("Return")
    }

    /// Presses Tab until a button has the focus.
    #[track_caller]
    pub fn reach_by_keyboard(&mut self, label: &str) {
        let mut frame = self.wait(label, |frame| frame.widget(label).is_some());
        for _ in 0..MOST_TABS {
            let focus = frame.focus().cloned();
            if focus.as_ref().is_some_and(|widget| widget.label == label) {
                self.wait("the focus to be in sight", |now| {
                    now.focus().is_some_and(Widget::is_in_sight)
                });
                return;
            }
            self.tap("Tab");
            let enough = self.now().number + GLANCE;
            let name = |widget: Option<&Widget>| widget.map(|widget| widget.label.clone());
            frame = self.wait("the focus to move", |frame| {
                let has_moved = frame.has_focus && name(frame.focus()) != name(focus.as_ref());
                has_moved || !frame.moving || frame.number >= enough
            });
        }
        panic!("Tab never reaches {label:?}; last seen: {frame:?}");
    }

    /// Moves the pointer. Since input is taken in order, all that was sent before has then arrived.
    #[track_caller]
    pub fn point_at(&mut self, place: [f64; 2]) {
        let [x, y] = place.map(f64::round);
        self.send(&format!("mousemove {x} {y}"));
        self.watch(&format!("the pointer to reach {x}, {y}"), |frames| {
            let pointer = frames.last().and_then(|frame| frame.pointer);
            pointer.is_some_and(|[seen_x, seen_y]| (seen_x - x).hypot(seen_y - y) < 1.0)
        });
    }

    /// Waits until all that was sent has arrived, even if it changes the interface's scale.
    ///
    /// That rescales where the pointer seems to be, but leaves a zero as it is. So the pointer goes
    /// back and forth between the top-left corner and another place on the top edge.
    #[track_caller]
    pub fn catch_up(&mut self) {
        let is_at = |frame: &Frame, in_corner: bool| {
            frame.pointer.is_some_and(|[x, y]| y < 0.5 && (x < 0.5) == in_corner)
        };
        let to_corner = !is_at(&self.now(), true);
        self.send(if to_corner { "mousemove 0 0" } else { "mousemove 8 0" });
        self.watch("the pointer to reach the top edge", |frames| {
            frames.last().is_some_and(|frame| is_at(frame, to_corner))
        });
    }

    /// Clicks at a place.
    #[track_caller]
    pub fn click_at(&mut self, place: [f64; 2]) -> Frame {
        self.point_at(place);
        self.deliver("mousedown 1 mouseup 1", 1, |frame| frame.clicks);
        self.glance()
    }

    /// Presses a button by mouse.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> Frame {
        let [x, y] = self.reach_by_mouse(label);
        // A hand takes aim for each button, even one that has come to lie under the pointer.
        self.point_at([x + 6.0, y]);
        self.click_at([x, y])
    }

    /// Points at a button, after turning the wheel if it is out of sight, and returns the place.
    #[track_caller]
    pub fn reach_by_mouse(&mut self, label: &str) -> [f64; 2] {
        for _ in 0..MOST_NOTCHES {
            let frame = self.wait(label, |frame| frame.widget(label).is_some());
            let widget = frame.widget(label).unwrap();
            let ([x, y], [_, top, _, bottom]) = (widget.centre(), widget.shown.map(f64::from));
            if widget.is_in_sight() {
                self.point_at([x, y]);
                return [x, y];
            }
            let (edge, wheel) = if y >= bottom - 1.0 { (bottom - 8.0, 5) } else { (top + 8.0, 4) };
            self.point_at([x, edge]);
            self.send(&format!("click {wheel}"));
            self.point_at([x + 2.0, edge]);
            self.settle();
        }
        panic!("the wheel never reaches {label:?}; last seen: {:?}", self.now());
    }

    /// Plays one move by [`Frame::next_move`], and waits until it has been shown.
    #[track_caller]
    pub fn play_a_move(&mut self) -> Frame {
        let (key, _) = self.await_idle().next_move();
        self.tap_anew(key);
        self.await_idle()
    }

    /// Maximises the window or restores it, as its button would.
    pub fn toggle_maximised(&mut self) {
        self.send("key alt+F10");
    }

    /// Closes the window as its close button would, and waits for the game to exit.
    #[track_caller]
    pub fn close(&mut self) {
        self.send("key alt+F4");
        self.await_exit();
    }
}
