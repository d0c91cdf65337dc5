//! How egui looks here: the art's palette, frames and icons, and the widgets made from them.

pub(super) mod button;
pub(super) mod card;
pub(super) mod colours;
pub(super) mod focus;
pub(super) mod fonts;
pub(super) mod pager;
pub(super) mod paint;
pub(super) mod text;
pub(super) mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{self, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, style::HandleShape},
};

use super::{
    player_data::PlayerData,
    redraw::Redraw,
    sound::{Audio, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<fonts::FontFallback>()
        .add_systems(
            PreUpdate,
            (style_new_contexts, scale_interface, choose_fonts)
                .chain()
                .after(EguiPreUpdateSet::InitContexts)
                .before(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(
            PostUpdate,
            (load_missing_glyphs, play_click_sounds)
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
}

/// The window that the screens are laid out for. A larger one shows the same, larger.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The least room that the screens work in, which limits the interface scale in a small window.
const LEAST_ROOM: Vec2 = Vec2::new(640.0, 360.0);

fn style_new_contexts(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        apply_style(context.get_mut());
    }
}

fn scale_interface(
    mut context: Single<&mut EguiContext>,
    window: Single<&Window>,
    player_data: Res<PlayerData>,
) {
    let fit = |room: Vec2| (window.size() / room).min_element();
    let for_window = ((fit(DESIGN_SIZE) * 4.0).floor() / 4.0).max(1.0);
    let wanted = for_window * f32::from(player_data.settings.interface_scale.0) / 100.0;
    context.get_mut().set_zoom_factor(wanted.min(fit(LEAST_ROOM)).max(0.5));
}

fn choose_fonts(
    mut context: Single<&mut EguiContext>,
    mut in_use: Local<fonts::Typography>,
    mut fallback: ResMut<fonts::FontFallback>,
    player_data: Res<PlayerData>,
) {
    let ctx = context.get_mut();
    let wanted =
        fonts::Typography { plain: player_data.settings.plain_type, pixel: paint::pixel(ctx) };
    if std::mem::replace(&mut *in_use, wanted) != wanted {
        ctx.set_fonts(fonts::definitions(wanted));
        // The borrowed fonts have gone with the old ones.
        *fallback = default();
    }
}

fn load_missing_glyphs(
    context: Single<(&mut EguiContext, &EguiFullOutput)>,
    mut fallback: ResMut<fonts::FontFallback>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut context, output) = context.into_inner();
    if let Some(output) = &output.0
        && fallback.cover(context.get_mut(), &output.shapes)
    {
        redraw.request();
    }
}

fn play_click_sounds(mut context: Single<&mut EguiContext>, audio: Res<Audio>) {
    match button::take_press(context.get_mut()) {
        Some(button::Press::Accepted) => audio.play(Sound::Click),
        Some(button::Press::Refused) => audio.play(Sound::Refused),
        None => {}
    }
}

/// Gives a context the game's fonts and style, from its next pass on.
pub(super) fn apply_style(ctx: &egui::Context) {
    ctx.set_fonts(fonts::definitions(default()));
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Pixel art has no soft edges, and their slivers of triangles are slow without a GPU.
        options.tessellation_options.feathering = false;
    });
    ctx.global_style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(text::SMALL)),
            (TextStyle::Body, FontId::proportional(text::BODY)),
            (TextStyle::Button, FontId::proportional(text::BODY)),
            (TextStyle::Monospace, FontId::proportional(text::BODY)),
            (TextStyle::Heading, text::title_font()),
        ]
        .into();
        style.spacing.item_spacing = egui::vec2(8.0, 6.0);
        style.spacing.interact_size.y = 20.0;
        style.spacing.menu_margin = Margin::same(10);
        style.spacing.tooltip_width = 320.0;
        style.spacing.slider_width = 180.0;
        style.spacing.scroll =
            egui::style::ScrollStyle { bar_width: 8.0, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        colour(&mut style.visuals);
    });
}

fn colour(visuals: &mut egui::Visuals) {
    use colours::*;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, INK, INK);
    (visuals.faint_bg_color, visuals.weak_text_color) = (SLATE, Some(DIM));
    visuals.window_stroke = Stroke::new(2.0, BRONZE);
    (visuals.window_shadow, visuals.popup_shadow) = (Shadow::NONE, Shadow::NONE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::ZERO, CornerRadius::ZERO);
    visuals.selection.bg_fill = BRONZE;
    visuals.selection.stroke = Stroke::new(2.0, GOLD);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.6 };
    visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
    // A blinking cursor would keep the window from resting.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, STONE),
        (&mut widgets.inactive, STONE, IRON),
        (&mut widgets.hovered, IRON, DIM),
        (&mut widgets.active, GOLD, GOLD),
        (&mut widgets.open, IRON, DIM),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) =
            (fill, fill, CornerRadius::ZERO);
        (widget.bg_stroke, widget.fg_stroke) =
            (Stroke::new(1.0, edge), Stroke::new(1.0, PARCHMENT));
    }
    // A focused number field is filled with this colour, and written on in parchment.
    widgets.active.weak_bg_fill = IRON;
}

/// Whether there is room to lay anything out. A window manager need not honour the minimum size.
pub(super) fn has_room(ctx: &egui::Context) -> bool {
    let room = ctx.content_rect().size();
    room.x >= LEAST_ROOM.x * 0.9 && room.y >= LEAST_ROOM.y * 0.8
}

/// A `Ui` over the whole window, for panels.
pub(super) fn root(ctx: &egui::Context) -> egui::Ui {
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    egui::Ui::new(ctx.clone(), "root".into(), builder)
}
