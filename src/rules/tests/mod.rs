//! The rules at their boundaries, with forced dice, and under random commands.

mod camp;
mod data;
mod duel;
mod dungeon;
mod floor_rules;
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
mod relics;
mod replica;
mod residents;
mod retreat;
mod runs;
mod scene;
mod seeds;
mod tourney;
mod trial;
mod warnings;
mod wind_ups;
