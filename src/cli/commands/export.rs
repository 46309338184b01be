//! `export`: writes the finished rounds to one file, which `import` reads.

use clap::Args;

use super::round::FilterArgs;
use crate::cli::app::App;
use crate::cli::frontends::GameArg;
use crate::cli::output::out_file::{OutArg, Output};
use crate::cli::output::{CommandResult, to_json};
use crate::store::Envelope;

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    out: OutArg,
}

pub fn export(args: &ExportArgs, app: &mut App) -> CommandResult {
    let filter = args.filter.filter()?;
    let is_wanted = |round: &Envelope| args.game.matches(round) && filter.matches(&round.meta());
    let target = args.out.target(app)?;
    // Replay every round before any is printed, so that damage never leaves half an export.
    let history = app.store.begin_read()?.history();
    for round in history.in_file_order() {
        history.check(&round?)?;
    }
    args.filter.warn_of_no_such_player(app)?;

    let (is_json_reply, mut count) = (app.mode.json && target.is_none(), 0);
    let mut output = Output::create(target)?;
    output.write(if is_json_reply { r#"{"lines":["# } else { "" }, &mut app.console)?;
    for round in app.store.begin_read()?.history().oldest_first()? {
        let Some(round) = Some(round?).filter(is_wanted) else { continue };
        let json = to_ascii(&to_json(&round));
        if is_json_reply {
            output.write_item(&json, &mut app.console)?;
        } else {
            output.write(&(json + "\n"), &mut app.console)?;
        }
        count += 1;
    }
    if is_json_reply { Ok(output.finish_json("]}")) } else { output.finish(count, app) }
}

/// Writes each character of some JSON that is not ASCII as `\uXXXX`. Then no shell's code page can
/// spoil a name.
fn to_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}
