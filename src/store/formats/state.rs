//! The keys of `state.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{json, to_writer};

use super::FORMAT;
use crate::store::state::{Checkpoint, State};

/// A [`State`] as it is parsed from the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedState<'a> {
    pub format: u64,
    pub next_id: u64,
    pub finished: Option<u64>,
    #[serde(rename = "mark")]
    pub checkpoint: Option<Checkpoint>,
    #[serde(default)]
    pub lost: Vec<Checkpoint>,
    #[serde(default)]
    pub removals: BTreeSet<u64>,
    pub latest: BTreeMap<String, u64>,
    #[serde(default)]
    pub offsets: BTreeMap<String, u64>,
    #[serde(borrow)]
    pub open: BTreeMap<String, &'a RawValue>,
}

impl State {
    /// Writes the JSON. Each open round is on a line of its own, so that an error can name the line.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (next_id, finished) = (self.next_id, json!(self.finished));
        let (checkpoint, lost) = (json!(self.checkpoint), json!(self.lost));
        let (latest, offsets) = (json!(self.latest), json!(self.offsets));
        write!(out, r#"{{"format":{FORMAT},"next_id":{next_id},"finished":{finished},"#)?;
        write!(out, r#""mark":{checkpoint},"lost":{lost},"removals":{},"#, json!(self.removals))?;
        write!(out, r#""latest":{latest},"offsets":{offsets},"open":{{"#)?;
        for (index, (game, open)) in self.open.iter().enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            to_writer(&mut *out, game)?;
            out.write_all(b":")?;
            open.write(game, out)?;
        }
        out.write_all(b"\n}}\n")
    }
}
