//! What a quiet room of Delve offers: racks, wares, a shrine, the stairs and the Professor.

use crate::{
    rules::{
        Command, DelveAction, Ware,
        delve::{Camp, Contents},
    },
    terminal::wording,
};

/// One numbered choice.
pub(super) struct Offer {
    pub(super) label: String,
    pub(super) command: Command,
}

/// Whom an offer is made to.
enum Taker {
    Party,
    EachHero,
}

/// Everything on offer, affordable or not: a refusal says what is missing.
pub(super) fn of(camp: &Camp) -> Vec<Offer> {
    let mut offers = Vec::new();
    for action in camp.offers() {
        let offer = |label, actor| Offer { label, command: Command::new(actor, action.into()) };
        match describe(action, camp) {
            Some((label, Taker::EachHero)) if camp.party.len() > 1 => offers.extend(
                camp.party.iter().map(|hero| offer(format!("{label} ({})", hero.name), hero.id)),
            ),
            Some((label, _)) => offers.push(offer(label, camp.decider())),
            None => {}
        }
    }
    offers
}

fn describe(action: DelveAction, camp: &Camp) -> Option<(String, Taker)> {
    let rules = &camp.rules;
    Some(match (action, &camp.contents) {
        (DelveAction::Take(place), Contents::Rack(weapons)) => {
            (format!("Swap for the {}", wording::weapon(weapons.get(place)?)), Taker::EachHero)
        }
        (DelveAction::Buy(place), Contents::Merchant(wares)) => {
            let (ware, price) = wares.get(place)?;
            let (what, taker) = match ware {
                Ware::Elixir => (format!("an elixir of {}", rules.elixir_heals), Taker::Party),
                Ware::Weapon(weapon) => {
                    (format!("the {}", wording::weapon(weapon)), Taker::EachHero)
                }
                Ware::Armor => (format!("armour (+{} AC)", Ware::ARMOR), Taker::EachHero),
            };
            (format!("Buy {what} for {price} gp"), taker)
        }
        (DelveAction::Pray, _) => {
            let terms = format!(
                "Pray: a d20 of {} or more heals you and adds {} to your maximum HP; \
                 less costs {} HP, but never kills",
                rules.shrine.needs, rules.shrine.blessing, rules.shrine.curse
            );
            (terms, Taker::EachHero)
        }
        (DelveAction::Descend, _) => {
            (format!("Pay the toll of {} gp and descend", rules.toll), Taker::Party)
        }
        (DelveAction::PayFee, _) => (format!("Pay the fee of {} gp", rules.fee), Taker::Party),
        (DelveAction::Challenge, _) => {
            ("Fight the Professor, with no way out".to_owned(), Taker::Party)
        }
        _ => return None,
    })
}
