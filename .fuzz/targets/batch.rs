//! Any script is answered with JSON objects.

#![no_main]

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    // Skip scripts with options that take a path: a random path could be any real file.
    let unquoted = String::from_utf8_lossy(script).replace(['\'', '"', '\\', '\u{feff}'], "");
    if !["--out", "--layout", "--data-dir"].iter().any(|option| unquoted.contains(option)) {
        quente_fuzz::batch(script, None);
    }
});
