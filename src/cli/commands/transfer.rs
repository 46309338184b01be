//! The commands that move finished rounds between folders: `export` and `import`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use serde_json::value::to_raw_value;

use crate::cli::app::App;
use crate::cli::games::GameArg;
use crate::cli::output::file_wording::display_path;
use crate::cli::output::{CommandResult, Error, both, json_object, to_json, translate};
use crate::cli::parse::{UserText, player_name};
use crate::cli::verbs::FilterArgs;
use crate::decoder::Decoder;
use crate::saved::{GAME_KINDS, expand_home};
use crate::store::{self, Envelope, Flaw, Import, ImportReport};
use crate::{Lang, say};

/// The most that one import reads, which is about four million rounds.
const MAX_IMPORT_BYTES: u64 = 1 << 30;
/// An export is printed in parts of about this size.
const PART_BYTES: usize = 64 << 10;

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    filter: FilterArgs,
}

#[derive(Args)]
pub struct ImportArgs {
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::FilePath, help = both!(
        "Exports, history files or data folders, up to 1 GiB in all; - is stdin",
        "Exportações, históricos ou pastas de dados, até 1 GiB ao todo; - é a entrada",
    ))]
    paths: Vec<PathBuf>,

    #[arg(long, value_name = "NAME", help = both!(
        "Who played the rounds that have no name",
        "Quem jogou as partidas que não têm nome",
    ))]
    // A list, so that a second name is refused. It would otherwise replace the first.
    player: Vec<UserText>,
}

pub fn export(args: &ExportArgs, app: &mut App) -> CommandResult {
    let filter = args.filter.filter()?;
    let is_wanted = |round: &Envelope| args.game.matches(round) && filter.matches(&round.meta());
    // Replay every round before any is printed, so that damage never leaves half an export.
    let history = app.store.begin_read()?.history();
    for round in history.oldest_first() {
        history.check(&round?)?;
    }
    args.filter.warn_of_no_such_player(app)?;

    let (mut lines, mut text) = (Vec::new(), String::new());
    let history = app.store.begin_read()?.history();
    for round in history.oldest_first() {
        let round = &round?;
        if !is_wanted(round) {
            continue;
        }
        if app.mode.json {
            lines.push(to_raw_value(round).map_err(|_| history.error_in(round, Flaw::WrongShape))?);
        } else {
            text.extend([to_json(round).as_str(), "\n"]);
        }
        if text.len() > PART_BYTES {
            app.console.print_raw(&std::mem::take(&mut text));
        }
    }
    app.console.print_raw(&text);
    Ok(app.mode.reply(|| json_object("lines", &lines), |_| String::new()))
}

pub fn import(args: &ImportArgs, app: &mut App) -> CommandResult {
    if app.store.is_in_memory() {
        return Err(Error::ImportWithoutFiles);
    }
    if args.player.len() > 1 {
        return Err(Error::ImportWithTwoPlayers);
    }
    let mut import = Import::new(&GAME_KINDS, args.player.first().map(player_name).transpose()?);
    let paths: Vec<PathBuf> = args.paths.iter().map(|path| expand_home(path)).collect();
    // The size of a file is known at once. A pipe may use what the files leave.
    let mut bytes_left = MAX_IMPORT_BYTES;
    for path in &paths {
        bytes_left =
            bytes_left.checked_sub(known_size(path, &import)?).ok_or(Error::ImportTooBig)?;
    }
    for path in &paths {
        read(path, &mut import, &mut bytes_left, app)?;
    }
    let report = app.store.import(import)?;
    app.has_saved |= report.imported > 0;
    let reply = app.mode.reply(|| report, |lang| report_text(report, lang));
    Ok(reply.with_next(translate("quente players", app.lang())))
}

/// The size of a file, or of a data folder's history. It is 0 if that is not known.
fn known_size(path: &Path, import: &Import) -> Result<u64, Error> {
    let not_a_data_folder = || Error::NotADataFolder(display_path(path));
    let file = if path.is_dir() {
        import.history_in(path).map_err(Error::BadImport)?.ok_or_else(not_a_data_folder)?
    } else {
        path.into()
    };
    Ok(file.metadata().map_or(0, |found| found.len()))
}

fn read(
    path: &Path,
    import: &mut Import,
    bytes_left: &mut u64,
    app: &mut App,
) -> Result<(), Error> {
    if path == Path::new("-") {
        let input = app.input.as_mut().ok_or(Error::PipeInLoop("import"))?;
        return read_pipe(input.rest(), Path::new("stdin"), import, bytes_left);
    }
    if !app.may_read(path) {
        return Err(Error::PipeInLoop("import"));
    }
    if path.is_dir() {
        if import.has_lost_rounds(path) {
            let warning = say!(
                app.lang(),
                "{path} lacks rounds that were saved in it. Only the others can be imported.",
                "Faltam em {path} partidas que lá foram guardadas. Só as outras podem ser importadas.",
                path = display_path(path),
            );
            app.console.warn(&warning, app.lang());
        }
        return import.read_folder(path).map_err(Error::BadImport);
    }
    let cannot_open = |cause| Error::BadImport(store::Error::Read(path.into(), cause));
    let file = Decoder::new(File::open(path).map_err(cannot_open)?);
    if path.is_file() {
        import.read(file, path).map_err(Error::BadImport)
    } else {
        read_pipe(file, path, import, bytes_left)
    }
}

/// Reads a source whose size is not known, and takes its bytes from `bytes_left`.
fn read_pipe(
    source: impl Read,
    path: &Path,
    import: &mut Import,
    bytes_left: &mut u64,
) -> Result<(), Error> {
    let mut source = source.take(*bytes_left + 1);
    let result = import.read(&mut source, path);
    *bytes_left = source.limit().checked_sub(1).ok_or(Error::ImportTooBig)?;
    result.map_err(Error::BadImport)
}

fn report_text(ImportReport { imported, skipped, unnamed }: ImportReport, lang: Lang) -> String {
    let mut text = lang.count(
        imported,
        ["round imported.", "rounds imported."],
        ["partida importada.", "partidas importadas."],
    );
    if skipped > 0 {
        let here = lang.count(
            skipped,
            ["was here already.", "were here already."],
            ["já cá estava.", "já cá estavam."],
        );
        text += &format!(" {here}");
    }
    if unnamed > 0 {
        text += &say!(
            lang,
            "\nWith no player's name, and so in no ranking: {unnamed}. --player names rounds as they are imported.",
            "\nSem nome de jogador, e por isso fora da classificação: {unnamed}. --jogador dá o nome ao importar."
        );
    }
    text
}
