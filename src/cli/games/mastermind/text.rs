//! Mastermind in words.

use crate::cli::front::{Prose, Shown};
use crate::cli::games::guessing::text::{attempts_left, ending, repeat_note, standing};
use crate::cli::paint::{CAUTION, FAINT, GOOD, STRONG, indent, paint, paragraphs};
use crate::cli::words::both;
use crate::game::Status;
use crate::games::mastermind::{Mastermind, Score, Settings};
use crate::lang::{Lang, say};
use crate::round::View;
use crate::table::Table;

impl Prose for Mastermind {
    const TITLE: &'static str = "Mastermind";
    const PREFIX: &'static str = "quente mastermind";
    const RULES: &'static str = both!(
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
    );
    const MOVE_VALUE: &'static str = both!("CODE", "CÓDIGO");
    const BARE_MOVES: &'static str = both!("a code", "um código");

    fn settings_text(settings: &Settings, lang: Lang) -> String {
        let repeats =
            if settings.repeats() { lang.pick(", repeats", ", com repetição") } else { "" };
        format!(
            "{}{repeats}, {}",
            Self::brief_settings_text(settings, lang),
            lang.attempts(settings.attempts())
        )
    }

    fn brief_settings_text(settings: &Settings, lang: Lang) -> String {
        say!(
            lang,
            "{digits} of {symbols}",
            "{digits} de {symbols}",
            digits = settings.digits(),
            symbols = settings.symbols()
        )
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
        let mut scores = Table::new("<<");
        scores.row([
            paint(GOOD, lang.pick("● exact", "● certos")),
            lang.pick("digits in the right place", "algarismos no lugar certo").into(),
        ]);
        scores.row([
            paint(CAUTION, lang.pick("○ misplaced", "○ trocados")),
            lang.pick(
                "digits that the code has in another place",
                "algarismos que o código tem noutro lugar",
            )
            .into(),
        ]);
        say!(
            lang,
            "Find the code of {shape} in {attempts}.\n{repeats} Each guess scores:\n{scores}",
            "Descubra o código de {shape} em {attempts}.\n{repeats} Cada palpite conta:\n{scores}",
            shape = shape(settings, lang),
            attempts = lang.attempts(settings.attempts()),
            scores = indent(scores),
        )
    }

    fn answer_text(Shown { view, .. }: &Shown<Self>, lang: Lang) -> String {
        let Some(last) = view.turns().last() else { return String::new() };
        let exact = lang.count(last.answer.exact.into(), ["exact"; 2], ["certo", "certos"]);
        let misplaced =
            lang.count(last.answer.misplaced.into(), ["misplaced"; 2], ["trocado", "trocados"]);
        let mut line = format!("{}: {exact}, {misplaced}", paint(STRONG, last.play));
        if view.status() != Status::Won {
            line += &format!(
                ", {}{}",
                attempts_left(view.known().attempts_left(), lang),
                repeat_note(view, lang)
            );
        }
        paragraphs([history(view, lang), line])
    }

    fn status_text(Shown { view, .. }: &Shown<Self>, lang: Lang) -> String {
        let left =
            (!view.status().is_over()).then(|| standing("", view.known().attempts_left(), lang));
        paragraphs([history(view, lang), left.unwrap_or_default()])
    }

    fn ending_text(shown: &Shown<Self>, lang: Lang) -> String {
        ending(shown, lang.pick("The code", "O código"), lang)
    }
}

/// What a code looks like: `4 digits from 0 to 9`.
pub(super) fn shape(settings: &Settings, lang: Lang) -> String {
    let digits =
        lang.count(settings.digits() as u64, ["digit", "digits"], ["algarismo", "algarismos"]);
    say!(lang, "{digits} from 0 to {last}", "{digits} de 0 a {last}", last = settings.symbols() - 1)
}

fn history(view: &View<Mastermind>, lang: Lang) -> String {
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
        table.row([
            format!("{number}."),
            turn.play.to_string(),
            exact.to_string(),
            misplaced.to_string(),
            pegs,
        ]);
    }
    indent(table)
}
