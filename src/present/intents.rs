//! What monsters mean to do.

use super::{forecast, words::filled};
use crate::{
    content::{Hp, Id},
    rules::{Deed, Plan, delve::intent},
    state::{ActorId, Blow, Cell, FightView, Fighter},
};

/// A monster's next turn, if the board stays as it is. The wordings are the words after "will".
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Intent {
    pub(crate) monster: ActorId,
    pub(crate) plan: Plan,
    /// The name of its sign.
    pub(crate) icon: String,
    /// For a board that shows the cells.
    pub(crate) brief: String,
    /// With the cells.
    pub(crate) full: String,
}

/// What the attacks that are intended on one hero come to, if all of them hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Incoming {
    pub(crate) attacks: usize,
    pub(crate) most: Hp,
    pub(crate) can_kill: bool,
}

impl Incoming {
    pub(crate) fn on(hero: &Fighter, fight: &FightView, intents: &[Intent]) -> Option<Self> {
        let worst = |intent: &Intent| {
            let monster = intent.plan.arrived(fight, fight.fighter(intent.monster)?);
            Some(fight.attack_profile(&monster, hero, Blow::Action).damage_range().1)
        };
        let aimed = intents.iter().filter(|intent| intent.plan.deed == Some(Deed::Attack(hero.id)));
        let blows: Vec<Hp> = aimed.filter_map(worst).collect();
        let most = blows.iter().copied().reduce(|sum, blow| sum + blow)?;
        Some(Self { attacks: blows.len(), most, can_kill: most >= hero.hp() })
    }
}

impl Intent {
    /// Those of all monsters, in the order of their turns.
    pub(crate) fn all(fight: &FightView) -> Vec<Self> {
        let monsters = fight.fighters.iter().filter(|fighter| !fighter.is_hero());
        monsters.map(|monster| Self::of(fight, monster)).collect()
    }

    /// Whom it means to attack or to disarm.
    pub(crate) fn victim(&self) -> Option<ActorId> {
        match self.plan.deed? {
            Deed::Attack(victim) | Deed::Disarm(victim) => Some(victim),
            _ => None,
        }
    }

    pub(crate) fn of(fight: &FightView, monster: &Fighter) -> Self {
        let plan = intent(fight, monster);
        let at = |verb, foe| {
            format!("{verb} {}", fight.fighter(foe).map_or("", |foe| foe.name.as_str()))
        };
        let alike = |icon: &str, words: String| (icon.to_owned(), words.clone(), words);
        let (icon, brief, deed) = match plan.deed {
            Some(Deed::Attack(foe)) if monster.arms().is_missile() => {
                ("target".to_owned(), at("shoot at", foe), at("attack", foe))
            }
            Some(Deed::Attack(foe)) => alike("sword", at("attack", foe)),
            Some(Deed::Disarm(foe)) => alike("disarm", at("try to disarm", foe)),
            Some(Deed::Use(ability, cell)) => {
                let (brief, full) = ability_words(fight, monster, ability, cell);
                (ability.to_string(), brief, full)
            }
            _ if plan.path.is_empty() => alike("hourglass", "wait".to_owned()),
            _ => alike("boot", "move".to_owned()),
        };
        let full = match (plan.path.last(), plan.deed) {
            (Some(cell), Some(_)) => format!("move to {cell} and {deed}"),
            (Some(cell), None) => format!("move to {cell}"),
            (None, _) => deed,
        };
        Self { monster: monster.id, plan, icon, brief, full }
    }
}

fn ability_words(
    fight: &FightView,
    monster: &Fighter,
    ability: Id,
    cell: Cell,
) -> (String, String) {
    let catalog = fight.game.catalog();
    if let Some(own) = catalog.ability(ability).and_then(|def| def.intent.as_ref()) {
        return [&own.brief, &own.full]
            .map(|words| filled(words, monster.name.as_str(), cell))
            .into();
    }
    let brief = format!("use {}", catalog.name(ability));
    let outcomes = forecast::ability(fight, monster, ability, cell).join(", ");
    let full = format!("{brief} at {cell}: {outcomes}");
    (brief, full)
}
