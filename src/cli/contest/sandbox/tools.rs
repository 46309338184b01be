//! Finds the compilers and interpreters that the teacher's shell would run, and the folders that
//! they are installed in.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The parts of an installation that its programs need. The rest of the folder stays closed,
/// because it may be the teacher's home, or a course's folder with a Python environment in it.
const INSTALLED_PARTS: [&str; 9] =
    ["bin", "conf", "include", "jre", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg"];

#[derive(Clone)]
pub struct Tool {
    /// Its name in a command.
    pub name: OsString,
    /// The real program. It is never a *shim*, the script with which pyenv or rustup chooses one,
    /// because a shim needs the teacher's home.
    pub path: PathBuf,
    /// What it must be able to read.
    pub files: Vec<PathBuf>,
}

/// The tools that have been looked for.
#[derive(Default)]
pub struct Toolbox(HashMap<OsString, Option<Tool>>);

impl Toolbox {
    /// The tool with this full path, or with this name in `PATH`.
    pub fn find(&mut self, name: &OsStr) -> Option<Tool> {
        self.0.entry(name.into()).or_insert_with(|| locate(name)).clone()
    }
}

fn locate(name: &OsStr) -> Option<Tool> {
    let found = which::which(name).ok()?;
    let stem = found.file_stem()?.to_string_lossy().to_lowercase();
    let (told, home) = match stem.as_str() {
        "python" | "python2" | "python3" => ask_python(&found)?,
        "java" | "javac" => ask_java(&found)?,
        "rustc" | "cargo" => (ask_rustup(&stem).unwrap_or_default(), None),
        _ => (found.clone(), None),
    };
    let path = if told.is_file() { told } else { found };
    let real_path = path.canonicalize().ok()?;
    let mut homes: Vec<&Path> =
        [&path, &real_path].into_iter().filter_map(|path| home_of(path)).collect();
    homes.extend(home.as_deref());
    homes.dedup();
    let files = homes.into_iter().flat_map(installed_parts).chain([real_path.clone()]).collect();
    Some(Tool { name: name.into(), path, files })
}

/// Python's real program, and where its library is. It is `None` if this Python does not run.
fn ask_python(python: &Path) -> Option<(PathBuf, Option<PathBuf>)> {
    let script =
        "import sys; print(sys.executable); print(getattr(sys, 'base_prefix', sys.prefix))";
    let output =
        output_of(Command::new(python).args(["-c", script]).env("PYTHONIOENCODING", "utf-8"))?;
    let mut lines = output.lines().map(PathBuf::from);
    Some((lines.next().unwrap_or_default(), lines.next()))
}

/// The same for `java` or `javac`.
fn ask_java(java: &Path) -> Option<(PathBuf, Option<PathBuf>)> {
    let is_compiler = java.file_stem()?.eq_ignore_ascii_case("javac");
    let option =
        if is_compiler { "-J-XshowSettings:properties" } else { "-XshowSettings:properties" };
    let output = output_of(Command::new(java).args([option, "-version"]))?;
    let home = output.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let program = Path::new(home.unwrap_or_default()).join("bin").join(java.file_name()?);
    Some((program, home.map(PathBuf::from)))
}

/// The real `rustc` or `cargo`, if rustup installed it.
fn ask_rustup(name: &str) -> Option<PathBuf> {
    Some(output_of(Command::new("rustup").args(["which", name]))?.lines().next()?.into())
}

fn output_of(command: &mut Command) -> Option<String> {
    let output =
        command.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// The folder that a program is installed in, which is the one above its `bin`.
fn home_of(program: &Path) -> Option<&Path> {
    program.parent().filter(|folder| folder.ends_with("bin"))?.parent()
}

fn installed_parts(home: &Path) -> Vec<PathBuf> {
    // GCC may keep its libraries in a folder such as `x86_64-conda-linux-gnu`.
    let is_part = |name: &str| INSTALLED_PARTS.contains(&name) || name.ends_with("-linux-gnu");
    let entries = fs::read_dir(home).into_iter().flatten().flatten();
    let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
    parts.map(|entry| entry.path()).collect()
}
