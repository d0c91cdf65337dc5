//! Messages on a stream: four bytes of length, and then that many.

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use super::report::Parting;

/// In bytes. A guest's largest message names a hero, and a host's holds the rules of Delve.
pub(super) const LARGEST_FROM_GUEST: usize = 16 << 10;
pub(super) const LARGEST_FROM_HOST: usize = 512 << 10;

/// No room is set aside for a message that is larger than `largest`.
pub(super) async fn read(
    stream: &mut (impl AsyncRead + Unpin),
    largest: usize,
) -> Result<Vec<u8>, Parting> {
    let cause = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::UnexpectedEof => Parting::Left,
        _ => Parting::Silent,
    };
    let length = stream.read_u32().await.map_err(cause)? as usize;
    if length > largest {
        return Err(Parting::TooLarge);
    }
    let mut message = vec![0; length];
    stream.read_exact(&mut message).await.map_err(cause).map(|_| message)
}

pub(super) async fn write(
    stream: &mut (impl AsyncWrite + Unpin),
    message: &[u8],
) -> std::io::Result<()> {
    // One write, so that a small message is one packet.
    stream.write_all(&[&(message.len() as u32).to_be_bytes(), message].concat()).await
}
