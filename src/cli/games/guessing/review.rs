//! The reviews of the guessing games, as text and as JSON.

use std::fmt::Display;

use serde::Serialize;

use super::text::round_estimate;
use crate::cli::game::{GameText, RoundView};
use crate::cli::terminal::style::{BAD, CAUTION, GOOD, STRONG, indent, paint, paragraphs};
use crate::guessing::{Grade, Guessing, Remark};
use crate::store::{SavedAs, Stored};
use crate::table::Table;
use crate::{Lang, Status, say};

/// The largest worst case that a review prints. A larger one would not fit on the line.
const MAX_WORST_SHOWN: u64 = 999;
/// Mistakes or luck of at least this many guesses are called large.
const LARGE_EFFECT: f64 = 0.5;
/// A smaller figure would be written as 0.00.
const MIN_SHOWN: f64 = 0.005;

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
}

pub fn remark_json<G: Stored>(remark: &Remark<G::Move>) -> impl Serialize {
    let Remark { before, after, exact, grade, .. } = *remark;
    let [guess, best] = [&remark.guess, &remark.best].map(G::SavedMove::from_value);
    let (mistake, luck) = (grade.map(Grade::mistake), grade.map(Grade::luck));
    let grade_exact = grade.map(Grade::is_exact);
    RemarkJson { guess, before, after, best, exact, mistake, luck, grade_exact }
}

pub fn text<G: GameText<Move: Display> + Guessing>(
    remarks: &[Remark<G::Move>],
    round: &RoundView<G>,
    lang: Lang,
) -> String {
    let (is_won, ending) = (round.view.status() == Status::Won, G::ending_text(round, lang));
    let grades: Vec<Grade> = remarks.iter().filter_map(|remark| remark.grade).collect();
    let Some(par) = grades.first().map(|grade| grade.needed_before()) else {
        let legend = lang.pick(
            "Before and After count the secrets that still fitted. A riskier guess could have left more of them than the best one. With so many secrets, skill and luck are not measured.",
            "Antes e Depois contam os segredos ainda possíveis. Um palpite arriscado podia ter deixado mais do que o melhor. Com tantos segredos, não se mede o mérito nem a sorte.",
        );
        return paragraphs([table(remarks, is_won, lang), legend.into(), ending]);
    };
    let attempts = G::attempts_left(round.view.known()) as usize + remarks.len();
    paragraphs([
        verdict(&grades, lang) + &costliest_move(remarks, attempts, lang),
        table(remarks, is_won, lang),
        legend(&grades, round.view.status(), lang),
        format!("{ending}\n{}", sum_text(par, &grades, lang)),
    ])
}

fn all_mistakes(grades: &[Grade]) -> f64 {
    grades.iter().map(|grade| grade.mistake()).sum()
}

/// One sentence on the skill, and on the luck.
fn verdict(grades: &[Grade], lang: Lang) -> String {
    let (style, skill) = match all_mistakes(grades) {
        ..MIN_SHOWN => (GOOD, lang.pick("You made no mistake", "Jogou sem erros")),
        ..LARGE_EFFECT => (GOOD, lang.pick("You played well", "Jogou bem")),
        _ => (CAUTION, lang.pick("You could have played better", "Podia ter jogado melhor")),
    };
    let luck = match grades.iter().map(|grade| grade.luck()).sum() {
        LARGE_EFFECT.. => lang.pick("you were lucky", "teve sorte"),
        luck if luck <= -LARGE_EFFECT => lang.pick("you were unlucky", "teve azar"),
        _ => lang.pick("luck mattered little", "a sorte pesou pouco"),
    };
    paint(style, say!(lang, "{skill}, and {luck}.", "{skill}, e {luck}."))
}

/// A line to follow the verdict, or nothing if no move was a mistake. The round allowed `attempts`.
fn costliest_move<M: Display>(remarks: &[Remark<M>], attempts: usize, lang: Lang) -> String {
    let grades = remarks.iter().enumerate().filter_map(|(index, r)| Some((index, r.grade?)));
    // Of equal mistakes, `max_by` keeps the last. Going backwards, that is the earliest.
    let costliest = grades.rev().max_by(|(_, a), (_, b)| a.mistake().total_cmp(&b.mistake()));
    let Some((index, grade)) = costliest.filter(|(_, grade)| grade.mistake() >= MIN_SHOWN) else {
        return String::new();
    };
    let (number, cost) = (index + 1, lang.two_places(grade.mistake()));
    let (guess, best) = (&remarks[index].guess, paint(STRONG, &remarks[index].best));
    // With few attempts left, a hint aims to win in time, and may not have the best mean itself.
    if ((attempts - index) as f64) < grade.needed_before() + 1.0 {
        return say!(
            lang,
            "\nMove {number} cost the most: {cost} guesses on average, with no limit on attempts. With the few that were left, the hint was {best}.",
            "\nA jogada {number} foi a mais cara: {cost} palpites em média, sem limite de tentativas. Com as poucas que restavam, a dica era {best}.",
        );
    }
    say!(
        lang,
        "\nMove {number} cost the most: {best} was better than {guess}, by {cost} guesses on average.",
        "\nA jogada {number} foi a mais cara: {best} em vez de {guess} poupava, em média, {cost} palpites.",
    )
}

/// A row for each move. It ends with the move's grade, or else with a word about it.
fn table<M: Display + Eq>(remarks: &[Remark<M>], is_won: bool, lang: Lang) -> String {
    let is_graded = remarks.iter().any(|remark| remark.grade.is_some());
    let mut table = Table::new(if is_graded { ">>>>>>>" } else { ">>>>><" });
    let titles = lang.pick(
        ["", "Guess", "Before", "After", "Best", "Mistake", "Luck"],
        ["", "Palpite", "Antes", "Depois", "Melhor", "Erro", "Sorte"],
    );
    table.row(titles.into_iter().take(if is_graded { 7 } else { 5 }));
    for (number, remark) in (1..).zip(remarks) {
        let about = if remark.exact { "" } else { "~" };
        let count = |count: u64| format!("{about}{}", round_estimate(count, remark.exact));
        let (guess, best) = (remark.guess.to_string(), remark.best.to_string());
        let mut row =
            vec![format!("{number}."), guess, count(remark.before), count(remark.after), best];
        match remark.grade {
            Some(grade) => row.extend(grade_cells(grade, lang)),
            None => row.push(comment(remark, is_won && number == remarks.len(), lang)),
        }
        table.row(row);
    }
    indent(table)
}

/// The mistake and the luck of a move.
fn grade_cells(grade: Grade, lang: Lang) -> [String; 2] {
    let about = if grade.is_exact() { "" } else { "~" };
    let figure = |sign: &str, value: f64| format!("{about}{sign}{}", lang.two_places(value.abs()));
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
fn comment<M: Eq>(remark: &Remark<M>, has_won: bool, lang: Lang) -> String {
    let (worst, best_worst) = (remark.worst, remark.best_worst);
    if has_won {
        paint(GOOD, lang.pick("won", "acertou"))
    } else if remark.guess == remark.best {
        paint(GOOD, lang.pick("the best move", "a melhor jogada"))
    } else if remark.after == remark.before && remark.exact {
        paint(BAD, lang.pick("told nothing new", "nada disse de novo"))
    } else if worst > best_worst.max(MAX_WORST_SHOWN) {
        lang.pick("riskier", "arriscado").into()
    } else if worst > best_worst {
        say!(lang, "riskier ({worst} > {best_worst})", "arriscado ({worst} > {best_worst})")
    } else {
        lang.pick("sound", "boa jogada").into()
    }
}

fn legend(grades: &[Grade], status: Status, lang: Lang) -> String {
    let no_limit =
        lang.pick(" Both ignore the limit on attempts.", " Ambos ignoram o limite de tentativas.");
    let estimates = lang.pick(
        " A figure with ~ is an estimate: there were too many secrets for an exact search.",
        " Um valor com ~ é uma estimativa: havia demasiados segredos para uma procura exata.",
    );
    say!(
        lang,
        "Before and After count the secrets that still fitted. Mistake is how many guesses a choice cost on average, and Luck how many its answer saved.{no_limit}{estimates}",
        "Antes e Depois contam os segredos ainda possíveis. Erro é quantos palpites uma escolha custou em média, e Sorte quantos a resposta poupou.{no_limit}{estimates}",
        no_limit = if status == Status::Lost { no_limit } else { "" },
        estimates = if grades.iter().all(|grade| grade.is_exact()) { "" } else { estimates },
    )
}

/// The attempts as par, plus mistakes, minus luck.
fn sum_text(par: f64, grades: &[Grade], lang: Lang) -> String {
    let needed = grades.last().map_or(0.0, |grade| grade.still_needed());
    let [par, mistakes, needed] =
        [par, all_mistakes(grades), needed].map(|figure| (figure * 100.0).round() / 100.0);
    // The luck comes from the rounded figures, so that the printed sum adds up.
    let luck = par + mistakes - needed - grades.len() as f64;
    let amount = lang.two_places(luck.abs());
    let luck = if luck > -MIN_SHOWN {
        say!(lang, "minus {amount} of good luck", "menos {amount} de sorte")
    } else {
        say!(lang, "plus {amount} of bad luck", "mais {amount} de azar")
    };
    let mut attempts = lang.attempts(grades.len() as u64);
    if needed > 0.0 {
        let needed = lang.two_places(needed);
        attempts += &say!(lang, ", and {needed} still to go", ", e ainda faltariam {needed}");
    }
    let [par, mistakes] = [par, mistakes].map(|figure| lang.two_places(figure));
    say!(
        lang,
        "The coach's par of {par} guesses, plus {mistakes} of mistakes, {luck}, makes {attempts}.",
        "A média do treinador, {par} palpites, mais {mistakes} de erros, {luck}, dá {attempts}.",
    )
}
