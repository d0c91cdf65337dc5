//! Every field of every public event, read as another program would.

use groanhold::*;
use serde_json::{Value, json};

use super::to_json;

macro_rules! events {
    ($($tag:literal $variant:ident { $($field:ident: $type:ty),+ })+) => {
        /// What JSON calls each kind of event.
        pub const TAGS: &[&str] = &[$($tag),+];

        /// The tag of `event`, and its fields as a pattern finds them.
        fn fields(event: &Event) -> (&'static str, Value) {
            match event {
                $(Event::$variant { $($field,)+ .. } => {
                    ($tag, json!({ $((stringify!($field)): to_json::<$type>($field)),+ }))
                })+
                other => panic!("{other:?} is not a classic event"),
            }
        }
    };
}

events! {
    "duel_began" DuelBegan { pace: Pace, board: Board }
    "dungeon_began" DungeonBegan { size: Size, goal: Gold }
    "joined" Joined { sheet: Box<Sheet>, at: Option<Cell> }
    "initiative_rolled" InitiativeRolled { actor: ActorId, roll: Roll }
    "initiative_tied" InitiativeTied { actors: Vec<ActorId> }
    "order_settled" OrderSettled { order: Vec<ActorId> }
    "turn_began" TurnBegan { actor: ActorId, round: Round, steps: Steps }
    "moved" Moved { actor: ActorId, path: Vec<Cell>, steps_left: Steps }
    "took_back" TookBack { actor: ActorId, to: Cell, steps_left: Steps }
    "attacked" Attacked {
        attacker: ActorId, target: ActorId, blow: Blow, roll: Roll, armor: ArmorClass,
        damage: Option<Damage>, hp: Hp
    }
    "disarm_tried" DisarmTried {
        attacker: ActorId, target: ActorId, attack: Roll, defence: Roll, turns: Option<Turns>
    }
    "disarm_ticked" DisarmTicked { actor: ActorId, turns_left: Turns }
    "fell" Fell { actor: ActorId }
    "room_entered" RoomEntered { room: Cell, first: bool }
    "struck" Struck { attacker: ActorId, target: ActorId, damage: Hp, hp: Hp }
    "ran" Ran { actor: ActorId, monster: ActorId }
    "gold_found" GoldFound { actor: ActorId, found: Gold, taken: Gold, total: Gold }
    "elixir_drunk" ElixirDrunk { actor: ActorId, strength: Hp, healed: Hp, hp: Hp }
    "ended" Ended { ending: Ending }
}

/// The JSON of `event`, and what the methods of its parts say.
pub fn line(event: &Event) -> String {
    let (json, (tag, fields)) = (to_json(event), fields(event));
    assert_eq!(json, json!({ tag: fields }));
    assert_eq!(&serde_json::from_value::<Event>(json.clone()).unwrap(), event);

    let parts = match event {
        Event::DuelBegan { board, .. } => json!([board.size()]),
        Event::Joined { sheet, .. } => json!([sheet.id(), sheet.name(), sheet.hp()]),
        Event::Attacked { roll, damage, .. } => {
            json!([roll.die(), roll.total(), damage.map(Damage::total)])
        }
        Event::Ended { ending: Ending::Won { winner, loser, resigned, .. }, .. } => {
            json!([
                to_json::<ActorId>(winner),
                to_json::<ActorId>(loser),
                to_json::<bool>(resigned)
            ])
        }
        _ => return format!("  {json}\n"),
    };
    format!("  {json} {parts}\n")
}
