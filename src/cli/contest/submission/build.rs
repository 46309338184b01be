//! Builds a submission once, and gives each round a fresh copy of what the build left.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::plan::{Plan, Step};
use crate::cli::contest::referee::failure::{Exit, Fault, NotStarted, StartFailure};
use crate::cli::contest::referee::process::Process;
use crate::cli::contest::referee::program::{diagnose, program_file};
use crate::cli::contest::referee::supervisor::{Supervisor, is_system_fault};
use crate::cli::contest::sandbox::{Entry, Job, MAX_FILE_MIB, Sandbox, Workspace, launch_error};
use crate::cli::contest::time_limits::BUILD_TIMEOUT;

/// The most that a build may leave, since each round copies it.
pub const MAX_BUILT_MIB: u64 = 256;
pub const MAX_BUILT_FILES: usize = 4_000;

/// What a build gave.
pub struct Build {
    /// The command of a round, with no `*` left.
    run: Step,
    entries: Vec<Entry>,
}

pub fn build(plan: &Plan, sandbox: Sandbox, supervisor: &Supervisor) -> Result<Build, Fault> {
    let build = |step: &Step| run_build(plan, step, sandbox, supervisor);
    if let Some(step) = &plan.own_build {
        build(&expand(plan, step)?)?;
    }
    let mut result = Ok(());
    for step in &plan.builds {
        result = build(step);
        if !matches!(result, Err(Fault::Student(NotStarted::BuildFailed(_), _))) {
            break;
        }
    }
    result?;
    let entries = what_is_left(&plan.workspace)?;
    if plan.main.is_some() {
        return Ok(Build { run: plan.run.clone(), entries });
    }
    // This comes after the build, which may have made the files.
    plan.run.program.check_is_unambiguous(&plan.workspace.copy().join(&plan.run.folder))?;
    Ok(Build { run: expand(plan, &plan.run)?, entries })
}

/// A submission that is ready to play.
pub struct Built {
    pub plan: Plan,
    pub build: Build,
}

impl Built {
    /// A fresh copy, and the command that starts the bot in it.
    pub fn start_round(&self, sandbox: Sandbox) -> io::Result<(Command, Workspace)> {
        let workspace = self.plan.workspace.duplicate(&self.build.entries)?;
        Ok((command(&self.plan, &self.build.run, &workspace, sandbox, false)?, workspace))
    }

    /// Whether the program that `--run` names exists, as a tool or as a file of the submission.
    pub fn has_program(&self) -> bool {
        self.program_path().is_file()
    }

    /// Why its program did not start.
    pub fn start_failure(&self, cause: io::Error) -> NotStarted {
        let (plan, path) = (&self.plan, self.program_path());
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        let is_unchanged = |entry: &Entry| {
            plan.workspace.copy().join(&entry.path) == path
                && entry.metadata.modified().ok() == modified
        };
        let why = if plan.own_build.is_some()
            && path.is_file()
            && plan.handed_in.iter().any(is_unchanged)
        {
            StartFailure::LeftByBuild(cause)
        } else {
            diagnose_in_copy(&path, cause)
        };
        NotStarted::CannotStart(self.build.run.program.name.clone(), why)
    }

    fn program_path(&self) -> PathBuf {
        program_path(&self.plan, &self.build.run, &self.plan.workspace, false)
    }
}

fn run_build(
    plan: &Plan,
    step: &Step,
    sandbox: Sandbox,
    supervisor: &Supervisor,
) -> Result<(), Fault> {
    let cannot_start = |cause| -> Fault {
        let why = diagnose_in_copy(&program_path(plan, step, &plan.workspace, true), cause);
        NotStarted::CannotStart(step.program.name.clone(), why).into()
    };
    let command = command(plan, step, &plan.workspace, sandbox, true)?;
    let mut process = match Process::start_build(command, BUILD_TIMEOUT, supervisor) {
        Ok(process) => process,
        Err(cause) if is_system_fault(&cause) => return Err(cause.into()),
        Err(cause) => return Err(cannot_start(cause)),
    };
    let why = match process.wait()? {
        Some(Exit::Status(0)) => return Ok(()),
        Some(exit) => NotStarted::BuildFailed(exit),
        None => NotStarted::BuildTooSlow,
    };
    let output = plan.workspace.without_own_paths(&process.finish());
    Err(launch_error(&output).map_or(Fault::Student(why, output), cannot_start))
}

/// Replaces the patterns of `--build` or `--run` with the files that match them.
fn expand(plan: &Plan, step: &Step) -> Result<Step, NotStarted> {
    match step.program.with_patterns_expanded(&plan.workspace.copy().join(&step.folder)) {
        Ok(program) => Ok(Step { program, ..step.clone() }),
        Err(why) => {
            let archives = plan.closed_archives();
            Err(if archives.is_empty() { why } else { NotStarted::ClosedArchives(archives) })
        }
    }
}

fn command(
    plan: &Plan,
    step: &Step,
    workspace: &Workspace,
    sandbox: Sandbox,
    is_build: bool,
) -> io::Result<Command> {
    let program = &program_path(plan, step, workspace, is_build);
    let (args, folder, tools) = (&step.program.args, &step.folder, &plan.tools);
    let readable = &plan.readable;
    let job = Job { program, args, workspace, folder, tools, readable, is_build };
    let mut command = sandbox.command(&job)?;
    command.envs(step.variables.iter().cloned());
    Ok(command)
}

/// The full path of a step's program. Left to itself, each system would look in other places, and
/// Windows would look beside `quente.exe` first.
fn program_path(plan: &Plan, step: &Step, workspace: &Workspace, is_build: bool) -> PathBuf {
    let name = &step.program.name;
    let in_copy = workspace.copy().join(&step.folder).join(name);
    let own = program_file(&in_copy);
    let tool = plan.tools.iter().find(|tool| tool.name == *name).map(|tool| tool.path.clone());
    // No file of a student's takes the place of a compiler or an interpreter.
    let is_tool = is_build || !step.program.args.is_empty();
    if is_tool { tool.or(own) } else { own.or(tool) }.unwrap_or(in_copy)
}

fn diagnose_in_copy(path: &Path, cause: io::Error) -> StartFailure {
    if path.exists() { diagnose(path, cause) } else { StartFailure::NotInSubmission }
}

/// The entries of a built copy. It makes sure that each round will be able to copy them.
fn what_is_left(workspace: &Workspace) -> Result<Vec<Entry>, NotStarted> {
    let unreadable =
        |path: &Path| NotStarted::Unreadable(path.into(), ErrorKind::PermissionDenied.into());
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in workspace.entries() {
        let entry = entry.map_err(|_| unreadable(Path::new(".")))?;
        let size = if entry.metadata.is_file() { entry.metadata.len() } else { 0 };
        bytes += size;
        if size > MAX_FILE_MIB << 20
            || bytes > MAX_BUILT_MIB << 20
            || entries.len() == MAX_BUILT_FILES
        {
            return Err(NotStarted::BuildLeftTooMuch);
        }
        if entry.metadata.is_file() {
            File::open(workspace.copy().join(&entry.path)).map_err(|_| unreadable(&entry.path))?;
        }
        entries.push(entry);
    }
    Ok(entries)
}
