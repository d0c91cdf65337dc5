//! What a descent has earned: first a stat point, then a perk.

use bevy_egui::egui::Ui;

use super::{Hud, cards::perk_picture, option_cards::OptionCard};
use crate::{
    content::{RuleSet, Stat, Trait},
    rules::{
        Sheet,
        delve::{Camp, Promotion},
    },
    window::{
        art, hero_stats,
        keys::Control,
        play::{Input, OFFER_KEYS},
        theme::text,
    },
};

impl Hud<'_, '_> {
    pub(super) fn promotion(
        &mut self,
        ui: &mut Ui,
        camp: &Camp,
        promotion: &Promotion,
        hero: &Sheet,
    ) {
        let stat = self.controller.as_ref().and_then(|controller| controller.stat_choice());
        let perk_option = |(&perk, control): (&Trait, Control)| OptionCard {
            control,
            picture: perk_picture(perk),
            title: perk.name().to_owned(),
            about: perk.describe(&camp.rules.perks),
            refusal: None,
            takes_focus: false,
        };
        let mut options: Vec<OptionCard> = match stat {
            None => (Stat::ALL.into_iter().zip(OFFER_KEYS))
                .map(|(stat, control)| stat_option(hero, stat, control, camp.rules.heroes))
                .collect(),
            Some(_) => promotion.perks.iter().zip(OFFER_KEYS).map(perk_option).collect(),
        };
        if let Some(first) = options.iter_mut().find(|option| option.refusal.is_none()) {
            first.takes_focus = true;
        }
        let step = if stat.is_some() { "Now choose a perk" } else { "Raise a stat" };
        ui.label(text::subheading(format!("{step} for {}", hero.name)));

        let zoom = if ui.available_width() > 680.0 { 3.0 } else { 2.0 };
        // Each step has cards of its own, so that the focus starts afresh.
        ui.push_id((hero.id, stat.is_some()), |ui| self.options(ui, &options, 3, zoom));
        if let Some(stat) = stat
            && self
                .keyed(&format!("Not {stat} after all"), "icon-undo", Control::TakeBack)
                .pressed(ui)
        {
            self.input(ui, Input::Press(Control::TakeBack));
        }
    }
}

fn stat_option(hero: &Sheet, stat: Stat, control: Control, rules: RuleSet) -> OptionCard {
    let (points, raised) = (hero.stats.get(stat), hero.raised(stat, rules));
    let gain = match stat {
        Stat::Str => "+1 damage, and +1 to disarm or hold on.".to_owned(),
        Stat::Dex => "+1 to hit, to AC and to initiative.".to_owned(),
        Stat::Con => format!("+{} HP.", rules.hp_per_con),
    };
    OptionCard {
        picture: art::picture(hero_stats::stat_icon(stat)),
        title: raised.as_ref().map_or_else(
            || format!("{stat} {points}"),
            |raised| format!("{stat} {points} → {}", raised.stats.get(stat)),
        ),
        control,
        takes_focus: false,
        about: gain,
        refusal: raised.is_none().then(|| "That is as high as a stat goes.".to_owned()),
    }
}
