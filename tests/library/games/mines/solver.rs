//! The Minesweeper solver against brute force, and boards that need no guess.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use quente_e_frio::mines::{
    Action, BadMove, BadSettings, Board, Cell, First, Hint, Layout, Mines, Move, Reason, Settings,
    Tile, Verdict,
};
use quente_e_frio::{Refusal, Round, Status};

/// The cells that hold the mines.
type Mined = Vec<Cell>;

fn round_on(layout: &str, opened: &[(u16, u16)]) -> Round<Mines> {
    let layout: Layout = layout.parse().unwrap();
    let mut round = Round::new(layout.settings(), layout.into()).unwrap();
    for &(row, col) in opened {
        round.play(Move::open(Cell::new(row, col))).unwrap();
    }
    round
}

/// A random board, after its first move.
fn random_round(settings: Settings, seed: u32, first: Cell) -> Round<Mines> {
    let mut round = Round::drawn(settings, seed.into());
    round.play(Move::open(first)).unwrap();
    round
}

/// The round's mines, seen by giving up a copy of it.
fn layout_of(round: &Round<Mines>) -> Layout {
    let mut copy = round.clone();
    copy.give_up();
    copy.view().secret().unwrap().layout().unwrap().clone()
}

fn open_all(round: &mut Round<Mines>, cells: &[Cell]) {
    round.play_all(&cells.iter().copied().map(Move::open).collect::<Vec<_>>()).unwrap();
}

fn flag(round: &mut Round<Mines>, cell: Cell) {
    round.play(Move { action: Action::Flag, cell }).unwrap();
}

fn covered(board: &Board) -> Vec<Cell> {
    board.cells().filter(|&cell| is_covered(board, cell)).collect()
}

fn is_covered(board: &Board, cell: Cell) -> bool {
    !matches!(board.tile(cell), Some(Tile::Open(_)))
}

fn mines_around(mined: &[Cell], cell: Cell) -> u8 {
    let touches = |mine: &&Cell| mine.row.abs_diff(cell.row).max(mine.col.abs_diff(cell.col)) == 1;
    mined.iter().filter(touches).count() as u8
}

/// Every way to choose `count` of the cells.
fn combinations(cells: &[Cell], count: usize) -> Vec<Mined> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        let starts = combinations(&cells[..last], count - 1).into_iter();
        starts.map(move |start| [start, vec![cells[last]]].concat())
    };
    (count - 1..cells.len()).flat_map(ending_at).collect()
}

/// Whether these mines give `cell` the number that it shows, if it is open.
fn agrees(board: &Board, mined: &[Cell], cell: Cell) -> bool {
    !matches!(board.tile(cell), Some(Tile::Open(number)) if number != mines_around(mined, cell))
}

/// Every layout that fits what the player sees, by brute force.
fn layouts(round: &Round<Mines>) -> Vec<Mined> {
    let board = round.view().known();
    let mut layouts = combinations(&covered(board), round.view().settings().mines());
    layouts.retain(|mined| board.cells().all(|cell| agrees(board, mined, cell)));
    layouts
}

/// The share of the layouts with a mine in any of the cells.
fn risk(layouts: &[Mined], cells: &[Cell]) -> f64 {
    let deadly = layouts.iter().filter(|mined| cells.iter().any(|cell| mined.contains(cell)));
    deadly.count() as f64 / layouts.len() as f64
}

fn least_risk(layouts: &[Mined], covered: &[Cell]) -> f64 {
    covered.iter().map(|&cell| risk(layouts, &[cell])).fold(1.0, f64::min)
}

/// The layouts in which `cell` is free, grouped by the number that it shows.
fn by_number(layouts: &[Mined], cell: Cell) -> BTreeMap<u8, Vec<Mined>> {
    let mut groups = BTreeMap::<u8, Vec<Mined>>::new();
    for mined in layouts.iter().filter(|mined| !mined.contains(&cell)) {
        groups.entry(mines_around(mined, cell)).or_default().push(mined.clone());
    }
    groups
}

/// In how many of the layouts the best play wins, if it starts with `cell`.
fn wins(layouts: &[Mined], covered: &[Cell], cell: Cell) -> usize {
    let rest: Vec<_> = covered.iter().copied().filter(|&other| other != cell).collect();
    by_number(layouts, cell).values().map(|alike| most_wins(alike, &rest)).sum()
}

/// In how many of the layouts the best play wins.
fn most_wins(layouts: &[Mined], covered: &[Cell]) -> usize {
    match covered.iter().find(|&&cell| risk(layouts, &[cell]) == 0.0) {
        _ if layouts.len() == 1 => 1,
        Some(&safe) => wins(layouts, covered, safe),
        None => covered.iter().map(|&cell| wins(layouts, covered, cell)).max().unwrap(),
    }
}

/// The chance of surviving `cell` and the next move. That move opens a safe cell if there is one.
/// If not, it opens the safest cell four times in five, and otherwise the second safest.
fn two_move_survival(layouts: &[Mined], covered: &[Cell], cell: Cell) -> f64 {
    let survivals = |alike: &Vec<Mined>| {
        let rest = covered.iter().filter(|&&other| other != cell);
        let mut risks: Vec<f64> = rest.map(|&other| risk(alike, &[other])).collect();
        risks.sort_by(f64::total_cmp);
        let next_risk = if risks[0] == 0.0 { 0.0 } else { 0.8 * risks[0] + 0.2 * risks[1] };
        (1.0 - next_risk) * alike.len() as f64
    };
    by_number(layouts, cell).values().map(survivals).sum::<f64>() / layouts.len() as f64
}

/// The largest share of the layouts that a 50/50 near `cell` loses. Two cells side by side are a
/// 50/50 if one has a mine, and so has every other cell that touches only one of them.
fn lost_to_a_fifty_fifty(board: &Board, layouts: &[Mined], cell: Cell) -> f64 {
    let covered = covered(board);
    let pairs = combinations(&covered, 2).into_iter().map(|pair| (pair[0], pair[1]));
    let pairs = pairs.filter(|(a, b)| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1);
    let lost = |(a, b): (Cell, Cell)| {
        let touches_one = |&other: &Cell| mines_around(&[a, b], other) == 1;
        // This has `a` and `b` too, because each of them touches the other.
        let involved: Vec<Cell> = board.cells().filter(touches_one).collect();
        let only_b_is_free =
            |mined: &&Mined| involved.iter().all(|other| mined.contains(other) == (*other != b));
        let count = layouts.iter().filter(only_b_is_free).count();
        involved.contains(&cell).then(|| count as f64 / layouts.len() as f64)
    };
    pairs.filter_map(lost).fold(0.0, f64::max)
}

#[track_caller]
fn assert_chance(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    assert_eq!([found == 0.0, found == 1.0], [expected == 0.0, expected == 1.0]);
}

/// Small boards after each move of a player who opens free cells here and there.
fn small_positions() -> impl Iterator<Item = Round<Mines>> {
    let shapes = [(1, 12, 3), (2, 8, 4), (3, 5, 3), (3, 5, 8), (4, 4, 5), (4, 5, 5), (5, 5, 4)];
    let games = shapes.into_iter().flat_map(|shape| (0..40).map(move |seed| (shape, seed)));
    games.flat_map(|((rows, cols, mines), seed)| {
        let settings = Settings::new(rows, cols, mines).unwrap().with_first(First::Safe);
        let mut round = random_round(settings, seed, Cell::new(1, 1 + seed as u16 % 3));
        let (layout, mut positions) = (layout_of(&round), Vec::new());
        while !round.view().status().is_over() {
            positions.push(round.clone());
            let mut free = covered(round.view().known());
            free.retain(|&cell| !layout.has_mine(cell));
            open_all(&mut round, &[free[(seed as usize + 7 * positions.len()) % free.len()]]);
        }
        positions
    })
}

/// Each of the [`small_positions`] with its hint. The hints take seconds, so the tests share them.
fn small_positions_with_hints() -> impl Iterator<Item = (Round<Mines>, Hint)> {
    static HINTS: LazyLock<Vec<Hint>> =
        LazyLock::new(|| small_positions().map(|mut round| round.hint().unwrap()).collect());
    small_positions().zip(HINTS.iter().cloned())
}

/// Dense boards with two cells opened. Most still have too many layouts for the endgame search.
fn positions_before_the_endgame() -> impl Iterator<Item = Round<Mines>> {
    (0..40).map(|seed| {
        let settings = Settings::new(4, 5, 9).unwrap().with_first(First::Safe);
        let mut round = random_round(settings, seed, Cell::new(1, 1));
        let mut free = covered(round.view().known());
        free.retain(|&cell| !layout_of(&round).has_mine(cell));
        open_all(&mut round, &[free[seed as usize % free.len()]]);
        round
    })
}

/// The largest board, with every second cell of every second row made free and
/// opened. Its frontier is one component, far too large to count.
fn uncountable_board(mines: usize) -> (Round<Mines>, Layout) {
    let drawn = random_round(Settings::new(200, 200, mines).unwrap(), 1, Cell::new(1, 1));
    let (drawn, is_opened) =
        (layout_of(&drawn), |cell: Cell| cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2));
    let symbol = |cell| if drawn.has_mine(cell) && !is_opened(cell) { '*' } else { '.' };
    let row = |row| (1..=200).map(move |col| symbol(Cell::new(row, col))).chain(['\n']);
    let mut round = round_on(&(1..=200).flat_map(row).collect::<String>(), &[]);
    let mut cells = covered(round.view().known());
    cells.retain(|&cell| is_opened(cell));
    open_all(&mut round, &cells);
    let layout = layout_of(&round);
    (round, layout)
}

#[test]
fn risks_agree_with_brute_force() {
    for mut round in small_positions() {
        let (layouts, risks) = (layouts(&round), round.risks().unwrap());
        let covered = covered(round.view().known());
        assert!(risks.exact);
        for (cell, found) in round.view().known().cells().zip(risks.rows.concat()) {
            assert_eq!(found.is_some(), covered.contains(&cell));
            assert_chance(found.unwrap_or(0.0), risk(&layouts, &[cell]));
        }
    }
}

#[test]
fn hints_guess_only_when_no_cell_is_safe() {
    for (round, hint) in small_positions_with_hints() {
        let layouts = layouts(&round);
        let is_safe = |&cell: &Cell| risk(&layouts, &[cell]) == 0.0;
        assert_chance(hint.risk, risk(&layouts, &[hint.open]));
        assert!(hint.safe.iter().all(is_safe));
        assert!(hint.mines.iter().all(|&cell| risk(&layouts, &[cell]) == 1.0));
        assert_eq!(
            hint.safe.contains(&hint.open),
            covered(round.view().known()).iter().any(is_safe)
        );
    }
}

/// Every way to put mines beside these numbers that agrees with them and with the `known` cells.
/// Each of those comes with whether it is a mine.
fn local_layouts(board: &Board, numbers: &[Cell], known: &[(Cell, bool)]) -> Vec<Mined> {
    let (mut layouts, mut decided) = (vec![Vec::new()], Vec::new());
    for &number in numbers {
        let is_new = |cell: &Cell| is_covered(board, *cell) && !decided.contains(cell);
        let new: Vec<Cell> = board.neighbours(number).filter(is_new).collect();
        let choices: Vec<Mined> =
            (0..=new.len()).flat_map(|count| combinations(&new, count)).collect();
        let extend = |mined: &Mined| {
            choices.iter().map(|more| [&mined[..], more].concat()).collect::<Vec<_>>()
        };
        layouts =
            layouts.iter().flat_map(extend).filter(|mined| agrees(board, mined, number)).collect();
        decided.extend(new);
    }
    let known = || known.iter().filter(|(cell, _)| decided.contains(cell));
    layouts.retain(|mined| known().all(|(cell, is_mine)| mined.contains(cell) == *is_mine));
    layouts
}

/// Whether these numbers alone prove that `cell` is a mine, or that it is free.
fn proves(
    board: &Board,
    numbers: &[Cell],
    known: &[(Cell, bool)],
    (cell, is_mine): (Cell, bool),
) -> bool {
    board.neighbours(cell).any(|other| numbers.contains(&other))
        && local_layouts(board, numbers, known).iter().all(|mined| mined.contains(&cell) == is_mine)
}

/// Each position of some dense rounds that follow the hints.
fn hinted_positions() -> impl Iterator<Item = (Round<Mines>, Hint)> {
    (0..25).flat_map(|seed| {
        let mut round = random_round(Settings::new(9, 12, 22).unwrap(), seed, Cell::new(4, 4));
        std::iter::from_fn(move || {
            let (hint, before) = (round.hint()?, round.clone());
            round.play(Move::open(hint.open)).unwrap();
            Some((before, hint))
        })
    })
}

#[test]
fn the_numbers_of_a_reason_prove_the_cell_by_themselves_and_so_does_each_step() {
    let (mut pairs, mut counted) = (0, 0);
    for (round, hint) in small_positions_with_hints().chain(hinted_positions()) {
        let (Reason::Numbers(numbers), board) = (&hint.reason, round.view().known()) else {
            continue;
        };
        assert!(proves(board, numbers, &[], (hint.open, false)), "{hint:?}");

        let (mut known, mut used) = (Vec::new(), Vec::new());
        for step in &hint.steps {
            let sides: Vec<Cell> = step.mine_side.into_iter().chain(step.safe_side).collect();
            let mines = step.mines.iter().map(|&cell| (cell, true));
            let facts: Vec<_> = mines.chain(step.safe.iter().map(|&cell| (cell, false))).collect();
            assert!(facts.iter().all(|&fact| proves(board, &sides, &known, fact)), "{hint:?}");
            pairs += usize::from(sides.len() == 2);
            known.extend(facts);
            used.extend(sides);
        }
        used.sort();
        used.dedup();
        counted += usize::from(hint.steps.is_empty());
        assert!(hint.steps.is_empty() || (known.contains(&(hint.open, false)) && used == *numbers));
    }
    assert!(pairs > 20 && counted > 0, "{pairs} {counted}");
}

#[test]
fn no_safe_cell_has_a_proof_from_one_or_two_numbers_if_the_hint_uses_more() {
    let mut checked = 0;
    for (round, hint) in hinted_positions() {
        let (Reason::Numbers(used), board) = (&hint.reason, round.view().known()) else { continue };
        let is_beside_covered = |cell| board.neighbours(cell).any(|other| is_covered(board, other));
        let numbers: Vec<Cell> = board
            .cells()
            .filter(|&cell| !is_covered(board, cell) && is_beside_covered(cell))
            .collect();
        for fewer in (1..used.len().min(3)).flat_map(|count| combinations(&numbers, count)) {
            assert!(
                !hint.safe.iter().any(|&cell| proves(board, &fewer, &[], (cell, false))),
                "{hint:?}"
            );
            checked += usize::from(fewer.len() == 2);
        }
    }
    assert!(checked > 1_000);
}

#[test]
fn endgames_and_fifty_fifties_are_played_perfectly() {
    let (mut endgames, mut fifty_fifties) = (0, 0);
    for mut round in small_positions().filter(|round| covered(round.view().known()).len() <= 10) {
        let (layouts, covered) = (layouts(&round), covered(round.view().known()));
        let hint = round.hint().unwrap();
        let most = most_wins(&layouts, &covered);
        assert_eq!(wins(&layouts, &covered, hint.open), most);
        if let Reason::Endgame { win } = hint.reason {
            assert_chance(win, most as f64 / layouts.len() as f64);
            endgames += 1;
        }
        fifty_fifties += usize::from(hint.reason == Reason::FiftyFifty);
    }
    assert!(endgames > 20 && fifty_fifties > 20, "{endgames} and {fifty_fifties} are too few");
}

/// The look-ahead maximises the chance of surviving two moves, times two rewards. So it may fall
/// short of the best chance only by as much as those rewards can make up:
///
/// - A position with a safe cell counts as 1.05 instead of 1.
/// - A cell that prevents a 50/50 does not count the layouts that the 50/50 would lose anyway.
#[test]
fn the_look_ahead_gives_up_no_more_safety_than_its_rewards_are_worth() {
    let (mut ratios, mut hinted_total, mut safest_total) = (Vec::new(), 0.0, 0.0);
    for (seed, mut round) in positions_before_the_endgame().enumerate() {
        let hint = round.hint().unwrap();
        let Reason::BestGuess { .. } = hint.reason else { continue };
        let (layouts, covered) = (layouts(&round), covered(round.view().known()));
        let survival = |&cell: &Cell| two_move_survival(&layouts, &covered, cell);
        let (hinted, best) =
            (survival(&hint.open), covered.iter().map(survival).fold(0.0, f64::max));
        let lost_anyway = lost_to_a_fifty_fifty(round.view().known(), &layouts, hint.open);
        let bound = best / 1.05 * (1.0 - lost_anyway);
        assert!(hinted >= bound, "seed {seed}: it survives {hinted}, which is below {bound}");

        let least = least_risk(&layouts, &covered);
        let safest = covered.iter().find(|&&cell| risk(&layouts, &[cell]) == least).unwrap();
        ratios.push(hinted / best);
        hinted_total += hinted;
        safest_total += survival(safest);
    }
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    assert!(ratios.len() > 20 && mean > 0.99, "too few guesses, or too poor: {ratios:?}");
    assert!(hinted_total > safest_total, "looking ahead did no better than taking the safest cell");
}

#[test]
fn a_guess_is_among_the_safest_when_there_are_too_many_cells_to_look_ahead() {
    // 400 blocks of 3×3 cells, each with its centre open. The last centre shows 1, so
    // its neighbours have a risk of 1/8. The others show 4, for a risk of 4/8.
    let (four, one) = (["***", "*..", "..."], ["*..", "...", "..."]);
    let blocks_ending_with =
        |last: [&str; 3]| [0, 1, 2].map(|row| four[row].repeat(19) + last[row] + "\n").concat();
    let layout = blocks_ending_with(four).repeat(19) + &blocks_ending_with(one);
    let centres: Vec<_> = (0..400).map(|block| (block / 20 * 3 + 2, block % 20 * 3 + 2)).collect();
    let hint = round_on(&layout, &centres).hint().unwrap();
    assert!(hint.open.row > 57 && hint.open.col > 57, "{} is not in the last block", hint.open);
    assert_chance(hint.risk, 1.0 / 8.0);
}

#[test]
fn flags_are_never_evidence() {
    for (mut round, hint) in small_positions_with_hints() {
        let mut flagged = round.clone();
        for cell in covered(round.view().known()).into_iter().step_by(2) {
            flag(&mut flagged, cell);
        }
        assert_eq!(flagged.risks(), round.risks());
        let proven = |hint: Hint| (hint.risk, hint.safe, hint.mines);
        assert_eq!(flagged.hint().map(proven), Some(proven(hint)));
    }
}

#[test]
fn the_mine_count_alone_can_prove_a_cell() {
    let mut round = round_on("*...", &[(1, 2)]);
    let hint = round.hint().unwrap();
    assert_eq!((hint.safe, hint.reason), (vec![Cell::new(1, 4)], Reason::MineCount));
    assert_eq!(round.risks().unwrap().rows, [[Some(0.5), None, Some(0.5), Some(0.0)]]);
}

#[test]
fn a_wrong_flag_beside_a_zero_is_called_safe() {
    let mut round = round_on("....*", &[]);
    flag(&mut round, Cell::new(1, 2));
    open_all(&mut round, &[Cell::new(1, 1)]);
    let hint = round.hint().unwrap();
    assert_eq!((hint.open, hint.reason), (Cell::new(1, 2), Reason::Numbers(vec![Cell::new(1, 1)])));
}

#[test]
fn the_first_move_is_safe_unless_the_mines_are_laid() {
    for (settings, open) in [
        (Settings::EXPERT.with_first(First::Safe), Cell::new(1, 1)),
        (Settings::EXPERT, Cell::new(4, 4)),
        (Settings::INTERMEDIATE, Cell::new(3, 3)),
        (Settings::BEGINNER, Cell::new(3, 3)),
        (Settings::new(3, 200, 50).unwrap(), Cell::new(2, 4)),
    ] {
        let hint = Round::<Mines>::drawn(settings, 1.into()).hint();
        let found = hint.map(|hint| (hint.open, hint.risk, hint.reason));
        assert_eq!(found, Some((open, 0.0, Reason::FirstMove)));
    }
    assert_chance(round_on("*...", &[]).hint().unwrap().risk, 0.25);
}

#[test]
fn the_same_view_gets_the_same_hint() {
    for seed in 0..30 {
        let mut round = random_round(Settings::EXPERT, seed, Cell::new(4, 4));
        while let Some(hint) = round.hint() {
            assert_eq!(round.hint().as_ref(), Some(&hint));
            open_all(&mut round, &[vec![hint.open], hint.safe].concat());
        }
    }
}

#[test]
fn a_board_too_large_to_count_gets_estimates_and_correct_proofs() {
    let (mut round, layout) = uncountable_board(14_000);
    let risks = round.risks().unwrap();
    assert!(!risks.exact);
    let cells = round.view().known().cells().zip(risks.rows.concat());
    let risks: Vec<_> = cells.filter_map(|(cell, risk)| Some((cell, risk?))).collect();
    for &(cell, risk) in &risks {
        assert!(if layout.has_mine(cell) { risk > 0.0 } else { risk < 1.0 });
    }
    // Of the cells with about the same risk, about that share are mines.
    for fifth in 0..5 {
        let alike = || risks.iter().filter(|&&(_, risk)| (risk * 5.0) as u32 == fifth);
        let error: f64 = alike().map(|&(cell, risk)| risk - f64::from(layout.has_mine(cell))).sum();
        assert!(error.abs() < 0.05 * alike().count() as f64);
    }
}

#[test]
fn boards_at_the_limits_get_correct_hints() {
    for (rows, cols, mines) in
        [(1, 2, 1), (200, 1, 60), (5, 5, 24), (200, 200, 1), (200, 200, 20_000), (200, 200, 39_990)]
    {
        let mut round = random_round(Settings::new(rows, cols, mines).unwrap(), 3, Cell::new(1, 1));
        let layout = layout_of(&round);
        for _ in 0..3 {
            let Some(hint) = round.hint() else { break };
            assert!(hint.safe.iter().all(|&cell| !layout.has_mine(cell)));
            assert!(hint.mines.iter().all(|&cell| layout.has_mine(cell)));
            open_all(&mut round, &[hint.open]);
        }
    }
}

#[test]
fn a_review_gives_the_risks_as_they_were_before_each_move() {
    for (mut round, hint) in small_positions_with_hints() {
        let (layouts, covered) = (layouts(&round), covered(round.view().known()));
        let hinted = hint.open;
        open_all(&mut round, &covered[..1]);
        round.give_up();
        let remarks = round.review().unwrap();
        let (first, last) = (remarks[0], remarks[remarks.len() - 1]);
        assert_eq!((first.risk, remarks.len()), (0.0, round.view().turns().len()));
        assert_chance(last.risk, risk(&layouts, &covered[..1]));
        assert_chance(last.least_risk, least_risk(&layouts, &covered));

        let [taken, best] = [covered[0], hinted].map(|cell| risk(&layouts, &[cell]));
        let expected = match (taken, best) {
            (0.0, _) => Verdict::Safe,
            (_, 0.0) => Verdict::NeedlessGuess { safe: hinted },
            _ if taken <= best => Verdict::GoodGuess,
            _ => Verdict::PoorGuess,
        };
        assert_eq!(last.verdict, expected);
    }
}

#[test]
fn a_review_never_faults_the_moves_that_hints_name() {
    let mut riskier_than_the_safest = 0;
    for seed in 0..12 {
        let settings = Settings::EXPERT.with_first(First::Safe);
        let mut round = random_round(settings, seed, Cell::new(1, 1));
        while let Some(hint) = round.hint() {
            round.play(Move::open(hint.open)).unwrap();
        }
        for remark in round.review().unwrap() {
            assert!(matches!(remark.verdict, Verdict::Safe | Verdict::GoodGuess), "{remark:?}");
            riskier_than_the_safest += usize::from(remark.risk > remark.least_risk + 0.001);
        }
    }
    assert!(riskier_than_the_safest > 0);
}

#[test]
fn a_review_counts_the_cells_of_a_chord_together() {
    let mut round = round_on("*..\n...\n..*", &[(1, 2)]);
    let chorded = [(1, 3), (2, 1), (2, 2), (2, 3)].map(|(row, col)| Cell::new(row, col));
    let expected = risk(&layouts(&round), &chorded);
    flag(&mut round, Cell::new(1, 1));
    round.play(Move { action: Action::Chord, cell: Cell::new(1, 2) }).unwrap();
    round.give_up();
    let remarks = round.review().unwrap();
    assert_eq!((remarks.len(), remarks[1].action), (2, Action::Chord));
    assert_chance(remarks[1].risk, expected);
}

#[test]
fn a_review_of_thousands_of_guesses_falls_back_on_estimates() {
    let (mut round, _) = uncountable_board(14_000);
    round.give_up();
    let remarks = round.review().unwrap();
    assert_eq!(remarks.len(), round.view().turns().len());
    assert!(remarks.iter().any(|remark| !remark.exact));
    assert!(remarks.iter().all(|remark| remark.least_risk <= remark.risk && remark.risk < 1.0));
}

#[track_caller]
fn assert_needs_no_guess(settings: Settings, seed: u32, first: Cell) {
    let mut round = random_round(settings.with_no_guess(true), seed, first);
    assert_eq!(layout_of(&round).mines().count(), settings.mines());
    while let Some(hint) = round.hint() {
        assert_eq!(hint.risk, 0.0, "{settings:?}, seed {seed}, from {first}");
        open_all(&mut round, &hint.safe);
    }
    assert_eq!(round.view().status(), Status::Won);
}

#[test]
fn no_guess_places_170_mines_on_an_expert_board_from_any_cell() {
    let settings = Settings::new(16, 30, 170).unwrap();
    for seed in 0..16 * 30 {
        assert_needs_no_guess(settings, seed.into(), Cell::new(1 + seed / 30, 1 + seed % 30));
    }
}

#[test]
fn no_guess_places_mines_up_to_its_limit_and_no_more() {
    // The documented limit is a percentage of the cells outside the first 3×3, rounded down.
    let limits = [
        (3, 4, 3 * 40 / 100),
        (5, 5, 16 * 40 / 100),
        (9, 9, 72 * 40 / 100),
        (3, 15, 36 * 40 / 100),
        (30, 16, 471 * 40 / 100),
        (30, 30, 300),
        (200, 3, 591 * 20 / 100),
        (60, 60, 3_591 * 30 / 100),
    ];
    for (rows, cols, most) in limits {
        let with = |mines| Settings::new(rows, cols, mines).unwrap().with_no_guess(true);
        for seed in 0..3 {
            let settings = with(most).with_first(First::Safe);
            assert_needs_no_guess(settings, seed.into(), Cell::new(1 + seed, 1 + seed));
        }
        for mines in [most + 1, rows * cols - 1] {
            assert_eq!(with(mines).can_deal(), Err(BadSettings::TooDenseForNoGuess { most }));
        }
        assert!(with(most + 1).with_no_guess(false).can_deal().is_ok());
    }
}

#[test]
fn a_thin_no_guess_board_that_can_be_dealt_is_dealt_from_any_cell() {
    for (rows, cols) in [(1, 9), (30, 1), (2, 8), (10, 2), (2, 25)] {
        let with = |mines| Settings::new(rows, cols, mines).unwrap().with_no_guess(true);
        let most = (1..rows * cols).rfind(|&mines| with(mines).can_deal().is_ok()).unwrap();
        for step in 1..=rows.max(cols) as u16 {
            let first = if rows > cols { Cell::new(step, 1) } else { Cell::new(1, step) };
            assert_needs_no_guess(with(most), step.into(), first);
        }
    }
    // The search alone finds no layout for this one.
    assert_needs_no_guess(Settings::new(2, 200, 78).unwrap(), 1, Cell::new(1, 100));
}

#[test]
fn no_guess_refuses_rather_than_deal_an_unverified_board() {
    // On two rows, a lone mine away from the first cell is always a 50/50.
    for (rows, cols, mines) in [(2, 9, 1), (9, 9, 70), (200, 200, 30_000)] {
        let settings = Settings::new(rows, cols, mines).unwrap().with_no_guess(true);
        let mut round = Round::<Mines>::drawn(settings, 1.into());
        let before = round.clone();
        let refusal = round.play(Move::open(Cell::new(1, 1)));
        assert_eq!(refusal, Err(Refusal::BadMove(BadMove::NoBoard)));
        assert!(round == before);
    }
}

#[test]
fn the_same_seed_and_first_cell_give_the_same_no_guess_board() {
    let board = |seed| {
        layout_of(&random_round(Settings::EXPERT.with_no_guess(true), seed, Cell::new(8, 8)))
    };
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}
