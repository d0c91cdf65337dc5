//! The background writer. Its thread exists only while there is something to write.

use std::{
    sync::{Arc, Condvar, Mutex, PoisonError},
    thread,
    time::Duration,
};

use super::{error::WriteError, folder::Folder, notices::hold};

/// The pause after a write. It lets a burst of commands become one write, and with the write
/// itself it bounds what a killed process loses.
const PAUSE: Duration = Duration::from_millis(100);
/// How long a failure is left before the next try, unless new work comes.
const RETRY: Duration = Duration::from_secs(1);

/// Something to bring up to date on the disk. It holds its own newest state, so however often it
/// is scheduled, the states that were overtaken are never written.
pub(super) trait WriteJob: Send + Sync {
    /// Writes whatever is still unwritten. It is safe to repeat, whether it failed or not.
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError>;
}

/// Does jobs off the playing thread, and tries those that fail again.
pub(super) struct Writer(Arc<WriterState>);

/// What the writer shares with its thread.
struct WriterState {
    folder: Arc<Folder>,
    queue: Mutex<Queue>,
    new_work: Condvar,
    /// Held by whichever thread is doing jobs.
    round: Mutex<()>,
}

#[derive(Default)]
struct Queue {
    jobs: Vec<Arc<dyn WriteJob>>,
    /// Whether any of the jobs has not been tried since it was scheduled.
    untried: bool,
    /// Why the last round failed, if it did.
    failure: Option<String>,
    has_thread: bool,
}

impl Queue {
    fn add(&mut self, job: Arc<dyn WriteJob>) {
        if !self.jobs.iter().any(|other| Arc::ptr_eq(other, &job)) {
            self.jobs.push(job);
        }
    }
}

impl Writer {
    pub(super) fn new(folder: Arc<Folder>) -> Self {
        let (queue, new_work, round) = Default::default();
        Self(Arc::new(WriterState { folder, queue, new_work, round }))
    }

    /// Returns at once.
    pub(super) fn schedule(&self, job: Arc<dyn WriteJob>) {
        let mut queue = hold(&self.0.queue);
        queue.add(job);
        queue.untried = true;
        self.0.new_work.notify_one();
        if !queue.has_thread {
            let state = self.0.clone();
            let thread = thread::Builder::new().name("writer".to_owned());
            // Without a thread the job waits for the next call, or for a flush.
            queue.has_thread = thread.spawn(move || state.work()).is_ok();
        }
    }

    /// Tries every job now, on this thread.
    pub(super) fn flush(&self) {
        self.0.do_round(|_| true);
    }

    /// Like a flush, but does not hurry a retry.
    pub(super) fn finish_new_work(&self) {
        self.0.do_round(|queue| queue.untried);
    }

    /// Why the jobs that wait for a retry failed.
    pub(super) fn failure(&self) -> Option<String> {
        hold(&self.0.queue).failure.clone()
    }

    /// Makes `change` while no job is being done.
    pub(super) fn between_rounds(&self, change: impl FnOnce()) {
        let _round = hold(&self.0.round);
        change();
    }

    #[cfg(test)]
    pub(super) fn has_thread(&self) -> bool {
        hold(&self.0.queue).has_thread
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        // Nobody is left to hear of a retry, so the thread is left nothing to do.
        let _round = hold(&self.0.round);
        hold(&self.0.queue).jobs.clear();
    }
}

impl WriterState {
    fn work(&self) {
        loop {
            self.do_round(|_| true);
            thread::sleep(PAUSE);
            let only_failures = |queue: &mut Queue| !queue.untried && !queue.jobs.is_empty();
            let wait = self.new_work.wait_timeout_while(hold(&self.queue), RETRY, only_failures);
            let (mut queue, _) = wait.unwrap_or_else(PoisonError::into_inner);
            if queue.jobs.is_empty() {
                queue.has_thread = false;
                return;
            }
        }
    }

    /// Waits for any round in progress, then tries each job once if `is_wanted`.
    fn do_round(&self, is_wanted: impl FnOnce(&Queue) -> bool) {
        let _round = hold(&self.round);
        let mut queue = hold(&self.queue);
        if is_wanted(&queue) {
            queue.untried = false;
            let jobs = std::mem::take(&mut queue.jobs);
            drop(queue);
            self.attempt_all(jobs);
        }
    }

    fn attempt_all(&self, jobs: Vec<Arc<dyn WriteJob>>) {
        let failures: Vec<_> = jobs
            .into_iter()
            .filter_map(|job| job.attempt(&self.folder).err().map(|error| (job, error)))
            .collect();

        let mut queue = hold(&self.queue);
        match (queue.failure.is_some(), failures.first()) {
            (false, Some((_, error))) => self.folder.notices.tell(format!(
                "Saving failed: {error}. You can play on, and saving is tried again."
            )),
            (true, None) => self.folder.notices.tell("Saving works again.".to_owned()),
            _ => {}
        }
        queue.failure = failures.first().map(|(_, error)| error.to_string());
        failures.into_iter().for_each(|(job, _)| queue.add(job));
    }
}
