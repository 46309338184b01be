//! `quit`. Every move is saved already, so it only says how to go on.

use crate::cli::app::App;
use crate::cli::games;
use crate::cli::paint::{COMMAND, indent, paint};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::words::in_lang;
use crate::lang::{Lang, say};
use crate::table::Table;

pub(in crate::cli) fn run(app: &mut App) -> Outcome {
    let open = app.store.read(|transaction| Ok(transaction.open_games()))?;
    let text = |lang: Lang| {
        let mut table = Table::new("<<");
        for game in open.iter().filter_map(|name| games::named(name)) {
            table
                .row([in_lang(game.title, lang).into(), paint(COMMAND, (game.move_command)(lang))]);
        }
        if open.is_empty() {
            return say!(
                lang,
                "Everything is saved, and no round is open.",
                "Está tudo guardado, e não há jogos abertos."
            );
        }
        say!(
            lang,
            "Everything is saved. Still open:\n{table}",
            "Está tudo guardado. Ainda em aberto:\n{table}",
            table = indent(table)
        )
    };
    let reply = app.voice.reply(|| keyed("open", &open), text);
    Ok(if open.is_empty() { reply.then("quente set-secret") } else { reply })
}
