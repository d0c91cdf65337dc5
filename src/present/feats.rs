//! What a run has met and achieved, read from its events.

use std::collections::HashMap;

use super::reference::Chapter;
use crate::{
    content::{Difficulty, FeatDef, Id, Look, Measure, Terms, delve::DelveRules},
    state::{
        ActorId, Cause, DelveEvent, Detail, Ending, Event, Fate, GameState, RoomContents, Sheet,
        Side, Ware,
    },
};

/// The entries of the codex that an event shows.
pub(crate) fn met_in(event: &Event) -> Vec<Id> {
    match event {
        Event::Joined { sheet, .. } | Event::Delve(DelveEvent::Improved { sheet, .. }) => on(sheet),
        Event::Delve(DelveEvent::Surveyed { contents, .. })
        | Event::Detail(Detail::Room { contents, .. }) => within(contents),
        Event::Detail(Detail::Promotions(all)) => {
            all.iter().flat_map(|it| it.perks.clone()).collect()
        }
        Event::Delve(
            DelveEvent::StatusGained { status: id, .. }
            | DelveEvent::AbilityUsed { ability: id, .. }
            | DelveEvent::WoundUp { ability: id, .. }
            | DelveEvent::ItemFound { item: id, .. },
        ) => vec![*id],
        _ => Vec::new(),
    }
}

fn on(sheet: &Sheet) -> Vec<Id> {
    match (sheet.look, sheet.training) {
        (Look::Kind(id), _) => vec![id],
        (Look::Hero(_), Some(training)) => {
            [&[training.class.id()][..], &sheet.traits, &sheet.abilities].concat()
        }
        _ => Vec::new(),
    }
}

fn within(contents: &RoomContents) -> Vec<Id> {
    let id = |ware: &Ware| match *ware {
        Ware::Relic(id) | Ware::Item(id) => Some(id),
        Ware::Weapon(ref weapon) => weapon.quality(),
        Ware::Elixir | Ware::Armor => None,
    };
    match contents {
        RoomContents::Incident { id, .. } => vec![*id],
        RoomContents::Spoils { wares, .. } => wares.iter().filter_map(id).collect(),
        RoomContents::Merchant(wares) => wares.iter().filter_map(|it| id(&it.ware)).collect(),
        RoomContents::Rack(weapons) => weapons.iter().filter_map(|it| it.quality()).collect(),
        _ => Vec::new(),
    }
}

/// What a finished run adds to a player's progress. One that is not scored adds nothing.
#[derive(Default)]
pub(crate) struct Achievements {
    pub(crate) feats: Vec<&'static FeatDef>,
    pub(crate) won: Option<Difficulty>,
}

impl Achievements {
    /// `state` is that after all of `events`.
    pub(crate) fn of(events: &[Event], state: &GameState) -> Self {
        let Some(Ending::Delve(ending)) = state.ending.filter(|_| state.terms.unscored.is_none())
        else {
            return Self::default();
        };
        let mut tally = Tally::default();
        events.iter().for_each(|event| tally.note(event, state));
        let prizes =
            state.heroes().map(|hero| hero.traits.iter().filter(|def| def.is_prize()).count());
        let classes =
            state.heroes().filter_map(|hero| Some((Measure::Class(hero.training?.class), 1)));
        tally.counts.extend(classes.chain([
            (Measure::Won, ending.fate.is_victory().into()),
            (Measure::Paid, (ending.fate == Fate::PaidFee).into()),
            (Measure::BeatProfessor, (ending.fate == Fate::BeatProfessor).into()),
            (Measure::Difficulty, state.terms.difficulty.level().into()),
            (Measure::Depth, ending.totals.depth.0.into()),
            (Measure::Heroes, state.heroes().count() as u32),
            (Measure::Relics, prizes.max().unwrap_or(0) as u32),
        ]));
        let count = |measure| tally.counts.get(&measure).copied().unwrap_or(0);
        let is_earned =
            |def: &&FeatDef| def.needs.iter().all(|need| need.is_met_by(count(need.count)));
        Self {
            feats: DelveRules::built_in().catalog.feats.iter().filter(is_earned).collect(),
            won: ending.fate.is_victory().then_some(state.terms.difficulty),
        }
    }

    /// A line for each that the player did not have `before` the run.
    pub(crate) fn news(&self, before: &Terms) -> Vec<String> {
        let is_new = |id| self.feats.iter().any(|def| def.id == id) && !before.earned.contains(&id);
        let feats =
            Chapter::Feats.entries(DelveRules::built_in()).into_iter().filter(|it| is_new(it.id));
        let opened = self.won.and_then(Difficulty::harder).filter(|&next| next > before.opened);
        let opened = opened.map(|next| format!("Difficulty {next} is open."));
        opened.into_iter().chain(feats.map(|it| format!("{}: {}", it.name, it.text))).collect()
    }
}

#[derive(Default)]
struct Tally {
    counts: HashMap<Measure, u32>,
    /// What last hurt each monster, unless it was an attack.
    causes: HashMap<ActorId, Cause>,
    kills_this_turn: u32,
    is_unwounded: bool,
    has_elite: bool,
}

impl Tally {
    fn add(&mut self, measure: Measure, is_so: bool) {
        *self.counts.entry(measure).or_default() += u32::from(is_so);
    }

    fn reach(&mut self, measure: Measure, count: u32) {
        let most = self.counts.entry(measure).or_default();
        *most = count.max(*most);
    }

    /// The `last` state knows the heroes and the rules.
    fn note(&mut self, event: &Event, last: &GameState) {
        let is_hero = |id| last.heroes().any(|hero| hero.id == id);
        match *event {
            Event::TurnBegan { .. } => self.kills_this_turn = 0,
            Event::Joined { ref sheet, .. } if sheet.side == Side::Monsters => {
                let mut habits = last.delve.iter().flat_map(|rules| &rules.elites.habits);
                self.has_elite |= habits.any(|habit| sheet.traits.contains(habit));
            }
            Event::Attacked { target, damage: Some(damage), .. } => {
                self.causes.remove(&target);
                self.is_unwounded &= !is_hero(target);
                self.add(Measure::Criticals, damage.critical);
            }
            Event::DisarmTried { attacker, turns: Some(_), .. } => {
                self.add(Measure::Disarms, is_hero(attacker))
            }
            Event::Fell { actor } if !is_hero(actor) => self.note_fall(actor),
            Event::GoldFound { total, .. } => self.reach(Measure::MostGold, total.0.into()),
            Event::ElixirDrunk { .. } => self.add(Measure::ElixirsDrunk, true),
            Event::Delve(DelveEvent::Hurt { actor, by, .. }) => {
                self.causes.insert(actor, by);
                self.is_unwounded &= !is_hero(actor);
            }
            Event::Delve(DelveEvent::PlayedDead { actor }) => _ = self.causes.remove(&actor),
            Event::Delve(DelveEvent::FightBegan { .. }) => {
                (self.is_unwounded, self.has_elite) = (true, false)
            }
            Event::Delve(DelveEvent::FightEnded { won: true }) => {
                self.add(Measure::FlawlessFights, self.is_unwounded);
                self.add(Measure::Elites, self.has_elite);
            }
            Event::Delve(DelveEvent::Chose { .. }) => self.add(Measure::Events, true),
            Event::Delve(DelveEvent::AbilityUsed { ability, .. }) => {
                self.add(Measure::ItemsUsed, last.catalog().items().any(|def| def.id == ability));
            }
            _ => {}
        }
    }

    fn note_fall(&mut self, monster: ActorId) {
        self.kills_this_turn += 1;
        self.reach(Measure::MostKillsInATurn, self.kills_this_turn);
        match self.causes.remove(&monster) {
            Some(Cause::Pit) => self.add(Measure::PitKills, true),
            Some(Cause::Collision) => self.add(Measure::CollisionKills, true),
            Some(Cause::Blast) => self.add(Measure::BlastKills, true),
            _ => {}
        }
    }
}
