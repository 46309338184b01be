//! Reading a data folder. The expected values come from `tests/fixtures/format-1.txt`, the
//! script that wrote the folder.

use std::fs;
use std::path::Path;

use quente_e_frio::hilo::Hilo;
use quente_e_frio::{Status, assignment, saved};

const FIXTURE: &str = "tests/fixtures/format-1";

#[test]
fn the_scores_have_the_finished_rounds_and_the_open_rounds_guesses() {
    let scores = saved::scores(Path::new(FIXTURE)).unwrap();
    let tried = [(50, 1), (60, 1), (240, 1), (250, 1), (500, 1)];
    assert_eq!(assignment::most_tried(&scores, 10, None), tried);
    assert_eq!(assignment::mean_attempts(&scores, None), Some((2.0 + 10.0) / 2.0));
    assert_eq!(assignment::records(&scores, None).rows[1].holder.as_deref(), Some("Zé"));
}

#[test]
fn the_finished_rounds_of_one_game_come_oldest_first() {
    let mut rounds = Vec::new();
    saved::for_each_finished::<Hilo>(Path::new(FIXTURE), |finished| {
        assert!(finished.started < finished.ended);
        let (player, view) = (finished.player.map(String::from), finished.round.view());
        rounds.push((finished.id, player, view.status(), view.secret().copied()));
    })
    .unwrap();
    let ana = Some("Ana Rita".into());
    assert_eq!(rounds, [(3, ana, Status::Won, Some(7)), (4, None, Status::Lost, Some(0))]);
}

#[test]
fn a_missing_folder_has_no_rounds_and_is_not_created() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("none");
    assert_eq!(saved::scores(&folder).unwrap().played(None), 0);
    assert!(!folder.exists());
}

#[test]
fn damage_is_an_error_that_names_the_file_and_the_cause() {
    let history = fs::read_to_string(format!("{FIXTURE}/history.jsonl")).unwrap();
    let first_line = history.lines().next().unwrap();
    for (damaged, message) in [
        (history.replace("[250,240]", "[250,241]"), ", line 1: a round breaks the rules"),
        (format!("{first_line}\n{history}"), ", line 2: an id is taken or out of range"),
        (format!("noise\n{history}"), ", line 1: it is not JSON"),
        (
            format!("{history}{{\"format\":9}}\n"),
            ", line 10: it is in format 9, from a newer quente",
        ),
        (format!("{first_line}\n"), ": rounds that were saved in it are missing"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history.jsonl");
        fs::copy(format!("{FIXTURE}/state.json"), folder.path().join("state.json")).unwrap();
        fs::write(&path, damaged).unwrap();
        let error = saved::scores(folder.path()).unwrap_err();
        assert_eq!(error.to_string(), format!("{}{message}", path.display()));
    }
}
