//! What wraps every file: its kind, its format version and a checksum.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::ReadError;

/// The format that this release writes. It reads every earlier one too.
pub(super) const VERSION: u64 = 2;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Heroes,
    Settings,
    Save,
    Replay,
    Record,
    Progress,
    Meeting,
}

impl Kind {
    fn word(self) -> &'static str {
        match self {
            Self::Heroes => "heroes",
            Self::Settings => "settings",
            Self::Save => "save",
            Self::Replay => "replay",
            Self::Record => "record",
            Self::Progress => "progress",
            Self::Meeting => "meeting",
        }
    }
}

/// The one field that every later format will keep.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    groanhold: Kind,
    version: u64,
    checksum: u32,
    #[serde(borrow)]
    body: &'a RawValue,
}

/// The bytes of a file that holds `body`.
pub(super) fn seal(kind: Kind, body: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    Ok(seal_json(kind, &serde_json::to_string(body)?))
}

/// The bytes of a file whose body is already JSON.
pub(super) fn seal_json(kind: Kind, body: &str) -> Vec<u8> {
    let (kind, checksum) = (kind.word(), crc32fast::hash(body.as_bytes()));
    let head = format!(r#"{{"groanhold":"{kind}","version":{VERSION},"checksum":{checksum},"#);
    [head.as_bytes(), br#""body":"#, body.as_bytes(), b"}\n"].concat()
}

/// The body of an intact file of this `kind`.
pub(super) fn unseal<'a, T: Deserialize<'a>>(kind: Kind, bytes: &'a [u8]) -> Result<T, ReadError> {
    Ok(serde_json::from_str(open(kind, bytes)?.1)?)
}

/// The same unparsed, after the file's format.
pub(super) fn open(wanted: Kind, bytes: &[u8]) -> Result<(u64, &str), ReadError> {
    // An editor may add a byte order mark to a file that it was only meant to show.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let envelope = match serde_json::from_slice::<Envelope>(bytes) {
        Ok(envelope) => envelope,
        Err(error) => {
            return Err(match serde_json::from_slice(bytes) {
                Ok(Versioned { version }) if version > VERSION => ReadError::Newer(version),
                _ if error.is_eof() => ReadError::damaged("it ends too early"),
                _ => error.into(),
            });
        }
    };
    let body = envelope.body.get();
    if envelope.version > VERSION {
        Err(ReadError::Newer(envelope.version))
    } else if envelope.version == 0 {
        Err(ReadError::damaged("there is no format 0"))
    } else if envelope.groanhold != wanted {
        Err(ReadError::OtherKind { found: envelope.groanhold.word(), wanted: wanted.word() })
    } else if crc32fast::hash(body.as_bytes()) != envelope.checksum {
        Err(ReadError::damaged("its checksum does not match"))
    } else {
        Ok((envelope.version, body))
    }
}
