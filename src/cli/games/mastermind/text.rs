//! The text of Mastermind.

use super::errors::{bad_code_error, code_shape};
use crate::cli::game::{GameText, RoundView};
use crate::cli::games::guessing::{coach, text};
use crate::cli::output::{ErrorCode, UserError};
use crate::cli::terminal::style::{CAUTION, FAINT, GOOD, STRONG, indent, paint, paragraphs};
use crate::mastermind::{BadMove, Mastermind, Score, Settings};
use crate::table::Table;
use crate::{Lang, Status, View, say};

impl GameText for Mastermind {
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

    fn answer_text(RoundView { view, .. }: &RoundView<Self>, lang: Lang) -> String {
        let Some(last) = view.turns().last() else { return String::new() };
        let exact = lang.count(last.answer.exact.into(), ["exact"; 2], ["certo", "certos"]);
        let misplaced =
            lang.count(last.answer.misplaced.into(), ["misplaced"; 2], ["trocado", "trocados"]);
        let mut line = format!("{}: {exact}, {misplaced}", paint(STRONG, last.play));
        if view.status() != Status::Won {
            let left = text::attempts_left(view.known().attempts_left(), lang);
            line += &format!(", {left}{}", text::repeat_note(view, lang));
        }
        paragraphs([guesses_table(view, lang), line])
    }

    fn status_text(RoundView { view, .. }: &RoundView<Self>, lang: Lang) -> String {
        let left = view.known().attempts_left();
        text::status_text(guesses_table(view, lang), "", left, view.status(), lang)
    }

    fn ending_text(round: &RoundView<Self>, lang: Lang) -> String {
        text::ending(round.view, lang.pick("The code", "O código"), lang)
    }

    fn review_text(remarks: &[Self::Remark], view: &View<Self>, lang: Lang) -> String {
        coach::review_text(remarks, view.status(), lang)
    }

    fn bad_move_error(why: BadMove, settings: &Settings, lang: Lang) -> UserError {
        bad_code_error(why, lang.pick("The guess", "O palpite"), ErrorCode::BadMove, settings, lang)
    }
}

/// Every guess so far, with its score in numbers and in pegs.
fn guesses_table(view: &View<Mastermind>, lang: Lang) -> String {
    if view.turns().is_empty() {
        return String::new();
    }
    let mut table = Table::new("><>><");
    table
        .row(lang.pick(["", "Guess", "Exact", "Misplaced"], ["", "Palpite", "Certos", "Trocados"]));
    for (number, turn) in (1..).zip(view.turns()) {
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
