//! The text of Minesweeper.

use super::board::board;
use super::face::{Marks, symbol};
use super::figures::{tenths_text, three_bv_text, time_for_records, time_text};
use super::{errors, review};
use crate::cli::game::{GameText, RoundView};
use crate::cli::output::{GameInfo, OutputMode, UserError, both, in_lang, translate};
use crate::cli::terminal::style::{BAD, COMMAND, GOOD, STRONG, indent, paint, paragraphs};
use crate::mines::{Action, BadMove, First, Mines, Remark, Settings};
use crate::store::Stored;
use crate::table::Table;
use crate::{Lang, Status, Turn, View, say};

/// `solve` looks for these two in a board that is pasted back.
pub const NO_OPENING: &str = both!(", no opening", ", sem abertura");
pub const MINES_LEFT: &str = both!("mines left:", "minas por marcar:");

impl GameText for Mines {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: both!("Minesweeper", "Minas"),
        rules: both!(
            "Open every cell that has no mine. An open cell counts the mines around it, and one with \
             none opens its neighbours. The mines are laid at the first move, never on that cell.\n\n\
             A flag marks a cell that you take for a mine. Once a number has as many flags around \
             it as it shows, a chord opens its other neighbours.\n\n\
             On the board, # is covered and F is a flag. Once the round is over, * is a mine, X the \
             one that was hit and ! a wrong flag.\n\n\
             On a terminal, play is full-screen. The arrows or h, j, k and l move. Space, Enter or a \
             click opens or chords, and f or a right click flags. ? lists the other keys, and q leaves.",
            "Abra todas as casas sem mina. Uma casa aberta conta as minas à sua volta, e se não tiver \
             nenhuma abre as vizinhas. As minas são postas na primeira jogada, nunca nessa casa.\n\n\
             Uma bandeira marca uma casa que se julga ter mina. Quando um número tem à volta tantas \
             bandeiras quantas mostra, limpar abre as outras vizinhas.\n\n\
             No tabuleiro, # é uma casa tapada e F uma bandeira. No fim da partida, * é uma mina, X a \
             que rebentou e ! uma bandeira errada.\n\n\
             Num terminal, jogar ocupa o ecrã inteiro. As setas ou h, j, k e l movem. Espaço, Enter ou \
             um clique abre, e f ou o botão direito marca. ? lista as outras teclas, e q sai.",
        ),
        prefix: "quente mines",
        new_verb: "new",
        move_verb: "open",
        move_placeholder: "ROW COL",
        shortcuts: &[["t", "hint"], ["m", "hint --map"], ["z", "undo"]],
        move_help: both!(
            "3 5 to open row 3, column 5; f 3 5 to flag, u to unflag, c to chord",
            "3 5 para abrir a linha 3, coluna 5; f 3 5 marca, u desmarca, c limpa",
        ),
        clues: &[],
        protocol: both!(
            "The bot reads the board, a line for each row, with # for a covered cell and 0 to 8 for an \
             open one. It writes the cells to open, as a row and a column counted from 1, such as 3 5 \
             or 3,5 3,6. It then reads the board again. \
             It is given the variables QUENTE_ROWS, QUENTE_COLS and QUENTE_MINES.",
            "O programa lê o tabuleiro, linha a linha, com # nas casas tapadas e 0 a 8 nas abertas. \
             Escreve as casas a abrir, com a linha e a coluna a contar de 1, como 3 5 ou 3,5 3,6. \
             Depois volta a ler o tabuleiro. \
             Recebe as variáveis QUENTE_ROWS, QUENTE_COLS e QUENTE_MINES.",
        ),
    };

    const MOVES_LISTED: usize = 10;
    const RECORD_IS_TIME: bool = true;

    fn settings_text(settings: &Settings, lang: Lang) -> String {
        let mines = count_mines(settings.mines() as u64, lang);
        let mut text = format!("{}×{}, {mines}", settings.rows(), settings.cols());
        if settings.first() == First::Safe {
            text += in_lang(NO_OPENING, lang);
        }
        if settings.no_guess() {
            text += lang.pick(", no guessing", ", sem adivinhar");
        }
        text
    }

    fn short_settings_text(settings: &Settings, _: Lang) -> String {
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

    fn board_text(view: &View<Self>, mode: OutputMode) -> String {
        board(view, &Marks::new(), mode.has_tiles)
    }

    fn answer_text(round: &RoundView<Self>, mode: OutputMode) -> String {
        let lang = mode.lang;
        let last = round.view.turns().last().map(|turn| move_text(turn, lang)).unwrap_or_default();
        paragraphs([
            Self::board_text(round.view, mode),
            format!("{last} · {}", counters_text(round, lang)),
        ])
    }

    fn status_text(round: &RoundView<Self>, skipped: usize, mode: OutputMode) -> String {
        let lang = mode.lang;
        let mut moves = Table::new("><<<");
        for (number, turn) in (1..).zip(round.view.turns()).skip(skipped) {
            let action = translate(&turn.play.action.to_string(), lang);
            moves.row([
                format!("{number}."),
                action,
                turn.play.cell.to_string(),
                result_text(turn, lang),
            ]);
        }
        paragraphs([indent(moves), Self::board_text(round.view, mode), counters_text(round, lang)])
    }

    fn ending_text(round: &RoundView<Self>, lang: Lang) -> String {
        let label = lang.pick("To deal this board again:", "Para repetir este tabuleiro:");
        let again = same_board_command(round)
            .map(|again| format!("\n{label}\n  {}", paint(COMMAND, translate(&again, lang))));
        let figures = three_bv_text(round, lang).map(|figures| format!("\n{figures}"));
        [Some(verdict(round, lang)), figures, again].into_iter().flatten().collect()
    }

    fn review_text(
        remarks: &[Remark],
        round: &RoundView<Self>,
        all: bool,
        mode: OutputMode,
    ) -> String {
        review::text(remarks, round.view, all, mode)
    }

    fn bad_move_error(why: BadMove, settings: &Settings, mode: OutputMode) -> UserError {
        errors::bad_move_error(why, settings, mode)
    }

    fn record_value(round: &RoundView<Self>) -> Option<u64> {
        time_for_records(round)
    }

    fn record_value_text(milliseconds: u64, lang: Lang) -> String {
        tenths_text(milliseconds, lang)
    }
}

pub fn count_mines(count: u64, lang: Lang) -> String {
    lang.count(count, ["mine", "mines"], ["mina", "minas"])
}

/// The mines that have no flag yet, and the clock. A win leaves none to find.
pub fn counters_text(round: &RoundView<Mines>, lang: Lang) -> String {
    let left = if round.view.status() == Status::Won { 0 } else { round.view.known().mines_left() };
    let time = time_text(round, lang);
    format!("{} {left} · {time}", in_lang(MINES_LEFT, lang))
}

/// A move's cell and its result, such as `3,5: 2 mines around`.
pub fn move_text(turn: &Turn<Mines>, lang: Lang) -> String {
    format!("{}: {}", paint(STRONG, turn.play.cell), result_text(turn, lang))
}

fn result_text(Turn { play, answer }: &Turn<Mines>, lang: Lang) -> String {
    let (english, portuguese) = (["cell opened", "cells opened"], ["casa aberta", "casas abertas"]);
    let opened = lang.count(answer.opened.into(), english, portuguese);
    let around = |adjacent: u8| {
        say!(lang, "{mines} around", "{mines} à volta", mines = count_mines(adjacent.into(), lang))
    };
    match (play.action, answer.adjacent) {
        (Action::Flag, _) => say!(lang, "flag on", "bandeira posta"),
        (Action::Unflag, _) => say!(lang, "flag off", "bandeira tirada"),
        (_, None) => say!(lang, "a mine", "uma mina"),
        (Action::Open, Some(adjacent)) if answer.opened == 1 => around(adjacent),
        (_, Some(adjacent)) => format!("{}, {opened}", around(adjacent)),
    }
}

/// How a finished round ended.
pub fn verdict(round: &RoundView<Mines>, lang: Lang) -> String {
    let (view, time) = (round.view, time_text(round, lang));
    if view.status() == Status::Won {
        let text = say!(
            lang,
            "Congratulations! You cleared the board in {time}.",
            "Parabéns! Limpou o tabuleiro em {time}."
        );
        return paint(GOOD, text);
    }
    let Some(hit) = view.known().hit() else {
        let text = say!(lang, "You gave up after {time}.", "Desistiu após {time}.");
        return paint(BAD, text);
    };
    let loss = say!(lang, "You lost: {hit} had a mine.", "Perdeu: {hit} tinha uma mina.");
    paint(BAD, loss) + &wrong_flags_text(view, lang)
}

/// A sentence to follow another. It names the wrong flags of a losing chord, or else is empty.
pub fn wrong_flags_text(view: &View<Mines>, lang: Lang) -> String {
    let chord = view.turns().last().filter(|turn| turn.play.action == Action::Chord);
    let around = chord.into_iter().flat_map(|turn| view.known().neighbours(turn.play.cell));
    let wrong: Vec<String> =
        around.filter(|&cell| symbol(view, cell) == '!').map(|cell| cell.to_string()).collect();
    match (wrong.len(), lang.list(&wrong)) {
        (0, _) => String::new(),
        (1, flag) => {
            say!(lang, " The flag at {flag} was wrong.", " A bandeira em {flag} estava errada.")
        }
        (_, flags) => say!(
            lang,
            " The flags at {flags} were wrong.",
            " As bandeiras em {flags} estavam erradas."
        ),
    }
}

/// The command that plays a finished round's board again, if its mines were ever laid.
fn same_board_command(RoundView { meta, view }: &RoundView<Mines>) -> Option<String> {
    view.secret().filter(|secret| secret.layout().is_some() && meta.ended.is_some())?;
    seeded_board_command(view).or_else(|| Some(format!("quente mines retry {}", meta.id)))
}

/// The command that deals a finished round's board from its seed, if it has one.
pub fn seeded_board_command(view: &View<Mines>) -> Option<String> {
    let seed = view.secret()?.seed?;
    let start = view.turns().iter().find(|turn| turn.play.action == Action::Open)?;
    let settings = view.settings();
    let (rows, cols, mines) = (settings.rows(), settings.cols(), settings.mines());
    let size = match settings.with_first(First::Opening).with_no_guess(false) {
        Settings::BEGINNER => String::new(),
        Settings::INTERMEDIATE => " --preset intermediate".into(),
        Settings::EXPERT => " --preset expert".into(),
        _ => format!(" --rows {rows} --cols {cols} --mines {mines}"),
    };
    let first = if settings.first() == First::Safe { " --first safe" } else { "" };
    let no_guess = if settings.no_guess() { " --no-guess" } else { "" };
    let (seed, start) = (seed.get(), start.play.cell);
    Some(format!("quente mines new{size}{first}{no_guess} --seed {seed} --start {start}"))
}
