//! Comparing text with its recording.

use std::{env, fs, path::Path};

use super::fixtures;

const RECORD_DELVE: &str = "GROANHOLD_RECORD_DELVE";
/// Lines shown on each side of a difference.
const CONTEXT: usize = 6;

/// Checks each text against the fixture of that name, and reports all that differ at once.
#[track_caller]
pub fn assert_recorded(texts: impl IntoIterator<Item = (String, String)>) {
    let mut failures = Vec::new();
    for (name, text) in texts {
        if name.starts_with("delve/") && env::var(RECORD_DELVE).is_ok_and(|value| value == "1") {
            fs::write(fixtures::path(&name), &text).unwrap();
        }
        let recorded = fs::read_to_string(fixtures::path(&name))
            .unwrap_or_else(|error| format!("[unreadable: {error}]"));
        if let Some(difference) = first_difference(&recorded, &text) {
            let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released").join(&name);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(&copy, text).unwrap();
            failures.push(format!("{name}, {difference}The new text is {}\n", copy.display()));
        }
    }
    assert!(failures.is_empty(), "{} differ:\n\n{}", failures.len(), failures.join("\n"));
}

fn first_difference(recorded: &str, now: &str) -> Option<String> {
    let [recorded, now] = [recorded, now].map(|text| text.split('\n').collect::<Vec<_>>());
    let at = (0..recorded.len().max(now.len())).find(|&at| recorded.get(at) != now.get(at))?;
    let quote = |label: &str, lines: &[&str]| -> String {
        lines.iter().take(CONTEXT).map(|line| format!("{label:>8} | {line}\n")).collect()
    };
    Some(format!(
        "line {}:\n{}{}{}",
        at + 1,
        quote("", &recorded[at.saturating_sub(CONTEXT)..at]),
        quote("recorded", &recorded[at..]),
        quote("now", &now[at..])
    ))
}

#[test]
fn a_changed_missing_or_added_line_is_a_difference() {
    assert_eq!(first_difference("a\nb", "a\nb"), None);
    assert_eq!(
        first_difference("a\nb", "a\nc").unwrap(),
        "line 2:\n         | a\nrecorded | b\n     now | c\n"
    );
    assert!(first_difference("a\nb", "a").is_some() && first_difference("a", "a\n").is_some());
}
