//! Compares the speed of `quente` with that of other programs. The arguments choose
//! which parts to run, and with no argument all of them run:
//!
//! ```text
//! cargo bench --bench speed -- [moves] [static] [history] [boards] [keys] [contest] [coach] …
//! ```
//!
//! Each ratio is printed with its budget, and with `MISSED` if it is over that. The ratios against
//! `true` vary by about a tenth from one run to another. An empty Rust program already has a ratio of
//! about 1.45, and `indicatif` makes `quente` load `libm` too. TAB misses its budget of 2.5, and so
//! does `guess` where the disk is quick. A class misses its budget too, because each round is
//! isolated. So do `review` and `train` in classic Mastermind, where the hints take most of the time.
//!
//! It needs Debian's `sqlite3`, `jq`, `sgt-puzzles` and `time`.

mod coach;
mod contest;
mod folder;
mod keys;
mod ratios;
mod reviews;
mod sizes;
mod timing;

fn main() {
    // Cargo adds a `--bench` of its own.
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 11] = [
        ("moves", ratios::moves),
        ("static", ratios::static_program),
        ("history", ratios::history),
        ("boards", ratios::boards),
        ("keys", keys::keys),
        ("contest", contest::contest),
        ("coach", coach::coach),
        ("reviews", reviews::reviews),
        ("memory", sizes::memory),
        ("lookups", sizes::lookups),
        ("limits", sizes::limits),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("\n{name}");
            part();
        }
    }
}
