//! The bottom panel between two bouts: the draft, and then the boards.

use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use super::{
    buttons::ActionButtons,
    option_cards::{self, CardPicture, OptionCard},
};
use crate::{
    present::tourney::{offers, question},
    rules::{Interval, Pick, Situation},
    state::{Board, Terrain},
    window::{
        art,
        play::OFFER_KEYS,
        theme::{
            colours::{BLOOD, EMBER, GOLD, INK, LILAC, SKY, SLATE, WHITE},
            text,
        },
    },
};

/// The side of a cell in a board's small picture.
const CELL: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, buttons: &mut ActionButtons) {
    let ActionButtons { state, previews, .. } = *buttons;
    // While events play, the offers may be the computer's, or yet to come.
    let Some(interval) = Interval::of(state) else {
        ui.label(text::subheading("The bout is over"));
        return;
    };
    ui.label(text::subheading(question(&interval, state)));
    let is_own = matches!(previews.situation(), Situation::Interval(_)) && previews.is_current;
    let cards = offers(&interval).into_iter().zip(interval.offers()).zip(OFFER_KEYS).enumerate();
    let options: Vec<OptionCard> = cards
        .filter_map(|(place, (((title, about), action), control))| {
            let picture = match interval.pick {
                Pick::Relic(relics) => CardPicture::Art(art::perk(relics[place])),
                Pick::Board(boards) => {
                    let board = boards[place].board()?;
                    let size =
                        vec2(board.size().width().into(), board.size().height().into()) * CELL;
                    CardPicture::Drawn(size, Box::new(move |ui, corner| sketch(ui, corner, &board)))
                }
            };
            let refusal = if is_own { previews.refusal(action.into()) } else { None };
            let refusal = refusal.map(|refusal| refusal.to_string());
            Some(OptionCard { control, picture, title, about, refusal, takes_focus: false })
        })
        .collect();
    let columns = match interval.pick {
        Pick::Board(_) if ui.available_width() > 800.0 => 4,
        Pick::Board(_) => 2,
        Pick::Relic(_) => 3,
    };
    option_cards::show(ui, &options, columns, buttons);
}

fn sketch(ui: &Ui, area: Rect, board: &Board) {
    for cell in board.size().cells() {
        let colour: Color32 = match board.terrain(cell) {
            Some(Terrain::Wall) => continue,
            Some(Terrain::Pillar) => WHITE,
            Some(Terrain::Pit) => INK,
            Some(Terrain::Spikes) => BLOOD,
            Some(Terrain::Barrel) => EMBER,
            Some(Terrain::Oil) => LILAC,
            Some(Terrain::Sluice(_)) => SKY,
            Some(Terrain::Lamplight) => GOLD,
            _ => SLATE.lerp_to_gamma(WHITE, 0.25),
        };
        let corner = area.min.round() + vec2(cell.x.into(), cell.y.into()) * CELL;
        ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(CELL)), 0.0, colour);
    }
}
