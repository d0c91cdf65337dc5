//! The instruments: filtered noise, struck objects, plucked strings and throats.

mod clip;
mod filter;
mod tone;
mod units;

use std::f32::consts::TAU;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(super) use clip::Clip;
pub(super) use filter::Band;
use filter::Resonator;
pub(super) use tone::Tone;
pub(super) use units::{Gain, Hz, Note, SAMPLE_RATE, Secs};

/// What a struck object is made of, which decides its overtones.
#[derive(Clone, Copy, Debug)]
pub(super) enum Material {
    /// A dull knock.
    Wood,
    /// A clang, with pairs of overtones that beat.
    Steel,
    /// A bell, with its minor third.
    Bronze,
    /// A nearly pure ring.
    Glass,
}

impl Material {
    /// The pitch ratio and the strength of each way in which the object vibrates.
    fn modes(self) -> &'static [(f32, f32)] {
        match self {
            Self::Wood => &[(1.0, 1.0), (1.58, 0.6), (2.57, 0.45), (4.2, 0.2)],
            Self::Steel => &[
                (1.0, 1.0),
                (1.013, 0.5),
                (1.51, 0.6),
                (2.76, 0.6),
                (2.79, 0.3),
                (4.07, 0.25),
                (5.4, 0.15),
            ],
            Self::Bronze => &[
                (0.5, 0.5),
                (1.0, 1.0),
                (1.004, 0.4),
                (1.19, 0.4),
                (1.5, 0.2),
                (2.0, 0.5),
                (3.0, 0.15),
            ],
            Self::Glass => &[(1.0, 1.0), (1.005, 0.3), (2.0, 0.12), (2.76, 0.15)],
        }
    }
}

/// A shape of the mouth.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vowel {
    /// As in "father".
    Ah,
    /// As in "bed".
    Eh,
    /// As in "see".
    Ee,
    /// As in "boot".
    Oo,
    /// As in "fur".
    Er,
    /// A hum through closed lips.
    Mm,
}

impl Vowel {
    /// The three lowest resonances of a human throat that makes this vowel.
    fn formants(self) -> [Hz; 3] {
        match self {
            Self::Ah => [730.0, 1090.0, 2440.0],
            Self::Eh => [530.0, 1840.0, 2480.0],
            Self::Ee => [300.0, 2250.0, 3000.0],
            Self::Oo => [320.0, 800.0, 2240.0],
            Self::Er => [490.0, 1350.0, 1690.0],
            Self::Mm => [230.0, 300.0, 1100.0],
        }
        .map(Hz)
    }
}

/// The build of a creature's voice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throat {
    /// Its length, where a human's is 1.
    pub(super) size: f32,
    /// How ragged it is, from 0 (sung) to 1 (a growl).
    pub(super) rasp: f32,
}

/// Makes clips that peak at full scale, each a little different from the last.
pub(super) struct Synth {
    /// Apart from the rules' dice, so that sound never changes a game.
    rng: Xoshiro256PlusPlus,
}

impl Synth {
    /// A synthesiser whose variations follow from `seed`.
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A random factor within `spread` of 1.
    pub(super) fn vary(&mut self, spread: f32) -> f32 {
        1.0 + spread * self.white()
    }

    /// Steady noise in a band whose centre moves along `sweep`.
    pub(super) fn noise(&mut self, length: Secs, sweep: Range<Hz>, band: Band) -> Clip {
        let tuning = self.vary(0.1);
        let mut filters = [Resonator::default(); 2];
        Clip::from_fn(length * self.vary(0.08), |progress| {
            let centre = sweep.start.toward(sweep.end, progress) * tuning;
            // One pass alone leaves a hiss above the band.
            filters
                .iter_mut()
                .fold(self.white(), |sample, filter| filter.pass(sample, centre, band))
        })
    }

    /// A dying tone that slides along `sweep`: a thump when low, a bubble when it rises.
    pub(super) fn glide(&mut self, length: Secs, sweep: Range<Hz>) -> Clip {
        let tuning = self.vary(0.08);
        let mut phase = 0.0_f32;
        Clip::from_fn(length, |progress| {
            phase += sweep.start.toward(sweep.end, progress.sqrt()).per_sample() * tuning;
            // The overdrive adds overtones that a laptop's speakers can play.
            (1.5 * (TAU * phase).sin()).tanh()
        })
        .struck()
    }

    /// An object struck once, which rings for `length`.
    pub(super) fn strike(&mut self, material: Material, pitch: Hz, length: Secs) -> Clip {
        let tuning = self.vary(match material {
            Material::Wood | Material::Steel => 0.06,
            // These two play notes, and must stay in tune with each other.
            Material::Bronze | Material::Glass => 0.004,
        });
        let mut clip = Clip::default();
        for &(ratio, strength) in material.modes() {
            let pitch = pitch * (ratio * tuning);
            if pitch < Hz::HIGHEST {
                let mut phase = 0.0_f32;
                let mode = Clip::from_fn(length * ratio.max(1.0).powf(-0.6), |_| {
                    phase = (phase + pitch.per_sample()).fract();
                    (TAU * phase).sin()
                });
                clip = clip + mode.struck() * Gain(strength * self.vary(0.3));
            }
        }
        clip.normalised()
    }

    /// A lute's pair of gut strings, plucked and then damped after `length`.
    pub(super) fn pluck(&mut self, pitch: Hz, length: Secs) -> Clip {
        let twin = pitch * (1.0015 * self.vary(0.001));
        (self.string(pitch, length) + self.string(twin, length) * Gain(0.6))
            .faded(Secs(0.002), Secs(0.09))
            .normalised()
    }

    /// One syllable, whose pitch passes through `tune` while the mouth moves along `vowels`.
    pub(super) fn utter(
        &mut self,
        throat: Throat,
        length: Secs,
        tune: [Hz; 3],
        vowels: Range<Vowel>,
    ) -> Clip {
        let length = length * self.vary(0.08);
        let tuning = self.vary(0.06);
        let (from, to) = (vowels.start.formants(), vowels.end.formants());
        let mut formants = [Resonator::default(); 3];
        let (mut phase, mut jitter, mut force, mut flow) = (0.0_f32, 1.0, 1.0, 0.0);
        Clip::from_fn(length, |progress| {
            let pitch = tune[0]
                .toward(tune[1], progress)
                .toward(tune[1].toward(tune[2], progress), progress);
            phase += pitch.per_sample() * tuning * jitter;
            if phase >= 1.0 {
                // Uneven beats of the vocal folds are what is heard as a growl.
                phase -= 1.0;
                jitter = self.vary(0.01 + 0.16 * throat.rasp);
                force = self.vary(0.7 * throat.rasp);
            }
            // The folds open slowly and snap shut.
            let opening = (phase / 0.6).min(1.0);
            let pulse = opening * opening * (1.0 - opening) * force;
            let breath = self.white() * pulse * (0.01 + 0.08 * throat.rasp);
            let source = pulse - flow + breath;
            flow = pulse;
            let voiced = formants.iter_mut().zip([1.0, -0.9, 0.45]).enumerate();
            voiced
                .map(|(index, (formant, strength))| {
                    let centre = from[index].toward(to[index], progress) * throat.size.recip();
                    strength * formant.pass(source, centre, Band::Narrow)
                })
                .sum()
        })
        .faded(length * 0.15, length * 0.45)
        .normalised()
    }

    /// One Karplus-Strong string: a wave that circles a delay line and dulls on each lap.
    fn string(&mut self, pitch: Hz, length: Secs) -> Clip {
        // Averaging delays by half a sample; an all-pass filter supplies the fraction left.
        let period = pitch.per_sample().recip() - 0.5;
        let whole = ((period - 0.2) as usize).max(2);
        let fraction = period - whole as f32;
        let all_pass = (1.0 - fraction) / (1.0 + fraction);
        let sustain = (-2.0 / pitch.0).exp();

        // The string starts pulled aside near the bridge, roughened by the fingertip.
        let finger = 0.16 * self.vary(0.2);
        let mut rough = 0.0;
        let mut line: Vec<f32> = (0..whole)
            .map(|index| {
                let place = index as f32 / whole as f32;
                rough += 0.35 * (self.white() - rough);
                let slope = ((finger - place) * 40.0).tanh() * (place * 40.0).tanh();
                0.6 * slope + (place / finger).min((1.0 - place) / (1.0 - finger)) + 0.35 * rough
            })
            .collect();
        let offset = line.iter().sum::<f32>() / whole as f32;
        line.iter_mut().for_each(|sample| *sample -= offset);

        let (mut index, mut last, mut last_mean, mut last_tuned) = (0, 0.0, 0.0, 0.0);
        Clip::from_fn(length, |_| {
            let mean = 0.5 * (line[index] + last);
            last = line[index];
            last_tuned = all_pass * (mean - last_tuned) + last_mean;
            last_mean = mean;
            line[index] = last_tuned * sustain;
            index = (index + 1) % whole;
            mean
        })
    }

    /// A sample of white noise.
    fn white(&mut self) -> f32 {
        self.rng.random_range(-1.0..1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How strongly `pitch` sounds in `clip`.
    fn strength(clip: &Clip, pitch: Hz) -> f32 {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, sample) in clip.samples().iter().enumerate() {
            let (sin, cos) = (TAU * pitch.per_sample() * index as f32).sin_cos();
            real += sample * cos;
            imaginary += sample * sin;
        }
        f32::hypot(real, imaginary)
    }

    #[test]
    fn strings_are_in_tune_within_ten_cents() {
        for pitch in [Hz(110.0), Hz(293.66), Hz(698.46)] {
            let clip = Synth::new(1).pluck(pitch, Secs(1.0));
            for off in [0.9885, 1.0116] {
                assert!(strength(&clip, pitch) > strength(&clip, pitch * off), "{pitch:?}");
            }
        }
    }

    #[test]
    fn tones_are_in_tune_and_do_not_alias() {
        let clip = Tone::plain(&[1.0, 1.0, 1.0]).held(Hz(4000.0), Secs(0.1));
        for off in [Hz(3990.0), Hz(4010.0), Hz(SAMPLE_RATE as f32 - 12_000.0)] {
            assert!(strength(&clip, Hz(4000.0)) > 10.0 * strength(&clip, off), "{off:?}");
        }
    }

    #[test]
    fn noise_stays_in_its_band() {
        let clip = Synth::new(1).noise(Secs(0.5), Hz(500.0)..Hz(500.0), Band::Wide);
        assert!(strength(&clip, Hz(500.0)) > 10.0 * strength(&clip, Hz(8000.0)));
    }
}
