//! Checks that a board from somewhere else can exist. The rest of the solver relies on that.
//!
//! The question is as hard as solving the board. So where a component is too large to count, a
//! contradiction that logic does not see can pass.

use super::budget::Budget;
use super::frontier::{self, Constraint, Sweep};
use super::logic::{Fact, Logic, Position};
use super::probability::Probabilities;

/// What no layout can satisfy.
pub(crate) enum Contradiction {
    /// The number in the cell with this index, together with the others.
    Number(usize),
    /// The total of mines.
    Total,
}

/// Looks for a contradiction in a position where nothing is marked, the simplest kind first.
pub(crate) fn check(position: Position) -> Result<(), Contradiction> {
    let position = apply_logic(position).map_err(Contradiction::Number)?;
    let constraints = Constraint::all(&position);
    let budget = &mut Budget::for_board(position.grid);
    for component in frontier::components(&constraints) {
        let sweep = Sweep::of(&component, &constraints, budget);
        if let Some(group) = sweep.and_then(|sweep| sweep.dead_end()) {
            return Err(Contradiction::Number(
                constraints[component.groups[group].constraints[0]].cell,
            ));
        }
    }
    let fits = is_total_within_bounds(&position, &constraints) && agrees_with_counting(position);
    if fits { Ok(()) } else { Err(Contradiction::Total) }
}

/// Marks all that logic proves. The error is the first number that cannot be satisfied. It stops
/// there, because later deductions would be false, and could blame a number far from the real error.
fn apply_logic(position: Position) -> Result<Position, usize> {
    if let Some(number) = position.cells(Fact::Open).find(|&number| !position.can_satisfy(number)) {
        return Err(number);
    }
    let mut logic = Logic::new(position);
    while let Some(proven) = logic.step().map(Vec::from_iter) {
        let position = logic.position();
        let mut beside = proven.into_iter().flat_map(|cell| position.around(cell, Fact::Open));
        if let Some(number) = beside.find(|&number| !position.can_satisfy(number)) {
            return Err(number);
        }
    }
    Ok(logic.position().clone())
}

/// A quick test that needs no counting. Numbers that share no cell each need their own mines, and
/// their own free cells.
fn is_total_within_bounds(position: &Position, constraints: &[Constraint]) -> bool {
    let mut taken = vec![false; position.grid.area()];
    let (mut mines, mut free) = (0, 0);
    for constraint in constraints {
        if constraint.unknowns.iter().all(|&cell| !taken[cell]) {
            constraint.unknowns.iter().for_each(|&cell| taken[cell] = true);
            mines += constraint.mines;
            free += constraint.unknowns.len() - constraint.mines;
        }
    }
    !position.is_contradictory()
        && (mines..=position.unknown_left() - free).contains(&position.mines_left())
}

/// Marks the cells that counting proves, and says whether the position can still be satisfied. If no
/// layout fits, counting finds no mine anywhere. It then marks every cell safe, and this test fails.
fn agrees_with_counting(mut position: Position) -> bool {
    let probabilities = Probabilities::of(&position, &mut Budget::for_board(position.grid));
    for (cell, fact) in probabilities.proven(&position) {
        position.mark(cell, fact);
    }
    !position.is_contradictory() && position.mines_left() <= position.unknown_left()
}
