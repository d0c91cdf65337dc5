//! What a quiet room of Delve offers: racks, wares, a shrine, the stairs and the Professor.

use crate::{
    rules::{
        Command, DelveAction, Sheet, Ware,
        delve::{Camp, Contents},
    },
    terminal::wording,
};

/// One numbered choice.
pub(super) struct Offer {
    pub(super) label: String,
    pub(super) command: Command,
}

/// Everything on offer, affordable or not: a refusal says what is missing.
pub(super) fn of(camp: &Camp) -> Vec<Offer> {
    let rules = &camp.rules;
    let for_party = |label: String, action: DelveAction| {
        vec![Offer { label, command: Command::new(camp.decider(), action.into()) }]
    };
    let for_each_hero = |label: String, action: DelveAction| -> Vec<Offer> {
        let offer = |hero: &Sheet| Offer {
            label: if camp.party.len() > 1 {
                format!("{label} ({})", hero.name)
            } else {
                label.clone()
            },
            command: Command::new(hero.id, action.into()),
        };
        camp.party.iter().map(offer).collect()
    };
    match &camp.contents {
        Contents::Rack(weapons) => (0..)
            .zip(weapons)
            .flat_map(|(place, weapon)| {
                for_each_hero(
                    format!("Swap for the {}", wording::weapon(weapon)),
                    DelveAction::Take(place),
                )
            })
            .collect(),
        Contents::Merchant(wares) => (0..)
            .zip(wares)
            .flat_map(|(place, (ware, price))| {
                let (label, buy) =
                    (|what| format!("Buy {what} for {price} gp"), DelveAction::Buy(place));
                match ware {
                    Ware::Elixir => {
                        for_party(label(format!("an elixir of {}", rules.elixir_heals)), buy)
                    }
                    Ware::Weapon(weapon) => {
                        for_each_hero(label(format!("the {}", wording::weapon(weapon))), buy)
                    }
                    Ware::Armor => for_each_hero(label("armour (+1 AC)".to_owned()), buy),
                }
            })
            .collect(),
        Contents::Shrine => for_each_hero(
            format!(
                "Pray: a d20 of {} or more heals you and adds {} to your maximum HP; \
                 less costs {} HP, but never kills",
                rules.shrine.needs, rules.shrine.blessing, rules.shrine.curse
            ),
            DelveAction::Pray,
        ),
        Contents::Stairs => for_party(
            format!("Pay the toll of {} gp and descend", rules.toll),
            DelveAction::Descend,
        ),
        Contents::Study => {
            let pay = for_party(format!("Pay the fee of {} gp", rules.fee), DelveAction::PayFee);
            let fight = for_party(
                "Fight the Professor, with no way out".to_owned(),
                DelveAction::Challenge,
            );
            pay.into_iter().chain(fight).collect()
        }
        _ => Vec::new(),
    }
}
