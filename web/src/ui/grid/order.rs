//! Which rows are shown, and in what order.

use std::cmp::Ordering;

use super::{Cell, Choice, Place, Props};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: usize,
    pub is_descending: bool,
}

impl Sort {
    /// Clicks on one heading sort upwards, then downwards, then not at all.
    pub fn after_click(before: Option<Self>, column: usize) -> Option<Self> {
        match before.filter(|sort| sort.column == column) {
            None => Some(Self { column, is_descending: false }),
            Some(sort) => (!sort.is_descending).then_some(Self { column, is_descending: true }),
        }
    }

    /// Numbers come before words, and empty cells last either way.
    fn compare(self, one: &Cell, other: &Cell) -> Ordering {
        let rank = |cell: &Cell| (cell.text.is_empty(), cell.number.is_none());
        let by_value = match (one.number, other.number) {
            (Some(one), Some(other)) => one.total_cmp(&other),
            _ => one.text.cmp(&other.text),
        };
        let by_value = if self.is_descending { by_value.reverse() } else { by_value };
        rank(one).cmp(&rank(other)).then(by_value)
    }
}

/// The rows that match, the closest first unless they are sorted.
pub fn rows(props: &Props, query: &str, sort: Option<Sort>) -> Vec<usize> {
    let numbered: Vec<_> = props.rows.iter().enumerate().collect();
    let found = Choice::search(query, &numbered, |(_, row)| row).into_iter().map(|(row, _)| *row);
    let Some(sort) = sort else { return found.collect() };
    let key = |row| {
        let cell = props.cell_at(Place { row, column: sort.column });
        Cell { text: cell.text.to_lowercase(), ..cell }
    };
    let mut keyed: Vec<_> = found.map(|row| (row, key(row))).collect();
    keyed.sort_by(|(_, one), (_, other)| sort.compare(one, other));
    keyed.into_iter().map(|(row, _)| row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_and_gaps_stay_last() {
        let sorted = |is_descending| {
            let cell =
                |text: &str| Cell { text: text.into(), number: text.parse().ok(), original: None };
            let mut cells = ["10", "", "axe", "9", "-1"].map(cell);
            cells.sort_by(|one, other| Sort { column: 1, is_descending }.compare(one, other));
            cells.map(|cell| cell.text)
        };
        assert_eq!(sorted(false), ["-1", "9", "10", "axe", ""]);
        assert_eq!(sorted(true), ["10", "9", "-1", "axe", ""]);
    }
}
