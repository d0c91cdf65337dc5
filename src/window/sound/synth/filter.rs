//! Filters that colour a signal: a resonance, and the echo of a stone room.

use std::f32::consts::PI;

use super::{Hz, Secs};

/// How much a filter lets through around its centre.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Band {
    /// About an octave: scuffs and rumbles.
    Wide,
    /// Almost a pitch: whistling air and vowels.
    Narrow,
}

/// A state-variable band-pass filter, which stays stable while its centre moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Resonator {
    /// The state of the first integrator.
    band: f32,
    /// The state of the second.
    low: f32,
}

impl Resonator {
    /// Filters the next sample.
    pub(super) fn pass(&mut self, sample: f32, centre: Hz, band: Band) -> f32 {
        let damping = match band {
            Band::Wide => 1.2,
            Band::Narrow => 0.2,
        };
        let slope = (PI * centre.per_sample().min(Hz::HIGHEST.per_sample())).tan();
        let passed = (self.band + slope * (sample - self.low)) / (1.0 + slope * (slope + damping));
        self.band = 2.0 * passed - self.band;
        self.low += 2.0 * slope * passed;
        passed * damping
    }
}

/// A delay line that feeds back into itself.
struct Echo {
    /// The samples on their way round.
    line: Vec<f32>,
    /// The next of them to come out.
    index: usize,
    /// The last output, with its treble soaked up.
    dulled: f32,
}

impl Echo {
    /// An echo that returns after `delay` samples.
    fn new(delay: usize) -> Self {
        Self { line: vec![0.0; delay], index: 0, dulled: 0.0 }
    }

    /// Bounces between two walls, duller each time, and dies within [`Room::TAIL`].
    fn bounce(&mut self, sample: f32) -> f32 {
        self.dulled += 0.55 * (self.line[self.index] - self.dulled);
        self.push(sample + 0.7 * self.dulled);
        self.dulled
    }

    /// Smears the signal in time without colouring it.
    fn scatter(&mut self, sample: f32) -> f32 {
        let delayed = self.line[self.index];
        let fed = sample + 0.6 * delayed;
        self.push(fed);
        delayed - 0.6 * fed
    }

    /// Sends a sample round.
    fn push(&mut self, sample: f32) {
        self.line[self.index] = sample;
        self.index = (self.index + 1) % self.line.len();
    }
}

/// A Schroeder reverberator the size of a small hall.
pub(super) struct Room {
    /// Echoes side by side.
    walls: [Echo; 6],
    /// Echoes one after another, which blur the others.
    rubble: [Echo; 3],
}

impl Room {
    /// How long it rings.
    pub(super) const TAIL: Secs = Secs(0.6);

    /// A quiet room. Its delays are primes, so that no pitch rings longer than the rest.
    pub(super) fn new() -> Self {
        Self {
            walls: [557, 641, 709, 787, 877, 971].map(Echo::new),
            rubble: [223, 113, 41].map(Echo::new),
        }
    }

    /// The room's answer to the next sample.
    pub(super) fn answer(&mut self, sample: f32) -> f32 {
        let echoes: f32 = self.walls.iter_mut().map(|wall| wall.bounce(sample)).sum();
        self.rubble.iter_mut().fold(echoes / 3.0, |sample, stone| stone.scatter(sample))
    }
}
