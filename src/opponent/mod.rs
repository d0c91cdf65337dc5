//! Computer players. They see what a person sees, and send the same commands.

pub(crate) mod delve;
mod player;

pub(crate) use player::Player;
