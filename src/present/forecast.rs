//! What a plan would come to, before it is chosen.

use super::{
    chance::percent,
    incoming::Incoming,
    intents::Intent,
    outcomes::Outcome,
    round::{ALL_FAIL, HEROES_SUCCEED, RoundAhead, fallen},
    words::damage_span,
};
use crate::{
    content::effects::{EffectKind, Property},
    rules::{Deed, Lookahead, Peril, Plan, combat::barrels::BLAST_RADIUS},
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
    /// The terrain that changes, by the plan or as the turn ends.
    pub(crate) laid: Vec<(Cell, Terrain)>,
    /// What the end of the hero's turn then brings.
    pub(crate) parting: Vec<Outcome>,
    /// Where a weapon that it knocks away will lie.
    pub(crate) dropped: Option<Cell>,
    /// Where a sluice will then carry the hero.
    pub(crate) washed_to: Option<Cell>,
    /// What the hero's own wind-up will do, once the monsters have moved.
    pub(crate) delayed: Vec<Outcome>,
    /// Who may break that wind-up first.
    breaker: Option<ActorId>,
    pub(crate) intents: Vec<Intent>,
    /// Who falls in the monsters' turns.
    pub(crate) doomed: Vec<ActorId>,
    /// What comes of the plan, and what the monsters do, if the hero's rolls fail.
    failed: Vec<Outcome>,
    reprisals: Vec<Intent>,
    /// Where a rival's heavy attack may land, and the monsters' do if the hero's rolls fail.
    risked: Vec<Cell>,
    incoming: Vec<(ActorId, Incoming)>,
}

impl Forecast {
    /// For the active hero. An empty plan is that of ending the turn now.
    pub(crate) fn of(lookahead: &mut Lookahead, fight: &FightView, plan: &Plan) -> Self {
        let hero = fight.active().filter(|_| fight.game.is_tactical());
        let Some((hero, mut rehearsal)) = hero.zip(lookahead.at(fight)) else {
            return Self::default();
        };
        let mut play = |dice| -> Vec<Event> {
            rehearsal.rewind();
            rehearsal.play(plan, dice);
            // A hero who falls by her own deed has handed the turn on already.
            let is_own = |event: &&Event| !matches!(event, Event::TurnBegan { .. });
            rehearsal.events().iter().take_while(is_own).cloned().collect()
        };
        let own = play(HEROES_SUCCEED);
        let outcomes = Outcome::all(&own, hero.id, fight);
        let rolls = || outcomes.iter().flat_map(|outcome| &outcome.rolls);
        let (has_roll, may_fail) = (rolls().next().is_some(), rolls().any(|roll| roll.0 < 1.0));
        // Unlike in the unlucky round, free blows miss here too, as they do in the outcomes.
        let failed =
            if may_fail { Outcome::all(&play(ALL_FAIL), hero.id, fight) } else { Vec::new() };
        let round = RoundAhead::play(&mut rehearsal, fight, hero.side, plan, has_roll);

        let (shown, ways) = (round.shown(fight, hero.side), round.ways());
        let later = &shown[own.len()..];
        let is_passed = |event: &Event| {
            matches!(event, Event::TurnBegan { .. } | Event::Delve(DelveEvent::Washed { .. }))
        };
        let parting = later.split(is_passed).next().unwrap_or_default();
        let is_own_blow = |event: &Event| matches!(*event, Event::Delve(DelveEvent::Unleashed { actor, .. }) if actor == hero.id);
        let due = shown.iter().position(is_own_blow).unwrap_or(shown.len());
        let heroes = fight.fighters.iter().filter(|fighter| fighter.side == hero.side);
        let incoming = |hero: &Fighter| Some((hero.id, Incoming::on(hero, &ways, fight)?));
        let reprisals: Vec<Intent> =
            round.unlucky.iter().flat_map(|events| Intent::all(events, fight)).collect();
        let rivals_marks = ways.iter().copied().flatten().flat_map(|event| match *event {
            Event::Delve(DelveEvent::Unleashed { actor, ref cells, .. })
                if fight.foes(hero).any(|foe| foe.id == actor && foe.is_hero()) =>
            {
                cells.clone()
            }
            _ => Vec::new(),
        });
        let mut forecast = Self {
            outcomes,
            parting: Outcome::all(parting, hero.id, fight),
            washed_to: shown.iter().find_map(|event| match *event {
                Event::Delve(DelveEvent::Washed { actor, to }) if actor == hero.id => Some(to),
                _ => None,
            }),
            delayed: Outcome::all(&shown[due..], hero.id, fight),
            breaker: breaker(later, hero.id),
            intents: Intent::all(later, fight),
            doomed: fallen(&round.certain()[own.len()..]).collect(),
            risked: reprisals
                .iter()
                .flat_map(|intent| &intent.blow)
                .flat_map(|blow| blow.cells.iter().copied())
                .chain(rivals_marks)
                .collect(),
            incoming: heroes.filter_map(incoming).collect(),
            failed,
            reprisals: if may_fail { reprisals } else { Vec::new() },
            ..Self::default()
        };
        own.iter().chain(parting).for_each(|event| forecast.note_ground(event, fight));
        forecast
    }

    /// Takes down what an event of the hero's turn does to the floor.
    fn note_ground(&mut self, event: &Event, fight: &FightView) {
        match *event {
            Event::Delve(DelveEvent::Burst { at, .. }) => {
                self.blaze.extend(fight.board.around(at, BLAST_RADIUS));
            }
            Event::Delve(DelveEvent::Ignited { ref cells }) => {
                self.blaze.extend(cells);
                self.laid.extend(cells.iter().map(|&cell| (cell, Terrain::Fire)));
            }
            Event::Delve(DelveEvent::Laid { ref cells, terrain }) => {
                self.laid.extend(cells.iter().map(|&cell| (cell, terrain)));
            }
            Event::Detail(Detail::WeaponDropped { at, .. }) => _ = self.dropped.get_or_insert(at),
            _ => {}
        }
    }

    /// What the end of the turn brings beyond a guard, which the warnings already count on.
    pub(crate) fn parting_news(&self, fight: &FightView) -> Vec<Outcome> {
        let Some(moves) = fight.game.moves() else { return Vec::new() };
        let usual =
            [moves.guarded, moves.steady].map(|id| fight.game.catalog().name(id).to_lowercase());
        let mut news = self.parting.clone();
        news.iter_mut().for_each(|outcome| outcome.notes.retain(|note| !usual.contains(note)));
        news.retain(|outcome| !outcome.tags().is_empty());
        news
    }

    pub(crate) fn parting_lines(&self, fight: &FightView) -> Vec<String> {
        let line = |news: &Outcome| format!("As the turn ends, {}", news.sentence(fight, false));
        self.parting_news(fight).iter().map(line).collect()
    }

    /// What a plan does all the same if its rolls fail, to each whose fate hangs on them.
    pub(crate) fn failure_lines(&self, fight: &FightView) -> Vec<String> {
        let line = |outcome: &Outcome| {
            let rest = Outcome { rolls: Vec::new(), ..outcome.clone() };
            let is_news = !self.outcomes.contains(outcome) && !rest.tags().is_empty();
            is_news.then(|| format!("If you fail, {}", rest.sentence(fight, false)))
        };
        self.failed.iter().filter_map(line).collect()
    }

    /// What a monster does in place of its intent, if the hero's rolls fail.
    pub(crate) fn reprisal(&self, monster: ActorId) -> Option<&Intent> {
        let own = self.reprisals.iter().find(|intent| intent.monster == monster)?;
        self.intent(monster).is_none_or(|shown| shown.brief != own.brief).then_some(own)
    }

    /// The outcomes of `plan`, which this is the forecast of, and those of a wind-up that it begins.
    pub(crate) fn with_delayed(&self, plan: &Plan) -> impl Iterator<Item = &Outcome> {
        let is_its_doing = matches!(plan.deed, Some(Deed::Use(..)));
        self.outcomes.iter().chain(self.delayed.iter().filter(move |_| is_its_doing))
    }

    /// A warning, if the hero's wind-up may never land.
    pub(crate) fn interruption(&self, fight: &FightView) -> Option<String> {
        Some(format!("{} may break it before it lands", fight.fighter(self.breaker?)?.name))
    }

    /// Where a fighter will stand as the hero's wind-up lands, if it is going to walk.
    pub(crate) fn later_cell(&self, monster: ActorId) -> Option<Cell> {
        self.intent(monster)?.path.last().copied()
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
        let mut cells: Vec<Cell> = blows.flat_map(|blow| blow.cells.iter().copied()).collect();
        for cell in &self.risked {
            cells.extend((!cells.contains(cell)).then_some(cell));
        }
        cells.into_iter()
    }
}

/// In whose turn among `events` the wind-up of `hero` is broken.
fn breaker(events: &[Event], hero: ActorId) -> Option<ActorId> {
    let broken =
        events.iter().position(|event| *event == DelveEvent::Interrupted { actor: hero }.into())?;
    events[..broken].iter().rev().find_map(|event| match *event {
        Event::TurnBegan { actor, .. } => Some(actor),
        _ => None,
    })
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

/// What following `plan` would risk on the way, and what would spoil the deed at its end.
pub(crate) fn perils(fight: &FightView, fighter: &Fighter, plan: &Plan) -> Vec<String> {
    let words = |(_, peril)| match peril {
        Peril::FreeBlow(foe) => {
            let blow = fight.attack_profile(foe, fighter, Blow::Free);
            let (chance, damage) = (percent(blow.hit_chance()), damage_span(&blow));
            format!("Free blow from {}: {chance} for {damage}", foe.name)
        }
        Peril::Hazard(Terrain::Spikes) => format!("Crosses spikes: {}", fight.rules.tactics.spikes),
        Peril::Hazard(Terrain::Oil) => "Sets the oil alight".to_owned(),
        Peril::Hazard(Terrain::Trap) => "Steps in a trap, and stops there".to_owned(),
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
    if let Some(Deed::Use(ability, at)) = plan.deed
        && let Some(def) = fight.game.catalog().ability(ability)
        && def.effects.iter().any(|it| matches!(it.does, EffectKind::Push | EffectKind::Pull(_)))
    {
        let cells = fight.board.cells_of(def.shape, plan.arrived(fight, fighter).at, at);
        let rooted =
            fight.foes(fighter).filter(|it| cells.contains(&it.at) && it.has(Property::Immovable));
        perils.extend(rooted.map(|foe| format!("{} cannot be pushed or pulled", foe.name)));
    }
    perils
}
