//! Groanhold.

fn main() {}
