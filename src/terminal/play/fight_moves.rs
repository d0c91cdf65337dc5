//! Delve's moves as typed commands: aiming one, trying one out, and what is about to land.

use super::dialog::direction;
use crate::{
    content::{AbilityDef, Aim, Id},
    present::{Forecast, count, forecast::perils, words::list_of},
    rules::{Action, Command, Lookahead, Plan, effects::abilities::aims},
    state::{Cell, Direction, FightView, Fighter, Ropes, Terrain},
};

/// The hero's own ability with this id, or such an item of the party's.
pub(super) fn named<'a>(
    fight: &FightView<'a>,
    hero: &Fighter,
    name: &str,
) -> Option<&'a AbilityDef> {
    let id: Id = name.parse().ok()?;
    fight.game.catalog().ability(id).filter(|_| fight.usable_by(hero).any(|own| own == id))
}

/// The cell that some `words` aim an ability at. They may name a `foe`, as none at all do the nearest.
pub(super) fn aim(
    fight: &FightView,
    hero: &Fighter,
    def: &AbilityDef,
    words: &[&str],
    foe: Option<&Fighter>,
) -> Result<Cell, &'static str> {
    let is_at_floor = matches!(def.aim, Aim::EmptyFloor | Aim::FloorInLine);
    let cell = match *words {
        [] if def.aim == Aim::Own => Some(hero.at),
        [x, y] if let (Ok(x), Ok(y)) = (x.parse(), y.parse()) => Some(Cell::new(x, y)),
        // A single letter is a monster's, and not a key.
        [word] if let Some(way) = direction(word).filter(|_| word.len() > 1) => {
            let along = aims(fight, hero, def).filter(|&at| hero.at.line_to(at) == Some(way));
            let distance = |at: &Cell| hero.at.distance(*at);
            let best =
                if is_at_floor { along.max_by_key(distance) } else { along.min_by_key(distance) };
            best.or(Some(hero.at.step(way)))
        }
        [] if !is_at_floor => {
            let foes = aims(fight, hero, def).filter(|&at| fight.is_occupied(at));
            foes.min_by_key(|&at| hero.at.distance(at)).or(foe.map(|foe| foe.at))
        }
        _ => foe.map(|foe| foe.at).filter(|_| !is_at_floor),
    };
    cell.ok_or("Aim it by a foe's mark, a column and a row, or a direction.")
}

/// The answer to `try`.
pub(super) fn preview(fight: &FightView, hero: &Fighter, action: Action) -> String {
    let plan = match Plan::of(fight, Command::new(hero.id, action)) {
        Ok(plan) => plan,
        Err(refusal) => return refusal.to_string(),
    };
    let forecast = Forecast::of(&mut Lookahead::default(), fight, &plan);
    let mut lines =
        Vec::from_iter(plan.path.last().map(|end| format!("{} walks to {end}", hero.name)));
    lines.extend(perils(fight, hero, &plan));
    lines.extend((!forecast.blaze.is_empty()).then(|| {
        format!("The blast or the fire reaches {}", cells(forecast.blaze.iter().copied()))
    }));
    lines.extend(forecast.outcomes.iter().map(|outcome| outcome.sentence(fight, true)));
    lines.extend(forecast.dropped.map(|at| format!("The weapon flies to {at}")));
    lines.extend(forecast.washed_to.map(|at| format!("The sluice carries {} to {at}", hero.name)));
    lines.extend(forecast.parting_lines(fight));
    lines.extend(forecast.intents.iter().filter_map(|intent| {
        Some(format!("Then {} will {}", fight.fighter(intent.monster)?.name, intent.full))
    }));
    lines.extend(
        forecast.delayed.iter().map(|it| format!("After that, {}", it.sentence(fight, true))),
    );
    lines.extend(forecast.interruption(fight));
    lines.extend(forecast.failure_lines(fight));
    lines.extend(fight.foes(hero).filter_map(|foe| {
        Some(format!("If you fail, {} will {}", foe.name, forecast.reprisal(foe.id)?.full))
    }));
    let lines = lines.into_iter().map(|line| line + ".").chain(incoming(fight, &forecast));
    let text = lines.collect::<Vec<_>>().join("\n");
    if text.is_empty() { "Nothing more would happen in this fight.".to_owned() } else { text }
}

/// What is coming, and without a drawing also where, and what lies about.
pub(super) fn dangers(fight: &FightView, forecast: &Forecast, is_drawn: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if !is_drawn && fight.game.is_tactical() {
        let kinds = [
            (Terrain::Pit, "Pits"),
            (Terrain::Barrel, "Barrels"),
            (Terrain::Spikes, "Spikes"),
            (Terrain::Oil, "Oil"),
            (Terrain::Fire, "Fire"),
            (Terrain::Pillar, "Pillars"),
            (Terrain::Wall, "Walls"),
            (Terrain::Trap, "Traps"),
            (Terrain::Grave, "Graves"),
            (Terrain::Lamplight, "Lamplight"),
            (Terrain::Sluice(Direction::Up), "Sluices northwards"),
            (Terrain::Sluice(Direction::Down), "Sluices southwards"),
            (Terrain::Sluice(Direction::Left), "Sluices westwards"),
            (Terrain::Sluice(Direction::Right), "Sluices eastwards"),
        ];
        let lists = kinds.map(|(terrain, name)| {
            (name, cells(fight.board.size().cells().filter(|&at| fight.board.is(at, terrain))))
        });
        let lists = lists.into_iter().chain([("Marked", cells(forecast.marked()))]);
        let inside = || fight.board.size().cells().filter(|&at| fight.is_within_the_ropes(at));
        lines.extend((fight.ropes > Ropes(0)).then(
            || match inside().next().zip(inside().last()) {
                Some((first, last)) => format!("The ropes hold the cells from {first} to {last}."),
                None => "Every cell is outside the ropes.".to_owned(),
            },
        ));
        lines.extend(
            lists
                .filter(|(_, list)| !list.is_empty())
                .map(|(name, list)| format!("{name}: {list}.")),
        );
    }
    lines.extend(incoming(fight, forecast));
    lines
}

fn incoming(fight: &FightView, forecast: &Forecast) -> Vec<String> {
    let line =
        |hero: &Fighter| Some(forecast.incoming(hero.id)?.sentence(hero.name.as_str()) + ".");
    fight.fighters.iter().filter_map(line).collect()
}

/// The hero's moves, each with its wait if it has one.
pub(super) fn readiness(fight: &FightView, hero: &Fighter) -> Option<String> {
    let each = |id: Id| match hero.cooldowns.turns_left(id).0 {
        0 => id.to_string(),
        turns => format!("{id} (in {})", count(turns.into(), "turn")),
    };
    let moves: Vec<String> = fight.usable_by(hero).map(each).collect();
    fight.game.is_tactical().then(|| format!("Moves: attack, disarm, {}.", moves.join(", ")))
}

fn cells(cells: impl Iterator<Item = Cell>) -> String {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    cells.dedup();
    list_of(cells)
}
