//! `records`, `stats`, `top`, `history` and `players`.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_fields, field_of_each};

/// The commands of a round whose secret is 1: `misses` wrong guesses, then the right one if `won`.
fn round_script(options: &str, misses: usize, won: bool) -> String {
    format!(
        "set-secret 1 {options}\n{}{}",
        "guess 2\n".repeat(misses),
        if won { "guess 1\n" } else { "" }
    )
}

/// A home with the ten rounds of the example table in the school assignment.
fn home_with_assignment_rounds() -> Home {
    let rounds = [
        (1, 4, true),
        (1, 7, true),
        (1, 10, false),
        (2, 20, false),
        (2, 20, false),
        (2, 2, true),
        (2, 14, true),
        (2, 20, false),
        (2, 20, false),
        (3, 40, false),
    ];
    Home::from_script(
        &rounds
            .map(|(level, misses, won)| round_script(&format!("--level {level}"), misses, won))
            .concat(),
    )
}

#[test]
fn the_assignments_table_has_its_figures() {
    let home = home_with_assignment_rounds();
    let rows = [
        (1, 3, Some(5), 23.0 / 3.0, 10),
        (2, 6, Some(3), 98.0 / 6.0, 20),
        (3, 1, None, 40.0, 40),
        (0, 10, Some(3), 16.1, 40),
    ];
    for (level, played, record, mean, most) in rows {
        let stats = home.json(&format!("stats --level {level}"));
        assert_fields(
            &stats,
            json!({"played": played, "min_attempts": record, "max_attempts": most}),
        );
        assert!((stats["mean_attempts"].as_f64().unwrap() - mean).abs() < 1e-9, "{stats}");
    }
    let records = &home.json("records --level 0")["records"];
    assert_eq!(field_of_each(records, "level"), json!(["facil", "medio", "dificil"]));
    assert_eq!(field_of_each(records, "best"), json!([5, 3, null]));
    assert_eq!(field_of_each(&records[0]["rounds"], "attempts"), json!([5, 8, 10]));
}

#[test]
fn the_assignments_table_has_its_wording() {
    home_with_assignment_rounds().assert_transcript(str![[r#"
$ quente records --lang pt
Nível      Nº Jogos  Record           Jogos
1 fácil           3  5 tentativas     5 tentativas
                                      8 tentativas
                                      não acertou (10 tentativas)
2 médio           6  3 tentativas     não acertou (20 tentativas)
                                      não acertou (20 tentativas)
                                      3 tentativas
                                      15 tentativas
                                      não acertou (20 tentativas)
                                      não acertou (20 tentativas)
3 difícil         1  ninguém acertou  não acertou (40 tentativas)

Nível      Média de tentativas  Máximo
1 fácil                    7,7      10
2 médio                   16,3      20
3 difícil                 40,0      40
0 todos                   16,1      40

Média dos números tentados: 2,0
Para a média, uma derrota vale o máximo de tentativas do nível.

A seguir: quente inserir
"#]]);

    let home = Home::from_script(
        &(round_script("", 0, true) + &round_script("--level 2", 3, false) + "give-up"),
    );
    home.assert_transcript(str![[r#"
$ quente records --lang pt
Nível      Nº Jogos  Record                Jogos
1 fácil           1  1 tentativa           1 tentativa
2 médio           1  ninguém acertou       desistiu (3 tentativas)
3 difícil         0  ainda não foi jogado

Nível      Média de tentativas  Máximo
1 fácil                    1,0       1
2 médio                   20,0      20
3 difícil                    –       –
0 todos                   10,5      20

Média dos números tentados: 1,8
Para a média, uma derrota vale o máximo de tentativas do nível.

A seguir: quente inserir
"#]]);
    assert_fields(
        &home.json("stats --level 2"),
        json!({"mean_attempts": 20.0, "max_attempts": 20}),
    );
}

#[test]
fn records_lists_the_latest_ten_unless_asked_for_all() {
    let home = Home::from_script(&round_script("", 0, true).repeat(12));
    assert_eq!(
        field_of_each(&home.json("records")["records"][0]["rounds"], "id"),
        json!((3..=12).collect::<Vec<_>>())
    );
    home.assert_transcript(str![[r#"
$ quente records
Level      Played  Record          Rounds
1 fácil        12  1 attempt       … 2 more, not listed
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
                                   1 attempt
2 médio         0  not played yet
3 difícil       0  not played yet

Level      Mean attempts  Most
1 fácil              1.0     1
2 médio                –     –
3 difícil              –     –
0 all                1.0     1

Mean of the numbers tried: 1.0
To list every round, add --all.

Next: quente set-secret
"#]]);
    assert_eq!(home.json("records --all")["records"][0]["rounds"][0]["id"], 1);
}

#[test]
fn top_counts_the_open_round_and_puts_the_smaller_number_first_in_a_tie() {
    let home = Home::from_script(
        "new 9\nguess 30\nguess 20\nguess 9\nnew 1 --level 2\nguess 30\nguess 21",
    );
    let top = &home.json("top 3")["top"];
    assert_eq!(
        (field_of_each(top, "number"), field_of_each(top, "count")),
        (json!([30, 9, 20]), json!([2, 1, 1]))
    );
    assert_eq!(field_of_each(&home.json("top --level medio")["top"], "number"), json!([21, 30]));
    assert_fields(&home.json("stats"), json!({"played": 1, "mean_guess": 22.0}));
}

#[test]
fn with_nothing_played_the_figures_are_null_and_no_folder_is_made() {
    let home = Home::new();
    let nothing = json!({"played": 0, "mean_attempts": null, "min_attempts": null, "max_attempts": null, "mean_guess": null});
    assert_fields(&home.json("stats"), nothing);
    home.assert_transcript(str![[r#"
$ quente top
There are no numbers to list.
Next: quente set-secret

$ quente records
Level      Played  Record          Rounds
1 fácil         0  not played yet
2 médio         0  not played yet
3 difícil       0  not played yet

Level      Mean attempts  Most
1 fácil                –     –
2 médio                –     –
3 difícil              –     –
0 all                  –     –

Next: quente set-secret

$ quente history
There are no finished rounds to list.

$ quente players
There is nobody to rank: no named player has the rounds that were asked for.
Next: quente set-secret --player Ana

$ quente quit
Everything is saved, and no round is open.
Next: quente set-secret

$ quente doctor
  State            data/state.json
  History          data/history.jsonl
  Open rounds      0
  Finished rounds  0

All is well.

$ quente mines records
Minesweeper: not played yet.
Next: quente mines new

$ quente reset --yes
There was nothing to set aside.
Next: quente set-secret
"#]]);
    assert!(!home.data_dir().exists());
    home.assert_errors(str![[r#"
$ quente guess 1
no-round: No round of Hot and Cold is open.
To start one: quente set-secret
"#]]);
}

#[test]
fn a_practice_win_sets_no_record_but_a_practice_loss_counts() {
    let home = Home::from_script("new 1\nhint\nguess 1");
    home.assert_transcript(str![[r#"
$ quente records --lang pt
Nível      Nº Jogos  Record                Jogos
1 fácil           1  só treino             1 tentativa (com ajuda)
2 médio           0  ainda não foi jogado
3 difícil         0  ainda não foi jogado

Nível      Média de tentativas  Máximo
1 fácil                      –       –
2 médio                      –       –
3 difícil                    –       –
0 todos                      –       –

Média dos números tentados: 1,0
1 vitória em treino fica fora dos recordes e das médias. Ver --treino.

A seguir: quente inserir
"#]]);
    assert_fields(
        &home.json("stats"),
        json!({"played": 1, "won": 1, "min_attempts": null, "mean_attempts": null}),
    );
    home.batch("retry\nguess 2\ngive-up");
    assert_fields(&home.json("stats"), json!({"played": 2, "mean_attempts": 10.0}));
}

#[test]
fn the_first_to_reach_a_record_holds_it() {
    let hilo = "hilo new --secret 1 --player Rui\nhilo guess 2\nhilo guess 1\nhilo new --secret 1\nhilo guess 1\n";
    let home = Home::from_script(
        &(round_script("--player Ana", 1, true) + &round_script("--player Rui", 1, true) + hilo),
    );
    assert_fields(&home.json("records")["records"][0], json!({"best": 2, "holder": "Ana"}));
    assert_fields(
        &home.json("records --player Rui")["records"][0],
        json!({"played": 1, "holder": "Rui"}),
    );
    assert_fields(
        &home.json("hilo records")["records"][0],
        json!({"played": 2, "won": 2, "best": 1, "holder": null, "mean": 1.5}),
    );
    let players = json!([
        {"player": "Ana", "game": "hot-cold", "played": 1, "won": 1, "records": 1},
        {"player": "Rui", "game": "hot-cold", "played": 1, "won": 1, "records": 0},
        {"player": "Rui", "game": "hilo", "played": 1, "won": 1, "records": 0},
    ]);
    let mut rows = home.json("players")["players"].take();
    for row in rows.as_array_mut().unwrap() {
        row.as_object_mut().unwrap().retain(|key, _| players[0].get(key).is_some());
    }
    assert_eq!(rows, players);
}

#[test]
fn a_name_is_the_same_however_its_accents_are_typed() {
    let home = Home::new();
    home.shell("QUENTE_PLAYER=Ze\u{301} quente set-secret 1").text();
    home.text("guess 1");
    assert_eq!(home.json("stats --player Zé")["played"], 1);
}

#[test]
fn history_gives_the_latest_rounds_oldest_first() {
    let home = Home::from_script(
        &(round_script("", 0, true).repeat(21) + "hilo new --secret 1 --player Ana\nhilo guess 1"),
    );
    let ids = |options| field_of_each(&home.json(&format!("history {options}"))["rounds"], "id");
    assert_eq!(ids(""), json!((3..=22).collect::<Vec<_>>()));
    assert_eq!(ids("--all"), json!((1..=22).collect::<Vec<_>>()));
    assert_eq!(ids("--game hot-cold --limit 2"), json!([20, 21]));
    assert_eq!(ids("--player Ana"), json!([22]));
    assert_eq!(home.json("history --limit 1")["rounds"][0], home.json("hilo status"));
}

#[test]
fn the_best_time_of_mines_ignores_losses_and_a_clock_that_went_back() {
    let line = |id, started, ended, cell, status| {
        let settings =
            json!({"rows": 1, "cols": 3, "mines": 1, "first": "opening", "no_guess": false});
        let round = json!({
            "settings": settings, "secret": {"seed": null, "layout": ["*.."]}, "moves": [["open", 1, cell]],
            "status": status, "practice": false, "seed": null, "inherited": 0,
        });
        let [started, ended] = [started, ended].map(|time| format!("2026-01-01T{time}Z"));
        json!({"format": 1, "game": "mines", "id": id, "started": started, "ended": ended, "player": null, "round": round}).to_string()
    };
    let home = Home::new();
    let lines = [
        line(1, "10:00:00", "10:00:01", 1, "lost"),
        line(2, "11:00:00", "11:20:00", 3, "won"),
        line(3, "23:00:00", "12:00:00", 3, "won"),
    ];
    home.write("history.jsonl", lines.join("\n"));
    assert_fields(
        &home.json("mines records")["records"][0],
        json!({"played": 3, "won": 2, "best": 1200, "mean": 1200.0}),
    );
    assert_eq!(home.json("mines status")["seconds"], 0);
}

#[test]
fn history_says_when_it_leaves_earlier_rounds_out() {
    let home = Home::from_script(
        &("hilo new --secret 1\nhilo guess 1\n".to_owned() + &"new 5\nguess 5\n".repeat(20)),
    );
    let cases = [
        ("", true),
        ("--limit 0", true),
        ("--limit 21", false),
        ("--all", false),
        ("--game hot-cold", false),
        ("--game hot-cold --limit 19", true),
        ("--game mines --limit 0", false),
    ];
    for (options, more) in cases {
        let line = format!("history {options}");
        assert_eq!(home.json(&line)["more"], more, "{line}");
        assert_eq!(home.text(&line).contains("earlier rounds"), more, "{line}");
    }
}

#[test]
fn the_json_of_records_has_every_figure_of_its_table() {
    // A win in 2, a loss that counts as all 10 attempts, and a practice win that counts in no mean.
    let home =
        Home::from_script("new 5\nguess 3\nguess 5\nnew 9\nguess 7\ngive-up\nretry\nguess 9");
    let reply = home.json("records");
    assert_eq!(reply["mean_guess"], 6.0);
    assert_fields(&reply["records"][0], json!({"mean_attempts": 6.0, "max_attempts": 10}));
    assert_fields(&reply["records"][1], json!({"mean_attempts": null, "max_attempts": null}));
    assert_eq!(
        field_of_each(&reply["records"][0]["rounds"], "practice"),
        json!([false, false, true])
    );
}

#[test]
fn a_record_that_is_older_than_the_latest_ten_is_listed_too() {
    let rounds = [
        round_script("", 3, true),
        round_script("", 1, true),
        round_script("", 2, true).repeat(12),
    ];
    let listed = &Home::from_script(&rounds.concat()).json("records")["records"][0]["rounds"];
    assert_eq!(field_of_each(listed, "id"), json!([2, 6, 7, 8, 9, 10, 11, 12, 13, 14]));
}

#[test]
fn a_long_table_is_whole_and_in_line_as_text_and_as_json() {
    let home = Home::from_script(&round_script("--player Zé", 1, true).repeat(2_500));
    let text = home.text("records --all");
    let columns =
        text.lines().filter_map(|line| Some(line.strip_suffix("2 attempts")?.chars().count()));
    assert_eq!(columns.collect::<Vec<_>>(), [text.find("Rounds").unwrap(); 2_500]);
    let replies = home.batch("stats\nrecords --all\ntop");
    let ids = field_of_each(&replies[1]["records"][0]["rounds"], "id");
    assert_eq!(
        (ids, &replies[0]["played"]),
        (json!((1..=2_500).collect::<Vec<_>>()), &json!(2_500))
    );
}

#[test]
fn a_mean_that_counts_a_loss_says_so() {
    let home = home_with_assignment_rounds();
    let note = "a loss counts as all the attempts of its level";
    assert!(home.text("stats").contains(note) && home.text("records").contains(note));
    assert!(!Home::from_script(&round_script("", 1, true)).text("records").contains(note));
}
