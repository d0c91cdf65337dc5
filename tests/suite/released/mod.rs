//! Holds the binary and the library to what release 0.1.0 did, from outside only.
//! `tests/fixtures/README.md` describes the recordings.

mod continued;
mod files;
mod fixtures;
mod games;
mod library;
mod pins;
mod simulations;
mod sitting;
