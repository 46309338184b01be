//! A bot that is ready to be started for a round.

use std::io;
use std::process::Command;

use super::failure::NotStarted;
use super::program::{Program, diagnose};
use crate::cli::contest::sandbox::{Sandbox, Workspace};
use crate::cli::contest::submission::build::Built;

pub enum Player<'a> {
    Command(&'a Program, Sandbox),
    Submission(Box<Built>, Sandbox),
}

impl Player<'_> {
    pub fn sandbox(&self) -> Sandbox {
        let (Self::Command(_, sandbox) | Self::Submission(_, sandbox)) = self;
        *sandbox
    }

    /// The command for one round, and the folders that it has for that round.
    pub fn start_round(&self) -> io::Result<(Command, Option<Workspace>)> {
        match self {
            Self::Submission(built, sandbox) => {
                built.start_round(*sandbox).map(|(command, workspace)| (command, Some(workspace)))
            }
            Self::Command(program, sandbox) => {
                let mut command = match sandbox.memory_mib {
                    None => Command::new(&program.name),
                    Some(_) => {
                        let path =
                            which::which(&program.name).unwrap_or(program.name.clone().into());
                        sandbox.launch(&path, None)?
                    }
                };
                command.args(&program.args);
                Ok((command, None))
            }
        }
    }

    pub fn start_failure(&self, cause: io::Error) -> NotStarted {
        match self {
            Self::Submission(built, _) => built.start_failure(cause),
            Self::Command(Program { name, .. }, _) => {
                NotStarted::CannotStart(name.clone(), diagnose(name.as_ref(), cause))
            }
        }
    }
}
