//! Aiming one of a hero's abilities: picked by its key or button, moved by keys or the pointer, and
//! then used or put away.

use bevy::prelude::*;

use super::pointing::{Hover, PointerAsleep};
use crate::{
    content::{AbilityDef, Id, Shape},
    rules::{Action, DelveAction, Refusal, effects::abilities},
    state::{Actor, Cell, Direction, FightView, Fighter, Progress},
    window::keys::Control,
};

/// The keys of a hero's abilities, in order.
/// Only Tourney has a fifth, and it has no items.
const ABILITY_KEYS: [Control; 5] =
    [Control::Third, Control::Fourth, Control::Fifth, Control::Sixth, Control::Item(0)];

/// A hero's abilities and then the party's items, each with its key.
pub(in crate::window) fn keyed_abilities<'a>(
    hero: &Actor<'a>,
    game: &Progress,
) -> impl Iterator<Item = (Id, Control)> + use<'a> {
    let slots = game.purse.slots.into_iter().enumerate();
    let items = slots.filter_map(|(slot, item)| Some((item?, Control::Item(slot))));
    hero.abilities().zip(ABILITY_KEYS).chain(items)
}

/// The ability that is being aimed, if one is.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::window) struct Aiming(Option<Aim>);

#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) struct Aim {
    pub(in crate::window) ability: Id,
    /// Every cell that it may be aimed at. There is at least one.
    pub(in crate::window) cells: Vec<Cell>,
    /// The one that the keys or the pointer have picked last.
    pub(in crate::window) cursor: Cell,
}

/// What a press has come to.
pub(super) enum Aimed {
    /// It had nothing to do with aiming.
    Elsewhere,
    Adjusted,
    PutAway,
    Use(Action),
}

impl Aim {
    /// It starts on the `target`, or as near to that as it can. Why it cannot is a sentence.
    pub(in crate::window) fn begin(
        fight: &FightView,
        hero: &Fighter,
        ability: Id,
        target: Option<Cell>,
    ) -> Result<Self, String> {
        let def =
            abilities::check_ready(fight, hero, ability).map_err(|refusal| refusal.to_string())?;
        let cells: Vec<Cell> =
            abilities::aims(fight, hero, def).filter(|&at| is_true_aim(hero, def, at)).collect();
        let worth = |&cell: &Cell| {
            (!reaches_a_foe(fight, hero, def, cell), cell.crow_distance(target.unwrap_or(hero.at)))
        };
        let cursor = cells.iter().copied().min_by_key(worth);
        let cursor =
            cursor.ok_or_else(|| format!("{} has nothing to aim at from here.", def.name))?;
        Ok(Self { ability, cells, cursor })
    }

    pub(super) fn action(&self, at: Cell) -> Action {
        DelveAction::Use(self.ability, at).into()
    }

    /// To the nearest cell that lies that way.
    fn nudge(&mut self, way: Direction) {
        let ahead = self.cells.iter().copied().filter_map(|cell| {
            let (towards, next) = (self.cursor.towards(cell)?, self.cursor.step(way));
            let is_ahead = [-1, 0, 1].into_iter().any(|turn| way.turned(turn) == towards);
            is_ahead.then(|| (next.crow_distance(cell), towards != way, cell))
        });
        self.cursor = ahead.min().map_or(self.cursor, |(.., cell)| cell);
    }

    fn cycle(&mut self) {
        let place = self.cells.iter().position(|&cell| cell == self.cursor).unwrap_or(0);
        self.cursor = self.cells[(place + 1) % self.cells.len()];
    }
}

/// The rules turn a line to the nearest of eight ways, which could miss the very cell that was clicked.
fn is_true_aim(hero: &Fighter, def: &AbilityDef, at: Cell) -> bool {
    !matches!(def.shape, Shape::Line(_)) || hero.at.line_to(at).is_some()
}

fn reaches_a_foe(fight: &FightView, hero: &Fighter, def: &AbilityDef, at: Cell) -> bool {
    let cells = fight.board.cells_of(def.shape, hero.at, at);
    fight.foes(hero).any(|foe| cells.contains(&foe.at))
}

impl Aiming {
    /// A key, or its button. One that means something else puts the ability away.
    pub(super) fn press(
        &mut self,
        control: Control,
        fight: &FightView,
        hero: &Fighter,
        target: Option<Cell>,
    ) -> Result<Aimed, String> {
        let picked =
            keyed_abilities(hero, fight.game).find(|&(_, key)| key == control).map(|it| it.0);
        let confirms = matches!(control, Control::EndTurn | Control::Fight);
        match (self.take(), control) {
            (Some(aim), _) if confirms => return Ok(Aimed::Use(aim.action(aim.cursor))),
            // So that a double click does not use it wherever the cursor happens to start.
            (Some(aim), _) if picked == Some(aim.ability) => self.0 = Some(aim),
            (Some(mut aim), Control::Step(way)) => {
                aim.nudge(way);
                self.0 = Some(aim);
            }
            (Some(mut aim), Control::NextTarget) => {
                aim.cycle();
                self.0 = Some(aim);
            }
            (Some(_), Control::TakeBack) => return Ok(Aimed::PutAway),
            _ if let Some(ability) = picked => {
                self.0 = Some(Aim::begin(fight, hero, ability, target)?)
            }
            _ => return Ok(Aimed::Elsewhere),
        }
        Ok(Aimed::Adjusted)
    }

    /// A click on a cell. One that the ability cannot be aimed at leaves it in hand.
    pub(super) fn point(
        &mut self,
        cell: Cell,
        fight: &FightView,
        hero: &Fighter,
    ) -> Result<Aimed, Refusal> {
        let Some(aim) = &self.0 else { return Ok(Aimed::Elsewhere) };
        let def = abilities::check_ready(fight, hero, aim.ability)?;
        abilities::check_aim(fight, hero, def, cell)?;
        is_true_aim(hero, def, cell).then_some(()).ok_or(Refusal::NotInLine)?;
        let action = aim.action(cell);
        self.0 = None;
        Ok(Aimed::Use(action))
    }
}

/// So that a key or a button uses the ability where its preview shows it.
pub(super) fn follow_pointer(
    mut aiming: ResMut<Aiming>,
    hover: Res<Hover>,
    pointer_asleep: Res<PointerAsleep>,
) {
    if let Some(aim) = &mut aiming.0
        && let Some(cell) = hover.cell.filter(|cell| !**pointer_asleep && aim.cells.contains(cell))
    {
        aim.cursor = cell;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::{BUILT_IN, HeroClass, tourney::MatchTerms},
        rules::{Command, Host, Seed, Setup},
    };

    #[test]
    fn a_line_covers_each_cell_that_it_can_be_aimed_at() {
        let fighters = BUILT_IN.heroes.clone().map(|hero| (hero, HeroClass::Scholar));
        let terms = MatchTerms { board: "quad".parse().ok(), ..default() };
        let mut host = Host::default();
        host.begin(&Setup::tourney(fighters, terms).unwrap(), Seed(1));
        host.submit(Command::new(host.state().active().unwrap().id, Action::EndTurn)).unwrap();
        let fight = &host.state().fight_view().unwrap();
        let (hero, kindle) = (fight.active().unwrap(), "kindle".parse().unwrap());
        let aim = Aim::begin(fight, hero, kindle, None).unwrap();
        let shape = fight.game.catalog().ability(kindle).unwrap().shape;
        assert!(aim.cells.iter().all(|&at| fight.board.cells_of(shape, hero.at, at).contains(&at)));
        let askew = Cell::new((hero.at.x - 2).abs(), hero.at.y + 1);
        assert_eq!(Aiming(Some(aim)).point(askew, fight, hero).err(), Some(Refusal::NotInLine));
    }
}
