//! How the guesses and answers of `solve` are read and written, and the errors about them.

use serde::Serialize;
use serde_json::Value;

use crate::cli::args::UserText;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::games::guessing::{BadAnswers, Guessing};
use crate::rules::MAX_ATTEMPTS;
use crate::text::{Text, short_list_of, text};
use crate::{Game, Puzzle};

/// The most suspects that an error spells out.
const MAX_SUSPECTS_NAMED: usize = 12;

/// A guess and its answer.
pub type Answered<G> = (<G as Game>::Move, <G as Game>::Answer);

/// The settings of a game, and the way that its player writes. It is a value, because a Mastermind
/// set may have its own symbols.
pub trait Notation<G: GameCli + Guessing> {
    fn settings(&self) -> G::Settings;
    /// Reads a guess that the settings allow.
    fn parse_guess(&self, text: &UserText) -> Result<G::Move, Error>;
    fn parse_answer(&self, text: &str) -> Option<G::Answer>;
    fn guess_text(&self, guess: G::Move) -> String;
    fn guess_json(&self, guess: G::Move) -> Value;
    /// An answer as it is typed.
    fn answer_text(&self, answer: G::Answer) -> Text;
    /// The end of "Think of…", such as `a number from 1 to 100`.
    fn secret_text(&self) -> Text;
    /// A sentence or a table that says which answers there are.
    fn answers_help(&self) -> Text;
    /// The secrets that still fit.
    fn possible_text(&self, puzzle: &Puzzle<G>) -> Text;
    fn possible_json(&self, puzzle: &Puzzle<G>) -> impl Serialize;
    /// For answers that no secret fits: advice to change the settings, if that would make one fit.
    fn settings_advice(&self, _answers: &[Answered<G>]) -> Text {
        Text::default()
    }
}

/// Reads the words of a command line. An answer may take two of them, as in `250:a escaldar`.
pub fn parse_words<G: GameCli + Guessing>(
    mut words: &[UserText],
    notation: &impl Notation<G>,
) -> Result<Vec<Answered<G>>, Error> {
    let mut answers = Vec::new();
    while let [first, ..] = words {
        let as_two = |error| {
            let answer = words.get(..2).map(|two| parse_word(&UserText::join(two), notation));
            answer.and_then(Result::ok).map(|answer| (answer, 2)).ok_or(error)
        };
        let (answer, used) = parse_word(first, notation).map(|one| (one, 1)).or_else(as_two)?;
        answers.push(answer);
        words = &words[used..];
    }
    Ok(answers)
}

/// Reads a word such as `250:quente`.
pub fn parse_word<G: GameCli + Guessing>(
    word: &UserText,
    notation: &impl Notation<G>,
) -> Result<Answered<G>, Error> {
    let Some((guess, answer)) = word.as_str().split_once(':') else {
        let message = text!(
            "{word} is not a guess and its answer, as in GUESS:ANSWER.",
            "{word} não está na forma PALPITE:RESPOSTA.",
        );
        return Err(Error::new(ErrorCode::BadMove, message, notation.answers_help()));
    };
    let guess = notation.parse_guess(&UserText::new(guess));
    let answered =
        guess.and_then(|guess| Ok((guess, parse_answer(&UserText::new(answer), notation)?)));
    answered.map_err(|mut error| {
        error.message = text!("In {word}: ", "Verifique {word}. ") + error.message;
        if error.code == ErrorCode::OutOfRange {
            error.hint += text!(
                " Or give the settings of your game: --help lists them.",
                " Ou indique as definições do seu jogo (veja-as com --ajuda)."
            );
        }
        error
    })
}

/// Reads an answer that the settings can give.
pub fn parse_answer<G: GameCli + Guessing>(
    text: &UserText,
    notation: &impl Notation<G>,
) -> Result<G::Answer, Error> {
    let message = match (notation.parse_answer(text.as_str()), text.why_unreadable()) {
        (Some(answer), _) if G::can_answer(&notation.settings(), answer) => return Ok(answer),
        (Some(_), _) => return Err(no_such_answer_error(text.into(), notation.answers_help())),
        (None, Some(why)) => why,
        (None, None) => text!("{text} is not an answer.", "{text} não é uma resposta."),
    };
    Err(Error::new(ErrorCode::BadMove, message, notation.answers_help()))
}

/// The position after these answers, or an error that names those that may be wrong.
pub fn puzzle_of<G: GameCli + Guessing>(
    answers: &[Answered<G>],
    notation: &impl Notation<G>,
    mode: OutputMode,
) -> Result<Puzzle<G>, Error> {
    let settings = notation.settings();
    let name = |number: usize| {
        let (guess, answer) = answers[number - 1];
        let guess = notation.guess_text(guess);
        notation.answer_text(answer).map(|answer| format!("{number} ({guess}:{answer})"))
    };
    Puzzle::from_answers(settings, answers).map_err(|why| match why {
        BadAnswers::Inconsistent { suspects, exact } => {
            let names: Vec<Text> = suspects.iter().copied().map(name).collect();
            let mut error = inconsistent_error(names, exact, G::settings_text(&settings));
            error.hint = notation.settings_advice(answers) + error.hint;
            error.with_detail("suspects", suspects).with_detail("suspects_exact", exact)
        }
        BadAnswers::TooMany => Error::new(
            ErrorCode::BadMove,
            text!(
                "A position has at most {MAX_ATTEMPTS} answers.",
                "Só pode indicar até {MAX_ATTEMPTS} respostas."
            ),
            text!("Leave some out.", "Retire algumas."),
        ),
        BadAnswers::BadGuess { why, .. } => G::bad_move_error(why, &settings, mode),
        BadAnswers::NoSuchAnswer { number } => {
            let answer = notation.answer_text(answers[number - 1].1);
            no_such_answer_error(
                answer.map(|answer| UserText::new(answer).to_string()),
                notation.answers_help(),
            )
        }
    })
}

fn no_such_answer_error(answer: Text, hint: Text) -> Error {
    let message = text!(
        "With these settings, no guess can get the answer {answer}.",
        "Com estas definições, nenhum palpite pode ter a resposta {answer}.",
        answer
    );
    Error::new(ErrorCode::BadMove, message, hint)
}

/// `exact` is false if there may be more suspects than these.
fn inconsistent_error(suspects: Vec<Text>, exact: bool, settings: Text) -> Error {
    let count = suspects.len();
    let list = short_list_of(suspects.into_iter(), MAX_SUSPECTS_NAMED);
    let mut hint = match count {
        0 if exact => text!(
            "No single answer is to blame. Check the settings, and then each answer.",
            "Não basta retirar uma resposta. Verifique as definições e, depois, cada uma das \
             respostas.",
        ),
        0 => text!("Check each answer.", "Verifique cada resposta."),
        1 => text!(
            "Check answer {list}: without it, a secret fits.",
            "Verifique a resposta {list}: sem ela, há um segredo possível.",
            list
        ),
        _ => text!(
            "Check answers {list}: leave out any one, and the others fit.",
            "Verifique as respostas {list}: basta retirar uma para as outras condizerem.",
            list
        ),
    };
    if !exact {
        hint += text!(
            " There were too many secrets to try leaving out every answer.",
            " Havia demasiados segredos possíveis para verificar as respostas uma a uma."
        );
    }
    let message = text!(
        "No secret fits every answer ({settings}).",
        "Nenhum segredo condiz com todas as respostas ({settings}).",
        settings
    );
    Error::new(ErrorCode::Inconsistent, message, hint)
}
