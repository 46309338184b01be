//! The `quente` program.

fn main() -> std::process::ExitCode {
    // On Windows, `wild` expands a pattern such as `*.jsonl`, because the shells there do not.
    quente_e_frio::run(wild::args_os())
}
