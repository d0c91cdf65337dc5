//! The lines of `assets/text/lines.toml`, which explains them.

use std::{collections::HashMap, sync::LazyLock};

use bevy::math::{IVec2, Vec2};
use serde::Deserialize;

use super::layout::noise;
use crate::{
    content::Id,
    state::{Ending, Fate},
    window::art::Figure,
};

/// Read on first use. No player can change the file, and the tests read it.
static LINES: LazyLock<Lines> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/text/lines.toml"))
        .unwrap_or_else(|error| panic!("assets/text/lines.toml: {error}"))
});

#[derive(Deserialize)]
struct Lines {
    monsters: HashMap<String, Voice>,
    kinds: HashMap<Id, Voice>,
    study: Voice,
    endings: Endings,
}

type Voice = HashMap<Prompt, Vec<String>>;

/// What makes a monster speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Prompt {
    Meets,
    Falls,
    Left,
    Casts,
}

/// One bubble.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::window) struct Line {
    /// The speaker's.
    pub(in crate::window) feet: Vec2,
    /// The room to leave over its head, in the art's pixels.
    pub(in crate::window) headroom: f32,
    pub(in crate::window) words: &'static str,
}

/// An opening and a last word.
pub(super) type Take = [String; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Endings {
    won: Vec<Take>,
    conceded: Vec<Take>,
    paid: Vec<Take>,
    slain: Vec<Take>,
    exhausted: Vec<Take>,
    gave_up: Vec<Take>,
    paid_fee: Vec<Take>,
    beat_professor: Vec<Take>,
}

/// Chosen by the `position` in the game, so that a replay says the same.
fn pick<T>(options: &[T], position: usize) -> Option<&T> {
    options.get(noise(IVec2::ZERO, position as u32) as usize % options.len().max(1))
}

pub(super) fn of_monster(figure: &Figure, prompt: Prompt, position: usize) -> Option<&'static str> {
    let names = [figure.name(), figure.name().split('-').next()?, "beast"];
    let voice = names.into_iter().find_map(|name| LINES.monsters.get(name))?;
    pick(voice.get(&prompt)?, position).map(String::as_str)
}

/// For one of Delve's monsters whose figure also serves for players' own.
pub(super) fn of_kind(kind: Id, prompt: Prompt, position: usize) -> Option<&'static str> {
    pick(LINES.kinds.get(&kind)?.get(&prompt)?, position).map(String::as_str)
}

pub(super) fn of_study(position: usize) -> Option<&'static str> {
    pick(LINES.study.get(&Prompt::Meets)?, position).map(String::as_str)
}

pub(super) fn of_ending(ending: Ending, position: usize) -> Option<&'static Take> {
    let endings = &LINES.endings;
    let takes = match ending {
        Ending::Won { resigned: false, .. } => &endings.won,
        Ending::Won { resigned: true, .. } => &endings.conceded,
        Ending::Paid => &endings.paid,
        Ending::Slain => &endings.slain,
        Ending::Exhausted => &endings.exhausted,
        Ending::Abandoned => &endings.gave_up,
        Ending::Delve(ending) => match ending.fate {
            Fate::PaidFee => &endings.paid_fee,
            Fate::BeatProfessor => &endings.beat_professor,
            Fate::Died => &endings.slain,
            Fate::GaveUp => &endings.gave_up,
        },
    };
    pick(takes, position)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_monster_has_something_to_say_and_not_always_the_same() {
        for name in ["goblin", "orc-captain", "zombie-new", "professor", "dragon"] {
            let line =
                |position| of_monster(&Figure::named(name), Prompt::Meets, position).unwrap();
            assert!((0..40).map(line).collect::<HashSet<_>>().len() > 1, "{name}");
        }
        assert!(of_study(0).is_some() && of_ending(Ending::Paid, 0).is_some());
    }
}
