//! Every public item of the library. Much of this is checked by compiling.

mod errors;
mod events;
mod games;
mod json;
mod traits;
mod values;

use groanhold::{Hero, Stats, Weapon};
use serde::Serialize;
use serde_json::Value;

fn ada() -> Hero {
    Hero::new("Ada", Stats::new(5, 5, 0).unwrap(), Weapon::standard()[1].clone()).unwrap()
}

fn bo() -> Hero {
    Hero::new("Bo", Stats::new(3, 6, 1).unwrap(), Weapon::standard()[0].clone()).unwrap()
}

/// With sorted keys, because their order means nothing.
fn to_json<T: Serialize>(value: &T) -> Value {
    let mut json = serde_json::to_value(value).unwrap();
    json.sort_all_objects();
    json
}
