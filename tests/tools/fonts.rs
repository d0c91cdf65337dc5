//! Turns the glyphs drawn in `assets/fonts/*.txt` into the TrueType files beside them.
//!
//! `cargo run --example fonts` writes them. With `-- --check` it fails if one is stale.

use std::{collections::BTreeMap, env, error::Error, fs, path::PathBuf};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use write_fonts::{
    FontBuilder,
    read::tables::glyf::CurvePoint,
    tables::{
        cmap::Cmap,
        glyf::{Contour, GlyfLocaBuilder, SimpleGlyph},
        head::Head,
        hhea::Hhea,
        hmtx::{Hmtx, LongMetric},
        maxp::Maxp,
    },
    types::GlyphId,
};

/// Font units to a pixel.
const UNIT: i16 = 64;

/// One cut of the typeface. Its measures are in pixels.
struct Cut {
    name: &'static str,
    /// The size at which a pixel of the font is one of the screen's.
    em: i16,
    ascent: i16,
    descent: i16,
}

const CUTS: [Cut; 2] = [
    Cut { name: "text", em: 8, ascent: 8, descent: 2 },
    Cut { name: "title", em: 11, ascent: 12, descent: 3 },
];

#[derive(Clone, Default)]
struct Glyph {
    width: i16,
    /// Each inked pixel: rightwards, and upwards from the baseline.
    ink: Vec<(i16, i16)>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("assets/fonts");
    let only_checks = env::args().any(|argument| argument == "--check");
    for cut in CUTS {
        let source = folder.join(cut.name).with_extension("txt");
        let mut glyphs = parse(&fs::read_to_string(&source)?)?;
        add_accented_letters(&mut glyphs);
        let (font, path) = (true_type(&cut, &glyphs)?, source.with_extension("ttf"));
        if !only_checks {
            fs::write(path, font)?;
        } else if fs::read(&path)? != font {
            Err(format!("{} is stale: run `cargo run --example fonts`", path.display()))?;
        }
    }
    Ok(())
}

fn parse(source: &str) -> Result<BTreeMap<char, Glyph>, Box<dyn Error>> {
    let mut glyphs = BTreeMap::new();
    for block in source.split("\n@ ").skip(1) {
        let mut lines = block.lines();
        let header = lines.next().unwrap_or_default();
        let (name, lift) = header.split_once(" y=").unwrap_or((header, "0"));
        let letter = match name.strip_prefix("U+") {
            Some(hex) => u32::from_str_radix(hex, 16)?.try_into()?,
            None => name.parse()?,
        };
        let rows: Vec<&str> = lines.take_while(|row| !row.is_empty()).collect();
        let mut glyph = Glyph::default();
        for (row, y) in rows.iter().rev().zip(lift.parse()?..) {
            glyph.width = row.len().try_into()?;
            glyph.ink.extend(
                (0..).zip(row.chars()).filter_map(|(x, key)| (key == '#').then_some((x, y))),
            );
        }
        glyphs.insert(letter, glyph);
    }
    Ok(glyphs)
}

/// Every Latin letter that is a drawn one with drawn marks.
fn add_accented_letters(glyphs: &mut BTreeMap<char, Glyph>) {
    for letter in ('\u{a0}'..='\u{24f}').chain('\u{1e00}'..='\u{1eff}') {
        if let Some(glyph) = compose(letter, glyphs) {
            glyphs.entry(letter).or_insert(glyph);
        }
    }
    // The font has no table that would place a loose mark.
    glyphs.retain(|&letter, _| !is_combining_mark(letter));
}

fn compose(letter: char, glyphs: &BTreeMap<char, Glyph>) -> Option<Glyph> {
    let mut parts = std::iter::once(letter).nfd();
    let base = parts.next()?;
    let marks: Vec<&Glyph> = parts.map(|mark| glyphs.get(&mark)).collect::<Option<_>>()?;
    let base = match base {
        'i' if !marks.iter().all(|mark| mark.hangs()) => 'ı',
        'j' => 'ȷ',
        '\u{a0}' => ' ',
        other => other,
    };
    Some(marks.into_iter().fold(glyphs.get(&base)?.clone(), Glyph::with_mark))
}

impl Glyph {
    fn heights(&self) -> impl Iterator<Item = i16> {
        self.ink.iter().map(|&(_, y)| y)
    }

    fn hangs(&self) -> bool {
        self.heights().any(|y| y < 0)
    }

    fn with_mark(mut self, mark: &Self) -> Self {
        let gap = self.heights().max().unwrap_or(0) + 2 - mark.heights().min().unwrap_or(0);
        let lift = if mark.hangs() { 0 } else { gap };
        let left = (self.width - mark.width + 1).div_euclid(2);
        self.ink.extend(mark.ink.iter().map(|&(x, y)| (x + left, y + lift)));
        self
    }

    /// A rectangle for each run of pixels in a row.
    fn outline(&self) -> SimpleGlyph {
        let rectangle = |run: &[(i16, i16)]| {
            let ((left, y), right) = (run[0], run[run.len() - 1].0 + 1);
            let corners = [(left, y), (left, y + 1), (right, y + 1), (right, y)];
            Contour::from(corners.map(|(x, y)| CurvePoint::on_curve(x * UNIT, y * UNIT)).to_vec())
        };
        let contours =
            self.ink.chunk_by(|&(x, y), &next| next == (x + 1, y)).map(rectangle).collect();
        let mut outline = SimpleGlyph { contours, ..SimpleGlyph::default() };
        outline.recompute_bounding_box();
        outline
    }
}

fn true_type(cut: &Cut, glyphs: &BTreeMap<char, Glyph>) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut outlines, mut metrics) = (GlyfLocaBuilder::new(), Vec::new());
    // The first glyph of a font stands for those that it lacks.
    for glyph in [&Glyph::default()].into_iter().chain(glyphs.values()) {
        let outline = glyph.outline();
        outlines.add_glyph(&outline)?;
        metrics.push(LongMetric::new(((glyph.width + 1) * UNIT).try_into()?, outline.bbox.x_min));
    }
    let (glyf, loca, loca_format) = outlines.build();
    let count = metrics.len().try_into()?;
    let head = Head {
        units_per_em: (cut.em * UNIT).try_into()?,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: (cut.ascent * UNIT).into(),
        descender: (-cut.descent * UNIT).into(),
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    Ok(FontBuilder::new()
        .add_table(&head)?
        .add_table(&hhea)?
        .add_table(&Maxp::new(count))?
        .add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&Cmap::from_mappings(glyphs.keys().copied().zip((1..).map(GlyphId::new)))?)?
        .add_table(&glyf)?
        .add_table(&loca)?
        .build())
}
