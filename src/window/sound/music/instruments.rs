//! The band: how each instrument sounds a note.

use serde::Deserialize;

use super::super::synth::Material::{Bronze, Glass, Wood};
use super::super::synth::{Band, Clip, Gain, Hz, Secs, Synth, Tone};

/// What plays a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Instrument {
    Lute,
    Bassoon,
    Clarinet,
    Marimba,
    Drip,
    Organ,
    Choir,
    Bell,
    Harpsichord,
    MusicBox,
    Clock,
    Viol,
    Horn,
    Kettledrum,
}

/// Stronger in its overtones than in its pitch, and never quite on the note at first.
const BASSOON: Tone =
    Tone { harmonics: &[0.6, 1.0, 0.85, 0.45, 0.2, 0.14, 0.1, 0.05], scoop: 0.045, vibrato: 0.003 };
/// Hollow, for want of even harmonics.
const CLARINET: Tone =
    Tone { harmonics: &[1.0, 0.04, 0.45, 0.05, 0.18, 0.02, 0.06], scoop: 0.02, vibrato: 0.005 };
/// A bar whose first overtone is tuned two octaves up.
const MARIMBA: Tone = Tone::plain(&[1.0, 0.0, 0.0, 0.16]);
/// A bubble's pitch rises as it nears the surface.
const DRIP: Tone = Tone { scoop: 0.35, ..Tone::plain(&[1.0]) };
/// Stops in octaves and fifths.
const ORGAN: Tone = Tone::plain(&[1.0, 0.7, 0.3, 0.35, 0.0, 0.12, 0.0, 0.1]);
/// Between "oo" and "oh".
const SINGER: Tone =
    Tone { harmonics: &[1.0, 0.55, 0.2, 0.04, 0.0, 0.0, 0.02, 0.03], scoop: 0.015, vibrato: 0.007 };
/// The jangle of a wire just plucked near its end.
const QUILL: Tone =
    Tone::plain(&[0.3, 0.5, 0.7, 0.7, 0.6, 0.45, 0.3, 0.1, 0.2, 0.25, 0.22, 0.16, 0.1, 0.06]);
/// What is left once that has died.
const WIRE: Tone = Tone::plain(&[1.0, 0.8, 0.55, 0.4, 0.25, 0.15, 0.08]);
/// A sawtooth, as a bow makes.
const VIOL: Tone = Tone {
    vibrato: 0.003,
    ..Tone::plain(&[1.0, 0.7, 0.55, 0.45, 0.35, 0.28, 0.2, 0.15, 0.11, 0.08, 0.05, 0.03])
};
/// Lipped up to the note.
const HORN: Tone =
    Tone { harmonics: &[1.0, 0.8, 0.5, 0.3, 0.15, 0.07, 0.03], scoop: 0.025, vibrato: 0.002 };
/// A skin is stretched sharp by the blow.
const SKIN: Tone = Tone { scoop: -0.25, ..Tone::plain(&[1.0, 0.5, 0.25]) };

impl Instrument {
    /// A note that is written to last for `length`. Whatever is struck rings as long as it likes.
    pub(super) fn play(self, synth: &mut Synth, pitch: Hz, length: Secs) -> Clip {
        match self {
            Self::Lute => {
                // It sounds on after its time, while a finger damps it.
                let length = length + Secs(0.1);
                synth.pluck(pitch, length).faded(Secs(0.0), length * 0.5)
            }
            Self::Bassoon => BASSOON.held(pitch, length * 0.92).faded(Secs(0.025), length * 0.45),
            Self::Clarinet => {
                CLARINET.held(pitch, length + Secs(0.05)).faded(Secs(0.05), length * 0.4)
            }
            Self::Marimba => MARIMBA.held(pitch, Secs(0.45)).struck(),
            Self::Drip => DRIP.held(pitch, Secs(0.6)).struck(),
            Self::Organ => {
                // The big pipes are slow to speak.
                let rise = Secs((length.0 * 0.12).min(0.4));
                section(synth, ORGAN, pitch, length + rise * 1.5, 0.002).faded(rise, rise * 2.0)
            }
            Self::Choir => {
                section(synth, SINGER, pitch, length + Secs(0.3), 0.005).faded(Secs(0.3), Secs(0.5))
            }
            Self::Bell => synth.strike(Bronze, pitch, Secs(4.5)),
            Self::Harpsichord => {
                let quill = QUILL.held(pitch, Secs(0.45)).struck();
                let wire = WIRE.held(pitch * synth.vary(0.001), Secs(1.0) + length).struck();
                (quill * Gain(0.6) + wire * Gain(0.5)).damped(length + Secs(0.08))
            }
            Self::MusicBox => synth.strike(Glass, pitch, Secs(1.2)),
            Self::Clock => synth.strike(Wood, pitch, Secs(0.03)),
            Self::Viol => VIOL
                .held(pitch * synth.vary(0.002), length + Secs(0.03))
                .faded(length * 0.08, length * 0.6),
            Self::Horn => section(synth, HORN, pitch, length + Secs(0.06), 0.003)
                .faded(Secs(0.04), length * 0.45),
            Self::Kettledrum => {
                let stick = synth.noise(Secs(0.12), Hz(500.0)..Hz(180.0), Band::Wide).struck();
                SKIN.held(pitch, Secs(0.9)).struck() * Gain(0.8) + stick * Gain(0.4)
            }
        }
    }

    /// The time between the notes of a chord.
    pub(super) fn strum(self) -> Secs {
        Secs(if self == Self::Lute { 0.018 } else { 0.004 })
    }
}

/// Two players on one note, about `spread` apart. One is softer, lest they cancel as they beat.
fn section(synth: &mut Synth, tone: Tone, pitch: Hz, length: Secs, spread: f32) -> Clip {
    let second = pitch * (1.0 + spread * synth.vary(0.4));
    tone.held(pitch, length) * Gain(0.75) + tone.held(second, length) * Gain(0.25)
}
