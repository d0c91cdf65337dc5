//! Game after game leaves nothing behind. `GROANHOLD_GAMES` sets how many are played.

use super::set_up;
use crate::rig::{count_from, tour};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_entity_count_stays_flat() {
    let (desktop, home) = set_up();
    let samples = tour::play(&home, &desktop, count_from("GROANHOLD_GAMES", 2 * tour::LAP));
    for tour::Sample { games, entities, megabytes } in &samples {
        println!("after {games:3} games: {entities} entities, {megabytes:.1} MB");
    }

    let (first_lap, later): (Vec<_>, Vec<_>) =
        samples.into_iter().partition(|sample| sample.games <= tour::LAP);
    let most = |samples: &[tour::Sample]| samples.iter().map(|sample| sample.entities).max();
    assert!(!later.is_empty(), "it takes more than {} games to tell", tour::LAP);
    assert!(most(&later) <= most(&first_lap), "{first_lap:?} grew to {later:?}");
}
