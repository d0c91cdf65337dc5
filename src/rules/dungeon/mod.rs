//! The classic dungeon.

mod crawl;
mod encounter;
mod ending;
mod exploration;

use bevy::prelude::*;
pub(crate) use crawl::Crawl;
pub(super) use encounter::EncounterTable;
pub(super) use exploration::OpenDungeon;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((exploration::plugin, encounter::plugin, ending::plugin));
}
