//! Reads lines of a limited length, forwards or backwards.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Text without the byte-order mark that some editors put before it.
pub(super) fn without_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

pub(crate) struct Line<'a> {
    /// Where it starts in the source.
    pub(super) offset: u64,
    /// Trimmed, or `None` if the line is past the limit.
    pub(crate) text: Option<&'a [u8]>,
}

fn trim(text: &[u8]) -> &[u8] {
    without_mark(text).trim_ascii()
}

/// Lines from first to last.
pub(crate) struct Lines<R> {
    source: BufReader<R>,
    limit: usize,
    line: Vec<u8>,
    offset: u64,
    /// The last line was refused as soon as it passed the limit, and its end is still to come.
    overran: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R, limit: usize) -> Self {
        let source = BufReader::with_capacity(256 << 10, source);
        Self { source, limit, line: Vec::new(), offset: 0, overran: false }
    }

    pub(crate) fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        if std::mem::take(&mut self.overran) {
            self.offset += self.source.skip_until(b'\n')? as u64;
        }
        self.line.clear();
        let with_ending = (self.limit + "\r\n".len()) as u64;
        // Most lines are buffered whole, and `memchr` finds their ends faster than `read_until`.
        if let Some(end) = memchr::memchr(b'\n', self.source.buffer()) {
            self.line.extend_from_slice(&self.source.buffer()[..=end]);
            self.source.consume(end + 1);
        } else {
            (&mut self.source).take(with_ending).read_until(b'\n', &mut self.line)?;
        }
        let length = self.line.len() as u64;
        let offset = self.offset;
        self.offset += length;
        self.overran = length == with_ending && !self.line.ends_with(b"\n");
        let bare = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        let bare = bare.strip_suffix(b"\r").unwrap_or(bare);
        let text = (bare.len() <= self.limit).then(|| trim(bare));
        Ok((length > 0).then_some(Line { offset, text }))
    }

    /// Whether `next` can answer without waiting for the source.
    pub(crate) fn is_ready(&self) -> bool {
        !self.overran && memchr::memchr(b'\n', self.source.buffer()).is_some()
    }

    /// The source, from where the lines have got to.
    pub(crate) fn rest(&mut self) -> &mut impl Read {
        &mut self.source
    }
}

/// Lines from last to first. A line past the limit is the last that it gives,
/// since finding its start could take any time.
pub(super) struct LinesBack<R> {
    source: R,
    limit: usize,
    /// Where the next line ends.
    end: u64,
    window: Vec<u8>,
    window_start: u64,
}

impl<R: Read + Seek> LinesBack<R> {
    /// Most loads need only the last line, so a block is small.
    const BLOCK: u64 = 8 << 10;

    pub(super) fn new(source: R, end: u64, limit: usize) -> Self {
        Self { source, limit, end, window: Vec::new(), window_start: 0 }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        let end = std::mem::take(&mut self.end);
        // The line's own newline is not the one to look for.
        let Some(mut start) = end.checked_sub(1) else { return Ok(None) };
        while start > 0 {
            if end - start > self.limit as u64 {
                return Ok(Some(Line { offset: start, text: None }));
            }
            if !self.holds(&(start - 1..start)) {
                self.read(start.saturating_sub(Self::BLOCK)..start + 1)?;
            }
            let before = &self.window[..(start - self.window_start) as usize];
            let newline = memchr::memrchr(b'\n', before);
            start = self.window_start + newline.map_or(0, |place| place as u64 + 1);
            if newline.is_some() {
                break;
            }
        }
        if !self.holds(&(start..end)) {
            self.read(start..end)?;
        }
        self.end = start;
        let text = &self.window[(start - self.window_start) as usize..][..(end - start) as usize];
        Ok(Some(Line { offset: start, text: Some(trim(text)) }))
    }

    fn holds(&self, range: &Range<u64>) -> bool {
        self.window_start <= range.start
            && range.end <= self.window_start + self.window.len() as u64
    }

    fn read(&mut self, range: Range<u64>) -> io::Result<()> {
        self.window.resize((range.end - range.start) as usize, 0);
        self.window_start = range.start;
        self.source.seek(SeekFrom::Start(range.start))?;
        self.source.read_exact(&mut self.window)
    }
}
