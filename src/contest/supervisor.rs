//! Makes sure that nothing a bot started is left running, after a round or after Ctrl-C.
//!
//! A bot leads a process group, and one signal kills the whole group. A process may leave the
//! group, as a daemon does. On Linux it becomes a child of `quente` once its parent is dead, and is
//! killed then.

use std::collections::HashSet;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard};
use std::{fs, io};

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, kill_process, kill_process_group, waitpid,
};

use crate::signals::before_fatal_signal;

/// How many generations of orphans are killed at a time. Each may leave orphans of its own.
const MAX_GENERATIONS: usize = 1_000;

pub struct Supervisor {
    /// Many bots may start at once, with this lock shared. A clean-up takes it alone, so that it
    /// never meets a bot that is not in `running` yet. It holds false once no bot may start.
    may_start: RwLock<bool>,
    running: Mutex<HashSet<Pid>>,
    /// The children that `quente` had before the contest. A shell may leave it some.
    spared: Vec<Pid>,
}

impl Supervisor {
    /// From now on, a signal that ends `quente` kills every bot first.
    pub fn install() -> io::Result<Arc<Self>> {
        // Where the system refuses this, the process groups are still killed.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let supervisor = Arc::new(Self {
            may_start: RwLock::new(true),
            running: Mutex::default(),
            spared: children(),
        });
        let on_signal = Arc::clone(&supervisor);
        before_fatal_signal(move || on_signal.kill_all())?;
        Ok(supervisor)
    }

    /// Starts a bot in a process group of its own. It must later be given to [`kill`](Self::kill).
    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let may_start = self.may_start.read().unwrap_or_else(PoisonError::into_inner);
        if !*may_start {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let child = command.process_group(0).spawn()?;
        self.running().insert(Pid::from_child(&child));
        Ok(child)
    }

    /// Kills a bot, and whatever it started.
    pub fn kill(&self, child: &mut Child) {
        let pid = Pid::from_child(child);
        kill_bot(pid);
        let _ = child.wait();
        self.running().remove(&pid);
        if !self.orphans().is_empty() {
            let _no_bot_starts = self.stop_starts();
            self.kill_orphans();
        }
    }

    fn kill_all(&self) {
        let mut may_start = self.stop_starts();
        *may_start = false;
        let bots = std::mem::take(&mut *self.running());
        for bot in bots {
            kill_bot(bot);
            let _ = waitpid(Some(bot), WaitOptions::empty());
        }
        self.kill_orphans();
    }

    fn kill_orphans(&self) {
        for _ in 0..MAX_GENERATIONS {
            let mut orphans = self.orphans();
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
    fn orphans(&self) -> Vec<Pid> {
        let (mut children, running) = (children(), self.running());
        let is_in_a_bot = |child| getpgid(Some(child)).is_ok_and(|group| running.contains(&group));
        children.retain(|&child| !self.spared.contains(&child) && !is_in_a_bot(child));
        children
    }

    fn running(&self) -> MutexGuard<'_, HashSet<Pid>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stop_starts(&self) -> RwLockWriteGuard<'_, bool> {
        self.may_start.write().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Kills a bot's group, and the bot too, in case it has left its group.
fn kill_bot(bot: Pid) {
    let _ = kill_process_group(bot, Signal::KILL);
    let _ = kill_process(bot, Signal::KILL);
}

/// The children of the main thread, which is the one that adopts orphans. Only Linux lists them.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    let list = list.unwrap_or_default();
    list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}
