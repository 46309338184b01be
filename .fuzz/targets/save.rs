//! Any state file and history file are loaded or refused, and can be repaired.
//! In the input, a form feed separates the state from the history.

#![no_main]

use std::fs;

const PLAY: &str = "guess 3\nhilo guess 3\nmastermind guess 0123\nmines flag 9,9\nmines open 1,1\n\
                    records\nmines records\nplayers\nhistory\nundo\nmines undo\nhilo retry --force\n";
const REPAIR: &str = "doctor --repair\ndoctor\nrecords\nplayers\nhistory --all\n";

libfuzzer_sys::fuzz_target!(|files: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let parts = files.splitn(2, |&byte| byte == b'\x0c');
    for (name, text) in ["state.json", "history.jsonl"].into_iter().zip(parts) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let answers = |script: &str| quente_fuzz::batch(script.as_bytes(), Some(folder.path()));
    assert_eq!(answers(PLAY).len(), PLAY.lines().count());

    let repaired = answers(REPAIR);
    // A repair refuses only a newer format, and UTF-32.
    let refusal = repaired[0].get("error").map(ToString::to_string).unwrap_or_default();
    let may_refuse = refusal.contains("newer-format") || refusal.contains("UTF-32");
    assert!(
        may_refuse || repaired.iter().all(|answer| !answer.contains_key("error")),
        "{repaired:?}"
    );
});
