//! The commands that look after the files: `doctor` checks or repairs them, and `reset` sets
//! them aside.

use std::borrow::Cow;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::output::file_wording::{display_path, store_error};
use crate::cli::output::{CommandResult, Error, ErrorCode, Reply, both, json_object, translate};
use crate::cli::terminal::style::{BAD, GOOD, indent, paint, paragraphs};
use crate::store::{self, CheckReport, Folder, RepairReport};
use crate::table::Table;
use crate::{Lang, say};

#[derive(Args)]
pub struct DoctorArgs {
    #[arg(long, help = both!(
        "Copy damaged files aside, and keep every round that can be read",
        "Guarda uma cópia dos ficheiros danificados, e mantém as partidas legíveis",
    ))]
    repair: bool,
}

#[derive(Args)]
pub struct ResetArgs {
    #[arg(long, help = both!("Confirm it", "Confirma"))]
    yes: bool,
}

pub fn doctor(args: &DoctorArgs, app: &mut App) -> CommandResult {
    let lang = app.lang();
    if app.store.is_in_memory() {
        return Err(Error::DoctorWithoutFiles);
    }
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
            "problems": messages(&report, lang),
            "repaired": messages(&repair.found, lang),
            "set_aside": paths_json(&repair.copies),
        });
        if args.repair {
            json["kept"] = json!(report.open + report.finished);
            json["dropped"] = json!(repair.dropped);
            json["duplicates"] = json!(repair.duplicates);
            json["maybe_more_dropped"] = json!(repair.maybe_more_dropped);
        }
        if let Some(first) = report.first_flaws.first() {
            json["error"] = json!(store_error(first, lang));
        }
        json
    };
    let text = |lang: Lang| {
        let mut parts = vec![problems_text(&repair.found, lang)];
        if args.repair {
            parts.push(repair_text(&repair, report.open + report.finished, lang));
        }
        parts.extend([folder_text(folder, &report, lang), problems_text(&report, lang)]);
        if is_ok {
            parts.push(paint(GOOD, lang.pick("All is well.", "Está tudo bem.")));
        }
        paragraphs(parts)
    };
    let reply = app.mode.reply(json, text);
    if is_ok {
        return Ok(reply);
    }
    Ok(Reply { error_code: Some(ErrorCode::Damaged), ..reply }
        .with_next(translate("quente doctor --repair", app.lang())))
}

pub fn reset(args: &ResetArgs, app: &mut App) -> CommandResult {
    if !args.yes {
        return Err(Error::ResetNotConfirmed);
    }
    let moved = app.store.reset()?;
    let text = |lang: Lang| {
        if moved.is_empty() {
            return say!(
                lang,
                "There was nothing to set aside.",
                "Não havia nada para pôr de lado."
            );
        }
        let title = lang.pick(
            "Starting afresh. The old files are now:",
            "Tudo recomeça. Os ficheiros antigos são agora:",
        );
        paths_text(title, &moved)
    };
    let json = || json_object("set_aside", paths_json(&moved));
    Ok(app.mode.reply(json, text).with_next(translate("quente set-secret", app.lang())))
}

/// What a repair kept and what it could not, and where the copies are.
fn repair_text(repair: &RepairReport, kept: u64, lang: Lang) -> String {
    let RepairReport { dropped, duplicates, .. } = *repair;
    let at_least =
        if repair.maybe_more_dropped { lang.pick("at least ", "pelo menos ") } else { "" };
    let mut lines = vec![say!(
        lang,
        "Rounds kept: {kept}. Rounds that could not be kept: {at_least}{dropped}.",
        "Partidas mantidas: {kept}. Partidas que não foi possível manter: {at_least}{dropped}."
    )];
    if duplicates > 0 {
        lines.push(say!(
            lang,
            "Duplicates removed: {duplicates}.",
            "Duplicadas retiradas: {duplicates}."
        ));
    }
    if !repair.copies.is_empty() {
        let title = lang.pick("What was there is copied to:", "O que lá estava ficou copiado em:");
        lines.push(paths_text(title, &repair.copies));
    }
    lines.join("\n")
}

/// Where the files are, and how many rounds they hold.
fn folder_text(folder: &Folder, report: &CheckReport, lang: Lang) -> String {
    let mut table = Table::new("<<");
    table.row([lang.pick("State", "Estado"), &display_path(&folder.state_path())]);
    table.row([lang.pick("History", "Histórico"), &display_path(&folder.history_path())]);
    table.row([lang.pick("Open rounds", "Partidas abertas"), &report.open.to_string()]);
    table.row([lang.pick("Finished rounds", "Partidas terminadas"), &report.finished.to_string()]);
    indent(table)
}

fn messages(report: &CheckReport, lang: Lang) -> Vec<String> {
    report.first_flaws.iter().map(|flaw| store_error(flaw, lang).message).collect()
}

/// The list of problems, or nothing if there are none.
fn problems_text(report: &CheckReport, lang: Lang) -> String {
    if report.flaw_count == 0 {
        return String::new();
    }
    let title = lang.count(
        report.flaw_count,
        ["problem found:", "problems found:"],
        ["problema encontrado:", "problemas encontrados:"],
    );
    let mut lines = [vec![paint(BAD, title)], messages(report, lang)].concat();
    let more = report.flaw_count - report.first_flaws.len() as u64;
    if more > 0 {
        lines.push(say!(lang, "… and {more} more.", "… e mais {more}."));
    }
    lines.join("\n")
}

fn paths_text(title: &str, paths: &[PathBuf]) -> String {
    paths.iter().fold(title.into(), |text, path| format!("{text}\n  {}", display_path(path)))
}

fn paths_json(paths: &[PathBuf]) -> Vec<Cow<'_, str>> {
    paths.iter().map(|path| path.to_string_lossy()).collect()
}
