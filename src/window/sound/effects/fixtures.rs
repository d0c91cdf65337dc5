//! The college's fixtures and fittings: clocks, matches, hooks, floors, drains and bells.

use super::super::synth::Band::{Narrow, Wide};
use super::super::synth::Material::{Bronze, Steel, Wood};
use super::super::synth::Vowel::{Ee, Eh};
use super::super::synth::{Clip, Gain, Hz, Secs, Synth, Throat};
use super::objects::thud;

/// Tick, tock, ever faster, and then something gives.
pub(super) fn deadline(synth: &mut Synth) -> Clip {
    let mut clip = Clip::default();
    for (time, pitch) in [(0.0, 1500.0), (0.15, 1050.0), (0.27, 1500.0), (0.36, 1050.0)] {
        clip.lay(Secs(time), &(synth.strike(Wood, Hz(pitch), Secs(0.035)) * Gain(0.6)));
    }
    let crack = synth.noise(Secs(0.1), Hz(3800.0)..Hz(1100.0), Wide).struck();
    let timber = synth.strike(Wood, Hz(230.0), Secs(0.22));
    clip + (crack + timber * Gain(0.7)).after(Secs(0.48))
}

/// A match that takes at the second scratch, and a flame that leaps up.
pub(super) fn kindle(synth: &mut Synth) -> Clip {
    let [first, second] = [0.05, 0.09].map(|length| {
        synth.noise(Secs(length), Hz(2200.0)..Hz(4800.0), Wide).faded(Secs(0.01), Secs(0.02))
    });
    let fizz = synth.noise(Secs(0.2), Hz(6000.0)..Hz(4000.0), Wide).struck();
    let whoosh = synth.noise(Secs(0.42), Hz(260.0)..Hz(1300.0), Wide).faded(Secs(0.12), Secs(0.28));
    first * Gain(0.55)
        + second.after(Secs(0.11)) * Gain(0.7)
        + fizz.after(Secs(0.19)) * Gain(0.4)
        + whoosh.after(Secs(0.25))
}

/// A line that swishes out, iron that bites, and links drawing tight.
pub(super) fn hook(synth: &mut Synth) -> Clip {
    let swish = synth.noise(Secs(0.22), Hz(600.0)..Hz(2400.0), Narrow);
    let clank = synth.strike(Steel, Hz(410.0), Secs(0.32));
    let mut clip = swish.faded(Secs(0.08), Secs(0.07)) * Gain(0.6) + clank.after(Secs(0.21));
    for (time, pitch) in [(0.34, 1300.0), (0.39, 1500.0), (0.43, 1750.0)] {
        clip.lay(Secs(time), &(synth.strike(Steel, Hz(pitch), Secs(0.06)) * Gain(0.25)));
    }
    clip
}

/// A squelch, and a sole that squeaks out and back.
pub(super) fn wax(synth: &mut Synth) -> Clip {
    // Rubber sticks and slips just as vocal folds do, only faster.
    let sole = Throat { size: 0.6, rasp: 0.15 };
    let squelch = synth.noise(Secs(0.12), Hz(450.0)..Hz(1700.0), Narrow).struck();
    let bubble = synth.glide(Secs(0.07), Hz(240.0)..Hz(620.0));
    let out = synth.utter(sole, Secs(0.2), [750.0, 900.0, 1450.0].map(Hz), Eh..Ee);
    let back = synth.utter(sole, Secs(0.12), [1300.0, 1250.0, 850.0].map(Hz), Ee..Eh);
    squelch + bubble * Gain(0.5) + out.after(Secs(0.06)) + back.after(Secs(0.28)) * Gain(0.7)
}

/// A catch, two jaws that meet, and the spring left twanging.
pub(super) fn trap(synth: &mut Synth) -> Clip {
    let catch = synth.strike(Steel, Hz(2100.0), Secs(0.025));
    let snap = synth.noise(Secs(0.04), Hz(5200.0)..Hz(2200.0), Wide).struck();
    let [upper, lower] = [790.0, 1130.0].map(|pitch| synth.strike(Steel, Hz(pitch), Secs(0.11)));
    let spring = synth.pluck(Hz(92.0), Secs(0.36)).struck();
    let jaws = snap + (upper + lower.after(Secs(0.008))) * Gain(0.7) + spring * Gain(0.45);
    catch * Gain(0.4) + jaws.after(Secs(0.07))
}

/// A slap of water, a rush that carries off, and bubbles in its wake.
pub(super) fn splash(synth: &mut Synth) -> Clip {
    let slap = synth.noise(Secs(0.14), Hz(1100.0)..Hz(3000.0), Wide).struck();
    let plop = synth.glide(Secs(0.12), Hz(130.0)..Hz(380.0));
    let rush = synth.noise(Secs(0.68), Hz(2600.0)..Hz(650.0), Wide).faded(Secs(0.08), Secs(0.48));
    let mut clip = slap + plop * Gain(0.5) + rush * Gain(0.7);
    for time in [0.13, 0.2, 0.29, 0.35, 0.46, 0.55, 0.66] {
        let pitch = Hz(520.0) * synth.vary(0.4);
        let bubble = synth.glide(Secs(0.06), pitch..pitch * 2.2);
        clip.lay(Secs(time), &(bubble * Gain(0.4 - 0.4 * time)));
    }
    clip
}

/// A clapper, and some tons of bronze. It is a D, so that it sits well over the music.
pub(super) fn bell(synth: &mut Synth) -> Clip {
    let clapper = thud(synth, Secs(0.1)) * Gain(0.3) + synth.strike(Steel, Hz(590.0), Secs(0.3));
    let body = synth.strike(Bronze, Hz(146.8), Secs(2.4));
    // The overtones are what a laptop's speakers can play of it.
    let crown = synth.strike(Bronze, Hz(587.3), Secs(1.7));
    clapper * Gain(0.35) + body + crown * Gain(0.4)
}
