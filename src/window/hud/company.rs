//! The row over the buttons in a game with a friend: the link, or a proposal and its answers.

use bevy_egui::egui::{Align, Layout, Ui};

use super::buttons::{ActionButtons, CRAMPED};
use crate::{
    session::{LinkState, Peer, Session},
    window::{
        keys::Control,
        screens::{Dialog, Nav, copy_invitation, link_line},
        theme::{
            button::Button,
            colours::{DIM, GOLD},
            text, widgets,
        },
    },
};

pub(super) fn show(
    ui: &mut Ui,
    peer: &Peer,
    session: &Session,
    buttons: &mut ActionButtons,
) -> Option<Nav> {
    let mut nav = None;
    let is_linked = peer.state() == LinkState::Linked;
    let proposal = session.proposal_line().filter(|_| is_linked && buttons.previews.is_current);
    let layout = Layout::right_to_left(Align::Center);
    ui.allocate_ui_with_layout([ui.available_width(), 30.0].into(), layout, |ui| {
        let is_cramped = ui.available_width() < CRAMPED;
        if peer.may_go_on_alone(session) {
            if Button::new("Go on alone").minor().pressed(ui) {
                nav = Some(Nav::open(confirm_parting(session)));
            }
            copy_invitation(ui, peer, Button::new("Copy the invitation").minor().icon_only(true));
        } else if proposal.is_some() && session.is_asked() {
            for (label, icon, control) in
                [("No", "icon-undo", Control::Decline), ("Yes", "icon-check", Control::Agree)]
            {
                let button = buttons.keyed(label, icon, control).icon_only(is_cramped);
                if if control == Control::Agree { button.primary() } else { button }.pressed(ui) {
                    buttons.press(ui, control);
                }
            }
        } else if is_linked && !is_cramped {
            let hint = match proposal {
                Some(_) => "Waiting for an answer".to_owned(),
                None => format!(
                    "Right-click or {} points at a place",
                    buttons.bindings.label(Control::Ping)
                ),
            };
            ui.label(text::tinted_note(hint, DIM));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| match &proposal {
            Some(words) => widgets::remark(ui, "icon-flag", text::strong(words).color(GOLD)),
            None => link_line(ui, peer, Some(session)),
        });
    });
    ui.separator();
    nav
}

fn confirm_parting(session: &Session) -> Dialog {
    let instead = match session.state().is_delve() {
        true => "You play both heroes from here on.",
        false => "The computer plays their hero from here on.",
    };
    let warning = format!("Your friend cannot come back to this game. {instead}");
    Dialog::notice("Go on alone", warning).confirming("Go on alone", |_| Nav::GoOnAlone)
}
