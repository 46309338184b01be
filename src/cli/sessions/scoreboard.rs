//! The score of the players who sit down at `menu`, and whose turn it is.
//!
//! Both are worked out from the rounds that have finished since the menu began.

use std::collections::BTreeSet;

use crate::cli::app::App;
use crate::cli::game::RoundView;
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::cli::parse::UserText;
use crate::cli::players::{PlayerKey, named_twice_error, player_name, use_first_spellings};
use crate::cli::terminal::style::{GOOD, STRONG, paint, styled};
use crate::cli::verbs::{RoundResult, Standing, Totals, practice_note, rank, ranking_table};
use crate::hot_cold::{HotCold, Level};
use crate::store::Stored;
use crate::text::{Text, count_attempts, list_of, sanitize, text, with_places};

/// The most players. Their table then still fits a screen of 24 lines.
const MAX_PLAYERS: usize = 12;

pub struct Scoreboard {
    /// In the order of their turns.
    players: Vec<String>,
    totals: Vec<Totals>,
    /// The levels that the counted rounds were on.
    levels: BTreeSet<Level>,
    /// The index of the player who guesses next.
    turn: usize,
    /// The id of the latest finished round that is counted, or that is older than the menu.
    last_seen: Option<u64>,
}

impl Scoreboard {
    /// A scoreboard with no rounds yet, or `None` if no player is named.
    pub fn start(names: &[UserText], app: &mut App) -> Result<Option<Self>, Error> {
        if names.is_empty() {
            return Ok(None);
        }
        if names.len() > MAX_PLAYERS {
            return Err(Error::new(
                ErrorCode::BadSettings,
                text!(
                    "The menu takes at most {MAX_PLAYERS} players.",
                    "O menu aceita no máximo {MAX_PLAYERS} jogadores."
                ),
                text!("Play in teams, or in groups.", "Joguem em equipas, ou em grupos."),
            ));
        }
        let mut board = Self {
            players: Vec::new(),
            totals: Vec::new(),
            levels: BTreeSet::new(),
            turn: 0,
            last_seen: None,
        };
        for typed in names {
            let name = player_name(typed)?;
            if board.index_of(&name).is_some() {
                return Err(named_twice_error(typed));
            }
            board.players.push(name);
            board.totals.push(Totals::default());
        }
        use_first_spellings(board.players.iter_mut(), app)?;
        let latest = app.store.begin_read()?.finished_round::<HotCold>(None)?;
        board.last_seen = latest.map(|latest| latest.meta.id);
        Ok(Some(board))
    }

    /// Counts the rounds that have finished since the last call. Returns true if one of them was a
    /// round of these players.
    pub fn update(&mut self, app: &mut App) -> Result<bool, Error> {
        let history = app.store.begin_read()?.history();
        let mut newest_first = Vec::new();
        for round in history.in_reverse_file_order() {
            let round = round?;
            if round.game == HotCold::NAME && !round.imported {
                // The round that was seen last may have been removed since.
                if Some(round.id) <= self.last_seen {
                    break;
                }
                let stored = round.decode::<HotCold>();
                newest_first.push(stored.map_err(|flaw| history.error_in(&round, flaw))?);
            }
        }
        let mut has_changed = false;
        for stored in newest_first.iter().rev() {
            self.last_seen = Some(stored.meta.id);
            if let Some(index) = stored.meta.player.as_deref().and_then(|name| self.index_of(name))
            {
                self.totals[index].add(&RoundResult::new(&RoundView::new(stored), false));
                self.levels.insert(*stored.round.view().settings());
                self.turn = (index + 1) % self.players.len();
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    pub fn guesser(&self) -> &str {
        &self.players[self.turn]
    }

    /// Who sets the next number, and who guesses it. The setter is the one who guessed last.
    pub fn turn_text(&self) -> Text {
        let count = self.players.len();
        let [setter, guesser] =
            [self.turn + count - 1, self.turn].map(|index| shown(&self.players[index % count]));
        if count == 1 {
            return text!("{guesser} guesses.", "{guesser} adivinha.");
        }
        text!(
            "{setter} sets the number, and {guesser} guesses.",
            "{setter} insere o número, e {guesser} adivinha."
        )
    }

    pub fn next_turn_text(&self) -> Text {
        let guesser = shown(self.guesser());
        text!("{guesser} guesses next.", "A seguir adivinha {guesser}.")
    }

    /// The score in one line, the leader first.
    pub fn score_text(&self) -> Text {
        let entry = |Standing { player, totals, .. }: &Standing| {
            let (player, Totals { won, played, mean, .. }) = (shown(player), totals);
            let mean = mean.map(|mean| {
                text!(" (mean {mean})", " (média {mean})", mean = with_places(mean, 1))
            });
            let mean = mean.unwrap_or_default();
            text!("{player} {won} of {played}{mean}", "{player} {won} em {played}{mean}", mean)
        };
        text!("Score: ", "Resultado: ") + Text::join(self.standings().iter().map(entry), " · ")
    }

    /// The table at the end, and who won. It is empty if nobody played.
    pub fn final_text(&self, mode: OutputMode) -> Text {
        let standings = self.standings();
        if self.totals.iter().all(|totals| totals.played == 0) {
            return Text::default();
        }
        let leaders = standings.iter().filter(|one| one.rank == 1 && one.totals.counted_wins() > 0);
        let leaders: Vec<String> = leaders.map(|one| sanitize(one.player, 80)).collect();
        let verdict = match (leaders.len(), list_of(&leaders)) {
            (0, _) => text!("There is no winner.", "Não há vencedor."),
            (1, name) => text!("{name} wins!", "Ganha {name}!", name),
            (_, names) => {
                text!("It is a tie between {names}.", "Há um empate entre {names}.", names)
            }
        };
        let table = ranking_table(&standings, |_, best| count_attempts(best));
        let mut note =
            practice_note(self.totals.iter().map(|totals| totals.wins_left_out).sum(), mode);
        if self.levels.len() > 1 {
            note += text!(
                "\nThis mixes levels. To rank each by itself: quente players --since today",
                "\nIsto mistura níveis. Para os separar: quente jogadores --desde hoje"
            );
        }
        let title = paint(STRONG, text!("Final score", "Resultado final"));
        Text::join([title, table + note, paint(GOOD, verdict)], "\n")
    }

    fn standings(&self) -> Vec<Standing<'_>> {
        rank(self.players.iter().zip(&self.totals))
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        let key = PlayerKey::of(name);
        self.players.iter().position(|player| PlayerKey::of(player) == key)
    }
}

fn shown(name: &str) -> String {
    styled(STRONG, sanitize(name, 80))
}
