//! A file of results that are slow to work out. Losing it costs only time, so it takes no lock, and
//! every failure is ignored.

use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use fnv::FnvHasher;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use super::files::{self, Folder};
use super::formats::envelope::MAX_BYTES;

/// Raise this when a solver's reviews change within one version, so that old results are not used.
const REVISION: u8 = 3;

/// The file has a checksum on its first line, and JSON on its second.
pub(crate) struct Cache {
    path: PathBuf,
}

impl Cache {
    pub(super) fn new(folder: &Folder, name: &str) -> Self {
        Self { path: folder.path.join("cache").join(name) }
    }

    /// The saved value. It is `None` if the file is missing or damaged, or is from another release.
    pub(crate) fn load<T: DeserializeOwned>(&self) -> Option<T> {
        let (file, mut text) = (files::open_if_exists(&self.path).ok()??, String::new());
        file.take(MAX_BYTES as u64).read_to_string(&mut text).ok()?;
        let (saved_checksum, json) = text.split_once('\n')?;
        serde_json::from_str(json).ok().filter(|_| saved_checksum == checksum(json))
    }

    pub(crate) fn save(&self, value: &impl Serialize) {
        let save = || -> io::Result<()> {
            let (folder, json) = (files::parent(&self.path), serde_json::to_string(value)?);
            files::create_folder(folder)?;
            let mut file = NamedTempFile::new_in(folder)?;
            write!(file, "{}\n{json}", checksum(&json))?;
            file.persist(&self.path)?;
            Ok(())
        };
        let _ = save();
    }
}

fn checksum(json: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{} {REVISION} {json}", env!("CARGO_PKG_VERSION")).as_bytes());
    hasher.finish().to_string()
}
