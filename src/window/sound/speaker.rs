//! The background thread that feeds the audio device.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::Resource;

use super::effects::Sound;
use super::jukebox::Jukebox;
use super::mixer::{Mixer, Volumes};
use super::music::Piece;
use super::output::Output;
use super::synth::Synth;

/// How long the thread leaves the processor to the opening window.
const HEAD_START: Duration = Duration::from_secs(1);
/// How often the thread looks at a running device.
const POLL: Duration = Duration::from_millis(500);
/// How often it looks for a piece that is being rendered.
const RENDER_POLL: Duration = Duration::from_millis(20);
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
        self.play_piece(Piece::Theme);
    }

    /// Fades the theme out, and leaves any other piece alone.
    pub(crate) fn stop_theme(&self) {
        self.stop_piece(Piece::Theme);
    }

    /// Plays `piece` in place of any other, unless it is already playing.
    pub(super) fn play_piece(&self, piece: Piece) {
        self.send(Request::PlayPiece(piece));
    }

    /// Fades `piece` out, if it is the one playing.
    pub(super) fn stop_piece(&self, piece: Piece) {
        self.send(Request::StopPiece(piece));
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
    /// Start a piece.
    PlayPiece(Piece),
    /// Fade a piece.
    StopPiece(Piece),
    /// Change the volumes.
    SetVolumes(Volumes),
}

/// The thread's state: it synthesises what is asked for, and runs the device only meanwhile.
struct Player {
    /// Makes the effects.
    synth: Synth,
    /// Makes the music.
    jukebox: Jukebox,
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
            jukebox: Jukebox::default(),
            volumes: Volumes::new(1.0, 1.0),
            output: None,
            missed: None,
            recent: Vec::new(),
        }
    }

    /// Obeys requests until the [`Audio`] is dropped. At rest it sleeps until the next.
    fn serve(mut self, inbox: &Receiver<Request>) {
        loop {
            let request = if self.jukebox.is_busy() {
                inbox.recv_timeout(RENDER_POLL)
            } else if self.output.as_ref().is_some_and(Output::is_running) {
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
            self.tend_music();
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
            Request::PlayPiece(piece) => {
                self.jukebox.ask(piece);
                self.with_mixer(|mixer| mixer.stop_piece_if(|playing| playing != piece));
            }
            Request::StopPiece(piece) => {
                self.jukebox.withdraw(piece);
                self.with_mixer(|mixer| mixer.stop_piece_if(|playing| playing == piece));
            }
            Request::SetVolumes(volumes) => {
                self.volumes = volumes;
                self.with_mixer(|mixer| mixer.set_volumes(volumes));
            }
        }
    }

    /// Starts the wanted piece once it is ready. One that nobody could hear is not rendered.
    fn tend_music(&mut self) {
        let playing = self.with_mixer(|mixer| mixer.piece());
        let may_start =
            self.jukebox.wants_other_than(playing) && self.volumes.music.0 > 0.0 && self.wake();
        if let Some((piece, clip)) = self.jukebox.tend(may_start) {
            self.with_mixer(|mixer| mixer.play_piece(piece, clip));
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
        self.output.as_ref().map_or_else(T::default, |output| output.with_mixer(action))
    }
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

    #[test]
    fn muted_music_is_remembered_but_neither_renders_nor_seeks_a_device() {
        let mut player = Player::new();
        player.obey(Request::SetVolumes(Volumes::new(1.0, 0.0)));
        player.obey(Request::PlayPiece(Piece::Cellars));
        player.tend_music();
        assert!(!player.jukebox.is_busy() && player.output.is_none() && player.missed.is_none());
        assert!(player.jukebox.wants_other_than(None));
    }
}
