//! The JSON that the guessing games share.

use serde::Serialize;

#[derive(Serialize)]
pub(in crate::cli::games) struct TurnJson {
    pub(in crate::cli::games) guess: i32,
    pub(in crate::cli::games) clue: &'static str,
}

#[derive(Serialize)]
pub(in crate::cli::games) struct ProgressJson {
    pub(in crate::cli::games) attempts_used: usize,
    pub(in crate::cli::games) attempts_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::cli::games) possible: Option<Vec<[i64; 2]>>,
}
