//! What the player must be told about the files.

use std::{
    collections::HashSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// Sentences that wait for a front end to show them.
#[derive(Default)]
pub(super) struct Notices {
    waiting: Mutex<Vec<String>>,
    told: Mutex<HashSet<String>>,
}

impl Notices {
    pub(super) fn tell(&self, notice: String) {
        hold(&self.waiting).push(notice);
    }

    /// For a lasting state, which every later look at the same file finds again.
    pub(super) fn tell_once(&self, notice: String) {
        if hold(&self.told).insert(notice.clone()) {
            self.tell(notice);
        }
    }

    pub(super) fn take(&self) -> Vec<String> {
        std::mem::take(&mut hold(&self.waiting))
    }
}

/// Locks a mutex even after a panic elsewhere, which is when saving matters most.
pub(super) fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
