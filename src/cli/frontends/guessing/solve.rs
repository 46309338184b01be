//! `solve` in the guessing games: a hint for the answers on the command line. With `--ask`, the
//! user knows the secret, and the coach guesses it.

use std::mem;

use clap::Args;
use serde::Serialize;

use super::hint::{HintJson, reason_text};
use super::notation::{Answered, Notation, parse_answer, parse_word, parse_words, puzzle_of};
use crate::Puzzle;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::args::portuguese_names::{is_quit, translate};
use crate::cli::args::verb::Verb;
use crate::cli::complete::ids;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Reply};
use crate::cli::terminal::style::{FAINT, GOOD, STRONG, lines, paint, paragraphs, styled};
use crate::cli::terminal::{EditorOptions, InputLine, line_too_long_error};
use crate::games::guessing::{Guessing, Hint};
use crate::text::{Text, count_attempts, text};

#[derive(Args)]
pub struct AnswerArgs {
    #[arg(id = ids::ANSWERS, value_name = "GUESS:ANSWER", help = text!(
        "Each guess so far with its answer, up to 1000",
        "Os palpites já feitos, cada um com a respetiva resposta (até 1000)",
    ))]
    answers: Vec<UserText>,

    #[arg(long, help = text!(
        "You think of a secret, and the coach guesses it",
        "Pense num segredo e o treinador adivinha-o",
    ))]
    ask: bool,
}

/// The handler of `solve`.
pub fn solve<G: GameCli + Guessing>(
    args: &AnswerArgs,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    let answers = parse_words(&args.answers, notation)?;
    if args.ask {
        return ask(answers, notation, app);
    }
    let puzzle = puzzle_of(&answers, notation, app.mode)?;
    let hint = puzzle.hint().ok_or_else(|| G::INFO.no_round_error(app.mode))?;
    Ok(solve_reply(&puzzle, &hint, notation, app.mode))
}

#[derive(Serialize)]
struct SolveJson<'a, Guess, Possible> {
    #[serde(flatten)]
    hint: HintJson<'a, Guess>,
    #[serde(flatten)]
    possible: Possible,
}

/// The reply to `solve`: a hint, and the secrets that still fit.
fn solve_reply<G: GameCli + Guessing>(
    puzzle: &Puzzle<G>,
    hint: &Hint<G::Move>,
    notation: &impl Notation<G>,
    mode: OutputMode,
) -> Reply {
    let Hint { guess, candidates, exact, .. } = *hint;
    let written = notation.guess_text(guess);
    let reason = reason_text(hint, &written, G::attempts_left(puzzle.view().known()));
    let json = || SolveJson {
        hint: HintJson {
            guess: notation.guess_json(guess),
            candidates,
            exact,
            reason: reason.get(mode.lang),
        },
        possible: notation.possible_json(puzzle),
    };
    let text = || {
        let (view, guess) = (puzzle.view(), styled(STRONG, &written));
        if view.turns().last().is_some_and(|turn| G::is_win(view.settings(), turn.answer)) {
            return text!("The game is won: it was {guess}.", "A partida está ganha: era {guess}.");
        }
        let next = text!(
            "For the next guess, add {written}:ANSWER to the line.",
            "Para obter o palpite seguinte, acrescente {written}:RESPOSTA ao comando.",
        );
        let note = last_attempt_note(puzzle);
        paragraphs([
            notation.possible_text(puzzle),
            text!("Hint: {guess}\n{reason}{note}", "Dica: {guess}\n{reason}{note}", reason, note),
            paint(FAINT, next).only_if(candidates != 1 || !exact),
        ])
    };
    mode.reply(json, text)
}

/// A sentence to follow a reason. Somebody who gave no settings may not know that they have a
/// limit.
fn last_attempt_note<G: Guessing>(puzzle: &Puzzle<G>) -> Text {
    if G::attempts_left(puzzle.view().known()) != 1 {
        return Text::default();
    }
    let attempts = count_attempts(puzzle.view().turns().len() as u64 + 1);
    text!(
        " These settings allow {attempts}, but you can go on past them.",
        " Estas definições só permitem {attempts}, mas pode continuar.",
        attempts
    )
}

/// Goes on from these answers, until a guess is right or the input ends.
fn ask<G: GameCli + Guessing>(
    answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    if app.mode.session.reads_commands() {
        return Err(Error::new(
            ErrorCode::Usage,
            text!(
                "The answers cannot be asked for here.",
                "Aqui não é possível pedir as respostas."
            ),
            text!(
                "Put them on the line, and leave --ask out.",
                "Escreva-as no comando e retire --perguntar."
            ),
        ));
    }
    if app.is_interactive() {
        ask_person(answers, notation, app)
    } else {
        ask_program(answers, notation, app)
    }
}

/// Writes a line for each guess, and reads a line for its answer. A bad answer ends it.
fn ask_program<G: GameCli + Guessing>(
    mut answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    while !is_won(&answers, notation) {
        let puzzle = puzzle_of(&answers, notation, app.mode)?;
        let Some(hint) = puzzle.hint() else { break };
        let line = if app.mode.json {
            solve_reply(&puzzle, &hint, notation, app.mode).json.unwrap_or_default()
        } else {
            notation.guess_text(hint.guess)
        };
        app.console.print_raw(&(line + "\n"));
        if app.console.is_closed() {
            break;
        }
        let Some(text) = read_line(&Text::default(), &EditorOptions::default(), app)? else {
            break;
        };
        answers.push((hint.guess, parse_answer(&text, notation)?));
    }
    Ok(Reply::default())
}

/// Explains the first guess, and asks again after a bad answer.
fn ask_person<G: GameCli + Guessing>(
    mut answers: Vec<Answered<G>>,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    let mode = app.mode;
    let mut puzzle = puzzle_of(&answers, notation, mode)?;
    let also = text!(
        "Also: GUESS:ANSWER gives a guess of your own, undo goes back, and quit leaves.",
        "Também pode escrever PALPITE:RESPOSTA para indicar um palpite seu, desfazer para voltar \
         atrás ou sair para terminar."
    );
    let task = text!(
        "Think of {secret}, and I will guess it.",
        "Pense {secret}, e eu adivinho-o.",
        secret = notation.secret_text(),
    );
    app.print_line(lines([task, notation.answers_help(), also.clone()]));
    app.print_line(Text::default());
    let is_possible = |clue: &&str| parse_answer(&UserText::new(clue), notation).is_ok();
    let words = G::INFO
        .clues
        .iter()
        .copied()
        .filter(is_possible)
        .chain([Verb::Undo.name(), Verb::Quit.name()]);
    let editor_options =
        EditorOptions::offering(words.map(|word| translate(word).get(mode.lang).into()).collect());

    let mut is_first = true;
    while !is_won(&answers, notation) {
        let Some(hint) = puzzle.hint() else { break };
        let (number, guess) = (answers.len() + 1, notation.guess_text(hint.guess));
        let reason = reason_text(&hint, &guess, G::attempts_left(puzzle.view().known()));
        let note = reason.only_if(mem::take(&mut is_first)) + last_attempt_note(&puzzle);
        if !note.is_empty() {
            app.print_line(paint(FAINT, note.map(|note| note.trim_start().into())));
        }
        let prompt = text!("{number}. Is it {guess}? ", "{number}. É {guess}? ");
        // Ask until the user gives a possible answer, or takes one back.
        loop {
            let Some(text) = read_line(&prompt, &editor_options, app)? else {
                return Ok(Reply::default());
            };
            match text.as_str() {
                "" => continue,
                line if is_quit(line) => return Ok(Reply::default()),
                _ => {}
            }
            match answer_or_undo(&text, hint.guess, &mut answers, notation, mode) {
                Ok(next) => {
                    puzzle = next;
                    break;
                }
                Err(mut error) => {
                    let is_unread = error.code != ErrorCode::Inconsistent;
                    error.hint = lines([error.hint, also.clone().only_if(is_unread)]);
                    app.console.print_error(&error, mode);
                }
            }
        }
    }
    let attempts = count_attempts(answers.len() as u64);
    Ok(Reply::from_text(paint(
        GOOD,
        text!("Found in {attempts}.", "Descoberto em {attempts}.", attempts),
    )))
}

/// Adds the user's answer to `guess`, or to a guess of the user's own, or takes the last answer
/// back. Returns the new position. After an error, `answers` is as it was.
fn answer_or_undo<G: GameCli + Guessing>(
    text: &UserText,
    guess: G::Move,
    answers: &mut Vec<Answered<G>>,
    notation: &impl Notation<G>,
    mode: OutputMode,
) -> Result<Puzzle<G>, Error> {
    let mut changed = answers.clone();
    if text.as_str().contains(':') {
        changed.push(parse_word(text, notation)?);
    } else if Verb::typed(&text.as_str().to_lowercase()) != Some(Verb::Undo) {
        changed.push((guess, parse_answer(text, notation)?));
    } else if changed.pop().is_none() {
        let message =
            text!("There is no answer to take back.", "Não há nenhuma resposta para desfazer.");
        return Err(Error::new(ErrorCode::BadMove, message, notation.answers_help()));
    }
    let puzzle = puzzle_of(&changed, notation, mode).map_err(|mut error| {
        if error.code == ErrorCode::Inconsistent {
            error.hint += text!(
                " Answer again, or type undo to go back.",
                " Responda de novo, ou escreva desfazer para voltar atrás."
            );
        }
        error
    })?;
    *answers = changed;
    Ok(puzzle)
}

fn is_won<G: GameCli + Guessing>(answers: &[Answered<G>], notation: &impl Notation<G>) -> bool {
    answers.last().is_some_and(|&(_, answer)| G::is_win(&notation.settings(), answer))
}

/// The next line, or `None` at the end of the input.
fn read_line(
    prompt: &Text,
    editor_options: &EditorOptions,
    app: &mut App,
) -> Result<Option<UserText>, Error> {
    match app.prompter()?.read_line(prompt, editor_options)? {
        InputLine::Text(text) => Ok(Some(text)),
        InputLine::TooLong => Err(line_too_long_error(ErrorCode::BadMove)),
        InputLine::End => Ok(None),
    }
}
