//! Splits the frontier into components, and counts the layouts of each one without listing them.
//!
//! The *frontier* is the unknown cells that touch a number. The other unknown cells are *outer*
//! cells. Each number is a constraint on the frontier, and two components share no constraint.

use super::budget::Budget;
use super::counts::{self, BigCount, Histogram};
use super::logic::{Fact, Position};

/// What the number in `cell` requires: exactly `mines` mines among the cells in `unknowns`.
pub(super) struct Constraint {
    pub(super) cell: usize,
    pub(super) mines: usize,
    pub(super) unknowns: Vec<usize>,
}

impl Constraint {
    pub(super) fn at(position: &Position, cell: usize) -> Self {
        let unknowns = position.around(cell, Fact::Unknown).collect();
        Self { cell, mines: position.mines_needed(cell) as usize, unknowns }
    }

    /// The constraint of every number that touches an unknown cell.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        let unsolved = (0..position.grid.area()).filter(|&cell| position.is_unsolved(cell));
        unsolved.map(|cell| Self::at(position, cell)).collect()
    }
}

/// Cells that have exactly the same constraints. They are interchangeable, so it is enough to know
/// how many of them are mines.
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
            // A breadth-first search from any group finishes at one end of the component. A second
            // search lists the groups from that end, as the Cuthill–McKee ordering does. Then few
            // constraints are unfinished at any time, which makes the sweep cheap.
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
        touches.extend(constraint.unknowns.iter().map(|&cell| (cell, index)));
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

/// The groups linked to `start`, in breadth-first order.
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

/// A partial layout, packed into bits. The low bits count the mines laid so far.
/// Then each unfinished constraint has a slot, with the mines that it still needs.
type PackedState = u128;
const MINE_BITS: usize = 16;
const SLOT_BITS: usize = 4;
const SLOTS: usize = (PackedState::BITS as usize - MINE_BITS) / SLOT_BITS;

/// Laying `mines` mines in a group leads from one state to another.
struct Transition {
    from: u32,
    to: u32,
    mines: u8,
}

/// Counts the layouts of one component, by dynamic programming.
///
/// The sweep lays mines in one group after another. Two partial layouts merge into one state if
/// they have the same number of mines, and each unfinished constraint still needs the same number.
/// Both can then be completed in the same ways. So a layout is a path through the states, and paths
/// are cheap to count.
pub(super) struct Sweep {
    /// For each state, the ways to reach it.
    ways_to: Vec<BigCount>,
    /// For each group, its size and its transitions.
    groups: Vec<(usize, Vec<Transition>)>,
    /// The mines laid in each of the last states, in rising order.
    totals: Vec<usize>,
}

impl Sweep {
    /// Sweeps `component`, or returns `None` if the slots or the budget run out.
    pub(super) fn of(
        component: &Component,
        constraints: &[Constraint],
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut ways_to = vec![BigCount::ONE];
        let mut groups = Vec::with_capacity(component.groups.len());
        let mut slots = Slots::default();
        let (mut states, mut arrivals) = (vec![0], Vec::new());
        for group in &component.groups {
            let size = group.cells.len();
            let effect = slots.enter(group, constraints)?;
            let first = ways_to.len() - states.len();
            arrivals.clear();
            for mines in 0..=size {
                budget.spend(states.len())?;
                for (from, &state) in (first..).zip(&states) {
                    arrivals.extend(effect.lay(state, mines).map(|next| (next, from, mines)));
                }
            }
            arrivals.sort_by_key(|&(state, ..)| state);

            states.clear();
            let mut transitions = Vec::with_capacity(arrivals.len());
            for merged in arrivals.chunk_by(|a, b| a.0 == b.0) {
                let (to, mut ways) = (ways_to.len() as u32, BigCount::ZERO);
                for &(_, from, mines) in merged {
                    ways += ways_to[from] * binomial(size, mines);
                    transitions.push(Transition { from: from as u32, to, mines: mines as u8 });
                }
                states.push(merged[0].0);
                ways_to.push(ways);
            }
            groups.push((size, transitions));
        }
        // Every slot is empty by now, so a state is just its mines.
        Some(Self { ways_to, groups, totals: states.iter().map(|&state| state as usize).collect() })
    }

    /// If the component has no layout, the first group at which every partial layout fails.
    pub(super) fn dead_end(&self) -> Option<usize> {
        self.groups.iter().position(|(_, transitions)| transitions.is_empty())
    }

    /// The component's layouts, counted by their number of mines.
    pub(super) fn histogram(&self) -> Histogram {
        let ends = &self.ways_to[self.ways_to.len() - self.totals.len()..];
        Histogram::of(&self.totals, ends)
    }

    /// The risk of a cell in each group, by the backward pass of the forward–backward algorithm.
    /// `rest_of_board` gives the ways to lay the rest of the board for each number of mines in this
    /// component.
    pub(super) fn risks(&self, rest_of_board: impl Fn(usize) -> BigCount) -> Vec<f64> {
        // For each state, the ways to go on from it to a whole layout.
        let mut ways_from = vec![BigCount::ZERO; self.ways_to.len() - self.totals.len()];
        ways_from.extend(self.totals.iter().map(|&mines| rest_of_board(mines)));
        let mut risks = vec![0.0; self.groups.len()];
        for (risk, (size, transitions)) in risks.iter_mut().zip(&self.groups).rev() {
            let (mut mined, mut free) = (BigCount::ZERO, BigCount::ZERO);
            for transition in transitions {
                let (from, mines) = (transition.from as usize, usize::from(transition.mines));
                let onward = ways_from[transition.to as usize] * binomial(*size, mines);
                ways_from[from] += onward;
                let layouts = self.ways_to[from] * onward;
                mined += layouts * mines as f64;
                free += layouts * (size - mines) as f64;
            }
            *risk = counts::risk(mined, free);
        }
        risks
    }
}

/// The ways to lay `mines` mines in a group, which has at most eight cells.
fn binomial(cells: usize, mines: usize) -> f64 {
    const FACTORIAL: [f64; 9] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0];
    FACTORIAL[cells] / (FACTORIAL[mines] * FACTORIAL[cells - mines])
}

/// For each slot in use, the index of its constraint and how many of its cells are not swept yet.
#[derive(Default)]
struct Slots([Option<(usize, usize)>; SLOTS]);

impl Slots {
    /// Moves on to `group`, or returns `None` if its constraints need more slots than there are.
    fn enter(&mut self, group: &CellGroup, constraints: &[Constraint]) -> Option<GroupEffect> {
        let mut effect =
            GroupEffect { started: 0, touched: Vec::with_capacity(group.constraints.len()) };
        for &index in &group.constraints {
            let constraint = &constraints[index];
            let held = self.0.iter().position(|slot| slot.is_some_and(|slot| slot.0 == index));
            let slot = held.or_else(|| self.0.iter().position(Option::is_none))?;
            let shift = MINE_BITS + slot * SLOT_BITS;
            if held.is_none() {
                effect.started += (constraint.mines as PackedState) << shift;
            }
            let (_, cells_left) = self.0[slot].get_or_insert((index, constraint.unknowns.len()));
            *cells_left -= group.cells.len();
            effect.touched.push((shift, *cells_left));
        }
        for slot in &mut self.0 {
            slot.take_if(|&mut (_, cells_left)| cells_left == 0);
        }
        Some(effect)
    }
}

/// What one group does to a state.
struct GroupEffect {
    /// The mines needed by the constraints that start at this group, each in its slot.
    started: PackedState,
    /// For each constraint of the group, its slot's bit offset and its cells in later groups.
    touched: Vec<(usize, usize)>,
}

impl GroupEffect {
    /// The state after laying `mines` mines in the group, if its constraints allow that.
    fn lay(&self, state: PackedState, mines: usize) -> Option<PackedState> {
        let mut state = state + self.started + mines as PackedState;
        for &(shift, cells_left) in &self.touched {
            let mines_needed = (state >> shift) as usize % (1 << SLOT_BITS);
            if !(mines..=mines + cells_left).contains(&mines_needed) {
                return None;
            }
            state -= (mines as PackedState) << shift;
        }
        Some(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_overlapping_constraints_are_counted() {
        // One mine in cells 0 to 2, and one in cells 2 to 5. Either cell 2 is the
        // only mine, or there are two mines, in 2 × 3 ways. That makes 7 layouts.
        let constraints = [vec![0, 1, 2], vec![2, 3, 4, 5]];
        let constraints = constraints.map(|unknowns| Constraint { cell: 9, mines: 1, unknowns });
        let component = &components(&constraints)[0];
        let sweep = Sweep::of(component, &constraints, &mut Budget::new(100)).unwrap();
        let layouts = |mines| sweep.histogram().get(mines).fraction_of(BigCount::ONE);
        assert_eq!([1, 2].map(layouts), [1.0, 6.0]);
        assert_eq!(component.cells().collect::<Vec<_>>(), [3, 4, 5, 2, 0, 1]);
        assert_eq!(sweep.risks(|_| BigCount::ONE), [2.0 / 7.0, 1.0 / 7.0, 3.0 / 7.0]);
    }
}
