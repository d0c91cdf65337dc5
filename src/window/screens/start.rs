//! Start Game: the choice of mode.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{
    delve_setup::DelveSetup,
    duel_setup::DuelSetup,
    dungeon_setup::DungeonSetup,
    page::{Nav, Page},
    tourney_setup::TourneySetup,
};
use crate::{
    content::{BUILT_IN, Pace},
    rules::Venue,
    state::Size,
    window::{
        art::{self, Figure},
        player_data::PlayerData,
        theme::{
            button::Button,
            card::Card,
            colours::DIM,
            paint::{Portrait, Skin},
            text,
        },
    },
};

/// The modes: first the two that hold the most decisions, then the two originals.
pub(super) struct StartGame;

impl Page for StartGame {
    fn title(&self) -> String {
        "Start Game".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let players = player_data.settings.last_duel.players;
        let duel = |pace| Nav::open(DuelSetup::new(pace, players, Venue::Arena));
        let mut nav = None;
        ui.spacing_mut().item_spacing.y = 4.0;

        let about =
            "A run of tactical fights, three floors down, with a build made of relics. Start here.";
        if mode(ui, "Delve", about, [("hero-valkyrie", "spear"), ("professor", "quill")], true) {
            nav = Some(Nav::open(DelveSetup::new(&[], None)));
        }
        let about = "A duel that skill decides: against a friend, the computer, or a ladder of eight rivals.";
        if mode(ui, "Tourney", about, [("hero-dwarf", "warhammer"), ("hero-monk", "spear")], false)
        {
            nav = Some(Nav::open(TourneySetup::default()));
        }

        ui.label(text::strong("The originals, by their own rules").color(DIM));
        let about = "Two heroes, one arena and a d20, over in a few rounds. Luck decides.";
        if mode(
            ui,
            "Quick duel",
            about,
            [("hero-duelist", "shortsword"), ("hero-ranger", "dagger")],
            false,
        ) {
            nav = Some(duel(Pace::Quick));
        }
        let about = "The same at full length: thirty rounds or so, mostly near misses.";
        if mode(
            ui,
            "Classic duel",
            about,
            [("hero-knight", "longsword"), ("hero-barbarian", "greataxe")],
            false,
        ) {
            nav = Some(duel(Pace::Classic));
        }
        let goal = BUILT_IN.dungeon.goal;
        let about =
            format!("Collect {goal} gold, room by room, to pay the evil Professor. Fight or run.");
        if mode(ui, "Dungeon", &about, [("hero-thief", "dagger"), ("orc", "cleaver")], false) {
            nav = Some(Nav::open(DungeonSetup::new(Size::default())));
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
