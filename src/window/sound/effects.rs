//! The list of sound effects, and how loud and how echoing each one is.

mod crowd;
mod fixtures;
mod impacts;
mod jingles;
mod monsters;
mod moves;
mod objects;

use serde::Deserialize;

use super::synth::{Clip, Gain, Synth};

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sound {
    /// A boot on flagstones.
    Step,
    /// A die tumbling across a table.
    Dice,
    /// A blow that lands.
    Hit,
    /// A blow that cuts only air.
    Miss,
    /// A bowstring and its arrow.
    Shoot,
    /// A weapon knocked away.
    Disarm,
    /// A weapon taken up again.
    Rearm,
    /// A body meeting the floor.
    Fall,
    /// A trap springing.
    Spikes,
    /// Gold dropping into a purse.
    Coins,
    /// A cork, and a few gulps.
    Elixir,
    /// A latch and an old hinge.
    Door,
    /// Steps going down a stair.
    Descend,
    /// A temple bell.
    Shrine,
    /// A rising shimmer.
    Magic,
    /// Two notes that pass the turn.
    Turn,
    /// A button pressed.
    Click,
    /// Two dull knocks for a refused command.
    Refused,
    /// A cackle.
    Goblin,
    /// A long groan.
    Zombie,
    /// A grunt and a bellow.
    Orc,
    /// A warbling, inquisitive hoot.
    Deneke,
    /// A throat cleared in disapproval.
    Professor,
    /// A snarl.
    Beast,
    /// A flourish in the major.
    Victory,
    /// A drooping phrase and a knell.
    Defeat,
    /// A shield barging into a body.
    Shove,
    /// A blade swung full circle.
    Sweep,
    /// A stamp and a thrust.
    Lunge,
    /// A blow that sends a body flying.
    Knockback,
    /// A flick of the blade and quick feet.
    Skirmish,
    /// Two bodies trading places.
    Switch,
    /// An arrow passing clean through.
    Pierce,
    /// An arrow that sticks and quivers.
    Pin,
    /// A spring and a landing.
    Leap,
    /// Boots and a shield planted.
    HoldGround,
    /// A roll across the floor.
    Tumble,
    /// A puff and a hiss.
    Smoke,
    /// A rising threat before a heavy blow.
    WindUp,
    /// A heavy blow landing.
    Slam,
    /// A body driven into something solid.
    Collision,
    /// A fall down a pit.
    Plunge,
    /// A powder barrel going up.
    Blast,
    /// Oil catching fire.
    Ignite,
    /// A bright ring over a hit.
    Critical,
    /// A shield quietly raised.
    Guard,
    /// Ticking, then a crack.
    Deadline,
    /// A match and a whoosh.
    Kindle,
    /// A swish and a clank.
    Hook,
    /// A wet squeak.
    Wax,
    /// Steel jaws snapping shut.
    Trap,
    /// A body washed along a sluice.
    Splash,
    /// The great college bell.
    Bell,
    /// A short, bright jingle for a prize.
    Relic,
    /// A large beast.
    Roar,
    /// The crowd, pleased.
    Cheer,
    /// The crowd, not pleased.
    Jeer,
}

/// Makes a sound as it would be with no room around it.
type Recipe = fn(&mut Synth) -> Clip;

impl Sound {
    /// Synthesises it afresh, a little differently every time.
    pub(super) fn render(self, synth: &mut Synth) -> Clip {
        let (recipe, peak, echo) = self.design();
        recipe(synth).in_room(echo).normalised() * Gain(peak.0 * synth.vary(0.1))
    }

    /// Its recipe, peak and echo. Whatever is heard most often is the quietest and driest.
    fn design(self) -> (Recipe, Gain, Gain) {
        match self {
            Self::Step => (objects::step, Gain(0.2), Gain(0.15)),
            Self::Dice => (objects::dice, Gain(0.28), Gain(0.1)),
            Self::Hit => (objects::hit, Gain(0.7), Gain(0.2)),
            Self::Miss => (objects::miss, Gain(0.28), Gain(0.15)),
            Self::Shoot => (objects::shoot, Gain(0.45), Gain(0.2)),
            Self::Disarm => (objects::disarm, Gain(0.5), Gain(0.3)),
            Self::Rearm => (objects::rearm, Gain(0.3), Gain(0.2)),
            Self::Fall => (objects::fall, Gain(0.6), Gain(0.3)),
            Self::Spikes => (objects::spikes, Gain(0.55), Gain(0.3)),
            Self::Coins => (objects::coins, Gain(0.26), Gain(0.2)),
            Self::Elixir => (objects::elixir, Gain(0.35), Gain(0.2)),
            Self::Door => (objects::door, Gain(0.3), Gain(0.35)),
            Self::Descend => (objects::descend, Gain(0.4), Gain(0.7)),
            Self::Click => (objects::click, Gain(0.16), Gain(0.03)),
            Self::Refused => (objects::refused, Gain(0.28), Gain(0.06)),
            Self::Shrine => (jingles::shrine, Gain(0.38), Gain(0.5)),
            Self::Magic => (jingles::magic, Gain(0.3), Gain(0.6)),
            Self::Turn => (jingles::turn, Gain(0.17), Gain(0.25)),
            Self::Victory => (jingles::victory, Gain(0.48), Gain(0.35)),
            Self::Defeat => (jingles::defeat, Gain(0.42), Gain(0.4)),
            Self::Goblin => (monsters::goblin, Gain(0.36), Gain(0.25)),
            Self::Zombie => (monsters::zombie, Gain(0.45), Gain(0.35)),
            Self::Orc => (monsters::orc, Gain(0.55), Gain(0.3)),
            Self::Deneke => (monsters::deneke, Gain(0.36), Gain(0.35)),
            Self::Professor => (monsters::professor, Gain(0.42), Gain(0.3)),
            Self::Beast => (monsters::beast, Gain(0.55), Gain(0.3)),
            Self::Shove => (moves::shove, Gain(0.55), Gain(0.2)),
            Self::Sweep => (moves::sweep, Gain(0.4), Gain(0.2)),
            Self::Lunge => (moves::lunge, Gain(0.45), Gain(0.2)),
            Self::Knockback => (moves::knockback, Gain(0.6), Gain(0.25)),
            Self::Skirmish => (moves::skirmish, Gain(0.35), Gain(0.15)),
            Self::Switch => (moves::switch, Gain(0.3), Gain(0.2)),
            Self::Pierce => (moves::pierce, Gain(0.45), Gain(0.2)),
            Self::Pin => (moves::pin, Gain(0.5), Gain(0.15)),
            Self::Leap => (moves::leap, Gain(0.45), Gain(0.2)),
            Self::HoldGround => (moves::hold_ground, Gain(0.45), Gain(0.3)),
            Self::Tumble => (moves::tumble, Gain(0.35), Gain(0.15)),
            Self::Smoke => (moves::smoke, Gain(0.35), Gain(0.3)),
            Self::WindUp => (impacts::wind_up, Gain(0.4), Gain(0.35)),
            Self::Slam => (impacts::slam, Gain(0.72), Gain(0.35)),
            Self::Collision => (impacts::collision, Gain(0.6), Gain(0.2)),
            Self::Plunge => (impacts::plunge, Gain(0.4), Gain(0.6)),
            Self::Blast => (impacts::blast, Gain(0.55), Gain(0.45)),
            Self::Ignite => (impacts::ignite, Gain(0.45), Gain(0.25)),
            Self::Critical => (impacts::critical, Gain(0.3), Gain(0.35)),
            Self::Guard => (impacts::guard, Gain(0.22), Gain(0.15)),
            Self::Deadline => (fixtures::deadline, Gain(0.5), Gain(0.2)),
            Self::Kindle => (fixtures::kindle, Gain(0.38), Gain(0.2)),
            Self::Hook => (fixtures::hook, Gain(0.45), Gain(0.25)),
            Self::Wax => (fixtures::wax, Gain(0.28), Gain(0.2)),
            Self::Trap => (fixtures::trap, Gain(0.58), Gain(0.25)),
            Self::Splash => (fixtures::splash, Gain(0.45), Gain(0.35)),
            Self::Cheer => (crowd::cheer, Gain(0.4), Gain(0.45)),
            Self::Jeer => (crowd::jeer, Gain(0.4), Gain(0.45)),
            Self::Bell => (fixtures::bell, Gain(0.58), Gain(0.5)),
            Self::Relic => (jingles::relic, Gain(0.34), Gain(0.35)),
            Self::Roar => (monsters::roar, Gain(0.65), Gain(0.4)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::synth::Secs;
    use super::Sound::*;
    use super::*;

    const ALL: [Sound; 57] = [
        Step, Dice, Hit, Miss, Shoot, Disarm, Rearm, Fall, Spikes, Coins, Elixir, Door, Descend,
        Shrine, Magic, Turn, Click, Refused, Goblin, Zombie, Orc, Deneke, Professor, Beast,
        Victory, Defeat, Shove, Sweep, Lunge, Knockback, Skirmish, Switch, Pierce, Pin, Leap,
        HoldGround, Tumble, Smoke, WindUp, Slam, Collision, Plunge, Blast, Ignite, Critical, Guard,
        Deadline, Kindle, Hook, Wax, Trap, Splash, Bell, Relic, Roar, Cheer, Jeer,
    ];

    #[test]
    fn every_sound_is_prompt_clean_and_short() {
        let mut synth = Synth::new(1);
        for sound in ALL {
            let clip = sound.render(&mut synth);
            let samples = clip.samples();
            let opening = &samples[..Secs(0.1).samples()];
            let ending = &samples[samples.len() - Secs(0.02).samples()..];
            assert!(samples.iter().all(|s| s.is_finite()), "{sound:?}");
            assert!((0.1..0.8).contains(&clip.peak().0), "{sound:?}");
            assert!(samples[0].abs() < 0.001, "{sound:?} starts with a click");
            assert!(opening.iter().any(|s| s.abs() > 0.03), "{sound:?} is late");
            assert!(ending.iter().all(|s| s.abs() < 0.001), "{sound:?} is cut");
            assert!(samples.len() < Secs(4.0).samples(), "{sound:?} is long");
        }
    }

    #[test]
    fn what_happens_amid_a_turn_is_over_quickly() {
        let mut synth = Synth::new(3);
        for sound in [Deadline, Kindle, Hook, Wax, Trap, Splash, Bell, Relic, Roar] {
            let (recipe, ..) = sound.design();
            let longest = Secs(if sound == Bell { 2.5 } else { 0.8 });
            assert!(recipe(&mut synth).samples().len() < longest.samples(), "{sound:?}");
        }
    }

    #[test]
    fn two_plays_differ_in_more_than_loudness() {
        let mut synth = Synth::new(2);
        for sound in ALL {
            let [first, second] = [(); 2].map(|()| sound.render(&mut synth).normalised());
            assert!((first + second * Gain(-1.0)).peak().0 > 0.02, "{sound:?}");
        }
    }
}
