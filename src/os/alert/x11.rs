//! A message box drawn by the X server itself, for a desktop that has none.

use std::error::Error;

use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            AtomEnum, Char2b, ConnectionExt, CreateGCAux, CreateWindowAux, EventMask, PropMode,
            WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

/// The last is built into every server, but has only Latin letters.
const FONTS: [&str; 2] = ["-misc-fixed-medium-r-normal--18-*-*-*-*-*-iso10646-1", "fixed"];
const COLUMNS: usize = 76;
const MOST_LINES: usize = 30;
const MARGIN: i16 = 24;

/// Returns at a click or a key.
pub(super) fn show(title: &str, text: &str) -> Result<(), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    let screen = &server.setup().roots[screen];
    let (font, window, pen) = (server.generate_id()?, server.generate_id()?, server.generate_id()?);
    let opens = |name: &&str| {
        server.open_font(font, name.as_bytes()).is_ok_and(|sent| sent.check().is_ok())
    };
    FONTS.into_iter().find(opens).ok_or("no font")?;
    let metrics = server.query_font(font)?.reply()?;
    let pitch = metrics.font_ascent + metrics.font_descent + 4;

    let mut lines: Vec<String> = text.lines().flat_map(wrapped).take(MOST_LINES).collect();
    lines.extend([String::new(), "Click, or press any key, to close this.".to_owned()]);
    let width = metrics.max_bounds.character_width * COLUMNS as i16 + 2 * MARGIN;
    let height = pitch * lines.len() as i16 + 2 * MARGIN;
    let events = EventMask::EXPOSURE | EventMask::KEY_PRESS | EventMask::BUTTON_PRESS;
    let style = CreateWindowAux::new().background_pixel(screen.white_pixel).event_mask(events);
    let (size, class) = ([width, height].map(i16::unsigned_abs), WindowClass::INPUT_OUTPUT);
    server.create_window(0, window, screen.root, 0, 0, size[0], size[1], 0, class, 0, &style)?;
    let (name, kind) = (AtomEnum::WM_NAME, AtomEnum::STRING);
    server.change_property8(PropMode::REPLACE, window, name, kind, title.as_bytes())?;
    let ink = CreateGCAux::new().foreground(screen.black_pixel).background(screen.white_pixel);
    server.create_gc(pen, window, &ink.font(font))?;
    server.map_window(window)?.check()?;

    // The close button cuts the connection.
    while let Ok(Event::Expose(_) | Event::MappingNotify(_)) = server.wait_for_event() {
        for (row, line) in (0..).zip(&lines) {
            let units = line.encode_utf16().map(u16::to_be_bytes);
            let letters: Vec<_> = units.map(|[byte1, byte2]| Char2b { byte1, byte2 }).collect();
            let baseline = MARGIN + metrics.font_ascent + pitch * row;
            server.image_text16(window, pen, MARGIN, baseline, &letters)?;
        }
        server.flush()?;
    }
    Ok(())
}

/// Breaks a paragraph at spaces, and a word that is longer than a line anywhere.
fn wrapped(paragraph: &str) -> Vec<String> {
    let (mut rest, mut lines) = (&paragraph.chars().collect::<Vec<_>>()[..], Vec::new());
    while rest.len() > COLUMNS {
        let space = rest[..COLUMNS].iter().rposition(|&letter| letter == ' ');
        let (line, after) = rest.split_at(space.map_or(COLUMNS, |space| space + 1));
        lines.push(line.iter().collect());
        rest = after;
    }
    lines.push(rest.iter().collect());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_overruns_no_line() {
        let text = format!("{} {} end", "word ".repeat(40), "é".repeat(200));
        let lines = wrapped(&text);
        assert_eq!(lines.concat(), text);
        assert!(lines.iter().all(|line| line.chars().count() <= COLUMNS));
        assert!(lines[0].ends_with("word "));
    }
}
