//! The rules and the keys, with their numbers taken from the game's own data.

use std::sync::LazyLock;

use bevy_egui::egui::Ui;
use serde::Deserialize;

use super::page::{Nav, Page};
use crate::{
    content::{BUILT_IN, Pace, Template, delve::DelveRules, tourney::TourneyRules},
    present::{
        reference::{self, Entry},
        rooms::hint_sign,
    },
    state::{GameState, Hint, Mode},
    window::{
        art,
        keys::BINDINGS,
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

const SPACING: f32 = 9.0;

pub(super) static TEXT: LazyLock<HelpText> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/text/help.toml")).expect("a test reads this file")
});

/// The sections of `assets/text/help.toml`.
#[derive(Deserialize)]
pub(super) struct HelpText {
    duel: Vec<Remark>,
    dungeon: Vec<Remark>,
    delve: Vec<Remark>,
    delve_fights: Vec<Remark>,
    tourney: Vec<Remark>,
    pub(super) delve_setup: Vec<Remark>,
}

/// An icon, and a sentence or two with gaps for the rules' numbers.
#[derive(Deserialize)]
pub(super) struct Remark {
    icon: String,
    text: Template,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Duel,
    Dungeon,
    Delve,
    DelveFights,
    Tourney,
    Moves,
    Keys,
}

/// The page, which opens on the mode being played.
#[derive(Clone, Copy)]
pub(super) struct Help {
    topic: Topic,
    /// Its moves have other numbers than Delve's.
    is_in_tourney: bool,
}

impl Help {
    pub(super) const TITLE: &str = "How to Play";

    pub(super) fn new(state: &GameState) -> Self {
        let topic = match state.mode {
            None | Some(Mode::Duel(_)) => Topic::Duel,
            Some(Mode::Dungeon { .. }) => Topic::Dungeon,
            Some(Mode::Delve) if state.fight.is_some() => Topic::DelveFights,
            Some(Mode::Delve) => Topic::Delve,
            Some(Mode::Tourney) => Topic::Tourney,
        };
        Self { topic, is_in_tourney: topic == Topic::Tourney }
    }
}

impl Page for Help {
    fn title(&self) -> String {
        Self::TITLE.to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        // A steady height keeps the tabs under the pointer.
        ui.set_min_height((ui.ctx().content_rect().height() - 160.0).min(470.0));
        let tabs = [
            (Topic::Duel, "Duel"),
            (Topic::Dungeon, "Dungeon"),
            (Topic::Delve, "Delve"),
            (Topic::DelveFights, "Fights"),
            (Topic::Tourney, "Tourney"),
            (Topic::Moves, "Moves"),
            (Topic::Keys, "Keys"),
        ];
        let tab = |(topic, name)| (topic, Button::new(name).default_focus(topic == self.topic));
        let tabs = tabs.map(tab);
        widgets::choice(ui, &mut self.topic, tabs);
        ui.separator();
        match self.topic {
            Topic::Duel => remarks(ui, &TEXT.duel, SPACING),
            Topic::Dungeon => remarks(ui, &TEXT.dungeon, SPACING),
            Topic::Delve => {
                remarks(ui, &TEXT.delve, SPACING);
                for hint in Hint::ALL {
                    let meaning = format!("{}: {}", text::capitalised(hint.name()), hint.meaning());
                    widgets::remark(ui, &format!("icon-{}", hint_sign(hint)), meaning);
                }
            }
            Topic::DelveFights => remarks(ui, &TEXT.delve_fights, SPACING),
            Topic::Tourney => remarks(ui, &TEXT.tourney, SPACING),
            Topic::Moves => moves(ui, self.is_in_tourney),
            Topic::Keys => keys(ui, player_data),
        }
        None
    }
}

/// Shows a section of the text, with `spacing` between its remarks.
pub(super) fn remarks(ui: &mut Ui, section: &[Remark], spacing: f32) {
    ui.spacing_mut().item_spacing.y = spacing;
    for remark in section {
        widgets::remark(ui, &remark.icon, remark.text.fill(number));
    }
}

fn moves(ui: &mut Ui, is_in_tourney: bool) {
    let (moves, catalog) = if is_in_tourney {
        (reference::tourney_moves(TourneyRules::built_in()), &TourneyRules::built_in().catalog)
    } else {
        (reference::moves(DelveRules::built_in()), &DelveRules::built_in().catalog)
    };
    ui.spacing_mut().item_spacing.y = SPACING;
    for Entry { id, name, facts, text } in moves {
        widgets::remark(ui, &art::move_icon(id), format!("{name} ({facts}): {text}"));
    }
    ui.label(text::subheading("Statuses"));
    for Entry { id, name, text, .. } in reference::statuses(catalog) {
        widgets::sign_line(ui, &id.to_string(), format!("{name}: {text}").into());
    }
}

/// What fills a gap in the text.
fn number(gap: &str) -> Option<String> {
    let (classic, quick) = (Pace::Classic.rules(), Pace::Quick.rules());
    let (dungeon, delve) = (BUILT_IN.dungeon, DelveRules::built_in());
    Some(match gap {
        "classic_hp" => classic.base_hp.to_string(),
        "classic_ac" => classic.base_ac.to_string(),
        "quick_hp" => quick.base_hp.to_string(),
        "quick_ac" => quick.base_ac.to_string(),
        "steps" => classic.steps.to_string(),
        "disarm_turns" => classic.disarm_turns.to_string(),
        "goal" => dungeon.goal.to_string(),
        "monster_percent" => dungeon.monster_weight.to_string(),
        "gold_percent" => dungeon.gold.weight.to_string(),
        "least_gold" => dungeon.gold.least.to_string(),
        "most_gold" => dungeon.gold.most.to_string(),
        "elixir_percent" => dungeon.elixir.weight.to_string(),
        "least_elixir" => dungeon.elixir.least.to_string(),
        "most_elixir" => dungeon.elixir.most.to_string(),
        "floors" => delve.floors.len().to_string(),
        "doors" => delve.floors.first()?.doors.to_string(),
        "graves_open" => delve.moves?.graves_open.to_string(),
        "toll" => delve.toll.to_string(),
        "fee" => delve.fee.to_string(),
        "elixir_heals" => delve.elixir_heals.to_string(),
        "flanking" => delve.tactics.flanking.signed(),
        "crowded" => delve.tactics.crowded.signed(),
        "spikes" => delve.tactics.spikes.to_string(),
        "scar_percent" => delve.scar_percent.0.to_string(),
        "blast" => delve.moves?.blast.to_string(),
        "off_balance" => delve.moves?.off_balance.signed(),
        "overtime" => delve.moves?.overtime.to_string(),
        "tourney_off_balance" => TourneyRules::built_in().moves.off_balance.signed(),
        "tourney_pit" => TourneyRules::built_in().moves.pit.to_string(),
        "tourney_blast" => TourneyRules::built_in().moves.blast.to_string(),
        "ropes_round" => TourneyRules::built_in().ropes.first_round.to_string(),
        "ropes_every" => TourneyRules::built_in().ropes.every.to_string(),
        _ => return None,
    })
}

fn keys(ui: &mut Ui, player_data: &PlayerData) {
    let bound = BINDINGS.iter().map(|binding| {
        let bindings = player_data.bindings();
        let labels: Vec<_> =
            bindings.keys(binding).iter().map(|key| bindings.key_label(key)).collect();
        (text::strong(labels.join("  ")), binding.description)
    });
    let fixed = [
        (text::strong("Esc"), "Pause, or go back"),
        (text::strong("Tab  Enter"), "Choose and press any button"),
        (text::strong("Ctrl+Z"), "Take back movement"),
        (text::strong("Ctrl+Q"), "Save and exit"),
    ];
    let mut left: Vec<_> = bound.chain(fixed).collect();
    let right = left.split_off(left.len().div_ceil(2));
    ui.columns(2, |columns| {
        widgets::table(&mut columns[0], "left", [12.0, 8.0], left);
        widgets::table(&mut columns[1], "right", [12.0, 8.0], right);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gap_in_the_text_has_a_number() {
        let HelpText { duel, dungeon, delve, delve_fights, tourney, delve_setup } = &*TEXT;
        for remark in
            [duel, dungeon, delve, delve_fights, tourney, delve_setup].into_iter().flatten()
        {
            remark.text.fill(|gap| Some(number(gap).expect(gap)));
        }
    }
}
