//! What the tests share.

mod home;
mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub use home::{Home, Ran};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;
pub use terminal::Terminal;

pub const QUENTE: &str = env!("CARGO_BIN_EXE_quente");

/// A path in the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files of a folder, in order.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Whether to skip a test for want of a program. In CI that is a failure.
pub fn lacks(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    if env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
        return false;
    }
    assert!(env::var_os("CI").is_none(), "{program} must be installed in CI");
    // The test harness would swallow an `eprintln!`.
    let _ = writeln!(std::io::stderr(), "skipped: this test needs {program}");
    true
}

/// A seeded property test.
pub fn for_cases<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 100,
        failure_persistence: None,
        ..Config::default()
    };
    let passes = |case| {
        test(case);
        Ok(())
    };
    TestRunner::new(config).run(&strategy, passes).unwrap();
}

/// Asserts that `actual` has every key of `expected`, with the same value.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key} in {actual}");
    }
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unwrapped(text).contains(&unwrapped(part)), "{part:?} is not in:\n{text}");
}

/// One key of each object in a list.
pub fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// A reply without what depends on the clock.
pub fn timeless(mut reply: Value) -> Value {
    match &mut reply {
        Value::Object(keys) => {
            keys.retain(|key, _| !["started", "ended", "seconds"].contains(&key.as_str()));
            keys.values_mut().for_each(|value| *value = timeless(value.take()));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = timeless(item.take())),
        _ => {}
    }
    reply
}
