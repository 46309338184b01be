//! Who is who, who is winning, and who has just set a record.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, NOON, assert_fields, assert_text, field_of_each, win_in};

fn give_up(player: &str) -> String {
    format!("set-secret 50 --player {player}\nguess 1\ngive-up\n")
}

#[test]
fn spellings_of_one_name_are_one_player_who_is_shown_as_first_spelled() {
    let spellings = ["JOSÉ", " josé ", "Jose\u{301}", "Jo\u{200b}sé"];
    let mut script = "hilo new --secret 1 --player José\nhilo guess 1\n".to_owned();
    script.extend(spellings.map(|name| win_in(2, name, "")));
    let home = Home::from_script(&(script + &win_in(3, "Jose", "")));

    let rows = &home.json("players")["players"];
    assert_eq!(field_of_each(rows, "player"), json!(["Jose", "José", "José"]));
    assert_eq!(field_of_each(rows, "played"), json!([1, 4, 1]));
    for name in spellings {
        assert_eq!(home.json(&format!("stats --player '{name}'"))["played"], 4);
        assert_eq!(
            home.json(&format!("hilo records --player '{name}'"))["records"][0]["played"],
            1
        );
    }
    assert_eq!(home.json("records")["records"][0]["holder"], "José");
    home.assert_transcript(str![[r#"
$ quente history --game hot-cold
Id  Ended             Game            Result      Player
 2  [..]  hot-cold fácil  2 attempts  José
 3  [..]  hot-cold fácil  2 attempts  José
 4  [..]  hot-cold fácil  2 attempts  José
 5  [..]  hot-cold fácil  2 attempts  José
 6  [..]  hot-cold fácil  3 attempts  Jose
"#]]);
    assert_eq!(home.completions("menu "), ["Jose", "José"]);
}

#[test]
fn a_filter_that_matches_nobody_names_the_nearest_player() {
    let home = Home::from_script(&(win_in(1, "Inês", "") + &win_in(1, "Rui", "")));
    for report in ["records", "top", "stats", "history", "mines records"] {
        let text = home.text(&format!("{report} --player Ines"));
        assert_eq!(text, "No player is called \"Ines\". The nearest name is \"Inês\".\n");
        assert!(!home.text(&format!("{report} --player rui")).contains("No player"));
    }
    assert_eq!(home.json("stats --player Ines")["played"], 0);
    assert_eq!(Home::new().text("top --player Ana"), "No player is called \"Ana\".\n");
}

#[test]
fn the_holder_is_whoever_reached_the_record_first_by_the_clock() {
    let home = Home::new();
    for (time, player) in [("12", "Ana"), ("10", "Rui"), ("10", "Eva"), ("11", "Bia")] {
        let hilo = format!("hilo new --secret 1 --player {player}\nhilo guess 1");
        home.batch_at(&format!("2030-01-31T{time}:00:00Z"), &(win_in(2, player, "") + &hilo));
    }
    for game in ["", "hilo"] {
        assert_eq!(home.json(&format!("{game} records"))["records"][0]["holder"], "Rui");
    }
    let rows = &home.json("players --game hilo")["players"];
    assert_eq!(field_of_each(rows, "records"), json!([0, 0, 0, 1]));
}

#[test]
fn players_are_ranked_on_each_level_by_share_won_and_then_by_mean() {
    let script = [
        win_in(1, "Ana", ""),
        give_up("Ana"),
        win_in(4, "Bia", ""),
        win_in(7, "Bia", ""),
        win_in(5, "Rui", ""),
        win_in(5, "Eva", ""),
        win_in(9, "Ana", "--level 2"),
    ];
    let home = Home::from_script(&script.concat());
    let by_settings = json!([
        {"settings": {"level": "facil"}, "drawn": false, "played": 2, "won": 1, "won_alone": 1,
         "won_with_help": 0, "best": 1, "mean": 1.0},
        {"settings": {"level": "medio"}, "drawn": false, "played": 1, "won": 1, "won_alone": 1,
         "won_with_help": 0, "best": 9, "mean": 9.0},
    ]);
    let ana =
        json!({"player": "Ana", "played": 3, "won": 2, "records": 2, "by_settings": by_settings});
    assert_fields(&home.json("players")["players"][0], ana);
    home.assert_transcript(str![[r#"
$ quente players
Hot and Cold · fácil · chosen secrets
      Player  Won alone    %  Mean  With help  Best
  1.  Eva        1 of 1  100  5.00          0  5 attempts
  1.  Rui        1 of 1  100  5.00          0  5 attempts
  3.  Bia        2 of 2  100  5.50          0  4 attempts
  4.  Ana        1 of 2   50  1.00          0  1 attempt (record)

Hot and Cold · médio · chosen secrets
      Player  Won alone    %  Mean  With help  Best
  1.  Ana        1 of 1  100  9.00          0  9 attempts (record)
The share won alone counts first, then the lower mean, then the wins with help.
"#]]);
    assert_eq!(home.json("players --game mines")["players"], json!([]));
}

/// Wins a round in this many attempts, and returns the text of the win.
fn text_of_win(home: &Home, attempts: usize, player: &str, options: &str) -> String {
    home.batch(win_in(attempts, player, options).strip_suffix("guess 50\n").unwrap());
    home.text("guess 50")
}

#[test]
fn only_a_win_that_beats_the_best_is_a_new_record() {
    let home = Home::new();
    for (attempts, player, options, news) in [
        (5, "Ana", "", None),
        (5, "Rui", "", None),
        (6, "Rui", "", None),
        (2, "Rui", "--level 2", None),
        (4, "Rui", "", Some("New record! It beats Ana's 5 attempts.")),
        (3, "Rui", "", Some("New record! It beats Rui's 4 attempts.")),
    ] {
        let text = text_of_win(&home, attempts, player, options);
        assert_eq!(text.lines().find(|line| line.contains("record")), news, "{text}");
    }
    home.batch("retry");
    home.assert_transcript(str![[r#"
$ quente guess 50
50: correct
Congratulations! You got it in 1 attempt. The number was 50.

Next: quente set-secret, or quente review
"#]]);

    home.batch("mastermind new --secret 0123\nmastermind guess 4567\nmastermind guess 0123");
    home.assert_transcript(str![[r#"
$ echo 0123 | quente mastermind play --secret 0123 --lang pt
Mastermind · 4 de 10, 10 tentativas · partida 9

Descubra o código de 4 algarismos de 0 a 9 em 10 tentativas.
O código não repete algarismos, mas os palpites podem repetir. Cada palpite
recebe:
  ● certos    algarismos no lugar certo
  ○ trocados  algarismos que o código tem noutro lugar

Escreva um código.
Também pode escrever: dica, desfazer, estado, desistir, ajuda, sair.
      Palpite  Certos  Trocados
  1.  0123          4         0  ●●●●

0123: 4 certos, 0 trocados
Parabéns! Acertou em 1 tentativa. O código era 0123.
Novo recorde! O anterior era de 2 tentativas.

A seguir: quente mastermind outro
"#]]);
}

#[test]
fn a_damaged_history_does_not_spoil_a_win() {
    let home = Home::from_script(&win_in(3, "Ana", "").repeat(3));
    home.replace_in_file("history.jsonl", "[1,1,50]", "[1,1,51]");
    assert_text(
        &text_of_win(&home, 1, "Rui", ""),
        str![[r#"
50: correct
Congratulations! You got it in 1 attempt. The number was 50.

Next: quente set-secret, or quente review

"#]],
    );
}

#[test]
fn a_mean_time_has_its_unit() {
    let home = Home::new();
    home.batch_at(NOON, "mines new --rows 4 --cols 4 --mines 7 --start 2,2 --player Ana");
    home.assert_transcript(str![[r#"
$ quente players
Minesweeper · 4×4, 7 mines · drawn secrets
      Player  Won alone    %   Mean  With help  Best
  1.  Ana        1 of 1  100  0.0 s          0  0.0 s (record)
"#]]);
}
