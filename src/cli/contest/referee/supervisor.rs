//! Makes sure that nothing a bot started is left running, after a round or after Ctrl-C.
//!
//! On Windows, a bot runs in a job object. Nothing can leave it, and the system kills all that is
//! in it when `quente` ends, however it ends.
//!
//! On Unix, a bot leads a process group, and one signal kills the whole group. But a process may
//! leave its group, as a daemon does. On Linux, `quente` is a *subreaper*, so it adopts such an
//! orphan and kills it.
//!
//! Ctrl-C ends `quente` only when the supervisor is dropped. Until then it makes each wait fail, and
//! so the bots are killed and their folders are removed, as after any other error.

use std::collections::HashSet;
use std::io;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::terminal::interrupt::{Interrupt, SignalHandlers};

pub struct Supervisor {
    interrupt: Interrupt,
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
    pub fn install(signals: &mut SignalHandlers) -> io::Result<Self> {
        // Where the system refuses this, the process groups are still killed.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(Self {
            interrupt: signals.put_off()?,
            changes: RwLock::default(),
            running: Mutex::default(),
            #[cfg(unix)]
            spared: unix::children(),
        })
    }

    /// Fails if the user has interrupted the contest.
    pub fn check_interrupt(&self) -> io::Result<()> {
        self.interrupt.check()
    }

    /// Starts a program in a group of its own. It must later be given to [`kill`](Self::kill).
    pub fn spawn(&self, command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        self.check_interrupt()?;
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
            // Until it has ended, it could still write in its folder.
            let _ = child.inner_mut().wait();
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

/// Whether a program failed to start because the system is short of processes, memory or files.
/// That is no fault of the bot's, so it stops the contest. So does an interrupt.
pub fn is_system_fault(cause: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(rustix::io::Errno::MFILE | rustix::io::Errno::NFILE) =
        rustix::io::Errno::from_io_error(cause)
    {
        return true;
    }
    matches!(
        cause.kind(),
        io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory
    )
}

#[cfg(unix)]
mod unix {
    use std::{fs, process};

    use rustix::process::{Pid, Signal, WaitOptions, getpgid, kill_process, waitpid};

    use super::Supervisor;

    /// How many generations of orphans are killed at a time. Each may leave orphans of its own.
    const MAX_GENERATIONS: usize = 1_000;

    /// Kills the processes that the finished bots have left.
    pub fn clean_up(supervisor: &Supervisor) {
        if !orphans(supervisor).is_empty() {
            let _write_lock = supervisor.changes.write();
            kill_orphans(supervisor);
        }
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
    pub fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
        let list = list.unwrap_or_default();
        list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
    }
}
