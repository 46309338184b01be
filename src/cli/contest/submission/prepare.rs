//! Gets every bot ready to play, before any of them does.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::build::{Built, build};
use super::plan::{Commands, Plan};
use crate::Game;
use crate::cli::contest::referee::bot::{Bot, BotKind};
use crate::cli::contest::referee::failure::{Fault, NotStarted};
use crate::cli::contest::referee::jobs::thread_pool;
use crate::cli::contest::referee::player::Player;
use crate::cli::contest::referee::rounds::ContestError;
use crate::cli::contest::referee::supervisor::Supervisor;
use crate::cli::contest::sandbox::{Sandbox, Toolbox};

/// How the bots are run.
pub struct RunOptions {
    /// How many rounds run at once, if the user chose that.
    pub jobs: Option<usize>,
    pub commands: Commands,
    pub sandbox: Sandbox,
    /// The memory limit of a bot that is a command. It has none, unless the user gave one.
    pub command_memory_mib: Option<u64>,
}

/// Why a bot cannot play, and the output of its build.
type Failure = (NotStarted, String);

/// What became of one bot.
pub struct Prepared<'a> {
    pub player: Result<Player<'a>, Failure>,
    /// The source that was found to be its program.
    pub main: Option<PathBuf>,
}

/// Copies every submission into `scratch`, and only then builds them, `jobs` at a time. So a missing
/// compiler is found before anything runs. `progress` is told how many bots are ready.
pub fn prepare<'a, G: Game>(
    bots: &'a [Bot],
    options: &RunOptions,
    scratch: &Path,
    supervisor: &Supervisor,
    jobs: usize,
    progress: impl Fn(usize) + Sync,
) -> Result<Vec<Prepared<'a>>, ContestError<'a, G>> {
    let (mut toolbox, mut prepared, mut plans) = (Toolbox::default(), BTreeMap::new(), Vec::new());
    for (index, bot) in bots.iter().enumerate() {
        supervisor.check_interrupt()?;
        let player = match &bot.kind {
            BotKind::Command(program) => {
                let sandbox =
                    Sandbox { is_confined: false, memory_mib: options.command_memory_mib };
                Ok(Player::Command(program, sandbox))
            }
            BotKind::Submission(submission) => {
                match Plan::new(submission, &options.commands, scratch, &mut toolbox) {
                    Ok(plan) => {
                        plans.push((index, plan));
                        continue;
                    }
                    Err(fault) => Err(students_failure(bot, fault)?),
                }
            }
        };
        prepared.insert(index, Prepared { player, main: None });
    }

    let ready = AtomicUsize::new(prepared.len());
    let build_one = |(_, plan): &(usize, Plan)| {
        let built = build(plan, options.sandbox, supervisor);
        progress(ready.fetch_add(1, Ordering::Relaxed) + 1);
        built
    };
    // One build may take far longer than the others, so each is a task of its own.
    let builds = plans.par_iter().with_max_len(1).map(build_one);
    let builds: Vec<_> = thread_pool(jobs.min(plans.len()))?.install(|| builds.collect());
    for ((index, plan), build) in plans.into_iter().zip(builds) {
        let main = plan.main.clone();
        let player = match build {
            Ok(build) => Ok(Player::Submission(Box::new(Built { plan, build }), options.sandbox)),
            Err(fault) => Err(students_failure(&bots[index], fault)?),
        };
        prepared.insert(index, Prepared { player, main });
    }
    let prepared: Vec<Prepared> = prepared.into_values().collect();
    check_interpreter(bots, &prepared, &options.commands)?;
    Ok(prepared)
}

/// A student's fault becomes that student's mark. Any other stops the contest.
fn students_failure<G: Game>(bot: &Bot, fault: Fault) -> Result<Failure, ContestError<'_, G>> {
    match fault {
        Fault::Student(why, output) => Ok((why, output)),
        Fault::MissingTool(names) => Err(ContestError::MissingTool(bot, names)),
        Fault::System(cause) => Err(ContestError::CannotRun(bot, cause)),
    }
}

/// In `--run 'ruby bot.rb'`, `ruby` is a missing tool if it is neither installed nor made by a build.
fn check_interpreter<'a, G: Game>(
    bots: &'a [Bot],
    prepared: &[Prepared],
    commands: &Commands,
) -> Result<(), ContestError<'a, G>> {
    let Some(run) = commands.run.as_ref().filter(|run| run.is_bare() && !run.args.is_empty())
    else {
        return Ok(());
    };
    let mut lacking = None;
    for (bot, prepared) in bots.iter().zip(prepared) {
        match &prepared.player {
            Ok(Player::Submission(built, _)) if built.has_program() => return Ok(()),
            Ok(Player::Submission(..)) => lacking = lacking.or(Some(bot)),
            _ => {}
        }
    }
    let name = run.name.to_string_lossy().into();
    lacking.map_or(Ok(()), |bot| Err(ContestError::MissingTool(bot, vec![name])))
}
