//! Where the secret of a guessing game comes from: a draw, the command line or a hidden prompt.

use clap::Args;

use crate::cli::app::App;
use crate::cli::output::{Error, UserError, both};
use crate::cli::parse::UserText;
use crate::cli::verbs::SeedArg;
use crate::{Game, Round};

#[derive(Args, Default, PartialEq)]
pub struct SecretArgs {
    #[arg(long, allow_negative_numbers = true, conflicts_with_all = ["random", "seed"], help = both!(
        "Choose the secret; - types it unseen",
        "Escolhe o segredo; com - escreve-se sem ser visto",
    ))]
    pub secret: Option<UserText>,

    #[arg(long, conflicts_with = "seed", help = both!("Let the computer choose", "O computador escolhe"))]
    random: bool,

    #[command(flatten)]
    pub seed: SeedArg,
}

impl SecretArgs {
    /// Whether the user asked for a drawn secret.
    pub fn wants_draw(&self) -> bool {
        self.random || self.seed.seed.is_some()
    }

    /// A round with the secret of `--secret`, or else with a drawn one. `start` makes a round from
    /// the text of a secret, and `prompt` asks for that text.
    pub fn new_round<G: Game>(
        &self,
        settings: G::Settings,
        prompt: &str,
        app: &mut App,
        start: impl Fn(&UserText) -> Result<Round<G>, UserError>,
    ) -> Result<Round<G>, Error> {
        match &self.secret {
            None => self.seed.draw(settings),
            Some(text) if text.as_str() == "-" => app.prompter()?.read_secret(prompt, start),
            Some(text) => Ok(start(text)?),
        }
    }
}
