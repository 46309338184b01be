//! Measures the solvers. The arguments choose the parts, and none means all:
//!
//! ```text
//! cargo bench --bench solvers -- [guessing] [mines]
//! ```

mod guessing;
mod measure;
mod mines;

fn main() {
    // Cargo adds a `--bench` of its own.
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|name| name == part);
    if wanted("guessing") {
        guessing::run();
    }
    if wanted("mines") {
        mines::run();
    }
}
