//! The commands that belong to no single game.

pub mod doctor;
pub mod edit;
pub mod export;
pub mod history;
pub mod import;
pub mod player_names;
pub mod player_ranking;
pub mod players;
pub mod quit;
pub mod round;
