//! The one source of chance in the rules.

use std::fmt;

use bevy::ecs::resource::Resource;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{content::DamageDice, state::Side};

/// The number that all of a game's chance follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// An unrelated seed for each `branch`, so that one stream's draws never shift another's.
    pub(crate) fn branch(self, branch: u64) -> Self {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(self.0).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed ^ branch).next_u64())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How dice are taken to fall when looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Assumption {
    /// Whether the attacks and contests of the side that looks ahead, and those of its foes, go as
    /// well as they can, short of a critical hit, or as badly.
    pub(crate) own_succeed: bool,
    pub(crate) foes_succeed: bool,
    pub(crate) faces: Faces,
    /// Its own keep their last HP, so that the rest of a deadly round can be seen.
    pub(crate) own_endure: bool,
}

/// What damage dice are taken to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    Least,
    /// Rounded down.
    Mean,
    Most,
}

/// Seeded dice that roll alike on every platform, and that a save can hold.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dice {
    generator: Xoshiro256PlusPlus,
    #[serde(skip)]
    assumed: Option<(Assumption, Side)>,
    #[cfg(test)]
    #[serde(skip)]
    forced: std::collections::VecDeque<u16>,
}

impl Dice {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed.0),
            assumed: None,
            #[cfg(test)]
            forced: std::collections::VecDeque::new(),
        }
    }

    /// Dice that have nothing to do with any game's.
    pub(crate) fn assumed(assumption: Assumption, own: Side) -> Self {
        Self { assumed: Some((assumption, own)), ..Self::new(Seed(0)) }
    }

    /// Makes the next rolls show these faces.
    #[cfg(test)]
    pub(crate) fn force(&mut self, faces: &[u16]) {
        self.forced.extend(faces);
    }

    /// Whether a forced face has yet to be rolled.
    #[cfg(test)]
    pub(crate) fn is_loaded(&self) -> bool {
        !self.forced.is_empty()
    }

    /// Whether the generator is in the all-zero state, which no seed reaches and which never ends a tie.
    pub(crate) fn is_stuck(&self) -> bool {
        let mut generator = self.generator.clone();
        (0..4).all(|_| generator.next_u64() == 0)
    }

    /// A face from 1 to `sides`.
    pub(crate) fn roll(&mut self, sides: u16) -> u16 {
        #[cfg(test)]
        if let Some(face) = self.forced.pop_front() {
            assert!((1..=sides).contains(&face), "a d{sides} cannot show {face}");
            return face;
        }
        match self.assumed.map(|(assumed, _)| assumed.faces) {
            None => self.generator.random_range(1..=sides.max(1)),
            Some(Faces::Least) => 1,
            Some(Faces::Mean) => sides.div_ceil(2),
            Some(Faces::Most) => sides,
        }
    }

    pub(crate) fn d20(&mut self) -> u8 {
        self.roll(20) as u8
    }

    /// The d20 of an attack by someone on this `side`.
    pub(crate) fn attempt(&mut self, side: Side) -> u8 {
        self.assumes_success(side)
            .map_or_else(|| self.d20(), |succeeds| if succeeds { 19 } else { 1 })
    }

    pub(crate) fn is_assumed(&self) -> bool {
        self.assumed.is_some()
    }

    pub(crate) fn lets_endure(&self, side: Side) -> bool {
        self.assumed.is_some_and(|(assumed, own)| assumed.own_endure && side == own)
    }

    /// The d20 of someone on this `side`, and that of whoever resists.
    pub(crate) fn contest(&mut self, side: Side) -> [u8; 2] {
        let assumed = self.assumes_success(side).map(|wins| if wins { [20, 1] } else { [1, 20] });
        assumed.unwrap_or_else(|| [self.d20(), self.d20()])
    }

    fn assumes_success(&self, side: Side) -> Option<bool> {
        let (Assumption { own_succeed, foes_succeed, .. }, own) = self.assumed?;
        Some(if side == own { own_succeed } else { foes_succeed })
    }

    /// A number from `least` to `most`.
    pub(crate) fn between(&mut self, least: u16, most: u16) -> u16 {
        least.saturating_add(self.roll(most.saturating_sub(least).saturating_add(1)) - 1)
    }

    /// The sum of the faces, before anything is added.
    pub(crate) fn faces(&mut self, dice: DamageDice) -> i32 {
        (0..dice.count()).map(|_| i32::from(self.roll(dice.sides()))).sum()
    }

    /// True `times` in `out_of`.
    pub(crate) fn chance(&mut self, times: u16, out_of: u16) -> bool {
        self.roll(out_of) <= times
    }

    fn index(&mut self, length: usize) -> usize {
        usize::from(self.roll(u16::try_from(length).unwrap_or(u16::MAX)) - 1)
    }

    /// One of `items`, each as likely as the next.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
