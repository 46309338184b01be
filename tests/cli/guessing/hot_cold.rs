//! The rules of Hot and Cold, and the life cycle of a round.

use serde_json::json;

use crate::support::{Home, assert_contains, assert_fields};

#[test]
fn each_clue_changes_at_its_distance_above_and_below_the_secret() {
    let clues = ["escaldar", "quente", "morno", "frio"];
    for (level, secret, edges) in
        [("facil", 50, [2, 5, 10]), ("medio", 250, [5, 15, 30]), ("dificil", 500, [10, 25, 50])]
    {
        let home = Home::new();
        let bands =
            edges.iter().enumerate().flat_map(|(band, &edge)| [(edge, band), (edge + 1, band + 1)]);
        for (distance, band) in bands.chain([(1, 0)]) {
            let script = format!(
                "new --force --level {level} {secret}\nguess {}\nguess {}",
                secret - distance,
                secret + distance
            );
            for answer in &home.batch(&script)[1..] {
                assert_eq!(answer["last"]["clue"], clues[band], "{level}, off by {distance}");
            }
        }
    }
}

#[test]
fn a_move_answers_with_the_round_but_not_its_secret() {
    let home = Home::from_script("set-secret --level medio 240");
    let round = json!({
        "game": "hot-cold", "id": 1, "status": "playing", "practice": false, "player": null,
        "settings": {"level": "medio"}, "last": {"guess": 250, "clue": "quente"},
        "attempts_used": 1, "attempts_left": 19, "possible": [[235, 244], [256, 265]],
        "secret": null, "seed": null,
    });
    assert_fields(&home.json("guess 250"), round);
    assert_fields(&home.json("status"), json!({"moves": [{"guess": 250, "clue": "quente"}]}));
    assert_contains(
        &home.text("guess 250"),
        "250: quente (hot), 18 attempts left You had already tried 250.",
    );
}

#[test]
fn the_last_attempt_can_win_or_lose() {
    for (last, status) in [(42, "won"), (43, "lost")] {
        let home = Home::from_script(&format!("set-secret 42\n{}", "guess 1\n".repeat(9)));
        assert_fields(
            &home.json(&format!("guess {last}")),
            json!({"status": status, "secret": 42, "attempts_left": 0}),
        );
        home.assert_error("guess 42", "no-round");
        assert_eq!(home.json("status")["status"], status);
    }
}

#[test]
fn a_round_with_moves_is_not_replaced_unless_forced() {
    let home = Home::from_script("set-secret 10\nset-secret 20\nguess 50");
    assert_contains(&home.assert_error("set-secret 30", "round-open"), "--force");
    home.assert_error("set-secret --force 3000", "out-of-range");
    assert_fields(&home.json("set-secret --force 30"), json!({"id": 2, "last": null}));
    assert_fields(
        &home.json("history")["rounds"][0],
        json!({"id": 1, "status": "given-up", "secret": 20}),
    );
}

#[test]
fn a_round_given_up_without_moves_is_dropped() {
    let home = Home::from_script("set-secret 10");
    assert_fields(&home.json("give-up"), json!({"status": "given-up", "secret": 10}));
    assert_eq!(home.json("history"), json!({"rounds": [], "more": false}));
    home.assert_error("status", "no-round");
}

#[test]
fn a_secret_too_big_names_the_level_that_fits() {
    assert_contains(&Home::new().assert_error("set-secret 600", "out-of-range"), "--level dificil");
}

#[test]
fn exit_status_tells_where_the_round_stands() {
    let home = Home::new();
    let steps = [
        ("set-secret 42", 0),
        ("guess 1", 10),
        ("status", 10),
        ("guess 0", 1),
        ("guess 42", 0),
        ("status", 0),
        ("set-secret 42", 0),
        ("guess 1", 10),
        ("give-up", 11),
        ("status", 11),
    ];
    for (line, code) in steps {
        assert_eq!(home.run(&format!("{line} --exit-status")).code, Some(code), "{line}");
    }
}

#[test]
fn the_portuguese_names_play_a_round() {
    let home = Home::from_script(
        "inserir 42\npalpite 7\nestado\ndica\ndesfazer\npalpite 8\ndesistir\nrever\nrepetir\nrecordes",
    );
    assert_eq!(home.json("listar"), json!({"top": [{"number": 8, "count": 1}]}));
    assert_eq!(home.json("sair"), json!({"open": ["hot-cold"]}));
}
