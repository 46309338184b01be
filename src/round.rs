//! A round of any game: how it starts, takes moves and ends, and what its player may see.

use std::fmt;

use crate::rng::Seed;
use crate::rules::{Coach, Game, Replay, Status, Turn};

/// The most moves in one round. A Minesweeper player could add and remove flags for ever, and
/// loading a round replays every move.
pub(crate) const MAX_MOVES: usize = 250_000;

/// One round of a game: a secret, and a [`View`] of what the player knows.
///
/// It is not serialisable, and `Debug` shows only its view, so that the secret of an open round
/// cannot be printed in a log or a reply by mistake.
#[derive(Clone, PartialEq, Eq)]
pub struct Round<G: Game> {
    view: View<G>,
    pub(crate) secret: G::Secret,
    pub(crate) seed: Option<Seed>,
}

impl<G: Game> fmt::Debug for Round<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round").field("view", &self.view).finish_non_exhaustive()
    }
}

impl<G: Game> Round<G> {
    /// Starts a round with a secret that somebody chose.
    ///
    /// # Errors
    /// If the settings do not allow that secret.
    pub fn new(settings: G::Settings, secret: G::Secret) -> Result<Self, G::BadMove> {
        // A Minesweeper secret from an earlier round keeps its mines, and loses its seed.
        Self::from_parts(settings, G::reuse(&secret), None)
    }

    /// Starts a round with exactly this secret and seed, as a saved round started.
    pub(crate) fn from_parts(
        settings: G::Settings,
        secret: G::Secret,
        seed: Option<Seed>,
    ) -> Result<Self, G::BadMove> {
        G::check_secret(&settings, &secret)?;
        Ok(Self::start(settings, secret, seed))
    }

    /// Starts a round with a random secret. The same seed always gives the same secret.
    pub fn drawn(settings: G::Settings, seed: Seed) -> Self {
        Self::start(settings, G::draw(&settings, seed), Some(seed))
    }

    /// Starts a round with a random secret. It needs the feature `random`.
    #[cfg(feature = "random")]
    pub fn random(settings: G::Settings) -> Self {
        Self::drawn(settings, Seed::random())
    }

    fn start(settings: G::Settings, secret: G::Secret, seed: Option<Seed>) -> Self {
        Self { view: View::new(settings, G::start(&settings, &secret)), secret, seed }
    }

    /// What the player may know.
    pub fn view(&self) -> &View<G> {
        &self.view
    }

    /// Makes this a practice round, whose win sets no record. Use it if the secret may be known.
    pub fn mark_practice(&mut self) {
        self.view.practice = true;
    }

    /// Notes that the player took help. See [`View::is_helped`].
    pub(crate) fn mark_helped(&mut self) {
        self.view.helped |= !self.view.practice;
        self.mark_practice();
    }

    /// Notes that an undo took back a move that was made in this round.
    pub(crate) fn mark_undone(&mut self) {
        self.view.undone = true;
    }

    /// Makes a move, and returns its answer.
    ///
    /// # Errors
    /// If the round is over or the move is against the rules. Nothing changes.
    pub fn play(&mut self, play: G::Move) -> Result<G::Answer, Refusal<G::BadMove>> {
        self.check(&[play])?;
        // Minesweeper lays its mines when the first cell is opened. Other games do nothing here.
        G::settle(&self.view.settings, &mut self.secret, play)?;
        Ok(self.apply(play))
    }

    /// Makes several moves in order, until the round ends. It skips a move that an earlier one
    /// made illegal, such as opening a cell that is now open. Returns how many it made.
    ///
    /// # Errors
    /// If any of them would be refused now. None is then made.
    pub fn play_all(&mut self, plays: &[G::Move]) -> Result<usize, Refusal<G::BadMove>> {
        self.check(plays)?;
        let before = self.view.turns.len();
        for &play in plays {
            if self.check(&[play]).is_err() {
                continue;
            }
            // A legal move fails only if it is the first open, and no board is found for it.
            if let Err(why) = self.play(play) {
                *self = self.rewound_to(before);
                return Err(why);
            }
        }
        Ok(self.view.turns.len() - before)
    }

    /// Refuses the moves if the round is over or full, or if one is against the rules.
    fn check(&self, plays: &[G::Move]) -> Result<(), Refusal<G::BadMove>> {
        let view = &self.view;
        if view.status.is_over() {
            return Err(Refusal::Over);
        }
        if view.turns.len() + plays.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        for &play in plays {
            G::check(&view.settings, &view.known, play)?;
        }
        Ok(())
    }

    /// Answers a move that passed `check`, records the turn, and ends the round if it is decided.
    fn apply(&mut self, play: G::Move) -> G::Answer {
        let view = &mut self.view;
        let answer = G::apply(&view.settings, &self.secret, &mut view.known, play);
        view.turns.push(Turn { play, answer });
        let status = G::status(&view.settings, &view.known);
        if status.is_over() {
            self.end(status);
        }
        answer
    }

    fn end(&mut self, status: Status) {
        self.view.status = status;
        self.view.revealed = Some((self.secret.clone(), self.seed));
    }

    /// Ends the round and reveals the secret. A finished round stays as it is.
    pub fn give_up(&mut self) {
        if !self.view.status.is_over() {
            self.end(Status::GivenUp);
        }
    }

    /// A practice copy of this round without its last move, if it has one. In an open round, that
    /// is help. The copy of a finished round is another round, whose secret is known.
    pub fn undo(&self) -> Option<Self> {
        let kept = self.view.turns.len().checked_sub(1)?;
        if self.view.status.is_over() {
            return Some(self.before_move(kept + 1));
        }
        let mut round = self.rewound_to(kept);
        round.mark_helped();
        if self.view.has_own_move() {
            round.mark_undone();
        }
        Some(round)
    }

    /// A new practice round that stands where this one did before a move, whose `number` counts
    /// from 1.
    pub(crate) fn before_move(&self, number: usize) -> Self {
        let mut round = self.rewound_to(number.saturating_sub(1));
        (round.view.practice, round.view.helped, round.view.undone) = (true, false, false);
        // These moves are in the statistics already, and must not count twice.
        round.set_inherited(round.view.turns.len());
        round
    }

    /// A copy of this round with only its first `turns` moves.
    fn rewound_to(&self, turns: usize) -> Self {
        let mut round = Self::start(self.view.settings, self.secret.clone(), self.seed);
        for turn in self.view.turns.iter().take(turns) {
            round.apply(turn.play);
        }
        G::unsettle(&mut round.secret, &round.view.known);
        (round.view.practice, round.view.exercise) = (self.view.practice, self.view.exercise);
        (round.view.helped, round.view.undone) = (self.view.helped, self.view.undone);
        round.set_inherited(self.view.inherited.min(turns));
        round
    }

    /// Records how many of the first turns were copied from a finished round.
    pub(crate) fn set_inherited(&mut self, turns: usize) {
        self.view.inherited = turns;
    }

    pub(crate) fn set_exercise(&mut self, is_exercise: bool) {
        self.view.exercise = is_exercise;
    }

    /// A new practice round with the same settings and secret. On a no-guess Minesweeper board,
    /// the first cell is open already.
    pub fn retry(&self) -> Self {
        let View { settings, turns, .. } = &self.view;
        let mut round = Self::start(*settings, G::reuse(&self.secret), self.seed);
        if let Some(first) = turns.iter().find(|turn| G::leads_a_retry(settings, turn.play)) {
            round.apply(first.play);
            // After an undo in an earlier retry, the first move may have been on a mine.
            if round.view.status == Status::Lost {
                round = round.rewound_to(0);
            }
        }
        round.mark_practice();
        round
    }
}

impl<G: Coach> Round<G> {
    /// The best next move, or `None` if the round is over. It is [help](View::is_helped).
    pub fn hint(&mut self) -> Option<G::Hint> {
        if self.view.status.is_over() {
            return None;
        }
        self.mark_helped();
        G::hint(&self.view.settings, &self.view.known)
    }

    /// Compares each move of a finished round with the best one. It is `None` while the round
    /// is open, because a review would then be a free hint.
    pub fn review(&self) -> Option<Vec<G::Remark>> {
        let View { settings, turns, status, .. } = &self.view;
        status.is_over().then(|| G::review(settings, Replay::new(settings, &self.secret, turns)))
    }
}

/// The part of a round that the player may know.
///
/// It holds the secret only once the round is over, so nothing that is computed from a view can
/// reveal it too early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<G: Game> {
    pub(crate) settings: G::Settings,
    pub(crate) turns: Vec<Turn<G>>,
    pub(crate) known: G::Known,
    pub(crate) status: Status,
    pub(crate) practice: bool,
    pub(crate) helped: bool,
    /// True if an undo took back a move that was made in this round.
    pub(crate) undone: bool,
    pub(crate) exercise: bool,
    /// How many of the first turns were not made in this round: an undo copied them from a
    /// finished round, or they are the position of an exercise.
    pub(crate) inherited: usize,
    /// The secret and its seed, once the round is over.
    pub(crate) revealed: Option<(G::Secret, Option<Seed>)>,
}

impl<G: Game> View<G> {
    /// The view of an open round that has no turns.
    pub(crate) fn new(settings: G::Settings, known: G::Known) -> Self {
        Self {
            settings,
            turns: Vec::new(),
            known,
            status: Status::Playing,
            practice: false,
            helped: false,
            undone: false,
            exercise: false,
            inherited: 0,
            revealed: None,
        }
    }

    /// The settings that the round started with.
    pub fn settings(&self) -> &G::Settings {
        &self.settings
    }

    /// Every move with its answer, oldest first.
    pub fn turns(&self) -> &[Turn<G>] {
        &self.turns
    }

    /// What the player has learned from the answers so far.
    pub fn known(&self) -> &G::Known {
        &self.known
    }

    /// Whether the round is open, won, lost or given up.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether a win sets no record, because the secret may be known or the player took help.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Whether the player took a hint or an undo in a round that was not practice until then.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// Whether a move was ever made in this round, even if an undo took it back.
    pub(crate) fn has_own_move(&self) -> bool {
        self.undone || self.turns.len() > self.inherited
    }

    /// Whether `quente train` started the round. An exercise counts in no statistics.
    pub fn is_exercise(&self) -> bool {
        self.exercise
    }

    /// How many turns the player made. An exercise gives the first ones.
    pub(crate) fn own_turns(&self) -> usize {
        self.turns.len().saturating_sub(if self.exercise { self.inherited } else { 0 })
    }

    /// How many of the first turns a review skips. It judges the player's own, and at least one.
    pub(crate) fn given_turns(&self) -> usize {
        self.turns.len().saturating_sub(self.own_turns().max(1))
    }

    /// The secret, once the round is over.
    pub fn secret(&self) -> Option<&G::Secret> {
        self.revealed.as_ref().map(|(secret, _)| secret)
    }

    /// The seed that drew the secret, once the round is over.
    pub fn seed(&self) -> Option<Seed> {
        self.revealed.as_ref().and_then(|&(_, seed)| seed)
    }
}

/// Why a round refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal<E> {
    /// The round has ended.
    #[error("the round is over")]
    Over,
    /// The round would have more than 250,000 moves.
    #[error("a round takes at most {MAX_MOVES} moves")]
    TooManyMoves,
    /// The move is against the game's rules.
    #[error(transparent)]
    BadMove(#[from] E),
}
