//! The score of a match, and what the ropes will do.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{
    present::tourney::{ropes_line, score_line, series_line, tally},
    state::{GameState, Ropes},
    window::theme::{
        colours::{DIM, EMBER, GOLD, INK, SLATE, WHITE, actor_fill},
        paint, text, widgets,
    },
};

pub(super) fn show(ui: &mut Ui, state: &GameState) {
    let Some((game, fight)) = state.tourney.as_ref().zip(state.fight) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    let words = [Some(score_line(game, state)), series_line(game, None)];
    let words = words.into_iter().flatten().collect::<Vec<_>>().join(". ");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
    response.on_hover_text(&words);

    let (painter, score) = (ui.painter(), game.score());
    painter.text(rect.center(), Align2::CENTER_CENTER, tally(score), text::title_font(), WHITE);
    for ((fighter, won), outwards) in state.heroes().zip(score).zip([-1.0, 1.0]) {
        for bout in 0..game.terms.best_of.needed() {
            let centre = rect.center() + Vec2::X * outwards * (44.0 + 22.0 * bout as f32);
            let fill: Color32 = if bout < won { actor_fill(fighter) } else { INK };
            paint::plate(
                painter,
                Rect::from_center_size(centre, Vec2::splat(18.0)),
                fill,
                SLATE.lerp_to_gamma(actor_fill(fighter), 0.6),
            );
        }
    }
    if !game.is_between_bouts() && state.ending.is_none() {
        let colour = if fight.ropes > Ropes(0) { EMBER } else { DIM };
        widgets::sign_line(ui, "hourglass", text::tinted_note(ropes_line(game, fight), colour));
        for gift in state.fight_view().iter().flat_map(|fight| fight.coming_gifts()) {
            let words =
                format!("{} is about to land on the empty plate.", state.catalog().name(gift.what));
            widgets::sign_line(ui, "spoils", text::tinted_note(words, GOLD));
        }
    }
}
