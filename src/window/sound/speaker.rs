//! The background thread that feeds the audio device.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::Resource;

use super::device::Device;
use super::effects::Sound;
use super::mixer::{Mixer, Volumes};
use super::synth::Synth;
use super::theme;

/// How long the thread leaves the processor to the opening window.
const HEAD_START: Duration = Duration::from_secs(1);
/// How long after the last sound the device is stopped.
const LINGER: Duration = Duration::from_secs(2);
/// How often the thread looks at a running device.
const POLL: Duration = Duration::from_millis(500);
/// A device that asks for no samples for this long has gone. Wireless ones take seconds to wake.
const STALL: Duration = Duration::from_secs(4);
/// How long to wait before looking again for a missing device.
const RETRY: Duration = Duration::from_secs(10);
/// An effect that has waited this long no longer matches the picture, and is dropped.
const STALE: Duration = Duration::from_millis(400);
/// The same effect twice within this time, as in a fast-forward, is played once.
const REPEAT: Duration = Duration::from_millis(40);

/// Plays sounds without ever blocking its caller. With no audio device it does nothing.
#[derive(Resource)]
pub(crate) struct Audio {
    /// The way to the thread, which ends when this is dropped.
    requests: Sender<Request>,
}

impl Audio {
    /// Starts the background thread, at full volume. The device opens when it is first needed.
    pub(crate) fn start() -> Self {
        let (requests, inbox) = mpsc::channel();
        // Without the thread the game is silent, which is no reason to stop it.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || {
            thread::sleep(HEAD_START);
            Player::new().serve(&inbox);
        });
        Self { requests }
    }

    /// Plays an effect over whatever else is sounding.
    pub(crate) fn play(&self, sound: Sound) {
        self.send(Request::Play(sound, Instant::now()));
    }

    /// Plays the theme once through, unless it is already playing.
    pub(crate) fn play_theme(&self) {
        self.send(Request::PlayTheme);
    }

    /// Fades the theme out.
    pub(crate) fn stop_theme(&self) {
        self.send(Request::StopTheme);
    }

    /// Sets both volumes, from 0 to 1.
    pub(crate) fn set_volumes(&self, effects: f32, music: f32) {
        self.send(Request::SetVolumes(Volumes::new(effects, music)));
    }

    /// Hands a request to the thread, if there is one.
    fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }
}

/// What the game asks of the thread.
enum Request {
    /// An effect, and when it was asked for.
    Play(Sound, Instant),
    /// Start the theme.
    PlayTheme,
    /// Fade the theme.
    StopTheme,
    /// Change the volumes.
    SetVolumes(Volumes),
}

/// The thread's state: it synthesises what is asked for, and runs the device only meanwhile.
struct Player {
    /// Makes the clips.
    synth: Synth,
    /// Outlives any one device.
    volumes: Volumes,
    /// The device, once it has been opened.
    output: Option<Output>,
    /// When a device was last sought in vain.
    missed: Option<Instant>,
    /// The effects asked for within the last [`REPEAT`].
    recent: Vec<(Sound, Instant)>,
}

impl Player {
    /// A player with no device yet.
    fn new() -> Self {
        Self {
            synth: Synth::new(rand::random()),
            volumes: Volumes::new(1.0, 1.0),
            output: None,
            missed: None,
            recent: Vec::new(),
        }
    }

    /// Obeys requests until the [`Audio`] is dropped. At rest it sleeps until the next.
    fn serve(mut self, inbox: &Receiver<Request>) {
        loop {
            let is_running = self.output.as_ref().is_some_and(|output| output.needed.is_some());
            let request = if is_running {
                inbox.recv_timeout(POLL)
            } else {
                inbox.recv().map_err(RecvTimeoutError::from)
            };
            self.output = self.output.take().and_then(Output::tended);
            match request {
                Ok(request) => self.obey(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Carries out one request. Clips are made before the mixer is locked, lest the device wait.
    fn obey(&mut self, request: Request) {
        match request {
            Request::Play(sound, asked) => {
                if self.admits(sound, asked) && self.wake() {
                    let clip = sound.render(&mut self.synth);
                    self.with_mixer(|mixer| mixer.play(clip));
                }
            }
            Request::PlayTheme => {
                let playing = self.with_mixer(|mixer| mixer.has_theme());
                if !playing && self.volumes.music.0 > 0.0 && self.wake() {
                    let clip = theme::render(&mut self.synth);
                    self.with_mixer(|mixer| mixer.play_theme(clip));
                }
            }
            Request::StopTheme => self.with_mixer(Mixer::stop_theme),
            Request::SetVolumes(volumes) => {
                self.volumes = volumes;
                self.with_mixer(|mixer| mixer.set_volumes(volumes));
            }
        }
    }

    /// Whether an effect is worth playing: not muted, not late and not a repeat.
    fn admits(&mut self, sound: Sound, asked: Instant) -> bool {
        self.recent.retain(|(_, last)| asked - *last < REPEAT);
        let repeated = self.recent.iter().any(|(other, _)| *other == sound);
        let admitted = self.volumes.effects.0 > 0.0 && asked.elapsed() < STALE && !repeated;
        if admitted {
            self.recent.push((sound, asked));
        }
        admitted
    }

    /// Gets a device running, a new one if the last has gone, and says whether there is one.
    fn wake(&mut self) -> bool {
        self.output = self.output.take().and_then(Output::started);
        if self.output.is_none() && self.missed.is_none_or(|time| time.elapsed() > RETRY) {
            self.output = Output::open(self.volumes);
            self.missed = self.output.is_none().then(Instant::now);
        }
        self.output.is_some()
    }

    /// Runs `action` on the device's mixer, if there is a device.
    fn with_mixer<T: Default>(&self, action: impl FnOnce(&mut Mixer) -> T) -> T {
        let output = self.output.as_ref();
        output.map_or_else(T::default, |output| action(&mut lock(&output.feed).mixer))
    }
}

/// What the thread shares with the device's callback.
struct Feed {
    /// The source of the samples.
    mixer: Mixer,
    /// When the device last took some.
    pulled: Instant,
}

/// An open device.
struct Output {
    /// The system's default for playback.
    device: Device,
    /// What it plays.
    feed: Arc<Mutex<Feed>>,
    /// When it last had something to play; `None` while it is stopped.
    needed: Option<Instant>,
}

impl Output {
    /// Opens the default device, running.
    fn open(volumes: Volumes) -> Option<Self> {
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
    fn started(mut self) -> Option<Self> {
        if self.needed.is_none() {
            self.device.start()?;
            lock(&self.feed).pulled = Instant::now();
        }
        self.needed = Some(Instant::now());
        Some(self)
    }

    /// The device, stopped if it has been idle for a while, or `None` if it has gone.
    fn tended(mut self) -> Option<Self> {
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
}

/// Locks the feed, which is still fit to play after a panic elsewhere.
fn lock(feed: &Mutex<Feed>) -> MutexGuard<'_, Feed> {
    feed.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_repeated_and_muted_effects_are_dropped() {
        let mut player = Player::new();
        assert!(!player.admits(Sound::Hit, Instant::now() - STALE));
        let soon = Instant::now() + RETRY;
        assert!(player.admits(Sound::Hit, soon) && player.admits(Sound::Step, soon));
        assert!(!player.admits(Sound::Hit, soon));
        assert!(player.admits(Sound::Hit, soon + REPEAT));
        player.obey(Request::SetVolumes(Volumes::new(0.0, 1.0)));
        assert!(!player.admits(Sound::Coins, soon + REPEAT));
    }
}
