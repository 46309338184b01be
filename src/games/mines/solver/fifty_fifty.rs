//! Finds 50/50s: two equally likely layouts that no later number can tell apart. The
//! player must guess sooner or later, and guessing now may show a useful number.

use std::collections::BTreeMap;

use super::position::{Fact, Position};
use crate::games::mines::grid::Grid;

/// A cell of an unavoidable 50/50, if there is one.
pub(super) fn unavoidable(position: &Position) -> Option<usize> {
    let mut seen = vec![false; position.grid.area()];
    position.cells(Fact::Unknown).find(|&cell| {
        if seen[cell] {
            return false;
        }
        let chain = chain(position, cell, &mut seen);
        // If both sides have as many cells, the total of mines cannot tell them apart.
        let balanced = chain.values().sum::<isize>() == 0;
        balanced && witnesses(position, &chain).next().is_none()
    })
}

/// Cells on two sides, 1 and −1: all of one side are mines, and none of the other.
type Chain = BTreeMap<usize, isize>;

/// The cells tied to `start` by numbers that have one mine in two cells.
fn chain(position: &Position, start: usize, seen: &mut [bool]) -> Chain {
    let is_link =
        |&number: &usize| position.unknown_around(number) == 2 && position.missing(number) == 1;
    let (mut chain, mut pending) = (Chain::new(), vec![(start, 1)]);
    while let Some((cell, side)) = pending.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            chain.insert(cell, side);
            for link in position.around(cell, Fact::Open).filter(is_link) {
                pending.extend(position.around(link, Fact::Unknown).map(|other| (other, -side)));
            }
        }
    }
    chain
}

/// The chain's *witnesses*: the cells outside it whose number, now or once
/// opened, would tell its sides apart. A cell may be listed more than once.
fn witnesses(position: &Position, chain: &Chain) -> impl Iterator<Item = usize> {
    let grid = position.grid;
    let beside = chain.keys().flat_map(move |&cell| grid.neighbours(cell));
    beside.filter(move |cell| {
        let difference: isize = grid.neighbours(*cell).filter_map(|other| chain.get(&other)).sum();
        difference != 0 && position.fact(*cell) != Fact::Mine && !chain.contains_key(cell)
    })
}

/// A possible future 50/50: two cells side by side. They become one if they hold
/// exactly one mine, and all their witnesses turn out to be mines.
pub(super) struct Threat {
    pub(super) pair: [usize; 2],
    pub(super) witnesses: Vec<usize>,
}

/// The threats with at most two witnesses, all of them still unknown.
pub(super) fn threats(position: &Position) -> impl Iterator<Item = Threat> {
    // A cell with eight unknown neighbours would have three witnesses on its far side.
    let may_be_in_pair =
        |cell| position.fact(cell) == Fact::Unknown && position.unknown_around(cell) < 8;
    let Grid { rows, cols } = position.grid;
    let cells = (0..rows * cols).filter(move |&cell| may_be_in_pair(cell));
    let pairs = cells.flat_map(move |cell| {
        let right = (cell % cols + 1 < cols).then_some([cell, cell + 1]);
        right.into_iter().chain((cell / cols + 1 < rows).then_some([cell, cell + cols]))
    });
    let pairs = pairs.filter(move |&[_, other]| may_be_in_pair(other));
    pairs.filter_map(|pair| Some(Threat { pair, witnesses: unknown_witnesses(position, pair)? }))
}

/// The witnesses of a pair, unless there are more than two or one of them is free. They are the
/// three cells beyond each end of the pair, less the mines.
fn unknown_witnesses(position: &Position, [one, other]: [usize; 2]) -> Option<Vec<usize>> {
    let Grid { rows, cols } = position.grid;
    let (row, col) = (one / cols, one % cols);
    let mut witnesses = Vec::new();
    // Counted along the pair and across it, from the cell that is diagonally before `one`.
    for (along, across) in [(0, 0), (0, 1), (0, 2), (3, 0), (3, 1), (3, 2)] {
        let (down, right) = if other == one + cols { (along, across) } else { (across, along) };
        if !(1..=rows).contains(&(row + down)) || !(1..=cols).contains(&(col + right)) {
            continue;
        }
        let cell = (row + down - 1) * cols + col + right - 1;
        match position.fact(cell) {
            Fact::Mine => {}
            Fact::Unknown if witnesses.len() < 2 => witnesses.push(cell),
            _ => return None,
        }
    }
    Some(witnesses)
}
