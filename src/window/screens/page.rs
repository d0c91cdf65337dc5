//! A page: one framed egui window with a title, a body that scrolls, and buttons that never do.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::{self, Align, Align2, Key, Layout, ScrollArea, Ui, Vec2};

use crate::{
    content::Player,
    rules::Setup,
    store::NewGame,
    window::{
        play::{Input, Start},
        player_data::PlayerData,
        theme::{
            button::Button,
            paint::Skin,
            text,
            widgets::{self, framed},
        },
    },
};

const MARGIN: i8 = 20;
/// The height of the frame, the title and the row of buttons.
const TRIM: f32 = 146.0;

/// Where a page sends the player.
pub(in crate::window) enum Nav {
    Back,
    Open(Box<dyn Page>),
    /// Closes every page, and puts this on the board.
    Show(Start),
    /// Closes every page, and asks this of the game.
    Input(Input),
    Title,
    /// Back, and away from the friend.
    Disconnect,
    /// Closes every page, and gives up waiting for the guest.
    GoOnAlone,
    /// Stays, and hands the clipboard to [`Page::take_paste`].
    Paste,
    /// Asks first, if something would be lost.
    Exit,
    ExitAnyway,
}

impl Nav {
    pub(in crate::window) fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    pub(in crate::window) fn play(game: NewGame) -> Self {
        Self::Show(Start::New(Box::new(game)))
    }

    /// Plays `setup` with the next seed.
    pub(super) fn begin(setup: Setup, players: [Player; 2], player_data: &mut PlayerData) -> Self {
        Self::play(NewGame::new(setup, player_data.seeds.next_game(), players))
    }
}

/// A menu or a form. It needs no Bevy app, so tests can show it alone.
pub(in crate::window) trait Page: Send + Sync {
    fn title(&self) -> String;

    /// The width that it would like.
    fn width(&self) -> f32 {
        640.0
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav>;

    /// The buttons beside Back, from the right.
    fn actions(&mut self, _ui: &mut Ui, _player_data: &mut PlayerData) -> Option<Nav> {
        None
    }

    /// The button that Esc presses.
    fn back_button(&self) -> Option<Button> {
        Some(Button::new("Back"))
    }

    fn back(&mut self) -> Option<Nav> {
        Some(Nav::Back)
    }

    /// Which of several steps it is at. Each starts with fresh focus and scrolling.
    fn step(&self) -> u8 {
        0
    }

    /// Called whenever it comes to the front.
    fn refresh(&mut self, _player_data: &mut PlayerData) {}

    /// Whether another attempt to leave is to take its place.
    fn asks_about_leaving(&self) -> bool {
        false
    }

    /// Whether the next key is for [`Page::take_key`].
    fn awaits_key(&self) -> bool {
        false
    }

    fn take_key(&mut self, _key: KeyCode, _player_data: &mut PlayerData) {}

    fn take_paste(&mut self, _text: &str) {}
}

pub(super) fn show(
    ctx: &egui::Context,
    page: &mut dyn Page,
    visit: u64,
    player_data: &mut PlayerData,
) -> Option<Nav> {
    let room = ctx.content_rect().size();
    let window = egui::Window::new("page")
        .title_bar(false)
        .frame(egui::Frame::NONE)
        .auto_sized()
        .fade_in(false);
    let shown = window.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).show(ctx, |ui| {
        ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        let id = (visit, page.step());
        let in_frame = |ui: &mut Ui| {
            ui.set_width(page.width().min(room.x - 2.0 * f32::from(MARGIN) - 8.0));
            contents(ui, page, room.y - TRIM, player_data)
        };
        ui.push_id(id, |ui| framed(ui, Skin::Panel, MARGIN, in_frame).inner).inner
    })?;
    // A window is centred by its size in the frame before, so a change of size needs one more.
    let size = shown.response.rect.size();
    let id = egui::Id::new("page size");
    let before: Vec2 =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), size));
    if size != before {
        ctx.request_discard("the page changed size");
        ctx.request_repaint();
    }
    shown.inner?
}

fn contents(
    ui: &mut Ui,
    page: &mut dyn Page,
    height: f32,
    player_data: &mut PlayerData,
) -> Option<Nav> {
    widgets::truncated(ui, text::heading(page.title()));
    let scroll = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    let from_body = widgets::scrolling(ui, scroll, |ui| {
        widgets::scroll_by_keys(ui);
        page.body(ui, player_data)
    })
    .inner;
    ui.add_space(4.0);

    let mut back = ui.input(|input| input.key_pressed(Key::Escape));
    let from_buttons = ui.horizontal(|ui| {
        ui.set_height(36.0);
        if let Some(button) = page.back_button() {
            back |= button.key("Esc").pressed(ui);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| page.actions(ui, player_data))
            .inner
    });
    from_body.or(from_buttons.inner).or_else(|| if back { page.back() } else { None })
}
