//! The score of the players who sit down at `menu`, and whose turn it is.
//!
//! Both are worked out from the rounds that have finished since the menu began. In a *match*, every
//! player guesses the same number of rounds, at one level.

use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::commands::player_names::{named_twice_error, player_name, use_first_spellings};
use crate::cli::commands::player_ranking::{
    ORDER_NOTE, Standing, rank, ranking_table, won_alone_text,
};
use crate::cli::commands::round::{RoundResult, Totals};
use crate::cli::frontends::traits::RoundView;
use crate::cli::output::{Error, ErrorCode};
use crate::cli::terminal::style::{GOOD, STRONG, lines, paint, styled};
use crate::hot_cold::{HotCold, Level};
use crate::store::{PlayerKey, RoundKey, RoundMeta, Stored, StoredRound};
use crate::text::{Text, count_attempts, count_rounds, list_of, sanitize, text};

/// The most players. Their table then still fits a screen of 24 lines.
const MAX_PLAYERS: usize = 12;
/// The most rounds for each player of a match.
const MAX_ROUNDS: u64 = 100;

pub struct Scoreboard {
    /// In the order of their turns.
    players: Vec<String>,
    totals: Vec<Totals>,
    /// How many rounds each player guesses, in a match.
    rounds_each: Option<u64>,
    /// The level of each counted round, and whether it was unaided.
    levels: Vec<(Level, bool)>,
    /// The index of the player who guesses next.
    turn: usize,
    /// The round that the menu has set, and the index of its guesser. The index is kept because
    /// another shell may change the name in the round.
    turn_round: Option<(RoundKey, usize)>,
    /// True if a counted round was not set at the menu, so that its guesser may have chosen it.
    has_other_round: bool,
    /// The id of the latest finished round that is counted, or that is older than the menu.
    last_seen: Option<u64>,
}

impl Scoreboard {
    /// A scoreboard with no rounds yet, or `None` if no player is named.
    pub fn start(
        names: &[UserText],
        rounds_each: Option<u64>,
        app: &mut App,
    ) -> Result<Option<Self>, Error> {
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
        if rounds_each.is_some_and(|rounds| !(1..=MAX_ROUNDS).contains(&rounds)) {
            return Err(Error::new(
                ErrorCode::BadSettings,
                text!(
                    "A match has 1 to {MAX_ROUNDS} rounds for each player.",
                    "Um desafio tem de ter entre 1 e {MAX_ROUNDS} partidas por jogador."
                ),
                text!("Change --rounds.", "Mude --partidas."),
            ));
        }
        let mut board = Self {
            players: Vec::new(),
            totals: Vec::new(),
            rounds_each,
            levels: Vec::new(),
            turn: 0,
            turn_round: None,
            has_other_round: false,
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

    /// Notes the round that the menu has just set, or is going on with.
    pub fn begin_turn(&mut self, round: &RoundMeta) {
        if !self.is_turn(round) {
            self.turn_round = self.player_of(round).map(|index| (round.key(), index));
        }
    }

    pub fn is_turn(&self, round: &RoundMeta) -> bool {
        self.turn_round.is_some_and(|(key, _)| key == round.key().original())
    }

    /// Counts the rounds that have finished since the last call. Returns true if one of them was a
    /// round of these players.
    pub fn update(&mut self, app: &mut App) -> Result<bool, Error> {
        let history = app.store.begin_read()?.history();
        let mut newest_first = Vec::new();
        for round in history.in_reverse_file_order() {
            let round = round?;
            if round.game == HotCold::NAME && (!round.imported || self.is_turn(&round.meta())) {
                // The round that was seen last may have been removed since.
                if Some(round.id) <= self.last_seen {
                    break;
                }
                let stored = round.decode::<HotCold>();
                newest_first.push(stored.map_err(|flaw| history.error_in(&round, flaw))?);
            }
        }
        let counted_before = self.levels.len();
        for stored in newest_first.iter().rev() {
            self.last_seen = Some(stored.meta.id);
            if self.is_match() && !self.is_turn(&stored.meta) && stored.meta.exercise.is_none() {
                app.warn(outside_round_warning(stored.meta.id));
            }
            self.count(stored);
        }
        Ok(self.levels.len() > counted_before)
    }

    /// Scores a finished round, and passes the turn on. A match scores only its own rounds.
    fn count(&mut self, stored: &StoredRound<HotCold>) {
        let is_turn = self.is_turn(&stored.meta);
        let index = match self.turn_round.take_if(|_| is_turn) {
            Some((_, index)) => Some(index),
            None => self.player_of(&stored.meta).filter(|_| !self.is_match()),
        };
        let result = RoundResult::new(&RoundView::new(stored), false);
        let Some(index) = index.filter(|_| result.counts_as.is_some()) else { return };
        if let Some(name) = &result.player
            && self.index_of(name).is_none()
        {
            // The player was renamed meanwhile, and their next rounds should have the new name.
            self.players[index].clone_from(name);
        }
        self.has_other_round |= !is_turn;
        self.totals[index].add(&result);
        self.levels.push((*stored.round.view().settings(), stored.meta.unaided));
        let mut next = (index + 1..self.players.len()).chain(0..=index);
        self.turn = next.find(|&next| self.has_rounds_left(next)).unwrap_or(index);
    }

    fn has_rounds_left(&self, index: usize) -> bool {
        self.rounds_each.is_none_or(|rounds| self.totals[index].tally.played() < rounds)
    }

    pub fn is_match(&self) -> bool {
        self.rounds_each.is_some()
    }

    pub fn is_match_over(&self) -> bool {
        !self.has_rounds_left(self.turn)
    }

    /// The level of a match, once its first round has been played.
    pub fn match_level(&self) -> Option<Level> {
        self.levels.first().filter(|_| self.is_match()).map(|&(level, _)| level)
    }

    /// How a match is won. It is empty if this is not a match.
    pub fn rules_text(&self) -> Text {
        let Some(rounds) = self.rounds_each else { return Text::default() };
        text!(
            "A match for {names}, with {rounds} each. Whoever wins the most rounds with no hint or \
             undo wins the match. In a tie, the lower mean of attempts in those rounds decides, \
             and then the wins with help. Type 2 to play each round.",
            "Desafio para {names}, com {rounds} por jogador. Vence quem ganhar mais partidas sem \
             pedir dicas nem desfazer jogadas. Em caso de empate, decide a média de tentativas \
             nessas partidas e, depois, as vitórias com ajuda. Escreva 2 para jogar cada partida.",
            names = list_of(self.players.iter().map(|name| shown(name))),
            rounds = count_rounds(rounds),
        )
    }

    pub fn players(&self) -> &[String] {
        &self.players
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
            "{setter} insere o número e {guesser} adivinha."
        )
    }

    pub fn next_turn_text(&self) -> Text {
        let guesser = shown(self.guesser());
        let number = self.totals[self.turn].tally.played() + 1;
        let count = |rounds| text!(" ({number} of {rounds})", " ({number} de {rounds})");
        let count = self.rounds_each.map(count).unwrap_or_default();
        text!("{guesser} guesses next{count}.", "É a vez de {guesser}{count}.", count)
    }

    /// The score in one line, the leader first.
    pub fn score_text(&self) -> Text {
        let entry = |Standing { player, totals, .. }: &Standing| {
            let mean = text!("mean {mean}", "média {mean}", mean = totals.mean_text(2));
            let helped = Some(totals.tally.helped_wins).filter(|&wins| wins > 0);
            let helped = helped.map(|wins| text!("{wins} with help", "{wins} com ajuda"));
            let notes = Text::join(totals.mean().map(|_| mean).into_iter().chain(helped), ", ");
            let score = Text::from(shown(player)) + " " + won_alone_text(totals);
            if notes.is_empty() { score } else { score + " (" + notes + ")" }
        };
        text!("Score: ", "Resultado: ") + Text::join(self.standings().iter().map(entry), " · ")
    }

    /// The table at the end, and who won. It is empty if nobody played.
    pub fn final_text(&self) -> Text {
        if self.levels.is_empty() {
            return Text::default();
        }
        let title = paint(STRONG, text!("Final score", "Resultado final"));
        let table = ranking_table(&self.standings(), |_, best| count_attempts(best));
        let unfinished = text!(
            "The match is left unfinished, so there is no winner. A new one starts from zero.",
            "O desafio fica por acabar, por isso não há vencedor. O próximo começa do zero."
        );
        // Otherwise, whoever was ahead could win by leaving.
        let is_unfinished = self.is_match() && !self.is_match_over();
        let verdict = if is_unfinished { unfinished } else { paint(GOOD, self.verdict()) };
        lines([title, table, ORDER_NOTE.only_if(self.players.len() > 1), verdict])
    }

    fn verdict(&self) -> Text {
        if self.totals.iter().any(|totals| totals.tally.played() != self.totals[0].tally.played()) {
            return text!(
                "There is no winner: not everybody had the same number of turns.",
                "Não há vencedor: nem todos jogaram o mesmo número de vezes."
            );
        }
        if self.levels.iter().any(|level| *level != self.levels[0]) {
            return text!(
                "There is no winner: the rounds were not equally hard.\n\
                 To rank each level by itself: quente players --since today",
                "Não há vencedor: as partidas não tiveram a mesma dificuldade.\n\
                 Para separar os níveis: quente jogadores --desde hoje"
            );
        }
        if self.has_other_round {
            return text!(
                "There is no winner: somebody played a number that was not set at the menu.",
                "Não há vencedor: alguém jogou com um número que não foi inserido no menu."
            );
        }
        let has_won =
            |one: &Standing| one.totals.tally.won_alone + one.totals.tally.helped_wins > 0;
        let leaders = self.standings().into_iter().filter(|one| one.rank == 1 && has_won(one));
        let leaders: Vec<String> = leaders.map(|one| sanitize(one.player, 80)).collect();
        match (leaders.len(), list_of(&leaders)) {
            (0, _) => text!("There is no winner.", "Não há vencedor."),
            (1, name) => text!("{name} wins!", "Ganha {name}!", name),
            (_, names) => {
                text!("It is a tie between {names}.", "Há um empate entre {names}.", names)
            }
        }
    }

    fn standings(&self) -> Vec<Standing<'_>> {
        rank(self.players.iter().zip(&self.totals))
    }

    fn player_of(&self, round: &RoundMeta) -> Option<usize> {
        self.index_of(round.player.as_deref()?)
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        let key = PlayerKey::of(name);
        self.players.iter().position(|player| PlayerKey::of(player) == key)
    }
}

fn outside_round_warning(id: u64) -> Text {
    text!(
        "Round {id} was started outside the match, and is not scored. If it replaced a turn, that \
         turn was given up.",
        "A partida {id} foi começada fora do desafio e não conta. Se substituiu a de um jogador, \
         ele perdeu a vez."
    )
}

fn shown(name: &str) -> String {
    styled(STRONG, sanitize(name, 80))
}
