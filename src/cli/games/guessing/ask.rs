//! `solve --ask`: the user knows the secret, and the coach guesses it.

use super::hint::{last_attempt_note, reason_text, solve_reply};
use super::notation::{Answered, Notation, parse_answer, puzzle_of};
use crate::cli::app::App;
use crate::cli::game::GameText;
use crate::cli::output::names::COMMAND_NAMES;
use crate::cli::output::{CommandResult, Error, ErrorCode, Reply, UserError, translate};
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{FAINT, GOOD, paint, wrap};
use crate::cli::terminal::{InputLine, LineAids};
use crate::guessing::Guessing;
use crate::say;

/// Goes on from these answers, until a guess is right or the input ends.
pub fn ask<G: GameText + Guessing>(
    answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    if app.input.is_none() {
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
        let Some(text) = read_line("", &LineAids::default(), app)? else { break };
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
    let aids = LineAids::offering(words.chain(verbs).collect());

    while !is_won(&answers, notation) {
        let Some(hint) = puzzle.hint() else { break };
        let (number, guess) = (answers.len() + 1, notation.guess_text(hint.guess));
        let reason = reason_text(&hint, &guess, G::attempts_left(puzzle.view().known()), lang)
            + &last_attempt_note(&puzzle, lang);
        app.console.print(&format!("\n{}\n", paint(FAINT, wrap(&reason))));
        let prompt = say!(lang, "{number}. Is it {guess}? ", "{number}. É {guess}? ");
        (puzzle, answers) = loop {
            let Some(text) = read_line(&prompt, &aids, app)? else { return Ok(Reply::default()) };
            let word = text.as_str().to_lowercase();
            let changed = match COMMAND_NAMES.english(&word).unwrap_or(&word) {
                "" => continue,
                "quit" => return Ok(Reply::default()),
                "undo" => answers.split_last().map(|(_, kept)| kept.to_vec()).ok_or_else(|| {
                    let message = lang.pick(
                        "There is no answer to take back.",
                        "Não há nenhuma resposta para retirar.",
                    );
                    UserError::new(ErrorCode::BadMove, message, notation.answers_help(lang))
                }),
                _ => parse_answer(&text, notation, lang)
                    .map(|answer| [&answers[..], &[(hint.guess, answer)]].concat()),
            };
            match changed.and_then(|answers| Ok((puzzle_of(&answers, notation, mode)?, answers))) {
                Ok(next) => break next,
                Err(mut error) => {
                    if error.code == ErrorCode::Inconsistent {
                        error.hint += lang.pick(
                            " Answer again, or type undo to go back.",
                            " Responda de novo, ou escreva desfazer para voltar atrás.",
                        );
                    }
                    app.console.print_error(&error, mode);
                }
            }
        };
    }
    let attempts = lang.attempts(answers.len() as u64);
    let body = paint(GOOD, say!(lang, "I got it in {attempts}.", "Acertei em {attempts}."));
    Ok(Reply { body, ..Reply::default() })
}

fn is_won<G: GameText + Guessing>(answers: &[Answered<G>], notation: &impl Notation<G>) -> bool {
    answers.last().is_some_and(|&(_, answer)| G::is_win(&notation.settings(), answer))
}

/// The next line, or `None` at the end of the input.
fn read_line(prompt: &str, aids: &LineAids, app: &mut App) -> Result<Option<UserText>, Error> {
    match app.prompter()?.read_line(prompt, aids)? {
        InputLine::Text(text) => Ok(Some(text)),
        InputLine::TooLong => Err(Error::LineTooLong(ErrorCode::BadMove)),
        InputLine::End => Ok(None),
    }
}
