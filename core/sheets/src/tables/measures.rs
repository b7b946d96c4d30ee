//! Units that can be turned into each other, as `5 sp` into `0.5 gp`.

/// Each unit with its size in the first of its kind.
const KINDS: [&[(&str, f64)]; 6] = [
    &[("cp", 1.0), ("sp", 10.0), ("ep", 50.0), ("gp", 100.0), ("pp", 1_000.0)],
    &[("ms", 1.0), ("s", 1_000.0), ("sec", 1_000.0), ("min", 60_000.0)],
    &[("mm", 1.0), ("cm", 10.0), ("m", 1_000.0), ("km", 1_000_000.0)],
    &[("in", 1.0), ("ft", 12.0), ("yd", 36.0)],
    &[("g", 1.0), ("kg", 1_000.0)],
    &[("oz", 1.0), ("lb", 16.0), ("lbs", 16.0)],
];

/// The size of each unit in one measure, if both are of a kind.
fn sizes(units: [&str; 2]) -> Option<[f64; 2]> {
    KINDS.iter().find_map(|kind| {
        let [one, other] = units.map(|unit| {
            let name = unit.trim().trim_end_matches('.');
            kind.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, size)| *size)
        });
        Some([one?, other?])
    })
}

/// To 12 digits, which hides the error in a division by 10.
pub fn convert(amount: f64, from: &str, to: &str) -> Option<f64> {
    let [from, to] = sizes([from, to])?;
    format!("{:.11e}", amount * from / to).parse().ok()
}

/// The unit that most of these are, if all can be turned into it.
pub fn common<'a>(units: &[&'a str]) -> Option<&'a str> {
    if units.iter().any(|unit| sizes([units[0], unit]).is_none()) {
        return None;
    }
    units.iter().copied().max_by_key(|unit| units.iter().filter(|other| *other == unit).count())
}
