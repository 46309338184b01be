//! Confines this process and all that it starts, with Linux's Landlock. That needs no privilege.
//! `docs/classroom.md` says what it stops.

use std::path::PathBuf;
use std::{io, thread};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

/// The newest version of Landlock that this was tested with. An older kernel enforces what it can.
const VERSION: ABI = ABI::V10;

/// What a confined program may use.
pub struct Access {
    pub writable: PathBuf,
    pub readable: Vec<PathBuf>,
    pub is_build: bool,
}

/// Tries confinement on a thread, since it holds only for the thread that asks for it.
pub fn is_available() -> bool {
    let access = Access { writable: "/dev/null".into(), readable: Vec::new(), is_build: false };
    let trial = thread::Builder::new().spawn(move || confine(&access).is_ok());
    trial.is_ok_and(|trial| trial.join().unwrap_or(false))
}

/// Confines the calling thread. This cannot be undone.
pub fn confine(access: &Access) -> io::Result<()> {
    let LandlockStatus::Available { effective_abi, .. } =
        restrict(access).map_err(io::Error::other)?
    else {
        return Err(io::ErrorKind::Unsupported.into());
    };
    // Root could otherwise raise its limits, and do much that Landlock does not look at.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    super::syscalls::filter(effective_abi, access.is_build).map_err(io::Error::other)?;
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = effective_abi;
    Ok(())
}

fn restrict(access: &Access) -> Result<LandlockStatus, RulesetError> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        // A path that does not exist is left out.
        .add_rules(path_beneath_rules(&access.readable, read))?
        // Other processes stay hidden. The contest's own command line may have its seed.
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules([&access.writable, &"/dev/null".into()], all))?;
    Ok(ruleset.restrict_self()?.landlock)
}
