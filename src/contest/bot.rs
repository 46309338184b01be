//! A bot, and the build that makes it ready to play.

use std::io;
use std::time::Duration;

use super::log::{Exit, NotStarted};
use super::process::Process;
use super::program::Program;
use super::supervisor::{Supervisor, is_out_of_resources};

pub const BUILD_TIMEOUT: Duration = Duration::from_secs(60);

/// A program that plays.
pub struct Bot {
    /// The name that it was given, or else its folder's name or its command. It is safe to print.
    pub name: String,
    pub run: Program,
    pub build: Option<Program>,
}

/// The program that plays a bot's rounds. The error says why there is none, and has the build's
/// output.
pub type Prepared = Result<Program, (NotStarted, String)>;

impl Bot {
    /// Builds the bot, if it has a build. The error is a fault of the system, and not of the bot.
    pub fn prepare(&self, supervisor: &Supervisor) -> io::Result<Prepared> {
        if let Some(build) = &self.build
            && let Some(failure) = run_build(build, BUILD_TIMEOUT, supervisor)?
        {
            return Ok(Err(failure));
        }
        // This comes after the build, which may have made the files.
        Ok(self
            .run
            .with_patterns_expanded()
            .map_err(|word| (NotStarted::NoMatch(word), String::new())))
    }
}

/// If the build fails, returns why, and its output.
fn run_build(
    build: &Program,
    timeout: Duration,
    supervisor: &Supervisor,
) -> io::Result<Option<(NotStarted, String)>> {
    let build = match build.with_patterns_expanded() {
        Ok(build) => build,
        Err(word) => return Ok(Some((NotStarted::NoMatch(word), String::new()))),
    };
    let mut process = match Process::start_build(build.command(), timeout, supervisor) {
        Ok(process) => process,
        Err(cause) if is_out_of_resources(&cause) => return Err(cause),
        Err(cause) => return Ok(Some((NotStarted::CannotStart(build, cause), String::new()))),
    };
    Ok(match process.wait()? {
        Some(Exit::Status(0)) => None,
        Some(exit) => Some((NotStarted::BuildFailed(exit), process.finish())),
        None => Some((NotStarted::BuildTooSlow, process.finish())),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_takes_too_long_is_stopped() {
        let args = vec!["-c".into(), "sleep 600".into()];
        let build = Program { name: "sh".into(), args, folder: None };
        let failure = run_build(&build, Duration::from_millis(50), &Supervisor::default());
        assert!(matches!(failure, Ok(Some((NotStarted::BuildTooSlow, _)))));
    }
}
