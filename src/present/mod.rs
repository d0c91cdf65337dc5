//! The state and its events in words, for the window and the terminal alike.

mod arithmetic;
mod chance;
mod delve_narration;
mod feats;
mod feed;
pub(crate) mod forecast;
mod incoming;
mod intents;
mod licences;
mod narration;
mod offers;
mod outcomes;
mod proposal;
pub(crate) mod reference;
pub(crate) mod rooms;
mod round;
mod story;
pub(crate) mod terrain;
pub(crate) mod tourney;
pub(crate) mod words;

pub(crate) use arithmetic::workings;
pub(crate) use chance::{TOE_TO_TOE, percent};
pub(crate) use feats::{Achievements, met_in};
pub(crate) use feed::{Amount, FeedEntry};
pub(crate) use forecast::Forecast;
pub(crate) use intents::{Act, Intent};
pub(crate) use licences::LICENCES;
pub(crate) use narration::{Narrator, sentence};
pub(crate) use offers::{Offer, OfferPicture, build_title, prize_terms};
#[cfg(test)]
pub(crate) use outcomes::Outcome;
pub(crate) use proposal::{proposal_line, proposed_rooms};
pub(crate) use story::{SAME_FOR_ALL, daily_result, epilogue, killer, prologue, terms_in_force};
pub(crate) use words::count;
