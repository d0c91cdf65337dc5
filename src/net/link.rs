//! The game's handle on a host's or a guest's end.

use std::io;

use tokio::sync::watch;

use super::{
    dial, endpoint,
    invitation::{Invitation, Key},
    listen::Listener,
    report::Report,
    route::Bind,
    worker::{Waker, Worker},
};

/// Listens or dials until it is dropped. Its channels are to be dropped first, so that they say goodbye.
pub(crate) struct Link {
    worker: Worker<Report>,
    listing: watch::Sender<Option<String>>,
}

impl Link {
    pub(crate) fn listen(listener: Listener, waker: Waker) -> Self {
        let (listing, listed) = watch::channel(None);
        let worker = Worker::start(waker, async |reporter| listener.run(listed, reporter).await);
        Self { worker: or_failure(worker), listing }
    }

    pub(crate) fn dial(key: Key, invitation: Invitation, bind: Bind, waker: Waker) -> Self {
        let task = async move |reporter| dial::run(key, invitation, bind, reporter).await;
        Self { worker: or_failure(Worker::start(waker, task)), listing: watch::Sender::default() }
    }

    /// One whose reports a test makes up.
    #[cfg(test)]
    pub(crate) fn staged() -> (Self, tokio::sync::mpsc::Sender<Report>) {
        let (worker, reports) = Worker::idle();
        (Self { worker, listing: watch::Sender::default() }, reports)
    }

    /// Never waits.
    pub(crate) fn next_report(&mut self) -> Option<Report> {
        self.worker.reports.try_recv().ok()
    }

    /// Offers a host's game to its network under this `title`, or withdraws it.
    pub(crate) fn list(&self, title: Option<String>) {
        if *self.listing.borrow() != title {
            self.listing.send_replace(title);
        }
    }
}

fn or_failure(worker: io::Result<Worker<Report>>) -> Worker<Report> {
    worker.unwrap_or_else(|error| {
        let (worker, reports) = Worker::idle();
        let _ = reports.try_send(Report::Failed(endpoint::unusable(&error)));
        worker
    })
}
