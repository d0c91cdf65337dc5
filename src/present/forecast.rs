//! What a plan would come to, before it is chosen.

use super::{
    chance::percent,
    intents::{Incoming, Intent},
    outcomes::Outcome,
    words::damage_span,
};
use crate::{
    rules::{Assumption, Deed, Faces, Lookahead, Peril, Plan, combat::barrels::BLAST_RADIUS},
    state::{
        ActorId, AttackProfile, Blow, Cell, DelveEvent, Detail, Event, FightView, Fighter, Terrain,
    },
};

/// A plan in Delve and the monsters' turns after it, as the rules play them ahead.
///
/// The hero's rolls are taken to succeed and all dice to show their least, so whoever is shown to
/// fall does so for certain once the roll is made.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Forecast {
    pub(crate) outcomes: Vec<Outcome>,
    /// The cells that the plan's barrels and oil reach.
    pub(crate) blaze: Vec<Cell>,
    /// Where a weapon that it knocks away will lie.
    pub(crate) dropped: Option<Cell>,
    pub(crate) intents: Vec<Intent>,
    incoming: Vec<(ActorId, Incoming)>,
}

const HEROES_SUCCEED: Assumption =
    Assumption { heroes_succeed: true, monsters_succeed: false, faces: Faces::Least };
const MONSTERS_SUCCEED: Assumption =
    Assumption { heroes_succeed: false, monsters_succeed: true, faces: Faces::Least };
const ALL_FAIL: Assumption = Assumption { monsters_succeed: false, ..MONSTERS_SUCCEED };

impl Forecast {
    /// For the active hero. An empty plan is that of ending the turn now.
    pub(crate) fn of(lookahead: &mut Lookahead, fight: &FightView, plan: &Plan) -> Self {
        let hero = fight.active().filter(|_| fight.game.is_delve());
        let Some((hero, mut rehearsal)) = hero.zip(lookahead.at(fight)) else {
            return Self::default();
        };
        rehearsal.play(plan, HEROES_SUCCEED);
        let own = rehearsal.events().to_vec();
        let heroes: Vec<_> = rehearsal.state().heroes().map(|hero| (hero.id, hero.hp())).collect();
        rehearsal.pass(MONSTERS_SUCCEED);
        let has_fallen = rehearsal.state().heroes().any(|hero| hero.fallen);
        let worst = &rehearsal.events()[own.len()..].to_vec();
        rehearsal.rewind();
        rehearsal.play(plan, HEROES_SUCCEED);
        rehearsal.pass(ALL_FAIL);
        let kindest = &rehearsal.events()[own.len()..];
        // The monsters after a blow that would fell a hero still have a turn if it misses.
        let intents = Intent::all(if has_fallen { kindest } else { worst }, fight);
        let incoming = |(id, hp)| Some((id, Incoming::on(id, hp, [worst, kindest], fight)?));
        let blaze = own.iter().flat_map(|event| match *event {
            Event::Delve(DelveEvent::Burst { at, .. }) => {
                fight.board.around(at, BLAST_RADIUS).collect()
            }
            Event::Delve(DelveEvent::Ignited { ref cells }) => cells.clone(),
            _ => Vec::new(),
        });
        let dropped = own.iter().find_map(|event| match *event {
            Event::Detail(Detail::WeaponDropped { at, .. }) => Some(at),
            _ => None,
        });
        Self {
            outcomes: Outcome::all(&own, hero.id, fight),
            blaze: blaze.collect(),
            dropped,
            incoming: heroes.into_iter().filter_map(incoming).collect(),
            intents,
        }
    }

    pub(crate) fn intent(&self, monster: ActorId) -> Option<&Intent> {
        self.intents.iter().find(|intent| intent.monster == monster)
    }

    pub(crate) fn incoming(&self, hero: ActorId) -> Option<Incoming> {
        self.incoming.iter().find(|&&(id, _)| id == hero).map(|&(_, incoming)| incoming)
    }

    /// Every cell on which a wound-up attack will land.
    pub(crate) fn marked(&self) -> impl Iterator<Item = Cell> {
        self.intents
            .iter()
            .flat_map(|intent| &intent.blow)
            .flat_map(|blow| blow.cells.iter().copied())
    }
}

/// As made from where `attacker` would stand after closing in.
pub(crate) fn next_attack(
    fight: &FightView,
    attacker: &Fighter,
    target: &Fighter,
) -> AttackProfile {
    let arrived = Plan::engage(fight, attacker, target).arrived(fight, attacker);
    fight.attack_profile(&arrived, target, Blow::Action)
}

/// What following `plan` would risk on the way, and what would spoil the attack at its end.
pub(crate) fn perils(fight: &FightView, fighter: &Fighter, plan: &Plan) -> Vec<String> {
    let words = |(_, peril)| match peril {
        Peril::FreeBlow(foe) => {
            let blow = fight.attack_profile(foe, fighter, Blow::Free);
            let (chance, damage) = (percent(blow.hit_chance()), damage_span(&blow));
            format!("Free blow from {}: {chance} for {damage}", foe.name)
        }
        Peril::Hazard(Terrain::Spikes) => format!("Crosses spikes: {}", fight.rules.tactics.spikes),
        Peril::Hazard(Terrain::Oil) => "Sets the oil alight".to_owned(),
        Peril::Hazard(_) => "Walks through fire".to_owned(),
        Peril::Reaction(foe, def) => format!("Sets off {}'s {}", foe.name, def.name),
    };
    let mut perils: Vec<String> = plan.perils(fight, fighter).map(words).collect();
    let crowded = fight.rules.tactics.crowded;
    if matches!(plan.deed, Some(Deed::Attack(_)))
        && crowded.0 != 0
        && fight.is_crowded(&plan.arrived(fight, fighter))
    {
        perils.push(format!("A foe is too close: {} to hit", crowded.signed()));
    }
    perils
}
