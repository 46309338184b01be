//! Copies a submission, and works out its commands and the tools that they need. None of the
//! student's code runs yet.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::finder::{Found, Language, find_program, language_of};
use super::{extension, is_archive, is_hidden, unpack};
use crate::cli::contest::referee::bot::Submission;
use crate::cli::contest::referee::failure::{Fault, NotStarted};
use crate::cli::contest::referee::program::{Program, is_pattern};
use crate::cli::contest::sandbox::{Entry, Tool, Toolbox, Workspace, readable_files};

/// The commands of `--build` and `--run`.
pub struct Commands {
    pub build: Option<Program>,
    pub run: Option<Program>,
}

/// A command, and the folder of the copy in which it runs.
#[derive(Clone)]
pub struct Step {
    pub program: Program,
    pub folder: PathBuf,
    pub variables: Vec<(&'static str, OsString)>,
}

pub struct Plan {
    pub workspace: Workspace,
    /// What was in the copy before any build.
    pub handed_in: Vec<Entry>,
    /// The command of `--build`.
    pub own_build: Option<Step>,
    /// The compiler's commands for a program that was found. The first that succeeds is enough.
    pub builds: Vec<Step>,
    pub run: Step,
    /// The source that starts the program. It is `None` with `--run`.
    pub main: Option<PathBuf>,
    pub tools: Vec<Tool>,
    pub readable: Vec<PathBuf>,
}

impl Plan {
    /// Makes the copy inside the folder `scratch`.
    pub fn new(
        submission: &Submission,
        commands: &Commands,
        scratch: &Path,
        toolbox: &mut Toolbox,
    ) -> Result<Self, Fault> {
        let workspace = Workspace::new(scratch)?;
        let copy = workspace.copy();
        let passed_over = unpack(&submission.parts, &copy, commands.run.is_some())?;
        let handed_in: Vec<Entry> = workspace.entries().collect::<io::Result<_>>()?;
        let files = handed_in.iter().filter(|entry| entry.metadata.is_file());
        let files: Vec<PathBuf> = files.map(|entry| entry.path.clone()).collect();

        let mut tools = own_tools(commands, &files, toolbox)?;
        let folder = project_folder(commands, &copy, &files);
        let step = |program: &Program| Step {
            program: program.clone(),
            folder: folder.clone(),
            variables: Vec::new(),
        };
        let (builds, run, main) = match &commands.run {
            Some(run) => (Vec::new(), step(run), None),
            None => {
                let found = match find_program(&copy, &files, submission.main.as_deref()) {
                    Err(Fault::Student(NotStarted::NoSource(files), _)) => {
                        return Err(NotStarted::NoSource([files, passed_over].concat()).into());
                    }
                    found => found?,
                };
                let (builds, run) = steps_of(&found, &mut tools, toolbox)?;
                (builds, run, Some(found.main))
            }
        };
        let own_build = commands.build.as_ref().map(step);
        let readable = readable_files(&tools);
        Ok(Self { workspace, handed_in, own_build, builds, run, main, tools, readable })
    }

    /// The archives that were handed in, and could not be opened.
    pub fn closed_archives(&self) -> Vec<PathBuf> {
        let files = self.handed_in.iter().filter(|entry| entry.metadata.is_file());
        files.map(|entry| entry.path.clone()).filter(|path| is_archive(path)).collect()
    }
}

/// The commands that build and run a program that was found. It adds their tools to `tools`.
fn steps_of(
    found: &Found,
    tools: &mut Vec<Tool>,
    toolbox: &mut Toolbox,
) -> Result<(Vec<Step>, Step), Fault> {
    let (compiler, interpreter) = tools_of(found.language, toolbox)?;
    let step = |tool: &Option<Tool>, args: &[OsString], folder: &Path| {
        let mut words = tool.iter().map(|tool| tool.name.clone()).chain(args.to_vec());
        let program = Program { name: words.next().unwrap_or_default(), args: words.collect() };
        Step { program, folder: folder.into(), variables: found.recipe.variables.clone() }
    };
    let builds =
        found.recipe.builds.iter().map(|args| step(&compiler, args, Path::new(""))).collect();
    let run = step(&interpreter, &found.recipe.run, &found.folder);
    tools.extend(compiler.into_iter().chain(interpreter));
    Ok((builds, run))
}

/// A language's compiler and its interpreter, each if it has one.
fn tools_of(
    language: &Language,
    toolbox: &mut Toolbox,
) -> Result<(Option<Tool>, Option<Tool>), Fault> {
    // An interpreter beside the compiler comes first, because an older `java` would refuse the classes.
    let mut find = |names: &[&str], beside: Option<&Tool>| {
        let near = names.iter().filter_map(|name| Some(beside?.path.with_file_name(name)));
        let mut paths = near.chain(names.iter().map(PathBuf::from));
        match paths.find_map(|path| toolbox.find(path.as_os_str())) {
            None if names.is_empty() => Ok(None),
            None => Err(Fault::MissingTool(names.iter().map(ToString::to_string).collect())),
            tool => Ok(tool),
        }
    };
    let compiler = find(language.compilers, None)?;
    let interpreter = find(language.interpreters, compiler.as_ref())?;
    Ok((compiler, interpreter))
}

/// The tools that `--build` and `--run` name. A Makefile or a script may call more, so the tools of
/// the submission's languages come too, if they are installed.
fn own_tools(
    commands: &Commands,
    files: &[PathBuf],
    toolbox: &mut Toolbox,
) -> Result<Vec<Tool>, Fault> {
    let mut tools = Vec::new();
    for (program, is_build) in [(&commands.build, true), (&commands.run, false)] {
        let Some(program) = program else { continue };
        let is_full_path = Path::new(&program.name).is_absolute();
        // On Windows, `--run bot` is the usual way to name a program of the current folder.
        let is_students =
            !is_build && cfg!(windows) && program.is_bare() && program.args.is_empty();
        if is_students || is_pattern(&program.name) || !(is_full_path || program.is_bare()) {
            continue;
        }
        match toolbox.find(&program.name) {
            Some(tool) => tools.push(tool),
            None if is_build || is_full_path => {
                return Err(Fault::MissingTool(vec![program.name.to_string_lossy().into()]));
            }
            // The build may still make it.
            None => {}
        }
    }
    if commands.build.is_some() || commands.run.is_some() {
        let mut languages: Vec<&Language> =
            files.iter().filter_map(|file| language_of(file)).collect();
        languages.sort_by_key(|language| language.name);
        languages.dedup_by_key(|language| language.name);
        for (compiler, interpreter) in
            languages.iter().flat_map(|language| tools_of(language, toolbox))
        {
            tools.extend(compiler.into_iter().chain(interpreter));
        }
    }
    Ok(tools)
}

/// The folder in which `--build` and `--run` start. It is the top of the submission, unless they
/// name nothing there and all the work is in one folder or zip below.
fn project_folder(commands: &Commands, copy: &Path, files: &[PathBuf]) -> PathBuf {
    // Moodle saves a student's comment as a web page, and macOS leaves hidden files.
    let is_work = |file: &&PathBuf| extension(file) != "html" && !is_hidden(file);
    let files: Vec<&PathBuf> = files.iter().filter(is_work).collect();
    let mut folder = PathBuf::new();
    for name in files.first().and_then(|file| file.parent()).into_iter().flatten() {
        let is_named = |program: &Program| program.names_a_file_in(&copy.join(&folder));
        let inner = folder.join(name);
        if commands.build.iter().chain(&commands.run).any(is_named)
            || !files.iter().all(|file| file.starts_with(&inner))
        {
            break;
        }
        folder = inner;
    }
    folder
}
