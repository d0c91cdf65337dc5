//! Sentences with gaps, such as `Each kill heals you by {heal}.`

use serde::{Deserialize, Serialize};

use super::name::is_control;

const LONGEST: usize = 300;

/// One line of plain text, in which braces mark the gaps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Template(String);

/// Some text that is not a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one line of plain text, of at most {LONGEST} bytes")]
pub(crate) struct TemplateError;

impl Template {
    /// The names in braces.
    pub(super) fn gaps(&self) -> impl Iterator<Item = &str> {
        self.0.split('{').skip(1).map(|piece| piece.split_once('}').map_or(piece, |(gap, _)| gap))
    }

    /// Fills each gap in one pass, so that braces in a player's name stay as they are.
    pub(crate) fn fill(&self, value: impl Fn(&str) -> Option<String>) -> String {
        let mut pieces = self.0.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| {
            let (gap, rest) = piece.split_once('}').unwrap_or((piece, ""));
            text + &value(gap).unwrap_or_default() + rest
        })
    }
}

impl TryFrom<String> for Template {
    type Error = TemplateError;

    fn try_from(text: String) -> Result<Self, TemplateError> {
        let is_plain = text.len() <= LONGEST && !text.contains(is_control);
        is_plain.then_some(Self(text)).ok_or(TemplateError)
    }
}
