//! Why a bot did not start, and how a process ended. The report puts these into words.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;

/// Why a bot did not start. Each path is one inside its submission.
pub enum NotStarted {
    /// The submission has too many bytes, too many files, or folders that nest too deeply.
    TooLarge,
    TooManyFiles,
    TooDeep,
    /// Its sources are too long to be searched.
    TooMuchCode,
    Unreadable(PathBuf, io::Error),
    /// These are its files, and none is a source in a known language.
    NoSource(Vec<PathBuf>),
    /// These are its sources, and none starts a program.
    NoMain(Vec<PathBuf>),
    SeveralPrograms(Vec<PathBuf>),
    /// It has no program outside these archives, which cannot be opened.
    ClosedArchives(Vec<PathBuf>),
    /// No file matches this word of a command.
    NoMatch(OsString),
    /// This word of `--run` matches all of these files.
    SeveralMatches(OsString, Vec<PathBuf>),
    /// The system could not start this program, which is the bot or its build.
    CannotStart(OsString, StartFailure),
    BuildFailed(Exit),
    BuildTooSlow,
    BuildLeftTooMuch,
}

/// Why the system could not start a program.
pub enum StartFailure {
    /// It is a script, and the program that its first line names does not exist.
    NoInterpreter,
    /// It has a bare name, and is in the current folder but not in `PATH`.
    NotInPath,
    NotInSubmission,
    /// It is a file that was handed in, and the build did not make it again.
    LeftByBuild(io::Error),
    Other(io::Error),
}

/// Why a submission is not ready to play.
pub enum Fault {
    /// The student's fault, with the output of the build. The others are still marked.
    Student(NotStarted, String),
    /// None of these names is installed. Each would do as the compiler or the interpreter.
    MissingTool(Vec<String>),
    System(io::Error),
}

impl From<NotStarted> for Fault {
    fn from(why: NotStarted) -> Self {
        Self::Student(why, String::new())
    }
}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}

/// How a process ended.
#[derive(Clone, Copy)]
pub enum Exit {
    Status(i32),
    #[cfg(unix)]
    Signal(i32),
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signal(signal);
        }
        Self::Status(status.code().unwrap_or_default())
    }
}
