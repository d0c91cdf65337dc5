//! The main menu.

use bevy_egui::egui::{self, Align2, Color32, ScrollArea, Ui, vec2};

use super::{
    codex::Codex, creation::Creation, friend::FriendPage, help::Help, history::History, page::Nav,
    roster::Roster, saves, settings::SettingsPage, start::StartGame,
};
use crate::{
    launch,
    state::GameWorld,
    store::SaveSummary,
    window::{
        art,
        player_data::PlayerData,
        theme::{button::Button, colours::FAINT, paint, text, widgets},
    },
};

const MENU_WIDTH: f32 = 264.0;

/// The logo and a column of buttons, beside the keep.
pub(super) struct Title {
    unfinished: Vec<SaveSummary>,
}

impl Title {
    pub(super) fn new(player_data: &PlayerData) -> Self {
        Self { unfinished: player_data.store.unfinished() }
    }

    pub(super) fn show(&self, ctx: &egui::Context, player_data: &mut PlayerData) -> Option<Nav> {
        let room = ctx.content_rect();
        let logo = art::picture("logo");
        let zoom = if room.width() >= 1100.0 && room.height() >= 640.0 { 3.0 } else { 2.0 };
        let pixel = (zoom * ctx.pixels_per_point()).floor().max(1.0) / ctx.pixels_per_point();
        let logo_size = vec2(logo.size.x as f32, logo.size.y as f32) * pixel;
        let top = ((room.height() - logo_size.y - 486.0) * 0.4).max(6.0);
        let logo_centre = room.min + vec2(room.width() * 0.035, top) + logo_size / 2.0;

        let painter = ctx.layer_painter(egui::LayerId::background());
        paint::scenery(&painter, logo, logo_centre, pixel, Color32::WHITE);
        let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
        let (at, font) = (room.right_bottom() - vec2(10.0, 8.0), text::label_font());
        painter.text(at, Align2::RIGHT_BOTTOM, version, font, FAINT);

        let corner = logo_centre + vec2(-MENU_WIDTH / 2.0, logo_size.y / 2.0 + top.min(18.0));
        let height = room.bottom() - corner.y - 6.0;
        let menu =
            egui::Area::new("main menu".into()).fixed_pos(corner).fade_in(false).show(ctx, |ui| {
                let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                widgets::scrolling(ui, scroll, |ui| self.menu(ui, player_data)).inner
            });
        menu.inner
    }

    fn menu(&self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let entry = |label, icon| Button::new(label).icon(icon).width(MENU_WIDTH);
        let mut nav = None;
        if let Some(last) = self.unfinished.first()
            && entry("Continue", "icon-play")
                .primary()
                .default_focus(true)
                .tip(format!("{}\n{}", last.title, last.progress))
                .pressed(ui)
        {
            nav = if self.unfinished.len() == 1 {
                saves::resume(&last.id, player_data)
            } else {
                Some(Nav::open(saves::Saves::default()))
            };
        }
        let mut start = entry("Start Game", "icon-sword");
        if self.unfinished.is_empty() {
            start = start.primary().default_focus(true);
        }
        if start.pressed(ui) {
            nav = Some(Nav::open(StartGame));
        }
        if entry("Play with a Friend", "icon-link").pressed(ui) {
            nav = Some(Nav::open(FriendPage));
        }
        if entry("Create Characters", "icon-quill").pressed(ui) {
            nav = Some(Nav::open(Creation::pair()));
        }
        let tip = "A quick duel for your latest hero against the novice, at once.";
        if entry("Duel the Computer", "icon-computer").tip(tip).pressed(ui) {
            nav = against_the_computer(player_data);
        }
        ui.add_space(8.0);
        for (label, icon, open) in [
            ("Heroes", "icon-helm", (|| Nav::open(Roster::default())) as fn() -> Nav),
            ("History", "icon-scroll", || Nav::open(History::default())),
            ("Codex", "icon-crown", || Nav::open(Codex::new())),
            ("How to Play", "icon-book", || Nav::open(Help::new(&GameWorld::default().state()))),
            ("Settings", "icon-gear", || Nav::open(SettingsPage::default())),
            ("Exit", "icon-door", || Nav::Exit),
        ] {
            if entry(label, icon).pressed(ui) {
                nav = Some(open());
            }
        }
        nav
    }
}

/// A quick duel for the hero last picked, or else the one last created.
fn against_the_computer(player_data: &mut PlayerData) -> Option<Nav> {
    let own = player_data.picked[0].clone().or_else(|| player_data.recent_heroes().next());
    let (setup, players) = launch::against_the_computer(own.as_ref(), &player_data.lists)?;
    Some(Nav::begin(setup, players, player_data))
}
