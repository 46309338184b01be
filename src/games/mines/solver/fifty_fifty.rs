//! Coin tosses that no later number can settle. One has to be risked sooner or
//! later, and taking it first may show something that spares another guess.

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
        // With as many mines either way, the total cannot settle it either.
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

/// The cells outside the chain whose number, now or once opened, would tell
/// its sides apart. A cell may come more than once.
fn witnesses(position: &Position, chain: &Chain) -> impl Iterator<Item = usize> {
    let grid = position.grid;
    let beside = chain.keys().flat_map(move |&cell| grid.neighbours(cell));
    beside.filter(move |cell| {
        let lean: isize = grid.neighbours(*cell).filter_map(|other| chain.get(&other)).sum();
        lean != 0 && position.fact(*cell) != Fact::Mine && !chain.contains_key(cell)
    })
}

/// Two cells side by side that become a 50/50 if they hold one mine and all
/// their witnesses turn out to be mines.
pub(super) struct Threat {
    pub(super) pair: [usize; 2],
    pub(super) witnesses: Vec<usize>,
}

/// The threats that are at most two mines away from coming true.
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
