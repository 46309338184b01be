//! The ids of the arguments whose values TAB finds in the saved rounds. An argument asks for that
//! with `#[arg(id = ids::PLAYER)]`, for example.

pub const PLAYER: &str = "player";
/// A player's name too, in a command that has two such arguments.
pub const OTHER_PLAYER: &str = "other_player";
/// The id of a round of the command's game, and the ids of rounds of any game.
pub const ROUND: &str = "round_id";
pub const ROUNDS: &str = "round_ids";
pub const MOVE: &str = "next_move";
/// The `GUESS:ANSWER` of `solve`.
pub const ANSWERS: &str = "answers";
