//! Puts the reason for a hint into words: the steps of a proof, or the odds of a guess.

use super::text::count_mines;
use crate::mines::{Board, Cell, Hint, Reason, Step, Tile};
use crate::{Lang, say};

/// The most steps that are spelled out, and the most numbers that are named without their steps.
/// A proof can use dozens, and nobody would read them all. The board marks every one.
const MAX_STEPS_TOLD: usize = 5;
const MAX_NUMBERS_NAMED: usize = 12;

/// Why the hint's cell is the best to open.
pub fn reason_text(hint: &Hint, board: &Board, lang: Lang) -> String {
    let cell = hint.open;
    let mut reason = match &hint.reason {
        Reason::FirstMove => say!(
            lang,
            "The first cell is always safe, and {cell} is a good place to start.",
            "A primeira casa é sempre segura, e {cell} é um bom ponto de partida.",
        ),
        Reason::Numbers(numbers) => proof_text(hint, numbers, board, lang),
        Reason::MineCount => say!(
            lang,
            "Only counting proves {cell} safe: with a mine there, the total of mines could not be met.",
            "Só a contagem prova que {cell} é segura: com uma mina aí, o total de minas não batia certo.",
        ),
        Reason::FiftyFifty | Reason::Endgame { .. } | Reason::BestGuess { .. } => {
            guess_text(hint, lang)
        }
    };
    if !hint.exact {
        reason += lang.pick(" That is an estimate.", " É uma estimativa.");
    }
    if board.tile(cell) == Some(Tile::Flag) {
        reason += lang
            .pick(" Take its flag off, then open it.", " Tire-lhe a bandeira, e depois abra-a.");
    }
    reason
}

fn proof_text(hint: &Hint, numbers: &[Cell], board: &Board, lang: Lang) -> String {
    let (cell, names) = (hint.open, name_numbers(numbers, board, lang));
    match hint.steps.len() {
        0 => say!(
            lang,
            "Only counting proves {cell} safe: it is free in every way to place the mines of {names}.",
            "Só a contagem prova que {cell} é segura: fica livre em todas as maneiras de satisfazer {names}.",
        ),
        1..=MAX_STEPS_TOLD => {
            let text = |index| step_text(&hint.steps[index], &hint.steps[..index], board, lang);
            let steps: Vec<String> = (0..hint.steps.len()).map(text).collect();
            capitalized(&steps.join("; ")) + "."
        }
        _ => say!(
            lang,
            "{cell} is safe, by a long chain of steps from {names}.",
            "{cell} é segura, por uma longa cadeia de passos que usa {names}.",
        ),
    }
}

/// One step, after the `earlier` ones.
fn step_text(step: &Step, earlier: &[Step], board: &Board, lang: Lang) -> String {
    let name = |number: Cell| name_numbers(&[number], board, lang);
    let safe = conclusion(&step.safe, ["is safe", "are safe"], ["é segura", "são seguras"], lang);
    match (step.mine_side, step.safe_side) {
        (Some(mine_side), None) => all_mines_text(mine_side, &step.mines, board, lang),
        (None, Some(safe_side)) if earlier.is_empty() => say!(
            lang,
            "{number} touches no mine, so {safe}",
            "{number} não toca em minas, logo {safe}",
            number = name(safe_side),
        ),
        (None, Some(safe_side)) => say!(
            lang,
            "that meets {number}, so {safe}",
            "isso satisfaz {number}, logo {safe}",
            number = name(safe_side),
        ),
        (Some(mine_side), Some(safe_side)) => {
            let (first, second) = (name(mine_side), name(safe_side));
            let proven = unshared_mines(safe_side, mine_side, earlier, board);
            let shared =
                count_mines(value_of(safe_side, board).saturating_sub(proven) as u64, lang);
            if step.mines.is_empty() {
                let with = lang.pick("with what is proven, ", "com o que está provado, ");
                return say!(
                    lang,
                    "{first} must share {shared} with {second}; {with}that meets {second}, so {safe}",
                    "{first} tem de partilhar {shared} com {second}; {with}isso satisfaz {second}, logo {safe}",
                    with = if proven > 0 { with } else { "" },
                );
            }
            let safe = say!(lang, " and {safe}", " e {safe}");
            say!(
                lang,
                "{first} can share at most {shared} with {second}, so {mines}{safe}",
                "{first} partilha no máximo {shared} com {second}, logo {mines}{safe}",
                mines = are_mines(&step.mines, lang),
                safe = if step.safe.is_empty() { "" } else { &safe },
            )
        }
        (None, None) => String::new(),
    }
}

/// The step in which a number has only as many cells as it needs mines. The proof may use only
/// some of those `mines`.
fn all_mines_text(number: Cell, mines: &[Cell], board: &Board, lang: Lang) -> String {
    let name = name_numbers(&[number], board, lang);
    let value = value_of(number, board);
    let cells = list(mines, lang);
    match mines.len() {
        used if used < value => say!(
            lang,
            "{name} has only {value} cells for its mines, so {mines}",
            "{name} só tem {value} casas para as suas minas, logo {mines}",
            mines = are_mines(mines, lang),
        ),
        1 => say!(
            lang,
            "{name} can only mean the mine at {cells}",
            "{name} só pode indicar a mina em {cells}"
        ),
        _ => say!(
            lang,
            "{name} can only mean the mines at {cells}",
            "{name} só pode indicar as minas em {cells}"
        ),
    }
}

/// How many of the mines that `earlier` steps proved touch `number` and do not touch `other`.
fn unshared_mines(number: Cell, other: Cell, earlier: &[Step], board: &Board) -> usize {
    let touches = |number, mine: Cell| board.neighbours(number).any(|cell| cell == mine);
    let proven = earlier.iter().flat_map(|step| &step.mines);
    proven.filter(|&&mine| touches(number, mine) && !touches(other, mine)).count()
}

fn are_mines(cells: &[Cell], lang: Lang) -> String {
    conclusion(cells, ["is a mine", "are mines"], ["é uma mina", "são minas"], lang)
}

/// Some cells and what they are, which is given as `[singular, plural]`.
fn conclusion(cells: &[Cell], english: [&str; 2], portuguese: [&str; 2], lang: Lang) -> String {
    format!(
        "{} {}",
        list(cells, lang),
        lang.pick(english, portuguese)[usize::from(cells.len() > 1)]
    )
}

fn list(cells: &[Cell], lang: Lang) -> String {
    lang.list(&cells.iter().map(Cell::to_string).collect::<Vec<_>>())
}

fn value_of(number: Cell, board: &Board) -> usize {
    if let Some(Tile::Open(value)) = board.tile(number) { value.into() } else { 0 }
}

/// The risk of a guess, and why it is chosen if another cell has less.
fn guess_text(hint: &Hint, lang: Lang) -> String {
    let (cell, risk, least) = (hint.open, percent(hint.risk, lang), percent(hint.least_risk, lang));
    let odds = if risk == least {
        say!(
            lang,
            "No cell is known to be safe. {cell} has the least risk, {risk}.",
            "Não se conhece nenhuma casa segura. {cell} tem o menor risco, {risk}."
        )
    } else {
        say!(
            lang,
            "No cell is known to be safe. {cell} has a risk of {risk}, and the safest has {least}.",
            "Não se conhece nenhuma casa segura. {cell} tem um risco de {risk}, e a mais segura {least}."
        )
    };
    let why = match hint.reason {
        Reason::FiftyFifty => say!(
            lang,
            " It is a 50/50 that nothing can settle, so it must be risked some time, and what it shows may help now.",
            " É um 50/50 que nada vai resolver: tem de se arriscar alguma vez, e o que mostrar pode ajudar já.",
        ),
        Reason::Endgame { win } => say!(
            lang,
            " Every way to play on was tried, and none wins more often: {win}.",
            " Todas as continuações foram experimentadas, e nenhuma ganha mais vezes: {win}.",
            win = percent(win, lang),
        ),
        _ if risk == least => String::new(),
        _ => say!(
            lang,
            " But {cell} tells more, which gives a better chance of getting past the next move too.",
            " Mas {cell} diz mais, o que dá mais hipóteses de passar também a jogada seguinte.",
        ),
    };
    odds + &why
}

/// Names the numbers in a proof, such as `the 1 at 3,4 and the 2 at 3,5`.
fn name_numbers(cells: &[Cell], board: &Board, lang: Lang) -> String {
    let named = |&cell: &Cell| {
        say!(lang, "the {value} at {cell}", "o {value} em {cell}", value = value_of(cell, board))
    };
    lang.short_list(cells.iter().map(named), MAX_NUMBERS_NAMED)
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A chance as a percentage, shown as 0% or 100% only if it is certain.
pub fn percent(chance: f64, lang: Lang) -> String {
    if chance == 0.0 || chance == 1.0 {
        return format!("{}%", chance * 100.0);
    }
    format!("{}%", lang.one_place(Some((chance * 100.0).clamp(0.1, 99.9))))
}
