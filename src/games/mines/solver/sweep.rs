//! Counts the layouts of one part without listing them.
//!
//! The sweep lays mines in one group after another. Two beginnings that used
//! as many mines, and leave each half-done number missing as many, can end in
//! just the same ways, so they merge into one state. A layout is then a path
//! through the states, and paths are cheap to count.

use super::budget::Budget;
use super::frontier::{Group, Number, Part};
use super::tally::Tally;
use super::ways::{self, Ways};

/// The mines laid so far in the low bits, then a slot for each half-done
/// number with the mines that it still misses.
type State = u128;
const MINE_BITS: usize = 16;
const SLOT_BITS: usize = 4;
const SLOTS: usize = (State::BITS as usize - MINE_BITS) / SLOT_BITS;

/// Laying `mines` mines in a group leads from one state to another.
struct Step {
    from: u32,
    to: u32,
    mines: u8,
}

/// Every layout of a part, as paths.
pub(super) struct Sweep {
    /// For each state, the ways to reach it.
    reach: Vec<Ways>,
    /// For each group, its size and its steps.
    groups: Vec<(usize, Vec<Step>)>,
    /// The mines laid in each of the last states, in rising order.
    totals: Vec<usize>,
}

impl Sweep {
    /// Sweeps `part`, unless it is too wide or the budget runs out.
    pub(super) fn of(part: &Part, numbers: &[Number], budget: &mut Budget) -> Option<Self> {
        let (mut reach, mut groups) = (vec![Ways::ONE], Vec::with_capacity(part.groups.len()));
        let mut slots = Slots::default();
        let (mut states, mut arrivals) = (vec![0], Vec::new());
        for group in &part.groups {
            let size = group.cells.len();
            let change = slots.enter(group, numbers)?;
            let first = reach.len() - states.len();
            arrivals.clear();
            for mines in 0..=size {
                budget.spend(states.len())?;
                for (from, &state) in (first..).zip(&states) {
                    arrivals.extend(change.lay(state, mines).map(|next| (next, from, mines)));
                }
            }
            arrivals.sort_by_key(|&(state, ..)| state);

            states.clear();
            let mut steps = Vec::with_capacity(arrivals.len());
            for merged in arrivals.chunk_by(|a, b| a.0 == b.0) {
                let mut ways = Ways::NONE;
                for &(_, from, mines) in merged {
                    ways += reach[from] * choose(size, mines);
                    steps.push(Step {
                        from: from as u32,
                        to: reach.len() as u32,
                        mines: mines as u8,
                    });
                }
                states.push(merged[0].0);
                reach.push(ways);
            }
            groups.push((size, steps));
        }
        // Every slot is empty by now, so a state is just its mines.
        Some(Self { reach, groups, totals: states.iter().map(|&state| state as usize).collect() })
    }

    /// The part's layouts by their number of mines.
    pub(super) fn tally(&self) -> Tally {
        let ends = &self.reach[self.reach.len() - self.totals.len()..];
        Tally::of(&self.totals, ends)
    }

    /// The risk of a cell in each group. `elsewhere` gives the ways to lay the
    /// rest of the board when this part holds so many mines.
    pub(super) fn risks(&self, elsewhere: impl Fn(usize) -> Ways) -> Vec<f64> {
        // For each state, the ways to go on from it to a whole layout.
        let mut finish = vec![Ways::NONE; self.reach.len() - self.totals.len()];
        finish.extend(self.totals.iter().map(|&mines| elsewhere(mines)));
        let mut risks = vec![0.0; self.groups.len()];
        for (risk, (size, steps)) in risks.iter_mut().zip(&self.groups).rev() {
            let (mut mined, mut free) = (Ways::NONE, Ways::NONE);
            for step in steps {
                let (from, mines) = (step.from as usize, usize::from(step.mines));
                let onward = finish[step.to as usize] * choose(*size, mines);
                finish[from] += onward;
                let layouts = self.reach[from] * onward;
                mined += layouts * mines as f64;
                free += layouts * (size - mines) as f64;
            }
            *risk = ways::risk(mined, free);
        }
        risks
    }
}

/// The ways to lay `mines` mines in a group, which has at most eight cells.
fn choose(cells: usize, mines: usize) -> f64 {
    const FACTORIAL: [f64; 9] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0];
    FACTORIAL[cells] / (FACTORIAL[mines] * FACTORIAL[cells - mines])
}

/// For each slot, the number that holds it and that number's cells not swept yet.
#[derive(Default)]
struct Slots([Option<(usize, usize)>; SLOTS]);

impl Slots {
    /// Moves on to `group`, unless its numbers need more slots than there are.
    fn enter(&mut self, group: &Group, numbers: &[Number]) -> Option<Change> {
        let mut change = Change { begun: 0, touched: Vec::with_capacity(group.numbers.len()) };
        for &number in &group.numbers {
            let held = self.0.iter().position(|slot| slot.is_some_and(|slot| slot.0 == number));
            let slot = held.or_else(|| self.0.iter().position(Option::is_none))?;
            let shift = MINE_BITS + slot * SLOT_BITS;
            if held.is_none() {
                change.begun += (numbers[number].mines as State) << shift;
            }
            let (_, cells_left) = self.0[slot].get_or_insert((number, numbers[number].among.len()));
            *cells_left -= group.cells.len();
            change.touched.push((shift, *cells_left));
        }
        for slot in &mut self.0 {
            slot.take_if(|&mut (_, cells_left)| cells_left == 0);
        }
        Some(change)
    }
}

/// What one group does to a state.
struct Change {
    /// The numbers that the sweep meets here first, each in its slot.
    begun: State,
    /// For each number of the group, where its slot is and its cells further on.
    touched: Vec<(usize, usize)>,
}

impl Change {
    /// The state after laying `mines` mines in the group, if its numbers allow that.
    fn lay(&self, state: State, mines: usize) -> Option<State> {
        let mut state = state + self.begun + mines as State;
        for &(shift, cells_left) in &self.touched {
            let missing = (state >> shift) as usize % (1 << SLOT_BITS);
            if !(mines..=mines + cells_left).contains(&missing) {
                return None;
            }
            state -= (mines as State) << shift;
        }
        Some(state)
    }
}
