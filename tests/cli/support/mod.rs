//! Helpers that the tests share.
//!
//! A test compares the whole of what a command prints, so that stray output cannot pass:
//!
//! ```text
//! home.assert_transcript(str![[r#"
//! $ quente top --player Ana
//! No player is called "Ana".
//! "#]]);
//! ```
//!
//! Every JSON reply that a command prints is also checked against `docs/schema.json`.
//!
//! In an expected text, `[..]` stands for any text within a line. Use it only for what differs
//! between runs, such as a time. `SNAPSHOTS=overwrite cargo test` rewrites each `str!` with what
//! the program prints now. Read the difference before you commit it.

mod home;
#[cfg(windows)]
mod no_shell;
mod output;
pub mod schema;
mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub use home::Home;
pub use output::CommandOutput;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;
use snapbox::IntoData;
pub use terminal::Terminal;

pub const QUENTE: &str = env!("CARGO_BIN_EXE_quente");

/// A time for `QUENTE_NOW`, in tests that need the clock to stand still.
pub const NOON: &str = "2030-01-31T12:00:00Z";

/// A path in the repository.
pub fn repo_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The paths in a folder, sorted. A missing folder has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// True if a program is not installed, so that the test must be skipped.
/// In CI this panics instead, because no test may be skipped there.
pub fn is_missing(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    if env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
        return false;
    }
    assert!(env::var_os("CI").is_none(), "{program} must be installed in CI");
    // Not `eprintln!`, because the test harness hides what it prints.
    let _ = writeln!(std::io::stderr(), "skipped: this test needs {program}");
    true
}

/// Runs `test` on random cases. The seed is fixed, so every run has the same cases.
pub fn check_property<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        // Starting a program takes many times longer on Windows.
        cases: if cfg!(windows) { cases.div_ceil(4) } else { cases },
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 100,
        failure_persistence: None,
        ..Config::default()
    };
    let run_case = |case| {
        test(case);
        Ok(())
    };
    TestRunner::new(config).run(&strategy, run_case).unwrap();
}

/// Compares the whole of a text, and shows the lines that differ.
///
/// `str!` drops its first and last newline, so a blank last line in it stands for a final newline.
#[track_caller]
pub fn assert_text(actual: &str, expected: impl IntoData) {
    // Snapbox would take CR LF for LF.
    assert!(!actual.contains('\r'), "{actual:?}");
    snapbox::Assert::new().action_env("SNAPSHOTS").normalize_paths(false).eq(actual, expected);
}

/// The error in a JSON answer, as two lines: `CODE: MESSAGE`, and then the hint.
#[track_caller]
pub fn error_text(answer: &Value) -> String {
    let parts = ["code", "message", "hint"].map(|key| answer["error"][key].as_str().unwrap_or(""));
    assert!(!parts.contains(&""), "this is not a whole error: {answer}");
    let [code, message, hint] = parts;
    format!("{code}: {message}\n{hint}")
}

/// Asserts that `actual` has every key of `expected`, with the same value.
#[track_caller]
pub fn assert_fields(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key} in {actual}");
    }
}

/// Asserts that `text` contains `part`, ignoring differences in spacing and line breaks.
/// Use it only where the rest is beside the point, as on a terminal's screen or a page of help.
#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    let single_spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(single_spaced(text).contains(&single_spaced(part)), "{part:?} is not in:\n{text}");
}

/// The lines of a script in which `player` wins a round of Hot and Cold in this many attempts.
/// `options` go to `set-secret`.
pub fn win_in(attempts: usize, player: &str, options: &str) -> String {
    let misses = "guess 1\n".repeat(attempts - 1);
    format!("set-secret 50 --player '{player}' {options}\n{misses}guess 50\n")
}

/// The value of `key` in each object of a JSON array.
pub fn field_of_each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// Removes the keys that depend on the clock, so that two replies can be compared.
pub fn without_times(mut reply: Value) -> Value {
    match &mut reply {
        Value::Object(keys) => {
            keys.retain(|key, _| {
                !["started", "ended", "seconds", "time_ms"].contains(&key.as_str())
            });
            keys.values_mut().for_each(|value| *value = without_times(value.take()));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = without_times(item.take())),
        _ => {}
    }
    reply
}

/// Whether the kernel can confine a program. This asks the kernel, and not `quente`.
pub fn has_landlock() -> bool {
    #[cfg(target_os = "linux")]
    {
        use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        ruleset.handle_access(AccessFs::Execute).and_then(Ruleset::create).is_ok()
    }
    #[cfg(not(target_os = "linux"))]
    false
}

/// True if the test must be skipped, because the kernel cannot confine a program. No package gives
/// that, so CI may skip it too.
pub fn lacks_landlock() -> bool {
    if !has_landlock() {
        let _ = writeln!(std::io::stderr(), "skipped: this test needs Linux with Landlock");
    }
    !has_landlock()
}
