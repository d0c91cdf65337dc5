//! Stages a moment of Delve from a drawing, with plain fighters.

use std::sync::{Arc, LazyLock};

use super::{
    data::EXTRA,
    trial::{ADA, BO, Trial, at, id, weapon},
};
use crate::{
    content::{
        ArmorClass, DELVE_DEFINITIONS, DELVE_NUMBERS, DataFile, Gold, HeroClass, Hp, Modifier,
        Name, Percent, Stats, Steps, Theme, Training, Turns,
        delve::{DelveRules, MoveRules, ShrineRules, TacticalRules},
    },
    rules::{
        Host, Secrets, Seed,
        delve::{Floor, HiddenFloor, HiddenRoom},
        engine::Dice,
    },
    state::{
        ActorId, Board, BoardRows, Cell, DelveEvent, Depth, Detail, Direction, Event, FightRules,
        Hint, Hoard, Purse, Rank, RoomContents, Round, Sheet, Side, Size,
    },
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
    [19, damage]
}

/// The game's own definitions with other numbers, and the tests' extra ones.
static RULES: LazyLock<Arc<DelveRules>> = LazyLock::new(|| rules().into());

fn rules() -> DelveRules {
    let text =
        DELVE_DEFINITIONS.map(|file| file.text).join("\n") + EXTRA + include_str!("interplay.toml");
    let rules = DelveRules::read(DELVE_NUMBERS, &[DataFile { name: "all", text: &text }]).unwrap();
    let moves = MoveRules {
        bounty: Gold(0),
        collision: Hp(4),
        pit: Hp(7),
        blast: Hp(7),
        ..rules.moves.unwrap()
    };
    DelveRules {
        moves: Some(moves),
        toll: Gold(100),
        fee: Gold(200),
        elixir_heals: Hp(8),
        descent_heals_percent: Percent(50),
        scar_percent: Percent(25),
        tactics: TacticalRules {
            free_blows: true,
            flanking: Modifier(3),
            crowded: Modifier(-4),
            spikes: "1d4+1".parse().unwrap(),
            monster_disarm_turns: Turns(1),
        },
        shrine: ShrineRules { needs: 9, blessing: Hp(6), curse: Hp(10) },
        ..rules
    }
}

/// Everyone has 20 HP, AC 10, 5 steps, no modifiers and a weapon of 1d6. Ada's turn begins, and
/// the others follow in the order of their ids.
pub(super) struct Scene {
    cast: Vec<(Sheet, Option<Cell>)>,
    board: Option<Board>,
    hoard: Option<Hoard>,
    contents: RoomContents,
    /// What the room to the west holds.
    next_door: RoomContents,
    purse: Purse,
    round: Round,
}

fn sheet(id: ActorId, name: &str) -> Sheet {
    Sheet {
        side: if id <= BO { Side::First } else { Side::Monsters },
        armor: ArmorClass(10),
        speed: Steps(5),
        training: (id <= BO).then_some(Training {
            class: HeroClass::Warrior,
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

        // They come back as these kinds, if the party leaves and returns.
        let monsters = cast.iter().filter(|(sheet, _)| sheet.side == Side::Monsters);
        let monsters = monsters.zip(["goblin", "zombie", "orc"]).map(|(_, kind)| id(kind));
        let contents = RoomContents::Lair {
            monsters: monsters.collect(),
            hoard: hoard.map_or(Gold(0), |_| HOARD),
            stand_ins: 0,
            rank: Rank::Common,
        };
        let board = Board::try_from(BoardRows::new(Theme::Cellar, rows)).unwrap();
        Self { cast, board: Some(board), hoard, ..Self::camp(contents) }
    }

    /// Ada alone in a quiet room.
    pub(super) fn camp(contents: RoomContents) -> Self {
        let cast = vec![(sheet(ADA, "Ada"), None)];
        Self {
            cast,
            board: None,
            hoard: None,
            contents,
            next_door: RoomContents::Nothing,
            purse: Purse::default(),
            round: Round(1),
        }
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

    pub(super) fn gift(self, actor: ActorId, added: &str) -> Self {
        self.change(actor, |sheet| sheet.traits.push(id(added)))
    }

    /// Gives a hero one of the moves.
    pub(super) fn knows(self, actor: ActorId, ability: &str) -> Self {
        self.change(actor, |sheet| sheet.abilities.push(id(ability)))
    }

    pub(super) fn hp(self, id: ActorId, hp: u16) -> Self {
        self.change(id, |sheet| sheet.health.current = Hp(hp))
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
        Self { purse: Purse { gold: Gold(gold), elixirs, ..self.purse }, ..self }
    }

    pub(super) fn carrying(self, item: &str) -> Self {
        Self { purse: self.purse.exchanging(None, Some(id(item))).unwrap(), ..self }
    }

    pub(super) fn round(self, round: u32) -> Self {
        Self { round: Round(round), ..self }
    }

    pub(super) fn next_door(self, next_door: RoomContents) -> Self {
        Self { next_door, ..self }
    }

    pub(super) fn begin(self) -> Trial {
        let room = |at, doors, contents| HiddenRoom {
            at,
            doors,
            hint: Hint::Silence,
            contents,
            shape: None,
        };
        let mut rooms = vec![room(HERE, Direction::STRAIGHT.to_vec(), self.contents.clone())];
        rooms.extend(Direction::STRAIGHT.map(|way| {
            let contents =
                if way == Direction::Left { self.next_door.clone() } else { RoomContents::Nothing };
            room(HERE.step(way), vec![way.opposite()], contents)
        }));
        let (name, size) = (Name::new("The Stage").unwrap(), Size::clamped(3, 3));
        let floor = Floor { name, theme: Theme::Cellar, size, rooms };
        let events = self.events(&floor);
        let delve = Some(HiddenFloor { seed: Seed(1), floor: floor.into() });
        let mut host = Host::default();
        host.resume(Secrets { dice: Dice::new(Seed(1)), dungeon: None, delve }, &events);
        Trial::watching(host, &events)
    }

    /// The events that bring a game to this moment.
    fn events(&self, &Floor { ref name, theme, size, .. }: &Floor) -> Vec<Event> {
        let joined = |sheet: &Sheet, at| Event::Joined { sheet: Box::new(sheet.clone()), at };
        let (heroes, monsters): (Vec<_>, Vec<_>) =
            self.cast.iter().partition(|(sheet, _)| sheet.side == Side::First);
        let mut events: Vec<Event> = vec![
            DelveEvent::Began { rules: RULES.clone(), elixirs: 0, terms: Box::default() }.into(),
        ];
        events.extend(heroes.iter().map(|(sheet, _)| joined(sheet, None)));
        let doors = Direction::STRAIGHT.map(|way| (way, Hint::Silence)).to_vec();
        events.extend([
            DelveEvent::FloorEntered {
                depth: Depth(1),
                name: name.clone(),
                theme,
                size,
                start: HERE,
            }
            .into(),
            DelveEvent::Surveyed { room: HERE, contents: self.contents.clone(), doors }.into(),
            Detail::Purse(self.purse).into(),
        ]);
        let Some(board) = self.board.clone() else { return events };
        events.push(DelveEvent::FightBegan { board, hoard: self.hoard }.into());
        events.push(Detail::FightRules(FightRules::delve(&RULES)).into());
        events.extend(
            heroes.iter().map(|(sheet, at)| {
                DelveEvent::Deployed { actor: sheet.id, at: at.unwrap() }.into()
            }),
        );
        events.extend(monsters.iter().map(|(sheet, at)| joined(sheet, *at)));
        events.push(Event::OrderSettled {
            order: self.cast.iter().map(|(sheet, _)| sheet.id).collect(),
        });
        let steps = self.cast[0].0.speed;
        events.extend((1..=self.round.0).map(|round| Event::TurnBegan {
            actor: ADA,
            round: Round(round),
            steps,
        }));
        events
    }
}
