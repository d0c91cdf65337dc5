//! One connection, from the greeting to its end, with every limit that its peer must keep.

use std::time::{Duration, Instant};

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    select,
    sync::mpsc,
    time::{sleep, timeout},
};

use super::{
    error::NetError,
    frames,
    rate::RateLimit,
    report::{Channel, ChannelId, Parting, Report},
    version::Version,
    worker::Reporter,
};

/// For the greeting, and again for the first message after it.
pub(super) const FIRST_WORDS: Duration = Duration::from_secs(5);
/// A peer that takes this long over one message has stopped reading.
const STALL: Duration = Duration::from_secs(10);
/// For the last messages to arrive.
pub(super) const LAST_WORDS: Duration = Duration::from_secs(1);
const LARGEST_GREETING: usize = 1 << 10;

/// A connection whose two ends have the same version.
pub(super) struct Greeted {
    connection: Connection,
    pub(super) send: SendStream,
    receive: RecvStream,
}

/// Swaps versions.
pub(super) async fn greet(connection: Connection, own: &Version) -> Result<Greeted, NetError> {
    let swap = async {
        let (mut send, mut receive) = if connection.side().is_client() {
            connection.open_bi().await.ok()?
        } else {
            connection.accept_bi().await.ok()?
        };
        frames::write(&mut send, &serde_json::to_vec(own).ok()?).await.ok()?;
        let theirs = frames::read(&mut receive, LARGEST_GREETING).await.ok()?;
        Some((send, receive, serde_json::from_slice::<Version>(&theirs).ok()?))
    };
    let swapped = timeout(FIRST_WORDS, swap).await.ok().flatten();
    let (mut send, receive, theirs) = swapped.ok_or(NetError::NobodyThere)?;
    if theirs == *own {
        return Ok(Greeted { connection, send, receive });
    }
    // The other end must get this one's version too, in order to name it.
    let _ = (send.finish(), timeout(LAST_WORDS, connection.closed()).await);
    Err(NetError::OtherVersion(theirs))
}

impl Greeted {
    /// Carries messages both ways until the connection is over.
    pub(super) async fn serve(mut self, largest: usize, reporter: &Reporter<Report>) {
        let (channel, unsent) = Channel::open(self.connection.remote_id());
        let id = channel.id;
        reporter.send(Report::Connected(channel)).await;
        let sending = async {
            let parting = send_all(&mut self.send, unsent).await;
            if parting == Parting::Left {
                let _ = self.send.finish();
                // The peer closes once it has read everything, and that ends the reading here.
                sleep(LAST_WORDS).await;
            }
            parting
        };
        // However slowly a peer reads, it cannot keep a player from leaving.
        let overdue = async {
            reporter.dismissed().await;
            sleep(LAST_WORDS).await;
        };
        let parting = select! {
            parting = receive_all(&mut self.receive, largest, id, reporter) => parting,
            parting = sending => parting,
            () = overdue => Parting::Left,
        };
        self.connection.close(0u8.into(), b"");
        reporter.send(Report::Closed(id, parting)).await;
    }
}

pub(super) async fn receive_all(
    stream: &mut (impl AsyncRead + Unpin),
    largest: usize,
    id: ChannelId,
    reporter: &Reporter<Report>,
) -> Parting {
    let mut rate = RateLimit::for_receiving(Instant::now());
    let first = timeout(FIRST_WORDS, frames::read(stream, largest)).await;
    let mut next = first.unwrap_or(Err(Parting::Silent));
    loop {
        match next {
            Err(parting) => return parting,
            Ok(_) if !rate.count(Instant::now()).is_zero() => return Parting::TooFast,
            Ok(message) => reporter.send(Report::Received(id, message)).await,
        }
        next = frames::read(stream, largest).await;
    }
}

pub(super) async fn send_all(
    stream: &mut (impl AsyncWrite + Unpin),
    mut unsent: mpsc::Receiver<Vec<u8>>,
) -> Parting {
    let mut rate = RateLimit::for_sending(Instant::now());
    while let Some(message) = unsent.recv().await {
        let early = rate.count(Instant::now());
        if !early.is_zero() {
            sleep(early).await;
        }
        match timeout(STALL, frames::write(stream, &message)).await {
            Ok(Ok(())) => {}
            // The reading will tell why, after whatever has still arrived.
            Ok(Err(_)) => break,
            Err(_) => return Parting::NotReading,
        }
    }
    Parting::Left
}
