//! Replays the fuzzer's inputs, so that what it has found stays mended.

use std::fs;

use hitsplat_tests::hostile::take_in;

/// Returns how many files the folder has.
fn replay(folder: &str) -> usize {
    let entries = fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    let paths: Vec<_> = entries.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    for path in &paths {
        let bytes = fs::read(path).unwrap();
        assert!(std::panic::catch_unwind(|| take_in(&bytes)).is_ok(), "{}", path.display());
    }
    paths.len()
}

/// `./run fuzz` starts from the first two. It leaves its finds in the third, which is not
/// committed: once one is mended, move it to the first.
#[test]
fn no_input_of_the_fuzzer_breaks_a_reader() {
    assert!(replay("fuzz/kept") > 0);
    assert!(replay("fixtures/faults") > 0);
    replay("fuzz/artifacts/open");
}
