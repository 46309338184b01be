//! `quit`. Every move is saved already, so it only says which rounds are open.

use crate::cli::app::App;
use crate::cli::args::portuguese_names::translate;
use crate::cli::frontends::{find_game, open_games};
use crate::cli::output::{CommandResult, OutputMode, json_object};
use crate::cli::terminal::style::{COMMAND, paint};
use crate::cli::terminal::width::fit_indented;
use crate::text::table::Table;
use crate::text::{Text, text};

pub fn quit(app: &mut App) -> CommandResult {
    let open = open_games(app.store.begin_read()?);
    let reply = app.mode.reply(|| json_object("open", &open), || open_rounds_text(&open, app.mode));
    Ok(if open.is_empty() { reply.with_next(translate("quente set-secret")) } else { reply })
}

fn open_rounds_text(names: &[&str], mode: OutputMode) -> Text {
    if names.is_empty() {
        return text!(
            "Everything is saved, and no round is open.",
            "Está tudo guardado e não há partidas abertas."
        );
    }
    let mut table = Table::new("<<");
    for game in names.iter().filter_map(|name| find_game(name)) {
        table.row([game.info.title(), paint(COMMAND, game.info.move_command(mode))]);
    }
    let title = text!("Everything is saved. Still open:", "Está tudo guardado. Ainda em aberto:");
    title + "\n" + fit_indented(&table)
}
