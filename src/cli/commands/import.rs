//! `import`: adds the finished rounds of other folders, and says whose they are.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::player_names::player_name;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::complete::ids;
use crate::cli::frontends::find_check;
use crate::cli::output::file_errors::display_path;
use crate::cli::output::{CommandResult, Error, ErrorCode};
use crate::cli::terminal::style::lines;
use crate::store::{self, Flaw, Import, ImportReport, NameClash, Naming, PlayerKey, expand_home};
use crate::text::encoding::decode;
use crate::text::{Text, counted, sanitize, short_list_of, text};

/// The most that one import reads, which is about four million rounds.
const MAX_IMPORT_BYTES: u64 = 1 << 30;
const MAX_NAMES_SHOWN: usize = 10;

#[derive(Args)]
pub struct ImportArgs {
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::FilePath, help = text!(
        "Exports, history files or data folders, up to 1 GiB in all; - is stdin",
        "Ficheiros exportados, históricos ou pastas de dados, até 1 GiB ao todo; - lê da entrada \
         padrão",
    ))]
    paths: Vec<PathBuf>,

    #[arg(id = ids::PLAYER, long = "player", value_name = "NAME", help = text!(
        "Who played the rounds that have no name, even if they are here already",
        "Quem jogou as partidas que não têm nome, mesmo que já cá estejam",
    ))]
    // A list, so that a second name is refused. It would otherwise replace the first.
    player: Vec<UserText>,

    #[arg(id = ids::OTHER_PLAYER, long = "as", value_name = "NAME", conflicts_with = ids::PLAYER, help = text!(
        "Give this name to every round that is added, whatever name it had",
        "Dá este nome a todas as partidas que importar, mesmo que já tenham outro",
    ))]
    new_name: Vec<UserText>,
}

pub fn import(args: &ImportArgs, app: &mut App) -> CommandResult {
    app.check_has_files(&[Verb::Import])?;
    let (names, replaces) =
        if args.new_name.is_empty() { (&args.player, false) } else { (&args.new_name, true) };
    if names.len() > 1 {
        let option = translate(if replaces { "--as" } else { "--player" });
        return Err(Error::new(
            ErrorCode::Usage,
            text!(
                "An import takes only one {option}.",
                "Só pode usar {option} uma vez em cada importação.",
                option
            ),
            text!(
                "Import each player's files separately.",
                "Importe à parte os ficheiros de cada jogador."
            ),
        ));
    }
    let name = names.first().map(player_name).transpose()?;
    let naming = name.clone().map(|name| Naming { name, replaces });
    let mut import = Import::new(find_check, naming, app.store.progress());
    let paths: Vec<PathBuf> = args.paths.iter().map(|path| expand_home(path)).collect();
    // The size of a file is known at once. A pipe may use what the files leave.
    let mut bytes_left = MAX_IMPORT_BYTES;
    for path in &paths {
        bytes_left =
            bytes_left.checked_sub(known_size(path, &import)?).ok_or_else(too_big_error)?;
    }
    for path in &paths {
        read(path, &mut import, &mut bytes_left, app)?;
    }
    import.finish_reading().map_err(name_clash_error)?;
    let report = app.store.import(import)?;
    app.has_saved |= report.imported + report.named > 0;
    let reply = app.mode.reply(|| &report, || report_text(&report, name.as_deref()));
    Ok(reply.with_next(translate("quente players")))
}

/// The size of a file, or of a data folder's history. It is 0 if that is not known.
fn known_size(path: &Path, import: &Import) -> Result<u64, Error> {
    let file = if path.is_dir() {
        import
            .history_in(path)
            .map_err(import_error)?
            .ok_or_else(|| not_a_data_folder_error(path))?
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
    app.check_may_read(path, Verb::Import.name())?;
    if path == Path::new("-") {
        return read_pipe(app.input.rest()?, Path::new("stdin"), import, bytes_left);
    }
    if path.is_dir() {
        if import.read_folder(path).map_err(import_error)? {
            let warning = text!(
                "{path} lacks rounds that were saved in it. Only the others can be imported.",
                "Faltam em {path} partidas que lá tinham sido guardadas. Só é possível importar as \
                 restantes.",
                path = display_path(path),
            );
            app.warn(warning);
        }
        return Ok(());
    }
    let cannot_open = |cause| import_error(store::Error::Read(path.into(), cause));
    let file = decode(File::open(path).map_err(cannot_open)?);
    if path.is_file() {
        import.read(file, path).map_err(import_error)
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
    *bytes_left = source.limit().checked_sub(1).ok_or_else(too_big_error)?;
    result.map_err(import_error)
}

/// `name` is the one that was given with `--player` or `--as`.
fn report_text(report: &ImportReport, name: Option<&str>) -> Text {
    let ImportReport { imported, skipped, named, unnamed, players, skipped_players, .. } = report;
    let mut text = counted(
        *imported,
        text!("round imported", "partida importada"),
        text!("rounds imported", "partidas importadas"),
    );
    // Names alone would suggest that those players played every round.
    text += players_text(players).only_if(*unnamed == 0) + ".";
    if *skipped > 0 {
        let here = counted(
            *skipped,
            text!("was here already", "já cá estava"),
            text!("were here already", "já cá estavam"),
        );
        text = text + " " + here + players_text(skipped_players) + ".";
    }
    if let Some(name) = name.filter(|_| *named > 0).map(UserText::new) {
        let count = counted(
            *named,
            text!("of them had no name, and now has", "delas não tinha nome e passou a ter"),
            text!("of them had no name, and now have", "delas não tinham nome e passaram a ter"),
        );
        text += text!("\n{count} the name {name}.", "\n{count} o nome {name}.", count);
    }
    if *unnamed > 0 {
        let count = counted(
            *unnamed,
            text!("round has no player", "partida não tem jogador"),
            text!("rounds have no player", "partidas não têm jogador"),
        );
        text += text!(
            "\n{count}. A ranking needs a name: to give one, import again with --player.",
            "\n{count}. A classificação precisa de um nome: para o dar, importe de novo com \
             --jogador.",
            count
        );
    }
    let is_other =
        |other: &&String| name.is_some_and(|name| PlayerKey::of(name) != PlayerKey::of(other));
    let is_told = |name: &&String| report.other_names.iter().any(|names| names.here == **name);
    let others = players.union(skipped_players).filter(|name| is_other(name) && !is_told(name));
    let others = names_text(others);
    if !others.is_empty() {
        text += text!(
            "\nSome rounds kept another name: {others}. --as replaces the name of each round that \
             it adds. For rounds that are here, use quente players rename, or remove them and \
             import them again.",
            "\nAlgumas partidas mantiveram outro nome: {others}. --como só muda o nome nas \
             partidas que acrescenta. Para as que já cá estão, use quente jogadores renomear, ou \
             remova-as e importe-as de novo.",
            others
        );
    }
    lines([text, doubts_text(report)])
}

/// A line for each name that may not be the true player's.
fn doubts_text(report: &ImportReport) -> Text {
    let other_names = report.other_names.iter().map(|names| {
        let (in_file, here) = (UserText::new(&names.in_file), UserText::new(&names.here));
        text!(
            "Rounds that came with the name {in_file} are here already under the name {here}.",
            "Há partidas que vieram com o nome {in_file} e já cá estão com o nome {here}."
        )
    });
    let shared_names = report.shared_names.iter().map(|shared| {
        let files = shared.files.iter().map(|file| display_path(Path::new(file)).into());
        text!(
            "The name {name} comes from files that share no round: {files}. They now count as one \
             player. If they are not, remove that player's rounds and import each file with --as.",
            "O nome {name} aparece em ficheiros sem partidas em comum: {files}. Passa a contar \
             como um só jogador. Se forem pessoas diferentes, remova essas partidas e importe cada \
             ficheiro com --como.",
            name = UserText::new(&shared.player),
            files = short_list_of(files, MAX_NAMES_SHOWN),
        )
    });
    lines(other_names.chain(shared_names))
}

fn name_clash_error(NameClash(sources): NameClash) -> Error {
    let [one, other] = sources.map(|source| {
        let (name, path) =
            (UserText::new(source.player.unwrap_or_default()), display_path(&source.path));
        text!("{name} in {path}", "{name} em {path}")
    });
    Error::new(
        ErrorCode::Inconsistent,
        text!(
            "The same round has two names: {one}, and {other}.",
            "A mesma partida aparece com dois jogadores diferentes: {one} e {other}.",
            one,
            other
        ),
        text!(
            "Nothing was imported. Find out who played it, and leave the other file out.",
            "Nada foi importado. Apure quem a jogou e deixe o outro ficheiro de fora."
        ),
    )
}

/// The names in brackets, or nothing if there are none.
fn players_text(names: &BTreeSet<String>) -> Text {
    let list = names_text(names.iter());
    text!(" (played by {list})", " (de {list})", list).only_if(!names.is_empty())
}

fn names_text<'a>(names: impl Iterator<Item = &'a String>) -> Text {
    short_list_of(names.map(|name| sanitize(name, 80).into()), MAX_NAMES_SHOWN)
}

/// The error for a file to import. The usual hints are about the user's own folder.
fn import_error(error: store::Error) -> Error {
    let is_encoding = matches!(error, store::Error::Flawed { flaw: Flaw::NotUtf8, .. });
    let error = Error::from(error);
    let advice = match error.code {
        _ if is_encoding => text!("Save the file as UTF-8.", "Guarde o ficheiro em UTF-8."),
        ErrorCode::Damaged => text!(
            "The file must be what quente export writes, without --json.",
            "O ficheiro tem de ter sido criado por quente exportar, sem --json.",
        ),
        ErrorCode::NewerFormat => text!("Update quente.", "Atualize o quente."),
        ErrorCode::BadSettings => error.hint.clone(),
        _ => text!("Check that, and try again.", "Verifique e tente de novo."),
    };
    error.with_hint(text!("Nothing was imported. ", "Nada foi importado. ") + advice)
}

fn not_a_data_folder_error(path: &Path) -> Error {
    let path = display_path(path);
    Error::new(
        ErrorCode::Io,
        text!(
            "{path} is not a data folder: it has no history.jsonl.",
            "{path} não é uma pasta de dados: não tem history.jsonl."
        ),
        text!(
            "To import each file in it, end its name with /*",
            "Para importar todos os ficheiros dessa pasta, acrescente /* ao nome"
        ),
    )
}

fn too_big_error() -> Error {
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "An import takes at most 1 GiB. Nothing was imported.",
            "Só é possível importar 1 GiB de cada vez. Nada foi importado."
        ),
        text!("Import it in parts.", "Importe por partes."),
    )
}
