//! What the player is told on the way out.

use std::io;

use crate::{
    content::Escaped,
    os::{self, Audience, Spool},
    store::Store,
};

/// Saves, and says what is lost and whatever else the store has yet to tell. True if nothing is lost.
pub(crate) fn wind_up(store: &Store, audience: Audience) -> bool {
    let saved = store.save_all();
    store.take_notices().iter().for_each(|notice| last_words(notice, Audience::Terminal));
    saved.inspect_err(|loss| last_words(&loss.to_string(), audience)).is_ok()
}

/// Tells of a failure where it will be seen, and waits only a moment for a reader that has stopped.
pub(crate) fn last_words(text: &str, audience: Audience) {
    let text: String = text.lines().map(|line| format!("{}\n", Escaped(line))).collect();
    let errors = Spool::new(|| Ok(io::stderr()));
    errors.write(text.clone());
    errors.drain();
    if audience == Audience::Desktop {
        os::alert(text.trim_end());
    }
}
