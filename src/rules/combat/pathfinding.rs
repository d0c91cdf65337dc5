//! Where a fighter can walk, and by which path.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    content::{
        Steps,
        effects::{Property, Trigger},
    },
    state::{Cell, Direction, FightView, Fighter, Size},
};

/// One way to arrive at a cell. The fields are in the order that the search compares them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arrival {
    pub(crate) steps: Steps,
    /// Free blows and hazards on the way.
    pub(crate) dangers: u8,
    /// Fewer make a path that looks straight.
    diagonals: u8,
    pub(crate) cell: Cell,
    /// The arrival before this one, as an index into [`Reach::arrivals`].
    previous: Option<u16>,
}

impl Arrival {
    /// Lower is better: a safe path is worth a longer walk.
    pub(crate) fn cost(&self) -> (u8, Steps, u8) {
        (self.dangers, self.steps, self.diagonals)
    }

    fn is_no_worse_than(&self, other: &Self) -> bool {
        self.steps <= other.steps && self.cost() <= other.cost()
    }
}

/// Every worthwhile way to walk within some movement.
///
/// A cell can have several: a short dangerous one, and a longer safe one that may not leave enough
/// movement to go on. So this is Dijkstra's search by steps, which visits a cell again whenever it
/// finds a safer way there.
pub(crate) struct Reach {
    size: Size,
    arrivals: Vec<Arrival>,
    /// For each cell, the index of its safest arrival.
    safest: Vec<Option<u16>>,
}

impl Reach {
    pub(crate) fn new(fight: &FightView, mover: &Fighter, budget: Steps) -> Self {
        Self::until(fight, mover, budget, |_| false)
    }

    /// Looks no further than the nearest cell that `is_goal` and can be reached without danger.
    fn until(
        fight: &FightView,
        mover: &Fighter,
        mut budget: Steps,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Self {
        let size = fight.board.size();
        let mut reach = Self { size, arrivals: Vec::new(), safest: vec![None; size.area()] };
        let mut queued: Vec<Option<Arrival>> = vec![None; size.area()];
        let start =
            Arrival { steps: Steps(0), dangers: 0, diagonals: 0, cell: mover.at, previous: None };
        let mut frontier = BinaryHeap::from([Reverse(start)]);
        // Monsters do not know what a hero has learned.
        let is_watched = mover.is_hero()
            && fight.foes(mover).any(|foe| foe.reactions(Trigger::FoeEntersReach).next().is_some());

        while let Some(Reverse(here)) = frontier.pop().filter(|next| next.0.steps <= budget) {
            let Some(settled) = reach.settle(here) else { continue };
            if here.dangers == 0 && is_goal(here.cell) {
                budget = here.steps;
            }
            // Picking up a weapon ends the movement.
            if here.steps >= budget || here.previous.is_some() && mover.dropped == Some(here.cell) {
                continue;
            }
            let threatened = fight.provoked(mover, here.cell, None).next().is_some();
            for direction in Direction::ALL {
                let cell = here.cell.step(direction);
                let Some(index) = size.index(cell) else { continue };
                if reach.knows_as_safe(cell, here.dangers) || !fight.is_free(cell) {
                    continue;
                }
                let mut dangers = usize::from(fears(fight, mover, cell));
                if threatened {
                    dangers += fight.provoked(mover, here.cell, Some(cell)).count();
                }
                if is_watched {
                    dangers += fight.alerted(mover, here.cell, cell).count();
                }
                let next = Arrival {
                    steps: here.steps + fight.step_cost(mover, cell),
                    dangers: here.dangers.saturating_add(dangers as u8),
                    diagonals: here.diagonals.saturating_add(direction.is_diagonal().into()),
                    cell,
                    previous: Some(settled),
                };
                if next.steps <= budget
                    && !queued[index].is_some_and(|known| known.is_no_worse_than(&next))
                {
                    queued[index] = Some(next);
                    frontier.push(Reverse(next));
                }
            }
        }
        reach
    }

    /// Whether a way to `cell` with at most these `dangers` is settled already.
    fn knows_as_safe(&self, cell: Cell, dangers: u8) -> bool {
        self.arrival(cell).is_some_and(|known| known.dangers <= dangers)
    }

    /// Keeps an arrival if it is safer than all the shorter ones, and returns its index.
    fn settle(&mut self, arrival: Arrival) -> Option<u16> {
        if self.knows_as_safe(arrival.cell, arrival.dangers) {
            return None;
        }
        let index = u16::try_from(self.arrivals.len()).ok()?;
        self.safest[self.size.index(arrival.cell)?] = Some(index);
        self.arrivals.push(arrival);
        Some(index)
    }

    /// The safest way to `cell`, if there is any.
    pub(crate) fn arrival(&self, cell: Cell) -> Option<&Arrival> {
        self.safest[self.size.index(cell)?].map(|index| &self.arrivals[usize::from(index)])
    }

    /// The safest way to each cell in reach, the mover's own included.
    pub(crate) fn destinations(&self) -> impl Iterator<Item = &Arrival> {
        self.safest.iter().flatten().map(|&index| &self.arrivals[usize::from(index)])
    }

    /// The cells walked through, without the start.
    pub(crate) fn path(&self, arrival: &Arrival) -> Vec<Cell> {
        self.path_within(arrival, arrival.steps)
    }

    fn path_within(&self, arrival: &Arrival, budget: Steps) -> Vec<Cell> {
        let before =
            |step: &&Arrival| step.previous.map(|index| &self.arrivals[usize::from(index)]);
        let mut path: Vec<Cell> = std::iter::successors(Some(arrival), |step| before(step))
            .filter(|step| step.previous.is_some() && step.steps <= budget)
            .map(|step| step.cell)
            .collect();
        path.reverse();
        path
    }
}

fn fears(fight: &FightView, mover: &Fighter, cell: Cell) -> bool {
    fight.is_hazard(mover, cell) && !mover.has(Property::Fearless)
}

/// This turn's part of the best walk to a cell that `is_goal`, or failing that to near `landmark`.
pub(crate) fn head_for(
    fight: &FightView,
    mover: &Fighter,
    landmark: Cell,
    is_goal: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    if is_goal(mover.at) || mover.steps() == Steps(0) {
        return Vec::new();
    }
    let rank = |arrival: &&Arrival| (arrival.cost(), arrival.cell.crow_distance(landmark));
    let now = Reach::until(fight, mover, mover.steps(), &is_goal);
    if let Some(goal) = now.destinations().filter(|arrival| is_goal(arrival.cell)).min_by_key(rank)
    {
        return now.path(goal);
    }
    let ever = Reach::until(fight, mover, Steps(u8::MAX), &is_goal);
    let goal = ever.destinations().filter(|arrival| is_goal(arrival.cell)).min_by_key(rank);
    goal.or_else(|| {
        ever.destinations().min_by_key(|arrival| (arrival.cell.distance(landmark), rank(arrival)))
    })
    .map_or_else(Vec::new, |goal| ever.path_within(goal, mover.steps()))
}

/// This turn's part of the best walk to where `mover` can strike `target`.
pub(crate) fn close_in(fight: &FightView, mover: &Fighter, target: &Fighter) -> Vec<Cell> {
    head_for(fight, mover, target.at, |cell| fight.in_range(mover.arms().range, cell, target.at))
}
