//! `mines hint`: the cell to open, what is drawn on the board, and the reason in words.

use serde::Serialize;

use super::board::{Overlay, Overlays, board_with_legend, cell_json, risk_map};
use super::cells::{cell_text, cells_text};
use super::summary::count_mines;
use crate::View;
use crate::cli::app::App;
use crate::cli::commands::round;
use crate::cli::output::{CommandResult, Error, OutputMode};
use crate::cli::terminal::style::paragraphs;
use crate::mines::{Action, Board, Cell, Hint, Mines, Reason, Risks, Step, Tile};
use crate::store::StoredRound;
use crate::text::{Text, short_list_of, text, with_places};

/// The most steps that are spelled out, and the most numbers that are named without their steps.
/// A proof can use dozens, and nobody would read them all. The board marks every one.
const MAX_STEPS_TOLD: usize = 5;
const MAX_NUMBERS_NAMED: usize = 12;
/// Of this many wrong flags, a hint takes the one with the shortest proof.
const MAX_FLAGS_COMPARED: usize = 5;

pub const MAP_HELP: Text =
    Text::new("Draw each cell's chance of a mine", "Mostra a probabilidade de mina em cada casa");

#[derive(Serialize)]
pub struct HintJson<'a> {
    open: [u16; 2],
    risk: f64,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    wrong_flags: Vec<[u16; 2]>,
    exact: bool,
    reason: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    risks: Option<&'a [Vec<Option<f64>>]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    risks_exact: Option<bool>,
}

/// The flags that are proven wrong, in reading order.
pub fn wrong_flags(view: &View<Mines>) -> Vec<Cell> {
    let (settings, board) = (*view.settings(), view.known());
    let cells = (0..settings.grid.area()).map(|index| settings.grid.cell(index));
    let mut flags: Vec<Cell> = cells.filter(|&cell| board.tile(cell) == Some(Tile::Flag)).collect();
    // Before the first open there are no mines, and so nothing is proven.
    if flags.is_empty() || !board.is_laid() {
        return Vec::new();
    }
    let risks = Risks::of(settings, board).rows;
    flags.retain(|cell| risks[usize::from(cell.row) - 1][usize::from(cell.col) - 1] == Some(0.0));
    flags
}

/// A hint for the open round.
pub struct Advice {
    pub stored: StoredRound<Mines>,
    pub hint: Hint,
    /// If there are any, the hint is about one of them, because a wrong flag misleads every move.
    pub wrong_flags: Vec<Cell>,
}

impl Advice {
    pub fn take(app: &mut App) -> Result<Self, Error> {
        let (stored, hint) = round::take_hint::<Mines>(app)?;
        let view = stored.round.view();
        let wrong_flags = wrong_flags(view);
        let flags = wrong_flags.iter().take(MAX_FLAGS_COMPARED);
        let proofs = flags.filter_map(|&cell| Hint::proving(*view.settings(), view.known(), cell));
        let hint = match proofs.min_by_key(|proof| (proof.steps.is_empty(), proof.steps.len())) {
            Some(proof) => Hint { safe: hint.safe, mines: hint.mines, ..proof },
            None => hint,
        };
        Ok(Self { stored, hint, wrong_flags })
    }

    pub fn is_about_a_flag(&self) -> bool {
        self.wrong_flags.contains(&self.hint.open)
    }

    /// A sentence to come before all else, if the hint is about a wrong flag.
    fn flag_text(&self) -> Text {
        let cell = self.hint.open;
        text!(
            "The flag at {cell} is wrong.",
            "A bandeira em {cell} está errada.",
            cell = cell_text(cell)
        )
        .only_if(self.is_about_a_flag())
    }

    /// Why the hint's cell is the best to open, in full.
    pub fn reason_text(&self) -> Text {
        let reason = reason_text(&self.hint, self.stored.round.view().known());
        (self.flag_text() + " ").only_if(self.is_about_a_flag()) + reason
    }
}

/// The handler of `quente mines hint`.
pub fn hint(with_map: bool, app: &mut App) -> CommandResult {
    let advice = Advice::take(app)?;
    let (view, hint) = (advice.stored.round.view(), &advice.hint);
    let (reason, full_reason) = (reason_text(hint, view.known()), advice.reason_text());
    let risks = with_map.then(|| Risks::of(*view.settings(), view.known()));
    let json = hint_json(hint, &advice.wrong_flags, full_reason.get(app.lang()), risks.as_ref());
    let has_flag = view.known().tile(hint.open) == Some(Tile::Flag);
    let action = if has_flag { Action::Unflag } else { Action::Open };
    let play = format!("{action} {} {}", hint.open.row, hint.open.col);
    let mut reply = round::hint_reply::<Mines>(&play, &reason, json, &advice.stored.meta, app.mode);
    if !app.mode.json {
        reply.text = paragraphs([
            advice.flag_text(),
            drawing(hint, risks.as_ref(), view, app.mode),
            reply.text,
        ]);
    }
    Ok(reply)
}

pub fn hint_json<'a>(
    hint: &Hint,
    wrong_flags: &[Cell],
    reason: &'a str,
    risks: Option<&'a Risks>,
) -> HintJson<'a> {
    HintJson {
        open: cell_json(hint.open),
        risk: hint.risk,
        safe: hint.safe.iter().copied().map(cell_json).collect(),
        mines: hint.mines.iter().copied().map(cell_json).collect(),
        wrong_flags: wrong_flags.iter().copied().map(cell_json).collect(),
        exact: hint.exact,
        reason,
        risks: risks.map(|risks| risks.rows.as_slice()),
        risks_exact: risks.map(|risks| risks.exact),
    }
}

/// The map of `risks` if there is one, or else the board with the overlays of the hint.
pub fn drawing(hint: &Hint, risks: Option<&Risks>, view: &View<Mines>, mode: OutputMode) -> Text {
    match risks {
        Some(risks) => risk_map(risks, view),
        None => board_with_legend(view, &overlays(hint), mode),
    }
}

/// The numbers that a hint uses, the cells that they prove on the way, and the cell to open.
pub fn overlays(hint: &Hint) -> Overlays {
    let mut overlays = Overlays::new();
    if let Reason::Numbers(numbers) = &hint.reason {
        overlays.extend(numbers.iter().map(|&cell| (cell, Overlay::Used)));
    }
    for step in &hint.steps {
        overlays.extend(step.mines.iter().map(|&cell| (cell, Overlay::Risk(1.0))));
        overlays.extend(step.safe.iter().map(|&cell| (cell, Overlay::Risk(0.0))));
    }
    overlays.insert(hint.open, if hint.risk == 0.0 { Overlay::Risk(0.0) } else { Overlay::Guess });
    overlays
}

/// Why the hint's cell is the best to open.
pub fn reason_text(hint: &Hint, board: &Board) -> Text {
    let cell = hint.open;
    let mut reason = match &hint.reason {
        Reason::FirstMove => text!(
            "The first cell is always safe, and {cell} is a good place to start.",
            "A primeira casa é sempre segura, e {cell} é um bom ponto de partida.",
            cell = cell_text(cell),
        ),
        Reason::Numbers(numbers) => proof_text(hint, numbers, board),
        Reason::MineCount if hint.risk == 1.0 => text!(
            "Only counting proves that {cell} is a mine: without it, the total of mines could not \
             be met.",
            "Só contando as minas se prova que {cell} tem mina: sem ela, o total não batia certo.",
            cell = cell_text(cell),
        ),
        Reason::MineCount => text!(
            "Only counting proves {cell} safe: with a mine there, the total of mines could not be \
             met.",
            "Só contando as minas se prova que {cell} é segura: com uma mina aí, o total não batia \
             certo.",
            cell = cell_text(cell),
        ),
        Reason::FiftyFifty | Reason::Endgame { .. } | Reason::BestGuess { .. } => guess_text(hint),
    };
    if !hint.exact {
        reason += text!(" That is an estimate.", " É uma estimativa.");
    }
    if board.tile(cell) == Some(Tile::Flag) {
        reason +=
            text!(" Take its flag off, then open it.", " Tire-lhe a bandeira e depois abra-a.");
    }
    reason
}

fn proof_text(hint: &Hint, numbers: &[Cell], board: &Board) -> Text {
    let (cell, names) = (hint.open, name_numbers(numbers, board));
    match hint.steps.len() {
        0 if hint.risk == 1.0 => text!(
            "Only counting proves it: {cell} has a mine in every way to place the mines of {names}.",
            "Só se prova vendo todos os casos: {cell} tem mina em todas as disposições compatíveis \
             com {names}.",
            cell = cell_text(cell),
            names
        ),
        0 => text!(
            "Only counting proves {cell} safe: it is free in every way to place the mines of \
             {names}.",
            "Só vendo todos os casos se prova que {cell} é segura: não tem mina em nenhuma \
             disposição compatível com {names}.",
            cell = cell_text(cell),
            names
        ),
        1..=MAX_STEPS_TOLD => {
            let text = |index| step_text(&hint.steps[index], &hint.steps[..index], board);
            Text::join((0..hint.steps.len()).map(text), "; ").map(capitalized) + "."
        }
        _ => text!(
            "{fact}, by a long chain of steps from {names}.",
            "{fact}, o que se deduz, em muitos passos, analisando {names}.",
            fact = if hint.risk == 1.0 { are_mines(&[cell]) } else { are_safe(&[cell]) },
            names
        ),
    }
}

/// One step, after the `earlier` ones.
fn step_text(step: &Step, earlier: &[Step], board: &Board) -> Text {
    let name = |number: Cell| name_numbers(&[number], board);
    let safe = are_safe(&step.safe);
    match (step.mine_side, step.safe_side) {
        (Some(mine_side), None) => all_mines_text(mine_side, &step.mines, board),
        (None, Some(safe_side)) if earlier.is_empty() => text!(
            "{number} touches no mine, so {safe}",
            "{number} não tem minas à volta, logo {safe}",
            number = name(safe_side),
            safe
        ),
        (None, Some(safe_side)) => text!(
            "that gives {number} all its mines, so {safe}",
            "assim, {number} já tem todas as minas, logo {safe}",
            number = name(safe_side),
            safe
        ),
        (Some(mine_side), Some(safe_side)) => {
            let (first, second) = (name(mine_side), name(safe_side));
            let proven = unshared_mines(safe_side, mine_side, earlier, board);
            let shared = count_mines(value_of(safe_side, board).saturating_sub(proven) as u64);
            let cells = cells_text(&shared_cells(mine_side, safe_side, board));
            if step.mines.is_empty() {
                let with = text!("with what is proven, ", "com o que já se sabe, ");
                return text!(
                    "{first} is short of room, and needs {shared} among {cells}; {with}that gives \
                     {second} all its mines, so {safe}",
                    "{first} precisa de {shared} nas casas {cells}, por não ter mais espaço; \
                     {with}{second} fica assim com todas as minas, logo {safe}",
                    with = with.only_if(proven > 0),
                    first,
                    shared,
                    cells,
                    second,
                    safe
                );
            }
            let safe = text!(", and then {safe}", ", e então {safe}", safe);
            text!(
                "{second} allows at most {shared} among {cells}, so to give {first} the rest, \
                 {mines}{safe}",
                "{second} admite no máximo {shared} nas casas {cells}; logo, para {first} ter as \
                 que lhe faltam, {mines}{safe}",
                mines = are_mines(&step.mines),
                safe = safe.only_if(!step.safe.is_empty()),
                first,
                shared,
                cells,
                second
            )
        }
        (None, None) => Text::default(),
    }
}

/// The step in which a number has only as many cells as it needs mines. The proof may use only
/// some of those `mines`.
fn all_mines_text(number: Cell, mines: &[Cell], board: &Board) -> Text {
    let name = name_numbers(&[number], board);
    let value = value_of(number, board);
    let cells = cells_text(mines);
    match mines.len() {
        used if used < value => text!(
            "{name} has only {value} cells for its mines, so {mines}",
            "{name} só tem {value} vizinhas onde pode haver minas, logo {mines}",
            mines = are_mines(mines),
            name
        ),
        1 => text!(
            "{name} can only mean the mine at {cells}",
            "{name} só pode referir-se a uma mina em {cells}",
            name,
            cells
        ),
        _ => text!(
            "{name} can only mean the mines at {cells}",
            "{name} só pode referir-se a minas em {cells}",
            name,
            cells
        ),
    }
}

/// The covered cells that touch both numbers.
fn shared_cells(number: Cell, other: Cell, board: &Board) -> Vec<Cell> {
    let is_covered = |&cell: &Cell| matches!(board.tile(cell), Some(Tile::Covered | Tile::Flag));
    let touches_other = |&cell: &Cell| board.neighbours(other).any(|around| around == cell);
    board.neighbours(number).filter(is_covered).filter(touches_other).collect()
}

/// How many of the mines that `earlier` steps proved touch `number` and do not touch `other`.
fn unshared_mines(number: Cell, other: Cell, earlier: &[Step], board: &Board) -> usize {
    let touches = |number, mine: Cell| board.neighbours(number).any(|cell| cell == mine);
    let proven = earlier.iter().flat_map(|step| &step.mines);
    proven.filter(|&&mine| touches(number, mine) && !touches(other, mine)).count()
}

fn are_safe(cells: &[Cell]) -> Text {
    conclusion(cells, text!("is safe", "é segura"), text!("are safe", "são seguras"))
}

fn are_mines(cells: &[Cell]) -> Text {
    conclusion(cells, text!("is a mine", "tem mina"), text!("are mines", "têm mina"))
}

/// Some cells, and what they are.
fn conclusion(cells: &[Cell], singular: Text, plural: Text) -> Text {
    cells_text(cells) + " " + if cells.len() > 1 { plural } else { singular }
}

fn value_of(number: Cell, board: &Board) -> usize {
    if let Some(Tile::Open(value)) = board.tile(number) { value.into() } else { 0 }
}

/// The risk of a guess, and why it is chosen if another cell has less.
fn guess_text(hint: &Hint) -> Text {
    let (cell, risk, least) = (hint.open, percent(hint.risk), percent(hint.least_risk));
    let odds = if risk == least {
        text!(
            "No cell is known to be safe. {cell} has the least risk, {risk}.",
            "Não se conhece nenhuma casa segura. {cell} tem o menor risco, {risk}.",
            cell = cell_text(cell),
            risk
        )
    } else {
        text!(
            "No cell is known to be safe. {cell} has a risk of {risk}, and the safest has {least}.",
            "Não se conhece nenhuma casa segura. {cell} tem um risco de {risk}, e o menor risco é \
             de {least}.",
            cell = cell_text(cell),
            risk,
            least
        )
    };
    let why = match hint.reason {
        Reason::FiftyFifty => text!(
            " It is a 50/50 that nothing can settle, so it must be risked some time, and what it \
             shows may help now.",
            " É um 50/50 inevitável: como terá de arriscar mais cedo ou mais tarde, mais vale ser \
             já, porque o que a casa mostrar pode ajudar.",
        ),
        Reason::Endgame { win } => text!(
            " Every way to play on was tried, and none wins more often: {win}.",
            " Foram analisadas todas as continuações, e nenhuma outra jogada ganha mais vezes do \
             que esta: {win}.",
            win = percent(win),
        ),
        _ if risk == least => Text::default(),
        _ => text!(
            " But {cell} tells more, which gives a better chance of getting past the next move \
             too.",
            " Mas {cell} dá mais informação, o que aumenta as hipóteses de sobreviver também à \
             jogada seguinte.",
            cell = cell_text(cell),
        ),
    };
    odds + why
}

/// Names the numbers in a proof, such as `the 1 at 3,4 and the 2 at 3,5`.
pub fn name_numbers(cells: &[Cell], board: &Board) -> Text {
    let named = |&cell: &Cell| {
        text!(
            "the {value} at {cell}",
            "o {value} em {cell}",
            value = value_of(cell, board),
            cell = cell_text(cell)
        )
    };
    short_list_of(cells.iter().map(named), MAX_NUMBERS_NAMED)
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A chance as a percentage, shown as 0% or 100% only if it is certain.
pub fn percent(chance: f64) -> Text {
    if chance == 0.0 || chance == 1.0 {
        return Text::from(chance * 100.0) + "%";
    }
    with_places((chance * 100.0).clamp(0.1, 99.9), 1) + "%"
}
