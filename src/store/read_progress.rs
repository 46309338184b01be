//! Tells whoever waits how far a long read has got. The store only counts, and draws nothing.

use std::rc::Rc;

use super::lines::RawLine;

/// A report is made each time that this many more bytes have been read.
const BYTES_PER_REPORT: u64 = 256 << 10;

/// A function that is told the bytes read so far, and the size of the file, or 0 if that is not known.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Rc<dyn Fn(u64, u64)>>);

impl Progress {
    pub(crate) fn new(report: impl Fn(u64, u64) + 'static) -> Self {
        Self(Some(Rc::new(report)))
    }

    /// Starts a pass through a file of this size. A command may make several.
    pub(super) fn pass(&self, size: u64) -> Pass {
        Pass { progress: self.clone(), size, done: 0 }
    }
}

pub(super) struct Pass {
    progress: Progress,
    size: u64,
    done: u64,
}

impl Pass {
    /// Counts a line that has been read.
    pub(super) fn advance(&mut self, line: &RawLine) {
        self.advance_by(line.text.map_or(0, <[u8]>::len) + 1);
    }

    pub(super) fn advance_by(&mut self, bytes: usize) {
        let reports_before = self.done / BYTES_PER_REPORT;
        self.done += bytes as u64;
        if let Some(report) = &self.progress.0
            && self.done / BYTES_PER_REPORT > reports_before
        {
            report(self.done, self.size);
        }
    }
}
