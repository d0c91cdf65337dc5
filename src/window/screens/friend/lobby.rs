//! The lobby: the link, the rules in force, both heroes, and who is ready.

use bevy_egui::egui::{Label, RichText, Ui};

use super::modes;
use crate::{
    content::{Hero, HeroClass, delve::DelveRules, tourney::TourneyRules},
    present::tourney::class_summary,
    rules::Venue,
    session::{LinkState, Lobby, Peer, Session, SharedMode},
    store::Career,
    window::{
        hero_stats,
        player_data::PlayerData,
        screens::{
            dialog::Dialog,
            page::{Nav, Page},
            slots,
        },
        theme::{
            button::Button,
            colours::{DIM, EMBER, LEAF, PARCHMENT},
            text, widgets,
        },
    },
};

/// The height of either hero's well, so that nothing moves when the friend arrives.
const WELL: f32 = 206.0;

pub(in crate::window) struct LobbyPage {
    career: Career,
    /// Over a finished game, Back keeps the connection.
    is_over_a_game: bool,
    has_copied: bool,
}

impl LobbyPage {
    /// For the connection that `player_data` has.
    pub(in crate::window) fn new(player_data: &mut PlayerData) -> Self {
        let own = player_data.peer.as_ref().and_then(Peer::entrant);
        own.map(|it| it.hero.clone()).into_iter().for_each(|hero| player_data.pick(0, hero));
        Self { career: Career::default(), is_over_a_game: false, has_copied: false }
    }

    pub(in crate::window) fn over_a_game(self) -> Self {
        Self { is_over_a_game: true, ..self }
    }

    fn link(&mut self, ui: &mut Ui, peer: &mut Peer) {
        ui.horizontal(|ui| {
            ui.set_min_height(36.0);
            let state = peer.state();
            if matches!(state, LinkState::Knocking(_)) {
                for (label, accepts) in [("Accept", true), ("Decline", false)] {
                    let button = Button::new(label);
                    if if accepts { button.primary() } else { button }.pressed(ui) {
                        peer.answer_knock(accepts);
                    }
                }
            } else if state == LinkState::Vacant {
                let label =
                    if self.has_copied { "Copied. Send it on" } else { "Copy the invitation" };
                let button = Button::new(label).primary().default_focus(true).width(232.0);
                self.has_copied |= copy_invitation(ui, peer, button);
            }
            link_line(ui, peer, None);
        });
        if let Some(invitation) = peer.invitation().filter(|_| peer.state() == LinkState::Vacant) {
            ui.add(Label::new(text::note(invitation.to_string())).wrap());
        }
    }

    fn own_side(&self, ui: &mut Ui, mode: SharedMode, player_data: &mut PlayerData) -> Option<Nav> {
        let is_delves = mode.venue() == Venue::Delve;
        let nav = slots::show(ui, player_data, 0, |form| form.with_delve_weapons(is_delves));
        let peer = player_data.peer.as_mut()?;
        let (brought, mut class) = peer.entrant().map(|it| (it.hero.clone(), it.class))?;
        let before = class;
        if mode.has_classes() {
            let career = matches!(mode, SharedMode::Delve { .. }).then_some(&self.career);
            slots::classes(ui, &mut class, career, |class, button| button.tip(about(class, mode)));
        }
        let hero = player_data.picked[0].clone().unwrap_or_else(|| brought.clone());
        if (&hero, class) != (&brought, before) {
            peer.bring(player_data.store.entrant(hero, class));
        }
        nav
    }
}

fn about(class: HeroClass, mode: SharedMode) -> String {
    match (mode, &DelveRules::built_in().class(class).plays_by) {
        (SharedMode::Delve { .. }, Some(words)) => words.fill(|_| None),
        _ => class_summary(class, TourneyRules::built_in()),
    }
}

fn other_side(ui: &mut Ui, mode: SharedMode, friend: Option<&(Hero, HeroClass)>, faces_left: bool) {
    let Some((hero, class)) = friend else {
        ui.add_sized([ui.available_width(), 120.0], Label::new(text::note("Nobody yet")));
        return;
    };
    hero_stats::summary(ui, hero, faces_left);
    if mode.has_classes() {
        ui.label(text::subheading(class.to_string()));
        ui.vertical(|ui| ui.label(text::note(about(*class, mode))));
    }
    match mode {
        SharedMode::Delve { .. } => hero_stats::delver_figures(ui, hero, *class),
        SharedMode::Tourney { .. } => hero_stats::champion_figures(ui, hero, *class),
        SharedMode::Duel { .. } => {}
    }
}

fn heading(ui: &mut Ui, lobby: &Lobby, seat: usize, is_own: bool) {
    ui.horizontal(|ui| {
        let who = [["The host", "Your guest"], ["You, the host", "You, the guest"]]
            [usize::from(is_own)][seat];
        ui.label(text::strong(who).color(DIM));
        if lobby.ready[seat] {
            ui.label(text::strong("Ready").color(LEAF));
        }
    });
}

/// The state of the link, with its icon.
pub(in crate::window) fn link_line(ui: &mut Ui, peer: &Peer, session: Option<&Session>) {
    let (icon, colour) = match peer.state() {
        LinkState::Linked => ("icon-link", PARCHMENT),
        LinkState::Left | LinkState::Lost | LinkState::Failed(_) => ("icon-warning", EMBER),
        _ => ("icon-hourglass", PARCHMENT),
    };
    widgets::remark(ui, icon, RichText::new(peer.state_line(session)).color(colour));
}

/// Shows `button` to a host, and tells whether it was pressed.
pub(in crate::window) fn copy_invitation(ui: &mut Ui, peer: &Peer, button: Button) -> bool {
    let copied = peer.invitation().filter(|_| button.icon("icon-copy").pressed(ui));
    copied.map(|invitation| ui.ctx().copy_text(invitation.to_string())).is_some()
}

/// A host that has gone on alone can no longer say so.
fn confirm_discarding() -> Nav {
    let question = Dialog::notice("Discard game", "Give up your seat in this game for good?");
    Nav::open(question.confirming("Discard", |player_data| {
        player_data.peer.take().into_iter().for_each(Peer::discard);
        Nav::Title
    }))
}

/// The lobby, while there is one to take part in.
fn open_lobby(peer: &Peer) -> Option<&Lobby> {
    peer.lobby()
        .filter(|_| peer.is_between_games() && !matches!(peer.state(), LinkState::Failed(_)))
}

impl Page for LobbyPage {
    fn title(&self) -> String {
        "Lobby".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn refresh(&mut self, player_data: &mut PlayerData) {
        self.career = player_data.store.career();
    }

    fn back_button(&self) -> Option<Button> {
        Some(Button::new(if self.is_over_a_game { "Back" } else { "Leave" }))
    }

    fn back(&mut self) -> Option<Nav> {
        Some(if self.is_over_a_game { Nav::Back } else { Nav::Disconnect })
    }

    fn body(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let peer = player_data.peer.as_mut()?;
        self.link(ui, peer);
        let (lobby, own) = (open_lobby(peer)?.clone(), peer.seat());
        let mut mode = lobby.mode;
        if peer.is_host() {
            modes::show(ui, &mut mode, &self.career);
        }
        if mode != lobby.mode {
            peer.set_mode(mode);
        }
        ui.label(mode.terms());
        let nav = ui.columns(2, |columns| {
            let sides = columns.iter_mut().enumerate().map(|(seat, ui)| {
                slots::side(ui, seat, |ui| {
                    ui.set_min_height(WELL);
                    heading(ui, &lobby, seat, seat == own);
                    if seat == own {
                        return self.own_side(ui, mode, player_data);
                    }
                    other_side(ui, mode, lobby.cast()[seat].as_ref(), seat == 1);
                    None
                })
            });
            sides.fold(None, Option::or)
        });
        if let Some(why) = lobby.obstacle() {
            widgets::warning(ui, text::capitalised(format!("{why}.")));
        } else if let Some((hero, _)) = lobby.cast()[1].take().filter(|it| {
            lobby.entrants[1].as_ref().is_some_and(|own| own.hero.name() != it.0.name())
        }) {
            ui.label(text::note(format!(
                "Both heroes have one name, so the guest plays as {}.",
                hero.name()
            )));
        }
        if lobby.is_unscored() {
            widgets::warning(
                ui,
                "A class is still locked for its player, so this run sets no record.",
            );
        }
        nav
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let peer = player_data.peer.as_mut()?;
        if !peer.is_host() && !peer.is_between_games() {
            return Button::new("Discard this game")
                .icon("icon-bin")
                .pressed(ui)
                .then(confirm_discarding);
        }
        let lobby = open_lobby(peer)?;
        let (is_ready, is_playable) = (lobby.ready[peer.seat()], lobby.is_playable());
        let why = lobby.obstacle().map(|why| text::capitalised(format!("{why}.")));
        let why = (!is_playable).then(|| why.unwrap_or("Wait for your friend to join.".to_owned()));
        let button = match is_ready {
            true => Button::new("Not ready after all").icon("icon-undo"),
            false => Button::new("Ready").icon("icon-check").primary(),
        };
        if button.default_focus(is_playable).unless(why).pressed(ui) {
            peer.set_ready(!is_ready);
        }
        None
    }
}
