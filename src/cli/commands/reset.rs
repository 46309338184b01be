//! `reset`: a fresh start.

use clap::Args;

use crate::cli::app::App;
use crate::cli::failure::Code;
use crate::cli::front::Action;
use crate::cli::reply::{Outcome, keyed};
use crate::cli::trouble::shown;
use crate::cli::words::both;
use crate::lang::say;

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Reset {
    #[arg(long, help = both!("Confirm it", "Confirma"))]
    yes: bool,
}

impl Action for Reset {
    fn run(&self, app: &mut App) -> Outcome {
        let lang = app.voice.lang;
        if !self.yes {
            let message = lang.pick(
                "A reset sets every round and record aside.",
                "Recomeçar põe de lado todos os jogos e recordes.",
            );
            let hint =
                lang.pick("To go ahead: quente reset --yes", "Para avançar: quente reset --yes");
            return Err(Code::Usage.told(message, hint).into());
        }
        let moved = app.store.reset()?;
        let json = || {
            keyed("set_aside", moved.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>())
        };
        let text = |lang| match moved
            .iter()
            .map(|path| format!("\n  {}", shown(path)))
            .collect::<String>()
        {
            paths if paths.is_empty() => {
                say!(lang, "There was nothing to set aside.", "Não havia nada para pôr de lado.")
            }
            paths => say!(
                lang,
                "Starting afresh. The old files are now:{paths}",
                "Tudo recomeça. Os ficheiros antigos são agora:{paths}"
            ),
        };
        Ok(app.voice.reply(json, text).then("quente set-secret"))
    }
}
