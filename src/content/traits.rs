//! Heroes' perks and monsters' knacks, which the fight systems treat alike.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Hp, Modifier, Steps};

/// The strength of each perk that has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PerkNumbers {
    pub(crate) riposte_margin: Modifier,
    pub(crate) charge_steps: Steps,
    pub(crate) charge_damage: Hp,
    pub(crate) brace_armor: Modifier,
    pub(crate) opportunist_damage: Hp,
    pub(crate) bloodthirst_heals: Hp,
    pub(crate) berserk_damage: Hp,
    pub(crate) sweep_damage: Hp,
}

/// Something that changes how its owner fights. [`Trait::describe`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trait {
    Cleave,
    Riposte,
    Charge,
    Brace,
    GhostStep,
    Sentinel,
    Opportunist,
    Shove,
    Bloodthirst,
    QuickDraught,
    SureFooted,
    Wrench,
    Berserk,
    Sweep,
    Pack,
    Relentless,
    Disarmer,
    Doorkeeper,
    Natural,
    Quiet,
    Tenured,
}

impl Trait {
    /// Those that a hero can earn.
    pub(crate) const PERKS: [Self; 14] = [
        Self::Cleave,
        Self::Riposte,
        Self::Charge,
        Self::Brace,
        Self::GhostStep,
        Self::Sentinel,
        Self::Opportunist,
        Self::Shove,
        Self::Bloodthirst,
        Self::QuickDraught,
        Self::SureFooted,
        Self::Wrench,
        Self::Berserk,
        Self::Sweep,
    ];
    const KNACKS: [Self; 7] = [
        Self::Pack,
        Self::Relentless,
        Self::Disarmer,
        Self::Doorkeeper,
        Self::Natural,
        Self::Quiet,
        Self::Tenured,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cleave => "Cleave",
            Self::Riposte => "Riposte",
            Self::Charge => "Charge",
            Self::Brace => "Brace",
            Self::GhostStep => "Ghost Step",
            Self::Sentinel => "Sentinel",
            Self::Opportunist => "Opportunist",
            Self::Shove => "Shove",
            Self::Bloodthirst => "Bloodthirst",
            Self::QuickDraught => "Quick Draught",
            Self::SureFooted => "Sure Footed",
            Self::Wrench => "Wrench",
            Self::Berserk => "Berserk",
            Self::Sweep => "Sweep",
            Self::Pack => "Pack",
            Self::Relentless => "Relentless",
            Self::Disarmer => "Disarmer",
            Self::Doorkeeper => "Doorkeeper",
            Self::Natural => "Unarmed",
            Self::Quiet => "Quiet",
            Self::Tenured => "Tenured",
        }
    }

    /// Its name and what it does, for a list.
    pub(crate) fn entry(self, numbers: &PerkNumbers) -> String {
        format!("{}: {}", self.name(), self.describe(numbers))
    }

    /// What it does, in a sentence for players.
    pub(crate) fn describe(self, numbers: &PerkNumbers) -> String {
        match self {
            Self::Cleave => "A kill on your turn gives your action back.".into(),
            Self::Riposte if numbers.riposte_margin <= Modifier(1) => {
                "When a foe in your reach attacks and misses, you strike back.".into()
            }
            Self::Riposte => format!(
                "When a foe in your reach misses you by {} or more, you strike back.",
                numbers.riposte_margin
            ),
            Self::Charge => format!(
                "+{} damage after using {} or more of the turn's movement.",
                numbers.charge_damage, numbers.charge_steps
            ),
            Self::Brace => format!(
                "End a turn without moving, and gain +{} AC until your next.",
                numbers.brace_armor
            ),
            Self::GhostStep => "Foes never get a free blow when you leave their reach.".into(),
            Self::Sentinel => "You get a free blow at any foe that steps into your reach.".into(),
            Self::Opportunist => format!(
                "+{} damage against a foe that is unhurt, flanked or disarmed.",
                numbers.opportunist_damage
            ),
            Self::Shove => {
                "Your attacks push the foe back a cell, onto spikes if they lie there.".into()
            }
            Self::Bloodthirst => format!("Each kill heals you by {}.", numbers.bloodthirst_heals),
            Self::QuickDraught => "Drinking an elixir does not take your action.".into(),
            Self::SureFooted => {
                "Rubble and spikes are plain floor to you, and you cannot be flanked.".into()
            }
            Self::Wrench => "A disarm that succeeds gives your action back.".into(),
            Self::Berserk => format!("+{} damage at half HP or less.", numbers.berserk_damage),
            Self::Sweep => format!(
                "An attack that hits also deals {} to every other foe next to you.",
                numbers.sweep_damage
            ),
            Self::Pack => "Circles round to flank. Back into a corner.".into(),
            Self::Relentless => "Gets up again once, and walks straight over spikes.".into(),
            Self::Disarmer => "Tries to disarm every third round.".into(),
            Self::Doorkeeper => "Stands in your nearest door, until it is down to half HP.".into(),
            Self::Natural => "Has no weapon to lose.".into(),
            Self::Quiet => "Makes no sound behind a door.".into(),
            Self::Tenured => {
                "Every other round, summons an assistant or vanishes from your side.".into()
            }
        }
    }
}

/// A set of traits.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Trait>", into = "Vec<Trait>")]
pub(crate) struct Traits(u32);

impl Traits {
    /// Whether an elixir in a fight costs their owner the turn's action.
    pub(crate) fn drinking_takes_action(self) -> bool {
        !self.has(Trait::QuickDraught)
    }

    pub(crate) fn has(self, wanted: Trait) -> bool {
        self.0 & (1 << wanted as u32) != 0
    }

    pub(crate) fn with(self, added: Trait) -> Self {
        Self(self.0 | 1 << added as u32)
    }

    pub(crate) fn without(self, removed: Trait) -> Self {
        Self(self.0 & !(1 << removed as u32))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::PERKS.into_iter().chain(Trait::KNACKS).filter(move |&each| self.has(each))
    }
}

impl From<Vec<Trait>> for Traits {
    fn from(list: Vec<Trait>) -> Self {
        list.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Traits> for Vec<Trait> {
    fn from(traits: Traits) -> Self {
        traits.iter().collect()
    }
}
