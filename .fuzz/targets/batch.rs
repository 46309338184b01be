//! Any script is answered with JSON objects, one for each line that has a command.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use unicode_normalization::UnicodeNormalization;

/// Options that take a path. A random path could be any real file.
const PATHS: [&str; 6] = ["--out", "--layout", "--data-dir", "--destino", "--mapa", "--pasta"];
/// What runs a solver or writes the man page. That takes a hundred times as long as reading a line,
/// and has its own tests.
const SLOW: [&str; 7] = ["hint", "dica", "review", "rever", "--no-guess", "--sem-adivinhar", "man"];
/// Enough to start a round and play in it. Without a limit, the fuzzer repeats its slowest line.
const MAX_LINES: usize = 4;

fuzz_target!(|script: &[u8]| -> Corpus {
    let lines = script.split_inclusive(|byte| b"\r\n".contains(byte));
    let script = &script[..lines.take(MAX_LINES).map(<[u8]>::len).sum()];
    // Without its quotes, and the zero bytes of UTF-16, a word is as the program will read it.
    let plain = String::from_utf8_lossy(script).replace(['\'', '"', '\\', '\u{feff}', '\0'], "");
    // An accent is ignored in the name of an option.
    let plain: String = plain.nfd().filter(char::is_ascii).collect();
    if PATHS.iter().chain(&SLOW).any(|word| plain.contains(word)) {
        return Corpus::Reject;
    }
    let answers = quente_fuzz::batch(script, None);

    let is_printable = |byte: &u8| byte.is_ascii_graphic() || b" \r\n".contains(byte);
    if script.iter().all(is_printable) && !plain.contains("quit") && !plain.contains("sair") {
        let lines = script.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
        let commands = lines.filter(|line| !line.is_empty() && !line.starts_with(b"#"));
        assert_eq!(answers.len(), commands.count());
    }
    Corpus::Keep
});
