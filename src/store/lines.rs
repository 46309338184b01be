//! Reads lines forwards or backwards. A line has a length limit, so that no input can fill the
//! memory.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Text without the byte-order mark that some editors put before it.
pub(super) fn strip_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

/// A line as bytes, which may not be valid UTF-8.
pub(crate) struct RawLine<'a> {
    /// The offset of its first byte in the source.
    pub(super) offset: u64,
    /// The trimmed text, or `None` if the line is longer than the limit.
    pub(crate) text: Option<&'a [u8]>,
}

impl RawLine<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.is_some_and(<[u8]>::is_empty)
    }
}

pub(super) fn trim(text: &[u8]) -> &[u8] {
    strip_bom(text).trim_ascii()
}

/// Reads lines from first to last.
pub(crate) struct Lines<R> {
    source: BufReader<R>,
    limit: usize,
    line: Vec<u8>,
    offset: u64,
    /// True if the previous line was too long, and the rest of it has not been skipped yet.
    must_skip: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R, limit: usize) -> Self {
        Self::with_buffer(BufReader::with_capacity(256 << 10, source), limit)
    }

    fn with_buffer(source: BufReader<R>, limit: usize) -> Self {
        Self { source, limit, line: Vec::new(), offset: 0, must_skip: false }
    }

    pub(crate) fn next(&mut self) -> io::Result<Option<RawLine<'_>>> {
        if std::mem::take(&mut self.must_skip) {
            self.offset += self.source.skip_until(b'\n')? as u64;
        }
        self.line.clear();
        let limit_with_newline = (self.limit + "\r\n".len()) as u64;
        // Most lines are buffered whole, and `memchr` finds their ends faster than `read_until`.
        if let Some(end) = memchr::memchr(b'\n', self.source.buffer()) {
            self.line.extend_from_slice(&self.source.buffer()[..=end]);
            self.source.consume(end + 1);
        } else {
            (&mut self.source).take(limit_with_newline).read_until(b'\n', &mut self.line)?;
        }
        let length = self.line.len() as u64;
        let offset = self.offset;
        self.offset += length;
        self.must_skip = length == limit_with_newline && !self.line.ends_with(b"\n");
        let text = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        let text = text.strip_suffix(b"\r").unwrap_or(text);
        let text = (text.len() <= self.limit).then(|| trim(text));
        Ok((length > 0).then_some(RawLine { offset, text }))
    }

    /// Skips blank lines, much faster than `next` would, and returns how many there were.
    pub(super) fn skip_blank_lines(&mut self) -> io::Result<u64> {
        let mut count = 0;
        loop {
            let buffer = self.source.fill_buf()?;
            let blanks = &buffer[..buffer.len() - buffer.trim_ascii_start().len()];
            let Some(last) = memchr::memrchr(b'\n', blanks) else { return Ok(count) };
            count += memchr::memchr_iter(b'\n', blanks).count() as u64;
            self.source.consume(last + 1);
            self.offset += last as u64 + 1;
        }
    }

    /// Whether `next` can answer without waiting for the source.
    pub(crate) fn is_ready(&self) -> bool {
        !self.must_skip && memchr::memchr(b'\n', self.source.buffer()).is_some()
    }

    /// The part of the source that has not been read yet.
    pub(crate) fn rest(&mut self) -> &mut impl Read {
        &mut self.source
    }
}

impl<R: Read + Seek> Lines<R> {
    /// For [`line_at`](Self::line_at). Its buffer is small, because a jump may have to fill it again.
    pub(super) fn for_jumping(source: R, limit: usize) -> Self {
        Self::with_buffer(BufReader::with_capacity(2 << 10, source), limit)
    }

    /// The line that starts at `offset`.
    pub(super) fn line_at(&mut self, offset: u64) -> io::Result<Option<RawLine<'_>>> {
        self.source.seek_relative(offset.wrapping_sub(self.offset) as i64)?;
        (self.offset, self.must_skip) = (offset, false);
        self.next()
    }
}

/// Reads lines from last to first. It stops after a line that is too long, because finding the
/// start of that line could take any amount of time.
pub(super) struct ReverseLines<R> {
    source: R,
    limit: usize,
    /// Where the next line ends.
    end: u64,
    /// A buffer with a part of the source, and the offset of that part.
    window: Vec<u8>,
    window_start: u64,
}

impl<R: Read + Seek> ReverseLines<R> {
    /// How much to read at a time. It is small, because most commands need only the last line.
    const BLOCK: u64 = 8 << 10;

    pub(super) fn new(source: R, end: u64, limit: usize) -> Self {
        Self { source, limit, end, window: Vec::new(), window_start: 0 }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<RawLine<'_>>> {
        let end = std::mem::take(&mut self.end);
        // Skip the newline that ends this line, and search backwards for the one before it.
        let Some(mut start) = end.checked_sub(1) else { return Ok(None) };
        while start > 0 {
            if end - start > self.limit as u64 {
                return Ok(Some(RawLine { offset: start, text: None }));
            }
            if !self.window_contains(&(start - 1..start)) {
                self.fill_window(start.saturating_sub(Self::BLOCK)..start + 1)?;
            }
            let before = &self.window[..(start - self.window_start) as usize];
            let newline = memchr::memrchr(b'\n', before);
            start = self.window_start + newline.map_or(0, |place| place as u64 + 1);
            if newline.is_some() {
                break;
            }
        }
        if !self.window_contains(&(start..end)) {
            self.fill_window(start..end)?;
        }
        self.end = start;
        let text = &self.window[(start - self.window_start) as usize..][..(end - start) as usize];
        Ok(Some(RawLine { offset: start, text: Some(trim(text)) }))
    }

    fn window_contains(&self, range: &Range<u64>) -> bool {
        self.window_start <= range.start
            && range.end <= self.window_start + self.window.len() as u64
    }

    fn fill_window(&mut self, range: Range<u64>) -> io::Result<()> {
        self.window.resize((range.end - range.start) as usize, 0);
        self.window_start = range.start;
        self.source.seek(SeekFrom::Start(range.start))?;
        self.source.read_exact(&mut self.window)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_directions_find_the_same_lines_across_blocks() {
        let lines = [0, 1, 8191, 8192, 0, 8193, 20_000, 3].map(|length| vec![b'x'; length]);
        let text = lines.join(&b'\n');
        let (mut forwards, mut offsets) = (Lines::new(&text[..], 30_000), vec![0]);
        for expected in &lines {
            let line = forwards.next().unwrap().unwrap();
            assert_eq!((Some(&line.offset), line.text), (offsets.last(), Some(&expected[..])));
            offsets.push(line.offset + expected.len() as u64 + 1);
        }
        let mut backwards = ReverseLines::new(io::Cursor::new(&text), text.len() as u64, 30_000);
        for (expected, offset) in lines.iter().zip(offsets).rev() {
            let line = backwards.next().unwrap().unwrap();
            assert_eq!((line.offset, line.text), (offset, Some(&expected[..])));
        }
        assert!(forwards.next().unwrap().is_none() && backwards.next().unwrap().is_none());
    }

    #[test]
    fn a_line_past_the_limit_is_refused_and_the_next_is_read() {
        let mut lines = Lines::new(&b"abc\r\nabcd\nabcdefgh\nab"[..], 3);
        for expected in [(0, Some(&b"abc"[..])), (5, None), (10, None), (19, Some(b"ab"))] {
            assert_eq!(lines.next().unwrap().map(|line| (line.offset, line.text)), Some(expected));
        }
    }
}
