//! The rules of Minesweeper.

use super::board::{Action, Answer, BadMove, Board, Move, Tile};
use super::layout::Layout;
use super::no_guess;
use super::settings::Settings;
use crate::rng::{Seed, SeededRng};
use crate::rules::{Game, Status};

/// The game of Minesweeper, for a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mines {}

/// The mines: a seed until the first cell is opened, and a [`Layout`] after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    /// `None` if the layout was given. The first cell opened may then have a mine.
    pub(crate) seed: Option<Seed>,
    pub(crate) layout: Option<Layout>,
}

impl Secret {
    /// Where the mines are, if they were laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }
}

impl From<Layout> for Secret {
    fn from(layout: Layout) -> Self {
        Self { seed: None, layout: Some(layout) }
    }
}

impl Game for Mines {
    type Settings = Settings;
    type Secret = Secret;
    type Move = Move;
    type Answer = Answer;
    type Known = Board;
    type BadMove = BadMove;

    fn draw(_: &Settings, seed: Seed) -> Secret {
        Secret { seed: Some(seed), layout: None }
    }

    fn check_secret(settings: &Settings, secret: &Secret) -> Result<(), BadMove> {
        let shape = |settings: Settings| (settings.grid, settings.mines());
        let fits = match &secret.layout {
            Some(layout) => shape(layout.settings()) == shape(*settings),
            None => secret.seed.is_some(),
        };
        fits.then_some(()).ok_or(BadMove::WrongLayout)
    }

    fn start(settings: &Settings, secret: &Secret) -> Board {
        Board::covered(*settings, secret.seed.is_none())
    }

    fn check(_: &Settings, board: &Board, play: Move) -> Result<(), BadMove> {
        board.check(play)
    }

    fn apply(_: &Settings, secret: &Secret, board: &mut Board, play: Move) -> Answer {
        let free_before = board.free_left();
        if let Some(index) = board.grid.index(play.cell) {
            match (play.action, &secret.layout) {
                (Action::Flag, _) => board.set_flag(index, true),
                (Action::Unflag, _) => board.set_flag(index, false),
                (Action::Open, Some(layout)) => board.open(layout, vec![index]),
                (Action::Chord, Some(layout)) => {
                    board.open(layout, board.around(index, Tile::Covered).collect());
                }
                // `settle` lays the mines before anything is opened.
                (Action::Open | Action::Chord, None) => {}
            }
        }
        let adjacent = match board.tile(play.cell) {
            Some(Tile::Open(adjacent)) => Some(adjacent),
            _ => None,
        };
        Answer { adjacent, opened: (free_before - board.free_left()) as u16 }
    }

    fn status(_: &Settings, board: &Board) -> Status {
        match (board.hit(), board.free_left()) {
            (Some(_), _) => Status::Lost,
            (None, 0) => Status::Won,
            (None, _) => Status::Playing,
        }
    }

    fn settle(settings: &Settings, secret: &mut Secret, play: Move) -> Result<(), BadMove> {
        if let (Action::Open, None, Some(seed)) = (play.action, &secret.layout, secret.seed) {
            let first = (settings.grid.index(play.cell)).ok_or(BadMove::OutOfRange(play.cell))?;
            let rng = &mut SeededRng::new(seed);
            secret.layout = Some(if settings.no_guess() {
                no_guess::generate(*settings, first, rng).ok_or(BadMove::NoBoard)?
            } else {
                Layout::random(*settings, first, rng)
            });
        }
        Ok(())
    }

    fn unsettle(secret: &mut Secret, board: &Board) {
        if !board.is_laid() {
            secret.layout = None;
        }
    }

    fn reuse(secret: &Secret) -> Secret {
        secret.layout.clone().map_or_else(|| secret.clone(), Secret::from)
    }

    fn leads_a_retry(settings: &Settings, play: Move) -> bool {
        settings.no_guess() && play.action == Action::Open
    }
}
