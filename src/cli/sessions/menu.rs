//! `menu`: the assignment's five options, as a loop over the handlers of Hot and Cold.

use super::play;
use super::scoreboard::Scoreboard;
use crate::Round;
use crate::cli::app::App;
use crate::cli::args::portuguese_names::{is_help, is_quit, translate};
use crate::cli::args::verb::Verb;
use crate::cli::args::{UserText, parse_count};
use crate::cli::commands::quit::quit;
use crate::cli::commands::round::{self, StartArgs};
use crate::cli::frontends::guessing::{UnaidedArg, unaided_tip};
use crate::cli::frontends::hot_cold::{self, LevelRecordsArgs};
use crate::cli::frontends::traits::GameText;
use crate::cli::output::{CommandResult, Error, ErrorCode, Reply, Session};
use crate::cli::terminal::style::{FAINT, STRONG, indent, lines, paint, paragraphs};
use crate::cli::terminal::width::fit_items;
use crate::cli::terminal::{EditorOptions, InputLine};
use crate::hot_cold::{HotCold, Level};
use crate::store::Setup;
use crate::text::{Text, text};

/// What the menu remembers from one round to the next.
struct Menu<'a> {
    /// The level of the last number that was set. It is the default for the next.
    level: Level,
    unaided: &'a UnaidedArg,
    scoreboard: Option<Scoreboard>,
}

/// Runs the menu. The `players`, if any, take turns to guess. With `rounds`, that is a match, which
/// ends when each of them has guessed so many.
pub fn menu(
    players: &[UserText],
    rounds: Option<u64>,
    unaided: &UnaidedArg,
    app: &mut App,
) -> CommandResult {
    if app.mode.json {
        return Err(Error::new(
            ErrorCode::Usage,
            text!(
                "The menu is for people, and has no JSON.",
                "O menu é interativo e não responde em JSON."
            ),
            text!("For scripts: quente batch", "Para scripts: quente lote"),
        ));
    }
    let scoreboard = Scoreboard::start(players, rounds, app)?;
    if rounds.is_some() {
        // A match that was killed may have left a turn open.
        end_match(app)?;
        check_no_round_is_begun(app)?;
    }
    let mut menu = Menu { level: Level::Easy, unaided, scoreboard };
    app.mode.session = Session::Menu;
    menu.run(app)?;
    if menu.is_match() {
        end_match(app)?;
    }
    if app.console.is_closed() {
        return Ok(Reply::failed(ErrorCode::Io));
    }
    let score = menu.scoreboard.map(|board| board.final_text()).unwrap_or_default();

    let farewell = quit(app)?;
    Ok(Reply { text: paragraphs([score, farewell.text]), ..farewell })
}

impl Menu<'_> {
    /// Runs one option after another, until the user leaves or the output is lost.
    fn run(&mut self, app: &mut App) -> Result<(), Error> {
        let words =
            ["1", "2", "3", "4", "5", Verb::Review.name(), Verb::Help.name()].map(translate);
        let mut editor_options =
            EditorOptions::offering(words.map(|word| word.get(app.lang()).into()).into());
        let opening = self.opening_text(app)?;
        app.print_line(opening);
        while !app.console.is_closed() {
            let choice =
                match app.prompter()?.read_line(&text!("Option: ", "Opção: "), &editor_options)? {
                    InputLine::End => break,
                    InputLine::TooLong => UserText::new("…"),
                    InputLine::Text(choice) => choice,
                };
            if let Some(board) = &self.scoreboard {
                app.player = Some(UserText::new(board.guesser()));
            }
            let result = match choice.as_str() {
                "" if app.is_interactive() => continue,
                "1" => self.set_number(app),
                "2" => self.play(app),
                "3" => top(app),
                "4" => records(app),
                "5" | "0" => break,
                word if Verb::typed(word) == Some(Verb::Review) => {
                    round::review::<HotCold>(None, false, app)
                }
                word if is_quit(word) => break,
                word if is_help(word) => {
                    app.print_line(options_text());
                    continue;
                }
                _ => {
                    // It stays out of the history: it may be a secret that was typed too soon.
                    let _ = app.save_and_print(Err(not_an_option_error()));
                    continue;
                }
            };
            if app.is_interactive() {
                editor_options.history.push(choice.as_str().into());
            }
            match app.commit().and(result) {
                Err(error) if error.is_about_files() => return Err(error),
                Err(error) if error.code == ErrorCode::Quit => break,
                // Ctrl-C or Ctrl-D at a question is a way back to the menu.
                Err(error) if error.code == ErrorCode::Cancelled => {}
                result => {
                    let _ = app.save_and_print(result.map(Reply::without_next));
                }
            }
            self.print_score(choice.as_str() == "4", app)?;
            if self.scoreboard.as_ref().is_some_and(Scoreboard::is_match_over) {
                app.print_line(Text::default());
                break;
            }
            let has_played = choice.as_str() == "2" && !round::has_open_round::<HotCold>(app)?;
            app.print_line(short_options_text(has_played && app.input.is_terminal()));
        }
        Ok(())
    }

    fn is_match(&self) -> bool {
        self.scoreboard.as_ref().is_some_and(Scoreboard::is_match)
    }

    /// The options in full, and what is said only once.
    fn opening_text(&self, app: &mut App) -> Result<Text, Error> {
        let rules = self.scoreboard.as_ref().map(Scoreboard::rules_text).unwrap_or_default();
        if !app.input.is_terminal() || self.unaided.unaided {
            return Ok(lines([options_text(), rules]));
        }
        let only_player = app.player.clone();
        let players = match &self.scoreboard {
            Some(board) => board.players().iter().map(|name| Some(name.as_str())).collect(),
            None => vec![only_player.as_ref().map(UserText::as_str)],
        };
        Ok(lines([options_text(), rules, unaided_tip(&players, app)?]))
    }

    /// Prints the score if a round has just changed it, or if the user asked for it.
    fn print_score(&mut self, is_asked: bool, app: &mut App) -> Result<(), Error> {
        let Some(board) = &mut self.scoreboard else { return Ok(()) };
        let has_changed = board.update(app)?;
        if board.is_match_over() {
            return Ok(());
        }
        if is_asked || has_changed {
            app.print_line(board.score_text());
        }
        if has_changed {
            app.print_line(board.next_turn_text());
        }
        Ok(())
    }

    fn set_number(&mut self, app: &mut App) -> CommandResult {
        if self.is_match() && !self.is_turn_open(app)? {
            check_no_round_is_begun(app)?;
        }
        let setup = Setup { in_match: self.is_match(), ..self.unaided.setup() };
        let reply = round::start(&StartArgs::default(), setup, app, |app| self.new_round(app))?;
        self.begin_turn(app)?;
        Ok(reply)
    }

    fn is_turn_open(&self, app: &mut App) -> Result<bool, Error> {
        let open = app.store.begin_read()?.open_round::<HotCold>()?;
        Ok(open
            .zip(self.scoreboard.as_ref())
            .is_some_and(|(open, board)| board.is_turn(&open.meta)))
    }

    /// Tells the scoreboard that the open round is the one to score.
    fn begin_turn(&mut self, app: &mut App) -> Result<(), Error> {
        let open = app.store.begin_read()?.open_round::<HotCold>()?;
        if let Some((open, board)) = open.zip(self.scoreboard.as_mut()) {
            board.begin_turn(&open.meta);
        }
        Ok(())
    }

    /// Says whose turn it is, and asks for the secret and the level. A match has only one level.
    fn new_round(&mut self, app: &mut App) -> Result<Round<HotCold>, Error> {
        if let Some(board) = &self.scoreboard {
            app.print_line(board.turn_text());
        }
        let round = match self.scoreboard.as_ref().and_then(Scoreboard::match_level) {
            Some(level) => hot_cold::ask_secret(level, app)?,
            None if self.is_match() => {
                hot_cold::ask_secret(hot_cold::ask_level(self.level, app)?, app)?
            }
            None => hot_cold::ask_secret_and_level(self.level, app)?,
        };
        self.level = *round.view().settings();
        Ok(round)
    }

    /// Plays the open round. If there is none, it asks for a secret first. A match plays only the
    /// rounds that were set in it.
    fn play(&mut self, app: &mut App) -> CommandResult {
        let opening = if self.is_match() && !self.is_turn_open(app)? {
            self.set_number(app)?
        } else {
            let (setup, new_round) = (self.unaided.setup(), |app: &mut App| self.new_round(app));
            let opening =
                round::start_or_resume(&StartArgs::default(), setup, false, app, new_round)?;
            self.begin_turn(app)?;
            opening
        };
        let last_answer = play::<HotCold>(opening, app);
        app.mode.session = Session::Menu;
        last_answer
    }
}

/// Makes a turn that was left open an ordinary round, which is lost only if it has moves.
fn end_match(app: &mut App) -> Result<(), Error> {
    if app.store.begin_read()?.open_round::<HotCold>()?.is_some_and(|open| open.meta.in_match) {
        app.store.begin_write()?.end_match::<HotCold>()?;
    }
    app.commit()
}

/// Refuses to start a turn of a match in place of a round that somebody has begun.
fn check_no_round_is_begun(app: &mut App) -> Result<(), Error> {
    if !app.store.begin_read()?.open_round::<HotCold>()?.is_some_and(|open| open.has_progress()) {
        return Ok(());
    }
    Err(Error::new(
        ErrorCode::RoundOpen,
        text!(
            "A round of Hot and Cold is still open, and a match needs new rounds.",
            "Ainda há uma partida de Quente e Frio aberta, e um desafio só tem partidas novas."
        ),
        text!(
            "Finish it with quente play, or end it with quente give-up.",
            "Continue-a com quente jogar ou termine-a com quente desistir."
        ),
    ))
}

fn not_an_option_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!("That is not one of the options.", "Essa não é uma das opções."),
        text!(
            "Type a number from 1 to 5. To guess, first type 2.",
            "Escreva um número de 1 a 5. Para dar palpites, escreva primeiro 2."
        ),
    )
}

/// The five options, in the assignment's words.
fn options() -> Vec<Text> {
    let options = [
        text!("Set the number", "Inserir número"),
        text!("Play", "Jogar"),
        text!("List the n most tried numbers", "Listar os n números mais tentados"),
        text!("Records", "Records"),
        text!("Quit", "Sair"),
    ];
    (1..).zip(options).map(|(number, option)| Text::from(number) + ". " + option).collect()
}

/// The options, one on each line.
fn options_text() -> Text {
    paint(STRONG, HotCold::INFO.title()) + "\n" + indent(Text::join(options(), "\n"))
}

/// The options in two lines, so that they do not push the last answer off the screen.
fn short_options_text(offers_review: bool) -> Text {
    let mut options = options();
    options
        .extend(offers_review.then(|| paint(FAINT, text!("Or type review", "Ou escreva rever"))));
    let line = |options: &[Text]| Text::from("\n") + fit_items(options, "   ");
    line(&options[..3]) + line(&options[3..])
}

fn top(app: &mut App) -> CommandResult {
    let question = text!("How many numbers? [10]: ", "Quantos números? [10]: ");
    let n = app.prompter()?.ask(&question, &EditorOptions::default(), parse_count)?;
    hot_cold::top(n, &hot_cold::ScoreFilter::default(), app)
}

fn records(app: &mut App) -> CommandResult {
    let question = text!(
        "Level: 0 all, 1 fácil, 2 médio, 3 difícil [0]: ",
        "Nível: 0 todos, 1 fácil, 2 médio, 3 difícil [0]: "
    );
    let levels = hot_cold::LEVELS_OR_ALL;
    let names =
        levels.listed.iter().map(|(name, _)| translate(name).get(app.lang()).into()).collect();
    let mut args = LevelRecordsArgs::default();
    args.filter.level =
        app.prompter()?.ask(&question, &EditorOptions::offering(names), levels.parse)?;
    hot_cold::records(&args, app)
}
