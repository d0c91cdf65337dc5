//! Which game came last, when the clock has not always been right.

use std::{cmp::Reverse, path::PathBuf};

use chrono::{DateTime, Local, TimeDelta};

/// Clocks that are kept right still differ, and step, by less than this.
const SLACK: TimeDelta = TimeDelta::minutes(1);

/// Sorts by the time that each item claims, which `dated` gives with the item's file.
///
/// Nothing was played after its file was written, so a later claim yields to the file's time. What
/// then still lies in the future goes last, since it is certainly not what was just played.
pub(super) fn sort_newest_first<T>(
    items: &mut [T],
    dated: impl Fn(&T) -> (DateTime<Local>, PathBuf),
) {
    let now = Local::now();
    items.sort_by_cached_key(|item| {
        let (claimed, file) = dated(item);
        let written = file.metadata().and_then(|file| file.modified()).ok();
        // By way of seconds, because a file's time may be beyond any calendar.
        let written = written
            .and_then(|written| written.duration_since(std::time::UNIX_EPOCH).ok())
            .and_then(|since| DateTime::from_timestamp(since.as_secs().try_into().ok()?, 0));
        let time = written.filter(|&written| written < claimed - SLACK).unwrap_or(claimed.into());
        Reverse((time <= now + SLACK, time))
    });
}
