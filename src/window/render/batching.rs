//! Ordering egui's meshes so that they take few draw calls.
//!
//! egui starts a mesh at each change between the art and the font, about a hundred times a frame, and
//! without a GPU each change of texture is costly. Only meshes that overlap need to keep their order.

use bevy_egui::egui::{Rect, TextureId};

/// What a mesh covers, and what it is drawn with.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub(super) area: Rect,
    pub(super) texture: TextureId,
}

/// The places of `meshes` in an order that paints the same picture.
pub(super) fn drawing_order(meshes: &[Footprint]) -> Vec<usize> {
    // Within a layer, only meshes of one texture overlap.
    let mut layers: Vec<u32> = Vec::with_capacity(meshes.len());
    for mesh in meshes {
        let beneath =
            meshes.iter().zip(&layers).filter(|(other, _)| other.area.intersects(mesh.area));
        let above = beneath.map(|(other, layer)| layer + u32::from(other.texture != mesh.texture));
        layers.push(above.max().unwrap_or(0));
    }
    let mut order: Vec<usize> = (0..meshes.len()).collect();
    order.sort_by_key(|&mesh| (layers[mesh], meshes[mesh].texture));
    order
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{pos2, vec2};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn mesh(x: f32, width: f32, texture: u64) -> Footprint {
        let area = Rect::from_min_size(pos2(x, 0.0), vec2(width, 1.0));
        Footprint { area, texture: TextureId::Managed(texture) }
    }

    #[test]
    fn a_row_of_buttons_is_all_frames_and_then_all_labels() {
        let row = [0.0, 10.0, 20.0].map(|x| [mesh(x, 8.0, 1), mesh(x + 1.0, 6.0, 0)]);
        assert_eq!(drawing_order(row.as_flattened()), [0, 2, 4, 1, 3, 5]);
    }

    #[test]
    fn meshes_that_overlap_keep_their_order() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let random = |_| {
            mesh(rng.random_range(0.0..300.0), rng.random_range(1.0..30.0), rng.random_range(0..3))
        };
        let meshes: Vec<Footprint> = (0..200).map(random).collect();
        let order = drawing_order(&meshes);
        for (place, &first) in order.iter().enumerate() {
            let overlaps = |&&later: &&usize| meshes[later].area.intersects(meshes[first].area);
            assert!(order[place + 1..].iter().filter(overlaps).all(|&later| later > first));
        }
    }
}
