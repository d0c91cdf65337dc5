//! The crowd of a Tourney: many voices, each a narrow band of noise at a pitch of its own.

use std::ops::Range;

use super::super::synth::{Band, Clip, Gain, Hz, Secs, Synth};

fn voices(synth: &mut Synth, length: Secs, pitch: Range<Hz>) -> Clip {
    let mut clip =
        synth.noise(length, pitch.clone(), Band::Wide).faded(Secs(0.15), Secs(0.5)) * Gain(0.5);
    for late in [0.0, 0.03, 0.07, 0.1, 0.14, 0.19] {
        let own = synth.vary(0.35);
        let voice = synth.noise(length, pitch.start * own..pitch.end * own, Band::Narrow);
        clip.lay(Secs(late), &voice.faded(Secs(0.12), Secs(0.5)));
    }
    clip
}

/// Voices that rise, over scattered clapping.
pub(super) fn cheer(synth: &mut Synth) -> Clip {
    let mut clip = voices(synth, Secs(1.1), Hz(700.0)..Hz(1150.0)).normalised();
    for clap in 0..14_u8 {
        let at = Secs(0.15 + 0.065 * f32::from(clap) * synth.vary(0.15));
        let hands = synth.noise(Secs(0.03), Hz(1800.0)..Hz(1300.0), Band::Wide).struck();
        clip.lay(at, &(hands.normalised() * Gain(0.35)));
    }
    clip
}

/// Low voices that sink.
pub(super) fn jeer(synth: &mut Synth) -> Clip {
    voices(synth, Secs(0.7), Hz(380.0)..Hz(230.0))
}
