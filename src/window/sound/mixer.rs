//! Adds up whatever is playing, without ever clipping.

use super::music::Piece;
use super::synth::{Clip, Gain, Secs};
use super::voice::Voice;

/// The most effects that sound at once. One more replaces the oldest.
const MOST_EFFECTS: usize = 16;
/// The loudest output, with room for the device's resampler to overshoot.
const CEILING: f32 = 0.85;
/// The share of its lost gain that the limiter wins back with each sample.
const RECOVERY: f32 = 1.0 / Secs(0.15).samples() as f32;
/// How far a volume moves with each sample, since a jump would click.
const SLEW: f32 = 1.0 / Secs(0.03).samples() as f32;

/// The player's two volume settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Volumes {
    /// For the effects.
    pub(super) effects: Gain,
    /// For the music.
    pub(super) music: Gain,
}

impl Volumes {
    /// Brings both within 0 to 1. What is not a number is silence.
    pub(super) fn new(effects: f32, music: f32) -> Self {
        let [effects, music] =
            [effects, music].map(|volume| Gain(if volume > 0.0 { volume.min(1.0) } else { 0.0 }));
        Self { effects, music }
    }
}

/// Everything that is sounding.
pub(super) struct Mixer {
    /// The effects, oldest first.
    effects: Vec<Voice>,
    /// The piece, unless it has ended or was stopped.
    music: Option<(Piece, Voice)>,
    /// Stopped pieces that are still dying away.
    fading: Vec<Voice>,
    /// The volumes that were asked for.
    volumes: Volumes,
    /// The volumes in force, on their way to those.
    heard: Volumes,
    /// Below 1 while the sum is too loud.
    limiter: Gain,
}

impl Mixer {
    /// A silent mixer.
    pub(super) fn new(volumes: Volumes) -> Self {
        Self {
            effects: Vec::new(),
            music: None,
            fading: Vec::new(),
            volumes,
            heard: volumes,
            limiter: Gain(1.0),
        }
    }

    /// Starts an effect.
    pub(super) fn play(&mut self, clip: Clip) {
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(Voice::new(clip, false));
    }

    /// Starts `piece`, whose sound is `clip`, and fades out the last.
    pub(super) fn play_piece(&mut self, piece: Piece, clip: Clip) {
        self.stop_piece_if(|_| true);
        self.music = Some((piece, Voice::new(clip, piece.loops())));
    }

    /// Fades the piece out, if it `is_unwanted`.
    pub(super) fn stop_piece_if(&mut self, is_unwanted: impl FnOnce(Piece) -> bool) {
        let stopped = self.music.take_if(|(piece, _)| is_unwanted(*piece));
        self.fading.extend(stopped.map(|(_, voice)| voice));
    }

    /// Changes the volumes, of what is already playing too.
    pub(super) fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
        // A muted loop would keep the device running for ever.
        self.stop_piece_if(|piece| piece.loops() && volumes.music.0 <= 0.0);
        if self.is_silent() {
            self.heard = volumes;
        }
    }

    /// The piece that is playing, and has not been stopped.
    pub(super) fn piece(&self) -> Option<Piece> {
        self.music.as_ref().map(|(piece, _)| *piece)
    }

    /// Whether nothing is left to play.
    pub(super) fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.music.is_none() && self.fading.is_empty()
    }

    /// Writes the next samples over `output`.
    pub(super) fn fill(&mut self, output: &mut [f32]) {
        for sample in output {
            let effects: f32 = self.effects.iter_mut().map(Voice::advance).sum();
            let fading: f32 = self.fading.iter_mut().map(Voice::fade).sum();
            let music = fading + self.music.as_mut().map_or(0.0, |(_, voice)| voice.advance());
            let sum = effects * slew(&mut self.heard.effects, self.volumes.effects)
                + music * slew(&mut self.heard.music, self.volumes.music);
            let recovered = self.limiter.0 + (1.0 - self.limiter.0) * RECOVERY;
            self.limiter = Gain(recovered.min(CEILING / sum.abs().max(CEILING)));
            *sample = sum * self.limiter.0;
        }
        self.effects.retain(Voice::is_live);
        self.fading.retain(Voice::is_audible);
        self.music.take_if(|(_, voice)| !voice.is_live());
    }
}

/// Moves `volume` one step toward `goal`, and returns it.
fn slew(volume: &mut Gain, goal: Gain) -> f32 {
    volume.0 += (goal.0 - volume.0).clamp(-SLEW, SLEW);
    volume.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steady(level: f32, length: f32) -> Clip {
        Clip::from_fn(Secs(length), |_| 1.0) * Gain(level)
    }

    fn listen(mixer: &mut Mixer, length: f32) -> Vec<f32> {
        let mut output = vec![f32::NAN; Secs(length).samples()];
        mixer.fill(&mut output);
        output
    }

    fn mixer() -> Mixer {
        Mixer::new(Volumes::new(1.0, 1.0))
    }

    #[test]
    fn sounds_add_up_at_their_own_volumes_and_play_once() {
        let mut mixer = mixer();
        mixer.set_volumes(Volumes::new(0.5, 0.25));
        mixer.play(steady(0.5, 0.1));
        mixer.play_piece(Piece::Theme, steady(0.5, 0.2));
        assert_eq!(listen(&mut mixer, 0.1)[0], 0.375);
        assert_eq!(listen(&mut mixer, 0.1)[0], 0.125);
        assert!(mixer.is_silent());
        assert!(listen(&mut mixer, 0.1).iter().all(|sample| *sample == 0.0));
    }

    #[test]
    fn a_crowd_does_not_clip_and_the_level_recovers() {
        let mut mixer = mixer();
        mixer.play_piece(Piece::Theme, steady(0.25, 3.0));
        for _ in 0..100 {
            mixer.play(steady(0.8, 0.1));
        }
        assert_eq!(mixer.effects.len(), MOST_EFFECTS);
        let output = listen(&mut mixer, 2.0);
        assert!(output.iter().all(|sample| sample.abs() < CEILING + 0.001));
        assert!(output[output.len() - 1] > 0.249);
    }

    #[test]
    fn a_stopped_theme_fades_smoothly() {
        let mut mixer = mixer();
        mixer.play_piece(Piece::Theme, steady(0.5, 5.0));
        mixer.stop_piece_if(|piece| piece == Piece::Crypt);
        assert_eq!(mixer.piece(), Some(Piece::Theme));
        mixer.stop_piece_if(|piece| piece == Piece::Theme);
        assert!(mixer.piece().is_none() && !mixer.is_silent());
        let output = listen(&mut mixer, 1.5);
        assert!(output[0] > 0.49);
        assert!(output.windows(2).all(|pair| (0.0..0.001).contains(&(pair[0] - pair[1]))));
        assert!(mixer.is_silent());
    }

    #[test]
    fn a_loop_fades_in_and_goes_round_without_losing_a_sample() {
        let mut mixer = mixer();
        let ramp = Clip::from_fn(Secs(0.1), |progress| 1.0 + progress) * Gain(0.5);
        mixer.play_piece(Piece::Crypt, ramp.clone());
        assert!(listen(&mut mixer, 2.0)[0] < 0.001);
        assert_eq!(listen(&mut mixer, 0.2), ramp.samples().repeat(2));
        assert_eq!(mixer.piece(), Some(Piece::Crypt));
    }

    #[test]
    fn one_piece_gives_way_smoothly_to_the_next_and_is_forgotten() {
        let mut mixer = mixer();
        mixer.play_piece(Piece::Cellars, steady(0.5, 0.1));
        listen(&mut mixer, 1.5);
        mixer.play_piece(Piece::Crypt, steady(0.25, 0.1));
        let output = listen(&mut mixer, 1.5);
        assert!(output[0] > 0.49);
        assert!(output.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.001));
        assert_eq!(output.last(), Some(&0.25));
        assert!(mixer.fading.is_empty() && mixer.piece() == Some(Piece::Crypt));
    }

    #[test]
    fn a_muted_loop_lets_the_mixer_fall_silent() {
        let mut mixer = mixer();
        mixer.play_piece(Piece::Stacks, steady(0.5, 0.1));
        listen(&mut mixer, 1.5);
        mixer.set_volumes(Volumes::new(1.0, 0.0));
        listen(&mut mixer, 1.5);
        assert!(mixer.is_silent());
    }

    #[test]
    fn a_change_of_volume_does_not_click() {
        let mut mixer = mixer();
        mixer.play_piece(Piece::Theme, steady(0.5, 1.0));
        mixer.set_volumes(Volumes::new(1.0, 0.0));
        let output = listen(&mut mixer, 0.1);
        assert!(output[0] > 0.49);
        assert_eq!(output.last(), Some(&0.0));
    }

    #[test]
    fn wild_volumes_are_tamed() {
        assert_eq!(Volumes::new(7.0, -1.0), Volumes::new(1.0, 0.0));
        assert_eq!(Volumes::new(f32::NAN, f32::INFINITY), Volumes::new(0.0, 1.0));
    }
}
