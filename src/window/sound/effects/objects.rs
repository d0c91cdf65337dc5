//! The sounds of things: boots, dice, weapons, loot and doors.

use super::super::synth::Band::{Narrow, Wide};
use super::super::synth::Material::{Glass, Steel, Wood};
use super::super::synth::{Clip, Gain, Hz, Secs, Synth, Throat, Vowel};

/// A heel, then the scuff of the sole.
pub(super) fn step(synth: &mut Synth) -> Clip {
    let heel = synth.noise(Secs(0.07), Hz(520.0)..Hz(260.0), Wide).struck();
    let weight = synth.glide(Secs(0.07), Hz(170.0)..Hz(90.0));
    let sole = synth.noise(Secs(0.06), Hz(1700.0)..Hz(1100.0), Wide).struck();
    heel + weight * Gain(0.4) + sole.after(Secs(0.03)) * Gain(0.3)
}

/// Bounces that come ever sooner and softer.
pub(super) fn dice(synth: &mut Synth) -> Clip {
    let mut clip = Clip::default();
    let (mut time, mut gap, mut force) = (Secs(0.0), Secs(0.07), 1.0);
    for _ in 0..6 {
        let face = Hz(1350.0) * synth.vary(0.2);
        let die = synth.strike(Wood, face, Secs(0.025));
        let table = synth.strike(Wood, Hz(360.0), Secs(0.045));
        clip.lay(time, &((die + table * Gain(0.6)) * Gain(force)));
        time = time + gap * synth.vary(0.25);
        gap = gap * 0.76;
        force *= 0.78;
    }
    clip
}

/// A crack, a thump and a little ring of mail.
pub(super) fn hit(synth: &mut Synth) -> Clip {
    let crack = synth.noise(Secs(0.06), Hz(2400.0)..Hz(900.0), Wide).struck();
    let flesh = synth.noise(Secs(0.18), Hz(700.0)..Hz(200.0), Wide).struck();
    let thump = synth.glide(Secs(0.2), Hz(210.0)..Hz(55.0));
    let mail = synth.strike(Steel, Hz(940.0), Secs(0.2));
    crack * Gain(0.8) + flesh + thump * Gain(0.7) + mail * Gain(0.22)
}

/// Air that swells and drops in pitch as the blade passes.
pub(super) fn miss(synth: &mut Synth) -> Clip {
    let edge = synth.noise(Secs(0.2), Hz(1700.0)..Hz(500.0), Narrow);
    let air = synth.noise(Secs(0.2), Hz(900.0)..Hz(300.0), Wide);
    (edge + air * Gain(0.7)).faded(Secs(0.08), Secs(0.14))
}

/// A twang, and fletching that hisses away.
pub(super) fn shoot(synth: &mut Synth) -> Clip {
    let pitch = Hz(135.0) * synth.vary(0.06);
    let string = synth.pluck(pitch, Secs(0.3)).struck();
    let stave = synth.strike(Wood, Hz(420.0), Secs(0.04));
    let arrow = synth.noise(Secs(0.22), Hz(2900.0)..Hz(1400.0), Narrow);
    string + stave * Gain(0.5) + arrow.faded(Secs(0.04), Secs(0.17)) * Gain(0.3)
}

/// Blade on blade, then the loser's clattering on the floor.
pub(super) fn disarm(synth: &mut Synth) -> Clip {
    let spark = synth.noise(Secs(0.04), Hz(3000.0)..Hz(1800.0), Wide).struck();
    let mut clip = synth.strike(Steel, Hz(640.0), Secs(0.55)) + spark * Gain(0.6);
    for (time, force) in [(0.27, 0.45), (0.38, 0.3), (0.45, 0.16)] {
        let bounce = synth.strike(Steel, Hz(880.0), Secs(0.18));
        clip.lay(Secs(time) * synth.vary(0.04), &(bounce * Gain(force)));
    }
    clip
}

/// Steel drawn along stone, and a hand closing on the grip.
pub(super) fn rearm(synth: &mut Synth) -> Clip {
    let scrape = synth.noise(Secs(0.18), Hz(1300.0)..Hz(3200.0), Narrow);
    let ring = synth.strike(Steel, Hz(1150.0), Secs(0.35));
    let grip = synth.strike(Wood, Hz(240.0), Secs(0.06));
    scrape.faded(Secs(0.09), Secs(0.05)) * Gain(0.6) + (ring * Gain(0.7) + grip).after(Secs(0.14))
}

/// Knees, then the rest, then loose gear.
pub(super) fn fall(synth: &mut Synth) -> Clip {
    let knees = thud(synth, Secs(0.14));
    let body = thud(synth, Secs(0.38));
    let gear = synth.strike(Steel, Hz(760.0), Secs(0.16));
    knees * Gain(0.55) + body.after(Secs(0.15)) + gear.after(Secs(0.25)) * Gain(0.16)
}

/// A catch lets go and three points shoot up.
pub(super) fn spikes(synth: &mut Synth) -> Clip {
    let mut clip = synth.strike(Wood, Hz(700.0), Secs(0.03)) * Gain(0.6);
    for (time, pitch) in [(0.05, 1050.0), (0.08, 1400.0), (0.115, 1220.0)] {
        let slide = synth.noise(Secs(0.08), Hz(1800.0)..Hz(4200.0), Wide).struck();
        let point = synth.strike(Steel, Hz(pitch), Secs(0.16));
        clip.lay(Secs(time), &(slide + point * Gain(0.5)));
    }
    clip + thud(synth, Secs(0.16)).after(Secs(0.11)) * Gain(0.7)
}

/// A handful of small discs, landing in leather.
pub(super) fn coins(synth: &mut Synth) -> Clip {
    let mut clip = synth.noise(Secs(0.1), Hz(500.0)..Hz(300.0), Wide).struck() * Gain(0.5);
    let mut time = Secs(0.0);
    for force in [0.8, 1.0, 0.6, 0.8, 0.45, 0.3] {
        let pitch = Hz(2250.0) * synth.vary(0.18);
        clip.lay(time, &(synth.strike(Steel, pitch, Secs(0.22)) * Gain(force)));
        time = time + Secs(0.05) * synth.vary(0.45);
    }
    clip
}

/// A cork, bubbles that rise as the bottle empties, and the glass ringing.
pub(super) fn elixir(synth: &mut Synth) -> Clip {
    let pop = synth.noise(Secs(0.02), Hz(1400.0)..Hz(900.0), Wide).struck();
    let mut clip = synth.glide(Secs(0.05), Hz(700.0)..Hz(380.0)) + pop * Gain(0.6);
    for (time, pitch) in [(0.12, 190.0), (0.22, 230.0), (0.31, 280.0), (0.39, 350.0)] {
        let gulp = synth.glide(Secs(0.11), Hz(pitch)..Hz(pitch * 2.6));
        clip.lay(Secs(time), &(gulp.faded(Secs(0.012), Secs(0.02)) * Gain(0.9)));
    }
    clip + synth.strike(Glass, Hz(1174.7), Secs(0.5)).after(Secs(0.48)) * Gain(0.35)
}

/// A latch, a creak and planks against the wall.
pub(super) fn door(synth: &mut Synth) -> Clip {
    // A hinge sticks and slips just as vocal folds do, only slower.
    let hinge = Throat { size: 0.9, rasp: 0.25 };
    let creak =
        synth.utter(hinge, Secs(0.32), [Hz(35.0), Hz(120.0), Hz(70.0)], Vowel::Er..Vowel::Ah);
    let latch = synth.strike(Steel, Hz(820.0), Secs(0.05));
    let planks = synth.strike(Wood, Hz(130.0), Secs(0.18));
    latch * Gain(0.6) + creak.after(Secs(0.03)) * Gain(0.7) + planks.after(Secs(0.33))
}

/// Footsteps that fade into a draught from below.
pub(super) fn descend(synth: &mut Synth) -> Clip {
    let draught = synth.noise(Secs(1.3), Hz(330.0)..Hz(110.0), Narrow);
    let mut clip = draught.faded(Secs(0.5), Secs(0.7)) * Gain(0.5);
    for stair in [0.0, 1.0, 2.0, 3.0, 4.0] {
        let tread = synth.strike(Wood, Hz(250.0 - 28.0 * stair), Secs(0.08));
        let footfall = (step(synth) + tread * Gain(0.6)) * Gain(1.0 - 0.18 * stair);
        clip.lay(Secs(0.18) * stair, &footfall);
    }
    clip
}

/// A fingernail on wood.
pub(super) fn click(synth: &mut Synth) -> Clip {
    synth.strike(Wood, Hz(780.0), Secs(0.035))
}

/// Two knocks, the second lower, like a shaken head.
pub(super) fn refused(synth: &mut Synth) -> Clip {
    synth.strike(Wood, Hz(260.0), Secs(0.08))
        + synth.strike(Wood, Hz(190.0), Secs(0.13)).after(Secs(0.09))
}

/// Something heavy and soft meeting stone.
pub(super) fn thud(synth: &mut Synth, length: Secs) -> Clip {
    synth.glide(length, Hz(140.0)..Hz(48.0)) * Gain(0.6)
        + synth.noise(length, Hz(480.0)..Hz(150.0), Wide).struck()
}
