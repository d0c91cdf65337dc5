//! The effects that are music. All are in D, so that they sit well over the theme.

use super::super::synth::Material::{Bronze, Glass};
use super::super::synth::{Band, Clip, Gain, Hz, Note, Secs, Synth};

/// A low bell, answered by small ones.
pub(super) fn shrine(synth: &mut Synth) -> Clip {
    let bell = synth.strike(Bronze, Hz(293.7), Secs(2.0));
    let chimes = run("A5 D6 E6", Secs(0.14), |pitch| synth.strike(Glass, pitch, Secs(1.1)));
    bell + chimes.after(Secs(0.2)) * Gain(0.22)
}

/// A whole-tone scale on glass, over rising air.
pub(super) fn magic(synth: &mut Synth) -> Clip {
    let air = synth.noise(Secs(0.5), Hz(500.0)..Hz(3200.0), Band::Narrow);
    let sparks =
        run("D5 F#5 G#5 C6 D6 F#6", Secs(0.05), |pitch| synth.strike(Glass, pitch, Secs(0.45)));
    sparks + air.faded(Secs(0.2), Secs(0.28)) * Gain(0.6)
}

/// A rising fourth.
pub(super) fn turn(synth: &mut Synth) -> Clip {
    run("A3 D4", Secs(0.08), |pitch| synth.pluck(pitch, Secs(0.6)).struck())
}

/// A run up the lute, a turn through the dominant and a strummed major chord.
pub(super) fn victory(synth: &mut Synth) -> Clip {
    let climb = run("A3 D4 F#4 A4", Secs(0.1), |pitch| synth.pluck(pitch, Secs(0.3)));
    let mut strum =
        |chord, length| run(chord, Secs(0.016), |pitch| synth.pluck(pitch, length)).normalised();
    let fourth = strum("G3 D4 G4 B4", Secs(0.28)).after(Secs(0.44));
    let fifth = strum("A3 E4 A4 C#5", Secs(0.28)).after(Secs(0.68));
    let home = strum("D3 A3 D4 F#4 A4 D5", Secs(1.7)).faded(Secs(0.0), Secs(1.0));
    let sparkle = synth.strike(Glass, Hz(1174.7), Secs(1.3)) * Gain(0.18);
    climb * Gain(0.5) + (fourth + fifth) * Gain(0.8) + (home + sparkle).after(Secs(0.94))
}

/// Three notes that slip down by semitones, onto a minor chord and a knell.
pub(super) fn defeat(synth: &mut Synth) -> Clip {
    let droop = run("F4 E4 Eb4", Secs(0.32), |pitch| synth.pluck(pitch, Secs(0.4)));
    let chord = run("D2 D3 F3 A3 D4", Secs(0.04), |pitch| synth.pluck(pitch, Secs(1.7)));
    let knell = synth.strike(Bronze, Hz(146.8), Secs(2.0)) * Gain(0.5);
    droop * Gain(0.6) + (chord.normalised().faded(Secs(0.0), Secs(1.1)) + knell).after(Secs(1.0))
}

/// A skip up the major chord on glass, with the lute under its last note.
pub(super) fn relic(synth: &mut Synth) -> Clip {
    let skip = run("A5 F#5 A5", Secs(0.07), |pitch| synth.strike(Glass, pitch, Secs(0.2)));
    let top = run("D6 F#6 A6", Secs(0.02), |pitch| synth.strike(Glass, pitch, Secs(0.48)));
    let lute = run("D4 A4", Secs(0.016), |pitch| synth.pluck(pitch, Secs(0.45)).struck());
    skip + (top * Gain(0.55) + lute * Gain(0.4)).after(Secs(0.24))
}

/// The named notes on `instrument`, each starting `gap` after the last.
fn run(notes: &str, gap: Secs, mut instrument: impl FnMut(Hz) -> Clip) -> Clip {
    notes
        .split_whitespace()
        .filter_map(Note::parse)
        .enumerate()
        .map(|(index, note)| instrument(note.pitch()).after(gap * index as f32))
        .sum()
}
