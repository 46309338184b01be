//! The commands that look after the files: `doctor` checks or repairs them, and `reset` sets
//! them aside.

use std::borrow::Cow;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::Lang;
use crate::cli::app::App;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::output::file_errors::{display_path, store_error};
use crate::cli::output::{CommandResult, Error, ErrorCode, Reply, json_object};
use crate::cli::terminal::style::{BAD, GOOD, indent, paint, paragraphs};
use crate::store::{self, CheckReport, Folder, RepairReport};
use crate::text::table::Table;
use crate::text::{Text, counted, text};

#[derive(Args)]
pub struct DoctorArgs {
    #[arg(long, help = text!(
        "Copy damaged files aside, and keep every round that can be read",
        "Guarda uma cópia dos ficheiros danificados e recupera as partidas que se conseguem ler",
    ))]
    repair: bool,
}

#[derive(Args)]
pub struct ResetArgs {
    #[arg(long, help = text!("Confirm it", "Confirma"))]
    yes: bool,
}

pub fn doctor(args: &DoctorArgs, app: &mut App) -> CommandResult {
    let lang = app.lang();
    app.check_has_files(&[Verb::Doctor])?;
    let folder = app.store.folder()?;
    let repair = if args.repair { store::repair(folder)? } else { RepairReport::default() };
    let report = store::check(folder)?;
    let is_ok = report.flaw_count == 0;

    let json = || {
        let mut json = json!({
            "ok": is_ok,
            "data_dir": folder.path.to_string_lossy(),
            "state": folder.state_path().to_string_lossy(),
            "history": folder.history_path().to_string_lossy(),
            "open": report.open,
            "finished": report.finished,
            "problems": messages_json(&report, lang),
            "repaired": messages_json(&repair.found, lang),
            "set_aside": paths_json(&repair.copies),
        });
        if args.repair {
            json["kept"] = json!(report.open + report.finished);
            json["dropped"] = json!(repair.dropped);
            json["duplicates"] = json!(repair.duplicates);
            json["names_changed"] = json!(repair.names_changed);
            json["maybe_more_dropped"] = json!(repair.maybe_more_dropped);
        }
        if let Some(first) = report.first_flaws.first() {
            json["error"] = json!(store_error(first).to_json(lang));
        }
        json
    };
    let text = || {
        let mut parts = vec![problems_text(&repair.found)];
        if args.repair {
            parts.push(repair_text(&repair, report.open + report.finished));
        }
        parts.extend([folder_text(folder, &report), problems_text(&report)]);
        if is_ok {
            parts.push(paint(GOOD, text!("All is well.", "Está tudo bem.")));
        }
        paragraphs(parts)
    };
    let reply = app.mode.reply(json, text);
    if is_ok {
        return Ok(reply);
    }
    Ok(Reply { error_code: Some(ErrorCode::Damaged), ..reply }
        .with_next(translate("quente doctor --repair")))
}

pub fn reset(args: &ResetArgs, app: &mut App) -> CommandResult {
    if !args.yes {
        return Err(Error::new(
            ErrorCode::Usage,
            text!(
                "A reset sets every round and record aside.",
                "Recomeçar põe de lado todas as partidas e recordes."
            ),
            text!("To go ahead: quente reset --yes", "Para avançar: quente recomecar --sim"),
        ));
    }
    let moved = app.store.reset()?;
    let text = || {
        if moved.is_empty() {
            return text!("There was nothing to set aside.", "Não havia nada para pôr de lado.");
        }
        let title = text!(
            "Starting afresh. The old files are now:",
            "Recomeçou do zero. Os ficheiros antigos estão agora em:"
        );
        paths_text(title, &moved)
    };
    let json = || json_object("set_aside", paths_json(&moved));
    Ok(app.mode.reply(json, text).with_next(translate("quente set-secret")))
}

/// What a repair kept and what it could not, and where the copies are.
fn repair_text(repair: &RepairReport, kept: u64) -> Text {
    let RepairReport { dropped, duplicates, names_changed, .. } = *repair;
    let at_least = text!("at least ", "pelo menos ").only_if(repair.maybe_more_dropped);
    let mut lines = vec![text!(
        "Rounds kept, finished or open: {kept}. Rounds that could not be kept: \
         {at_least}{dropped}.",
        "Partidas recuperadas, terminadas ou abertas: {kept}. Partidas que não foi possível \
         recuperar: {at_least}{dropped}.",
        at_least
    )];
    if duplicates > 0 {
        lines.push(text!(
            "Duplicates removed: {duplicates}.",
            "Partidas repetidas que foram removidas: {duplicates}."
        ));
    }
    if names_changed > 0 {
        lines.push(text!(
            "Rounds kept with their player's name cut or removed: {names_changed}.",
            "Partidas recuperadas com o nome do jogador encurtado ou apagado: {names_changed}."
        ));
    }
    if !repair.copies.is_empty() {
        let title = text!("What was there is copied to:", "Há uma cópia do conteúdo anterior em:");
        lines.push(paths_text(title, &repair.copies));
    }
    Text::join(lines, "\n")
}

/// Where the files are, and how many rounds they hold.
fn folder_text(folder: &Folder, report: &CheckReport) -> Text {
    let mut table = Table::new("<<");
    table.row([text!("State", "Estado"), display_path(&folder.state_path()).into()]);
    table.row([text!("History", "Histórico"), display_path(&folder.history_path()).into()]);
    table.row([text!("Open rounds", "Partidas abertas"), report.open.into()]);
    table.row([text!("Finished rounds", "Partidas terminadas"), report.finished.into()]);
    indent(table.to_text())
}

fn messages(report: &CheckReport) -> impl Iterator<Item = Text> {
    report.first_flaws.iter().map(|flaw| store_error(flaw).message)
}

fn messages_json(report: &CheckReport, lang: Lang) -> Vec<String> {
    messages(report).map(|message| message.get(lang).into()).collect()
}

/// The list of problems, or nothing if there are none.
fn problems_text(report: &CheckReport) -> Text {
    if report.flaw_count == 0 {
        return Text::default();
    }
    let title = counted(
        report.flaw_count,
        text!("problem found:", "problema encontrado:"),
        text!("problems found:", "problemas encontrados:"),
    );
    let mut lines = vec![paint(BAD, title)];
    lines.extend(messages(report));
    let more = report.flaw_count - report.first_flaws.len() as u64;
    if more > 0 {
        lines.push(text!("… and {more} more.", "… e mais {more}."));
    }
    Text::join(lines, "\n")
}

pub fn paths_text(title: Text, paths: &[PathBuf]) -> Text {
    paths.iter().fold(title, |text, path| text + "\n  " + display_path(path))
}

pub fn paths_json(paths: &[PathBuf]) -> Vec<Cow<'_, str>> {
    paths.iter().map(|path| path.to_string_lossy()).collect()
}
