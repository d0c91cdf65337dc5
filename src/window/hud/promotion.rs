//! What a descent has earned: first a stat point, then a perk.

use bevy_egui::egui::Ui;

use super::{
    buttons::ActionButtons,
    option_cards::{self, CardPicture, OptionCard},
};
use crate::{
    content::{Id, RuleSet, Stat, delve::DelveRules},
    present::prize_terms,
    state::{Actor, Promotion},
    window::{art, hero_stats, keys::Control, play::OFFER_KEYS, theme::text},
};

/// `stat` is the one already chosen, if any.
pub(super) fn show(
    ui: &mut Ui,
    promotion: &Promotion,
    rules: &DelveRules,
    hero: &Actor,
    stat: Option<Stat>,
    buttons: &mut ActionButtons,
) {
    let perk_option = |(&perk, control): (&Id, Control)| OptionCard {
        control,
        picture: CardPicture::Art(art::perk(perk)),
        title: rules.catalog.name(perk).to_owned(),
        about: prize_terms(perk, &rules.catalog),
        refusal: None,
        takes_focus: false,
    };
    let mut options: Vec<OptionCard> = match stat {
        None => (Stat::ALL.into_iter().zip(OFFER_KEYS))
            .map(|(stat, control)| stat_option(hero, stat, control, rules.heroes))
            .collect(),
        Some(_) => promotion.perks.iter().zip(OFFER_KEYS).map(perk_option).collect(),
    };
    if let Some(first) = options.iter_mut().find(|option| option.refusal.is_none()) {
        first.takes_focus = true;
    }
    let step = if stat.is_some() { "Now choose a perk" } else { "Raise a stat" };
    ui.label(text::subheading(format!("{step} for {}", hero.name)));

    // Each step has cards of its own, so that the focus starts afresh.
    ui.push_id((hero.id, stat.is_some()), |ui| option_cards::show(ui, &options, 3, buttons));
    let undo =
        |stat| buttons.keyed(&format!("Not {stat} after all"), "icon-undo", Control::TakeBack);
    if stat.map(undo).is_some_and(|undo| undo.pressed(ui)) {
        buttons.press(ui, Control::TakeBack);
    }
}

fn stat_option(hero: &Actor, stat: Stat, control: Control, rules: RuleSet) -> OptionCard {
    let (points, raised) = (hero.stats.get(stat), hero.stats.raised(stat));
    let gain = match stat {
        Stat::Str => "+1 damage, and +1 in shoves and disarms.".to_owned(),
        Stat::Dex => "+1 to hit, to AC and to initiative.".to_owned(),
        Stat::Con => format!("+{} HP.", rules.hp_per_con),
    };
    let arrow = raised.map(|raised| format!(" → {}", raised.get(stat))).unwrap_or_default();
    OptionCard {
        control,
        picture: CardPicture::Art(art::picture(hero_stats::stat_icon(stat))),
        title: format!("{stat} {points}{arrow}"),
        about: gain,
        takes_focus: false,
        refusal: raised.is_none().then(|| "That is as high as a stat goes.".to_owned()),
    }
}
