//! Runs the real program inside the fuzzer's process, so that the fuzzer sees its coverage.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::stdio::{dup2_stdin, dup2_stdout};
use serde_json::{Map, Value};

/// Runs a script in `quente batch`, and returns the answers. Panics unless each
/// is a JSON object. If `folder` is `None`, nothing is saved.
pub fn batch(script: &[u8], folder: Option<&Path>) -> Vec<Map<String, Value>> {
    let in_memory = || File::from(memfd_create("stream", MemfdFlags::empty()).unwrap());
    let (mut input, mut output) = (in_memory(), in_memory());
    input.write_all(script).and_then(|()| input.rewind()).unwrap();
    dup2_stdin(&input).and_then(|()| dup2_stdout(&output)).unwrap();

    let mut words = vec!["quente".into(), "batch".into()];
    match folder {
        Some(folder) => words.extend(["--data-dir".into(), folder.into()]),
        None => words.push("--no-save".into()),
    }
    quente_e_frio::run(words);

    let mut answers = String::new();
    output.rewind().and_then(|()| output.read_to_string(&mut answers)).unwrap();
    answers.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
