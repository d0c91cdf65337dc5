//! The monsters' voices.

use super::super::synth::Vowel::{Ah, Ee, Eh, Er, Mm, Oo};
use super::super::synth::{Band, Clip, Gain, Hz, Secs, Synth, Throat};

/// "Nyeh-heh-heh-heh", running downhill.
pub(super) fn goblin(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 0.78, rasp: 0.3 };
    let mut clip = synth.utter(throat, Secs(0.17), [330.0, 560.0, 470.0].map(Hz), Ee..Eh);
    for (time, pitch) in [(0.2, 480.0), (0.31, 430.0), (0.42, 380.0)] {
        let tune = [1.0, 1.1, 0.8].map(|ratio| Hz(pitch * ratio));
        clip.lay(Secs(time), &(synth.utter(throat, Secs(0.09), tune, Eh..Ah) * Gain(0.8)));
    }
    clip
}

/// "Oooaah-urr", with no hurry at all.
pub(super) fn zombie(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 1.12, rasp: 0.4 };
    let rise = synth.utter(throat, Secs(0.7), [82.0, 125.0, 96.0].map(Hz), Oo..Ah);
    let sag = synth.utter(throat, Secs(0.6), [98.0, 80.0, 52.0].map(Hz), Ah..Er);
    rise + sag.after(Secs(0.45)) * Gain(0.7)
}

/// "Hur. Graah!"
pub(super) fn orc(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 1.25, rasp: 0.7 };
    let grunt = synth.utter(throat, Secs(0.14), [110.0, 120.0, 75.0].map(Hz), Er..Oo);
    let bellow = synth.utter(throat, Secs(0.5), [95.0, 190.0, 85.0].map(Hz), Er..Ah);
    grunt * Gain(0.7) + bellow.after(Secs(0.19))
}

/// "Wub-wub-wub, oo-ee?", from two throats a tritone apart.
pub(super) fn deneke(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 0.95, rasp: 0.08 };
    let mut clip = Clip::default();
    for pitch in [Hz(165.0), Hz(233.0)] {
        for time in [0.0, 0.1, 0.2] {
            let wub = synth.utter(throat, Secs(0.1), [0.8, 1.3, 0.8].map(|by| pitch * by), Oo..Ah);
            clip.lay(Secs(time), &(wub * Gain(0.8)));
        }
        let query = synth.utter(throat, Secs(0.38), [1.0, 0.7, 2.0].map(|by| pitch * by), Oo..Ee);
        clip.lay(Secs(0.34), &query);
    }
    clip
}

/// "A-hem. Hmm?"
pub(super) fn professor(synth: &mut Synth) -> Clip {
    let gruff = Throat { size: 1.0, rasp: 0.45 };
    let smooth = Throat { rasp: 0.03, ..gruff };
    let ah = synth.utter(gruff, Secs(0.1), [125.0, 135.0, 115.0].map(Hz), Ah..Er);
    let hem = synth.utter(gruff, Secs(0.24), [175.0, 160.0, 105.0].map(Hz), Eh..Mm);
    let hmm = synth.utter(smooth, Secs(0.36), [125.0, 105.0, 200.0].map(Hz), Mm..Mm);
    ah * Gain(0.7) + hem.after(Secs(0.14)) + hmm.after(Secs(0.52)) * Gain(0.55)
}

/// A rattle in the chest that opens into a snarl.
pub(super) fn beast(synth: &mut Synth) -> Clip {
    let throat = Throat { size: 1.45, rasp: 1.0 };
    let chest = synth.utter(throat, Secs(0.7), [34.0, 58.0, 30.0].map(Hz), Oo..Ah);
    let snarl = synth.utter(throat, Secs(0.45), [120.0, 230.0, 90.0].map(Hz), Ah..Eh);
    let breath = synth.noise(Secs(0.45), Hz(1500.0)..Hz(800.0), Band::Wide);
    let breath = breath.faded(Secs(0.15), Secs(0.28));
    chest + (snarl * Gain(0.6) + breath * Gain(0.2)).after(Secs(0.16))
}

/// "RAAOOW", full from the first, out of a chest like a boiler.
pub(super) fn roar(synth: &mut Synth) -> Clip {
    let chest = Throat { size: 1.9, rasp: 0.9 };
    let jaws = Throat { size: 1.3, rasp: 0.8 };
    let depth = synth.utter(chest, Secs(0.72), [62.0, 105.0, 42.0].map(Hz), Ah..Oo);
    let bellow = synth.utter(jaws, Secs(0.68), [150.0, 250.0, 80.0].map(Hz), Ah..Oo);
    let gale = synth.noise(Secs(0.7), Hz(1100.0)..Hz(280.0), Band::Wide);
    depth + bellow * Gain(0.8) + gale.faded(Secs(0.06), Secs(0.45)) * Gain(0.5)
}
