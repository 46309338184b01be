//! The options of a new round in a guessing game.

use clap::Args;

use super::traits::GuessingCli;
use crate::Round;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::commands::round::{SeedArg, StartArgs};
use crate::cli::output::Error;
use crate::store::Setup;
use crate::text::{Text, text};

/// The options of a new round: its settings, where its secret comes from, and its player.
#[derive(Args, Default, PartialEq)]
pub struct NewArgs<SettingsArgs: Args> {
    #[command(flatten)]
    pub settings: SettingsArgs,
    #[command(flatten)]
    pub secret: SecretArgs,
    #[command(flatten)]
    pub unaided: UnaidedArg,
    #[command(flatten)]
    pub start: StartArgs,
}

#[derive(Args, Default, PartialEq)]
pub struct UnaidedArg {
    #[arg(long, help = text!(
        "Work it out yourself: only a hint tells what still fits",
        "Não mostra o que ainda é possível, a não ser nas dicas",
    ))]
    pub unaided: bool,
}

impl UnaidedArg {
    pub fn setup(&self) -> Setup {
        Setup { unaided: self.unaided, ..Setup::default() }
    }
}

/// The options that say where the secret comes from.
#[derive(Args, Default, PartialEq)]
pub struct SecretArgs {
    #[arg(
        long,
        allow_negative_numbers = true,
        conflicts_with_all = ["random", "seed"],
        help = text!(
            "Choose the secret; - types it unseen",
            "Define o segredo; com -, é pedido sem aparecer no ecrã",
        ),
    )]
    secret: Option<UserText>,

    #[arg(long, conflicts_with = "seed", help = text!(
        "Let the computer choose",
        "O computador sorteia o segredo",
    ))]
    random: bool,

    #[command(flatten)]
    pub seed: SeedArg,
}

/// Where a secret comes from.
pub enum SecretSource<'a> {
    Drawn,
    Given(&'a UserText),
    /// It is typed unseen, at a prompt.
    Asked,
}

impl<'a> SecretSource<'a> {
    /// A secret on the command line, where `-` means "ask me".
    pub fn from_word(word: &'a UserText) -> Self {
        if word.as_str() == "-" { Self::Asked } else { Self::Given(word) }
    }
}

impl SecretArgs {
    /// The source that the options choose, if they choose one.
    pub fn source(&self) -> Option<SecretSource<'_>> {
        let is_drawn = self.random || self.seed.seed.is_some();
        self.secret
            .as_ref()
            .map(SecretSource::from_word)
            .or(is_drawn.then_some(SecretSource::Drawn))
    }

    /// A round with the secret of `--secret`, or else with a drawn one. `prompt` asks for a secret.
    pub fn new_round<G: GuessingCli>(
        &self,
        settings: G::Settings,
        prompt: &Text,
        app: &mut App,
    ) -> Result<Round<G>, Error> {
        let start = |text: &UserText| G::round_with_secret(settings, text);
        match self.source() {
            None | Some(SecretSource::Drawn) => self.seed.draw(settings),
            Some(SecretSource::Given(text)) => start(text),
            Some(SecretSource::Asked) => app.prompter()?.read_secret(prompt, start),
        }
    }
}
