//! Reads the rounds of a file that somebody hands in.

use std::io::{self, Read};
use std::path::Path;

use crate::store::error::{Error, Flaw};
use crate::store::formats::envelope::{Envelope, FindCheck, MAX_BYTES};
use crate::store::lines::{Lines, RawLine};
use crate::store::read_progress::Pass;

/// Calls `visit` with each round of `source`, after checking it. The `path` is only for errors.
pub(super) fn read_rounds(
    source: impl Read,
    path: &Path,
    find_check: FindCheck,
    mut pass: Pass,
    mut visit: impl FnMut(Envelope) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut lines, mut number) = (Lines::new(source, MAX_BYTES), 1);
    let failed = Error::reading(path);
    loop {
        number += lines.skip_blank_lines().map_err(&failed)?;
        let Some(line) = lines.next().map_err(&failed)? else { return Ok(()) };
        pass.advance(&line);
        let first_number = number;
        number += 1;
        let round = match Envelope::parse_finished(&line, find_check) {
            _ if line.is_blank() => continue,
            _ if line.text.is_some_and(|text| text.starts_with(b"[")) => Err(Flaw::WrongShape),
            // A tool such as `jq` spreads a round over many lines.
            Err(Flaw::Truncated) => {
                let mut text = line.text.unwrap_or_default().to_vec();
                number += read_rest_of_object(&mut lines, &mut text).map_err(&failed)?;
                Envelope::parse_finished(&RawLine { offset: 0, text: Some(&text) }, find_check)
            }
            round => round,
        };
        let round = round.and_then(|round: Envelope| round.check(find_check));
        visit(round.map_err(|flaw| flaw.at(path, Some(first_number)))?)?;
    }
}

/// Adds lines to `text` until its braces are all closed, and returns how many it added. It stops
/// early at a line that starts another round, and at the size limit.
fn read_rest_of_object(lines: &mut Lines<impl Read>, text: &mut Vec<u8>) -> io::Result<u64> {
    let (mut depth, mut count) = (open_braces(text), 0);
    while depth > 0 && text.len() < MAX_BYTES {
        count += lines.skip_blank_lines()?;
        let line = lines.next()?.and_then(|line| line.text);
        let Some(line) = line.filter(|line| !line.starts_with(b"{\"format\"")) else { break };
        depth += open_braces(line);
        count += 1;
        text.push(b' ');
        text.extend(line);
    }
    Ok(count)
}

/// How many more `{` than `}` a line of JSON has outside its strings.
fn open_braces(line: &[u8]) -> i64 {
    let (mut count, mut is_in_string, mut is_escaped) = (0, false, false);
    for &byte in line {
        count +=
            i64::from(byte == b'{' && !is_in_string) - i64::from(byte == b'}' && !is_in_string);
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brace_inside_a_string_does_not_count() {
        assert_eq!(open_braces(br#""player": "{\"}}\\", "round": {"#), 1);
    }
}
