//! What a confined program may read, outside its own folders.

use std::fs;
use std::path::PathBuf;

use super::tools::Tool;

/// What any program may read. It has no folder in which people keep their work, such as `/opt` or
/// `/usr/src`.
const SYSTEM: [&str; 26] = [
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/os-release",
    "/etc/ssl/openssl.cnf",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sbin",
    "/sys/devices/system/cpu",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/share",
    "/usr/sbin",
    "/usr/share",
];
/// What may be read in `/etc`, by how its name starts. The rest may hold passwords and keys.
const SETTINGS: [&str; 14] = [
    "clang",
    "crypto-policies",
    "group",
    "java",
    "ld-musl",
    "ld.so",
    "locale",
    "localtime",
    "mono",
    "nsswitch",
    "passwd",
    "perl",
    "python",
    "timezone",
];

/// The system's files and those of these tools. None is inside another, since each one costs time in
/// every round.
pub fn readable_files(tools: &[Tool]) -> Vec<PathBuf> {
    let is_setting = |name: &[u8]| SETTINGS.iter().any(|start| name.starts_with(start.as_bytes()));
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = settings.filter(|entry| is_setting(entry.file_name().as_encoded_bytes()));
    let installed = tools.iter().flat_map(|tool| tool.files.clone());
    let all = SYSTEM
        .map(PathBuf::from)
        .into_iter()
        .chain(settings.map(|entry| entry.path()))
        .chain(installed);
    let mut files: Vec<PathBuf> = all.flat_map(fs::canonicalize).collect();
    files.sort();
    files.dedup_by(|file, earlier| file.starts_with(earlier));
    files
}
