//! What comes and goes over the board: the odds at a target, speech, numbers, dice and banners.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, vec2};

use super::{
    overlay::Overlay,
    panel::RootUi,
    placement::{Obstacle, beside},
};
use crate::{
    present::{epilogue, percent, words::damage_span},
    rules::Deed,
    state::{Blow, Cell, GameState, Terrain, disarm_chance},
    window::{
        art,
        board::{
            ActorSprite, BoardCamera, Caption, FloatingText, Lifetime, Line, Speech, TILE,
            TileLayout,
        },
        play::{Playback, Previews},
        player_data::PlayerData,
        theme::{
            colours::{GOLD, INK, PARCHMENT, SEPIA, WHITE},
            paint::{self, Skin},
            text,
        },
    },
};

/// How long a die tumbles before it shows its face, in seconds: until the blow lands.
const TUMBLE: f32 = 0.24;
const WIDEST_LINE: f32 = 230.0;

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
    let drift = if player_data.settings.reduced_motion { 0.0 } else { 1.0 };
    let mut captions = Captions { overlay, obstacles: Vec::new(), numbers: Vec::new(), drift };
    captions.note_obstacles(state, &previews, &actor_sprites);
    // While the player aims, the odds matter more than the chatter.
    if captions.odds_tag(state, &previews).is_none()
        && let Some(line) = speech.line
    {
        captions.bubble(line);
    }
    let mut floating: Vec<_> = floating_texts.iter().collect();
    floating.sort_by(|(_, one), (_, other)| one.age.total_cmp(&other.age));
    for (text, &lifetime) in floating {
        captions.float(text, lifetime);
    }
    if let Some(ending) = state.ending.filter(|_| playback.is_in_finale()) {
        captions.banner(&epilogue(ending, state).title, GOLD, 0.0);
    }
}

struct Captions {
    overlay: Overlay,
    obstacles: Vec<Obstacle>,
    /// Where this frame's numbers and words are, the newest first.
    numbers: Vec<Rect>,
    /// 1, or 0 for those who want less motion.
    drift: f32,
}

impl Captions {
    fn note_obstacles(
        &mut self,
        state: &GameState,
        previews: &Previews,
        sprites: &Query<&ActorSprite>,
    ) {
        let overlay = &self.overlay;
        let Some(layout @ TileLayout::Board(board)) = TileLayout::of(state) else {
            let figures = sprites.iter().filter_map(|sprite| sprite.feet);
            let obstacle = |feet| Obstacle { area: overlay.around(feet), weight: 30.0 };
            return self.obstacles.extend(figures.map(obstacle));
        };
        let weighing = |weight| {
            move |cell: Cell| Obstacle {
                area: overlay.area(layout.centre(cell), Vec2::splat(TILE)),
                weight,
            }
        };
        let present = state.actors.iter().filter(|actor| actor.is_hero() || !actor.fallen);
        let path = previews.plan.iter().filter(|_| previews.is_current).flat_map(|plan| &plan.path);
        let rough =
            board.size().cells().filter(|&cell| board.terrain(cell) != Some(Terrain::Floor));
        let hoard = state.fight.and_then(|fight| Some(fight.hoard?.at));
        self.obstacles.extend(present.filter_map(|actor| actor.position).map(weighing(30.0)));
        self.obstacles.extend(path.copied().map(weighing(9.0)));
        self.obstacles.extend(rough.chain(hoard).map(weighing(1.0)));
    }

    fn room_beside(&self, anchor: Rect, size: egui::Vec2) -> Rect {
        let itself = Obstacle { area: anchor, weight: 30.0 };
        let obstacles = [&self.obstacles[..], &[itself]].concat();
        beside(anchor, size, self.overlay.painter.clip_rect().shrink(4.0), &obstacles)
    }

    /// A plate beside `anchor`, with a tail that points at it.
    fn plate(&self, anchor: Rect, size: egui::Vec2, fill: Color32, edge: Color32) -> Rect {
        const TAIL: f32 = 6.0;
        let plate = self.room_beside(anchor, size + egui::Vec2::splat(2.0 * TAIL)).shrink(TAIL);
        let (painter, root) = (&self.overlay.painter, plate.shrink(4.0).clamp(anchor.center()));
        let way = anchor.center() - root;
        let way = way / way.abs().max_elem().max(1.0);
        let tail = [(2.0, 10.0), (6.0, 6.0), (10.0, 2.0)].map(|(along, side)| {
            Rect::from_center_size((root + way * along).round(), egui::Vec2::splat(side))
        });
        tail.iter().for_each(|step| _ = painter.rect_filled(step.expand(2.0), 0.0, edge));
        paint::plate(painter, plate, fill, edge);
        tail.iter().for_each(|&step| _ = painter.rect_filled(step, 0.0, fill));
        plate
    }

    /// The chance and the damage of the attack that is being previewed, if one is.
    fn odds_tag(&self, state: &GameState, previews: &Previews) -> Option<()> {
        let (fight, hero) = &previews.fighter().filter(|_| previews.is_current)?;
        let plan = previews.plan.as_ref()?;
        let (Deed::Attack(target) | Deed::Disarm(target)) = plan.deed? else { return None };
        let target = fight.fighter(target)?;
        let attack = fight.attack_profile(&plan.arrived(fight, hero), target, Blow::Action);
        let (chance, effect) = match plan.deed? {
            Deed::Attack(_) => (attack.hit_chance(), damage_span(&attack)),
            _ => (disarm_chance(hero.stats, target.stats), "disarm".to_owned()),
        };
        let painter = &self.overlay.painter;
        let lines = [(percent(chance), GOLD), (effect, WHITE)]
            .map(|(words, colour)| painter.layout_no_wrap(words, text::label_font(), colour));
        let size = vec2(lines[0].size().x.max(lines[1].size().x) + 8.0, 44.0);
        let anchor = self.overlay.area(TileLayout::of(state)?.centre(target.at), Vec2::splat(TILE));
        let plate = self.plate(anchor, size, INK, GOLD);
        for (line, top) in lines.into_iter().zip([4.0, 22.0]) {
            painter.galley(plate.center_top() + vec2(1.0 - line.size().x / 2.0, top), line, WHITE);
        }
        Some(())
    }

    fn bubble(&self, Line { feet, headroom, words }: Line) {
        let galley =
            self.overlay.painter.layout(words.to_owned(), text::label_font(), SEPIA, WIDEST_LINE);
        let speaker =
            self.overlay.around(feet).union(self.overlay.around(feet - Vec2::Y * headroom));
        let plate = self.plate(speaker, galley.size() + vec2(18.0, 12.0), PARCHMENT, INK);
        self.overlay.painter.galley(plate.min + vec2(10.0, 7.0), galley, SEPIA);
    }

    fn float(&mut self, floating: &FloatingText, lifetime: Lifetime) {
        let (cell, t) = (self.overlay.around(floating.at), lifetime.progress());
        self.overlay.painter.set_opacity(((1.0 - t) / 0.15).min(1.0));
        let rise = self.drift * (1.0 - (1.0 - t).powi(3));
        match &floating.caption {
            Caption::Number(words, colour) => {
                let at = self.rising(cell, rise, words, text::title_font());
                paint::outlined(&self.overlay.painter, at, words, text::title_font(), *colour)
            }
            Caption::Word(words, colour) => {
                let at = self.rising(cell, rise, words, text::label_font());
                text::tag(&self.overlay.painter, at, words, *colour)
            }
            Caption::Die { face, total, colour } => {
                let die = self.room_beside(cell, vec2(56.0, 56.0)).center() - vec2(0.0, 8.0);
                let painter = &self.overlay.painter;
                if lifetime.age < TUMBLE {
                    let tumbling = art::frame("d20-roll", (lifetime.age * 24.0) as u32, 2);
                    let thrown =
                        die.lerp(cell.center(), self.drift * (1.0 - lifetime.age / TUMBLE));
                    paint::picture(painter, tumbling, thrown, Color32::WHITE);
                } else {
                    paint::picture(painter, art::picture("d20"), die, Color32::WHITE);
                    painter.text(
                        die + vec2(1.0, 4.0),
                        Align2::CENTER_CENTER,
                        face,
                        text::label_font(),
                        SEPIA,
                    );
                    text::tag(painter, die + vec2(0.0, 30.0), total, *colour);
                }
            }
            Caption::Banner(words, colour) => {
                self.banner(words, *colour, self.drift * 40.0 * (1.0 - (t / 0.15).min(1.0)).powi(2))
            }
        }
        self.overlay.painter.set_opacity(1.0);
    }

    /// The middle of words that rise from a cell, and make way for newer ones.
    fn rising(&mut self, cell: Rect, rise: f32, words: &str, font: egui::FontId) -> egui::Pos2 {
        let size = self.overlay.painter.layout_no_wrap(words.to_owned(), font, WHITE).size();
        let mut place =
            Rect::from_center_size(cell.center_top() + vec2(0.0, 18.0 - 18.0 * rise), size);
        while let Some(newer) =
            self.numbers.iter().find(|newer| newer.shrink(2.0).intersects(place))
        {
            place = place.translate(vec2(0.0, newer.top() - place.bottom()));
        }
        self.numbers.push(place);
        place.center()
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
