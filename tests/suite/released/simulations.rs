//! Seeded batches, which reach far more of the rules and the computer players than the transcripts.

use super::{fixtures, pins::assert_recorded};

fn assert_results(folder: &str) {
    let sandbox = fixtures::with_lists();
    let result = |arguments: &str| {
        let mut result = sandbox.json(arguments);
        // The recordings hold the keys that were released, and these came later.
        result.as_object_mut().unwrap().remove("actions");
        let seed_text = result.as_object_mut().unwrap().remove("seed_text");
        assert_eq!(seed_text, Some(result["seed"].to_string().into()));
        result.sort_all_objects();
        format!("{arguments}\n{result}\n")
    };
    let results: String =
        fixtures::read(&format!("{folder}/simulations.in")).lines().map(result).collect();
    assert!(!results.is_empty(), "{folder} lists no simulation");
    assert_recorded([(format!("{folder}/simulations.out"), results)]);
}

#[test]
fn classic_simulations_give_the_recorded_results() {
    assert_results("classic");
}

#[test]
fn delve_simulations_give_the_recorded_results() {
    assert_results("delve");
}
