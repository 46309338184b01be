//! Makes the command that starts a build or a round: its environment, its limits and what it may
//! read.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

#[cfg(target_os = "linux")]
use super::launcher;
use super::tools::Tool;
use super::workspace::Workspace;

/// The variables that a program may need in order to start. The rest are the teacher's own.
const KEPT_VARIABLES: [&str; 6] =
    ["DEVELOPER_DIR", "JAVA_HOME", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"];
const KEPT_ON_WINDOWS: [&str; 8] = [
    "ComSpec",
    "NUMBER_OF_PROCESSORS",
    "OS",
    "PATHEXT",
    "PROCESSOR_ARCHITECTURE",
    "SystemDrive",
    "SystemRoot",
    "windir",
];
/// A compiler may need more memory than a bot.
const BUILD_MEMORY_MIB: u64 = 4_096;

/// How a submission is held in.
#[derive(Clone, Copy, Default)]
pub struct Sandbox {
    pub is_confined: bool,
    /// The most memory for one process of a round, or `None` for no limit.
    pub memory_mib: Option<u64>,
}

/// A program to start in a workspace.
pub struct Job<'a> {
    pub program: &'a Path,
    pub args: &'a [OsString],
    pub workspace: &'a Workspace,
    /// The folder of the copy in which it starts.
    pub folder: &'a Path,
    pub tools: &'a [Tool],
    /// What it may read outside the workspace, if it is confined.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub readable: &'a [PathBuf],
    pub is_build: bool,
}

impl Sandbox {
    pub fn command(mut self, job: &Job) -> io::Result<Command> {
        if job.is_build {
            self.memory_mib = self.memory_mib.map(|limit| limit.max(BUILD_MEMORY_MIB));
        }
        let mut command = self.launch(job.program, Some(job))?;
        command.args(self.java_options(job)).args(job.args);
        command.current_dir(job.workspace.copy().join(job.folder));
        set_environment(&mut command, job);
        Ok(command)
    }

    /// The command that starts `program` within the limits. Only a `job` can be confined.
    #[cfg(target_os = "linux")]
    pub fn launch(self, program: &Path, job: Option<&Job>) -> io::Result<Command> {
        let access = job.filter(|_| self.is_confined).map(|job| {
            // An argument that is a full path names a file of the teacher's, such as a library.
            let named = job
                .args
                .iter()
                .map(PathBuf::from)
                .filter(|path| path.is_absolute() && !job.workspace.path().starts_with(path));
            super::confinement::Access {
                writable: job.workspace.path().into(),
                readable: job.readable.iter().cloned().chain(named).collect(),
                is_build: job.is_build,
            }
        });
        launcher::command(program, self.memory_mib, access)
    }

    /// This system has neither limits nor confinement to give.
    #[cfg(not(target_os = "linux"))]
    pub fn launch(self, program: &Path, _job: Option<&Job>) -> io::Result<Command> {
        Ok(Command::new(program))
    }

    /// Java ignores `HOME` and `TMPDIR`, sizes its heap by the whole computer, and writes its own
    /// warnings to stdout. These options mend that, and make it start sooner.
    fn java_options(self, job: &Job) -> Vec<String> {
        let prefix = match job.program.file_stem().and_then(|stem| stem.to_str()) {
            Some("java") => "",
            Some("javac") => "-J",
            _ => return Vec::new(),
        };
        let fixed = [
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-Xlog:disable",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-Xms8m",
        ];
        let mut options = Vec::from(fixed.map(String::from));
        options.push(format!("-Duser.home={}", job.workspace.home().display()));
        options.push(format!("-Djava.io.tmpdir={}", job.workspace.temporary().display()));
        // A quarter of the memory is left for Java itself.
        options.extend(self.memory_mib.map(|limit| format!("-Xmx{}m", (limit / 4 * 3).max(8))));
        options.into_iter().map(|option| format!("{prefix}{option}")).collect()
    }
}

fn set_environment(command: &mut Command, job: &Job) {
    let kept = KEPT_VARIABLES.iter().chain(KEPT_ON_WINDOWS.iter().filter(|_| cfg!(windows)));
    command.env_clear().envs(kept.filter_map(|name| Some((name, env::var_os(name)?))));
    let (home, temporary) = (job.workspace.home(), job.workspace.temporary());
    command.env("PATH", search_path(job.tools)).env("HOME", &home).env("TMPDIR", &temporary);
    if cfg!(windows) {
        command.envs(["USERPROFILE", "APPDATA", "LOCALAPPDATA"].map(|name| (name, &home)));
        command.envs(["TEMP", "TMP"].map(|name| (name, &temporary)));
    }
    // In any other locale, Java may not find a file whose name has an accent.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    // Otherwise Python orders a set of strings differently in each run, and the mark would change.
    if job.tools.iter().any(|tool| tool.name.to_string_lossy().contains("py")) {
        command.env("PYTHONHASHSEED", "0");
    }
}

/// The teacher's `PATH`, after the folders of the tools that it reaches only through a shim. A
/// folder such as `.` is left out, because it would now be the student's.
fn search_path(tools: &[Tool]) -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<PathBuf> =
        env::split_paths(&path).filter(|path| path.has_root()).collect();
    for folder in tools.iter().filter_map(|tool| tool.path.parent()) {
        if !folders.iter().any(|known| known == folder) {
            folders.insert(0, folder.into());
        }
    }
    env::join_paths(folders).unwrap_or(path)
}

/// Whether this system can confine a program.
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    return super::confinement::is_available();
    #[cfg(not(target_os = "linux"))]
    false
}

/// Why a program did not start, if `stderr` is the launcher's report of that.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn launch_error(stderr: &str) -> Option<io::Error> {
    #[cfg(target_os = "linux")]
    return launcher::reported_error(stderr);
    #[cfg(not(target_os = "linux"))]
    None
}
