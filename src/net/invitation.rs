//! Who is who: a player's key, and the invitation that leads to a host.

use std::{fmt, net::SocketAddr, str::FromStr};

use data_encoding::BASE32_DNSSEC as BASE32;
use iroh::{EndpointAddr, RelayUrl, SecretKey, TransportAddr};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

/// The public half of a [`Key`]. A connection proves that its other end holds the rest.
pub(crate) type PeerId = iroh::EndpointId;

const PREFIX: &str = "groanhold";
/// More would only make an invitation longer.
pub(super) const MOST_ADDRESSES: usize = 6;
const LONGEST: usize = 1000;

/// What a player is known by, for one meeting. It has no `Debug`, so that it cannot end up in a log.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Key([u8; 32]);

impl Key {
    pub(crate) fn fresh() -> Self {
        Self(SecretKey::generate().to_bytes())
    }

    pub(crate) fn id(&self) -> PeerId {
        self.secret().public()
    }

    pub(super) fn secret(&self) -> SecretKey {
        SecretKey::from_bytes(&self.0)
    }
}

/// The secret part of an invitation. A host's id will not do, since its whole network is told that.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pass([u8; 16]);

impl Pass {
    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }
}

impl PartialEq for Pass {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

/// Where a host is, and the right to its free seat. Its text form never changes between releases.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Invitation {
    pub(crate) host: PeerId,
    /// A game that was found on the network has none, and its host is asked.
    pub(crate) pass: Option<Pass>,
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) relay: Option<RelayUrl>,
}

/// Text that is no invitation. The message never repeats it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum InvitationError {
    #[error("that is not an invitation: one begins with \"{PREFIX}\"")]
    Other,
    #[error("that invitation is mistyped or cut short: copy all of it again")]
    Mistyped,
}

impl Invitation {
    /// The name of the server that joining will contact, if any.
    pub(crate) fn relay_name(&self) -> Option<&str> {
        self.relay.as_ref()?.host_str().map(|name| name.trim_end_matches('.'))
    }

    pub(super) fn address(&self) -> EndpointAddr {
        let direct = self.addresses.iter().copied().map(TransportAddr::Ip);
        EndpointAddr::from_parts(
            self.host,
            direct.chain(self.relay.clone().map(TransportAddr::Relay)),
        )
    }

    /// One that leads nowhere.
    #[cfg(test)]
    pub(crate) fn of(key: &Key, pass: Pass) -> Self {
        Self { host: key.id(), pass: Some(pass), addresses: Vec::new(), relay: None }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(self).map_err(|_| fmt::Error)?;
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        // Only letters and digits, so that a double click selects all of it.
        write!(f, "{PREFIX}{}", BASE32.encode(&bytes))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    /// Mail and chat break lines and add spaces, quotes and invisible marks. All that is skipped.
    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let plain = text.chars().filter(char::is_ascii_alphanumeric).take(LONGEST);
        let plain = plain.collect::<String>().to_ascii_lowercase();
        let (_, code) = plain.rsplit_once(PREFIX).ok_or(InvitationError::Other)?;
        decode(code).ok_or(InvitationError::Mistyped)
    }
}

fn decode(code: &str) -> Option<Invitation> {
    let bytes = BASE32.decode(code.as_bytes()).ok()?;
    let (body, &checksum) = bytes.split_last_chunk()?;
    let invitation: Invitation = postcard::from_bytes(body).ok()?;
    let is_sound = crc32fast::hash(body) == u32::from_be_bytes(checksum)
        && invitation.addresses.len() <= MOST_ADDRESSES;
    is_sound.then_some(invitation)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Invitation {
        Invitation {
            host: Key([7; 32]).id(),
            pass: Some(Pass([9; 16])),
            addresses: vec!["192.168.1.20:40000".parse().unwrap()],
            relay: Some("https://relay.example".parse().unwrap()),
        }
    }

    #[test]
    fn its_text_stays_as_it_is() {
        let text = "groanholdt956oov2jh90lfnla1th6bm5v6aketlenqv7n4i23rl6i526q8m02289144gi289144gi289144\
            gi281030ag08ko2s0408md1q78s3j78niusj5dhgnibj5f1gmqs3cckno4re9co";
        assert_eq!(sample().to_string(), text);
    }

    #[test]
    fn it_survives_what_mail_and_chat_do_to_it() {
        let text = sample().to_string();
        let (start, end) = text.split_at(50);
        for pasted in [
            text.clone(),
            text.to_uppercase(),
            format!("Invite: {text}\r\n"),
            format!(" “{start}-\n>  \u{200b}{end}”. "),
        ] {
            assert!(pasted.parse() == Ok(sample()), "{pasted}");
        }
    }

    #[test]
    fn any_wrong_missing_or_doubled_character_is_noticed() {
        let text = sample().to_string();
        for place in PREFIX.len()..text.len() {
            let (before, own, after) = (&text[..place], &text[place..=place], &text[place + 1..]);
            for instead in ["", if own == "a" { "b" } else { "a" }, "z", &own.repeat(2)] {
                let error = [before, instead, after].concat().parse::<Invitation>().err();
                assert_eq!(error, Some(InvitationError::Mistyped), "{place} {instead}");
            }
        }
        assert_eq!("hello".parse::<Invitation>().err(), Some(InvitationError::Other));
    }
}
