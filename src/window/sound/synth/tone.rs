//! Steady pitched waves, for the instruments that must hold a note in tune.

use std::array;
use std::f32::consts::TAU;

use super::{Clip, Hz, Secs};

/// The points in one cycle. Looking them up is far cheaper than a sine for every harmonic.
const POINTS: usize = 256;
/// How long a scoop takes to reach the note.
const SETTLING: Secs = Secs(0.06);
/// How fast a vibrato goes.
const WOBBLE: Hz = Hz(5.2);

/// The colour of a note.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    /// The strength of each, from the fundamental up.
    pub(crate) harmonics: &'static [f32],
    /// How flat it starts, as a share of its pitch.
    pub(crate) scoop: f32,
    /// How far it wavers, as a share of its pitch.
    pub(crate) vibrato: f32,
}

impl Tone {
    /// One whose pitch never moves.
    pub(crate) const fn plain(harmonics: &'static [f32]) -> Self {
        Self { harmonics, scoop: 0.0, vibrato: 0.0 }
    }

    /// A note at an even level, whose ends are for the caller to shape.
    pub(crate) fn held(self, pitch: Hz, length: Secs) -> Clip {
        let cycle = self.cycle(pitch);
        let (stride, settling) = (pitch.per_sample() * POINTS as f32, SETTLING.samples() as f32);
        let (mut place, mut wobble, mut unsettled) = (0.0_f32, 0.25_f32, 1.0_f32);
        Clip::from_fn(length, |_| {
            unsettled = (unsettled - settling.recip()).max(0.0);
            wobble = wrapped(wobble + WOBBLE.per_sample(), 1.0);
            let waver = self.vibrato * (4.0 * (wobble - 0.5).abs() - 1.0);
            let bend = 1.0 + waver - self.scoop * unsettled * unsettled;
            place = wrapped(place + stride * bend, POINTS as f32);
            let point = place as usize;
            let (before, after) = (cycle[point % POINTS], cycle[(point + 1) % POINTS]);
            before + (after - before) * (place - point as f32)
        })
    }

    /// One cycle, without the harmonics that are too high for the sample rate.
    fn cycle(self, pitch: Hz) -> [f32; POINTS] {
        let sine: [f32; POINTS] = array::from_fn(|at| (TAU * at as f32 / POINTS as f32).sin());
        let carried = (Hz::HIGHEST.0 / pitch.0) as usize;
        array::from_fn(|at| {
            let harmonics = (1..=carried).zip(self.harmonics);
            harmonics.map(|(number, strength)| strength * sine[at * number % POINTS]).sum()
        })
    }
}

/// `phase` brought back below `period`, which it has passed at most once.
fn wrapped(phase: f32, period: f32) -> f32 {
    if phase < period { phase } else { phase - period }
}
