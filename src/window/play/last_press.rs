//! Keeps a press that was meant for one situation from acting in the next.
//!
//! A player who clicks Fight over and over must not walk through the door whose button takes its
//! place, and a key that is hit twice must not make the next player's move. So each press is noted with
//! the situation that it met, and the same press again is stale once that has passed.

use std::time::Duration;

use bevy::prelude::*;

use super::playback::Juncture;

/// The presses of a double click or a hammered key follow each other sooner than this.
const PAUSE: Duration = Duration::from_millis(350);
/// A hand that rests on a mouse trembles by so many points.
const TREMOR: f32 = 4.0;

/// What the hand has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::window) enum Gesture {
    Key(KeyCode),
    /// A panel that grows under the pointer changes `on_board`, though the pointer lies still.
    Click {
        at: Vec2,
        on_board: bool,
    },
}

/// Whether a press may act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum Verdict {
    Meant,
    /// It came too soon after the same press, in a situation that has passed.
    Echo,
    /// The pointer still lies where it clicked on something that has gone.
    Unmoved,
}

#[derive(Clone, Copy)]
struct Press {
    gesture: Gesture,
    juncture: Juncture,
    meant: Duration,
    repeated: Duration,
}

/// The last press that was meant.
#[derive(Resource, Default)]
pub(in crate::window) struct LastPress(Option<Press>);

impl LastPress {
    /// Notes a press that comes `now`, and tells what to make of it.
    pub(in crate::window) fn judge(
        &mut self,
        gesture: Gesture,
        juncture: Juncture,
        now: Duration,
    ) -> Verdict {
        let verdict = self.0.map_or(Verdict::Meant, |last| last.verdict(gesture, juncture, now));
        match &mut self.0 {
            Some(last) if verdict != Verdict::Meant => last.repeated = now,
            last => *last = Some(Press { gesture, juncture, meant: now, repeated: now }),
        }
        verdict
    }

    /// A pointer that has left the spot of its click has taken aim anew.
    pub(in crate::window) fn note_pointer(&mut self, place: Vec2) {
        self.0.take_if(
            |last| matches!(last.gesture, Gesture::Click { at, .. } if at.distance(place) > TREMOR),
        );
    }
}

impl Press {
    fn verdict(self, gesture: Gesture, juncture: Juncture, now: Duration) -> Verdict {
        let is_new_scene = match (self.gesture, gesture) {
            (Gesture::Key(last), Gesture::Key(key)) if last == key => false,
            (Gesture::Click { at: last, on_board: was }, Gesture::Click { at, on_board })
                if last.distance(at) <= TREMOR =>
            {
                was != on_board
            }
            _ => return Verdict::Meant,
        } || self.juncture.scene != juncture.scene;
        // In a new turn the same press means the same, so whoever keeps it up gets through.
        let since = if is_new_scene { self.repeated } else { self.meant };
        match gesture {
            _ if !is_new_scene && self.juncture == juncture => Verdict::Meant,
            _ if now - since < PAUSE => Verdict::Echo,
            Gesture::Click { .. } if is_new_scene => Verdict::Unmoved,
            _ => Verdict::Meant,
        }
    }
}

#[cfg(test)]
mod tests {
    use Verdict::{Echo, Meant, Unmoved};

    use super::*;

    const KEY: Gesture = Gesture::Key(KeyCode::KeyF);
    const CLICK: Gesture = Gesture::Click { at: Vec2::ZERO, on_board: false };

    /// What comes of a press, and of the same again at some `millis`, when `then` has come.
    fn repeats<const N: usize>(gesture: Gesture, then: Juncture, millis: [u64; N]) -> [Verdict; N] {
        let mut last = LastPress::default();
        assert_eq!(last.judge(gesture, Juncture::default(), Duration::ZERO), Meant);
        millis.map(|at| last.judge(gesture, then, Duration::from_millis(at)))
    }

    #[test]
    fn hammering_acts_within_a_turn_pauses_at_the_next_and_stops_at_a_new_scene() {
        let start = Juncture::default();
        for gesture in [KEY, CLICK] {
            assert_eq!(repeats(gesture, start, [10, 20]), [Meant; 2]);
            assert_eq!(repeats(gesture, start.next_turn(), [200, 400]), [Echo, Meant]);
            assert_eq!(repeats(gesture, start.next_scene(), [200, 400, 600]), [Echo; 3]);
        }
    }

    #[test]
    fn in_a_new_scene_a_key_counts_after_a_pause_and_a_click_after_a_move() {
        let (start, next) = (Juncture::default(), Juncture::default().next_scene());
        assert_eq!(repeats(KEY, next, [200, 600]), [Echo, Meant]);
        assert_eq!(repeats(CLICK, next, [200, 9000]), [Echo, Unmoved]);

        let mut last = LastPress::default();
        last.judge(CLICK, start, Duration::ZERO);
        last.note_pointer(Vec2::splat(8.0));
        assert_eq!(last.judge(CLICK, next, Duration::ZERO), Meant);
    }

    #[test]
    fn a_panel_that_has_grown_under_the_pointer_takes_no_click_meant_for_the_board() {
        let (mut last, start) = (LastPress::default(), Juncture::default());
        last.judge(Gesture::Click { at: Vec2::ZERO, on_board: true }, start, Duration::ZERO);
        assert_eq!(last.judge(CLICK, start, PAUSE), Unmoved);
    }
}
