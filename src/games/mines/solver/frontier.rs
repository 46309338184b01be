//! The unknown cells that touch a number, split into parts that share no number.

use super::position::{Fact, Position};

/// What an open cell says: so many mines lie among these unknown cells.
pub(super) struct Number {
    pub(super) cell: usize,
    pub(super) mines: usize,
    pub(super) among: Vec<usize>,
}

impl Number {
    pub(super) fn at(position: &Position, cell: usize) -> Self {
        let among = position.around(cell, Fact::Unknown).collect();
        Self { cell, mines: position.missing(cell) as usize, among }
    }

    /// Every number that touches an unknown cell.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        let unsolved = (0..position.grid.area()).filter(|&cell| position.is_unsolved(cell));
        unsolved.map(|cell| Self::at(position, cell)).collect()
    }
}

/// Cells that touch just the same numbers. Nothing tells them apart, so it is
/// enough to know how many of them are mines.
#[derive(Default)]
pub(super) struct Group {
    pub(super) cells: Vec<usize>,
    /// Places in the list of numbers that the group was made from.
    pub(super) numbers: Vec<usize>,
}

/// Groups that are linked by numbers, listed from one end to the other.
pub(super) struct Part {
    pub(super) groups: Vec<Group>,
}

impl Part {
    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(|group| group.cells.iter().copied())
    }

    /// The places of the part's numbers, each once.
    pub(super) fn numbers(&self) -> Vec<usize> {
        let mut numbers: Vec<_> = self.groups.iter().flat_map(|group| &group.numbers).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().copied().collect()
    }
}

/// The parts that `numbers` make, smallest first.
pub(super) fn parts(numbers: &[Number]) -> Vec<Part> {
    let mut groups = groups(numbers);
    let mut groups_of = vec![Vec::new(); numbers.len()];
    for (place, group) in groups.iter().enumerate() {
        for &number in &group.numbers {
            groups_of[number].push(place);
        }
    }
    let (mut scouted, mut listed) = (vec![false; groups.len()], vec![false; groups.len()]);
    let mut parts = Vec::new();
    for start in 0..groups.len() {
        if !scouted[start] {
            // A walk from anywhere stops at a far end. The walk back from there
            // keeps few numbers half done at a time, which makes the sweep cheap.
            let end = walk(start, &groups, &groups_of, &mut scouted).pop().unwrap_or(start);
            let order = walk(end, &groups, &groups_of, &mut listed).into_iter();
            let groups = order.map(|place| std::mem::take(&mut groups[place])).collect();
            parts.push(Part { groups });
        }
    }
    parts.sort_by_key(|part| part.groups.len());
    parts
}

fn groups(numbers: &[Number]) -> Vec<Group> {
    let mut touches = Vec::new();
    for (place, number) in numbers.iter().enumerate() {
        touches.extend(number.among.iter().map(|&cell| (cell, place)));
    }
    touches.sort_unstable();
    let numbers_of = |touches: &[(usize, usize)]| touches.iter().map(|touch| touch.1).collect();
    let mut cells: Vec<(Vec<usize>, usize)> = (touches.chunk_by(|a, b| a.0 == b.0))
        .map(|of_one_cell| (numbers_of(of_one_cell), of_one_cell[0].0))
        .collect();
    cells.sort_unstable();
    let group = |alike: &mut [(Vec<usize>, usize)]| Group {
        cells: alike.iter().map(|&(_, cell)| cell).collect(),
        numbers: std::mem::take(&mut alike[0].0),
    };
    cells.chunk_by_mut(|a, b| a.0 == b.0).map(group).collect()
}

/// The groups linked to `start`, nearest first.
fn walk(start: usize, groups: &[Group], groups_of: &[Vec<usize>], seen: &mut [bool]) -> Vec<usize> {
    let (mut order, mut next) = (vec![start], 0);
    seen[start] = true;
    while let Some(&group) = order.get(next) {
        for &other in groups[group].numbers.iter().flat_map(|&number| &groups_of[number]) {
            if !std::mem::replace(&mut seen[other], true) {
                order.push(other);
            }
        }
        next += 1;
    }
    order
}
