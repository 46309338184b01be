//! The `quente` program.

fn main() -> std::process::ExitCode {
    quente_e_frio::run(std::env::args_os())
}
