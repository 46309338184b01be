//! The words of Mastermind: its rules, its help, its scores and its errors.

use crate::cli::args::verb::Verb;
use crate::cli::frontends::guessing::{self, attempts_left_text, bad_attempts_error, repeat_note};
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{GameText, MoveCompletions, RoundView};
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::cli::terminal::style::{CAUTION, FAINT, GOOD, STRONG, paint, paragraphs, styled};
use crate::cli::terminal::width::fit_indented;
use crate::mastermind::{BadMove, BadSettings, Code, Mastermind, Score, Settings};
use crate::store::Stored;
use crate::text::table::Table;
use crate::text::{Text, count_attempts, counted, list_of, text};
use crate::{Status, View};

impl GameText for Mastermind {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: Text::new("Mastermind", "Mastermind"),
        tagline: Text::new("Break a code of digits", "Decifre um código de algarismos"),
        rules: Text::new(
            "The computer draws a code of 4 different digits, and you have 10 attempts. A code \
             may start with 0, and a guess may always repeat digits.\n\n\
             Each guess is scored: exact digits are in the right place, and misplaced ones are \
             elsewhere in the code. No digit counts twice, so 1122 against 1234 has 1 exact and 1 \
             misplaced.",
            "O computador sorteia um código de 4 algarismos diferentes, e há 10 tentativas. O \
             código pode começar por 0, e os palpites podem sempre repetir algarismos.\n\n\
             Em cada palpite contam-se os certos, que estão no lugar certo, e os trocados, que o \
             código tem noutro lugar. Nenhum algarismo conta duas vezes: se o código for 1234, o \
             palpite 1122 tem 1 certo e 1 trocado.",
        ),
        prefix: "quente mastermind",
        new_verb: Verb::New,
        new_help: Some(Text::new(
            "Start a round, with a drawn code",
            "Começa uma partida, com um código sorteado",
        )),
        move_verb: Verb::Guess,
        move_placeholder: "CODE",
        first_verbs: &[Verb::New, Verb::Guess, Verb::Status, Verb::Play],
        examples: &[
            (Verb::New, &["", "--digits 4 --symbols 6 --repeats"]),
            (Verb::Guess, &["0123"]),
            (Verb::Solve, &["0123:1,1", "--alphabet RGBYOP --repeats RRGG:1,1", "--ask"]),
            (Verb::Contest, &["--rounds 100 --bot 'rui=python3 rui.py'"]),
        ],
        shortcuts: guessing::SHORTCUTS,
        move_help: Text::new("a code", "um código"),
        clues: &[],
        review_legend: guessing::REVIEW_LEGEND,
        protocol: Text::new(
            "The bot writes a code, such as 0123, and reads how many digits are exact and how \
             many are misplaced, such as 1 2. It is given the variables QUENTE_DIGITS, \
             QUENTE_SYMBOLS, QUENTE_REPEATS (0 or 1) and QUENTE_ATTEMPTS.",
            "O programa escreve um código, como 0123, e lê quantos algarismos estão certos e \
             quantos trocados, como 1 2. Recebe as variáveis QUENTE_DIGITS, QUENTE_SYMBOLS, \
             QUENTE_REPEATS (0 ou 1) e QUENTE_ATTEMPTS.",
        ),
    };

    fn settings_text(settings: &Settings) -> Text {
        let repeats = text!(", repeats", ", com repetição").only_if(settings.repeats());
        Self::short_settings_text(settings) + repeats + ", " + count_attempts(settings.attempts())
    }

    fn short_settings_text(settings: &Settings) -> Text {
        let (digits, symbols) = (settings.digits(), settings.symbols());
        text!("{digits} of {symbols}", "{digits} de {symbols}")
    }

    fn rules_text(view: &View<Self>) -> Text {
        let settings = view.settings();
        let repeats = if settings.repeats() {
            text!("It may repeat a digit.", "O código pode repetir algarismos.")
        } else {
            text!(
                "It repeats no digit, though a guess may.",
                "O código não repete algarismos, mas os palpites podem repetir."
            )
        };
        let exact = text!("digits in the right place", "algarismos no lugar certo");
        let misplaced = text!(
            "digits that the code has in another place",
            "algarismos que o código tem noutro lugar"
        );
        let mut scores = Table::new("<<");
        scores.row([paint(GOOD, text!("● exact", "● certos")), exact]);
        scores.row([paint(CAUTION, text!("○ misplaced", "○ trocados")), misplaced]);
        text!(
            "Find the code of {shape} in {attempts}.\n{repeats} Each guess scores:\n{scores}",
            "Descubra o código de {shape} em {attempts}.\n{repeats} Cada palpite recebe:\n{scores}",
            shape = code_shape(settings),
            attempts = count_attempts(settings.attempts()),
            scores = fit_indented(&scores),
            repeats
        )
    }

    fn answer_text(RoundView { view, .. }: &RoundView<Self>, _: OutputMode) -> Text {
        let Some(last) = view.turns().last() else { return Text::default() };
        let mut line = paint(STRONG, last.play) + ": " + score_text(last.answer);
        if view.status() != Status::Won {
            line = line + ", " + attempts_left_text(view) + repeat_note(view);
        }
        paragraphs([
            guesses_table(view, view.turns().len().saturating_sub(Self::MOVES_LISTED)),
            line,
        ])
    }

    fn status_text(
        RoundView { view, .. }: &RoundView<Self>,
        skipped: usize,
        _: OutputMode,
    ) -> Text {
        guessing::status_text(view, guesses_table(view, skipped), Text::default())
    }

    fn bad_move_error(why: BadMove, settings: &Settings, _: OutputMode) -> Error {
        bad_code_error(why, text!("The guess", "O palpite"), ErrorCode::BadMove, settings)
    }

    fn complete_move(
        view: &View<Self>,
        _: Verb,
        earlier: &[&str],
        prefix: &str,
    ) -> MoveCompletions {
        // TAB offers only whole codes, and so nothing after the first word.
        if !earlier.is_empty() {
            return MoveCompletions::default();
        }
        let codes = view.known().candidates_starting_with(view.settings(), prefix);
        let nth = |index| codes.get(index as usize).map(Code::to_string);
        MoveCompletions::of_guesses(codes.len() as u64, nth)
    }
}

/// A score in words, such as `1 exact, 2 misplaced`.
fn score_text(score: Score) -> Text {
    Text::join(score_parts(score), ", ")
}

/// A score at the end of a sentence, such as `1 exact and 2 misplaced`.
pub fn score_in_sentence(score: Score) -> Text {
    list_of(score_parts(score))
}

fn score_parts(Score { exact, misplaced }: Score) -> [Text; 2] {
    [
        counted(exact.into(), text!("exact", "certo"), text!("exact", "certos")),
        counted(misplaced.into(), text!("misplaced", "trocado"), text!("misplaced", "trocados")),
    ]
}

/// The guesses after the first `skipped`, each with its score in numbers and in pegs.
fn guesses_table(view: &View<Mastermind>, skipped: usize) -> Text {
    if view.turns().is_empty() {
        return Text::default();
    }
    let mut table = Table::new("><>><");
    table.row([
        Text::default(),
        text!("Guess", "Palpite"),
        text!("Exact", "Certos"),
        text!("Misplaced", "Trocados"),
    ]);
    for (number, turn) in (1..).zip(view.turns()).skip(skipped) {
        let Score { exact, misplaced } = turn.answer;
        let missing = view.settings().digits() - usize::from(exact + misplaced);
        let pegs =
            [(GOOD, "●", exact.into()), (CAUTION, "○", misplaced.into()), (FAINT, "·", missing)];
        let pegs = pegs.map(|(style, peg, count)| styled(style, peg.repeat(count))).concat();
        let [exact, misplaced] = [exact, misplaced].map(|count| count.to_string());
        table.row(
            [format!("{number}."), turn.play.to_string(), exact, misplaced, pegs].map(Text::from),
        );
    }
    fit_indented(&table)
}

/// What a code looks like, such as `4 digits from 0 to 9`.
pub fn code_shape(settings: &Settings) -> Text {
    let digits = counted(
        settings.digits() as u64,
        text!("digit", "algarismo"),
        text!("digits", "algarismos"),
    );
    text!(
        "{digits} from 0 to {last}",
        "{digits} de 0 a {last}",
        last = settings.symbols() - 1,
        digits
    )
}

pub fn secret_prompt(settings: &Settings) -> Text {
    let shape = code_shape(settings);
    let repeats = text!(", no repeats", ", sem repetir").only_if(!settings.repeats());
    text!(
        "Secret code ({shape}{repeats}, hidden): ",
        "Código secreto ({shape}{repeats}, oculto): ",
        shape,
        repeats
    )
}

/// The error for a guess or a secret. The message calls it `what`. It gets this `error_code`,
/// unless a digit is out of range.
pub fn bad_code_error(
    why: BadMove,
    what: Text,
    error_code: ErrorCode,
    settings: &Settings,
) -> Error {
    let (last, shape) = (settings.symbols() - 1, code_shape(settings));
    let message = match why {
        BadMove::NotDigits => text!("is not made of digits", "não tem só algarismos"),
        BadMove::WrongLength => {
            text!("has the wrong number of digits", "não tem o número certo de algarismos")
        }
        BadMove::OutOfRange => {
            text!("has a digit above {last}", "tem um algarismo acima de {last}")
        }
        BadMove::Repeats => text!("repeats a digit", "repete um algarismo"),
    };
    let hint = if why == BadMove::Repeats {
        text!("Choose another, or add --repeats.", "Escolha outro, ou acrescente --repeticoes.")
    } else {
        text!("Type {shape}.", "Escreva {shape}.", shape)
    };
    let code = if why == BadMove::OutOfRange { ErrorCode::OutOfRange } else { error_code };
    Error::new(code, what + " " + message + ".", hint)
}

pub fn bad_settings_error(why: BadSettings) -> Error {
    let [message, hint] = match why {
        BadSettings::Attempts => return bad_attempts_error(),
        BadSettings::Digits => [
            text!("A code has 1 to 10 digits.", "O código tem de ter entre 1 e 10 algarismos."),
            text!("Change --digits.", "Mude --algarismos."),
        ],
        BadSettings::Symbols => [
            text!("There are 2 to 10 symbols.", "Tem de haver entre 2 e 10 símbolos."),
            text!("Change --symbols.", "Mude --simbolos."),
        ],
        BadSettings::TooFewSymbols => [
            text!(
                "Without repeats, a code cannot have more digits than there are symbols.",
                "Sem repetição, o número de algarismos do código não pode exceder o número de \
                 símbolos."
            ),
            text!(
                "Add --repeats, or change --digits or --symbols.",
                "Acrescente --repeticoes, ou mude --algarismos ou --simbolos."
            ),
        ],
    };
    Error::new(ErrorCode::BadSettings, message, hint)
}
