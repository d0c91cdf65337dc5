//! A host and a guest whose messages the test carries, or spoils.

mod meeting;
mod play;
mod recovery;
mod stage;
mod untrusted;
