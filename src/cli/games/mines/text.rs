//! Minesweeper in words.

use super::board::{board, symbol};
use super::clock;
use super::data::verb;
use crate::cli::front::{Prose, Shown};
use crate::cli::paint::{BAD, COMMAND, GOOD, STRONG, indent, paint, paragraphs};
use crate::cli::words::{both, list};
use crate::game::{Status, Turn};
use crate::games::mines::{Action, First, Mines, Settings};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::table::Table;

impl Prose for Mines {
    const TITLE: &'static str = both!("Minesweeper", "Minas");
    const PREFIX: &'static str = "quente mines";
    const RULES: &'static str = both!(
        "Open every cell that has no mine. An open cell counts the mines around it, and one with \
         none opens its neighbours. The mines are laid at the first move, never on that cell.\n\n\
         A flag marks a cell that you take for a mine. Once a number has as many flags around \
         it as it shows, a chord opens its other neighbours.\n\n\
         On the board, # is covered and F is a flag. Once the round is over, * is a mine, X the \
         one that was hit and ! a wrong flag.\n\n\
         On a terminal, play is full-screen. The arrows or h, j, k and l move. Space, Enter or a \
         click opens or chords, and f or a right click flags. ? gives a hint, u undoes and q leaves.",
        "Abra todas as casas sem mina. Uma casa aberta conta as minas à sua volta, e se não tiver \
         nenhuma abre as vizinhas. As minas são postas na primeira jogada, nunca nessa casa.\n\n\
         Uma bandeira marca uma casa que se julga ter mina. Quando um número tem à volta tantas \
         bandeiras quantas mostra, chord abre as outras vizinhas.\n\n\
         No tabuleiro, # é uma casa tapada e F uma bandeira. No fim do jogo, * é uma mina, X a \
         que rebentou e ! uma bandeira errada.\n\n\
         Num terminal, play ocupa o ecrã inteiro. As setas ou h, j, k e l movem. Espaço, Enter ou \
         um clique abre, e f ou o botão direito marca. ? dá uma dica, u desfaz e q sai.",
    );
    const MOVE_VERB: &'static str = "open";
    const MOVE_VALUE: &'static str = both!("ROW COL", "LINHA COLUNA");
    const BARE_MOVES: &'static str = both!(
        "3 5 to open row 3, column 5; f 3 5 to flag, u to unflag, c to chord",
        "3 5 para abrir a linha 3, coluna 5; f 3 5 marca, u desmarca, c limpa",
    );

    fn settings_text(settings: &Settings, lang: Lang) -> String {
        let first = if settings.first() == First::Safe {
            lang.pick(", no opening", ", sem abertura")
        } else {
            ""
        };
        let no_guess =
            if settings.no_guess() { lang.pick(", no guessing", ", sem adivinhar") } else { "" };
        format!(
            "{}×{}, {}{first}{no_guess}",
            settings.rows(),
            settings.cols(),
            mines(settings.mines() as u64, lang)
        )
    }

    fn brief_settings_text(settings: &Settings, _: Lang) -> String {
        format!("{}×{}/{}", settings.rows(), settings.cols(), settings.mines())
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let first = match (view.turns().is_empty(), view.known().is_laid()) {
            (true, true) => lang.pick("The mines are laid already.", "As minas já estão postas."),
            (true, false) => {
                lang.pick("The first cell is always safe.", "A primeira casa é sempre segura.")
            }
            (false, _) => "",
        };
        let rules = say!(
            lang,
            "Open every cell that has no mine. A number counts the mines around its cell.\n{first}",
            "Abra todas as casas sem mina. Um número conta as minas à volta da sua casa.\n{first}",
        );
        rules.trim_end().into()
    }

    fn picture(shown: &Shown<Self>) -> String {
        board(shown.view)
    }

    fn answer_text(shown: &Shown<Self>, lang: Lang) -> String {
        let last = shown.view.turns().last().map(|turn| last_move(turn, lang)).unwrap_or_default();
        paragraphs([board(shown.view), format!("{last} · {}", gauges(shown, lang))])
    }

    fn status_text(shown: &Shown<Self>, lang: Lang) -> String {
        let mut moves = Table::new("><<<");
        for (number, turn) in (1..).zip(shown.view.turns()) {
            let Turn { play, .. } = turn;
            moves.row([
                format!("{number}."),
                verb(play.action).into(),
                play.cell.to_string(),
                result(turn, lang),
            ]);
        }
        paragraphs([indent(moves), board(shown.view), gauges(shown, lang)])
    }

    fn ending_text(shown: &Shown<Self>, lang: Lang) -> String {
        let label = lang.pick("To deal this board again:", "Para repetir este tabuleiro:");
        let again =
            deal_again(shown).map(|again| format!("\n{label}\n  {}", paint(COMMAND, again)));
        verdict(shown, lang) + &again.unwrap_or_default()
    }

    fn score(shown: &Shown<Self>) -> Option<u64> {
        clock::elapsed(shown.meta)
    }

    fn score_text(seconds: u64, _: Lang) -> String {
        format!("{seconds} s")
    }
}

fn mines(count: u64, lang: Lang) -> String {
    lang.count(count, ["mine", "mines"], ["mina", "minas"])
}

/// The mines that have no flag yet, and the clock.
pub(super) fn gauges(shown: &Shown<Mines>, lang: Lang) -> String {
    let (left, seconds) = (shown.view.known().mines_left(), clock::seconds(shown.meta));
    say!(lang, "mines left: {left} · {seconds} s", "minas por marcar: {left} · {seconds} s")
}

pub(super) fn last_move(turn: &Turn<Mines>, lang: Lang) -> String {
    format!("{}: {}", paint(STRONG, turn.play.cell), result(turn, lang))
}

fn result(Turn { play, answer }: &Turn<Mines>, lang: Lang) -> String {
    let opened = lang.count(
        answer.opened.into(),
        ["cell opened", "cells opened"],
        ["casa aberta", "casas abertas"],
    );
    let around = |adjacent: u8| {
        say!(lang, "{mines} around", "{mines} à volta", mines = mines(adjacent.into(), lang))
    };
    match (play.action, answer.adjacent) {
        (Action::Flag, _) => say!(lang, "flag on", "bandeira posta"),
        (Action::Unflag, _) => say!(lang, "flag off", "bandeira tirada"),
        (_, None) => say!(lang, "a mine", "uma mina"),
        (Action::Open, Some(adjacent)) if answer.opened == 1 => around(adjacent),
        (_, Some(adjacent)) => format!("{}, {opened}", around(adjacent)),
    }
}

pub(super) fn verdict(Shown { meta, view }: &Shown<Mines>, lang: Lang) -> String {
    let seconds = clock::seconds(meta);
    if view.status() == Status::Won {
        return paint(
            GOOD,
            say!(
                lang,
                "Congratulations! You cleared the board in {seconds} s.",
                "Parabéns! Limpou o tabuleiro em {seconds} s."
            ),
        );
    }
    let Some(hit) = view.known().hit() else {
        return paint(
            BAD,
            say!(lang, "You gave up after {seconds} s.", "Desistiu após {seconds} s."),
        );
    };
    let chord = view.turns().last().filter(|turn| turn.play.action == Action::Chord);
    let around = chord.into_iter().flat_map(|turn| view.known().neighbours(turn.play.cell));
    let wrong: Vec<String> =
        around.filter(|&cell| symbol(view, cell) == '!').map(|cell| cell.to_string()).collect();
    let blame = match (wrong.len(), list(&wrong, lang)) {
        (0, _) => String::new(),
        (1, flag) => {
            say!(lang, " The flag at {flag} was wrong.", " A bandeira em {flag} estava errada.")
        }
        (_, flags) => say!(
            lang,
            " The flags at {flags} were wrong.",
            " As bandeiras em {flags} estavam erradas."
        ),
    };
    paint(BAD, say!(lang, "You lost: {hit} had a mine.", "Perdeu: {hit} tinha uma mina.")) + &blame
}

/// The command that deals a finished round's board, if it had one.
fn deal_again(Shown { meta, view }: &Shown<Mines>) -> Option<String> {
    let secret =
        view.secret().filter(|secret| secret.layout().is_some() && meta.ended.is_some())?;
    let start = view.turns().iter().find(|turn| turn.play.action == Action::Open);
    let (Some(seed), Some(start)) = (secret.seed, start) else {
        return Some(format!("quente mines retry {}", meta.id));
    };
    let settings = view.settings();
    let size = match settings.with_first(First::Opening).with_no_guess(false) {
        Settings::BEGINNER => String::new(),
        Settings::INTERMEDIATE => " --preset intermediate".into(),
        Settings::EXPERT => " --preset expert".into(),
        _ => format!(
            " --rows {} --cols {} --mines {}",
            settings.rows(),
            settings.cols(),
            settings.mines()
        ),
    };
    let first = if settings.first() == First::Safe { " --first safe" } else { "" };
    let no_guess = if settings.no_guess() { " --no-guess" } else { "" };
    Some(format!(
        "quente mines new{size}{first}{no_guess} --seed {} --start {}",
        seed.get(),
        start.play.cell
    ))
}
