//! What a quiet room of Delve offers: rewards, racks, wares, events, a shrine, the stairs and the Professor.

use super::words::{damage_span, weapon_terms};
use crate::{
    content::{Catalog, Choice, Consequence, Id, Weapon, WeaponKind, delve::ShrineRules},
    rules::{Camp, DelveAction, delve::consequence_of},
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
    Relic(Id),
    Item(Id),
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
                let line = format!("Swap for the {}", with_quality(weapon, &rules.catalog));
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
                let offer = Self::of_ware(action, ware, camp, hero);
                let line = format!("Buy {} for {price} gp", offer.line);
                Self { line, title: format!("{}, {price} gp", offer.title), ..offer }
            }
            (DelveAction::Claim(place), RoomContents::Spoils { wares, .. }) => {
                let offer = Self::of_ware(action, wares.get(place)?, camp, hero);
                Self { line: format!("Pick {}", offer.line), is_personal: true, ..offer }
            }
            (DelveAction::Choose(place), _) => {
                let Choice { label, brings } = camp.choices().get(place)?;
                let terms: Vec<String> =
                    brings.iter().map(|&it| consequence(it, &rules.catalog)).collect();
                let (terms, picture) = (terms.join(" "), picture_of(brings.last().copied()));
                personal(format!("{label}. {terms}"), picture, label.to_string(), terms)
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
                let is_reward =
                    |room| matches!(camp.map.contents(room), Some(RoomContents::Spoils { .. }));
                let unclaimed = camp.map.rooms.route(camp.map.here, is_reward);
                let unclaimed = unclaimed.map_or("", |_| ", leaving a reward unclaimed");
                let note = shortfall(rules.toll).or(outlook).unwrap_or_default();
                for_party(
                    format!("Pay the toll of {} gp and descend{unclaimed}", rules.toll),
                    Named("icon-stairs"),
                    format!("Pay {} gp and descend{unclaimed}", rules.toll),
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
                "Fight him through three phases, for a higher score. There are no doors to run to."
                    .to_owned(),
            ),
            _ => return None,
        })
    }

    /// Its line is only the object of a sentence.
    fn of_ware(action: DelveAction, ware: &'a Ware, camp: &Camp, hero: &Actor) -> Self {
        use OfferPicture::Named;
        let (catalog, heals) = (&camp.rules.catalog, hero.elixir_heals(camp.rules));
        let (line, picture, title, terms) = match *ware {
            Ware::Elixir => (
                format!("an elixir of {heals}"),
                Named("elixir"),
                "Elixir",
                format!("Heals {heals}.\nYou carry {}.", camp.game.purse.elixirs),
            ),
            Ware::Armor => (
                format!("armour (+{} AC)", Ware::ARMOR),
                Named("icon-shield"),
                "Armour",
                format!("+{} AC for good.\nNow: AC {}", Ware::ARMOR, hero.present_armor()),
            ),
            Ware::Weapon(ref weapon) => (
                format!("the {}", with_quality(weapon, catalog)),
                OfferPicture::Weapon(weapon),
                weapon.name().as_str(),
                compare(weapon, hero, catalog),
            ),
            Ware::Relic(id) | Ware::Item(id) => {
                let (name, terms) = (catalog.name(id), prize_terms(id, catalog));
                let picture = picture_of(consequence_of(ware));
                (format!("{name} ({})", terms.trim_end_matches('.')), picture, name, terms)
            }
        };
        let is_personal = !matches!(ware, Ware::Elixir | Ware::Item(_));
        Self { action, is_personal, line, picture, title: title.to_owned(), terms }
    }
}

/// Such as `Ada the Thief, 4/4/2, with the Spear`.
pub(crate) fn build_title(hero: &Actor) -> String {
    let class = hero.training.map(|it| format!(" the {}", it.class)).unwrap_or_default();
    format!("{}{class}, {}, with the {}", hero.name, hero.stats, hero.weapon.name())
}

/// What a relic or a perk does after its family's name, or what an item does.
pub(crate) fn prize_terms(id: Id, catalog: &Catalog) -> String {
    match catalog.trait_def(id).map(|def| def.family) {
        Some(Some(family)) => format!("{family}. {}", catalog.describe(id)),
        Some(None) => catalog.describe(id),
        None => format!("One use. {}", catalog.describe(id)),
    }
}

/// As a sentence.
pub(super) fn consequence(consequence: Consequence, catalog: &Catalog) -> String {
    match consequence {
        Consequence::Gold(gold) => format!("Gain {gold} gp."),
        Consequence::Pay(gold) => format!("Pay {gold} gp."),
        Consequence::Heal(hp) => format!("Heal {hp}."),
        Consequence::Wound(hp) => format!("Lose {hp} HP, but never your last."),
        Consequence::MaxHp(by) => format!("{} maximum HP.", by.signed()),
        Consequence::Stat(stat) => format!("+1 {stat}."),
        Consequence::Armor => format!("+{} AC.", Ware::ARMOR),
        Consequence::Elixir => "Gain an elixir.".to_owned(),
        Consequence::GiveElixir => "Give up an elixir.".to_owned(),
        Consequence::Item(id) => format!("Gain {}: {}", catalog.name(id), prize_terms(id, catalog)),
        Consequence::Relic(id) => format!("Gain {}", catalog.entry(id)),
        Consequence::AnyRelic => "Gain a relic, sight unseen.".to_owned(),
        Consequence::Doors(doors) => format!("{doors} more rooms before the bell."),
    }
}

fn picture_of<'a>(gain: Option<Consequence>) -> OfferPicture<'a> {
    OfferPicture::Named(match gain {
        Some(Consequence::Relic(id)) => return OfferPicture::Relic(id),
        Some(Consequence::Item(id)) => return OfferPicture::Item(id),
        Some(Consequence::Gold(_) | Consequence::Pay(_)) => "icon-coin",
        Some(Consequence::Heal(_) | Consequence::Wound(_) | Consequence::MaxHp(_)) => "icon-heart",
        Some(Consequence::Elixir | Consequence::GiveElixir) => "icon-elixir",
        Some(Consequence::Armor) => "icon-shield",
        Some(Consequence::Doors(_)) => "icon-bell",
        Some(Consequence::Stat(_) | Consequence::AnyRelic) | None => "icon-star",
    })
}

/// Such as `Keen Spear +1 (1d8+1, +2 to hit, range 2). Critical hits come on …`.
fn with_quality(weapon: &Weapon, catalog: &Catalog) -> String {
    let quality =
        weapon.quality().map(|id| format!(". {}", catalog.describe(id).trim_end_matches('.')));
    let (terms, technique) = (weapon_terms(weapon), catalog.name(WeaponKind::of(weapon).technique));
    format!("{} ({terms}, with {technique}{})", weapon.name(), quality.unwrap_or_default())
}

/// A weapon beside the one that `hero` holds.
fn compare(weapon: &Weapon, hero: &Actor, catalog: &Catalog) -> String {
    let [would, does] = [weapon, hero.weapon].map(|weapon| damage_span(&hero.attack_with(weapon)));
    let [brings, has] = [weapon, hero.weapon].map(|weapon| WeaponKind::of(weapon).technique);
    let technique =
        if brings == has { format!("{}.", catalog.name(has)) } else { catalog.entry(brings) };
    let quality =
        weapon.quality().map(|id| format!(" {}", catalog.describe(id))).unwrap_or_default();
    let [new, old] = [weapon, hero.weapon].map(weapon_terms);
    let has = catalog.name(has);
    format!("{new}. Deals {would}.{quality}\n{technique}\nNow: {old}. Deals {does}. {has}.")
}
