//! What each kind of terrain is called, and what it does.

use crate::state::{ActorId, Cell, Fight, GameState, Progress, Terrain};

pub(crate) fn name(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Floor => "floor",
        Terrain::Pillar => "pillar",
        Terrain::Wall => "wall",
        Terrain::Rubble => "rubble",
        Terrain::Spikes => "spikes",
        Terrain::Pit => "pit",
        Terrain::Barrel => "barrel",
        Terrain::Oil => "oil",
        Terrain::Fire => "fire",
        Terrain::Trap => "trap",
        Terrain::Sluice(_) => "sluice",
        Terrain::Grave => "grave",
        Terrain::Lamplight => "lamplight",
        Terrain::Door(_) => "door",
    }
}

/// Plain floor and walls need no words.
pub(crate) fn about(terrain: Terrain, fight: &Fight, game: &Progress) -> Option<String> {
    Some(match terrain {
        Terrain::Floor | Terrain::Wall => return None,
        Terrain::Pillar => "A pillar blocks movement and sight.".to_owned(),
        Terrain::Rubble => "Rubble takes two steps to enter.".to_owned(),
        Terrain::Spikes => format!("Spikes deal {} to whoever enters.", fight.rules.tactics.spikes),
        Terrain::Pit if game.tourney.is_some() => {
            format!("A pit. Whoever is pushed in takes {}, and climbs out.", game.moves()?.pit)
        }
        Terrain::Trap if game.tourney.is_some() => {
            format!(
                "A trap. The first to enter takes {} and stops there, unless a caretaker.",
                game.moves()?.trap
            )
        }
        Terrain::Lamplight if game.tourney.is_some() => {
            "Lamplight. Whoever begins a turn here has every move ready.".to_owned()
        }
        Terrain::Pit => format!(
            "A pit. Most monsters that are pushed in stay there. You would take {}.",
            game.moves()?.pit
        ),
        Terrain::Barrel => format!(
            "Shove it, and it rolls and bursts: {} to all around. Heavy blows burst it too.",
            game.moves()?.blast
        ),
        Terrain::Oil => {
            "Oil. Whoever is pushed onto it slides on, and a blast lights it all.".to_owned()
        }
        Terrain::Fire => "Fire sets whoever enters alight.".to_owned(),
        Terrain::Trap => format!(
            "A trap, which no monster sees. The first to enter takes {}, and stops there.",
            game.moves()?.trap
        ),
        Terrain::Sluice(way) => format!(
            "A sluice. Whoever ends a turn here is washed one cell {way}, without free blows."
        ),
        Terrain::Grave => {
            let moves = game.moves()?;
            let (round, risen) = (moves.graves_open, game.catalog().name(moves.risen));
            format!(
                "A grave. Unless someone stands on it as round {round} begins, an {risen} climbs out."
            )
        }
        Terrain::Lamplight => {
            "A lamp. Begin a turn here, and your cooldowns end, as a monster's would. Then it goes out, unless you had none.".to_owned()
        }
        Terrain::Door(door) => format!("The way out to the {door}. Click the doorway to run."),
    })
}

/// Those that only one floor has, and that a newcomer to it is told of.
pub(crate) fn is_a_floors_own(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Sluice(_) | Terrain::Grave | Terrain::Lamplight)
}

/// Who puts out a lamp, if other terrain is about to be laid on these `cells`.
pub(crate) fn lamp_user(cells: &[Cell], state: &GameState) -> Option<ActorId> {
    let fight = state.fight_view()?;
    let lamp = cells.iter().find(|&&cell| fight.board.is(cell, Terrain::Lamplight))?;
    fight.occupant(*lamp).map(|user| user.id)
}
