//! Finds 50/50s: two equally likely layouts that no later number can tell apart. The
//! player must guess sooner or later, and guessing now may show a useful number.

use std::collections::BTreeMap;

use super::position::{Fact, Position};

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
    let grid = position.grid;
    let pairs = position.cells(Fact::Unknown).flat_map(move |cell| {
        let later = position.around(cell, Fact::Unknown);
        later
            .filter(move |&other| other == cell + 1 || other == cell + grid.cols)
            .map(move |other| [cell, other])
    });
    pairs.filter_map(move |pair| {
        let sees_one = |&cell: &usize| {
            position.fact(cell) != Fact::Mine
                && pair.iter().any(|&one| grid.distance(cell, one) > 1)
        };
        let beside = pair.into_iter().flat_map(|cell| grid.neighbours(cell));
        let witnesses: Vec<_> = beside.filter(sees_one).take(3).collect();
        let may_be_mines = witnesses.iter().all(|&cell| position.fact(cell) == Fact::Unknown);
        (witnesses.len() <= 2 && may_be_mines).then_some(Threat { pair, witnesses })
    })
}
