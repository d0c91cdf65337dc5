//! The rules at their boundaries, with forced dice, and under random commands.

mod camp;
mod data;
mod duel;
mod dungeon;
mod floors;
mod foresight;
mod hazards;
mod interplay;
mod monsters;
mod moves;
mod perks;
mod position;
mod properties;
mod random_content;
mod replica;
mod retreat;
mod scene;
mod seeds;
mod trial;
mod wind_ups;
