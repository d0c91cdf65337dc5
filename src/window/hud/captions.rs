//! What comes and goes over the board: bubbles, numbers, dice and banners.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::{bubbles, overlay::Overlay, panel::RootUi, placement::Placement};
use crate::{
    present::epilogue,
    window::{
        art,
        board::{ActorSprite, BoardCamera, Caption, FloatingText, Lifetime, Speech},
        play::{Playback, Previews},
        player_data::PlayerData,
        theme::{
            colours::{GOLD, SEPIA},
            paint::{self, Skin},
            text,
        },
    },
};

/// How long a die tumbles before it shows its face, in seconds: until the blow lands.
const TUMBLE: f32 = 0.24;

pub(super) fn show(
    root: Res<RootUi>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    camera: Res<BoardCamera>,
    speech: Res<Speech>,
    player_data: Res<PlayerData>,
    actor_sprites: Query<&ActorSprite>,
    floating_texts: Query<(&FloatingText, &Lifetime)>,
) {
    let (state, overlay) = (&playback.state(), Overlay::new(&root, *camera));
    let mut placement = Placement::new(&overlay, state, &previews, actor_sprites.iter());
    // While the player aims, the odds matter more than the chatter.
    if !bubbles::odds(&overlay, &mut placement, &previews)
        && let Some(line) = speech.line
    {
        bubbles::speech(&overlay, &mut placement, line);
    }
    let drift = if player_data.settings.reduced_motion { 0.0 } else { 1.0 };
    let mut captions = Captions { overlay, placement, written: Vec::new(), drift };
    // Dice come first and then the newest words, and each makes way for those before it.
    let mut floating: Vec<_> = floating_texts.iter().collect();
    let rank = |&(text, lifetime): &(&FloatingText, &Lifetime)| {
        if matches!(text.caption, Caption::Die { .. }) { -1.0 } else { lifetime.age }
    };
    floating.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
    floating.into_iter().for_each(|(text, &lifetime)| captions.float(text, lifetime));
    if let Some(ending) = state.ending.filter(|_| playback.is_in_finale()) {
        captions.banner(&epilogue(ending, state).title, GOLD, 0.0);
    }
}

struct Captions {
    overlay: Overlay,
    placement: Placement,
    /// Where this frame's dice, numbers and words are so far.
    written: Vec<Rect>,
    /// 1, or 0 for those who want less motion.
    drift: f32,
}

impl Captions {
    fn float(&mut self, floating: &FloatingText, lifetime: Lifetime) {
        let (cell, t) = (self.overlay.around(floating.at), lifetime.progress());
        self.overlay.painter.set_opacity(((1.0 - t) / 0.15).min(1.0));
        match &floating.caption {
            Caption::Number(words, colour) => self.number(cell, t, words, *colour),
            Caption::Word(words, colour) => self.word(cell, words, *colour),
            Caption::Die { face, total, colour } => {
                self.die(cell, lifetime.age, *face, total, *colour)
            }
            Caption::Banner(words, colour) => {
                self.banner(words, *colour, self.drift * 40.0 * (1.0 - (t / 0.15).min(1.0)).powi(2))
            }
        }
        self.overlay.painter.set_opacity(1.0);
    }

    fn die(&mut self, thrower: Rect, age: f32, face: u8, total: &str, colour: Color32) {
        let place = self.placement.claim(thrower, vec2(56.0, 56.0));
        let (painter, die) = (&self.overlay.painter, place.center() - vec2(0.0, 12.0));
        if age < TUMBLE {
            let thrown = die.lerp(thrower.center(), self.drift * (1.0 - age / TUMBLE));
            paint::picture(
                painter,
                art::frame("d20-roll", (age * 24.0) as u32, 2),
                thrown,
                Color32::WHITE,
            );
        } else {
            paint::picture(painter, art::picture("d20"), die, Color32::WHITE);
            painter.text(
                die + vec2(1.0, 4.0),
                Align2::CENTER_CENTER,
                face,
                text::label_font(),
                SEPIA,
            );
            text::tag(painter, die + vec2(0.0, 30.0), total, text::label_font(), colour);
        }
        self.written.push(place);
    }

    fn word(&mut self, cell: Rect, words: &str, colour: Color32) {
        let (painter, font) = (&self.overlay.painter, text::label_font());
        let size = painter.layout_no_wrap(words.to_owned(), font.clone(), colour).size();
        let place = self.placement.claim(cell, size + vec2(8.0, 4.0));
        text::tag(painter, place.center(), words, font, colour);
        self.written.push(place);
    }

    /// It stays with its figure: over its head as `t` goes from 0 to 1, or under what is there.
    fn number(&mut self, cell: Rect, t: f32, words: &str, colour: Color32) {
        let (painter, font) = (&self.overlay.painter, text::title_font());
        let size = painter.layout_no_wrap(words.to_owned(), font.clone(), colour).size();
        let sunk = 16.0 * self.drift * (1.0 - t).powi(3);
        let mut place = Rect::from_center_size(cell.center_top() + vec2(0.0, sunk - 2.0), size);
        while let Some(other) =
            self.written.iter().find(|other| other.shrink(2.0).intersects(place))
        {
            place = place.translate(vec2(0.0, other.bottom() - place.top()));
        }
        text::tag(painter, place.center(), words, font, colour);
        self.written.push(place);
    }

    fn banner(&self, words: &str, colour: Color32, raised: f32) {
        let painter = &self.overlay.painter;
        let galley = painter.layout_no_wrap(words.to_owned(), text::title_font(), colour);
        let centre = painter.clip_rect().center_top() + vec2(0.0, 30.0 - raised);
        let plate = Rect::from_center_size(centre, galley.size() + vec2(56.0, 20.0));
        painter.add(Skin::Panel.shape(painter.ctx(), plate));
        painter.galley(plate.center() - galley.size() / 2.0, galley, colour);
    }
}
