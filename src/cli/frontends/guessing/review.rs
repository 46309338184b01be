//! The review of a round of a guessing game.

use std::fmt::Display;

use serde::Serialize;

use super::hint::round_estimate;
use super::reasons::{Lesson, contradicts, why_worse};
use super::traits::GuessingCli;
use crate::cli::frontends::traits::{GameCli, Grades, RoundView};
use crate::cli::terminal::style::{BAD, CAUTION, GOOD, lines, paint, paragraphs};
use crate::cli::terminal::width::fit_indented;
use crate::games::guessing::{Grade, Guessing, Remark};
use crate::store::{SavedAs, Stored};
use crate::text::table::Table;
use crate::text::{Text, text, two_places, with_places};
use crate::{Status, View};

/// The largest worst case that a review prints. A larger one would not fit on the line.
const MAX_WORST_SHOWN: u64 = 999;
/// Mistakes or luck of at least this many guesses are called large.
const LARGE_EFFECT: f64 = 0.5;
/// A move that costs no more than this is not worth naming.
const NEGLIGIBLE: f64 = 0.05;
/// A smaller figure would be written as 0.00.
const MIN_SHOWN: f64 = 0.005;

pub const REVIEW_LEGEND: Text = Text::new(
    "Secrets left counts those that fitted before a guess, and after its answer. Mistake is how \
     many guesses a choice cost on average, and Luck is how many its answer saved. Both ignore the \
     limit on attempts. The attempts of a win are exactly the par, which is what the coach needs \
     on average, plus the mistakes, minus the luck. A figure with ~ is an estimate, because there \
     were too many secrets for an exact search. With very many secrets there are no figures, and a \
     guess is called riskier if it could have left more of them than the best one.",
    "A coluna Possíveis indica quantos segredos eram possíveis antes e depois de cada palpite. \
     Erro indica quantas tentativas a escolha custou, em média, e Sorte quantas a resposta poupou. \
     Nenhuma das duas tem em conta o limite de tentativas. Numa vitória, o número de tentativas é \
     exatamente a média do treinador, mais os erros, menos a sorte. Um valor com ~ é uma \
     estimativa, porque havia demasiados segredos para um cálculo exato. Com muitíssimos segredos \
     não há valores, e um palpite diz-se arriscado se podia ter deixado mais possibilidades do que \
     o melhor.",
);

#[derive(Serialize)]
struct RemarkJson<Guess> {
    guess: Guess,
    before: u64,
    after: u64,
    best: Guess,
    exact: bool,
    mistake: Option<f64>,
    luck: Option<f64>,
    grade_exact: Option<bool>,
    contradicts: Vec<usize>,
}

/// The remark on the turn at `index`.
pub fn remark_json<G: Stored + Guessing>(
    remark: &Remark<G::Move>,
    index: usize,
    view: &View<G>,
) -> impl Serialize {
    let Remark { before, after, exact, grade, .. } = *remark;
    let [guess, best] = [&remark.guess, &remark.best].map(G::SavedMove::from_value);
    let (mistake, luck) = (grade.map(Grade::mistake), grade.map(Grade::luck));
    let grade_exact = grade.map(Grade::is_exact);
    let contradicts = contradicts(view.settings(), &view.turns()[..index], remark.guess);
    RemarkJson { guess, before, after, best, exact, mistake, luck, grade_exact, contradicts }
}

/// The grade of each turn. There are none if the settings are too large.
pub fn grade_list<M>(remarks: &[Remark<M>]) -> Vec<Grade> {
    remarks.iter().filter_map(|remark| remark.grade).collect()
}

/// The figures of a round whose turns have the grades in this `list`.
pub fn grades<G: Guessing>(list: &[Grade], view: &View<G>) -> Grades {
    let sum = |figure: fn(Grade) -> f64| {
        G::can_grade(view.settings()).then(|| list.iter().copied().map(figure).sum())
    };
    let own = (1..).zip(list).skip(view.given_turns());
    let costs = own.map(|(number, grade)| (number, grade.mistake()));
    let mut mistakes: Vec<(usize, f64)> = costs.filter(|&(_, cost)| cost > NEGLIGIBLE).collect();
    mistakes.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    Grades { mistakes, mistake: sum(Grade::mistake), luck: sum(Grade::luck) }
}

/// The review of a finished round.
pub fn review_text<G: GuessingCli>(remarks: &[Remark<G::Move>], round: &RoundView<G>) -> Text {
    let (is_won, ending) = (round.view.status() == Status::Won, G::ending_text(round));
    if remarks.is_empty() {
        return ending + text!("\nThere is no move to review.", "\nNão há jogadas para rever.");
    }
    let given = round.view.given_turns();
    let grades = grade_list(&remarks[given..]);
    let Some(par) = grades.first().map(|grade| grade.needed_before()) else {
        let note = text!(
            "With so many secrets, skill and luck are not measured.",
            "Com tantos segredos possíveis, não se mede o mérito nem a sorte."
        );
        return paragraphs([table(remarks, given, is_won), ending + "\n" + note]);
    };
    paragraphs([
        lines([verdict(&grades), costliest_move(remarks, round.view)]),
        table(remarks, given, is_won),
        ending + "\n" + meaning_text(par, &grades),
    ])
}

fn all_mistakes(grades: &[Grade]) -> f64 {
    grades.iter().map(|grade| grade.mistake()).sum()
}

/// One sentence on the skill, and on the luck.
fn verdict(grades: &[Grade]) -> Text {
    let (style, skill) = match all_mistakes(grades) {
        ..MIN_SHOWN => (GOOD, text!("You made no mistake", "Jogou sem erros")),
        ..LARGE_EFFECT => (GOOD, text!("You played well", "Jogou bem")),
        _ => (CAUTION, text!("You could have played better", "Podia ter jogado melhor")),
    };
    let luck = match grades.iter().map(|grade| grade.luck()).sum() {
        LARGE_EFFECT.. => text!("you were lucky", "Teve sorte"),
        luck if luck <= -LARGE_EFFECT => text!("you were unlucky", "Teve azar"),
        _ => text!("luck mattered little", "A sorte pesou pouco"),
    };
    paint(style, text!("{skill}, and {luck}.", "{skill}. {luck}.", skill, luck))
}

/// The move that cost the most, and why. It is empty if no move was a mistake.
fn costliest_move<G: GuessingCli>(remarks: &[Remark<G::Move>], view: &View<G>) -> Text {
    let Some(&(number, cost)) = grades(&grade_list(remarks), view).mistakes.first() else {
        return Text::default();
    };
    let Remark { guess, best, .. } = remarks[number - 1];
    let Lesson { reason, drawing } =
        why_worse(view.settings(), &view.turns()[..number - 1], guess, best);
    let cost = text!(
        "Move {number} cost the most, {cost} guesses on average. ",
        "A jogada {number} foi a pior: custou, em média, mais {cost} tentativas. ",
        cost = two_places(cost),
    );
    paragraphs([cost + reason, drawing])
}

/// A row for each move after the `given` ones. It ends with the move's grade, or else with a word about it.
fn table<M: Display + Eq>(remarks: &[Remark<M>], given: usize, is_won: bool) -> Text {
    let is_graded = remarks.iter().any(|remark| remark.grade.is_some());
    let mut table = Table::new(if is_graded { ">><>>>" } else { ">><><" });
    let titles = [
        Text::default(),
        text!("Guess", "Palpite"),
        text!("Secrets left", "Possíveis"),
        text!("Best", "Melhor"),
        text!("Mistake", "Erro"),
        text!("Luck", "Sorte"),
    ];
    table.row(titles.into_iter().take(if is_graded { 6 } else { 4 }));
    for (number, remark) in (1..).zip(remarks).skip(given) {
        let about = if remark.exact { "" } else { "~" };
        let count = |count: u64| format!("{about}{}", round_estimate(count, remark.exact));
        let is_blameless = remark.grade.is_some_and(|grade| grade.mistake() < MIN_SHOWN);
        let best = if is_blameless { "–".into() } else { remark.best.to_string() };
        let left = format!("{} → {}", count(remark.before), count(remark.after));
        let cells = [format!("{number}."), remark.guess.to_string(), left, best];
        let mut row = Vec::from(cells.map(Text::from));
        match remark.grade {
            Some(grade) => row.extend(grade_cells(grade)),
            None => row.push(comment(remark, is_won && number == remarks.len())),
        }
        table.row(row);
    }
    fit_indented(&table)
}

/// The mistake and the luck of a move.
fn grade_cells(grade: Grade) -> [Text; 2] {
    let about = if grade.is_exact() { "" } else { "~" };
    let figure = |sign: &str, value: f64| Text::from(about) + sign + two_places(value.abs());
    let mistake = match grade.mistake() {
        ..MIN_SHOWN => "–".into(),
        large @ LARGE_EFFECT.. => paint(BAD, figure("", large)),
        small => figure("", small),
    };
    let luck = match grade.luck() {
        luck if luck.abs() < MIN_SHOWN => "–".into(),
        luck => figure(if luck > 0.0 { "+" } else { "-" }, luck),
    };
    [mistake, luck]
}

/// What can be said of a move that has no grade.
fn comment<M: Eq>(remark: &Remark<M>, has_won: bool) -> Text {
    let (worst, best_worst) = (remark.worst, remark.best_worst);
    if has_won {
        paint(GOOD, text!("won", "acertou"))
    } else if remark.guess == remark.best {
        paint(GOOD, text!("the best move", "a melhor jogada"))
    } else if remark.after == remark.before && remark.exact {
        paint(BAD, text!("told nothing new", "nada de novo"))
    } else if worst > best_worst.max(MAX_WORST_SHOWN) {
        text!("riskier", "arriscado")
    } else if worst > best_worst {
        text!("riskier ({worst} > {best_worst})", "arriscado ({worst} > {best_worst})")
    } else {
        text!("sound", "boa jogada")
    }
}

/// What the par, the mistakes and the luck mean for this round.
fn meaning_text(par: f64, grades: &[Grade]) -> Text {
    let par = text!(
        "From the same start, the coach needs {par} guesses on average.",
        "Partindo do mesmo ponto, o treinador precisa, em média, de {par} tentativas.",
        par = with_places(par, 1),
    );
    let cost = all_mistakes(grades);
    let cost = text!(
        " Your choices added about {cost} to that.",
        " As suas escolhas custaram-lhe cerca de {cost} a mais.",
        cost = with_places(cost, 1),
    )
    .only_if(cost >= NEGLIGIBLE);
    let luck: f64 = grades.iter().map(|grade| grade.luck()).sum();
    let amount = with_places(luck.abs(), 1);
    let luck = match luck {
        NEGLIGIBLE.. => {
            text!(" Good luck saved you {amount}.", " A sorte poupou-lhe {amount}.", amount)
        }
        _ if luck <= -NEGLIGIBLE => {
            text!(" Bad luck cost you {amount}.", " O azar custou-lhe {amount}.", amount)
        }
        _ => Text::default(),
    };
    let needed = grades.last().map_or(0.0, |grade| grade.still_needed());
    let end = match needed.round() as u64 {
        0 => Text::default(),
        1 => text!(
            " You were about one guess from the secret.",
            " Faltava-lhe cerca de uma tentativa para acertar."
        ),
        needed => text!(
            " You were about {needed} guesses from the secret.",
            " Faltavam-lhe cerca de {needed} tentativas para acertar."
        ),
    };
    par + cost + luck + end
}
