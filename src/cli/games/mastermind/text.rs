//! The text and the errors of Mastermind.

use crate::cli::game::{GameText, RoundView};
use crate::cli::games::guessing::{review, text};
use crate::cli::output::{ErrorCode, GameInfo, OutputMode, UserError, both};
use crate::cli::terminal::style::{CAUTION, FAINT, GOOD, STRONG, indent, paint, paragraphs};
use crate::mastermind::{BadMove, BadSettings, Mastermind, Score, Settings};
use crate::store::Stored;
use crate::table::Table;
use crate::{Lang, Status, View, say};

impl GameText for Mastermind {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: "Mastermind",
        rules: both!(
            "The computer draws a code of 4 different digits, and you have 10 attempts. A code may \
             start with 0, and a guess may always repeat digits.\n\n\
             Each guess is scored: exact digits are in the right place, and misplaced ones are \
             elsewhere in the code. No digit counts twice, so 1122 against 1234 has 1 exact and 1 \
             misplaced.",
            "O computador sorteia um código de 4 algarismos diferentes, e há 10 tentativas. Um \
             código pode começar por 0, e um palpite pode sempre repetir algarismos.\n\n\
             Em cada palpite contam-se os certos, que estão no seu lugar, e os trocados, que o \
             código tem noutro lugar. Nenhum algarismo conta duas vezes: 1122 contra 1234 tem 1 \
             certo e 1 trocado.",
        ),
        prefix: "quente mastermind",
        new_verb: "new",
        move_verb: "guess",
        move_placeholder: "CODE",
        shortcuts: &[],
        move_help: both!("a code", "um código"),
        clues: &[],
        protocol: both!(
            "The bot writes a code, such as 0123, and reads how many digits are exact and how many \
             are misplaced, such as 1 2. It is given the variables QUENTE_DIGITS, QUENTE_SYMBOLS, \
             QUENTE_REPEATS (0 or 1) and QUENTE_ATTEMPTS.",
            "O programa escreve um código, como 0123, e lê quantos algarismos estão certos e quantos \
             trocados, como 1 2. Recebe as variáveis QUENTE_DIGITS, QUENTE_SYMBOLS, \
             QUENTE_REPEATS (0 ou 1) e QUENTE_ATTEMPTS.",
        ),
    };

    fn settings_text(settings: &Settings, lang: Lang) -> String {
        let repeats =
            if settings.repeats() { lang.pick(", repeats", ", com repetição") } else { "" };
        let size = Self::short_settings_text(settings, lang);
        format!("{size}{repeats}, {}", lang.attempts(settings.attempts()))
    }

    fn short_settings_text(settings: &Settings, lang: Lang) -> String {
        format!("{} {} {}", settings.digits(), lang.pick("of", "de"), settings.symbols())
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let settings = view.settings();
        let repeats = if settings.repeats() {
            lang.pick("It may repeat a digit.", "Pode repetir algarismos.")
        } else {
            lang.pick(
                "It repeats no digit, though a guess may.",
                "Não repete algarismos, mas um palpite pode repetir.",
            )
        };
        let exact = lang.pick("digits in the right place", "algarismos no lugar certo");
        let misplaced = lang.pick(
            "digits that the code has in another place",
            "algarismos que o código tem noutro lugar",
        );
        let mut scores = Table::new("<<");
        scores.row([&paint(GOOD, lang.pick("● exact", "● certos")), exact]);
        scores.row([&paint(CAUTION, lang.pick("○ misplaced", "○ trocados")), misplaced]);
        say!(
            lang,
            "Find the code of {shape} in {attempts}.\n{repeats} Each guess scores:\n{scores}",
            "Descubra o código de {shape} em {attempts}.\n{repeats} Cada palpite conta:\n{scores}",
            shape = code_shape(settings, lang),
            attempts = lang.attempts(settings.attempts()),
            scores = indent(scores),
        )
    }

    fn answer_text(RoundView { view, .. }: &RoundView<Self>, mode: OutputMode) -> String {
        let lang = mode.lang;
        let Some(last) = view.turns().last() else { return String::new() };
        let exact = lang.count(last.answer.exact.into(), ["exact"; 2], ["certo", "certos"]);
        let misplaced =
            lang.count(last.answer.misplaced.into(), ["misplaced"; 2], ["trocado", "trocados"]);
        let mut line = format!("{}: {exact}, {misplaced}", paint(STRONG, last.play));
        if view.status() != Status::Won {
            let left = text::attempts_left(view.known().attempts_left(), lang);
            line += &format!(", {left}{}", text::repeat_note(view, lang));
        }
        paragraphs([
            guesses_table(view, view.turns().len().saturating_sub(Self::MOVES_LISTED), lang),
            line,
        ])
    }

    fn status_text(
        RoundView { view, .. }: &RoundView<Self>,
        skipped: usize,
        mode: OutputMode,
    ) -> String {
        let lang = mode.lang;
        let left = view.known().attempts_left();
        text::status_text(guesses_table(view, skipped, lang), "", left, view.status(), lang)
    }

    fn ending_text(round: &RoundView<Self>, lang: Lang) -> String {
        text::ending(round.view, lang.pick("The code", "O código"), lang)
    }

    fn review_text(
        remarks: &[Self::Remark],
        round: &RoundView<Self>,
        _: bool,
        mode: OutputMode,
    ) -> String {
        review::text(remarks, round, mode.lang)
    }

    fn bad_move_error(why: BadMove, settings: &Settings, mode: OutputMode) -> UserError {
        let lang = mode.lang;
        bad_code_error(why, lang.pick("The guess", "O palpite"), ErrorCode::BadMove, settings, lang)
    }
}

/// The guesses after the first `skipped`, each with its score in numbers and in pegs.
fn guesses_table(view: &View<Mastermind>, skipped: usize, lang: Lang) -> String {
    if view.turns().is_empty() {
        return String::new();
    }
    let mut table = Table::new("><>><");
    table
        .row(lang.pick(["", "Guess", "Exact", "Misplaced"], ["", "Palpite", "Certos", "Trocados"]));
    for (number, turn) in (1..).zip(view.turns()).skip(skipped) {
        let Score { exact, misplaced } = turn.answer;
        let missing = view.settings().digits() - usize::from(exact + misplaced);
        let pegs =
            [(GOOD, "●", exact.into()), (CAUTION, "○", misplaced.into()), (FAINT, "·", missing)];
        let pegs = pegs.map(|(style, peg, count)| paint(style, peg.repeat(count))).concat();
        let [exact, misplaced] = [exact, misplaced].map(|count| count.to_string());
        table.row([format!("{number}."), turn.play.to_string(), exact, misplaced, pegs]);
    }
    indent(table)
}

/// What a code looks like, such as `4 digits from 0 to 9`.
fn code_shape(settings: &Settings, lang: Lang) -> String {
    let digits =
        lang.count(settings.digits() as u64, ["digit", "digits"], ["algarismo", "algarismos"]);
    say!(lang, "{digits} from 0 to {last}", "{digits} de 0 a {last}", last = settings.symbols() - 1)
}

pub fn secret_prompt(settings: &Settings, lang: Lang) -> String {
    let shape = code_shape(settings, lang);
    let repeats = if settings.repeats() { "" } else { lang.pick(", no repeats", ", sem repetir") };
    say!(
        lang,
        "Secret code ({shape}{repeats}, hidden): ",
        "Código secreto ({shape}{repeats}, oculto): "
    )
}

/// The error for a guess or a secret. The message calls it `what`. It gets this `error_code`,
/// unless a digit is out of range.
pub fn bad_code_error(
    why: BadMove,
    what: &str,
    error_code: ErrorCode,
    settings: &Settings,
    lang: Lang,
) -> UserError {
    let (last, shape) = (settings.symbols() - 1, code_shape(settings, lang));
    let message = match why {
        BadMove::NotDigits => say!(lang, "is not made of digits", "não tem só algarismos"),
        BadMove::WrongLength => {
            say!(lang, "has the wrong number of digits", "não tem o número certo de algarismos")
        }
        BadMove::OutOfRange => {
            say!(lang, "has a digit above {last}", "tem um algarismo acima de {last}")
        }
        BadMove::Repeats => say!(lang, "repeats a digit", "repete um algarismo"),
    };
    let hint = if why == BadMove::Repeats {
        say!(lang, "Choose another, or add --repeats.", "Escolha outro, ou junte --repeticoes.")
    } else {
        say!(lang, "Type {shape}.", "Escreva {shape}.")
    };
    let code = if why == BadMove::OutOfRange { ErrorCode::OutOfRange } else { error_code };
    UserError::new(code, format!("{what} {message}."), hint)
}

pub fn bad_settings_error(why: BadSettings, lang: Lang) -> UserError {
    let [message, hint] = match why {
        BadSettings::Attempts => return text::bad_attempts_error(lang),
        BadSettings::Digits => lang.pick(
            ["A code has 1 to 10 digits.", "Change --digits."],
            ["Um código tem de 1 a 10 algarismos.", "Mude --algarismos."],
        ),
        BadSettings::Symbols => lang.pick(
            ["There are 2 to 10 symbols.", "Change --symbols."],
            ["Há de 2 a 10 símbolos.", "Mude --simbolos."],
        ),
        BadSettings::TooFewSymbols => lang.pick(
            [
                "Without repeats, a code cannot have more digits than there are symbols.",
                "Add --repeats, or change --digits or --symbols.",
            ],
            [
                "Sem repetição, um código não pode ter mais algarismos do que há símbolos.",
                "Junte --repeticoes, ou mude --algarismos ou --simbolos.",
            ],
        ),
    };
    UserError::new(ErrorCode::BadSettings, message, hint)
}
