//! The rules at their boundaries, with forced dice, and under random commands.

mod properties;
mod trial;
