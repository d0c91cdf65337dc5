//! Delve's rules with effects that are put together at random, from every part that there is.

use std::sync::Arc;

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::content::{DELVE_DEFINITIONS, DELVE_NUMBERS, DataFile, delve::DelveRules};

const TRIGGERS: [&str; 15] = [
    "turn_start",
    "turn_end",
    "hit",
    "missed",
    "wounded",
    "down",
    "kill",
    "disarm",
    "foe_enters_reach",
    "attacked",
    "technique",
    "ability",
    "push",
    "collision",
    "blasted",
];
const TARGETS: [&str; 10] = [
    "'owner'",
    "'other'",
    "'other_adjacent_foes'",
    "{ foes_within = 2 }",
    "{ all_within = 3 }",
    "{ allies_within = 3 }",
    "'foes_beside_other'",
    "'marked'",
    "'marked_foes'",
    "'first_marked'",
];
const SHAPES: [&str; 11] = [
    "'cell'",
    "{ arc = 2 }",
    "{ line = 4 }",
    "{ lane = 4 }",
    "'path'",
    "{ ring = [1, 2] }",
    "{ square = 1 }",
    "{ cross = 3 }",
    "{ star = 2 }",
    "{ cone = 2 }",
    "'chequer'",
];
/// The kinds after so many need an ability that is aimed at empty floor.
const ANYWHERE: usize = 25;
const KINDS: [&str; 27] = [
    "{ damage = 2 }",
    "{ damage = '1d12' }",
    "{ heal = 1 }",
    "'push'",
    "{ knock_back = { cells = 3, dazed = 'stunned' } }",
    "{ strike = { extra = 1 } }",
    "'free_blow'",
    "'riposte'",
    "{ status = { id = 'hex', turns = 2 } }",
    "{ status = { id = 'pinned', turns = 1 } }",
    "'regain_action'",
    "'use_up'",
    "{ dash = 3 }",
    "'swap'",
    "{ move_on = 2 }",
    "'interrupt'",
    "{ ignite = 2 }",
    "{ pull = 3 }",
    "'refresh'",
    "{ earn = 1 }",
    "{ steal = 1 }",
    "{ lay_behind = 'pit' }",
    "{ lay_behind = 'fire' }",
    "{ become = 'heavy' }",
    "{ summon = 'goblin' }",
    "'teleport'",
    "'jump'",
];

fn effects(rng: &mut impl Rng, kinds: &[&str]) -> String {
    let count = rng.random_range(1..=3);
    let effect = |_| {
        let (to, does) = (TARGETS.choose(rng).unwrap(), kinds.choose(rng).unwrap());
        format!("{{ to = {to}, does = {does} }}")
    };
    format!("effects = [{}]", (0..count).map(effect).collect::<Vec<_>>().join(", "))
}

fn reactions(rng: &mut impl Rng) -> String {
    let reactions = [(); 3].map(|()| {
        format!(
            "{{ on = '{}', {} }}",
            TRIGGERS.choose(rng).unwrap(),
            effects(rng, &KINDS[..ANYWHERE])
        )
    });
    format!("reactions = [{}]", reactions.join(", "))
}

/// Heroes have a relic and monsters a habit, each with reactions and with both of two abilities.
pub(super) fn random_rules(rng: &mut impl Rng) -> Arc<DelveRules> {
    let entry =
        |list, id, rest| format!("[[{list}]]\nid = '{id}'\nname = 'X'\ntext = ''\n{rest}\n");
    let grants = "abilities = ['bolt', 'vault']";
    let tactics = "tactics = [{ does = { use = { ability = 'bolt', at = 'foe' } } }, \
                   { does = { use = { ability = 'vault', at = 'beside_itself' } } }]";
    let (shape, winds_up) = (SHAPES.choose(rng).unwrap(), rng.random_bool(0.3));
    let lays = ["", "lays = 'barrel'", "lays = 'trap'", "lays = 'oil'"].choose(rng).unwrap();
    let aimed = |aim| {
        format!(
            "aim = '{aim}'\nrange = 4\ncooldown = 3\nshape = {shape}\nwinds_up = {winds_up}\n{lays}"
        )
    };
    let text = [
        entry("statuses", "hex", format!("counts_down = 'turn_end'\n{}", reactions(rng))),
        entry("relics", "charm", format!("{grants}\n{}", reactions(rng))),
        entry("habits", "quirk", format!("{grants}\n{tactics}\n{}", reactions(rng))),
        entry(
            "abilities",
            "bolt",
            format!("{}\n{}", aimed("cell"), effects(rng, &KINDS[..ANYWHERE])),
        ),
        entry("abilities", "vault", format!("{}\n{}", aimed("empty_floor"), effects(rng, &KINDS))),
    ];
    let own = DELVE_DEFINITIONS.map(|file| file.text).join("\n");
    let text = own.replace("\ntraits = [", "\ntraits = ['quirk', ") + &text.concat();
    let numbers = DELVE_NUMBERS.text.replace("traits = [", "traits = ['charm', ");
    let numbers = DataFile { text: &numbers, ..DELVE_NUMBERS };
    DelveRules::read(numbers, &[DataFile { name: "random", text: &text }]).unwrap().into()
}
