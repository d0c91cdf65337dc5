//! The bottom panel between Delve's fights: the doors, and what the room offers.

use bevy_egui::egui::Ui;

use super::{
    buttons::ActionButtons,
    option_cards::{self, CardPicture, OptionCard},
    promotion,
};
use crate::{
    content::Stat,
    present::{Offer, OfferPicture, rooms},
    rules::{Camp, Situation},
    state::{Actor, Promotion, RoomContents},
    window::{
        art::{self, weapon_picture},
        keys::Control,
        play::OFFER_KEYS,
        theme::{button::Button, text},
    },
};

pub(super) fn show(ui: &mut Ui, stat_choice: Option<Stat>, buttons: &mut ActionButtons) {
    let ActionButtons { state, previews, .. } = *buttons;
    let here = state.map.map(|map| (map.depth, map.here));
    // While events play, the previews may still be those of the room before.
    let situation = previews.situation();
    let camp = match &situation {
        Situation::Camp(camp) if Some((camp.map.depth, camp.map.here)) == here => Some(camp),
        _ => None,
    };
    let hero = previews.actor.and_then(|actor| state.actor(actor));
    match camp.zip(hero) {
        Some((Camp { promotion: Some(promotion), rules, .. }, hero)) => {
            return promotion::show(ui, promotion, rules, hero, stat_choice, buttons);
        }
        Some((camp, hero)) => {
            ui.label(text::subheading(rooms::greeting(camp, hero)));
            if let RoomContents::Incident { id, .. } = *camp.contents {
                ui.label(state.catalog().describe(id));
            }
            offers(ui, camp, hero, buttons);
        }
        None if let Some(Promotion { actor, .. }) = camp.and_then(|camp| camp.promotion) => {
            ui.label(text::subheading(format!(
                "{} is choosing a stat and a perk",
                state.name(*actor)
            )));
        }
        None => _ = ui.label(text::subheading(rooms::CHOOSE_A_DOOR)),
    }
    ui.horizontal_wrapped(|ui| {
        buttons.doors(ui);
        ui.add_space(8.0);
        let heals = (camp.zip(hero))
            .map(|(camp, hero)| format!("An elixir heals {}.", hero.elixir_heals(camp.rules)));
        let drink = buttons.keyed("Drink", "icon-elixir", Control::Drink);
        buttons.show(ui, heals.into_iter().fold(drink, Button::tip), Control::Drink);
        if let Some(hero) = hero.filter(|_| state.heroes().count() > 1 && previews.own.is_none()) {
            let switch = buttons
                .keyed(&format!("Acting: {}", hero.name), "icon-helm", Control::NextTarget)
                .tip("Switch who picks, drinks, buys and prays.");
            buttons.show(ui, switch, Control::NextTarget);
        }
    });
}

fn offers(ui: &mut Ui, camp: &Camp, hero: &Actor, buttons: &mut ActionButtons) {
    let previews = buttons.previews;
    let option = |(offer, control): (Offer, Control)| OptionCard {
        control,
        picture: CardPicture::Art(match offer.picture {
            OfferPicture::Weapon(weapon) => weapon_picture(weapon),
            OfferPicture::Named(name) => art::picture(name),
            OfferPicture::Relic(id) => art::perk(id),
            OfferPicture::Item(id) => art::picture(&art::move_icon(id)),
        }),
        title: offer.title,
        about: offer.terms,
        refusal: previews.refusal(offer.action.into()).map(|refusal| refusal.to_string()),
        takes_focus: false,
    };
    let options: Vec<OptionCard> =
        Offer::all(camp, hero).into_iter().zip(OFFER_KEYS).map(option).collect();
    let is_wide = ui.available_width() > 800.0;
    let columns = match options.len() {
        4 if is_wide => 4,
        count if is_wide => count.clamp(2, 3),
        3 => 3,
        count => count.clamp(1, 2),
    };
    option_cards::show(ui, &options, columns, buttons);
}
