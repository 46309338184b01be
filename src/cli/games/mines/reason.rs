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
    match (step.needy, step.met) {
        (Some(needy), None) => all_mines_text(needy, &step.mines, board, lang),
        (None, Some(met)) if earlier.is_empty() => {
            say!(
                lang,
                "{met} touches no mine, so {safe}",
                "{met} não toca em minas, logo {safe}",
                met = name(met)
            )
        }
        (None, Some(met)) => {
            say!(
                lang,
                "that meets {met}, so {safe}",
                "isso satisfaz {met}, logo {safe}",
                met = name(met)
            )
        }
        (Some(needy), Some(met)) if step.mines.is_empty() => say!(
            lang,
            "{needy} must have {count} among the cells that it shares with {met}; that meets the {value}, so {safe}",
            "{needy} tem de ter {count} nas casas que partilha com {met}; isso satisfaz o {value}, logo {safe}",
            count = count_mines(shared_mines(needy, met, earlier, board), lang),
            value = value_of(met, board),
            needy = name(needy),
            met = name(met),
        ),
        (Some(needy), Some(met)) => {
            let safe = say!(lang, " and {safe}", " e {safe}");
            say!(
                lang,
                "{needy} needs more mines than it can share with {met}, so {mines}{safe}",
                "{needy} precisa de mais minas do que pode partilhar com {met}, logo {mines}{safe}",
                mines = are_mines(&step.mines, lang),
                safe = if step.safe.is_empty() { "" } else { &safe },
                needy = name(needy),
                met = name(met),
            )
        }
        (None, None) => String::new(),
    }
}

/// The step in which a number has only as many cells as it needs mines. The proof may use only
/// some of those `mines`.
fn all_mines_text(number: Cell, mines: &[Cell], board: &Board, lang: Lang) -> String {
    let (name, value, cells) =
        (name_numbers(&[number], board, lang), value_of(number, board), list(mines, lang));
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

/// The mines in the cells that two numbers share: those of `met`, but for any that an earlier step
/// proved on its other side.
fn shared_mines(needy: Cell, met: Cell, earlier: &[Step], board: &Board) -> u64 {
    let touches = |number, mine: Cell| board.neighbours(number).any(|cell| cell == mine);
    let proven = earlier.iter().flat_map(|step| &step.mines);
    let unshared = proven.filter(|&&mine| touches(met, mine) && !touches(needy, mine)).count();
    value_of(met, board).saturating_sub(unshared) as u64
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
            "No cell is certain. {cell} has the least risk, {risk}.",
            "Nenhuma casa é certa. {cell} tem o menor risco, {risk}."
        )
    } else {
        say!(
            lang,
            "No cell is certain. {cell} has a risk of {risk}, and the safest has {least}.",
            "Nenhuma casa é certa. {cell} tem um risco de {risk}, e a mais segura {least}."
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
            " But this one tells more, which gives a better chance of getting past the next move too.",
            " Mas esta diz mais, o que dá mais hipóteses de passar também a jogada seguinte.",
        ),
    };
    odds + &why
}

/// Names the numbers in a proof, such as `the 1 at 3,4 and the 2 at 3,5`.
fn name_numbers(cells: &[Cell], board: &Board, lang: Lang) -> String {
    let named = |&cell: &Cell| {
        say!(lang, "the {value} at {cell}", "o {value} em {cell}", value = value_of(cell, board))
    };
    let mut names: Vec<String> = cells.iter().take(MAX_NUMBERS_NAMED).map(named).collect();
    let more = cells.len() - names.len();
    names.extend((more > 0).then(|| say!(lang, "{more} more", "mais {more}")));
    lang.list(&names)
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
    format!("{}%", lang.decimal(Some((chance * 100.0).clamp(0.1, 99.9))))
}
