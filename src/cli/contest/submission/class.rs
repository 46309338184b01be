//! Lists the students of a class, which is a folder or a zip with a folder for each of them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use super::files::is_clutter;
use super::unpack::{Part, entries_of};

/// Moodle names a folder `NAME_ID_assignsubmission_KIND`. Without folders, it puts that and a `_`
/// before the name of each file.
const MOODLE_MARK: &str = "_assignsubmission_";

/// Who a folder belongs to. Moodle gives one student a folder for files and another for text.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    pub id: Option<String>,
}

impl Student {
    /// The student of a folder. If the name is not Moodle's, it is the student's name.
    pub fn of_folder(folder: &str) -> Self {
        split_moodle_name(folder).map_or(Self { name: folder.into(), id: None }, |(who, ..)| who)
    }
}

/// The student, the folder's name, and the file's name, which is empty in the name of a folder.
fn split_moodle_name(name: &str) -> Option<(Student, &str, &str)> {
    let (who, rest) = name.split_once(MOODLE_MARK)?;
    let (student, id) = who.rsplit_once('_')?;
    let file = rest.split_once('_').map_or("", |(_kind, file)| file);
    let folder = name[..name.len() - file.len()].trim_end_matches('_');
    let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
    is_id.then(|| (Student { name: student.into(), id: Some(id.into()) }, folder, file))
}

#[derive(Default)]
pub struct Class {
    /// The name of each student's folder, and where the student's files are.
    pub students: BTreeMap<Student, (String, Vec<Part>)>,
    /// The names of the files that are in no student's folder.
    pub loose_files: BTreeSet<String>,
}

impl Class {
    /// Reads the names in a folder or a zip. It may stop once there are more than `most` students.
    pub fn read(path: &Path, most: usize) -> io::Result<Self> {
        if path.is_dir() { Self::read_folder(path, most) } else { Self::read_zip(path) }
    }

    fn read_folder(path: &Path, most: usize) -> io::Result<Self> {
        let mut class = Self::default();
        let mut paths = Vec::new();
        for entry in fs::read_dir(path)? {
            paths.push(entry?.path());
        }
        paths.retain(|path| !is_left_out(path.file_name().unwrap_or_default().as_ref()));
        paths.sort();
        if let [only] = &paths[..]
            && let Ok(inner) = fs::read_dir(only)
            && inner.flatten().any(|entry| is_moodle_name(entry.file_name().as_ref()))
        {
            return Self::read_folder(only, most);
        }
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if path.is_dir() {
                class.add(&name, Part::Folder(path));
            } else if let Some((folder, file)) = class.place_file(&name)
                && path.symlink_metadata()?.is_file()
            {
                class.add(folder, Part::File(path, file.into()));
            }
            if class.students.len() > most {
                break;
            }
        }
        Ok(class)
    }

    fn read_zip(path: &Path) -> io::Result<Self> {
        // Opening a pipe could block for ever.
        if !path.metadata()?.is_file() {
            return Err(ErrorKind::NotSeekable.into());
        }
        let zip = ZipArchive::new(File::open(path)?)?;
        let mut entries = entries_of(&zip);
        entries.retain(|(_, path)| !is_left_out(path));
        let skipped = usize::from(is_in_one_folder(&entries, path));

        let mut class = Self::default();
        let mut folders = BTreeMap::<String, Vec<(usize, PathBuf)>>::new();
        for (index, path) in entries {
            let mut names = path.iter().skip(skipped);
            let Some(name) = names.next().map(|name| name.to_string_lossy()) else { continue };
            let inside: PathBuf = names.collect();
            if is_left_out(name.as_ref().as_ref()) {
                continue;
            }
            if inside != Path::new("") || zip.by_index_data(index)?.is_dir() {
                folders.entry(name.into()).or_default().push((index, inside));
            } else if let Some((folder, file)) = class.place_file(&name) {
                folders.entry(folder.into()).or_default().push((index, file.into()));
            }
        }
        let zip = Arc::new(Mutex::new(zip));
        for (folder, entries) in folders {
            class.add(&folder, Part::Zipped(Arc::clone(&zip), entries));
        }
        Ok(class)
    }

    /// Folders come in alphabetical order, so Moodle's `file` is a student's first, and names them.
    fn add(&mut self, folder: &str, part: Part) {
        let student = self.students.entry(Student::of_folder(folder));
        student.or_insert_with(|| (folder.into(), Vec::new())).1.push(part);
    }

    /// For a file that is in no folder, the folder and the name that Moodle's prefix stands for.
    /// Any other such file is noted as loose.
    fn place_file<'a>(&mut self, name: &'a str) -> Option<(&'a str, &'a str)> {
        let place = split_moodle_name(name).map(|(_, folder, file)| (folder, file));
        let place = place.filter(|(_, file)| Path::new(file).file_name() == Some(file.as_ref()));
        if place.is_none() {
            self.loose_files.insert(name.into());
        }
        place
    }
}

/// Whether a path starts with a hidden name, or with the folder that macOS adds to a zip.
fn is_left_out(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().starts_with(b".") || path.starts_with("__MACOSX")
}

fn is_moodle_name(name: &Path) -> bool {
    split_moodle_name(&name.to_string_lossy()).is_some()
}

/// Whether a zip was made of the class's folder, and not of what is in it. All its entries are then
/// in one folder, which does not look like one student's.
fn is_in_one_folder(entries: &[(usize, PathBuf)], zip: &Path) -> bool {
    // The names at one depth, of the entries that go on for at least `length` names.
    let names = |depth: usize, length: usize| -> BTreeSet<&OsStr> {
        let paths =
            entries.iter().map(|(_, path)| path).filter(|path| path.iter().count() >= length);
        let names = paths.filter_map(|path| path.iter().nth(depth));
        names.filter(|name| !is_left_out(name.as_ref()) && !is_clutter(name.as_ref())).collect()
    };
    let [top] = Vec::from_iter(names(0, 1))[..] else { return false };
    let (inside, folders) = (names(1, 2), names(1, 3));
    let has_only_folders = folders.len() > 1
        && inside.difference(&folders).all(|name| Path::new(name).extension().is_none());
    !is_moodle_name(top.as_ref())
        && (Some(top) == zip.file_stem()
            || has_only_folders
            || inside.iter().any(|name| is_moodle_name(name.as_ref())))
}
