#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hitsplat_tests::hostile::take_in(bytes));
