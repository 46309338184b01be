//! What the full screen shows, and what each intent does to it and to the saved rounds.

use super::controls::{Intent, NextBoard, Tool};
use super::window::Window;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::commands::round::{self, StartArgs};
use crate::cli::frontends::mines::board::{Overlays, risk_legend, risk_overlays};
use crate::cli::frontends::mines::hint::{self, Advice};
use crate::cli::frontends::mines::nudge;
use crate::cli::frontends::mines::review::{Decisive, Summary, summary};
use crate::cli::frontends::mines::summary::{move_text, three_bv_text, verdict};
use crate::cli::frontends::traits::{GameCli, Judgement, RoundView};
use crate::cli::output::Error;
use crate::cli::terminal::style::{STRONG, styled, without_colour};
use crate::mines::{Action, Mines, Move, Tile};
use crate::store::StoredRound;
use crate::text::{Text, text};
use crate::{Round, View};

pub struct ScreenState {
    /// The round on the screen.
    pub stored: StoredRound<Mines>,
    /// While the round is reviewed: the round as it was before its decisive move.
    reviewed: Option<Round<Mines>>,
    pub window: Window,
    pub overlays: Overlays,
    message: Text,
    pub shows_help: bool,
    shows_risks: bool,
    /// A key that would give up the round, and must be pressed once more.
    unconfirmed: Option<Intent>,
    warnings_shown: usize,
}

impl ScreenState {
    pub fn start(app: &mut App) -> Result<Self, Error> {
        let stored = read_and_commit(app)?;
        Ok(Self {
            window: Window::new(stored.round.view()),
            message: opening_text(&stored),
            stored,
            reviewed: None,
            overlays: Overlays::new(),
            shows_help: false,
            shows_risks: false,
            unconfirmed: None,
            warnings_shown: 0,
        })
    }

    /// The board that is drawn.
    pub fn shown_view(&self) -> &View<Mines> {
        self.reviewed.as_ref().unwrap_or(&self.stored.round).view()
    }

    /// The message, or a question while a key waits to be pressed again.
    pub fn shown_message(&self) -> Text {
        let question = text!(
            "Press that key again to give up this round.",
            "Carregue outra vez nessa tecla para desistir desta partida."
        );
        if self.unconfirmed.is_some() { in_bold(question) } else { self.message.clone() }
    }

    /// The warnings are printed in full once the screen is left.
    pub fn show_new_warnings(&mut self, app: &App) {
        let warnings = app.console.held_warnings();
        if warnings.len() > self.warnings_shown {
            self.message =
                in_bold(warnings[self.warnings_shown..].join(" ").replace('\n', " ").into());
            self.warnings_shown = warnings.len();
        }
    }

    /// Shows the saved round, if another process has changed it.
    pub fn follow_other_shells(&mut self, app: &mut App) -> Result<(), Error> {
        // Another `play` may have stopped the clock as it left, but this one still shows the board.
        round::set_paused::<Mines>(false, app)?;
        let saved = read_and_commit(app)?;
        if !self.is_shown(&saved) {
            (self.stored, self.shows_risks, self.unconfirmed) = (saved, false, None);
            (self.overlays, self.reviewed) = (Overlays::new(), None);
            let note = text!(
                "The round was changed from elsewhere.",
                "A partida foi alterada noutro lado."
            );
            self.message = in_bold(note);
        } else {
            self.stored = saved;
        }
        Ok(())
    }

    fn is_shown(&self, saved: &StoredRound<Mines>) -> bool {
        saved.meta.id == self.stored.meta.id && saved.round == self.stored.round
    }

    pub fn handle(&mut self, intent: Intent, app: &mut App) -> Result<(), Error> {
        let view = self.stored.round.view();
        let is_over = view.status().is_over();
        let is_confirmed = self.unconfirmed.take() == Some(intent);
        match intent {
            Intent::Move(down, right) => self.window.move_cursor(down, right),
            Intent::Help => self.shows_help = true,
            Intent::Review if is_over => self.toggle_review(app),
            Intent::Review => {
                self.message = text!(
                    "The review comes after the round.",
                    "Só pode rever a partida quando terminar."
                );
            }
            // The end of a round stays on the screen until a key asks for another.
            Intent::Use(..) | Intent::Hint | Intent::Nudge | Intent::Risks if is_over => {}
            Intent::Deal(_) | Intent::Train
                if !is_over && self.stored.has_progress() && !is_confirmed =>
            {
                self.unconfirmed = Some(intent);
            }
            // This board is untouched. To deal it again would only make it practice.
            Intent::Deal(NextBoard::Same) if view.turns().is_empty() => {}
            Intent::Train => return self.train(app),
            _ => return self.change_round(intent, app),
        }
        Ok(())
    }

    /// Shows the decisive move on the board as it was, or goes back to the end of the round.
    fn toggle_review(&mut self, app: &mut App) {
        if self.reviewed.take().is_some() {
            (self.overlays, self.message) = (Overlays::new(), self.last_move_text(app));
            return;
        }
        let remarks = self.stored.round.review().unwrap_or_default();
        let Summary { verdict, decisive } = summary(&remarks, self.stored.round.view());
        self.message = in_bold(verdict);
        if let Some(Decisive { number, cell, before, explanation }) = decisive {
            let title =
                text!(" Move {number} is at ??. ", " A jogada {number} está assinalada com ??. ");
            self.message += title + explanation.reason;
            (self.reviewed, self.overlays) = (Some(before), explanation.overlays);
            self.window.set_cursor(cell);
        }
    }

    /// Starts the next exercise. Unlike a move, it holds no lock while it searches for one.
    fn train(&mut self, app: &mut App) -> Result<(), Error> {
        let force = self.stored.has_progress() && !self.stored.round.view().status().is_over();
        let result = round::next_exercise::<Mines>(&StartArgs { player: None, force }, app);
        self.stored = read_and_commit(app)?;
        (self.overlays, self.reviewed, self.shows_risks) = (Overlays::new(), None, false);
        self.window = Window::new(self.stored.round.view());
        self.show_result(result.map(|_| None), app)
    }

    fn change_round(&mut self, intent: Intent, app: &mut App) -> Result<(), Error> {
        // The lock is held from this check until the save, so no key acts on a board unseen.
        app.store.begin_write()?;
        if !self.is_shown(&round::current_round(app)?) {
            return self.follow_other_shells(app);
        }
        if self.reviewed.take().is_some() {
            self.overlays.clear();
        }
        let result = self.run(intent, app);
        self.stored = read_and_commit(app)?;
        self.show_result(result, app)
    }

    fn show_result(
        &mut self,
        result: Result<Option<Text>, Error>,
        app: &mut App,
    ) -> Result<(), Error> {
        self.message = match result {
            Ok(Some(message)) => message,
            Ok(None) => self.last_move_text(app),
            Err(error) if error.is_about_files() => return Err(error),
            Err(error) => in_bold(error.message),
        };
        Ok(())
    }

    /// Runs the verb for an intent. It returns a message, unless the last move says it all.
    fn run(&mut self, intent: Intent, app: &mut App) -> Result<Option<Text>, Error> {
        let (mut hinted, mut judgement) = (None, None);
        match intent {
            Intent::Use(tool, cell) => {
                self.window.set_cursor(cell.unwrap_or(self.window.cursor()));
                judgement = self.use_tool(tool, app)?;
            }
            Intent::Undo => {
                round::undo::<Mines>(app)?;
            }
            Intent::Deal(board) => self.deal(board, app)?,
            Intent::Risks => self.shows_risks = !self.shows_risks,
            Intent::Hint | Intent::Nudge => hinted = Some(Advice::take(app)?),
            _ => {}
        }
        let legend = self.show_risks(app)?;
        let Some(advice) = hinted else {
            return Ok(judgement.as_ref().map(judgement_text).or(legend));
        };
        let hint = &advice.hint;
        if intent == Intent::Nudge {
            self.overlays.extend(nudge::overlays(hint));
            self.window
                .set_cursor(nudge::numbers(hint).first().copied().unwrap_or(self.window.cursor()));
            return Ok(Some(nudge::reason_text(&advice)));
        }
        self.overlays.extend(hint::overlays(hint));
        self.window.set_cursor(hint.open);
        Ok(Some(advice.reason_text()))
    }

    fn use_tool(&self, tool: Tool, app: &mut App) -> Result<Option<Judgement>, Error> {
        let (mode, cell) = (app.mode, self.window.cursor());
        let action = match (tool, self.stored.round.view().known().tile(cell)) {
            (Tool::Unflag, _) | (Tool::FlagOrUnflag, Some(Tile::Flag)) => Action::Unflag,
            (Tool::FlagOrUnflag, _) => Action::Flag,
            (Tool::Chord, _) | (Tool::OpenOrChord, Some(Tile::Open(_))) => Action::Chord,
            (Tool::Open | Tool::OpenOrChord, _) => Action::Open,
        };
        let play = Move { action, cell };
        Ok(round::move_and_judge::<Mines, _>(app, |round| round::play_move(round, play, mode))?.1)
    }

    /// Starts the next round, for the same player. A preset keeps the rules of the first move.
    fn deal(&mut self, board: NextBoard, app: &mut App) -> Result<(), Error> {
        let StoredRound { meta, round } = &self.stored;
        let last = *round.view().settings();
        let next = match board {
            NextBoard::Same => round.retry(),
            NextBoard::New => Mines::random_round(Some(last))?,
            NextBoard::Preset(size) => {
                let settings = size.with_first(last.first()).with_no_guess(last.no_guess());
                Mines::random_round(Some(settings))?
            }
        };
        let args = StartArgs { player: meta.player.as_ref().map(UserText::new), force: true };
        round::start(&args, meta.setup(), app, |_| Ok(next))?;
        // The map would make the new round practice.
        self.shows_risks = false;
        Ok(())
    }

    /// Replaces the overlays with the map of risks, if that is on, and returns its legend.
    fn show_risks(&mut self, app: &mut App) -> Result<Option<Text>, Error> {
        self.overlays.clear();
        if !self.shows_risks || !round::has_open_round::<Mines>(app)? {
            return Ok(None);
        }
        let (_, risks) = round::ask_coach(app, Round::<Mines>::risks)?;
        self.overlays.extend(risks.iter().flat_map(risk_overlays));
        Ok(risks.map(|risks| risk_legend(&risks)))
    }

    /// The result of the last move. At the end of a round, it is the verdict and the figures.
    fn last_move_text(&self, app: &mut App) -> Text {
        let round = &RoundView::new(&self.stored);
        if round.meta.unanswered_exercise().is_some() {
            return round::task_text(round);
        }
        if !round.view.status().is_over() {
            let last = round.view.turns().last();
            return last.map_or_else(first_steps, move_text);
        }
        let streak =
            if round.view.is_practice() { None } else { round::wins_in_a_row(&self.stored, app) };
        let streak = streak.map(|wins| text!("streak: {wins}", "vitórias seguidas: {wins}"));
        let figures: Vec<Text> = three_bv_text(round).into_iter().chain(streak).collect();
        let record = round::new_record_text(&self.stored, app).unwrap_or_default();
        Text::join([in_bold(verdict(round)), Text::join(figures, " · "), in_bold(record)], "\n")
    }
}

/// A message without its colours. Bright yellow or green cannot be read on a light terminal.
fn in_bold(message: Text) -> Text {
    message.map(|message| styled(STRONG, without_colour(message)))
}

fn judgement_text(judgement: &Judgement) -> Text {
    let key = text!(
        " Press e for the next exercise.",
        " Para o exercício seguinte, carregue na tecla e."
    );
    let text = round::judgement_text(judgement) + key;
    text.map(|text| without_colour(text).replace('\n', " "))
}

fn opening_text(stored: &StoredRound<Mines>) -> Text {
    let task = round::task_text(&RoundView::new(stored));
    if task.is_empty() { first_steps() } else { task }
}

fn first_steps() -> Text {
    text!(
        "The arrows move. Space or a click opens, and f or a right click flags.",
        "Setas: mover. Espaço ou clique: abrir. f ou botão direito: marcar."
    )
}

/// Reads the current round, and ends the transaction. That saves any move, and the next transaction
/// loads the files again, so it sees the moves of other processes.
fn read_and_commit(app: &mut App) -> Result<StoredRound<Mines>, Error> {
    let stored = round::current_round(app)?;
    app.commit()?;
    Ok(stored)
}
