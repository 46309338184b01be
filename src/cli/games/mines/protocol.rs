//! Minesweeper in a contest.

use std::time::Duration;

use super::commands::play_cells;
use super::json::board_rows;
use super::text::seeded_board_command;
use crate::cli::contest::Protocol;
use crate::cli::output::{Error, OutputMode, translate};
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{COMMAND, paint};
use crate::mines::{Action, Hint, Mines, Secret, Settings};
use crate::{Lang, Round, View};

impl Protocol for Mines {
    const TIMEOUT: Duration = Duration::from_secs(10);

    /// The boards are always drawn.
    fn all_secrets(_: &Settings) -> Option<Vec<Secret>> {
        None
    }

    fn attempts(_: &Settings) -> Option<u32> {
        None
    }

    fn play_line(line: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error> {
        play_cells(Action::Open, std::slice::from_ref(line), round, mode)
    }

    fn answer(view: &View<Self>) -> String {
        board_rows(view).join("\n") + "\n"
    }

    /// Every cell that is proven safe is opened at once, which saves most of the hints.
    fn hint_line(hint: Hint) -> String {
        let cells = hint.safe.into_iter().chain([hint.open]);
        cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn reveal(view: &View<Self>, lang: Lang) -> String {
        let command = translate(&seeded_board_command(view).unwrap_or_default(), lang);
        let label = lang.pick("To deal this board:", "Para jogar neste tabuleiro:");
        format!("{label}\n  {}", paint(COMMAND, command))
    }
}
