//! Tests of the store, on real files in temporary folders.

mod autosave;
mod endings;
mod faults;
mod fixtures;
mod heroes;
mod logs;
mod names;
mod sitting;
mod untrusted;
