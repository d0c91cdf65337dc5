//! Which piece is wanted, and the short-lived thread that renders it while effects play on.

use std::thread::{self, JoinHandle};

use super::music::Piece;
use super::synth::{Clip, Synth};

/// Gets the wanted piece ready, and keeps none once it has handed it over.
#[derive(Default)]
pub(super) struct Jukebox {
    /// A loop stays wanted while it plays, to outlast a muting or a lost device.
    wanted: Option<Piece>,
    /// Only one at a time, however fast a replay is wound through the floors.
    rendering: Option<(Piece, JoinHandle<Clip>)>,
}

impl Jukebox {
    /// Wants `piece` instead of any other.
    pub(super) fn ask(&mut self, piece: Piece) {
        self.wanted = Some(piece);
    }

    /// No longer wants `piece`.
    pub(super) fn withdraw(&mut self, piece: Piece) {
        self.wanted.take_if(|wanted| *wanted == piece);
    }

    /// Whether it wants a piece other than the one `playing`.
    pub(super) fn wants_other_than(&self, playing: Option<Piece>) -> bool {
        self.wanted.is_some() && self.wanted != playing
    }

    /// Whether it must soon be tended again.
    pub(super) fn is_busy(&self) -> bool {
        self.rendering.is_some()
    }

    /// Works toward the wanted piece if that `may_start`, and hands it over once it is ready.
    pub(super) fn tend(&mut self, may_start: bool) -> Option<(Piece, Clip)> {
        let finished = self.rendering.take_if(|(_, thread)| thread.is_finished());
        let piece = self.wanted?;
        let ready = finished.filter(|(rendered, _)| may_start && *rendered == piece);
        if ready.is_some() || !may_start {
            // The theme belongs to its moment, and is not owed later.
            self.wanted.take_if(|wanted| !wanted.loops());
        } else if !self.is_busy() {
            let render = move || piece.render(&mut Synth::new(rand::random()));
            let thread = thread::Builder::new().name("music".into()).spawn(render);
            self.rendering = thread.ok().map(|thread| (piece, thread));
        }
        Some((piece, ready?.1.join().ok()?))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn wait_for(jukebox: &mut Jukebox) -> Option<Piece> {
        loop {
            let ready = jukebox.tend(true);
            if !jukebox.is_busy() {
                return ready.map(|(piece, _)| piece);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    #[test]
    fn a_loop_waits_out_a_muting_unrendered_and_the_theme_does_not() {
        for piece in [Piece::Crypt, Piece::Theme] {
            let mut jukebox = Jukebox::default();
            jukebox.ask(piece);
            assert!(jukebox.tend(false).is_none() && !jukebox.is_busy());
            assert_eq!(jukebox.wants_other_than(None), piece.loops());
        }
    }

    #[test]
    fn only_the_wanted_piece_can_be_withdrawn() {
        let mut jukebox = Jukebox::default();
        jukebox.ask(Piece::Crypt);
        jukebox.withdraw(Piece::Theme);
        assert!(jukebox.wants_other_than(None) && !jukebox.wants_other_than(Some(Piece::Crypt)));
        jukebox.withdraw(Piece::Crypt);
        assert!(!jukebox.wants_other_than(None));
    }

    #[test]
    fn a_piece_that_was_overtaken_is_dropped_and_the_theme_comes_once() {
        let rendering = Some((Piece::Crypt, thread::spawn(Clip::default)));
        let mut jukebox = Jukebox { wanted: Some(Piece::Crypt), rendering };
        jukebox.ask(Piece::Theme);
        assert_eq!(wait_for(&mut jukebox), Some(Piece::Theme));
        assert_eq!(wait_for(&mut jukebox), None);
    }
}
