//! A seed in JSON: `seed`, and the same as `seed_text` because JavaScript rounds above 2^53.
//!
//! A field gets both from `#[serde(flatten, with = "seed_with_text")]`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::dice::Seed;

#[derive(Serialize, Deserialize)]
struct SeedFields {
    seed: Seed,
    /// Only for other programs, and older files lack it.
    #[serde(skip_deserializing)]
    seed_text: String,
}

pub(crate) fn serialize<S: Serializer>(&seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
    SeedFields { seed, seed_text: seed.to_string() }.serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
    SeedFields::deserialize(deserializer).map(|fields| fields.seed)
}
