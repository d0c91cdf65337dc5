//! The network's thread, and its way back to the game.

use std::{io, sync::Arc, thread, time::Duration};

use tokio::{runtime, sync::mpsc};

/// Beyond this many unread reports the thread stops reading, and so holds its peers up.
const MOST_UNREAD: usize = 64;
/// The longest wait for the runtime's other threads, on which iroh closes its sockets.
const CLOSING: Duration = Duration::from_secs(1);

/// Wakes a front end that is at rest.
#[derive(Clone)]
pub(crate) struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub(crate) fn wake(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    fn default() -> Self {
        Self::new(|| {})
    }
}

/// The thread's end.
pub(super) struct Reporter<T> {
    sender: mpsc::Sender<T>,
    waker: Waker,
}

impl<T> Reporter<T> {
    pub(super) async fn send(&self, report: T) {
        if self.sender.send(report).await.is_ok() {
            self.waker.wake();
        }
    }

    /// Returns once the game has no more use for the thread.
    pub(super) async fn dismissed(&self) {
        self.sender.closed().await;
    }
}

/// The game's end. Dropping it waits for the thread, so that last words get out and the port is free.
pub(super) struct Worker<T> {
    pub(super) reports: mpsc::Receiver<T>,
    thread: Option<thread::JoinHandle<()>>,
}

impl<T: Send + 'static> Worker<T> {
    /// Runs `task`, which must end soon after it is [dismissed](Reporter::dismissed).
    pub(super) fn start(
        waker: Waker,
        task: impl AsyncFnOnce(Arc<Reporter<T>>) + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, reports) = mpsc::channel(MOST_UNREAD);
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let thread = thread::Builder::new().name("network".to_owned()).spawn(move || {
            runtime.block_on(task(Arc::new(Reporter { sender, waker })));
            runtime.shutdown_timeout(CLOSING);
        })?;
        Ok(Self { reports, thread: Some(thread) })
    }

    /// One without a thread, whose reports come from the caller.
    pub(super) fn idle() -> (Self, mpsc::Sender<T>) {
        let (sender, reports) = mpsc::channel(MOST_UNREAD);
        (Self { reports, thread: None }, sender)
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.reports.close();
        while self.reports.try_recv().is_ok() {}
        // A thread that has panicked has told of it already.
        let _ = self.thread.take().map(thread::JoinHandle::join);
    }
}
