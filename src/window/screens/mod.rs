//! Menus and forms: a stack of [`Page`]s over the title or the board.

mod balance;
mod codex;
mod creation;
mod daily;
mod delve_setup;
mod dialog;
mod duel_setup;
mod dungeon_setup;
mod friend;
mod head_to_head;
mod help;
mod history;
mod key_settings;
mod ladder;
mod licences;
mod page;
mod party;
mod pause;
mod roster;
mod saves;
mod settings;
mod slots;
mod start;
#[cfg(test)]
mod tests;
mod title;
mod tourney_setup;
mod unsaved;

use bevy::{prelude::*, window::WindowCloseRequested};
use bevy_egui::{EguiClipboard, EguiContext, EguiPrimaryContextPass, egui::LayerId};
pub(super) use dialog::Dialog;
pub(super) use friend::{LobbyPage, copy_invitation, link_line};
pub(super) use ladder::Ladder;
pub(super) use page::{Nav, Page};
pub(super) use tourney_setup::TourneySetup;

use self::{
    delve_setup::DelveSetup,
    duel_setup::DuelSetup,
    dungeon_setup::DungeonSetup,
    friend::JoinPage,
    help::Help,
    party::Party,
    pause::{Pause, Resigning},
    title::Title,
    unsaved::Unsaved,
};
use super::{
    app_state::{AppState, Keyboard, UiSet, UpdateSet},
    board::CameraControl,
    key_press::{KeyPress, is_modifier},
    leaving,
    play::{Controller, InputQueue, Playback, Previews, Start, WindowCommand, go_on_alone, leave},
    player_data::PlayerData,
    redraw::Redraw,
    render::Presenting,
    theme::{self, colours::INK},
};
use crate::{launch::Opening, rules::Situation};

pub(super) fn plugin(app: &mut App) {
    let is_presenting = resource_exists::<Presenting>;
    let is_opening = resource_exists::<PendingOpening>;
    let before_play =
        (open_on_command, show_notices.run_if(is_presenting), capture_key, ask_to_exit);
    let after_pages = (navigate, route_keyboard).chain();
    app.init_resource::<Pages>()
        .add_systems(PreUpdate, open.run_if(is_presenting.and_then(is_opening)))
        .add_systems(Update, before_play.after(UpdateSet::Input).before(UpdateSet::Play))
        .add_systems(
            EguiPrimaryContextPass,
            show_pages.in_set(UiSet::Pages).run_if(not(is_opening)),
        )
        .add_systems(Last, after_pages.before(super::redraw::schedule_next_frame));
}

/// The open pages, of which only the last is shown.
#[derive(Resource, Default)]
pub(super) struct Pages {
    stack: Vec<Box<dyn Page>>,
    /// Acted on after egui's pass, which may run twice in a frame.
    next: Option<Nav>,
    title: Option<Title>,
    /// Counts the pages shown, so that each starts with fresh focus and scrolling.
    visits: u64,
}

impl Pages {
    pub(super) fn go(&mut self, nav: Nav) {
        self.next = Some(nav);
    }

    /// Closes every page, since a friend's game has begun. Only a question about leaving stays.
    pub(super) fn close(&mut self) {
        self.stack.retain(|page| page.asks_about_leaving());
        self.next.take_if(|nav| !matches!(nav, Nav::Exit | Nav::ExitAnyway));
    }

    pub(super) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub(super) fn top_title(&self) -> Option<String> {
        self.stack.last().map(|page| page.title())
    }

    fn push(&mut self, page: Box<dyn Page>) {
        self.stack.push(page);
        self.visits += 1;
    }
}

/// What the command line asked for, until it is shown.
#[derive(Resource)]
struct PendingOpening(Opening);

/// No game begins until the window is known to work, or a start on another adapter would begin it again.
pub(super) fn open_when_presenting(world: &mut World, opening: Opening) {
    if !matches!(opening, Opening::Menu) {
        world.insert_resource(PendingOpening(opening));
    }
}

fn open(world: &mut World) {
    let Some(PendingOpening(opening)) = world.remove_resource() else { return };
    let mut player_data = world.resource_mut::<PlayerData>();
    let nav = match opening {
        Opening::Menu => return,
        Opening::DuelForm { pace, players, venue, first } => {
            player_data.picked[0] = first;
            Nav::open(DuelSetup::new(pace, players, venue))
        }
        Opening::DungeonForm { size } => Nav::open(DungeonSetup::new(size)),
        Opening::DelveForm { classes, difficulty } => {
            Nav::open(DelveSetup::new(&classes, difficulty))
        }
        Opening::TourneyForm { form, first } => {
            (player_data.picked[0], player_data.settings.last_tourney) = (first, form);
            Nav::open(TourneySetup::default())
        }
        Opening::Play(game) => Nav::play(game),
        Opening::Host { mode, entrant, relay } => {
            player_data.host(mode, entrant, relay);
            Nav::open(LobbyPage::new(&mut player_data))
        }
        Opening::Join { invitation: Some(invitation), entrant } => {
            player_data.join(invitation, entrant);
            Nav::open(LobbyPage::new(&mut player_data))
        }
        Opening::Join { entrant, .. } => Nav::open(JoinPage::new(&mut player_data, Some(entrant))),
        Opening::Continue(unfinished) => saves::reopen(*unfinished, &mut player_data),
        Opening::Replay(replay) => Nav::Show(Start::Replay(replay)),
    };
    world.resource_mut::<Pages>().go(nav);
    navigate(world);
}

fn show_pages(
    mut context: Single<&mut EguiContext>,
    mut pages: ResMut<Pages>,
    mut player_data: ResMut<PlayerData>,
    app_state: Res<State<AppState>>,
) {
    let (ctx, pages) = (context.get_mut(), &mut *pages);
    if !theme::has_room(ctx) {
        return;
    }
    // Or a page's frame would be lost among those of the panels.
    if pages.is_open() && *app_state.get() == AppState::Board {
        let painter = ctx.layer_painter(LayerId::background());
        painter.rect_filled(ctx.content_rect(), 0.0, INK.gamma_multiply(0.8));
    }
    let nav = match pages.stack.last_mut() {
        Some(top) => page::show(ctx, top.as_mut(), pages.visits, &mut player_data),
        None if *app_state.get() == AppState::Title => {
            pages.title.get_or_insert_with(|| Title::new(&player_data)).show(ctx, &mut player_data)
        }
        None => None,
    };
    pages.next = nav.or(pages.next.take());
}

fn navigate(world: &mut World) {
    world.resource_scope(|world, mut pages: Mut<Pages>| {
        let Some(nav) = pages.next.take() else { return };
        world.resource_mut::<Redraw>().request();
        (pages.title, pages.visits) = (None, pages.visits + 1);
        if matches!(nav, Nav::Show(_) | Nav::Input(_) | Nav::Title | Nav::GoOnAlone) {
            pages.stack.clear();
        }
        match nav {
            Nav::Back => _ = pages.stack.pop(),
            Nav::Open(page) => pages.push(page),
            Nav::Show(start) => start.apply(world),
            Nav::Input(input) => world.resource_mut::<InputQueue>().push_back(input),
            Nav::Title => leave(world),
            Nav::Disconnect => {
                world.resource_mut::<PlayerData>().peer = None;
                pages.stack.pop();
            }
            Nav::GoOnAlone => go_on_alone(world),
            Nav::Paste => {
                let text = world.resource_mut::<EguiClipboard>().get_text().unwrap_or_default();
                pages.stack.last_mut().into_iter().for_each(|top| top.take_paste(&text));
            }
            Nav::Exit => exit_or_ask(world, &mut pages),
            Nav::ExitAnyway => leaving::exit_anyway(world),
        }
        if let Some(top) = pages.stack.last_mut() {
            top.refresh(&mut world.resource_mut::<PlayerData>());
        }
    });
}

fn exit_or_ask(world: &mut World, pages: &mut Pages) {
    let Err(loss) = leaving::try_to_exit(world) else { return };
    pages.stack.retain(|page| !page.asks_about_leaving());
    pages.push(Box::new(Unsaved::new(loss, world.resource())));
    // It may have been closed from the task bar.
    world.query::<&mut Window>().iter_mut(world).for_each(|mut window| window.set_minimized(false));
}

fn ask_to_exit(
    mut closes: MessageReader<WindowCloseRequested>,
    mut keys: MessageReader<KeyPress>,
    mut pages: ResMut<Pages>,
) {
    if closes.read().count() + keys.read().filter(|&&key| key == KeyPress::Leave).count() > 0 {
        pages.go(Nav::Exit);
    }
}

fn route_keyboard(
    mut keyboard: ResMut<Keyboard>,
    pages: Res<Pages>,
    app_state: Res<State<AppState>>,
    previews: Res<Previews>,
    controller: Option<Res<Controller>>,
) {
    let choosing = match &previews.situation() {
        Situation::Camp(camp) => camp.promotion.is_some(),
        Situation::Over => controller.is_some() && previews.is_current,
        Situation::Fight(_) | Situation::Crawl(_) | Situation::Interval(_) => false,
    };
    *keyboard = match pages.stack.last() {
        Some(page) if page.awaits_key() => Keyboard::Rebinding,
        Some(_) => Keyboard::Page,
        None if *app_state.get() == AppState::Title && controller.is_none() => Keyboard::Page,
        None if choosing => Keyboard::Choice,
        None => Keyboard::Game,
    };
}

fn open_on_command(
    mut commands: MessageReader<WindowCommand>,
    mut pages: ResMut<Pages>,
    playback: Res<Playback>,
    controller: Option<Res<Controller>>,
    mut camera: ResMut<CameraControl>,
) {
    for command in commands.read() {
        let help = Help::new(&playback.state());
        match command {
            WindowCommand::Escape if camera.overview && playback.state().map.is_some() => {
                camera.toggle_overview()
            }
            WindowCommand::Pause | WindowCommand::Escape if !pages.is_open() => {
                let resigning = controller.as_deref().and_then(Resigning::now);
                let party = Party::of(&playback.state());
                pages.push(Box::new(Pause { help, party, resigning }));
            }
            WindowCommand::Party => {
                Party::of(&playback.state()).into_iter().for_each(|page| pages.push(Box::new(page)))
            }
            WindowCommand::Help if pages.top_title().as_deref() == Some(Help::TITLE) => {
                pages.go(Nav::Back)
            }
            WindowCommand::Help => pages.push(Box::new(help)),
            _ => {}
        }
    }
}

fn show_notices(
    mut pages: ResMut<Pages>,
    mut player_data: ResMut<PlayerData>,
    app_state: Res<State<AppState>>,
) {
    // During play the panels show the store's news, so that a full disk interrupts nobody.
    if *app_state.get() == AppState::Title
        && !pages.stack.iter().any(|page| page.asks_about_leaving())
    {
        for notice in player_data.store.take_notices() {
            player_data.tell("About your saved data", notice);
        }
    }
    if let Some(notice) = player_data.notices.pop() {
        pages.push(Box::new(Dialog::notice(notice.title, notice.text)));
    }
}

fn capture_key(
    mut keys: MessageReader<KeyPress>,
    keyboard: Res<Keyboard>,
    mut pages: ResMut<Pages>,
    mut player_data: ResMut<PlayerData>,
) {
    for &key in keys.read() {
        if let KeyPress::Plain { code, repeat: false, .. } = key
            && *keyboard == Keyboard::Rebinding
            && !is_modifier(code)
            && let Some(page) = pages.stack.last_mut()
        {
            page.take_key(code, &mut player_data);
        }
    }
}
