//! Helpers that hand work in, and mark it.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Home, files_in, has_landlock};

/// The start of a command for eleven rounds, all of which halving wins. It is confined if it can be.
pub fn contest() -> String {
    let option = if has_landlock() { "" } else { " --unconfined" };
    format!("hilo contest --attempts 4 --timeout 60{option}")
}

/// Writes a student's file, in a folder of `class`.
pub fn hand_in(home: &Home, path: &str, bytes: impl AsRef<[u8]>) {
    let path = home.path().join("class").join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// The rows of a contest with these options.
#[track_caller]
pub fn marks(home: &Home, options: &str) -> Value {
    home.json(&format!("{} {options}", contest()))["bots"].take()
}

/// A line for each row: the student, the wins, and the reason or else the program.
pub fn summary(rows: &Value) -> String {
    let line = |row: &Value| {
        let detail = row["failure"]["reason"].as_str().or(row["program"].as_str());
        let line = format!(
            "{}: {} {}",
            row["student"].as_str().unwrap(),
            row["won"],
            detail.unwrap_or("")
        );
        line.trim_end().to_owned()
    };
    rows.as_array().unwrap().iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A zip with these files. Like Moodle's, it has no entries for their folders.
pub fn zip_of<Name: ToString, Bytes: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (Name, Bytes)>,
) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each file under a folder, by its path there. A folder called `NAME.zip` comes as a zip.
pub fn packed_files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in files_in(folder) {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        if path.is_file() {
            files.insert(name, fs::read(path).unwrap());
        } else if name.ends_with(".zip") {
            files.insert(name, zip_of(packed_files(&path)));
        } else {
            files.extend(
                packed_files(&path)
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        }
    }
    files
}

/// Makes the folder `tmp`, for the scratch copies of a contest.
pub fn scratch_folder(home: &Home) -> PathBuf {
    fs::create_dir(home.path().join("tmp")).unwrap();
    home.path().join("tmp")
}
