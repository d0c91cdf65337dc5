//! Start Game: the choice of mode.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{
    delve_setup::DelveSetup,
    duel_setup::DuelSetup,
    dungeon_setup::DungeonSetup,
    page::{Nav, Page},
};
use crate::{
    content::{BUILT_IN, Pace},
    state::Size,
    window::{
        art::{self, Figure},
        player_data::PlayerData,
        theme::{
            button::Button,
            card::Card,
            paint::{Portrait, Skin},
        },
    },
};

/// The four modes.
pub(super) struct StartGame;

impl Page for StartGame {
    fn title(&self) -> String {
        "Start Game".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let duel_about = |summary: &str, pace: Pace| {
            format!("{summary} Base HP {} and AC {}.", pace.rules().base_hp, pace.rules().base_ac)
        };
        let last = &player_data.settings.last_duel;
        let duel = |pace| Nav::open(DuelSetup::new(pace, last.players, last.venue));
        let mut nav = None;

        let about =
            duel_about("Two heroes, one arena and a d20, over in a few rounds.", Pace::Quick);
        let rivals = [("hero-duelist", "shortsword"), ("hero-ranger", "dagger")];
        if mode(ui, "Quick duel", &about, rivals, true) {
            nav = Some(duel(Pace::Quick));
        }

        let about =
            duel_about("The long form: thirty rounds or so, mostly near misses.", Pace::Classic);
        let rivals = [("hero-knight", "longsword"), ("hero-barbarian", "greataxe")];
        if mode(ui, "Classic duel", &about, rivals, false) {
            nav = Some(duel(Pace::Classic));
        }

        let goal = BUILT_IN.dungeon.goal;
        let about =
            format!("Collect {goal} gold, room by room, to pay the evil Professor. Fight or run.");
        if mode(ui, "Dungeon", &about, [("hero-thief", "dagger"), ("orc", "cleaver")], false) {
            nav = Some(Nav::open(DungeonSetup::new(Size::default())));
        }

        let about = "Take your own heroes three floors down, build them up from relics, and fight on the grid.";
        if mode(ui, "Delve", about, [("hero-valkyrie", "spear"), ("professor", "quill")], false) {
            nav = Some(Nav::open(DelveSetup::new(&[], None)));
        }
        nav
    }
}

fn mode(ui: &mut Ui, name: &str, about: &str, rivals: [(&str, &str); 2], first: bool) -> bool {
    let card = Card { title: name, about, picture: vec2(132.0, 64.0), width: ui.available_width() };
    let (pressed, stage) = card.show(ui, Button::new(name).default_focus(first));
    ui.painter().add(Skin::Inset.shape(ui.ctx(), stage));
    for ((figure, weapon), faces_left) in rivals.into_iter().zip([false, true]) {
        let weapon = Some(art::picture(&format!("weapon-{weapon}")));
        let portrait = Portrait { figure: Figure::named(figure), weapon, faces_left };
        let spot = stage.center() + vec2(if faces_left { 30.0 } else { -30.0 }, 0.0);
        portrait.paint(ui.painter(), Rect::from_pos(spot));
    }
    pressed.accepted
}
