//! `menu`: the assignment's five options, as a loop over the handlers of Hot and Cold.

use super::play::play_if_entered;
use super::scoreboard::Scoreboard;
use crate::Round;
use crate::cli::app::App;
use crate::cli::commands::quit::quit;
use crate::cli::game::GameText;
use crate::cli::games::hot_cold::{self, LevelRecordsArgs};
use crate::cli::names::translate;
use crate::cli::output::{CommandResult, Error, ErrorCode, Reply, Session};
use crate::cli::parse::{UserText, parse_count};
use crate::cli::terminal::style::{STRONG, indent, paint, paragraphs, wrap};
use crate::cli::terminal::{EditorOptions, InputLine};
use crate::cli::verbs::{self, StartArgs};
use crate::hot_cold::{HotCold, Level};
use crate::text::{Text, text};

/// What the menu remembers from one round to the next.
struct Menu {
    /// The level of the last number that was set. It is the default for the next.
    level: Level,
    scoreboard: Option<Scoreboard>,
}

/// Runs the menu. The `players`, if any, take turns to guess. With `echo`, a pipe is asked what a
/// person is asked.
pub fn menu(players: &[UserText], echo: bool, app: &mut App) -> CommandResult {
    if app.mode.json {
        return Err(Error::new(
            ErrorCode::Usage,
            text!(
                "The menu is for people, and has no JSON.",
                "O menu é para pessoas, e não tem JSON."
            ),
            text!("For scripts: quente batch", "Para scripts: quente lote"),
        ));
    }
    let mut menu = Menu { level: Level::Easy, scoreboard: Scoreboard::start(players, app)? };
    app.input.echoes = echo;
    app.mode.session = Session::Menu;
    menu.run(app)?;
    if app.console.is_closed() {
        return Ok(Reply::failed(ErrorCode::Io));
    }
    let score = menu.scoreboard.map(|board| board.final_text(app.mode)).unwrap_or_default();

    let farewell = quit(app)?;
    Ok(Reply { text: paragraphs([score, farewell.text]), ..farewell })
}

impl Menu {
    /// Runs one option after another, until the user leaves or the output is lost.
    fn run(&mut self, app: &mut App) -> Result<(), Error> {
        let mut editor_options =
            EditorOptions::offering(["1", "2", "3", "4", "5"].map(String::from).into());
        app.print_line(full_options_text());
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
                "1" => verbs::start(&StartArgs::default(), app, |app| self.new_round(app)),
                "2" => self.play(app),
                "3" => top(app),
                "4" => records(app),
                "5" | "0" | "quit" | "sair" | "q" => break,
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
                // Ctrl-C or Ctrl-D at a question is a way back to the menu.
                Err(error) if error.code == ErrorCode::Cancelled => {}
                result => {
                    let _ = app.save_and_print(result.map(Reply::without_next));
                }
            }
            self.print_score(choice.as_str() == "4", app)?;
            app.print_line(short_options_text());
        }
        Ok(())
    }

    /// Prints the score if a round has just changed it, or if the user asked for it.
    fn print_score(&mut self, is_asked: bool, app: &mut App) -> Result<(), Error> {
        let Some(board) = &mut self.scoreboard else { return Ok(()) };
        let has_changed = board.update(app)?;
        if is_asked || has_changed {
            app.print_line(board.score_text().map(wrap));
        }
        if has_changed {
            app.print_line(board.next_turn_text().map(wrap));
        }
        Ok(())
    }

    /// Says whose turn it is, and asks for the secret and the level.
    fn new_round(&mut self, app: &mut App) -> Result<Round<HotCold>, Error> {
        if let Some(board) = &self.scoreboard {
            app.print_line(board.turn_text().map(wrap));
        }
        let round = hot_cold::ask_secret_and_level(self.level, app)?;
        self.level = *round.view().settings();
        Ok(round)
    }

    /// Plays the open round. If there is none, it asks for a secret first.
    fn play(&mut self, app: &mut App) -> CommandResult {
        let new_round = |app: &mut App| self.new_round(app);
        let opening = verbs::start_or_resume(&StartArgs::default(), false, app, new_round)?;
        let opening = verbs::enter_play::<HotCold>(opening, app);
        let last_answer = play_if_entered(opening, Session::Menu, app);
        app.mode.session = Session::Menu;
        last_answer
    }
}

fn not_an_option_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!("That is not one of the options.", "Essa não é uma das opções."),
        text!("Type a number from 1 to 5.", "Escreva um número de 1 a 5."),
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

fn full_options_text() -> Text {
    paint(STRONG, HotCold::INFO.title()) + "\n" + indent(Text::join(options(), "\n"))
}

/// The options in two lines, so that they do not push the last answer off the screen.
fn short_options_text() -> Text {
    let options = options();
    let line = |options: &[Text]| Text::from("\n  ") + Text::join(options.to_vec(), "   ");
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
