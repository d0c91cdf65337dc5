//! Computer players. They see what a person sees, and send the same commands.

mod computer;
pub(crate) mod delve;
mod master;
mod novice;
mod player;
mod positioning;
pub(crate) mod relic_report;
pub(crate) mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use computer::Computer;
pub(crate) use player::Player;
