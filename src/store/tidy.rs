//! Undoes what editors and other tools do to the JSON of a round, for a repair. Nothing here is a
//! guess: the result is kept only if it then replays as a valid round.

use encoding_rs::WINDOWS_1252;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::envelope::{ENVELOPE_KEYS, MAX_ID};
use super::format::ROUND_KEYS;

const STATUSES: [&str; 4] = ["playing", "won", "lost", "given-up"];

/// The JSON value that `text` starts with, whatever follows it.
pub(super) fn first_value(text: &[u8]) -> Option<&RawValue> {
    Deserialize::deserialize(&mut Deserializer::from_slice(text)).ok()
}

/// Copies of the round that `text` starts with, each tidied in another way. Those that are valid
/// are all the same round.
pub(super) fn tidied_copies(text: &[u8]) -> Vec<Value> {
    let Some(mut envelope) = parse_leniently(text) else { return Vec::new() };
    keep_only(&mut envelope, &ENVELOPE_KEYS);
    let Some(round) = envelope.get_mut("round").filter(|round| round.is_object()) else {
        return Vec::new();
    };
    keep_only(round, &ROUND_KEYS);
    // The status follows from the moves and from `ended`, so an unreadable one can be found again.
    let statuses = match STATUSES.into_iter().find(|&status| round["status"] == status) {
        Some(status) => vec![status],
        None => STATUSES.into(),
    };
    let mut copies = Vec::new();
    for status in statuses {
        // A name is text even if it is all digits, and so are the codes of some games.
        for text_keys in [&["player"][..], &["player", "secret", "moves"]] {
            let mut copy = envelope.clone();
            copy["round"]["status"] = status.into();
            restore_whole_numbers(&mut copy, text_keys);
            copies.push(copy);
        }
    }
    copies
}

/// Parses JSON that may have trailing commas, and may be in Windows-1252.
fn parse_leniently(text: &[u8]) -> Option<Value> {
    let text = without_trailing_commas(text);
    let parse = |text: &[u8]| serde_json::from_str(first_value(text)?.get()).ok();
    parse(&text).or_else(|| parse(WINDOWS_1252.decode_without_bom_handling(&text).0.as_bytes()))
}

fn without_trailing_commas(text: &[u8]) -> Vec<u8> {
    let (mut kept, mut is_in_string, mut is_escaped) = (Vec::new(), false, false);
    for &byte in text {
        if !is_in_string && matches!(byte, b'}' | b']') && kept.trim_ascii_end().ends_with(b",") {
            kept.truncate(kept.trim_ascii_end().len() - 1);
        }
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        kept.push(byte);
    }
    kept
}

fn keep_only(object: &mut Value, keys: &[&str]) {
    if let Some(object) = object.as_object_mut() {
        object.retain(|key, _| keys.contains(&key.as_str()));
    }
}

/// Turns `12.0` and `"12"` back into `12`, except under `text_keys`.
fn restore_whole_numbers(value: &mut Value, text_keys: &[&str]) {
    let number = match value {
        Value::Array(items) => {
            return items.iter_mut().for_each(|item| restore_whole_numbers(item, text_keys));
        }
        Value::Object(keys) => {
            let others = keys.iter_mut().filter(|(key, _)| !text_keys.contains(&key.as_str()));
            return others.for_each(|(_, value)| restore_whole_numbers(value, text_keys));
        }
        Value::String(text) => text.parse().ok(),
        _ => value.as_f64(),
    };
    if let Some(number) = number.filter(|n: &f64| n.fract() == 0.0 && n.abs() <= MAX_ID as f64) {
        *value = (number as i64).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_inside_a_string_is_not_a_trailing_comma() {
        let text = br#"{"a":",}\",]\\","b":[1, ] , }"#;
        assert_eq!(without_trailing_commas(text), br#"{"a":",}\",]\\","b":[1] }"#);
    }
}
