//! What the `FromStr` implementations of the games share.

use std::fmt::Display;
use std::str::FromStr;

/// The error of parsing a level, a clue, a cell or another value of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseError {
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn expected(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// Parses two numbers with a comma between them, such as `3,5`.
pub(crate) fn parse_pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Finds the one of `values` that displays as `text`, in upper or lower case.
pub(crate) fn parse_name<T: Copy + Display>(text: &str, values: &[T]) -> Option<T> {
    values.iter().copied().find(|value| value.to_string().eq_ignore_ascii_case(text.trim()))
}
