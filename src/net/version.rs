//! The first message each way, which every release will understand.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::content::Escaped;

/// Goes up with any change to a message or to what one means.
const PROTOCOL: u32 = 1;

/// Two copies play together only if theirs are the same, since a guest's previews run its own rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub(super) release: String,
    pub(super) protocol: u32,
}

impl Version {
    pub(super) fn own() -> Self {
        Self { release: env!("CARGO_PKG_VERSION").to_owned(), protocol: PROTOCOL }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 24;
        let release: String = self.release.chars().take(LONGEST).collect();
        write!(f, "{} (protocol {})", Escaped(release), self.protocol)
    }
}
