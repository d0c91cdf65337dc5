//! What a quiet room of Delve offers: racks, wares, a shrine, the stairs and the Professor.

use super::words::{self, damage_span, weapon_terms};
use crate::{
    content::{Catalog, Weapon, WeaponKind, delve::ShrineRules},
    rules::{Camp, DelveAction},
    state::{Actor, Listing, RoomContents, Ware},
};

/// One thing on offer, affordable or not.
pub(crate) struct Offer<'a> {
    pub(crate) action: DelveAction,
    /// Whether it matters which hero takes it.
    pub(crate) is_personal: bool,
    /// All of it in one line.
    pub(crate) line: String,
    /// The same as a card: a picture, a title, and the terms as they concern one hero.
    pub(crate) picture: OfferPicture<'a>,
    pub(crate) title: String,
    pub(crate) terms: String,
}

/// What a card shows.
pub(crate) enum OfferPicture<'a> {
    Weapon(&'a Weapon),
    Named(&'static str),
}

impl<'a> Offer<'a> {
    /// The room's offers to `hero`, in order.
    pub(crate) fn all(camp: &Camp<'a>, hero: &Actor) -> Vec<Self> {
        camp.offers().into_iter().filter_map(|action| Self::of(action, camp, hero)).collect()
    }

    fn of(action: DelveAction, camp: &Camp<'a>, hero: &Actor) -> Option<Self> {
        use OfferPicture::Named;
        let (rules, purse) = (camp.rules, camp.game.purse);
        let for_party = |line, picture, title, terms| Self {
            action,
            is_personal: false,
            line,
            picture,
            title,
            terms,
        };
        let personal = |line, picture, title, terms| Self {
            is_personal: true,
            ..for_party(line, picture, title, terms)
        };
        let shortfall =
            |price| (purse.gold < price).then(|| format!(" You have only {} gp.", purse.gold));
        Some(match (action, camp.contents) {
            (DelveAction::Take(place), RoomContents::Rack(weapons)) => {
                let weapon = weapons.get(place)?;
                let line = format!("Swap for the {}", words::weapon(weapon));
                let title = format!("Take the {}", weapon.name());
                personal(
                    line,
                    OfferPicture::Weapon(weapon),
                    title,
                    compare(weapon, hero, &rules.catalog),
                )
            }
            (DelveAction::Buy(place), RoomContents::Merchant(wares)) => {
                let Listing { ware, price, .. } = wares.get(place)?;
                let line = |what: String| format!("Buy {what} for {price} gp");
                let title = |what: &str| format!("{what}, {price} gp");
                match ware {
                    Ware::Elixir => for_party(
                        line(format!("an elixir of {}", rules.elixir_heals)),
                        Named("elixir"),
                        title("Elixir"),
                        format!("Heals {}.\nYou carry {}.", rules.elixir_heals, purse.elixirs),
                    ),
                    Ware::Armor => personal(
                        line(format!("armour (+{} AC)", Ware::ARMOR)),
                        Named("icon-shield"),
                        title("Armour"),
                        format!("+{} AC for good.\nNow: AC {}", Ware::ARMOR, hero.armor),
                    ),
                    Ware::Weapon(weapon) => personal(
                        line(format!("the {}", words::weapon(weapon))),
                        OfferPicture::Weapon(weapon),
                        title(weapon.name().as_str()),
                        compare(weapon, hero, &rules.catalog),
                    ),
                }
            }
            (DelveAction::Pray, _) => {
                let ShrineRules { needs, blessing, curse } = rules.shrine;
                let risk = format!("costs {curse} HP, but never kills");
                personal(
                    format!(
                        "Pray: a d20 of {needs} or more heals you and adds {blessing} to your \
                             maximum HP; less {risk}"
                    ),
                    Named("icon-die"),
                    "Pray".to_owned(),
                    format!(
                        "A d20 of {needs} or more heals you fully and adds {blessing} HP for good. \
                             Less {risk}."
                    ),
                )
            }
            (DelveAction::Descend, _) => {
                let outlook = (usize::from(camp.map.depth.0) == rules.floors.len()).then(|| {
                    let left = purse.gold - rules.toll;
                    format!(" You will have {left} gp of the Professor's fee of {}.", rules.fee)
                });
                let note = shortfall(rules.toll).or(outlook).unwrap_or_default();
                for_party(
                    format!("Pay the toll of {} gp and descend", rules.toll),
                    Named("icon-stairs"),
                    format!("Pay {} gp and descend", rules.toll),
                    format!("Rest, and gain a stat point and a perk. There is no way back.{note}"),
                )
            }
            (DelveAction::PayFee, _) => for_party(
                format!("Pay the fee of {} gp", rules.fee),
                Named("icon-coin"),
                format!("Pay his fee of {} gp", rules.fee),
                format!("Win, quietly.{}", shortfall(rules.fee).unwrap_or_default()),
            ),
            (DelveAction::Challenge, _) => for_party(
                "Fight the Professor, with no way out".to_owned(),
                Named("icon-fight"),
                "Dispute the fee".to_owned(),
                "Fight him, for a higher score. There are no doors to run to.".to_owned(),
            ),
            _ => return None,
        })
    }
}

/// A weapon beside the one that `hero` holds.
fn compare(weapon: &Weapon, hero: &Actor, catalog: &Catalog) -> String {
    let [new, old] = [weapon, hero.weapon].map(weapon_terms);
    let [would, does] = [weapon, hero.weapon].map(|weapon| damage_span(&hero.attack_with(weapon)));
    let [brings, has] =
        [weapon, hero.weapon].map(|weapon| catalog.name(WeaponKind::of(weapon).technique));
    format!("{new}. Deals {would}. {brings}.\nNow: {old}. Deals {does}. {has}.")
}
