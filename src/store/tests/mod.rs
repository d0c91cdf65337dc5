//! Tests of the store, on real files in temporary folders.

mod autosave;
mod career;
pub(crate) mod edits;
mod endings;
mod faults;
mod fixtures;
mod heroes;
mod logs;
mod losses;
mod names;
mod sharing;
mod sitting;
mod untrusted;
