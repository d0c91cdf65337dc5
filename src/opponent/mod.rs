//! Computer players. They see what a person sees, and send the same commands.

mod player;

pub(crate) use player::Player;
