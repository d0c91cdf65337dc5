//! The board of a duel, or of a fight in Delve.

use super::viewport::{ScreenSize, Viewport};
use crate::{
    content::Range,
    state::{ActorId, Cell, FightView, Fighter, GameState, Terrain},
};

/// Wide enough for a column's number and a gap.
const CELL_WIDTH: usize = 3;
/// The lines around the cells: numbers, caption, legend, the fighters, the turn and the prompt.
const OTHER_LINES: u16 = 9;

const HOARD: char = '$';
const GIFT: char = '?';
const OUTSIDE: &str = "|";
const DROPPED: char = '/';
const MARKED: &str = "*";
const THREATENED: char = 'x';
const IN_RANGE: char = '+';

/// The symbols that need explaining, and what each means.
const LEGEND: [(&str, &str); 26] = [
    ("#", "pillar"),
    ("=", "wall"),
    (":", "rubble (2 steps)"),
    ("!", "spikes"),
    ("@", "pit"),
    ("%", "barrel"),
    ("~", "oil"),
    ("&", "fire"),
    (";", "trap"),
    ("n", "sluice northwards"),
    ("s", "sluice southwards"),
    ("w", "sluice westwards"),
    ("e", "sluice eastwards"),
    ("t", "grave"),
    ("i", "lamplight"),
    ("/", "dropped weapon"),
    ("*", "a heavy attack lands here"),
    ("^", "north door"),
    ("v", "south door"),
    ("<", "west door"),
    (">", "east door"),
    ("$", "gold"),
    ("?", "a gift"),
    ("|", "outside the ropes"),
    ("x", "in a foe's reach"),
    ("+", "in your range"),
];

/// An actor on the board and in commands: a digit for a hero, a letter for a monster.
pub(in crate::terminal) fn mark(state: &GameState, id: ActorId) -> char {
    let heroes = state.heroes().zip('1'..='9');
    // The fallen keep their letter, so that nobody else's changes in mid-fight.
    let monsters = state.actors.iter().filter(|actor| !actor.is_hero()).zip(('A'..='Z').cycle());
    heroes.chain(monsters).find(|(actor, _)| actor.id == id).map_or('?', |(_, mark)| mark)
}

/// The cells as `active` sees them, with numbered columns and rows and a legend. A heavy attack
/// will land on those that are `marked`.
pub(in crate::terminal) fn board(
    fight: &FightView,
    active: &Fighter,
    state: &GameState,
    marked: &[Cell],
) -> String {
    let (size, screen) = (fight.board.size(), ScreenSize::measure());
    let columns = (screen.columns / CELL_WIDTH as u16).saturating_sub(1);
    let shown = Viewport::around(active.at, size, columns, screen.rows.saturating_sub(OTHER_LINES));

    let numbers: String = shown.columns.clone().map(|x| format!("{x:>CELL_WIDTH$}")).collect();
    let row = |y| {
        let symbols = shown.columns.clone().map(|x| Cell::new(x, y)).map(|cell| {
            let mark = if marked.contains(&cell) { MARKED } else { "" };
            let outside = if fight.is_within_the_ropes(cell) { "" } else { OUTSIDE };
            format!("{outside}{mark}{}", symbol(fight, active, state, cell))
        });
        format!("{y:>2}{}", symbols.map(|each| format!("{each:>CELL_WIDTH$}")).collect::<String>())
    };
    let grid = shown.rows.clone().map(row).collect::<Vec<_>>().join("\n");
    let legend = LEGEND.iter().filter(|(symbol, _)| grid.contains(symbol));
    let legend: Vec<String> =
        legend.map(|(symbol, meaning)| format!("{symbol} {meaning}")).collect();

    let mut lines = Vec::from_iter(shown.caption(size));
    lines.extend([format!("  {numbers}"), grid]);
    lines.extend((!legend.is_empty()).then(|| legend.join(", ")));
    lines.join("\n")
}

fn symbol(fight: &FightView, active: &Fighter, state: &GameState, cell: Cell) -> char {
    let range = active.arms().range;
    if let Some(occupant) = fight.occupant(cell) {
        return mark(state, occupant.id);
    }
    match fight.board.terrain(cell).unwrap_or(Terrain::Floor) {
        _ if fight.hoard.is_some_and(|hoard| hoard.at == cell) => HOARD,
        _ if fight.gift_at(cell).is_some() => GIFT,
        _ if fight.fighters.iter().any(|fighter| fighter.dropped == Some(cell)) => DROPPED,
        Terrain::Floor if fight.foes(active).any(|foe| fight.threatens(foe, cell)) => THREATENED,
        Terrain::Floor if range > Range(1) && fight.in_range(range, active.at, cell) => IN_RANGE,
        terrain => terrain.symbol(),
    }
}
