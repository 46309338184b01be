//! The verbs that all games share, each written once.

mod coaching;
mod json;
mod moves;
mod play;
mod records;
mod show;
mod start;
mod verb;

pub(super) use coaching::{Hint, advise, take_hint};
pub(super) use json::{round_json, status_name};
pub(super) use moves::{change_round, make_move, refused, undo};
pub(super) use play::{GameCommand, Play};
pub(super) use records::{Finished, PlayerFilter, Records, Standing};
pub(super) use show::{Event, current, heading, move_command, show};
pub(super) use start::{New, SeedOption};
