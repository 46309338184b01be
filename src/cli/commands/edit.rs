//! The commands that correct the saved rounds: `history remove` and `players rename`.

use std::borrow::Cow;
use std::collections::BTreeSet;

use clap::{Args, Subcommand};
use serde::Serialize;

use super::doctor::{paths_json, paths_text};
use super::player_names::{Roster, player_name};
use crate::cli::app::App;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::args::{UserText, parse_count};
use crate::cli::complete::ids;
use crate::cli::output::{CommandResult, Error, ErrorCode};
use crate::store::{EditReport, Envelope, PlayerKey};
use crate::text::{count_rounds, counted, text};

const MAX_IDS: usize = 10_000;

#[derive(Subcommand)]
pub enum HistoryVerb {
    Remove(RemoveArgs),
}

#[derive(Subcommand)]
pub enum PlayersVerb {
    Rename(RenameArgs),
}

#[derive(Args)]
pub struct RemoveArgs {
    #[arg(id = ids::ROUNDS, value_name = "ID", value_parser = parse_count, required_unless_present = ids::PLAYER, help = text!(
        "The ids that history lists, up to 10000",
        "Os ids, tal como aparecem no histórico (até 10000)",
    ))]
    ids: Vec<u64>,

    #[arg(id = ids::PLAYER, long = "player", value_name = "NAME", conflicts_with = ids::ROUNDS, help = text!(
        "Remove all the finished rounds of this player",
        "Remove todas as partidas terminadas deste jogador",
    ))]
    // A list, so that a second name is not taken in place of the first.
    player: Vec<UserText>,
}

#[derive(Args)]
pub struct RenameArgs {
    #[arg(id = ids::PLAYER, value_name = "OLD", help = text!("The player's name now", "O nome atual do jogador"))]
    old: UserText,

    #[arg(value_name = "NEW", help = text!("The new name, of up to 40 characters", "O novo nome, com até 40 caracteres"))]
    new: UserText,

    #[arg(long, help = text!(
        "If another player has the new name, join the two",
        "Se outro jogador tiver o novo nome, junta os dois",
    ))]
    force: bool,
}

pub fn remove(args: &RemoveArgs, app: &mut App) -> CommandResult {
    app.check_has_files(&[Verb::History, Verb::Remove])?;
    if args.ids.len() > MAX_IDS {
        return Err(Error::new(
            ErrorCode::BadSettings,
            text!(
                "A removal takes at most {MAX_IDS} ids.",
                "Só é possível remover {MAX_IDS} partidas de cada vez."
            ),
            text!("Remove them in parts.", "Remova-as por partes."),
        ));
    }
    let ids: BTreeSet<u64> = args.ids.iter().copied().collect();
    let players: Vec<PlayerKey> =
        args.player.iter().map(|name| PlayerKey::of(name.as_str())).collect();
    app.store.begin_write()?;
    check_rounds_exist(&ids, &args.player, app)?;

    let is_theirs = |name: &str| !players.is_empty() && players.contains(&PlayerKey::of(name));
    let is_removed = |round: &Envelope| {
        ids.contains(&round.id) || round.player.as_deref().is_some_and(is_theirs)
    };
    let EditReport { rounds, set_aside } = app.store.remove(is_removed)?;
    app.has_saved = true;

    #[derive(Serialize)]
    struct RemovedJson<'a> {
        removed: u64,
        set_aside: Vec<Cow<'a, str>>,
    }
    let text = || {
        let count = counted(
            rounds,
            text!("round removed.", "partida removida."),
            text!("rounds removed.", "partidas removidas."),
        );
        let title = text!(
            " This file has a copy, which import can bring back:",
            " Ficou neste ficheiro uma cópia, que pode importar:"
        );
        paths_text(count + title, set_aside.as_slice())
    };
    Ok(app.mode.reply(
        || RemovedJson { removed: rounds, set_aside: paths_json(set_aside.as_slice()) },
        text,
    ))
}

/// Checks that each id is that of a finished round, and that each player has one.
fn check_rounds_exist(
    ids: &BTreeSet<u64>,
    players: &[UserText],
    app: &mut App,
) -> Result<(), Error> {
    let (mut unknown, mut roster) = (ids.clone(), Roster::default());
    for round in app.store.begin_read()?.history().in_file_order() {
        let round = round?;
        unknown.remove(&round.id);
        if let Some(name) = &round.player {
            roster.add(name);
        }
    }
    let message = if let Some(name) = players.iter().find(|name| !roster.has(name.as_str())) {
        text!("{name} has no finished round.", "{name} não tem partidas terminadas.")
            + roster.nearest_name_text(name)
    } else if let Some(id) = unknown.first() {
        text!("No finished round has the id {id}.", "Nenhuma partida terminada tem o id {id}.")
    } else {
        return Ok(());
    };
    let hint = text!("Nothing was removed. To list them: ", "Nada foi removido. Para as listar: ");
    Err(Error::new(ErrorCode::NoRound, message, hint + translate("quente history")))
}

pub fn rename(args: &RenameArgs, app: &mut App) -> CommandResult {
    app.check_has_files(&[Verb::Players, Verb::Rename])?;
    let (old, new) = (PlayerKey::of(args.old.as_str()), player_name(&args.new)?);
    app.store.begin_write()?;
    let is_merge = check_rename(args, app)?;
    let EditReport { rounds, set_aside } =
        app.store.rename(|name| PlayerKey::of(name) == old, &new, is_merge)?;
    app.has_saved = true;

    #[derive(Serialize)]
    struct RenamedJson<'a> {
        renamed: u64,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        set_aside: Vec<Cow<'a, str>>,
    }
    let text = || {
        let (old, new) = (&args.old, &args.new);
        let count = count_rounds(rounds);
        let copy = text!(
            "\nThe finished ones, with the old name, are copied to:",
            "\nHá uma cópia das partidas terminadas, com o nome antigo, em:"
        );
        text!(
            "{old} is now {new}, in {count}.",
            "{old} passou a chamar-se {new}, em {count}.",
            count
        ) + paths_text(copy, set_aside.as_slice()).only_if(is_merge)
    };
    let reply = app.mode.reply(
        || RenamedJson { renamed: rounds, set_aside: paths_json(set_aside.as_slice()) },
        text,
    );
    Ok(reply.with_next(translate("quente players")))
}

/// Checks that the change of name is allowed. Returns whether it joins two players.
fn check_rename(RenameArgs { old, new, force }: &RenameArgs, app: &mut App) -> Result<bool, Error> {
    let roster = Roster::load(app.store.begin_read()?, &[old.as_str(), new.as_str()])?;
    if !roster.has(old.as_str()) {
        let hint = text!("To list the players: ", "Para listar os jogadores: ")
            + translate("quente players");
        return Err(Error::new(ErrorCode::NoRound, roster.no_such_player_text(old), hint));
    }
    let is_merge =
        roster.has(new.as_str()) && PlayerKey::of(old.as_str()) != PlayerKey::of(new.as_str());
    if is_merge && !force {
        return Err(Error::new(
            ErrorCode::BadSettings,
            text!("{new} is another player already.", "Já existe outro jogador chamado {new}."),
            text!("To join the two, add --force.", "Para juntar os dois, acrescente --forcar."),
        ));
    }
    Ok(is_merge)
}
