//! The built-in fonts, and the system's for letters that those lack.

use std::{collections::HashSet, thread::JoinHandle};

use bevy::prelude::Resource;
use bevy_egui::egui::{
    self, FontData, FontDefinitions, FontFamily, FontTweak, Shape,
    epaint::{
        ClippedShape,
        text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use super::{
    paint::PIXEL,
    text::{label_font, title_font},
};

const LABEL: &[u8] = include_bytes!("../../../assets/fonts/text.ttf");
const TITLE: &[u8] = include_bytes!("../../../assets/fonts/title.ttf");

/// What the fonts are set up for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Typography {
    /// Smooth type in place of the pixel faces.
    pub(super) plain: bool,
    /// The size in points of one of the art's pixels.
    pub(super) pixel: f32,
}

impl Default for Typography {
    fn default() -> Self {
        Self { plain: false, pixel: PIXEL }
    }
}

/// The pixel faces cover Latin. DejaVu adds Greek, Cyrillic and more, and two of egui's fonts emoji.
pub(super) fn definitions(Typography { plain, pixel }: Typography) -> FontDefinitions {
    let smooth = |scale| FontTweak { scale, ..FontTweak::default() };
    let sharp = || FontTweak {
        hinting: Some(false),
        subpixel_binning: Some(false),
        ..smooth(pixel / PIXEL)
    };
    let faces = [
        ("label", LABEL, sharp()),
        ("title", TITLE, sharp()),
        ("bold", dejavu::serif_condensed::bold(), smooth(0.94)),
        ("body", dejavu::sans_condensed::regular(), smooth(1.0)),
        ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR, smooth(0.8)),
        ("more emoji", epaint_default_fonts::EMOJI_ICON, smooth(0.9)),
    ];
    let load = |(name, font, tweak): (&str, _, _)| {
        (name.to_owned(), FontData::from_static(font).tweak(tweak).into())
    };
    // Each font of a family falls back on those after it.
    let family = |first: &[&str]| {
        first.iter().chain(&["body", "emoji", "more emoji"]).map(|&name| name.to_owned()).collect()
    };
    let display = |face| family(&[face, "bold"][usize::from(plain)..]);
    FontDefinitions {
        font_data: faces.map(load).into(),
        families: [
            (label_font().family, display("label")),
            (title_font().family, display("title")),
            (FontFamily::Proportional, family(&[])),
            (FontFamily::Monospace, family(&[])),
        ]
        .into(),
    }
}

/// Borrows fonts from the system. One for CJK takes 20 MB, so it waits until a name needs it.
#[derive(Resource, Default)]
pub(super) struct FontFallback {
    seen: HashSet<char>,
    missing: Vec<char>,
    search: Option<JoinHandle<Option<(String, FontData)>>>,
}

impl FontFallback {
    /// Looks over a frame's text, and tells whether a font is still on its way.
    pub(super) fn cover(&mut self, ctx: &egui::Context, shapes: &[ClippedShape]) -> bool {
        let texts = shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
        let letters = texts
            .flat_map(str::chars)
            .filter(|letter| !letter.is_ascii() && letter.is_alphanumeric());
        self.missing.extend(letters.filter(|&letter| self.seen.insert(letter)));

        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            if let Ok(Some((name, font))) = search.join() {
                let families = [FontFamily::Proportional, label_font().family, title_font().family];
                let families = families
                    .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
                ctx.add_font(FontInsert::new(&name, font, families.into()));
            }
            // The font takes effect in the next pass, and may cover the other letters too.
            return true;
        }
        while self.search.is_none()
            && let Some(letter) = self.missing.pop()
        {
            if !can_draw(ctx, letter) {
                self.search = Some(std::thread::spawn(move || system_font_with(letter)));
            }
        }
        self.search.is_some()
    }
}

/// Whether any font in use has `letter`. egui's own `has_glyph` denies all those of one font.
pub(in crate::window) fn can_draw(ctx: &egui::Context, letter: char) -> bool {
    ctx.fonts(|fonts| {
        fonts.definitions().font_data.values().any(|font| has(&font.font, font.index, letter))
    })
}

/// Whether a font has an outline for `letter`. egui cannot draw bitmap glyphs.
fn has(font: &[u8], index: u32, letter: char) -> bool {
    ttf_parser::Face::parse(font, index).is_ok_and(|face| {
        face.glyph_index(letter).and_then(|glyph| face.glyph_bounding_box(glyph)).is_some()
    })
}

fn system_font_with(letter: char) -> Option<(String, FontData)> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<&fontdb::FaceInfo> = system.faces().collect();
    faces.sort_by_key(|face| {
        let is_slanted = face.style != fontdb::Style::Normal;
        let is_sans = face.post_script_name.contains("Sans");
        (is_slanted, face.weight.0.abs_diff(400), !is_sans, face.monospaced)
    });
    faces.into_iter().find_map(|face| {
        let load = |font: &[u8], index| {
            has(font, index, letter)
                .then(|| FontData { index, ..FontData::from_owned(font.to_vec()) })
        };
        Some((face.post_script_name.clone(), system.with_face_data(face.id, load)??))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_fonts_cover_european_and_vietnamese_names_and_the_games_signs() {
        let body = dejavu::sans_condensed::regular();
        for letter in "ЖяΩλễƯ−×→←↑↓·…".chars() {
            assert!(has(body, 0, letter), "{letter}");
        }
        assert!(!has(body, 0, '龍'));
    }

    #[test]
    fn the_pixel_faces_cover_latin_names_and_leave_other_scripts_to_the_rest() {
        for font in [LABEL, TITLE] {
            for letter in ('!'..='~').chain("éÅñßøŁřşșőūąİễ−–×→·…“’".chars())
            {
                assert!(has(font, 0, letter), "{letter}");
            }
            assert!(!has(font, 0, 'Ж'));
        }
    }
}
