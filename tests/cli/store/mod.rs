//! The saved files: `state.json` and `history.jsonl`.

mod backups;
mod clock;
mod concurrency;
mod crashes;
mod damage;
mod files;
mod lost_history;
mod old_formats;
mod repair;
