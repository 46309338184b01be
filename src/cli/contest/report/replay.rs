//! The command that plays a failed round again, quoted so that it can be pasted into a shell.

use super::ContestSetup;
use super::round::RoundReport;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::contest::protocol::settings_options;
use crate::cli::contest::referee::bot::Bot;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::quoting::option_value;
use crate::text::Text;

/// The command that replays a round of the bot at `index`.
pub fn replay_command<G: GameCli>(
    setup: &ContestSetup<G>,
    index: usize,
    bot: &Bot,
    round: &RoundReport<G>,
) -> Text {
    let mut words = vec![format!("{} {}", G::INFO.prefix, Verb::Contest)];
    words.extend(settings_options(&setup.contest.protocol));
    words.extend(setup.args.timeout.map(|seconds| format!("--timeout {seconds}")));
    words.push(round.round_options());
    let mut command = translate(&words.join(" "));
    for (option, value) in setup.args.bots.options_for(index, bot) {
        command = command + " " + translate(option);
        if let Some(value) = value {
            command += option_value(&value);
        }
    }
    command
}
