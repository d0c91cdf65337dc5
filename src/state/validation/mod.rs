//! Checks of events that anyone may have written, and of the state that they lead to.
//!
//! Whether the rules would have played that way is not asked, so old replays keep opening.

mod content;
mod delve_events;
mod events;
mod limits;
mod playable;
mod tourney;

pub(crate) use content::{check_contents, check_generator};
pub(crate) use events::Validator;
pub(crate) use limits::{ValidationError, are_distinct, check_floor_size, require};
pub(crate) use playable::check_playable;
