//! How a guess splits the candidates.

/// The size of each answer's group. The winning answer comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Split(pub(crate) Vec<u64>);

impl Split {
    /// Counts answers, numbered with 0 for the winning one.
    pub(crate) fn of(answers: impl Iterator<Item = usize>) -> Self {
        let mut sizes = vec![0; 128];
        answers.for_each(|answer| sizes[answer] += 1);
        Self(sizes)
    }

    pub(crate) fn candidates(&self) -> u64 {
        self.0.iter().sum()
    }

    pub(crate) fn can_win(&self) -> bool {
        self.0.first().is_some_and(|&size| size > 0)
    }

    pub(crate) fn groups(&self) -> u64 {
        self.0.iter().filter(|&&size| size > 0).count() as u64
    }

    pub(crate) fn worst(&self) -> u64 {
        self.0.iter().skip(1).copied().max().unwrap_or(0)
    }
}
