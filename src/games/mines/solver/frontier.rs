//! The *frontier* is the unknown cells that touch a number, and the others are *outer* cells.
//! Each number is a constraint. The frontier splits into components that share no constraint.

use super::position::{Fact, Position};

/// What the number in `cell` requires: exactly `mines` mines among the cells in `among`.
pub(super) struct Constraint {
    pub(super) cell: usize,
    pub(super) mines: usize,
    pub(super) among: Vec<usize>,
}

impl Constraint {
    pub(super) fn at(position: &Position, cell: usize) -> Self {
        let among = position.around(cell, Fact::Unknown).collect();
        Self { cell, mines: position.missing(cell) as usize, among }
    }

    /// The constraint of every number that touches an unknown cell.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        let unsolved = (0..position.grid.area()).filter(|&cell| position.is_unsolved(cell));
        unsolved.map(|cell| Self::at(position, cell)).collect()
    }
}

/// Cells with exactly the same constraints. Nothing tells them apart, so it is
/// enough to know how many of them are mines.
#[derive(Default)]
pub(super) struct CellGroup {
    pub(super) cells: Vec<usize>,
    /// Indices into the list of constraints that the group was made from.
    pub(super) constraints: Vec<usize>,
}

/// A connected component: groups linked by constraints, listed from one end to the other.
pub(super) struct Component {
    pub(super) groups: Vec<CellGroup>,
}

impl Component {
    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(|group| group.cells.iter().copied())
    }

    /// The indices of the component's constraints, each once.
    pub(super) fn constraints(&self) -> Vec<usize> {
        let mut indices: Vec<_> = self.groups.iter().flat_map(|group| &group.constraints).collect();
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().copied().collect()
    }
}

/// The components that `constraints` make, smallest first.
pub(super) fn components(constraints: &[Constraint]) -> Vec<Component> {
    let mut groups = groups(constraints);
    let mut groups_of = vec![Vec::new(); constraints.len()];
    for (index, group) in groups.iter().enumerate() {
        for &constraint in &group.constraints {
            groups_of[constraint].push(index);
        }
    }
    let (mut visited, mut listed) = (vec![false; groups.len()], vec![false; groups.len()]);
    let mut components = Vec::new();
    for start in 0..groups.len() {
        if !visited[start] {
            // A search from any group stops at a far end. Listing the groups from that
            // end keeps few constraints half done at a time, which makes the sweep cheap.
            let end =
                breadth_first(start, &groups, &groups_of, &mut visited).pop().unwrap_or(start);
            let order = breadth_first(end, &groups, &groups_of, &mut listed).into_iter();
            let groups = order.map(|index| std::mem::take(&mut groups[index])).collect();
            components.push(Component { groups });
        }
    }
    components.sort_by_key(|component| component.groups.len());
    components
}

/// Groups the cells by the constraints that they are in.
fn groups(constraints: &[Constraint]) -> Vec<CellGroup> {
    let mut touches = Vec::new();
    for (index, constraint) in constraints.iter().enumerate() {
        touches.extend(constraint.among.iter().map(|&cell| (cell, index)));
    }
    touches.sort_unstable();
    let mut cells: Vec<(Vec<usize>, usize)> = Vec::new();
    for same_cell in touches.chunk_by(|a, b| a.0 == b.0) {
        cells.push((same_cell.iter().map(|&(_, index)| index).collect(), same_cell[0].0));
    }
    cells.sort_unstable();
    let group = |alike: &mut [(Vec<usize>, usize)]| CellGroup {
        cells: alike.iter().map(|&(_, cell)| cell).collect(),
        constraints: std::mem::take(&mut alike[0].0),
    };
    cells.chunk_by_mut(|a, b| a.0 == b.0).map(group).collect()
}

/// The groups linked to `start`, nearest first.
fn breadth_first(
    start: usize,
    groups: &[CellGroup],
    groups_of: &[Vec<usize>],
    seen: &mut [bool],
) -> Vec<usize> {
    let (mut order, mut next) = (vec![start], 0);
    seen[start] = true;
    while let Some(&group) = order.get(next) {
        for &other in groups[group].constraints.iter().flat_map(|&index| &groups_of[index]) {
            if !std::mem::replace(&mut seen[other], true) {
                order.push(other);
            }
        }
        next += 1;
    }
    order
}
