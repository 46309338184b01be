//! Which files of a submission a program cannot need. They are not copied, and so they count for
//! no limit and slow no round.

use std::ffi::OsStr;
use std::path::Path;

/// The folders that macOS, Python and CMake make. Some have sources with a `main` of their own.
const GENERATED_FOLDERS: [&str; 5] =
    ["__MACOSX", "__pycache__", "CMakeFiles", "site-packages", "venv"];
/// The sources that virtualenv and VS Code make, without their extensions.
const GENERATED_FILES: [&str; 2] = ["activate_this", "tempCodeRunnerFile"];
/// The extensions of reports, with their pictures and videos.
const REPORTS: [&str; 18] = [
    "avi", "bmp", "doc", "docx", "gif", "heic", "jpeg", "jpg", "mkv", "mov", "mp4", "odp", "odt",
    "pages", "pdf", "png", "ppt", "pptx",
];
/// The extensions of what a compiler made on the student's computer.
const BINARIES: [&str; 11] =
    ["class", "dll", "exe", "gch", "idb", "ilk", "o", "obj", "pch", "pdb", "pyc"];
const ARCHIVES: [&str; 9] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip", "zst"];

/// The extension of a file in lower case, or nothing if it has none.
pub fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_hidden(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn is_archive(file: &Path) -> bool {
    ARCHIVES.contains(&extension(file).as_str())
}

pub fn is_binary(file: &Path) -> bool {
    BINARIES.contains(&extension(file).as_str())
}

/// Whether a file is a part of a report, or one that a tool left behind.
pub fn is_clutter(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default();
    REPORTS.contains(&extension(file).as_str())
        || GENERATED_FILES.iter().any(|other| stem == *other)
}

/// Whether a tool made the folder that has this name, as Git makes `.git`.
pub fn is_generated_folder(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || GENERATED_FOLDERS.iter().any(|other| name == *other)
}
