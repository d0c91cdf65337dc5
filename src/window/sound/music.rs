//! The pieces of music, whose scores are in `assets/music`.

mod instruments;
mod score;

use score::Score;

use super::synth::{Clip, Synth};

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// A lute that tiptoes, for the title and the endings.
    Theme,
    /// A lurching jig.
    Cellars,
    /// A chant, with organ and bells.
    Crypt,
    /// A hushed fugue.
    Stacks,
    /// The theme turned against the player.
    Professor,
}

impl Piece {
    /// Whether it goes round until it is stopped.
    pub(super) fn loops(self) -> bool {
        self != Self::Theme
    }

    /// Performs it once through. If it loops, its end runs straight into its start.
    pub(super) fn render(self, synth: &mut Synth) -> Clip {
        let score = self.score();
        let clip = score.perform(synth);
        let clip = if self.loops() { clip.looped(score.length()) } else { clip };
        clip.normalised() * score.peak()
    }

    /// No player can change the files, and the tests read them.
    fn score(self) -> Score {
        let text = match self {
            Self::Theme => include_str!("../../../assets/music/theme.toml"),
            Self::Cellars => include_str!("../../../assets/music/cellars.toml"),
            Self::Crypt => include_str!("../../../assets/music/crypt.toml"),
            Self::Stacks => include_str!("../../../assets/music/stacks.toml"),
            Self::Professor => include_str!("../../../assets/music/professor.toml"),
        };
        toml::from_str(text).unwrap_or_else(|error| panic!("the score of {self:?}: {error}"))
    }
}

#[cfg(test)]
mod tests {
    use super::super::synth::Secs;
    use super::*;

    fn assert_quiet_and_unbroken(piece: Piece, samples: &[f32]) {
        assert!(samples.iter().all(|sample| sample.abs() < 0.4), "{piece:?} is loud");
        for stretch in samples.chunks_exact(Secs(2.0).samples()) {
            assert!(stretch.iter().any(|sample| sample.abs() > 0.03), "{piece:?} has a gap");
        }
    }

    /// The sharpest corner in the wave, which is what a click is.
    fn sharpest(samples: &[f32]) -> f32 {
        samples.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn the_theme_is_quiet_unbroken_and_ends_in_silence() {
        let clip = Piece::Theme.render(&mut Synth::new(1));
        let samples = clip.samples();
        assert!((Secs(30.0).samples()..Secs(45.0).samples()).contains(&samples.len()));
        assert_quiet_and_unbroken(Piece::Theme, samples);
        assert!(samples.iter().rev().take(400).all(|s| s.abs() < 0.001));
    }

    #[test]
    fn the_loops_are_quiet_unbroken_and_seamless() {
        for piece in [Piece::Cellars, Piece::Crypt, Piece::Stacks, Piece::Professor] {
            let clip = piece.render(&mut Synth::new(1));
            let samples = clip.samples();
            assert_eq!(samples.len(), piece.score().length().samples(), "{piece:?}");
            assert!((Secs(50.0).samples()..Secs(90.0).samples()).contains(&samples.len()));
            assert_quiet_and_unbroken(piece, samples);
            let ending = &samples[samples.len() - Secs(0.02).samples()..];
            let seam = [&ending[ending.len() - 2..], &samples[..2]].concat();
            assert!(sharpest(&seam) < 1.5 * sharpest(ending), "{piece:?} clicks");
        }
    }
}
