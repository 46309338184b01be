//! Explains a guess as a teacher would: by an answer that had ruled it out, or by how it splits the
//! secrets. It uses only the earlier answers, and never the secret.

use std::fmt::Display;

use super::hint::{only_one_fits_text, reason_text};
use super::traits::GuessingCli;
use crate::cli::frontends::traits::{CLOSE, Judgement, MIN_COST};
use crate::games::guessing::{Guessing, Hint, known_after};
use crate::text::{Text, text, two_places};
use crate::{Turn, View};

/// A guess solves an exercise if its cost, in hundredths as it is shown, is no more than this.
const MAX_COST_SOLVED: f64 = 10.0;

/// Why one guess is worse than another.
pub struct Lesson {
    pub reason: Text,
    /// A picture of the two guesses. It may be empty.
    pub drawing: Text,
}

/// The numbers, from 1, of the turns whose answers rule `guess` out as the secret.
pub fn contradicts<G: Guessing>(
    settings: &G::Settings,
    turns: &[Turn<G>],
    guess: G::Move,
) -> Vec<usize> {
    let rules_out = |turn: &Turn<G>| G::answer(settings, guess, turn.play) != turn.answer;
    (1..).zip(turns).filter(|(_, turn)| rules_out(turn)).map(|(number, _)| number).collect()
}

/// What the answer of the turn with this `number` said.
pub fn answer_said<G: GuessingCli>(
    settings: &G::Settings,
    turns: &[Turn<G>],
    number: usize,
) -> Text {
    let meaning = G::meaning_text(settings, &turns[number - 1]);
    text!("Answer {number} said that {meaning}.", "Na jogada {number}, {meaning}.", meaning)
}

/// Why `guess`, which does not fit, cannot be the secret.
fn why_ruled_out<G: GuessingCli>(
    settings: &G::Settings,
    turns: &[Turn<G>],
    guess: G::Move,
) -> Text {
    if let Some(number) = turns.iter().position(|turn| turn.play == guess).map(|index| index + 1) {
        return text!(
            "{guess} was tried already, in move {number}.",
            "{guess} já foi tentado, na jogada {number}."
        );
    }
    match contradicts(settings, turns, guess).first() {
        Some(&number) => {
            answer_said(settings, turns, number)
                + " "
                + G::clash_text(settings, &turns[number - 1], guess)
        }
        None => G::never_a_secret_text(guess),
    }
}

/// Why `guess` is worse than the `best` one, after these turns.
pub fn why_worse<G: GuessingCli>(
    settings: &G::Settings,
    turns: &[Turn<G>],
    guess: G::Move,
    best: G::Move,
) -> Lesson {
    let known = known_after(settings, turns);
    let [played, hinted] = [guess, best].map(|one| G::describe(settings, &known, one));
    let is_last = G::attempts_left(&known) == 1;
    // A guess that cannot win may be a good way to learn more, and the best guess may be one too.
    // So that is called a fault only if the guess also tells less.
    let tells_less = is_last || played.worst > hinted.worst;
    let is_blind = !played.can_win && (played.groups == 1 || (hinted.can_win && tells_less));
    let ruled_out =
        if is_blind { why_ruled_out(settings, turns, guess) + " " } else { Text::default() };
    let has_lesson = !is_last && played.groups > 1;
    let lesson = has_lesson.then(|| G::lesson(settings, &known, guess, best, &ruled_out)).flatten();
    lesson.unwrap_or_else(|| Lesson {
        reason: ruled_out + comparison_text(&played, &hinted, is_last),
        drawing: Text::default(),
    })
}

/// A sentence to follow a nudge. It says whether to look among the possible secrets.
pub fn where_the_hint_is<G: Guessing>(hint: &Hint<G::Move>, view: &View<G>) -> Text {
    if !hint.can_win {
        return text!(
            " The coach's own guess cannot win: it is chosen only for what its answer tells.",
            " O palpite do treinador não pode ser o segredo: serve só para obter informação."
        );
    }
    text!(
        " The coach's own guess could be the secret.",
        " O palpite do treinador pode ser o segredo."
    )
    .only_if(hint.candidates > 2 && !view.turns().is_empty())
}

fn comparison_text<M: Display>(played: &Hint<M>, hinted: &Hint<M>, is_last: bool) -> Text {
    let Hint { guess, candidates, groups, worst, .. } = played;
    let Hint { guess: best, groups: best_groups, worst: best_worst, .. } = hinted;
    if *candidates == 1 {
        only_one_fits_text(&best.to_string())
    } else if *groups == 1 {
        text!(
            "You knew what {guess} would get, so it tells nothing new. {best} leaves at most \
             {best_worst} of the {candidates} possibilities.",
            "Já se sabia a resposta a {guess}, por isso esse palpite não traz nada de novo. Com \
             {best}, as {candidates} possibilidades ficam reduzidas, no pior caso, a {best_worst}."
        )
    } else if worst > best_worst && !is_last {
        text!(
            "At worst, {guess} leaves {worst} of the {candidates} possibilities, and {best} leaves \
             only {best_worst}.",
            "No pior caso, {guess} reduz as {candidates} possibilidades a {worst}, ao passo que \
             {best} as reduz a {best_worst}."
        )
    } else if hinted.can_win && !played.can_win {
        text!(
            "{guess} cannot win, while {best} wins at once 1 time in {candidates}.",
            "O palpite {guess} não pode ser o segredo, ao passo que {best} tem 1 hipótese em \
             {candidates} de acertar logo."
        )
    } else if groups < best_groups && !is_last {
        text!(
            "The guess {guess} can get {groups} different answers. The guess {best} can get \
             {best_groups}, so it splits the {candidates} possibilities into smaller groups.",
            "O palpite {guess} pode ter {groups} respostas diferentes. O palpite {best} pode ter \
             {best_groups}, e divide as {candidates} possibilidades em grupos menores."
        )
    } else {
        text!(
            "{guess} looks as good as {best} for one move, but the groups that {best} leaves take \
             fewer guesses to finish.",
            "O palpite {guess} parece tão bom como {best} nesta jogada, mas os grupos que {best} \
             forma resolvem-se em menos tentativas."
        )
    }
}

/// Judges the answer to an exercise. A puzzle needs the secret, and a mistake a good guess.
pub fn judge<G: GuessingCli>(
    before: &View<G>,
    guess: G::Move,
    is_puzzle: bool,
) -> Option<Judgement> {
    let (settings, known, turns) = (before.settings(), before.known(), before.turns());
    let played = G::describe(settings, known, guess);
    if is_puzzle {
        let reason = if played.can_win {
            only_one_fits_text(&guess.to_string())
        } else {
            why_ruled_out(settings, turns, guess)
        };
        return Some(Judgement { is_solved: played.can_win, reason, drawing: Text::default() });
    }
    let hinted = G::hint(settings, known)?;
    let cost = G::can_grade(settings).then(|| G::mistake(settings, known, guess, hinted.guess));
    // The verdict goes by the cost as it is shown, so that the two always agree.
    let hundredths = cost.map(|cost| (cost * 100.0).round());
    // With too many secrets to grade, a guess is judged by its worst case.
    let is_solved = hundredths.map_or(played.worst <= hinted.worst, |cost| cost <= MAX_COST_SOLVED);
    let shown = hundredths.filter(|&cost| cost > 0.0).map(|cost| two_places(cost / 100.0));
    if is_solved {
        let verdict = match shown {
            None => text!(
                "{guess} is as good as the coach's move. ",
                "O palpite {guess} é tão bom como o do treinador. "
            ),
            Some(cost) => text!(
                "{guess} costs only {cost} guesses more than the coach's {best}. ",
                "O palpite {guess} custa só mais {cost} tentativas do que o do treinador, {best}. ",
                cost,
                best = hinted.guess,
            ),
        };
        let reason = verdict + reason_text(&played, &guess.to_string(), G::attempts_left(known));
        return Some(Judgement { is_solved, reason, drawing: Text::default() });
    }
    let close = CLOSE.only_if(cost.is_some_and(|cost| cost < MIN_COST));
    let cost = shown.map(|cost| {
        text!(
            "{guess} costs {cost} guesses on average. ",
            "O palpite {guess} custa, em média, mais {cost} tentativas do que o melhor. ",
            cost
        )
    });
    let Lesson { reason, drawing } = why_worse(settings, turns, guess, hinted.guess);
    Some(Judgement { is_solved, reason: close + cost.unwrap_or_default() + reason, drawing })
}
