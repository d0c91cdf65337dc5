//! The colours of `assets/art/palette.txt` that the interface uses.

use bevy_egui::egui::Color32;

use crate::state::{Actor, ActorId, Side};

const fn hex(rgb: u32) -> Color32 {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

pub(in crate::window) const INK: Color32 = hex(0x0f0b18);
pub(in crate::window) const PANEL: Color32 = hex(0x1b1a2e);
pub(in crate::window) const SLATE: Color32 = hex(0x2a2b45);
pub(in crate::window) const STONE: Color32 = hex(0x3d4060);
pub(in crate::window) const IRON: Color32 = hex(0x565b7c);
pub(in crate::window) const FAINT: Color32 = hex(0x787e9b);
pub(in crate::window) const DIM: Color32 = hex(0xa3a9bf);
pub(in crate::window) const WHITE: Color32 = hex(0xfff8ea);
pub(in crate::window) const PARCHMENT: Color32 = hex(0xeddcb2);
pub(in crate::window) const TAN: Color32 = hex(0xcfb28c);
pub(in crate::window) const SEPIA: Color32 = hex(0x3b2219);
pub(in crate::window) const BRONZE: Color32 = hex(0x8a5530);
pub(in crate::window) const EMBER: Color32 = hex(0xee9227);
pub(in crate::window) const GOLD: Color32 = hex(0xfac74a);
pub(in crate::window) const WINE: Color32 = hex(0x8c2230);
pub(in crate::window) const BLOOD: Color32 = hex(0xcf3f3b);
pub(in crate::window) const ROSE: Color32 = hex(0xf08070);
pub(in crate::window) const MOSS: Color32 = hex(0x4a873f);
pub(in crate::window) const LEAF: Color32 = hex(0x8cbf4f);
pub(in crate::window) const NAVY: Color32 = hex(0x2c58a8);
pub(in crate::window) const SKY: Color32 = hex(0x4a94dc);
pub(in crate::window) const ICE: Color32 = hex(0x9adcf5);
const VIOLET: Color32 = hex(0xa364c9);
pub(in crate::window) const LILAC: Color32 = hex(0xe0a8ec);

/// An actor's colours, for text and for fills. Allies differ too.
pub(in crate::window) fn actor_colours(id: ActorId, side: Side) -> (Color32, Color32) {
    match side {
        Side::First if id == ActorId::FIRST => (ICE, SKY),
        Side::First => (LILAC, VIOLET),
        Side::Second | Side::Monsters => (ROSE, BLOOD),
    }
}

pub(in crate::window) fn actor_text(actor: &Actor) -> Color32 {
    actor_colours(actor.id, actor.side).0
}

pub(in crate::window) fn actor_fill(actor: &Actor) -> Color32 {
    actor_colours(actor.id, actor.side).1
}
