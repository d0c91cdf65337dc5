//! The window as something to draw on.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{RenderPassColorAttachment, TextureFormat},
        renderer::ViewQuery,
        view::{ExtractedView, ExtractedWindow, ExtractedWindows, ViewTarget},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        adopt_format.after(RenderSystems::ExtractCommands).before(RenderSystems::PrepareAssets),
    );
}

/// A window tells its format only during its first frame. Nearly all have this one.
const LIKELY_FORMAT: TextureFormat = TextureFormat::Bgra8UnormSrgb;

fn primary(windows: &ExtractedWindows) -> Option<&ExtractedWindow> {
    windows.get(&windows.primary?)
}

/// Pipelines are built for their view's format, which must now be the window's.
fn adopt_format(windows: Res<ExtractedWindows>, views: Query<&mut ExtractedView>) {
    let format = primary(&windows).and_then(|window| window.swap_chain_texture_view_format);
    for mut view in views {
        view.target_format = format.unwrap_or(LIKELY_FORMAT);
    }
}

/// The window, for the camera whose schedule is running.
#[derive(SystemParam)]
pub(super) struct Canvas<'w, 's> {
    camera:
        ViewQuery<'w, 's, (&'static ExtractedCamera, &'static ExtractedView, &'static ViewTarget)>,
    windows: Res<'w, ExtractedWindows>,
    clear: Res<'w, ClearColor>,
}

impl<'w> Canvas<'w, '_> {
    /// Clears the window if this is the frame's first pass. A frame that was prepared for another
    /// size or format, as when a resize overtakes it, gets nothing to draw on.
    pub(super) fn attachment(self) -> Option<RenderPassColorAttachment<'w>> {
        let ((camera, view, target), window) = (self.camera.into_inner(), primary(&self.windows)?);
        let size = UVec2::new(window.physical_width, window.physical_height);
        let fits = camera.physical_target_size == Some(size)
            && target.out_texture_view_format() == Some(view.target_format);
        fits.then(|| target.out_texture_color_attachment(Some(self.clear.0.into())))?
    }
}
