//! Computer players. They see what a person sees, and send the same commands.

mod chances;
mod computer;
pub(crate) mod delve;
mod master;
mod novice;
mod options;
mod positioning;
pub(crate) mod relic_report;
pub(crate) mod simulation;
#[cfg(test)]
mod tests;
pub(crate) mod tourney;

pub(crate) use computer::Computer;
