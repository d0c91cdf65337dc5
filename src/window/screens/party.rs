//! All that Delve's heroes can do and hold, in words.

use bevy_egui::egui::Ui;

use super::page::{Nav, Page};
use crate::{
    content::Id,
    present::{build_title, prize_terms},
    state::{Actor, GameState},
    window::{
        art::{self, Picture},
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

/// The page, as the game stood when it was opened.
#[derive(Clone)]
pub(super) struct Party(Vec<(String, Vec<Holding>)>);

/// A move, a relic or an item.
#[derive(Clone)]
struct Holding {
    picture: &'static Picture,
    name: String,
    terms: String,
}

impl Party {
    pub(super) fn of(state: &GameState) -> Option<Self> {
        let catalog = state.catalog();
        let ability = |id: Id| Holding {
            picture: art::picture(&art::move_icon(id)),
            name: catalog.name(id).to_owned(),
            terms: catalog.terms(id),
        };
        let section = |hero: &Actor| {
            let relics = hero.traits.iter().map(|def| Holding {
                picture: art::perk(def.id),
                name: def.name.to_string(),
                terms: prize_terms(def.id, catalog),
            });
            (build_title(hero), hero.abilities().map(ability).chain(relics).collect())
        };
        let items = ("Items".to_owned(), state.purse.items().map(ability).collect());
        let items = state.is_delve().then_some(items);
        state.is_tactical().then(|| Self(state.heroes().map(section).chain(items).collect()))
    }
}

impl Page for Party {
    fn title(&self) -> String {
        "Build".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn back_button(&self) -> Option<Button> {
        Some(Button::new("Back").default_focus(true))
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        for (heading, holdings) in self.0.iter().filter(|(_, holdings)| !holdings.is_empty()) {
            ui.label(text::subheading(heading));
            for Holding { picture, name, terms } in holdings {
                ui.horizontal_top(|ui| {
                    widgets::picture(ui, picture);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 1.0;
                        ui.label(text::strong(name));
                        ui.label(terms);
                    });
                });
            }
        }
        None
    }
}
