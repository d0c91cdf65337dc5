//! Whether a snapshot from a file is a game that the rule systems can go on with.

use super::{
    arena::Arena,
    board::Board,
    components::{ActorId, Disarmed, Purse, Side},
    dungeon::DungeonRecord,
    event::Round,
    flaw::{
        Flaw, LONGEST_DISARM, MOST_ACTORS, MOST_FIGHTERS, are_distinct, check_fight_rules,
        check_sheet, require,
    },
    formulas::AttackProfile,
    geometry::{Cell, Size},
    sheet::Sheet,
    snapshot::{ActorRecord, Snapshot},
};
use crate::content::{Gold, Hp, Traits, Turns};

/// All that a snapshot and the events before it must agree on, or the board would show one game
/// while the rules played another.
#[derive(Debug, PartialEq)]
pub(crate) struct Outline<'a> {
    /// Those who have not fallen, by id, each with its place and its disarm timer.
    pub(crate) standing: Vec<(&'a Sheet, Option<Cell>, Turns)>,
    pub(crate) heroes: usize,
    pub(crate) purse: Purse,
    /// The board, the round and whose turn it is.
    pub(crate) fight: Option<(&'a Board, Round, Option<ActorId>)>,
    /// The map's size, the party's room and the number of rooms visited.
    pub(crate) map: Option<(Size, Cell, usize)>,
    /// The classic dungeon's.
    pub(crate) goal: Option<Gold>,
}

impl Snapshot {
    /// Finds whatever keeps this from being an unfinished game that waits for a hero's command.
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        require(self.ending.is_none(), "the game is already over")?;
        require(!self.dice.is_stuck(), "the dice are stuck")?;
        self.check_actors()?;
        match (&self.arena, &self.dungeon, &self.expedition) {
            (Some(arena), None, None) => self.check_fight(arena).and_then(|()| self.check_duel()),
            (None, Some(dungeon), None) => self.check_dungeon(dungeon),
            (arena, None, Some(expedition)) => {
                arena
                    .as_ref()
                    .map_or_else(|| self.check_camp(), |arena| self.check_fight(arena))?;
                require(
                    self.heroes().all(|hero| hero.sheet.side == Side::First),
                    "the party is split",
                )?;
                expedition.check(&self.heroes().map(|hero| hero.sheet.id).collect::<Vec<_>>())
            }
            _ => Err(Flaw("it is neither a duel, a dungeon nor a delve")),
        }
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        let standing = self.actors.iter().filter(|actor| !actor.sheet.health.is_down());
        let active = self.actors.iter().find(|actor| actor.turn.is_some());
        let crawl = self.dungeon.as_ref().zip(self.heroes().next().and_then(place));
        let crawl = crawl.map(|(dungeon, room)| (dungeon.size, room, dungeon.visited.len()));
        let delve = self.expedition.as_ref().map(|run| {
            (run.floor.size, run.at, run.floor.rooms.iter().filter(|room| room.visited).count())
        });
        Outline {
            standing: standing
                .map(|actor| {
                    let timer = actor.disarmed.map_or(Turns(0), |Disarmed(turns)| turns);
                    (&actor.sheet, place(actor), timer)
                })
                .collect(),
            heroes: self.heroes().count(),
            purse: self.actors.iter().find_map(|actor| actor.purse).unwrap_or_default(),
            fight: (self.arena.as_ref())
                .map(|arena| (&arena.board, arena.round, active.map(|actor| actor.sheet.id))),
            map: crawl.or(delve),
            goal: self.dungeon.as_ref().map(|dungeon| dungeon.rules.goal),
        }
    }

    fn heroes(&self) -> impl Iterator<Item = &ActorRecord> {
        self.actors.iter().filter(|actor| actor.sheet.side != Side::Monsters)
    }

    fn check_actors(&self) -> Result<(), Flaw> {
        require(self.actors.len() <= MOST_ACTORS, "there are too many actors")?;
        let ids = self.actors.iter().map(|actor| actor.sheet.id.0);
        // With half of all ids still unused, they can never wrap round to one in use.
        let ids_ascend = ids.chain([self.next_id.0, u32::MAX / 2]).is_sorted_by(|a, b| a < b);
        require(ids_ascend, "the actors' ids are repeated or out of order")?;
        let heroes: Vec<ActorId> = self.heroes().map(|hero| hero.sheet.id).collect();
        let are_first = matches!(heroes[..], [ActorId::FIRST] | [ActorId::FIRST, ActorId::SECOND]);
        require(are_first, "there must be one or two heroes")?;

        let is_duel = self.dungeon.is_none() && self.expedition.is_none();
        for actor in &self.actors {
            check_sheet(&actor.sheet)?;
            let has_purse = !is_duel && actor.sheet.id == ActorId::FIRST;
            require(actor.purse.is_some() == has_purse, "a purse is in the wrong hands")?;
            let timer_runs = |Disarmed(turns)| (Turns(1)..=LONGEST_DISARM).contains(&turns);
            require(actor.disarmed.is_none_or(timer_runs), "a disarm timer is out of range")?;
            let is_in_place = (self.arena.is_some() || actor.turn.is_none())
                && (self.dungeon.is_some() || actor.encounter.is_none());
            require(is_in_place, "an actor belongs to another kind of game")?;
        }
        Ok(())
    }

    fn check_fight(&self, arena: &Arena) -> Result<(), Flaw> {
        let fighters: Vec<&ActorRecord> =
            self.actors.iter().filter(|actor| actor.position.is_some()).collect();
        let cells = || fighters.iter().filter_map(|fighter| place(fighter));
        require(fighters.len() <= MOST_FIGHTERS, "there are too many fighters")?;
        require(cells().all(|cell| arena.board.is_open(cell)), "a fighter is off the board")?;
        require(are_distinct(cells()), "two fighters share a cell")?;
        require(fighters.iter().all(|each| !each.sheet.health.is_down()), "a fighter has no HP")?;
        let order: Option<Vec<u16>> =
            fighters.iter().map(|each| Some(each.initiative?.0)).collect();
        require(order.is_some_and(are_distinct), "the order of turns is broken")?;

        let mut turns = self.actors.iter().filter_map(|actor| Some((actor, actor.turn?)));
        let (Some((active, turn)), None) = (turns.next(), turns.next()) else {
            return Err(Flaw("it must be exactly one fighter's turn"));
        };
        let Sheet { side, speed, .. } = active.sheet;
        require(side != Side::Monsters && active.position.is_some(), "it is no hero's turn")?;
        require(fighters.iter().any(|other| other.sheet.side != side), "nobody is left to fight")?;
        require(turn.steps_left <= speed, "movement is out of range")?;
        if let Some(undo) = turn.undo {
            let is_free = place(active) == Some(undo.at) || cells().all(|cell| cell != undo.at);
            let is_possible = is_free && arena.board.is_open(undo.at) && undo.steps_left <= speed;
            require(is_possible, "a move cannot be taken back to where it says")?;
        }

        let hoard_is_there = arena.hoard.is_none_or(|hoard| arena.board.is_open(hoard.at));
        require(hoard_is_there, "the hoard is off the board")?;
        let is_door = |exit| arena.board.doors().any(|(door, _)| door == exit);
        require(arena.exit.is_none_or(is_door), "a hero has fled through a wall")?;
        check_fight_rules(arena.rules)?;
        let Some(run) = &self.expedition else { return Ok(()) };
        let leads_on = |(door, _)| run.room().is_some_and(|room| room.doors.contains(&door));
        require(arena.board.doors().all(leads_on), "a door leads nowhere")
    }

    fn check_duel(&self) -> Result<(), Flaw> {
        let [ActorRecord { sheet: first, .. }, ActorRecord { sheet: second, .. }] =
            &self.actors[..]
        else {
            return Err(Flaw("a duel has two fighters"));
        };
        require([first.side, second.side] == [Side::First, Side::Second], "a duel has two sides")?;
        let is_plain =
            |sheet: &Sheet| sheet.traits == Traits::default() && sheet.training.is_none();
        require(is_plain(first) && is_plain(second), "a duellist has a class or a perk")?;
        // Two computer players would otherwise play on for ever.
        let can_win = |attacker: &Sheet, target: &Sheet| {
            let attack = AttackProfile::plain(attacker.stats, attacker.weapon.arms(), target.armor);
            attack.hit_chance() > 0.0 && attacker.speed.0 > 0
        };
        require(can_win(first, second) || can_win(second, first), "neither fighter can win")
    }

    fn check_dungeon(&self, dungeon: &DungeonRecord) -> Result<(), Flaw> {
        let (hero, monster) = match &self.actors[..] {
            [hero] => (hero, None),
            [hero, monster] if monster.sheet.side == Side::Monsters => (hero, Some(monster)),
            _ => return Err(Flaw("a dungeon has one hero, and one monster at a time")),
        };
        let is_alive = |actor: &ActorRecord| !actor.sheet.health.is_down();
        require(self.actors.iter().all(is_alive), "an actor has no HP")?;
        require(
            hero.sheet.training.is_some_and(|class| class.damage > Hp(0)),
            "the hero has no class",
        )?;
        let is_met = hero.encounter.map(|met| met.0) == monster.map(|monster| monster.sheet.id);
        require(is_met, "the encounter is with no monster")?;

        let DungeonRecord { size, rules, monsters, visited } = dungeon;
        let are_rooms = visited.iter().all(|&room| size.contains(room)) && are_distinct(visited);
        require(are_rooms, "a visited room is off the map or listed twice")?;
        require(place(hero).is_some_and(|room| visited.contains(&room)), "the hero is in no room")?;
        let can_appear = !monsters.is_empty() && monsters.iter().all(|kind| kind.hp > Hp(0));
        require(can_appear, "the monsters are missing or have no HP")?;
        let is_ordered = [rules.gold, rules.elixir].iter().all(|loot| loot.least <= loot.most);
        require(is_ordered && rules.total_weight() > 0, "the loot table is broken")
    }

    /// Delve between fights.
    fn check_camp(&self) -> Result<(), Flaw> {
        let is_resting = |actor: &ActorRecord| {
            actor.sheet.side != Side::Monsters
                && actor.position.is_none()
                && !actor.sheet.health.is_down()
        };
        require(self.actors.iter().all(is_resting), "someone is left over from a fight")
    }
}

fn place(actor: &ActorRecord) -> Option<Cell> {
    actor.position.map(|position| position.0)
}
