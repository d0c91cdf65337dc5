//! The notices of the libraries and fonts in the binary.

/// Plain text in short lines, which `.licences/generate` writes.
pub(crate) const LICENCES: &str = include_str!("../../assets/text/licences.txt");
