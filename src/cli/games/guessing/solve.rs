//! `solve` in the guessing games: a hint for the answers on the command line.

use clap::Args;

use super::ask::ask;
use super::hint::solve_reply;
use super::notation::{Notation, parse_word, puzzle_of};
use crate::cli::app::App;
use crate::cli::game::GameText;
use crate::cli::output::{CommandResult, Error, both};
use crate::cli::parse::UserText;
use crate::guessing::Guessing;

#[derive(Args)]
pub struct AnswerArgs {
    #[arg(value_name = "GUESS:ANSWER", help = both!(
        "Each guess so far with its answer, up to 1000",
        "Cada palpite já feito com a sua resposta, até 1000",
    ))]
    answers: Vec<UserText>,

    #[arg(long, help = both!(
        "You think of a secret, and the coach guesses it",
        "Pense num segredo, e o treinador adivinha-o",
    ))]
    ask: bool,
}

/// The handler of `solve`.
pub fn solve<G: GameText + Guessing>(
    args: &AnswerArgs,
    notation: &impl Notation<G>,
    app: &mut App,
) -> CommandResult {
    let answers = args.answers.iter().map(|word| parse_word(word, notation, app.lang()));
    let answers = answers.collect::<Result<Vec<_>, _>>()?;
    if args.ask {
        return ask(answers, notation, app);
    }
    let puzzle = puzzle_of(&answers, notation, app.mode)?;
    let hint = puzzle.hint().ok_or(Error::NoRound(G::INFO))?;
    Ok(solve_reply(&puzzle, &hint, notation, app.mode))
}
