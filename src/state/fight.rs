//! Questions about a fight: who stands where, who threatens whom, and what would decide an attack.

use std::ops::Deref;

use super::{
    actor::{Actor, Fighter},
    board::Terrain,
    components::{ActorId, Initiative},
    game::{Fight, Progress},
    geometry::Cell,
    rolls::Roll,
    tourney::Gift,
};
use crate::content::{Gold, Id, Range, Steps, effects::Property};

/// A [`Fight`] with those who stand in it, borrowed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FightView<'a> {
    pub(crate) game: &'a Progress,
    fight: &'a Fight,
    /// In the order of their turns.
    pub(crate) fighters: Vec<Fighter<'a>>,
}

impl Deref for FightView<'_> {
    type Target = Fight;

    fn deref(&self) -> &Fight {
        self.fight
    }
}

impl<'a> FightView<'a> {
    pub(super) fn new(
        game: &'a Progress,
        fight: &'a Fight,
        actors: impl Iterator<Item = Actor<'a>>,
    ) -> Self {
        let mut fighters: Vec<Fighter> = actors.filter_map(Fighter::new).collect();
        fighters.sort_unstable_by_key(|fighter| (fighter.initiative, fighter.id));
        Self { game, fight, fighters }
    }

    pub(crate) fn fighter(&self, id: ActorId) -> Option<&Fighter<'a>> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    pub(crate) fn active(&self) -> Option<&Fighter<'a>> {
        self.fighters.iter().find(|fighter| fighter.turn.is_some())
    }

    pub(crate) fn occupant(&self, cell: Cell) -> Option<&Fighter<'a>> {
        self.fighters.iter().find(|fighter| fighter.at == cell)
    }

    pub(crate) fn is_occupied(&self, cell: Cell) -> bool {
        self.occupant(cell).is_some()
    }

    /// Whether someone could step onto `cell` now.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.board.is_open(cell) && !self.is_occupied(cell)
    }

    pub(crate) fn foes(&self, of: &Fighter) -> impl Iterator<Item = &Fighter<'a>> + use<'_, 'a> {
        let side = of.side;
        self.fighters.iter().filter(move |other| other.side != side)
    }

    /// The others on the side of this fighter.
    pub(crate) fn allies(&self, of: &Fighter) -> impl Iterator<Item = &Fighter<'a>> + use<'_, 'a> {
        let (id, side) = (of.id, of.side);
        self.fighters.iter().filter(move |other| other.side == side && other.id != id)
    }

    /// A fighter's abilities, and for a hero the party's items.
    pub(crate) fn usable_by(&self, user: &Fighter<'a>) -> impl Iterator<Item = Id> + use<'a> {
        let is_hero = user.is_hero();
        user.abilities().chain(self.game.purse.items().filter(move |_| is_hero))
    }

    /// What the party earns if an attack takes this fighter's last HP now.
    pub(crate) fn bounty(&self, on: &Actor) -> Option<Gold> {
        let is_exempt = on.is_hero() || on.has(Property::NoReward) || on.has(Property::Boss);
        let is_last_life = on.second_wind().is_none();
        let heroes = self.fighters.iter().filter(|fighter| fighter.is_hero());
        let more = heroes.map(|hero| hero.plus(|it| it.bounty).0.max(0).cast_unsigned()).max();
        let bounty = self.game.moves().map(|moves| moves.bounty + Gold(more.unwrap_or(0)));
        bounty.filter(|&gold| gold > Gold(0) && !is_exempt && is_last_life)
    }

    /// Whom a monster goes for: the nearest foe, by nothing that dice decide.
    pub(crate) fn quarry(&self, of: &Fighter) -> Option<&Fighter<'a>> {
        self.foes(of).min_by_key(|foe| (of.at.distance(foe.at), of.at.crow_distance(foe.at)))
    }

    /// The nearest foe, and among equals the weakest.
    pub(crate) fn nearest_foe(&self, of: &Fighter) -> Option<&Fighter<'a>> {
        self.foes(of).min_by_key(|foe| (of.at.distance(foe.at), foe.health.current))
    }

    /// Whom a player means by "attack": the nearest foe, preferring any that is in range.
    pub(crate) fn likeliest_target(&self, of: &Fighter) -> Option<&Fighter<'a>> {
        let nearest = self.nearest_foe(of);
        nearest
            .into_iter()
            .chain(self.foes(of))
            .find(|foe| self.in_range(of.arms().range, of.at, foe.at))
            .or(nearest)
    }

    /// The terrain at `cell` as it affects `mover`.
    pub(crate) fn footing(&self, mover: &Fighter, cell: Cell) -> Option<Terrain> {
        match self.board.terrain(cell)? {
            Terrain::Rubble | Terrain::Spikes if mover.has(Property::IgnoresTerrain) => {
                Some(Terrain::Floor)
            }
            Terrain::Fire if mover.has(Property::Fireproof) => Some(Terrain::Floor),
            Terrain::Trap if self.knows_traps(mover) => Some(Terrain::Floor),
            terrain => Some(terrain),
        }
    }

    /// In Delve only heroes set traps, and so none catches one.
    fn knows_traps(&self, mover: &Fighter) -> bool {
        mover.is_hero() && self.game.is_delve()
            || mover.has(Property::IgnoresTerrain)
            || mover.has(Property::KnowsTraps)
    }

    /// Whether entering `cell` wounds `mover` or sets it alight.
    pub(crate) fn is_hazard(&self, mover: &Fighter, cell: Cell) -> bool {
        match self.footing(mover, cell) {
            Some(Terrain::Spikes | Terrain::Fire) => true,
            Some(Terrain::Trap) => mover.is_hero(),
            _ => self.lights_oil(mover, cell),
        }
    }

    /// The same, or a trap, which no monster sees.
    pub(crate) fn is_harmful(&self, mover: &Fighter, cell: Cell) -> bool {
        self.is_hazard(mover, cell) || self.footing(mover, cell) == Some(Terrain::Trap)
    }

    /// Whether `mover` burns, and `cell` has oil for it to light.
    pub(crate) fn lights_oil(&self, mover: &Fighter, cell: Cell) -> bool {
        self.board.is(cell, Terrain::Oil)
            && self.game.moves().is_some_and(|moves| mover.holds(moves.burning))
    }

    /// Whether a walk that enters `cell` has more to it than the step.
    pub(crate) fn is_eventful(&self, mover: &Fighter, cell: Cell) -> bool {
        self.is_harmful(mover, cell)
            || self.has_hoard_for(mover, cell)
            || self.gift_at(cell).is_some()
            || mover.dropped == Some(cell)
    }

    /// The two rolls of a disarm, for these faces.
    pub(crate) fn disarm_rolls(
        &self,
        attacker: &Fighter,
        target: &Fighter,
        faces: [u8; 2],
    ) -> [Roll; 2] {
        let moves = self.game.moves().filter(|_| target.wind_up.is_some());
        let edge = moves.map(|moves| moves.off_balance).unwrap_or_default();
        [
            Roll { edge, ..Roll::strength(faces[0], attacker.stats) },
            Roll::strength(faces[1], target.stats),
        ]
    }

    pub(crate) fn disarm_chance(&self, attacker: &Fighter, target: &Fighter) -> f64 {
        let [attack, defence] = self.disarm_rolls(attacker, target, [1; 2]);
        attack.chance_to_beat(defence)
    }

    /// Whether it is the turn of one who did not win initiative.
    pub(crate) fn is_underdogs_turn(&self) -> bool {
        self.active().is_some_and(|it| it.initiative > Some(Initiative(0)))
    }

    /// What the crowd throws as the underdog's next turn begins. Both fighters can go for its place first.
    pub(crate) fn coming_gifts(&self) -> impl Iterator<Item = Gift> + use<'a> {
        self.gifts_of(self.round.0.saturating_add(self.is_underdogs_turn().into()))
    }

    /// What it throws in a round. The gifts of the first lie there from the start.
    pub(crate) fn gifts_of(&self, round: u32) -> impl Iterator<Item = Gift> + use<'a> {
        let game = self.game.tourney.as_ref().filter(|game| !game.is_between_bouts() && round > 1);
        let (all, size) = (game.and_then(|game| game.board()), self.board.size());
        let due = all.into_iter().flat_map(|def| &def.gifts);
        due.filter(move |def| u32::from(def.round) == round).map(move |&def| Gift::of(def, size))
    }

    /// Whether entering `cell` gives `mover` the hoard.
    pub(crate) fn has_hoard_for(&self, mover: &Fighter, cell: Cell) -> bool {
        mover.is_hero() && self.hoard.is_some_and(|hoard| hoard.at == cell)
    }

    /// The movement that entering `cell` takes.
    pub(crate) fn step_cost(&self, mover: &Fighter, cell: Cell) -> Steps {
        Steps(if self.footing(mover, cell) == Some(Terrain::Rubble) { 2 } else { 1 })
    }

    /// Whether a weapon of some `range` at `from` can strike `to`.
    pub(crate) fn in_range(&self, range: Range, from: Cell, to: Cell) -> bool {
        from.distance(to) <= range && self.board.has_sight(from, to)
    }

    /// Whether `cell` is in the reach of a fighter who gets free blows.
    pub(crate) fn threatens(&self, fighter: &Fighter, cell: Cell) -> bool {
        self.rules.tactics.free_blows
            && fighter.at.distance(cell) <= fighter.arms().range
            && fighter.is_armed()
            && fighter.wind_up.is_none()
            && !fighter.arms().is_missile()
            && !fighter.has(Property::LosesTurn)
            && !fighter.has(Property::Routed)
            && self.board.has_sight(fighter.at, cell)
    }

    /// The foes who get a free blow when `mover` leaves `from`, for a cell or out of the room.
    pub(crate) fn provoked(
        &self,
        mover: &Fighter,
        from: Cell,
        to: Option<Cell>,
    ) -> impl Iterator<Item = &Fighter<'a>> {
        self.foes(mover).filter(move |foe| {
            self.threatens(foe, from)
                && !to.is_some_and(|to| self.threatens(foe, to))
                && !mover.has(Property::NoFreeBlows)
        })
    }

    /// Whether an ally of the attacker threatens the target from its far side.
    pub(crate) fn flanks(&self, attacker: &Fighter, target: &Fighter) -> bool {
        !attacker.arms().is_missile()
            && !target.has(Property::NeverFlanked)
            && self.foes(target).any(|ally| {
                ally.id != attacker.id
                    && self.threatens(ally, target.at)
                    && target.at.alignment(attacker.at, ally.at) < 0
            })
    }

    /// Whether a foe stands too near for the attacker to shoot well.
    pub(crate) fn is_crowded(&self, attacker: &Fighter) -> bool {
        attacker.arms().is_missile() && self.foes(attacker).any(|foe| foe.at.touches(attacker.at))
    }
}
