//! Stops the system calls that Landlock lets through, or stops only in the newest kernels. It uses
//! seccomp, Linux's filter of system calls.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use landlock::ABI;
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// The calls that fail: those that open a socket, and those that keep data in the kernel, where it
/// would outlive a round.
const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_mq_open,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_shmget,
];

/// The calls that send a signal to the process in their first argument.
const SIGNALS: &[i64] = &[
    libc::SYS_kill,
    libc::SYS_tgkill,
    libc::SYS_tkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// The calls that change a file's permissions, owner, times or attributes. In a round they do
/// nothing but report success, since a bot makes them whenever it copies a file of its own. A build
/// needs them, to mark its program as one that can run.
const IGNORED: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which `libc` does not name.
    452,
    463,
    466,
    469,
];
/// Older forms of the same calls, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
const OLD_IGNORED: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_futimesat,
    libc::SYS_utime,
    libc::SYS_utimes,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_IGNORED: &[i64] = &[];

/// Each call, with the cases in which it is stopped. With none, it always is.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

/// Filters the calls of this thread. `landlock` is the version that the kernel has.
pub fn filter(landlock: ABI, is_build: bool) -> Result<(), Error> {
    let mut refused: Calls = REFUSED.iter().map(|&call| (call, Vec::new())).collect();
    // A process may change its own limits, as process 0, but not those of the referee.
    refused.insert(libc::SYS_prlimit64, unless_first_argument_is(&[0])?);
    // Before Linux 6.12, Landlock lets signals through. This allows only those to the bot itself, or
    // to its group, which is process 0.
    if landlock < ABI::V6 {
        for &call in SIGNALS {
            refused.insert(call, unless_first_argument_is(&[0, std::process::id()])?);
        }
        refused.insert(libc::SYS_pidfd_send_signal, Vec::new());
    }
    // Before Linux 6.2, Landlock lets this call empty any file.
    if landlock < ABI::V3 {
        refused.insert(libc::SYS_truncate, Vec::new());
    }
    answer_with(libc::EACCES as u32, refused)?;
    if !is_build {
        answer_with(
            0,
            IGNORED.iter().chain(OLD_IGNORED).map(|&call| (call, Vec::new())).collect(),
        )?;
    }
    Ok(())
}

fn unless_first_argument_is(allowed: &[u32]) -> Result<Vec<SeccompRule>, Error> {
    let differs = |&value: &u32| {
        SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, value.into())
    };
    Ok(vec![SeccompRule::new(allowed.iter().map(differs).collect::<Result<_, _>>()?)?])
}

/// From now on, these calls do nothing, and give this error. The error 0 is success.
fn answer_with(error: u32, calls: Calls) -> Result<(), Error> {
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        SeccompAction::Errno(error),
        ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
