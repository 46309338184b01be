//! Tells whether a bot that crashed had met a limit of its sandbox. The system only refuses what is
//! past a limit, so the signs are in how the bot ended.

use crate::cli::contest::referee::failure::Exit;
use crate::cli::contest::sandbox::Sandbox;
use crate::text::{Text, text};

/// What C, C++, Python, Java and AddressSanitizer write when they get no more memory.
const NO_MEMORY_SIGNS: [&str; 8] = [
    "Cannot allocate memory",
    "Not enough space",
    "bad_alloc",
    "MemoryError",
    "insufficient memory",
    "failed to allocate",
    "failed to map segment",
    "Could not reserve enough space",
];
/// The signal of a bad pointer.
const SIGSEGV: i32 = signal_hook::consts::SIGSEGV;

/// A sentence about the limit, after a blank. It is empty if nothing points to one.
pub fn limit_text(exit: Exit, stderr: &str, sandbox: Sandbox) -> Text {
    let is_bad_pointer = match exit {
        // A shell that ran the program gives this status.
        Exit::Status(status) => status == 128 + SIGSEGV,
        #[cfg(unix)]
        Exit::Signal(signal) => signal == SIGSEGV,
    };
    match sandbox.memory_mib {
        Some(mib) if NO_MEMORY_SIGNS.iter().any(|sign| stderr.contains(sign)) => text!(
            " It ran out of memory. The limit of --memory is {mib} MiB.",
            " Ficou sem memória. O limite de --memoria é de {mib} MiB."
        ),
        Some(mib) if is_bad_pointer => text!(
            " That is a bad pointer or index, or a request for more than the {mib} MiB of --memory.",
            " A causa é um apontador ou um índice inválido, ou então o programa pediu mais do que \
             os {mib} MiB de --memoria."
        ),
        _ if sandbox.is_confined && stderr.contains("Permission denied") => text!(
            " It may use only the files of its own folder, and no network.",
            " O programa só pode usar os ficheiros da própria pasta e não tem acesso à rede."
        ),
        _ => Text::default(),
    }
}
