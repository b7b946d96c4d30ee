//! The recorded cases that the repository keeps.

use std::path::Path;

use hitsplat_cases::Tally;

#[test]
fn every_kept_case_passes() {
    let tally =
        Tally::of_directory(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases"), None).unwrap();
    assert!(tally.failures.is_empty(), "{}", tally.failures[0]);
}
