//! The tip that `play` and `menu` give to a new player, so that people find `--unaided`.

use crate::cli::app::App;
use crate::cli::output::Error;
use crate::cli::terminal::style::{FAINT, paint};
use crate::store::PlayerKey;
use crate::text::{Text, text};

/// A player who has finished this many rounds has seen the tip.
const ROUNDS_WITH_TIP: usize = 3;
/// The most lines of history to read, so that a round starts at once.
const MAX_LINES: u64 = 2_000;

/// The tip if one of these players is new, and otherwise nothing. `None` stands for anybody.
pub fn unaided_tip(players: &[Option<&str>], app: &mut App) -> Result<Text, Error> {
    let history = app.store.begin_read()?.history();
    let is_new = |player: &Option<&str>| {
        let key = player.map(PlayerKey::of);
        let rounds = history.in_reverse_file_order().max_lines(MAX_LINES).skip_damaged().flatten();
        let mut own = rounds.filter(|round| {
            key.is_none() || round.meta().player.as_deref().map(PlayerKey::of) == key
        });
        own.nth(ROUNDS_WITH_TIP - 1).is_none()
    };
    let tip = text!(
        "For a harder game, with no help from lists or from TAB, start with --unaided.",
        "Para um jogo mais difícil, sem a ajuda de listas nem do TAB, use --sem-ajudas.",
    );
    Ok(paint(FAINT, tip).only_if(players.iter().any(is_new)))
}
