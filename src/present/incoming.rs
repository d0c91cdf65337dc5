//! What a hero stands to lose from now until the monsters have played.

use super::{outcomes::spread, words::span};
use crate::{
    content::Hp,
    state::{ActorId, Blow, Damage, DelveEvent, Event, FightView, Fighter},
};

/// The wounds of one hero, from the plan itself and from the monsters' turns after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Incoming {
    /// What no roll can turn aside.
    pub(crate) certain: Hp,
    /// With every roll at its worst.
    pub(crate) most: Hp,
    pub(crate) can_kill: bool,
    /// However the dice fall.
    will_kill: bool,
    /// Whether that counts on the guard of a hero who does not act.
    on_guard: bool,
}

impl Incoming {
    /// Over all the `ways` that the round was played ahead.
    pub(super) fn on(hero: &Fighter, ways: &[&[Event]], fight: &FightView) -> Option<Self> {
        let bounds = || ways.iter().map(|events| bounds(hero.id, events, fight));
        let (certain, most) = (bounds().map(|it| it.0).min()?, bounds().map(|it| it.1).max()?);
        let events = || ways.first().into_iter().flat_map(|events| events.iter());
        let own_turn = events().take_while(|event| !matches!(event, Event::TurnBegan { .. }));
        let hp = own_turn.fold(hero.hp(), |so_far, event| match *event {
            Event::ElixirDrunk { actor, hp, .. } if actor == hero.id => hp,
            Event::Delve(DelveEvent::Healed { actor, healed, .. }) if actor == hero.id => {
                so_far + healed
            }
            _ => so_far,
        });
        let guarded = fight.game.moves()?.guarded;
        let on_guard = events().any(|event| {
            matches!(*event, Event::Delve(DelveEvent::StatusGained { actor, status, .. })
                if (actor, status) == (hero.id, guarded))
        });
        let (can_kill, will_kill) = (most >= hp, certain >= hp && hero.second_wind().is_none());
        (most > Hp(0)).then_some(Self { certain, most, can_kill, will_kill, on_guard })
    }

    /// Such as `12` or `up to 9`.
    pub(crate) fn words(self) -> String {
        if self.certain == Hp(0) {
            format!("up to {}", self.most)
        } else {
            span((self.certain, self.most))
        }
    }

    /// Such as `Ada stands to lose 9 on guard, which could kill`.
    pub(crate) fn sentence(self, name: &str) -> String {
        let guard = if self.on_guard { " on guard" } else { "" };
        let verdict = match (self.will_kill, self.can_kill) {
            (true, _) => ", which will kill",
            (false, true) => ", which could kill",
            (false, false) => "",
        };
        format!("{name} stands to lose {}{guard}{verdict}", self.words())
    }
}

/// The least and the most that `hero` loses in `events`.
fn bounds(hero: ActorId, events: &[Event], fight: &FightView) -> (Hp, Hp) {
    let wounds = events.iter().filter_map(|event| match *event {
        Event::Delve(DelveEvent::Hurt { actor, by, damage, .. }) if actor == hero => {
            Some((damage, damage + spread(by, fight)))
        }
        Event::Attacked { attacker, target, blow, roll, armor, damage, .. } if target == hero => {
            // Only free blows are played as misses in every way; the rest hit in one of them.
            let counts = damage.is_some() || blow == Blow::Free;
            let (least, most) =
                blow_range(damage, attacker, target, blow, fight).filter(|_| counts)?;
            Some((if roll.chance_to_reach(armor) < 1.0 { Hp(0) } else { least }, most))
        }
        _ => None,
    });
    wounds.fold((Hp(0), Hp(0)), |sum, (least, most)| (sum.0 + least, sum.1 + most))
}

/// What an attack deals: as it was `dealt` when played ahead, or if it missed there, as it would now.
pub(super) fn blow_range(
    dealt: Option<Damage>,
    attacker: ActorId,
    victim: ActorId,
    blow: Blow,
    fight: &FightView,
) -> Option<(Hp, Hp)> {
    dealt.map(|damage| damage.range()).or_else(|| {
        let (attacker, victim) = fight.fighter(attacker).zip(fight.fighter(victim))?;
        Some(fight.attack_profile(attacker, victim, blow).damage_range())
    })
}
