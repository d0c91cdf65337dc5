//! The rules and the keys, with their numbers taken from the game's own data.

use bevy_egui::egui::{self, Ui};

use super::page::{Nav, Page};
use crate::{
    content::{BUILT_IN, Pace, delve::DelveRules},
    state::{GameState, Hint, Mode},
    window::{
        hero_stats,
        keys::{BINDINGS, KeyName},
        player_data::PlayerData,
        theme::{button::Button, text, widgets},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Duel,
    Dungeon,
    Delve,
    DelveFights,
    Keys,
}

/// The page, which opens on the mode being played.
#[derive(Clone, Copy)]
pub(super) struct Help {
    topic: Topic,
}

impl Help {
    pub(super) const TITLE: &str = "How to Play";

    pub(super) fn new(state: &GameState) -> Self {
        let topic = match state.mode {
            None | Some(Mode::Duel(_)) => Topic::Duel,
            Some(Mode::Dungeon { .. }) => Topic::Dungeon,
            Some(Mode::Delve) if state.fight.is_some() => Topic::DelveFights,
            Some(Mode::Delve) => Topic::Delve,
        };
        Self { topic }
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
            (Topic::DelveFights, "Delve's fights"),
            (Topic::Keys, "Keys"),
        ];
        let open = self.topic;
        widgets::choice(
            ui,
            &mut self.topic,
            tabs.map(|(topic, name)| (topic, Button::new(name).default_focus(topic == open))),
        );
        ui.separator();
        let lines = match self.topic {
            Topic::Duel => duel(),
            Topic::Dungeon => dungeon(),
            Topic::Delve => delve(),
            Topic::DelveFights => delve_fights(),
            Topic::Keys => return keys(ui, player_data),
        };
        ui.spacing_mut().item_spacing.y = 9.0;
        for (icon, line) in lines {
            widgets::remark(ui, icon, line);
        }
        None
    }
}

type Lines = Vec<(&'static str, String)>;

fn duel() -> Lines {
    let (classic, quick) = (Pace::Classic.rules(), Pace::Quick.rules());
    vec![
        (
            "icon-str",
            "A hero spreads 10 points over STR, DEX and CON. Each modifier is the stat \
             minus 5."
                .into(),
        ),
        (
            "icon-heart",
            format!(
                "HP is {} + CON modifier and AC is {} + DEX modifier; in a quick duel the \
                 bases are {} and {}. A fighter at 0 HP loses.",
                classic.base_hp, classic.base_ac, quick.base_hp, quick.base_ac
            ),
        ),
        (
            "icon-die",
            "Initiative is d20 + DEX modifier, rolled once. The higher goes first, and \
             ties are rolled again."
                .into(),
        ),
        (
            "icon-boot",
            format!(
                "A turn has one action and up to {} steps in any of 8 directions, before or \
                 after it. Movement can be taken back until dice are rolled.",
                classic.steps
            ),
        ),
        (
            "icon-sword",
            "An attack hits when d20 + DEX modifier + weapon bonus reaches the foe's \
             AC. It deals the weapon's dice + STR modifier, and at least 1. A 1 or a 20 \
             is nothing special."
                .into(),
        ),
        (
            "icon-disarm",
            format!(
                "To disarm a neighbour, both roll d20 + STR modifier and you must be \
                 higher. For {} turns the foe can move, but neither attack nor disarm.",
                classic.disarm_turns
            ),
        ),
        (
            "icon-hourglass",
            "A turn ends only when you end it. Fight does it all at once: it closes in, \
             attacks if it can, and ends the turn."
                .into(),
        ),
        (
            "icon-target",
            "Click a lit cell to walk there, or the foe to close in and attack. The \
             wheel zooms, and dragging pans."
                .into(),
        ),
    ]
}

fn dungeon() -> Lines {
    let rules = BUILT_IN.dungeon;
    vec![
        (
            "icon-coin",
            format!(
                "Collect {} gp before your HP reaches 0. If every room is visited first, \
                 you lose.",
                rules.goal
            ),
        ),
        (
            "icon-door",
            "Take a door with the arrows or W A S D, or click any room that you know a \
             way to."
                .into(),
        ),
        (
            "icon-die",
            format!(
                "A new room holds a monster ({}%), {} to {} gp ({}%), or an elixir that \
                 heals {} to {} at once ({}%).",
                rules.monster_weight,
                rules.gold.least,
                rules.gold.most,
                rules.gold.weight,
                rules.elixir.least,
                rules.elixir.most,
                rules.elixir.weight
            ),
        ),
        (
            "icon-sword",
            "Attack, and the monster strikes first. If you live, you deal your class's \
             full damage."
                .into(),
        ),
        (
            "icon-run",
            "Run, and the monster strikes once. Then it is gone, and you stay in the \
             room."
                .into(),
        ),
        ("icon-skull", "A monster's blow deals from 1 up to its most, and it never misses.".into()),
    ]
}

fn delve() -> Lines {
    let rules = DelveRules::built_in();
    let hints = Hint::ALL.map(|hint| {
        (
            hero_stats::hint_icon(hint),
            format!("{}: {}", text::capitalised(hint.name()), hint.meaning()),
        )
    });
    let mut lines = vec![
        (
            "icon-stairs",
            format!(
                "RoomContents {} gp and the stairs on each floor. A descent heals, and gives a stat \
                 point and a perk.",
                rules.toll
            ),
        ),
        ("icon-crown", format!("At the bottom, pay the Professor {} gp or fight him.", rules.fee)),
        (
            "icon-elixir",
            format!(
                "Elixirs are carried, and heal {}. In a fight, drinking takes your action.",
                rules.elixir_heals
            ),
        ),
        (
            "icon-coin",
            "Racks swap weapons for free, the merchant sells, and shrines gamble with your health."
                .into(),
        ),
        ("icon-door", "Every door gives an honest hint:".into()),
    ];
    lines.extend(hints);
    lines
}

fn delve_fights() -> Lines {
    let tactics = DelveRules::built_in().tactics;
    vec![
        (
            "icon-fight",
            "Fights use the duel's rules. Over each monster you see what it intends; \
             point at it for the odds."
                .into(),
        ),
        (
            "icon-warning",
            "Hatched cells are in a monster's reach. Leaving its reach gives it a free \
             blow, and you get the same."
                .into(),
        ),
        (
            "icon-target",
            format!(
                "Flanking, with an ally on the far side, gives {} to hit. Nobody can be \
                 flanked in a corner.",
                tactics.flanking.signed()
            ),
        ),
        (
            "icon-sword",
            format!(
                "A spear reaches two cells. A bow needs a line of sight, and takes {} with \
                 a foe beside you.",
                tactics.crowded.signed()
            ),
        ),
        (
            "icon-boot",
            format!(
                "Pillars block movement and sight, rubble takes two steps, and spikes deal \
                 {}.",
                tactics.spikes
            ),
        ),
        ("icon-coin", "Win, and the chest is yours. Or step on it to snatch the gold.".into()),
        ("icon-run", "To run, reach a door. The monsters stay in their room, and mend.".into()),
        (
            "icon-map",
            "Pale cells are in reach; dashed ones cost a free blow or spikes; gold dots \
             are in range. Signs by the doors show what lies beyond."
                .into(),
        ),
        ("icon-heart", "A fallen hero is helped up if the other wins or escapes.".into()),
    ]
}

fn keys(ui: &mut Ui, player_data: &PlayerData) -> Option<Nav> {
    let bound = BINDINGS.iter().map(|binding| {
        (
            player_data
                .bindings()
                .keys(binding)
                .iter()
                .map(KeyName::label)
                .collect::<Vec<_>>()
                .join("  "),
            binding.description,
        )
    });
    let fixed = [("Esc", "Pause, or go back"), ("Tab  Enter", "Choose and press any button")]
        .map(|(keys, what)| (keys.to_owned(), what));
    let rows: Vec<(String, &str)> = bound.chain(fixed).collect();
    ui.columns(2, |columns| {
        for (side, (ui, rows)) in
            columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(2))).enumerate()
        {
            egui::Grid::new(side).num_columns(2).spacing([12.0, 8.0]).show(ui, |ui| {
                for (keys, what) in rows {
                    ui.label(text::strong(keys));
                    ui.add(egui::Label::new(*what).wrap());
                    ui.end_row();
                }
            });
        }
    });
    None
}
