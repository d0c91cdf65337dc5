//! The bottom panel between Delve's fights: the doors, and what the room offers.

use bevy_egui::egui::Ui;

use super::{
    buttons::ActionButtons,
    option_cards::{self, OptionCard},
    promotion,
};
use crate::{
    content::{Stat, Weapon},
    rules::{
        DelveAction, Depth, Sheet, Situation, Ware,
        delve::{Camp, Contents},
    },
    view::View,
    window::{
        art::{self, Picture, weapon_picture},
        hero_stats,
        keys::Control,
        play::{OFFER_KEYS, Previews},
        theme::{button::Button, text},
    },
};

pub(super) fn show(
    ui: &mut Ui,
    view: &View,
    previews: &Previews,
    stat_choice: Option<Stat>,
    buttons: &mut ActionButtons,
) {
    let here = view.map.as_ref().map(|map| (map.depth, map.here));
    // While events play, the previews may still be those of the room before.
    let camp = match &previews.situation {
        Situation::Camp(camp) if previews.room == here => Some(camp),
        _ => None,
    };
    let hero = previews.actor.and_then(|actor| view.actor(actor)).map(|hero| &hero.sheet);
    let depth = here.map(|(depth, _)| depth).unwrap_or_default();
    match camp.zip(hero) {
        Some((Camp { promotion: Some(promotion), rules, .. }, hero)) => {
            return promotion::show(ui, promotion, rules, hero, stat_choice, buttons);
        }
        Some((camp, hero)) => {
            ui.label(text::subheading(greeting(&camp.contents, depth)));
            offers(ui, previews, camp, hero, depth, buttons);
        }
        None => _ = ui.label(text::subheading(greeting(&Contents::Nothing, depth))),
    }
    ui.horizontal_wrapped(|ui| {
        buttons.doors(ui, view);
        ui.add_space(8.0);
        let heals = camp.map(|camp| format!("An elixir heals {}.", camp.rules.elixir_heals));
        let drink = buttons.keyed("Drink", "icon-elixir", Control::Drink);
        buttons.show(ui, heals.into_iter().fold(drink, Button::tip), Control::Drink);
        if let Some(hero) = hero.filter(|_| view.heroes().count() > 1) {
            let switch = buttons
                .keyed(&format!("Acting: {}", hero.name), "icon-helm", Control::NextTarget)
                .tip("Switch who drinks, buys and prays.");
            buttons.show(ui, switch, Control::NextTarget);
        }
    });
}

fn offers(
    ui: &mut Ui,
    previews: &Previews,
    camp: &Camp,
    hero: &Sheet,
    depth: Depth,
    buttons: &mut ActionButtons,
) {
    let option = |(offer, control): (DelveAction, Control)| {
        let (picture, title, about) = describe(offer, camp, hero)?;
        let refusal = previews.refusal(offer.into());
        let about = match (offer, refusal) {
            (DelveAction::Descend | DelveAction::PayFee, Some(_)) => {
                format!("{about} You have only {} gp.", camp.purse.gold)
            }
            (DelveAction::Descend, None) if usize::from(depth.0) == camp.rules.floors.len() => {
                format!(
                    "{about} You will have {} gp of the Professor's fee of {}.",
                    camp.purse.gold - camp.rules.toll,
                    camp.rules.fee
                )
            }
            _ => about,
        };
        let refusal = refusal.map(|refusal| refusal.to_string());
        Some(OptionCard { control, picture, title, about, refusal, takes_focus: false })
    };
    let options: Vec<OptionCard> =
        camp.offers().into_iter().zip(OFFER_KEYS).filter_map(option).collect();
    let is_wide = ui.available_width() > 800.0;
    let columns = if is_wide { options.len().max(2) } else { options.len().clamp(1, 2) };
    option_cards::show(ui, &options, columns, 2.0, buttons);
}

fn greeting(contents: &Contents, depth: Depth) -> &'static str {
    match contents {
        Contents::Rack(_) => "A weapon rack. Leave one, take one.",
        Contents::Merchant(wares) if wares.is_empty() => "“Sold out. No refunds.”",
        Contents::Merchant(_) if depth.0 > 2 => "“Last chance. The Professor takes no trade-ins.”",
        Contents::Merchant(_) => "“What is a toll, next to fine goods?”",
        Contents::Shrine => "A shrine holds out a die.",
        Contents::Stairs => "The stairs, and their toll box.",
        Contents::Study => "“Ah. You have come about your account.”",
        _ => "Choose a door",
    }
}

/// An offer's picture, its title and its terms.
fn describe(
    offer: DelveAction,
    camp: &Camp,
    hero: &Sheet,
) -> Option<(&'static Picture, String, String)> {
    let rules = &camp.rules;
    let compare = |weapon: &Weapon| {
        let [new, old] =
            [weapon, &hero.weapon].map(|weapon| hero.attack_with(weapon, &rules.perks));
        let range = if weapon.range().0 > 1 {
            format!(", range {}", weapon.range())
        } else {
            String::new()
        };
        let numbers = |attack| {
            format!(
                "{} damage, hit {}",
                hero_stats::damage_span(attack),
                hero_stats::to_hit(attack).signed()
            )
        };
        format!("{}{range}\nNow: {}", numbers(&new), numbers(&old))
    };
    Some(match (offer, &camp.contents) {
        (DelveAction::Take(place), Contents::Rack(weapons)) => {
            let weapon = weapons.get(place)?;
            (weapon_picture(weapon), format!("Take the {}", weapon.name()), compare(weapon))
        }
        (DelveAction::Buy(place), Contents::Merchant(wares)) => match wares.get(place)? {
            (Ware::Elixir, price) => (
                art::picture("elixir"),
                format!("Elixir, {price} gp"),
                format!("Heals {}.\nYou carry {}.", rules.elixir_heals, camp.purse.elixirs),
            ),
            (Ware::Armor, price) => (
                art::picture("icon-shield"),
                format!("Armour, {price} gp"),
                format!("+{} AC for good.\nNow: AC {}", Ware::ARMOR, hero.armor),
            ),
            (Ware::Weapon(weapon), price) => {
                (weapon_picture(weapon), format!("{}, {price} gp", weapon.name()), compare(weapon))
            }
        },
        (DelveAction::Pray, _) => {
            let shrine = rules.shrine;
            let terms = format!(
                "A d20 of {} or more heals you fully and adds {} HP for good. Less costs {} \
                 HP, but never kills.",
                shrine.needs, shrine.blessing, shrine.curse
            );
            (art::picture("icon-die"), "Pray".to_owned(), terms)
        }
        (DelveAction::Descend, _) => (
            art::picture("icon-stairs"),
            format!("Pay {} gp and descend", rules.toll),
            "Rest, and gain a stat point and a perk. There is no way back.".to_owned(),
        ),
        (DelveAction::PayFee, _) => (
            art::picture("icon-coin"),
            format!("Pay his fee of {} gp", rules.fee),
            "Win, quietly.".to_owned(),
        ),
        (DelveAction::Challenge, _) => (
            art::picture("icon-fight"),
            "Dispute the fee".to_owned(),
            "Fight him, for a higher score. There are no doors to run to.".to_owned(),
        ),
        _ => return None,
    })
}
