//! Tables in plain text, lined up in any script.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// Rows of cells under headings. Columns of figures are set to the right, all others to the left.
pub(crate) struct TextTable {
    /// The headings first.
    rows: Vec<Vec<String>>,
}

impl TextTable {
    pub(crate) fn new(headings: &[&str]) -> Self {
        Self { rows: vec![headings.iter().map(ToString::to_string).collect()] }
    }

    pub(crate) fn row(&mut self, cells: &[&dyn fmt::Display]) {
        self.rows.push(cells.iter().map(ToString::to_string).collect());
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(index))
    }
}

impl fmt::Display for TextTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = |index| {
            let width = self.column(index).map(|cell| cell.width()).max().unwrap_or_default();
            (width, self.column(index).skip(1).all(|cell| !cell.contains(char::is_alphabetic)))
        };
        let formats: Vec<_> = (0..self.rows[0].len()).map(format).collect();
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&formats).map(|(cell, &(width, is_figure))| {
                let gap = " ".repeat(width - cell.width());
                if is_figure { gap + cell } else { cell.clone() + &gap }
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        f.write_str(&self.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_and_figures_line_up() {
        let mut table = TextTable::new(&["Name", "HP"]);
        table.row(&[&"勇者様", &5]);
        table.row(&[&"Bo", &100]);
        assert_eq!(table.to_string(), "Name     HP\n勇者様    5\nBo      100");
    }
}
