//! Stages a moment of Delve from a drawing, with numbers that balancing leaves alone.

use std::sync::Arc;

use super::trial::{ADA, BO, Trial, at, delve, weapon};
use crate::{
    content::{
        ArmorClass, Class, Gold, Hp, Modifier, Name, Percent, PerkNumbers, Stats, Steps, Theme,
        Training, Trait, Turns,
        delve::{DelveRules, ShrineRules, TacticalRules},
    },
    rules::{
        ActorId, Board, Cell, DelveEvent, Depth, Direction, Event, Health, Hint, Hoard, Purse,
        Referee, Round, Sheet, Side, Size, Snapshot,
        arena::Arena,
        board::BoardRows,
        components::{ActiveTurn, Initiative, Position},
        delve::{Contents, Floor, Room},
        field::FightRules,
        sheet::NextId,
        snapshot::ActorRecord,
    },
    view::View,
};

/// The monsters that a drawing shows as `m`, `n` and `o`. Ada and Bo are `A` and `B`.
pub(super) const MOG: ActorId = ActorId(2);
pub(super) const NOG: ActorId = ActorId(3);
pub(super) const OGG: ActorId = ActorId(4);
const CAST: [(char, ActorId, &str); 5] =
    [('A', ADA, "Ada"), ('B', BO, "Bo"), ('m', MOG, "Mog"), ('n', NOG, "Nog"), ('o', OGG, "Ogg")];

/// The party's room, which has an empty room behind each of its four doors.
pub(super) const HERE: Cell = Cell::new(1, 1);
/// What `$` is worth.
pub(super) const HOARD: Gold = Gold(30);
/// The faces of an attack that misses.
pub(super) const MISS: [u16; 1] = [1];

/// The faces of an attack that hits, with `damage` on its die.
pub(super) fn hit(damage: u16) -> [u16; 2] {
    [20, damage]
}

fn rules() -> DelveRules {
    DelveRules {
        toll: Gold(100),
        fee: Gold(200),
        elixir_heals: Hp(8),
        descent_heals_percent: Percent(50),
        revival_percent: Percent(25),
        tactics: TacticalRules {
            free_blows: true,
            flanking: Modifier(3),
            crowded: Modifier(-4),
            spikes: "1d4+1".parse().unwrap(),
            monster_disarm_turns: Turns(1),
        },
        perks: PerkNumbers {
            riposte_margin: Modifier(2),
            charge_steps: Steps(3),
            charge_damage: Hp(4),
            brace_armor: Modifier(3),
            opportunist_damage: Hp(3),
            bloodthirst_heals: Hp(2),
            berserk_damage: Hp(4),
            sweep_damage: Hp(3),
        },
        shrine: ShrineRules { needs: 9, blessing: Hp(6), curse: Hp(10) },
        ..(**DelveRules::built_in()).clone()
    }
}

/// Everyone has 20 HP, AC 10, 5 steps, no modifiers and a weapon of 1d6. Ada's turn begins, and
/// the others follow in the order of their ids.
pub(super) struct Scene {
    cast: Vec<(Sheet, Option<Cell>)>,
    board: Option<Board>,
    hoard: Option<Hoard>,
    contents: Contents,
    purse: Purse,
    round: Round,
}

fn sheet(id: ActorId, name: &str) -> Sheet {
    Sheet {
        side: if id <= BO { Side::First } else { Side::Monsters },
        armor: ArmorClass(10),
        speed: Steps(5),
        training: (id <= BO).then_some(Training {
            class: Class::Warrior,
            damage: Hp(0),
            extra_gold: Percent(0),
            evasion: Modifier(0),
        }),
        ..Sheet::plain(id, Name::new(name).unwrap(), Hp(20), weapon("1d6", 0, 1))
    }
}

impl Scene {
    /// A lair. The rows of `drawing` are parted by spaces, and use the board's own symbols.
    pub(super) fn fight(drawing: &str) -> Self {
        let find = |symbol: char| {
            let mut rows = (0..).zip(drawing.split_whitespace());
            rows.find_map(|(y, row)| Some(at(row.find(symbol)? as i16, y)))
        };
        let cast: Vec<_> = CAST
            .iter()
            .filter_map(|&(symbol, id, name)| Some((sheet(id, name), Some(find(symbol)?))))
            .collect();
        let ground = drawing.replace(['A', 'B', 'm', 'n', 'o', '$'], ".");
        let rows = ground.split_whitespace().map(String::from).collect();
        let hoard = find('$').map(|at| Hoard { at, gold: HOARD });

        // They come back as these breeds, if the party leaves and returns.
        let monsters = cast.iter().filter(|(sheet, _)| sheet.side == Side::Monsters);
        let monsters =
            monsters.zip(["Goblin", "Zombie", "Orc"]).map(|(_, breed)| Name::new(breed).unwrap());
        let contents = Contents::Lair {
            monsters: monsters.collect(),
            hoard: hoard.map_or(Gold(0), |_| HOARD),
        };
        let board = Board::try_from(BoardRows { theme: Theme::Cellar, rows }).unwrap();
        Self { cast, board: Some(board), hoard, ..Self::camp(contents) }
    }

    /// Ada alone in a quiet room.
    pub(super) fn camp(contents: Contents) -> Self {
        let cast = vec![(sheet(ADA, "Ada"), None)];
        Self { cast, board: None, hoard: None, contents, purse: Purse::default(), round: Round(1) }
    }

    /// Bo joins a camp.
    pub(super) fn with_bo(mut self) -> Self {
        self.cast.push((sheet(BO, "Bo"), None));
        self
    }

    pub(super) fn change(mut self, id: ActorId, change: impl FnOnce(&mut Sheet)) -> Self {
        change(&mut self.cast.iter_mut().find(|(sheet, _)| sheet.id == id).unwrap().0);
        self
    }

    pub(super) fn gift(self, id: ActorId, added: Trait) -> Self {
        self.change(id, |sheet| sheet.traits = sheet.traits.with(added))
    }

    pub(super) fn hp(self, id: ActorId, hp: u16) -> Self {
        self.change(id, |sheet| sheet.health = Health { current: Hp(hp), ..sheet.health })
    }

    pub(super) fn range(self, id: ActorId, range: u8) -> Self {
        self.change(id, |sheet| sheet.weapon = weapon("1d6", 0, range))
    }

    pub(super) fn stats(self, id: ActorId, stats: [u8; 3]) -> Self {
        self.change(id, |sheet| sheet.stats = Stats::try_from(stats).unwrap())
    }

    /// Keeps a monster where it is drawn.
    pub(super) fn rooted(self, id: ActorId) -> Self {
        self.change(id, |sheet| sheet.speed = Steps(0))
    }

    pub(super) fn purse(self, gold: u16, elixirs: u8) -> Self {
        Self { purse: Purse { gold: Gold(gold), elixirs }, ..self }
    }

    pub(super) fn round(self, round: u32) -> Self {
        Self { round: Round(round), ..self }
    }

    pub(super) fn begin(self) -> Trial {
        let mut trial = Trial::begin(&delve(&[Class::Warrior]), 1, &[]);
        let snapshot = self.snapshot(trial.world.snapshot());
        trial.world.restore(snapshot);
        trial.view = View::default();
        trial.view.purse.gold = self.purse.gold;
        trial.watch(&self.events());
        trial
    }

    fn snapshot(&self, mut snapshot: Snapshot) -> Snapshot {
        let rules = rules();
        snapshot.arena = self.board.clone().map(|board| Arena {
            round: self.round,
            ..Arena::new(board, FightRules::delve(&rules), self.hoard)
        });
        snapshot.next_id = NextId(OGG.0 + 1);
        snapshot.actors = (0..)
            .zip(&self.cast)
            .map(|(place, (sheet, at))| ActorRecord {
                sheet: sheet.clone(),
                position: at.map(Position),
                initiative: at.map(|_| Initiative(place)),
                turn: at.filter(|_| place == 0).map(|_| ActiveTurn::fresh(sheet.speed)),
                disarmed: None,
                braced: false,
                encounter: None,
                purse: (place == 0).then_some(self.purse),
            })
            .collect();

        let room = |at, doors, contents| Room {
            at,
            doors,
            hint: Hint::Silence,
            contents,
            visited: at == HERE,
        };
        let mut rooms = vec![room(HERE, Direction::STRAIGHT.to_vec(), self.contents.clone())];
        rooms.extend(
            Direction::STRAIGHT
                .map(|way| room(HERE.step(way), vec![way.opposite()], Contents::Nothing)),
        );
        let expedition = snapshot.expedition.as_mut().unwrap();
        expedition.floor = Floor { size: Size::clamped(3, 3), rooms, ..expedition.floor.clone() };
        (expedition.rules, expedition.at) = (Arc::new(rules), HERE);
        snapshot
    }

    /// The events that bring a view to the same moment.
    fn events(&self) -> Vec<Event> {
        let DelveRules { toll, fee, .. } = rules();
        let (name, size) = (Name::new("The Stage").unwrap(), Size::clamped(3, 3));
        let mut events: Vec<Event> = vec![
            DelveEvent::Began { toll, fee, floors: 3, elixirs: self.purse.elixirs }.into(),
            DelveEvent::FloorEntered {
                depth: Depth(1),
                name,
                theme: Theme::Cellar,
                size,
                start: HERE,
            }
            .into(),
        ];
        let joined =
            |(sheet, at): &(Sheet, _)| Event::Joined { sheet: Box::new(sheet.clone()), at: *at };
        events.extend(self.cast.iter().map(joined));
        if let Some(board) = self.board.clone() {
            events.extend([
                DelveEvent::FightBegan { board, hoard: self.hoard }.into(),
                Event::OrderSettled {
                    order: self.cast.iter().map(|(sheet, _)| sheet.id).collect(),
                },
                Event::TurnBegan { actor: ADA, round: self.round, steps: self.cast[0].0.speed },
            ]);
        }
        events
    }
}
