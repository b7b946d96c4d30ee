//! Inputs on which the fuzzer once found a fault.
#![cfg(not(target_family = "wasm"))]

#[test]
fn no_reader_panics_on_them() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/hostile");
    let files: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        hitsplat_tests::hostile::take_in(&std::fs::read(file).unwrap());
    }
}
