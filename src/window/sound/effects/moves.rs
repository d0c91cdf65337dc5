//! The heroes' moves. Each has its own rhythm, so that it is known even under a hit.

use super::super::synth::Band::{Narrow, Wide};
use super::super::synth::Material::{Bronze, Glass, Steel, Wood};
use super::super::synth::Vowel::{Ah, Er, Mm};
use super::super::synth::{Clip, Gain, Hz, Secs, Synth, Throat};
use super::objects::{step, thud};

/// A shield's boards against a body, and boots skidding back.
pub(super) fn shove(synth: &mut Synth) -> Clip {
    let boards = synth.strike(Wood, Hz(210.0), Secs(0.18));
    let body = thud(synth, Secs(0.14));
    let skid = synth.noise(Secs(0.24), Hz(1300.0)..Hz(600.0), Wide);
    boards + body * Gain(0.6) + skid.faded(Secs(0.03), Secs(0.17)).after(Secs(0.07)) * Gain(0.4)
}

/// A blade swung full circle: air that climbs, passes and falls away.
pub(super) fn sweep(synth: &mut Synth) -> Clip {
    let out = synth.noise(Secs(0.2), Hz(350.0)..Hz(1500.0), Narrow).faded(Secs(0.08), Secs(0.06));
    let back = synth.noise(Secs(0.3), Hz(1500.0)..Hz(280.0), Narrow).faded(Secs(0.05), Secs(0.2));
    let air = synth.noise(Secs(0.4), Hz(520.0)..Hz(220.0), Wide).faded(Secs(0.12), Secs(0.24));
    let edge = synth.strike(Steel, Hz(1320.0), Secs(0.3)).faded(Secs(0.03), Secs(0.0));
    out + air * Gain(0.6) + (back + edge * Gain(0.25)).after(Secs(0.13))
}

/// A stamp, and a point that darts out and stops dead.
pub(super) fn lunge(synth: &mut Synth) -> Clip {
    let stamp = step(synth);
    let thrust = synth.noise(Secs(0.14), Hz(800.0)..Hz(3600.0), Narrow);
    let point = synth.strike(Steel, Hz(1650.0), Secs(0.14));
    stamp + thrust.faded(Secs(0.09), Secs(0.015)) + point.after(Secs(0.125)) * Gain(0.7)
}

/// A punch, and a body that flies off and skips on its heels.
pub(super) fn knockback(synth: &mut Synth) -> Clip {
    let slap = synth.noise(Secs(0.05), Hz(1500.0)..Hz(700.0), Wide).struck();
    let punch = synth.glide(Secs(0.22), Hz(380.0)..Hz(70.0));
    let flight = synth.noise(Secs(0.3), Hz(1100.0)..Hz(300.0), Narrow);
    let mut clip = slap + punch * Gain(0.8) + flight.faded(Secs(0.06), Secs(0.2)) * Gain(0.45);
    for (time, force) in [(0.24, 0.4), (0.34, 0.22)] {
        clip.lay(Secs(time), &(step(synth) * Gain(force)));
    }
    clip
}

/// A flick of the blade, and three light steps away.
pub(super) fn skirmish(synth: &mut Synth) -> Clip {
    let flick = synth.noise(Secs(0.08), Hz(3400.0)..Hz(1700.0), Narrow);
    let mut clip = flick.faded(Secs(0.02), Secs(0.05));
    for (time, force) in [(0.09, 0.9), (0.16, 0.7), (0.23, 0.5)] {
        let toe = synth.strike(Wood, Hz(480.0), Secs(0.04));
        let scuff = synth.noise(Secs(0.06), Hz(1500.0)..Hz(900.0), Wide).struck();
        clip.lay(Secs(time) * synth.vary(0.04), &((toe + scuff * Gain(0.6)) * Gain(force)));
    }
    clip
}

/// Two slides that cross, one going up and one coming down.
pub(super) fn switch(synth: &mut Synth) -> Clip {
    let up = synth.glide(Secs(0.2), Hz(260.0)..Hz(780.0)).faded(Secs(0.04), Secs(0.0));
    let down = synth.glide(Secs(0.2), Hz(780.0)..Hz(260.0)).faded(Secs(0.04), Secs(0.0));
    let cloaks = synth.noise(Secs(0.26), Hz(900.0)..Hz(1900.0), Wide);
    up + down.after(Secs(0.11)) + cloaks.faded(Secs(0.1), Secs(0.14)) * Gain(0.3)
}

/// A taut string, and an arrow that whistles through one thing after another.
pub(super) fn pierce(synth: &mut Synth) -> Clip {
    let pitch = Hz(200.0) * synth.vary(0.06);
    let string = synth.pluck(pitch, Secs(0.22)).struck();
    let whistle = synth.noise(Secs(0.34), Hz(4400.0)..Hz(2000.0), Narrow);
    let mut clip = string + whistle.faded(Secs(0.02), Secs(0.24)) * Gain(0.5);
    for (time, force) in [(0.09, 0.7), (0.17, 0.5)] {
        clip.lay(Secs(time), &(synth.glide(Secs(0.06), Hz(1100.0)..Hz(300.0)) * Gain(force)));
    }
    clip
}

/// An arrow that sticks fast, and its shaft quivering.
pub(super) fn pin(synth: &mut Synth) -> Clip {
    let zip = synth.noise(Secs(0.06), Hz(3000.0)..Hz(1800.0), Narrow).faded(Secs(0.03), Secs(0.02));
    let mut stuck = synth.strike(Wood, Hz(310.0), Secs(0.1)) + thud(synth, Secs(0.08)) * Gain(0.4);
    let (mut time, mut force) = (Secs(0.04), 0.65);
    for _ in 0..10 {
        stuck.lay(time, &(synth.strike(Wood, Hz(560.0), Secs(0.05)) * Gain(force)));
        time = time + Secs(0.032);
        force *= 0.8;
    }
    zip * Gain(0.4) + stuck.after(Secs(0.05))
}

/// A spring off the floor, rising air and a landing on both feet.
pub(super) fn leap(synth: &mut Synth) -> Clip {
    let spring = synth.glide(Secs(0.2), Hz(150.0)..Hz(520.0));
    let air = synth.noise(Secs(0.3), Hz(450.0)..Hz(2000.0), Narrow).faded(Secs(0.1), Secs(0.16));
    let landing = thud(synth, Secs(0.14)) + step(synth).after(Secs(0.035)) * Gain(0.6);
    spring * Gain(0.7) + air * Gain(0.55) + landing.after(Secs(0.32))
}

/// Two boots planted with a grunt, and a shield grounded.
pub(super) fn hold_ground(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 1.08, rasp: 0.35 };
    let boots = step(synth) * Gain(0.7) + thud(synth, Secs(0.2)).after(Secs(0.12)) * Gain(0.8);
    let grunt = synth.utter(throat, Secs(0.17), [125.0, 140.0, 95.0].map(Hz), Er..Mm);
    // An A, so that it sits well over the theme.
    let shield = synth.strike(Bronze, Hz(220.0), Secs(0.55));
    boots + grunt.after(Secs(0.03)) * Gain(0.4) + shield.after(Secs(0.12))
}

/// "Hup!", then shoulder, back and hip rolling over, and a buckle's jingle.
pub(super) fn tumble(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 0.92, rasp: 0.25 };
    let hup = synth.utter(throat, Secs(0.07), [190.0, 240.0, 220.0].map(Hz), Ah..Mm);
    let cloth = synth.noise(Secs(0.38), Hz(1500.0)..Hz(700.0), Wide);
    let mut clip = hup * Gain(0.5) + cloth.faded(Secs(0.08), Secs(0.2)) * Gain(0.3);
    for (time, pitch, force) in [(0.09, 420.0, 1.0), (0.17, 330.0, 0.8), (0.24, 260.0, 0.7)] {
        let bump = synth.noise(Secs(0.14), Hz(pitch)..Hz(pitch * 0.5), Wide).struck();
        clip.lay(Secs(time), &(bump * Gain(force)));
    }
    clip + synth.strike(Steel, Hz(2000.0), Secs(0.1)).after(Secs(0.33)) * Gain(0.2)
}

/// A phial that breaks, a puff and a long hiss.
pub(super) fn smoke(synth: &mut Synth) -> Clip {
    let phial = synth.strike(Glass, Hz(2349.3), Secs(0.06));
    let puff = synth.noise(Secs(0.25), Hz(600.0)..Hz(220.0), Wide).struck();
    let hiss = synth.noise(Secs(0.62), Hz(5000.0)..Hz(2200.0), Wide).faded(Secs(0.05), Secs(0.52));
    phial * Gain(0.5) + (puff + hiss * Gain(0.55)).after(Secs(0.02))
}
