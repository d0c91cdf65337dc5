//! What belongs to the player rather than to one game: stored things, lists and settings.

use std::path::Path;

use bevy::prelude::*;

use super::keys::Bindings;
use crate::{
    content::{Hero, Lists},
    launch::{Launch, Opening, Seeds},
    net::{Bind, Invitation, Relay, Waker},
    os::Audience,
    session::{Peer, PeerContext, SharedMode},
    store::{Entrant, LogTarget, Settings, Speed, Store},
};

/// Shared by every screen.
#[derive(Resource)]
pub(super) struct PlayerData {
    pub(super) store: Store,
    pub(super) lists: Lists,
    pub(super) seeds: Seeds,
    pub(super) log: LogTarget,
    pub(super) audience: Audience,
    pub(super) settings: Settings,
    /// `--speed`, which lasts until another is chosen and is not stored.
    pub(super) speed_override: Option<Speed>,
    /// The heroes last created or picked, which the set-up forms offer.
    pub(super) picked: [Option<Hero>; 2],
    /// Messages that wait for a dialog.
    pub(super) notices: Vec<Notice>,
    /// The friend on another computer, from Host or Join until the player leaves.
    pub(super) peer: Option<Peer>,
    pub(super) bind: Bind,
    pub(super) waker: Waker,
    /// Whether the command line still waits for the invitation.
    pub(super) prints_invitation: bool,
    stored_settings: Settings,
}

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Notice {
    pub(super) title: &'static str,
    pub(super) text: String,
}

impl PlayerData {
    pub(super) fn new(launch: Launch) -> Self {
        let stored_settings = launch.store.settings();
        let mut settings = stored_settings.clone();
        // A list that lies in the data folder is read at every start, but is news only once.
        let is_news = |notes: &String| {
            let id = format!("lists-{:08x}", crc32fast::hash(notes.as_bytes()));
            !notes.is_empty() && settings.hints_seen.insert(id)
        };
        let notes = Some(launch.lists.notes.join("\n")).filter(is_news);
        Self {
            store: launch.store,
            lists: launch.lists,
            seeds: launch.seeds,
            log: LogTarget::with_echo(launch.log),
            audience: launch.audience,
            stored_settings,
            settings,
            speed_override: launch.speed,
            picked: [None, None],
            peer: None,
            bind: launch.bind,
            waker: Waker::default(),
            prints_invitation: matches!(launch.opening, Opening::Host { .. }),
            notices: Vec::from_iter(notes.map(|text| Notice { title: "Lists read", text })),
        }
    }

    pub(super) fn peer_context(&self) -> PeerContext {
        let (store, lists, log) = (self.store.clone(), self.lists.clone(), self.log.clone());
        PeerContext { store, lists, log, bind: self.bind, waker: self.waker.clone() }
    }

    pub(super) fn host(&mut self, mode: SharedMode, entrant: Entrant, relay: Relay) {
        self.peer = Some(Peer::host(self.peer_context(), mode, entrant, relay, self.seeds.given()));
    }

    pub(super) fn join(&mut self, invitation: Invitation, entrant: Entrant) {
        self.peer = Some(Peer::join(self.peer_context(), invitation, entrant));
    }

    pub(super) fn speed(&self) -> Speed {
        self.speed_override.unwrap_or(self.settings.speed)
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        (self.settings.speed, self.speed_override) = (speed, None);
    }

    pub(super) fn bindings(&self) -> Bindings<'_> {
        Bindings::of(&self.settings)
    }

    /// Stores the settings if they have changed, and tells whether they had.
    pub(super) fn save_settings(&mut self) -> bool {
        let changed = self.settings != self.stored_settings;
        if changed {
            self.store.save_settings(&self.settings);
            self.stored_settings = self.settings.clone();
        }
        changed
    }

    pub(super) fn tell(&mut self, title: &'static str, text: impl ToString) {
        self.notices.push(Notice { title, text: text.to_string() });
    }

    /// Tells that lists were loaded, with all that was assumed or left out.
    pub(super) fn tell_of_lists(&mut self, title: &'static str, news: String) {
        self.tell(title, [&[news], &self.lists.notes[..]].concat().join("\n"));
    }

    /// The saved heroes, the newest first.
    pub(super) fn recent_heroes(&self) -> impl Iterator<Item = Hero> + use<> {
        self.store.heroes().into_iter().rev().map(|saved| saved.hero)
    }

    /// A hero who has the other place changes places.
    pub(super) fn pick(&mut self, slot: usize, hero: Hero) {
        if self.picked[1 - slot].as_ref() == Some(&hero) {
            self.picked.swap(0, 1);
        }
        self.picked[slot] = Some(hero);
    }

    /// Follows a change to a saved hero, or its deletion, wherever that hero is picked.
    pub(super) fn replace_picked(&mut self, old: &Hero, new: Option<&Hero>) {
        let places = self.picked.iter_mut().chain(&mut self.settings.last_duel.heroes);
        for picked in places.filter(|picked| picked.as_ref() == Some(old)) {
            *picked = new.cloned();
        }
    }

    /// Replaces the weapons or the monsters with those of a dropped file.
    pub(super) fn load_list(&mut self, path: &Path) {
        match self.lists.load_dropped(path) {
            Ok(kind) => self.tell_of_lists(
                "List replaced",
                format!("Until you close Groanhold, new games use the {kind} of that file."),
            ),
            Err(error) => self.tell("That file was not used", error),
        }
    }
}

#[cfg(test)]
impl PlayerData {
    /// A new player's, with an empty data folder that lasts as long as the second value.
    pub(super) fn fresh() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let mut player_data = Self::new(Launch {
            store: Store::open(Some(folder.path().to_owned())),
            lists: Lists::default(),
            seeds: Seeds::new(Some(crate::rules::Seed(1))),
            log: None,
            speed: None,
            bind: Bind::loopback(),
            opening: Opening::Menu,
            audience: Audience::Terminal,
        });
        player_data.log = LogTarget::default();
        (player_data, folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lists_notes_wait_for_a_dialog_when_it_is_dropped_and_at_the_first_start() {
        let (mut player_data, folder) = PlayerData::fresh();
        assert_eq!(player_data.notices, []);
        let file = folder.path().join("mine.csv");
        std::fs::write(&file, "Name,Damage\nClub,1d4\nNet,-").unwrap();
        player_data.load_list(&file);
        let PlayerData { store, lists, seeds, bind, notices: when_dropped, .. } = player_data;
        let (opening, audience) = (Opening::Menu, Audience::Terminal);
        let launch =
            Launch { store, lists, seeds, log: None, speed: None, bind, opening, audience };
        let mut first_start = PlayerData::new(launch.clone());
        first_start.save_settings();
        assert_eq!(PlayerData::new(launch).notices, []);
        for notices in [when_dropped, first_start.notices] {
            let [Notice { text, .. }] = &notices[..] else { panic!("{notices:?}") };
            assert!(text.contains("every bonus is 0") && text.contains("\"Net\""), "{text}");
        }
    }
}
