//! The saved files: `state.json` and `history.jsonl`.

mod backups;
mod clock;
mod concurrency;
#[cfg(unix)]
mod crashes;
mod damage;
mod files;
mod lost_history;
mod old_formats;
mod repair;
mod rewrites;

/// What a command prints on stderr while the history is shorter than it should be.
const LOSS_WARNING: &str = "\
Warning: data/history.jsonl lacks rounds that were saved in it, or is damaged.
To keep every round that can be read: quente doctor --repair
After that, to bring others back from a backup: quente import PATH
";
