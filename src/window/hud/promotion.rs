//! What a descent has earned: first a stat point, then a perk.

use bevy_egui::egui::{Ui, vec2};

use super::{Hud, cards::perk_picture};
use crate::{
    content::{RuleSet, Stat, Trait},
    rules::{
        Sheet,
        delve::{Camp, Promotion},
    },
    window::{
        art::{self, Picture},
        keys::Control,
        play::{OFFER_KEYS, Wish},
        sheet,
        theme::{button::Button, card::Card, text},
    },
};

/// One of the three cards.
struct Pick {
    picture: &'static Picture,
    title: String,
    about: String,
    refusal: Option<&'static str>,
}

impl Hud<'_, '_> {
    pub(super) fn promotion(
        &mut self,
        ui: &mut Ui,
        camp: &Camp,
        promotion: &Promotion,
        hero: &Sheet,
    ) {
        let stat = self.session.as_ref().and_then(|session| session.stat_choice());
        let perk = |&perk: &Trait| Pick {
            picture: perk_picture(perk),
            title: perk.name().to_owned(),
            about: perk.describe(&camp.rules.perks),
            refusal: None,
        };
        let options: Vec<Pick> = match stat {
            None => Stat::ALL.map(|stat| stat_option(hero, stat, camp.rules.heroes)).into(),
            Some(_) => promotion.perks.iter().map(perk).collect(),
        };
        let step = if stat.is_some() { "Now choose a perk" } else { "Raise a stat" };
        ui.label(text::subheading(format!("{step} for {}", hero.name)));

        let width = (ui.available_width() - 16.0) / 3.0 - 0.5;
        let (picture, zoom) =
            if width > 220.0 { (vec2(36.0, 72.0), 3.0) } else { (vec2(20.0, 128.0), 2.0) };
        let first = options.iter().position(|option| option.refusal.is_none());
        // Each step has cards of its own, so that the focus starts afresh.
        ui.push_id((hero.id, stat.is_some()), |ui| {
            ui.horizontal_top(|ui| {
                for (place, (option, control)) in options.iter().zip(OFFER_KEYS).enumerate() {
                    let title =
                        format!("{}. {}", self.profile.bindings().label(control), option.title);
                    let button = Button::new(&option.title)
                        .default_focus(Some(place) == first)
                        .unless(option.refusal);
                    if (Card { title: &title, about: &option.about, picture, width }).with_picture(
                        ui,
                        button,
                        option.picture,
                        zoom,
                    ) {
                        self.wish(ui, Wish::Press(control));
                    }
                }
            });
        });
        if let Some(stat) = stat
            && self
                .keyed(&format!("Not {stat} after all"), "icon-undo", Control::TakeBack)
                .pressed(ui)
        {
            self.wish(ui, Wish::Press(Control::TakeBack));
        }
    }
}

fn stat_option(hero: &Sheet, stat: Stat, rules: RuleSet) -> Pick {
    let (points, raised) = (hero.stats.get(stat), hero.raised(stat, rules));
    let gain = match stat {
        Stat::Str => "+1 damage, and +1 to disarm or hold on.".to_owned(),
        Stat::Dex => "+1 to hit, to AC and to initiative.".to_owned(),
        Stat::Con => format!("+{} HP.", rules.hp_per_con),
    };
    Pick {
        picture: art::picture(sheet::stat_icon(stat)),
        title: raised.as_ref().map_or_else(
            || format!("{stat} {points}"),
            |raised| format!("{stat} {points} → {}", raised.stats.get(stat)),
        ),
        about: gain,
        refusal: raised.is_none().then_some("That is as high as a stat goes."),
    }
}
