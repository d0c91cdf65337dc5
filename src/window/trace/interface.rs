//! What the trace says of the interface: its widgets, and any text that cannot be read in full.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiOutput, EguiPostUpdateSet,
    egui::{self, Shape, accesskit::Action, epaint::TextShape},
};
use serde::Serialize;

use crate::window::theme::fonts;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_widgets).add_systems(
        PostUpdate,
        find_illegible_text
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// Something that can be pressed or typed in.
#[derive(Serialize)]
pub(super) struct Widget<'a> {
    label: &'a str,
    text: Option<&'a str>,
    /// Left, top, right and bottom.
    rect: [i32; 4],
    /// The same without what is scrolled out of sight. If that is all of it, two sides cross over.
    shown: [i32; 4],
    enabled: bool,
    focused: bool,
}

/// This frame's texts that cannot be read in full, each with the reason.
#[derive(Resource, Default, Deref)]
pub(super) struct Illegible(Vec<String>);

fn describe_widgets(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        context.get_mut().enable_accesskit();
    }
}

fn find_illegible_text(
    egui: Single<(&mut EguiContext, &EguiFullOutput)>,
    mut illegible: ResMut<Illegible>,
) {
    let (mut context, output) = egui.into_inner();
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let flaws = shapes.filter_map(|clipped| {
        let Shape::Text(text) = &clipped.shape else { return None };
        let flaw = flaw(context.get_mut(), text, clipped.clip_rect)?;
        Some(format!("{flaw}: {}", text.galley.text()))
    });
    illegible.0 = flaws.collect();
}

/// Only the sides can clip a text for good: whatever is cut off above or below can be scrolled to.
fn flaw(ctx: &egui::Context, text: &TextShape, clip: egui::Rect) -> Option<&'static str> {
    let (ink, room) = (text.visual_bounding_rect(), clip.intersect(ctx.content_rect()));
    let is_missing = |letter: char| {
        !letter.is_ascii() && !letter.is_whitespace() && !fonts::can_draw(ctx, letter)
    };
    if !ink.intersects(room) {
        None
    } else if text.galley.elided {
        Some("cut short")
    } else if ink.left() < room.left() - 1.0 || ink.right() > room.right() + 1.0 {
        Some("clipped")
    } else {
        text.galley.text().chars().any(is_missing).then_some("missing glyph")
    }
}

/// What egui would tell a screen reader, in reading order.
pub(super) fn widgets<'a>(ctx: &egui::Context, output: &'a EguiOutput) -> Vec<Widget<'a>> {
    let Some(tree) = &output.platform_output.accesskit_update else { return Vec::new() };
    let placed: Vec<egui::WidgetRect> = ctx.viewport(|viewport| {
        viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
    });
    let pixels = |egui::Rect { min, max }| {
        [min.x, min.y, max.x, max.y].map(|points| (points * output.pixels_per_point).round() as i32)
    };
    let focusable = tree.nodes.iter().filter(|(_, node)| node.supports_action(Action::Focus));
    let mut widgets: Vec<Widget> = focusable
        .filter_map(|(id, node)| {
            let place = placed.iter().find(|place| place.id.accesskit_id() == *id)?;
            Some(Widget {
                label: node.label().unwrap_or_default(),
                text: node.value(),
                rect: pixels(place.rect),
                shown: pixels(place.interact_rect),
                enabled: !node.is_disabled(),
                focused: *id == tree.focus,
            })
        })
        .collect();
    widgets.sort_by_key(|widget| (widget.rect[1], widget.rect[0]));
    widgets
}
