//! What a plan would come to, before it is chosen.

use super::{
    chance::percent, incoming::Incoming, intents::Intent, outcomes::Outcome, words::damage_span,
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
/// fall does so for certain once the roll is made. Warnings hold however the dice fall.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Forecast {
    pub(crate) outcomes: Vec<Outcome>,
    /// The cells that the plan's barrels and oil reach.
    pub(crate) blaze: Vec<Cell>,
    /// Where a weapon that it knocks away will lie.
    pub(crate) dropped: Option<Cell>,
    /// Where a sluice will then carry the hero.
    pub(crate) washed_to: Option<Cell>,
    /// What the hero's own wind-up will do, once the monsters have moved.
    pub(crate) delayed: Vec<Outcome>,
    pub(crate) intents: Vec<Intent>,
    /// Who falls in the monsters' turns.
    pub(crate) doomed: Vec<ActorId>,
    /// Where heavy attacks land if the hero's rolls fail.
    risked: Vec<Cell>,
    incoming: Vec<(ActorId, Incoming)>,
}

const HEROES_SUCCEED: Assumption = Assumption {
    heroes_succeed: true,
    monsters_succeed: false,
    faces: Faces::Least,
    heroes_endure: false,
};
const HEROES_EXCEL: Assumption = Assumption { faces: Faces::Most, ..HEROES_SUCCEED };
const MONSTERS_SUCCEED: Assumption =
    Assumption { heroes_succeed: false, monsters_succeed: true, ..HEROES_SUCCEED };
const HEROES_ENDURE: Assumption = Assumption { heroes_endure: true, ..MONSTERS_SUCCEED };
const ALL_FAIL: Assumption = Assumption { monsters_succeed: false, ..MONSTERS_SUCCEED };

impl Forecast {
    /// For the active hero. An empty plan is that of ending the turn now.
    pub(crate) fn of(lookahead: &mut Lookahead, fight: &FightView, plan: &Plan) -> Self {
        let hero = fight.active().filter(|_| fight.game.is_delve());
        let Some((hero, mut rehearsal)) = hero.zip(lookahead.at(fight)) else {
            return Self::default();
        };
        rehearsal.play(plan, HEROES_SUCCEED);
        // A hero who falls by her own deed has handed the turn on already.
        let is_own = |event: &&Event| !matches!(event, Event::TurnBegan { .. });
        let own: Vec<Event> = rehearsal.events().iter().take_while(is_own).cloned().collect();
        let outcomes = Outcome::all(&own, hero.id, fight);
        let has_roll = outcomes.iter().any(|outcome| !outcome.rolls.is_empty());
        let mut play_out = |heroes: Assumption, monsters: Assumption| {
            rehearsal.rewind();
            rehearsal.play(plan, heroes);
            rehearsal.pass(monsters);
            rehearsal.events().to_vec()
        };
        let [usual, spared] =
            [MONSTERS_SUCCEED, ALL_FAIL].map(|dice| play_out(HEROES_SUCCEED, dice));
        let [lucky, unlucky] = [(HEROES_EXCEL, ALL_FAIL), (MONSTERS_SUCCEED, MONSTERS_SUCCEED)]
            .map(|(heroes, monsters)| has_roll.then(|| play_out(heroes, monsters)));

        let fallen = |events: &[Event]| -> Vec<ActorId> {
            let fell =
                |event: &Event| if let Event::Fell { actor } = *event { Some(actor) } else { None };
            events[own.len()..].iter().filter_map(fell).collect()
        };
        let heroes = || fight.fighters.iter().filter(|fighter| fighter.is_hero());
        // The monsters after a blow that would fell a hero still have a turn if it misses.
        let is_cut_short = heroes().any(|hero| fallen(&usual).contains(&hero.id));
        let certain = if is_cut_short { &spared } else { &usual };
        // And those after a blow that is sure to end the fight have marks that a better plan must avoid.
        let endured = is_cut_short.then(|| play_out(HEROES_SUCCEED, HEROES_ENDURE));
        let is_hopeless = heroes().all(|hero| fallen(certain).contains(&hero.id));
        let shown = endured.as_ref().filter(|_| is_hopeless).unwrap_or(certain);
        let ways: Vec<&[Event]> = [&usual, &spared]
            .into_iter()
            .chain(&lucky)
            .chain(&unlucky)
            .chain(&endured)
            .map(Vec::as_slice)
            .collect();
        let incoming = |hero: &Fighter| Some((hero.id, Incoming::on(hero, &ways, fight)?));
        let risked = unlucky.iter().flat_map(|events| Intent::all(events, fight));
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
        let washed_to = shown.iter().find_map(|event| match *event {
            Event::Delve(DelveEvent::Washed { actor, to }) if actor == hero.id => Some(to),
            _ => None,
        });
        let is_own_blow = |event: &Event| matches!(*event, Event::Delve(DelveEvent::Unleashed { actor, .. }) if actor == hero.id);
        let due = shown.iter().position(is_own_blow).unwrap_or(shown.len());
        Self {
            washed_to,
            delayed: Outcome::all(&shown[due..], hero.id, fight),
            outcomes,
            blaze: blaze.collect(),
            dropped,
            intents: Intent::all(&shown[own.len()..], fight),
            doomed: fallen(certain),
            risked: risked.filter_map(|intent| intent.blow).flat_map(|blow| blow.cells).collect(),
            incoming: heroes().filter_map(incoming).collect(),
        }
    }

    /// The outcomes of `plan`, which this is the forecast of, and those of a wind-up that it begins.
    pub(crate) fn with_delayed(&self, plan: &Plan) -> impl Iterator<Item = &Outcome> {
        let is_its_doing = matches!(plan.deed, Some(Deed::Use(..)));
        self.outcomes.iter().chain(self.delayed.iter().filter(move |_| is_its_doing))
    }

    pub(crate) fn intent(&self, monster: ActorId) -> Option<&Intent> {
        self.intents.iter().find(|intent| intent.monster == monster)
    }

    pub(crate) fn incoming(&self, hero: ActorId) -> Option<Incoming> {
        self.incoming.iter().find(|&&(id, _)| id == hero).map(|&(_, incoming)| incoming)
    }

    /// Every cell on which a wound-up attack will land, or would if the hero's roll fails.
    pub(crate) fn marked(&self) -> impl Iterator<Item = Cell> {
        let blows = self.intents.iter().flat_map(|intent| &intent.blow);
        let certain: Vec<Cell> = blows.flat_map(|blow| blow.cells.iter().copied()).collect();
        let risked: Vec<Cell> =
            self.risked.iter().copied().filter(|cell| !certain.contains(cell)).collect();
        certain.into_iter().chain(risked)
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
