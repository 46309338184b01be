//! Counts how many candidates give each answer to a guess. The search spends most of its time here.
//!
//! It counts for a whole block of neighbouring guesses at once, which reads the memory in order.
//! The search then asks for those guesses one after another.

/// How many guesses are counted at once. The length of a row must be a multiple of this.
pub(super) const BLOCK: usize = 32;
/// With no more answers than this, it is quicker to go through the rows once for each answer,
/// because that can use vector (SIMD) instructions.
const MAX_ANSWERS_COMPARED: usize = 8;

pub(super) struct GroupCounter<'a> {
    /// For each candidate, its answer to each guess.
    rows: &'a [&'a [u8]],
    /// The number of the block that was counted last.
    block: Option<usize>,
    /// For each answer, the size of its group for each guess of that block.
    sizes: Vec<[u16; BLOCK]>,
}

impl<'a> GroupCounter<'a> {
    pub(super) fn new(rows: &'a [&'a [u8]], answer_count: usize) -> Self {
        Self { rows, block: None, sizes: vec![[0; BLOCK]; answer_count] }
    }

    /// The size of the group of each answer to this guess.
    pub(super) fn sizes(&mut self, guess: usize) -> impl Iterator<Item = usize> {
        if self.block != Some(guess / BLOCK) {
            self.count_block(guess / BLOCK);
        }
        self.sizes.iter().map(move |sizes| usize::from(sizes[guess % BLOCK]))
    }

    fn count_block(&mut self, block: usize) {
        self.block = Some(block);
        self.sizes.fill([0; BLOCK]);
        let answers_of = |row: &&[u8]| row.as_chunks::<BLOCK>().0[block];
        if self.sizes.len() > MAX_ANSWERS_COMPARED {
            for answers in self.rows.iter().map(answers_of) {
                for (guess, answer) in answers.into_iter().enumerate() {
                    self.sizes[usize::from(answer)][guess] += 1;
                }
            }
            return;
        }
        // Bytes are the quickest to add, and can count this many rows.
        for rows in self.rows.chunks(u8::MAX.into()) {
            for (wanted, sizes) in (0..).zip(&mut self.sizes) {
                let mut counts = [0_u8; BLOCK];
                for answers in rows.iter().map(answers_of) {
                    for (count, answer) in counts.iter_mut().zip(answers) {
                        *count += u8::from(answer == wanted);
                    }
                }
                for (size, count) in sizes.iter_mut().zip(counts) {
                    *size += u16::from(count);
                }
            }
        }
    }
}
