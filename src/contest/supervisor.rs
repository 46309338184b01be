//! Makes sure that nothing a bot started is left running, after a round or after Ctrl-C.
//!
//! On Windows, a bot runs in a job object. Nothing can leave it, and the system kills all that is
//! in it when `quente` ends, however it ends.
//!
//! On Unix, a bot leads a process group, and one signal kills the whole group. That needs two more
//! things. `quente` kills the groups itself before a signal ends it. And a process may leave its
//! group, as a daemon does: on Linux, `quente` is a *subreaper*, so it adopts such an orphan and
//! kills it.

use std::collections::HashSet;
use std::io;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};

use process_wrap::std::{ChildWrapper, CommandWrap};

#[derive(Default)]
pub struct Supervisor {
    /// Starting or killing a bot takes the read lock, so many can do that at once. A clean-up takes
    /// the write lock, so it never meets a bot that is not in `running` yet.
    changes: RwLock<()>,
    /// The process id of each running bot.
    running: Mutex<HashSet<u32>>,
    /// The children that `quente` had before the contest. A shell may leave it some.
    #[cfg(unix)]
    spared: Vec<rustix::process::Pid>,
}

impl Supervisor {
    pub fn install() -> io::Result<Arc<Self>> {
        #[cfg(unix)]
        return unix::install();
        #[cfg(not(unix))]
        Ok(Arc::default())
    }

    /// Starts a program in a group of its own. It must later be given to [`kill`](Self::kill).
    pub fn spawn(&self, command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        let _read_lock = self.changes.read();
        let child = command.spawn()?;
        self.running().insert(child.id());
        Ok(child)
    }

    /// Kills whatever a program started, and the program too unless it `has_ended`.
    pub fn kill(&self, mut child: Box<dyn ChildWrapper>, has_ended: bool) {
        let read_lock = self.changes.read();
        let _ = child.start_kill();
        if !has_ended {
            // The program itself may have left its group.
            let _ = child.inner_mut().kill();
        }
        self.running().remove(&child.id());
        drop(read_lock);
        #[cfg(unix)]
        unix::clean_up(self);
    }

    fn running(&self) -> MutexGuard<'_, HashSet<u32>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How many of `jobs` can run at once, given the limit on open files. It is often 256 on macOS.
pub fn jobs_that_fit(jobs: usize) -> usize {
    #[cfg(unix)]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::Nofile).current {
        // A start opens up to four pipes, and the three of the round before may not be closed yet.
        const FILES_PER_JOB: u64 = 12;
        const OTHER_FILES: u64 = 16;
        return jobs.min((limit.saturating_sub(OTHER_FILES) / FILES_PER_JOB).max(1) as usize);
    }
    jobs
}

/// Whether a program failed to start because the system is short of processes, memory or files.
/// That is no fault of the bot's, so it stops the contest.
pub fn is_out_of_resources(cause: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(rustix::io::Errno::MFILE | rustix::io::Errno::NFILE) =
        rustix::io::Errno::from_io_error(cause)
    {
        return true;
    }
    matches!(cause.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
}

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::{fs, io, mem, process};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpgid, kill_process, kill_process_group, waitpid,
    };

    use super::Supervisor;
    use crate::signals::before_fatal_signal;

    /// How many generations of orphans are killed at a time. Each may leave orphans of its own.
    const MAX_GENERATIONS: usize = 1_000;

    /// From now on, a signal that ends `quente` kills every bot first.
    pub fn install() -> io::Result<Arc<Supervisor>> {
        // Where the system refuses this, the process groups are still killed.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let supervisor = Arc::new(Supervisor { spared: children(), ..Supervisor::default() });
        let on_signal = Arc::clone(&supervisor);
        before_fatal_signal(move || kill_all(&on_signal))?;
        Ok(supervisor)
    }

    /// Kills the processes that the finished bots have left.
    pub fn clean_up(supervisor: &Supervisor) {
        if !orphans(supervisor).is_empty() {
            let _write_lock = supervisor.changes.write();
            kill_orphans(supervisor);
        }
    }

    fn kill_all(supervisor: &Supervisor) {
        // The lock is never released, so no bot starts after this, and no killed bot gets a mark.
        mem::forget(supervisor.changes.write());
        let bots = mem::take(&mut *supervisor.running());
        for bot in bots.into_iter().filter_map(|id| Pid::from_raw(id as i32)) {
            let _ = kill_process_group(bot, Signal::KILL);
            let _ = kill_process(bot, Signal::KILL);
            let _ = waitpid(Some(bot), WaitOptions::empty());
        }
        kill_orphans(supervisor);
    }

    fn kill_orphans(supervisor: &Supervisor) {
        for _ in 0..MAX_GENERATIONS {
            let mut orphans = orphans(supervisor);
            orphans.retain(|&orphan| kill_process(orphan, Signal::KILL).is_ok());
            if orphans.is_empty() {
                return;
            }
            for orphan in orphans {
                let _ = waitpid(Some(orphan), WaitOptions::empty());
            }
        }
    }

    /// The children of `quente` that are in the group of no running bot.
    fn orphans(supervisor: &Supervisor) -> Vec<Pid> {
        let (mut children, running) = (children(), supervisor.running());
        let is_a_bot = |group: Pid| running.contains(&(group.as_raw_pid() as u32));
        children.retain(|&child| {
            !supervisor.spared.contains(&child) && !getpgid(Some(child)).is_ok_and(is_a_bot)
        });
        children
    }

    /// The children of the main thread, which is the one that adopts orphans. Only Linux lists them.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
        let list = list.unwrap_or_default();
        list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
    }
}
