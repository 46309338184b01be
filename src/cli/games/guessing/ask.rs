//! `solve --ask`: the user knows the secret, and the coach guesses it.

use super::hint::{last_attempt_note, reason_text, solve_reply};
use super::notation::{Answered, Notation, parse_answer, puzzle_of};
use crate::cli::app::App;
use crate::cli::game::GameText;
use crate::cli::output::names::COMMAND_NAMES;
use crate::cli::output::{
    CommandResult, Error, ErrorCode, OutputMode, Reply, UserError, translate,
};
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{FAINT, GOOD, paint, wrap};
use crate::cli::terminal::{EditorOptions, InputLine};
use crate::guessing::Guessing;
use crate::{Puzzle, say};

/// Goes on from these answers, until a guess is right or the input ends.
pub fn ask<G: GameText + Guessing>(
    answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    if app.is_inside_loop() {
        return Err(Error::AskInLoop);
    }
    if app.is_interactive() {
        ask_person(answers, notation, app)
    } else {
        ask_program(answers, notation, app)
    }
}

/// Writes a line for each guess, and reads a line for its answer. A bad answer ends it.
fn ask_program<G: GameText + Guessing>(
    mut answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    while !is_won(&answers, notation) {
        let puzzle = puzzle_of(&answers, notation, app.mode)?;
        let Some(hint) = puzzle.hint() else { break };
        let line = if app.mode.json {
            solve_reply(&puzzle, &hint, notation, app.mode).body
        } else {
            notation.guess_text(hint.guess)
        };
        app.console.print_raw(&(line + "\n"));
        if app.console.is_closed() {
            break;
        }
        let Some(text) = read_line("", &EditorOptions::default(), app)? else { break };
        answers.push((hint.guess, parse_answer(&text, notation, app.lang())?));
    }
    Ok(Reply::default())
}

/// Explains each guess, and asks again after a bad answer.
fn ask_person<G: GameText + Guessing>(
    mut answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    let (mode, lang) = (app.mode, app.lang());
    let mut puzzle = puzzle_of(&answers, notation, mode)?;
    let opening = say!(
        lang,
        "Think of {secret}, and I will guess it.\n{help}\nAlso: undo takes an answer back, and quit leaves.\n",
        "Pense {secret}, e eu adivinho-o.\n{help}\nTambém: desfazer retira uma resposta, e sair termina.\n",
        secret = notation.secret_text(lang),
        help = notation.answers_help(lang),
    );
    app.console.print(&(wrap(&opening) + "\n"));
    let is_possible = |clue: &String| parse_answer(&UserText::new(clue), notation, lang).is_ok();
    let words = G::INFO.clues(lang).filter(is_possible);
    let verbs = ["undo", "quit"].map(|verb| translate(verb, lang));
    let editor_options = EditorOptions::offering(words.chain(verbs).collect());

    while !is_won(&answers, notation) {
        let Some(hint) = puzzle.hint() else { break };
        let (number, guess) = (answers.len() + 1, notation.guess_text(hint.guess));
        let reason = reason_text(&hint, &guess, G::attempts_left(puzzle.view().known()), lang)
            + &last_attempt_note(&puzzle, lang);
        app.console.print(&format!("\n{}\n", paint(FAINT, wrap(&reason))));
        let prompt = say!(lang, "{number}. Is it {guess}? ", "{number}. É {guess}? ");
        // Ask until the user gives a possible answer, or takes one back.
        loop {
            let Some(text) = read_line(&prompt, &editor_options, app)? else {
                return Ok(Reply::default());
            };
            match verb_of(&text).as_str() {
                "" => continue,
                "quit" => return Ok(Reply::default()),
                _ => {}
            }
            match answer_or_undo(&text, hint.guess, &mut answers, notation, mode) {
                Ok(next) => {
                    puzzle = next;
                    break;
                }
                Err(error) => app.console.print_error(&error, mode),
            }
        }
    }
    let attempts = lang.attempts(answers.len() as u64);
    let body = paint(GOOD, say!(lang, "I got it in {attempts}.", "Acertei em {attempts}."));
    Ok(Reply { body, ..Reply::default() })
}

/// Adds the user's answer to `guess`, or takes the last answer back, and returns the new position.
/// After an error, `answers` is as it was.
fn answer_or_undo<G: GameText + Guessing>(
    text: &UserText,
    guess: G::Move,
    answers: &mut Vec<Answered<G>>,
    notation: &impl Notation<G>,
    mode: OutputMode,
) -> Result<Puzzle<G>, UserError> {
    let lang = mode.lang;
    let mut changed = answers.clone();
    if verb_of(text) != "undo" {
        changed.push((guess, parse_answer(text, notation, lang)?));
    } else if changed.pop().is_none() {
        let message =
            lang.pick("There is no answer to take back.", "Não há nenhuma resposta para retirar.");
        return Err(UserError::new(ErrorCode::BadMove, message, notation.answers_help(lang)));
    }
    let puzzle = puzzle_of(&changed, notation, mode).map_err(|mut error| {
        if error.code == ErrorCode::Inconsistent {
            error.hint += lang.pick(
                " Answer again, or type undo to go back.",
                " Responda de novo, ou escreva desfazer para voltar atrás.",
            );
        }
        error
    })?;
    *answers = changed;
    Ok(puzzle)
}

/// The line in lower case, and in English if it is a verb.
fn verb_of(text: &UserText) -> String {
    let word = text.as_str().to_lowercase();
    COMMAND_NAMES.english(&word).map_or(word.clone(), String::from)
}

fn is_won<G: GameText + Guessing>(answers: &[Answered<G>], notation: &impl Notation<G>) -> bool {
    answers.last().is_some_and(|&(_, answer)| G::is_win(&notation.settings(), answer))
}

/// The next line, or `None` at the end of the input.
fn read_line(
    prompt: &str,
    editor_options: &EditorOptions,
    app: &mut App,
) -> Result<Option<UserText>, Error> {
    match app.prompter()?.read_line(prompt, editor_options)? {
        InputLine::Text(text) => Ok(Some(text)),
        InputLine::TooLong => Err(Error::LineTooLong(ErrorCode::BadMove)),
        InputLine::End => Ok(None),
    }
}
