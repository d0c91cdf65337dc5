//! Great blows and what leads up to them: threats, crashes, powder and fire.

use super::super::synth::Band::{Narrow, Wide};
use super::super::synth::Material::{Glass, Steel, Wood};
use super::super::synth::Vowel::{Ah, Oo};
use super::super::synth::{Clip, Gain, Hz, SAMPLE_RATE, Secs, Synth, Throat};
use super::objects::thud;

/// A heartbeat under two drones, a tritone apart, that swell and climb and never resolve.
pub(super) fn wind_up(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 1.5, rasp: 0.12 };
    let mut swell = synth.noise(Secs(0.68), Hz(250.0)..Hz(1500.0), Narrow) * Gain(0.7);
    for pitch in [Hz(73.4), Hz(103.8)] {
        swell =
            swell + synth.utter(throat, Secs(0.7), [1.0, 1.1, 2.0].map(|by| pitch * by), Oo..Ah);
    }
    let [lub, dub] = [130.0, 150.0].map(|pitch| synth.glide(Secs(0.14), Hz(pitch)..Hz(60.0)));
    swell.faded(Secs(0.55), Secs(0.06)) + (lub + dub.after(Secs(0.15))) * Gain(0.4)
}

/// Flagstones cracking under a great weight, and chips pattering down.
pub(super) fn slam(synth: &mut Synth) -> Clip {
    let crack = synth.noise(Secs(0.08), Hz(1700.0)..Hz(500.0), Wide).struck();
    let stone = synth.strike(Wood, Hz(150.0), Secs(0.3));
    let weight = synth.glide(Secs(0.55), Hz(130.0)..Hz(34.0));
    let dust = synth.noise(Secs(0.55), Hz(420.0)..Hz(110.0), Wide).struck();
    let chips = patter(synth, Hz(900.0), Secs(0.06)).after(Secs(0.14));
    crack + stone * Gain(0.8) + weight * Gain(0.8) + dust + chips * Gain(0.22)
}

/// Two hollow knocks almost at once, and a rattle of gear.
pub(super) fn collision(synth: &mut Synth) -> Clip {
    let crunch = synth.noise(Secs(0.12), Hz(1200.0)..Hz(450.0), Wide).struck();
    let first = synth.strike(Wood, Hz(390.0), Secs(0.11));
    let second = synth.strike(Wood, Hz(270.0), Secs(0.15)) + thud(synth, Secs(0.2)) * Gain(0.7);
    let mut clip = crunch * Gain(0.8) + first + second.after(Secs(0.055));
    for (time, pitch, force) in [(0.12, 700.0, 0.25), (0.18, 1020.0, 0.16)] {
        clip.lay(Secs(time), &(synth.strike(Steel, Hz(pitch), Secs(0.1)) * Gain(force)));
    }
    clip
}

/// An edge that crumbles, a cry that dwindles, and a thud from far below.
pub(super) fn plunge(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 0.95, rasp: 0.2 };
    let edge = patter(synth, Hz(750.0), Secs(0.025));
    let cry = synth.utter(throat, Secs(0.55), [430.0, 400.0, 150.0].map(Hz), Ah..Oo);
    let wind = synth.noise(Secs(0.55), Hz(1800.0)..Hz(300.0), Narrow);
    let drop = (cry + wind * Gain(0.5)).faded(Secs(0.03), Secs(0.4));
    edge * Gain(0.5) + drop + thud(synth, Secs(0.2)).after(Secs(0.58)) * Gain(0.45)
}

/// A bang, a roar that sinks to a rumble, and staves raining down.
pub(super) fn blast(synth: &mut Synth) -> Clip {
    let bang = synth.noise(Secs(0.16), Hz(3200.0)..Hz(800.0), Wide).struck();
    let boom = synth.glide(Secs(0.6), Hz(170.0)..Hz(30.0));
    let roar = synth.noise(Secs(0.7), Hz(950.0)..Hz(140.0), Wide).struck();
    let rumble = synth.noise(Secs(0.72), Hz(200.0)..Hz(70.0), Wide).faded(Secs(0.02), Secs(0.62));
    let staves = patter(synth, Hz(520.0), Secs(0.06)).after(Secs(0.27));
    let powder = bang + boom * Gain(0.6) + roar * Gain(1.3) + rumble * Gain(0.7);
    overdriven(&powder) + staves * Gain(0.2)
}

/// A spark, a gulp of air as the flame spreads, and crackling.
pub(super) fn ignite(synth: &mut Synth) -> Clip {
    let spark = synth.noise(Secs(0.04), Hz(4200.0)..Hz(2800.0), Wide).struck();
    let gulp = synth.noise(Secs(0.36), Hz(130.0)..Hz(620.0), Wide).faded(Secs(0.07), Secs(0.24));
    let flame = synth.noise(Secs(0.62), Hz(600.0)..Hz(1500.0), Wide).faded(Secs(0.14), Secs(0.45));
    let crackle = patter(synth, Hz(2600.0), Secs(0.065)).after(Secs(0.2));
    spark * Gain(0.5) + gulp + flame * Gain(0.45) + crackle * Gain(0.45)
}

/// A glint and a ringing fifth. It is all treble, which leaves room for the hit beneath.
pub(super) fn critical(synth: &mut Synth) -> Clip {
    let glint = synth.noise(Secs(0.1), Hz(3500.0)..Hz(6000.0), Narrow).struck();
    let edge = synth.strike(Steel, Hz(1760.0), Secs(0.12));
    let low = synth.strike(Glass, Hz(1568.0), Secs(0.45));
    let high = synth.strike(Glass, Hz(2349.3), Secs(0.65));
    glint * Gain(0.5) + edge * Gain(0.5) + low * Gain(0.7) + high.after(Secs(0.05))
}

/// A strap's rustle, and a rim that settles against mail.
pub(super) fn guard(synth: &mut Synth) -> Clip {
    let strap = synth.noise(Secs(0.1), Hz(600.0)..Hz(1400.0), Wide).faded(Secs(0.04), Secs(0.04));
    let boards = synth.strike(Wood, Hz(300.0), Secs(0.07));
    let rim = synth.strike(Steel, Hz(520.0), Secs(0.2));
    strap * Gain(0.5) + (boards + rim * Gain(0.5)).after(Secs(0.075))
}

/// Six small things near `pitch`, about `gap` apart and each softer than the last.
fn patter(synth: &mut Synth, pitch: Hz, gap: Secs) -> Clip {
    let mut clip = Clip::default();
    let mut time = Secs(0.0);
    for force in [1.0, 0.85, 0.7, 0.55, 0.4, 0.3] {
        let pitch = pitch * synth.vary(0.35);
        clip.lay(time, &(synth.strike(Wood, pitch, Secs(0.025)) * Gain(force)));
        time = time + gap * synth.vary(0.5);
    }
    clip
}

/// `clip` with its peaks squashed, so that it sounds louder without peaking higher.
fn overdriven(clip: &Clip) -> Clip {
    let mut samples = clip.samples().iter();
    let length = Secs(samples.len() as f32 / SAMPLE_RATE as f32);
    Clip::from_fn(length, |_| samples.next().map_or(0.0, |sample| sample.tanh()))
}
