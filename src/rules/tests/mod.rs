//! The rules at their boundaries, with forced dice, and under random commands.

mod camp;
mod duel;
mod dungeon;
mod floors;
mod invariants;
mod monsters;
mod perks;
mod position;
mod properties;
mod retreat;
mod scene;
mod seeds;
mod trial;
