//! Measures the solvers: `cargo bench --bench solvers [-- guessing | mines]`.

fn main() {}
