//! A stretch of mono audio, and the ways to shape and layer it.

use std::iter::{Sum, repeat_n};
use std::ops::{Add, Mul};

use super::filter::Room;
use super::{Gain, Secs};

/// Mono samples. `a + b` sounds two clips together, and `a * gain` scales one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Clip(Vec<f32>);

impl Clip {
    /// Samples `wave` as its argument runs from 0 to 1, and brings the result to full scale.
    pub(crate) fn from_fn(length: Secs, mut wave: impl FnMut(f32) -> f32) -> Self {
        let count = length.samples();
        Self((0..count).map(|index| wave(index as f32 / count as f32)).collect()).normalised()
    }

    /// The samples in order.
    pub(crate) fn samples(&self) -> &[f32] {
        &self.0
    }

    /// The loudest sample's size.
    pub(crate) fn peak(&self) -> Gain {
        Gain(self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak)))
    }

    /// Scaled to peak at full scale.
    pub(crate) fn normalised(self) -> Self {
        let peak = self.peak().0.max(f32::EPSILON);
        self * Gain(peak.recip())
    }

    /// Starting at once and dying away, like something hit.
    pub(crate) fn struck(mut self) -> Self {
        let decay = (-5.0 / self.0.len() as f32).exp();
        let mut level = 1.0;
        for sample in &mut self.0 {
            *sample *= level;
            level *= decay;
        }
        self.faded(Secs(0.001), Secs(0.01))
    }

    /// Eased in over `rise` and out over `fall`, so that neither end clicks.
    pub(crate) fn faded(mut self, rise: Secs, fall: Secs) -> Self {
        ease_in(self.0.iter_mut(), rise);
        ease_in(self.0.iter_mut().rev(), fall);
        self
    }

    /// Stopped gently, so that it lasts no longer than `length`.
    pub(crate) fn damped(mut self, length: Secs) -> Self {
        self.0.truncate(length.samples());
        self.faded(Secs(0.0), Secs(0.08))
    }

    /// Starting after `delay`.
    pub(crate) fn after(mut self, delay: Secs) -> Self {
        self.0.splice(..0, repeat_n(0.0, delay.samples()));
        self
    }

    /// Layers `other` over this clip, from `start` on.
    pub(crate) fn lay(&mut self, start: Secs, other: &Self) {
        let start = start.samples();
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sample, added) in self.0[start..].iter_mut().zip(&other.0) {
            *sample += added;
        }
    }

    /// Heard in a stone room, with `echo` of its answer, and lengthened to let that die.
    pub(crate) fn in_room(mut self, echo: Gain) -> Self {
        let mut room = Room::new();
        self.0.extend(repeat_n(0.0, Room::TAIL.samples()));
        for sample in &mut self.0 {
            *sample += echo.0 * room.answer(*sample);
        }
        self.faded(Secs(0.0), Room::TAIL * 0.3)
    }

    /// Exactly `length` long, with what rang on beyond that laid over its start.
    pub(crate) fn looped(mut self, length: Secs) -> Self {
        let count = length.samples();
        let tail = Self(self.0.split_off(count.min(self.0.len())));
        self.0.resize(count, 0.0);
        self.0.shrink_to_fit();
        self + tail
    }
}

/// Raises the first `length` of `samples` smoothly from silence.
fn ease_in<'a>(samples: impl Iterator<Item = &'a mut f32>, length: Secs) {
    let count = length.samples();
    for (index, sample) in samples.take(count).enumerate() {
        let progress = index as f32 / count as f32;
        *sample *= progress * progress * (3.0 - 2.0 * progress);
    }
}

impl Add for Clip {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.lay(Secs(0.0), &other);
        self
    }
}

impl Sum for Clip {
    fn sum<I: Iterator<Item = Self>>(clips: I) -> Self {
        clips.fold(Self::default(), Add::add)
    }
}

impl Mul<Gain> for Clip {
    type Output = Self;

    fn mul(mut self, gain: Gain) -> Self {
        self.0.iter_mut().for_each(|sample| *sample *= gain.0);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_takes_its_tail_round_to_its_start_or_is_padded() {
        let count = Secs(0.01).samples();
        let long = Clip(vec![1.0; count + 2]).looped(Secs(0.01));
        assert_eq!((long.0.len(), &long.0[..3]), (count, &[2.0, 2.0, 1.0][..]));
        assert_eq!(Clip(vec![1.0]).looped(Secs(0.01)).0.len(), count);
    }
}
