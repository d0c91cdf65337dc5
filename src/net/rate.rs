//! How many messages may pass in a second.

use std::time::{Duration, Instant};

/// A bucket of tokens, kept as the time at which it will be full again.
pub(super) struct RateLimit {
    gap: Duration,
    burst: u32,
    full_at: Instant,
}

impl RateLimit {
    /// A peer that goes beyond this is dropped.
    pub(super) fn for_receiving(now: Instant) -> Self {
        Self::new(500, 2500, now)
    }

    /// Well within the above, even if a stall of some seconds bunches the messages up on their way.
    pub(super) fn for_sending(now: Instant) -> Self {
        Self::new(250, 250, now)
    }

    fn new(each_second: u32, burst: u32, now: Instant) -> Self {
        Self { gap: Duration::from_secs(1) / each_second, burst, full_at: now }
    }

    /// Counts one message, and tells how much too early it is.
    pub(super) fn count(&mut self, now: Instant) -> Duration {
        self.full_at = self.full_at.max(now) + self.gap;
        (self.full_at - now).saturating_sub(self.gap * self.burst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_too_fast_but_an_honest_sender_is_not_even_after_a_stall() {
        let start = Instant::now();
        let mut flooded = RateLimit::for_receiving(start);
        assert_eq!((0..).position(|_| !flooded.count(start).is_zero()), Some(2500));

        let (mut sender, mut receiver) =
            (RateLimit::for_sending(start), RateLimit::for_receiving(start));
        let (mut now, stall_ends) = (start, start + Duration::from_secs(8));
        for _ in 0..10_000 {
            now += sender.count(now);
            assert!(receiver.count(now.max(stall_ends)).is_zero());
        }
    }
}
