//! The rules of each game through the library, with values worked out by hand.

use quente_e_frio::hilo::{self, Clue, Hilo};
use quente_e_frio::hot_cold::{HotCold, Level, Scores};
use quente_e_frio::mastermind::{self, BadMove, Code, Mastermind};
use quente_e_frio::mines::{self, Cell, Layout, Mines, Move, Tile};
use quente_e_frio::{Refusal, Round, Seed, Status, assignment};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn mines_round(layout: &str) -> Round<Mines> {
    let layout: Layout = layout.parse().unwrap();
    Round::new(layout.settings(), layout.into()).unwrap()
}

#[test]
fn a_secret_of_hot_and_cold_is_inside_its_level() {
    assert_eq!([Level::Easy, Level::Medium, Level::Hard].map(Level::number), [1, 2, 3]);
    let is_allowed = |secret| Round::<HotCold>::new(Level::Easy, secret).is_ok();
    assert_eq!([0, 1, 100, 101].map(is_allowed), [false, true, true, false]);

    let mut drawn: Vec<i32> = (0..2000)
        .map(|seed| {
            let mut round = Round::<HotCold>::drawn(Level::Easy, Seed::from(seed));
            round.give_up();
            assert_eq!(round.view().seed(), Some(Seed::from(seed)));
            *round.view().secret().unwrap()
        })
        .collect();
    drawn.sort();
    drawn.dedup();
    assert!(drawn.into_iter().eq(1..=100));
}

#[test]
fn scores_list_the_latest_rounds_and_count_an_undone_guess_once() {
    let mut won = Round::new(Level::Easy, 9).unwrap();
    assignment::play(&mut won, [5, 9]).unwrap();
    let mut copy = won.undo().unwrap();
    assignment::play(&mut copy, [9]).unwrap();

    let mut scores = Scores::listing(2);
    for (id, round) in [(1, &won), (2, &copy), (3, &copy)] {
        scores.add(id, None, round.view());
    }
    assert_eq!([5, 9, -1].map(|number| scores.times_tried(number, None)), [1, 3, 0]);
    let listed = assignment::records(&scores, None).rows.remove(0).rounds;
    assert!(listed.iter().map(|round| round.id).eq([1, 3]), "the record, and the latest");
}

#[test]
fn scores_count_a_round_once_however_often_it_is_added() {
    let (mut round, mut scores) = (Round::new(Level::Easy, 9).unwrap(), Scores::new());
    for guess in [5, 5, 9] {
        round.play(guess).unwrap();
        scores.add(1, None, round.view());
        scores.add(1, None, round.view());
        assert_eq!(scores.times_tried(5, None), round.view().turns().len().min(2) as u64);
    }
    assert_eq!((scores.played(None), scores.times_tried(9, None)), (1, 1));

    // Another round is not lost, even if it is given the same id.
    let mut other = Round::new(Level::Easy, 7).unwrap();
    other.play(7).unwrap();
    scores.add(1, None, other.view());
    assert_eq!(scores.played(None), 2);
}

#[test]
fn debug_shows_the_secret_only_once_the_round_is_over() {
    Round::<HotCold>::new(Level::Easy, 101).unwrap_err();
    let mut round = Round::<HotCold>::new(Level::Hard, 987).unwrap();
    round.play(5).unwrap();
    let debug = format!("{round:?}");
    assert!(debug.contains("play: 5") && !debug.contains("987"), "{debug}");
    round.give_up();
    assert!(format!("{round:?}").contains("987"));

    let settings = hilo::Settings::default();
    let texts = [1, 2]
        .map(|seed| format!("{:?}", Round::<Hilo>::drawn(settings, Seed::new(seed).unwrap())));
    assert_eq!(texts[0], texts[1]);
    assert_eq!(format!("{:?}", mines_round("*..")), format!("{:?}", mines_round("..*")));
}

#[test]
fn higher_or_lower_narrows_the_range() {
    let settings = hilo::Settings::new(0, 10, 3).unwrap();
    assert!(Round::<Hilo>::new(settings, 11).is_err());
    let mut round = Round::<Hilo>::new(settings, 7).unwrap();
    assert!(round.play(-1).is_err());
    for (guess, clue, possible, left, status) in [
        (5, Clue::Higher, 6..=10, 2, Status::Playing),
        (9, Clue::Lower, 6..=8, 1, Status::Playing),
        (7, Clue::Correct, 7..=7, 0, Status::Won),
    ] {
        assert_eq!(round.play(guess), Ok(clue));
        let known = round.view().known();
        assert_eq!((known.possible(), known.attempts_left()), (vec![possible], left));
        assert_eq!(round.view().status(), status);
    }

    let mut round = Round::<Hilo>::new(settings.with_no_clues(true), 7).unwrap();
    assert_eq!(round.play(5), Ok(Clue::Wrong));
    assert_eq!(round.view().known().possible(), [0..=4, 6..=10]);
}

#[test]
fn mastermind_checks_secrets_and_guesses() {
    let settings = mastermind::Settings::new(3, 4, false, 2).unwrap();
    let refusal = |secret| Round::<Mastermind>::new(settings, code(secret)).err();
    assert_eq!(refusal("01"), Some(BadMove::WrongLength));
    assert_eq!(refusal("014"), Some(BadMove::OutOfRange));
    assert_eq!(refusal("000"), Some(BadMove::Repeats));

    let mut round = Round::<Mastermind>::new(settings, code("013")).unwrap();
    assert_eq!(round.play(code("004")), Err(Refusal::BadMove(BadMove::OutOfRange)));
    round.play(code("000")).unwrap();
    let known = round.view().known();
    assert!(known.fits(&code("120")) && !known.fits(&code("123")));
    assert_eq!((known.attempts_left(), round.view().status()), (1, Status::Playing));
    round.play(code("012")).unwrap();
    assert_eq!((round.view().known().attempts_left(), round.view().status()), (0, Status::Lost));
}

#[test]
fn minesweeper_floods_flags_and_chords() {
    let mut round = mines_round("*...\n....\n...*");
    let [corner, next, below] = [(1, 1), (1, 2), (2, 1)].map(|(row, col)| Cell::new(row, col));
    // The second move is skipped, because the first one opens its cell.
    assert_eq!(round.play_all(&[Move::open(Cell::new(1, 4)), Move::open(next)]), Ok(1));
    assert_eq!(round.view().known().free_left(), 4);

    let flags_differ = mines::BadMove::FlagsDiffer { cell: next, adjacent: 1, flags: 0 };
    assert_eq!(round.play(Move::chord(next)), Err(Refusal::BadMove(flags_differ)));
    let moves = [Move::flag(corner), Move::flag(Cell::new(3, 4))];
    assert_eq!(round.play_all(&moves), Ok(2));
    assert_eq!(round.view().known().mines_left(), 0);
    assert_eq!(round.play(Move::chord(next)).unwrap().opened, 1);
    assert_eq!(round.view().known().tile(below), Some(Tile::Open(1)));

    round.play(Move::unflag(corner)).unwrap();
    round.play(Move::open(corner)).unwrap();
    let board = round.view().known();
    assert_eq!((board.hit(), board.mines_left()), (Some(corner), 1));
    assert_eq!(round.view().status(), Status::Lost);
}

#[test]
fn a_round_takes_250_000_moves_and_no_more() {
    let (mut round, cell) = (mines_round("*."), Cell::new(1, 1));
    for _ in 0..124_999 {
        round.play(Move::flag(cell)).unwrap();
        round.play(Move::unflag(cell)).unwrap();
    }
    assert_eq!(round.play_all(&[Move::flag(cell); 4]), Err(Refusal::TooManyMoves));
    round.play(Move::flag(cell)).unwrap();
    round.play(Move::unflag(cell)).unwrap();
    assert_eq!(round.play(Move::flag(cell)), Err(Refusal::TooManyMoves));
}

#[test]
fn the_mines_are_laid_by_the_first_open_and_never_around_it() {
    let mut round = Round::<Mines>::drawn(mines::Settings::new(2, 3, 2).unwrap(), Seed::from(1));
    let (corner, board) = (Cell::new(1, 1), round.view().known());
    let names = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(names(board.cells().collect()), "1,1 1,2 1,3 2,1 2,2 2,3");
    assert_eq!(names(board.neighbours(corner).collect()), "1,2 2,1 2,2");
    assert!(!board.is_laid());

    round.play(Move::open(corner)).unwrap();
    let layout = round.view().secret().unwrap().layout().unwrap();
    assert_eq!(names(layout.mines().collect()), "1,3 2,3");
    assert!(round.view().known().is_laid() && !round.undo().unwrap().view().known().is_laid());
}

#[test]
fn higher_or_lower_draws_inside_its_range() {
    for seed in 0..20 {
        let settings = hilo::Settings::new(5, 6, 2).unwrap();
        let mut round = Round::<Hilo>::drawn(settings, Seed::from(seed));
        round.give_up();
        assert!(matches!(round.view().secret(), Some(5 | 6)));
    }
}

#[test]
fn mines_are_laid_only_by_an_open_that_is_made() {
    let corner = Cell::new(1, 1);
    for seed in 0..100 {
        let mut round = Round::<Mines>::drawn(mines::Settings::EXPERT, Seed::new(seed).unwrap());
        assert_eq!(round.play_all(&[Move::flag(corner), Move::open(corner)]), Ok(1));
        let hinted = round.hint().unwrap().open;
        assert_eq!(round.play(Move::open(hinted)).unwrap().adjacent, Some(0), "seed {seed}");
    }
}

#[test]
fn moves_before_an_open_that_finds_no_board_are_taken_back() {
    let settings = mines::Settings::new(2, 8, 1).unwrap().with_no_guess(true);
    let mut round = Round::<Mines>::drawn(settings, Seed::new(1).unwrap());
    round.play(Move::flag(Cell::new(1, 8))).unwrap();
    let before = round.clone();
    let refusal = round.play_all(&[Move::flag(Cell::new(2, 8)), Move::open(Cell::new(1, 1))]);
    assert_eq!(refusal, Err(Refusal::BadMove(mines::BadMove::NoBoard)));
    assert!(round == before);
}

#[test]
fn an_open_round_is_reported_from_a_clone_of_the_scores() {
    let (finished, mut round) = (Scores::new(), Round::<HotCold>::new(Level::Easy, 9).unwrap());
    for guess in [1, 2, 3] {
        round.play(guess).unwrap();
        let mut so_far = finished.clone();
        so_far.add(1, None, round.view());
        assert_eq!((so_far.times_tried(1, None), so_far.played(None)), (1, 0));
    }
}

fn score(secret: &str, guess: &str) -> (u8, u8) {
    let score = secret.parse::<Code>().unwrap().score(&guess.parse().unwrap());
    (score.exact, score.misplaced)
}

#[test]
fn a_guess_splits_the_5040_codes_into_groups_of_the_known_sizes() {
    let codes = (0..10_000).map(|number| format!("{number:04}"));
    let codes: Vec<String> =
        codes.filter(|code| code.chars().all(|d| code.matches(d).count() == 1)).collect();
    assert_eq!(codes.len(), 5_040);
    for (wanted, count) in
        [((0, 0), 360), ((0, 1), 1_440), ((0, 2), 1_260), ((1, 1), 720), ((3, 0), 24)]
    {
        assert_eq!(codes.iter().filter(|code| score(code, "0123") == wanted).count(), count);
    }
}

#[test]
fn scores_agree_with_crossing_digits_out() {
    let codes: Vec<String> = (0..256)
        .map(|n| (0..4).map(|place| (n >> (2 * place) & 3).to_string()).collect())
        .collect();
    for secret in &codes {
        for guess in &codes {
            let differing = secret.chars().zip(guess.chars()).filter(|(a, b)| a != b);
            let (mut left, tried): (Vec<char>, Vec<char>) = differing.unzip();
            let cross_out = |digit: &&char| {
                left.iter().position(|d| d == *digit).map(|at| left.remove(at)).is_some()
            };
            let misplaced = tried.iter().filter(cross_out).count();
            assert_eq!(score(secret, guess), (4 - tried.len() as u8, misplaced as u8));
        }
    }
}
