//! An open device and its mixer, running only while there is something to play.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::device::Device;
use super::mixer::{Mixer, Volumes};

/// How long after the last sound the device is stopped.
const LINGER: Duration = Duration::from_secs(2);
/// A device that asks for no samples for this long has gone. Wireless ones take seconds to wake.
const STALL: Duration = Duration::from_secs(4);

/// What the thread shares with the device's callback.
struct Feed {
    /// The source of the samples.
    mixer: Mixer,
    /// When the device last took some.
    pulled: Instant,
}

/// An open device.
pub(super) struct Output {
    /// The system's default for playback.
    device: Device,
    /// What it plays.
    feed: Arc<Mutex<Feed>>,
    /// When it last had something to play; `None` while it is stopped.
    needed: Option<Instant>,
}

impl Output {
    /// Opens the default device, running.
    pub(super) fn open(volumes: Volumes) -> Option<Self> {
        let feed =
            Arc::new(Mutex::new(Feed { mixer: Mixer::new(volumes), pulled: Instant::now() }));
        let source = Arc::clone(&feed);
        let device = Device::running(move |samples| {
            let mut feed = lock(&source);
            feed.mixer.fill(samples);
            feed.pulled = Instant::now();
        })?;
        lock(&feed).pulled = Instant::now();
        Some(Self { device, feed, needed: Some(Instant::now()) })
    }

    /// The device running, or `None` if it has gone.
    pub(super) fn started(mut self) -> Option<Self> {
        if self.needed.is_none() {
            self.device.start()?;
            lock(&self.feed).pulled = Instant::now();
        }
        self.needed = Some(Instant::now());
        Some(self)
    }

    /// The device, stopped if it has been idle for a while, or `None` if it has gone.
    pub(super) fn tended(mut self) -> Option<Self> {
        let Some(needed) = self.needed else { return Some(self) };
        let feed = lock(&self.feed);
        let (silent, stalled) = (feed.mixer.is_silent(), feed.pulled.elapsed() > STALL);
        // Stopping waits for the callback, which needs the lock.
        drop(feed);
        if !silent {
            self.needed = Some(Instant::now());
        } else if needed.elapsed() > LINGER {
            self.device.stop()?;
            self.needed = None;
        }
        (!stalled).then_some(self)
    }

    /// Whether it is taking samples.
    pub(super) fn is_running(&self) -> bool {
        self.needed.is_some()
    }

    /// Runs `action` on the mixer, while the device waits.
    pub(super) fn with_mixer<T>(&self, action: impl FnOnce(&mut Mixer) -> T) -> T {
        action(&mut lock(&self.feed).mixer)
    }
}

/// Locks the feed, which is still fit to play after a panic elsewhere.
fn lock(feed: &Mutex<Feed>) -> MutexGuard<'_, Feed> {
    feed.lock().unwrap_or_else(PoisonError::into_inner)
}
