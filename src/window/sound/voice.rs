//! A clip being played: where it has got to, and how far it has faded.

use super::synth::{Clip, Gain, Secs};

/// How far a fading level moves with each sample.
const FADE: f32 = 1.0 / Secs(1.2).samples() as f32;

/// A clip being played.
pub(super) struct Voice {
    /// What it plays.
    clip: Clip,
    /// The next sample.
    position: usize,
    /// Whether it starts again after the last.
    loops: bool,
    /// From 0 to 1.
    level: Gain,
}

impl Voice {
    /// At the start of `clip`. A loop fades in, since it starts with the ring of its own end.
    pub(super) fn new(clip: Clip, loops: bool) -> Self {
        Self { clip, position: 0, loops, level: Gain(if loops { 0.0 } else { 1.0 }) }
    }

    /// The next sample, or silence after the end.
    pub(super) fn advance(&mut self) -> f32 {
        self.level = Gain((self.level.0 + FADE).min(1.0));
        self.sample()
    }

    /// The next sample, a little quieter than the last.
    pub(super) fn fade(&mut self) -> f32 {
        self.level = Gain((self.level.0 - FADE).max(0.0));
        self.sample()
    }

    /// Whether it has any more to play.
    pub(super) fn is_live(&self) -> bool {
        self.position < self.clip.samples().len()
    }

    /// Whether it has more to play, and has not faded right out.
    pub(super) fn is_audible(&self) -> bool {
        self.is_live() && self.level.0 > 0.0
    }

    /// The next sample, at the present level.
    fn sample(&mut self) -> f32 {
        let sample = self.clip.samples().get(self.position);
        self.position += 1;
        if self.loops && !self.is_live() {
            self.position = 0;
        }
        sample.map_or(0.0, |sample| sample * self.level.0 * self.level.0)
    }
}
