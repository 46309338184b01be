//! `--since` and `--practice`, and how much of the history `records` lists.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{CommandOutput, Home, assert_fields, assert_text, win_in};

/// Runs a command at 01:00 on 31 January, in a time zone five hours ahead of UTC.
fn json_at_one(home: &Home, line: &str) -> Value {
    let mut command = home.command(&format!("{line} --json"));
    CommandOutput::capture(command.env("TZ", "XXX-5").env("QUENTE_NOW", "2030-01-30T20:00:00Z"))
        .json()
}

#[test]
fn since_keeps_the_rounds_that_ended_from_then_on() {
    let home = Home::new();
    // 8 days, 25 hours, 90 minutes and 30 minutes before that time.
    for time in ["22T20:00", "29T19:00", "30T18:30", "30T19:30"] {
        let script = win_in(1, "Ana", "") + "hilo new --secret 1\nhilo guess 1";
        home.batch_at(&format!("2030-01-{time}:00Z"), &script);
    }
    home.batch("set-secret 1\nguess 50");
    for (since, count) in [
        ("today", 1),
        ("HOJE", 1),
        ("2030-01-31", 1),
        ("2030-01-30", 3),
        ("89m", 1),
        ("90m", 2),
        ("25h", 3),
        ("7d", 3),
        ("99999999999999999999d", 4),
    ] {
        let report = |name: &str| json_at_one(&home, &format!("{name} --since {since}"));
        let counts = [
            report("records")["records"][0]["played"].take(),
            report("hilo records")["records"][0]["played"].take(),
            report("stats")["played"].take(),
            report("top")["top"][0]["count"].take(),
            report("players")["players"][0]["played"].take(),
            json!(report("history --game hilo")["rounds"].as_array().unwrap().len()),
        ];
        assert_eq!(counts, [count; 6], "{since}");
    }
    assert_eq!(json_at_one(&home, "stats --since 9999-12-31")["played"], 0);
}

#[test]
fn a_malformed_time_is_a_usage_error() {
    for since in
        ["", "3", "h", "-3h", "1.5h", "3w", "2030-02-30", "25-12-26", "2030-01-31T12:00", "amanhã"]
    {
        let error = Home::new().error(&format!("history --since={since}"));
        let expected = format!(
            "usage: --since WHEN cannot be \"{since}\". \
             It takes today, yesterday, a date such as 2030-01-31, or a time such as 90m, 3h or 7d.\n\
             For help: quente history --help"
        );
        assert_text(&error, expected);
    }
}

#[test]
fn practice_wins_count_only_when_asked_for_and_the_text_says_how_many_do_not() {
    let hilo =
        "hilo new --secret 1\nhilo guess 1\nhilo retry\nhilo guess 1\nhilo retry\nhilo guess 1";
    let retry = "retry --player Rui\nguess 50\n";
    let home = Home::from_script(&format!("{}{retry}{retry}{hilo}", win_in(4, "Ana", "")));
    for (option, best, holder, mean) in [("", 4, "Ana", 4.0), ("--practice", 1, "Rui", 2.0)] {
        let report = |name: &str| home.json(&format!("{name} {option}"));
        assert_fields(
            &report("stats"),
            json!({"won": 3, "min_attempts": best, "mean_attempts": mean}),
        );
        assert_fields(&report("records")["records"][0], json!({"best": best, "holder": holder}));
        let rui = &report("players")["players"][1]["by_settings"][0];
        assert_eq!(rui["best"].is_null(), option.is_empty());
    }
    home.assert_transcript(str![[r#"
$ quente stats
Level                       all
Played                        3
Won                           3
Mean attempts               4.0
Fewest attempts               4
Most attempts                 4
Mean of the numbers tried  25.5
2 practice wins count for no record or mean. See --practice.

Next: quente set-secret

$ quente records
Level      Played  Record          Rounds
1 fácil         3  4 attempts      4 attempts
                   (Ana)           1 attempt (practice)
                                   1 attempt (practice)
2 médio         0  not played yet
3 difícil       0  not played yet

Level      Mean attempts  Most
1 fácil              4.0     4
2 médio                –     –
3 difícil              –     –
0 all                4.0     4

Mean of the numbers tried: 25.5
2 practice wins count for no record or mean. See --practice.

Next: quente set-secret

$ quente hilo records
Higher or Lower

0–10, 3 attempts
  Played  Won  Mean      Streak  Record
       3    3   1.0  1 (most 1)  1 attempt
2 practice wins count for no record or mean. See --practice.

Next: quente hilo new

$ quente players
Hot and Cold · fácil · chosen secrets
      Player  Won alone    %  Mean  With help  Best
  1.  Ana        1 of 1  100  4.00          0  4 attempts (record)
  2.  Rui        0 of 0    –     –          0  –
The share won alone counts first, then the lower mean, then the wins with help.
2 practice wins count for no record or mean. See --practice.

$ quente stats --practice
Level                       all
Played                        3
Won                           3
Mean attempts               2.0
Fewest attempts               1
Most attempts                 4
Mean of the numbers tried  25.5

Next: quente set-secret

$ quente records --practice
Level      Played  Record          Rounds
1 fácil         3  1 attempt       4 attempts
                   (Rui)           1 attempt (practice)
                                   1 attempt (practice)
2 médio         0  not played yet
3 difícil       0  not played yet

Level      Mean attempts  Most
1 fácil              2.0     4
2 médio                –     –
3 difícil              –     –
0 all                2.0     4

Mean of the numbers tried: 25.5

Next: quente set-secret

$ quente hilo records --practice
Higher or Lower

0–10, 3 attempts
  Played  Won  Mean      Streak  Record
       3    3   1.0  3 (most 3)  1 attempt

Next: quente hilo new

$ quente players --practice
Hot and Cold · fácil · chosen secrets
      Player  Won alone    %  Mean  With help  Best
  1.  Rui        2 of 2  100  1.00          0  1 attempt (record)
  2.  Ana        1 of 1  100  4.00          0  4 attempts
The share won alone counts first, then the lower mean, then the wins with help.
With --practice, every win counts as won alone.
"#]]);
}

/// A home with twelve wins and one practice win on each level.
fn home_after_an_evening() -> Home {
    let level =
        |level| win_in(2, "Ana", &format!("--level {level}")).repeat(12) + "retry\nguess 50\n";
    Home::from_script(&[1, 2, 3].map(level).concat())
}

#[test]
fn records_lists_ten_rounds_of_a_level_and_says_how_to_see_every_round() {
    let home = home_after_an_evening();
    home.assert_transcript(str![[r#"
$ quente records --level 2
Level    Played  Record      Rounds
2 médio      13  2 attempts  … 3 more, not listed
                 (Ana)       2 attempts
                             2 attempts
                             2 attempts
                             2 attempts
                             2 attempts
                             2 attempts
                             2 attempts
                             2 attempts
                             2 attempts
                             1 attempt (practice)

Level    Mean attempts  Most
2 médio            2.0     2

Mean of the numbers tried: 26.5
1 practice win counts for no record or mean. See --practice.
To list every round, add --all.

Next: quente set-secret

$ quente records --level 2 --lang pt
Nível    Nº Jogos  Record        Jogos
2 médio        13  2 tentativas  … e mais 3, fora da lista
                   (Ana)         2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 2 tentativas
                                 1 tentativa (treino)

Nível    Média de tentativas  Máximo
2 médio                  2,0       2

Média dos números tentados: 26,5
1 vitória em treino fica fora dos recordes e das médias. Ver --treino.
Para listar todas as partidas, acrescente --tudo.

A seguir: quente inserir
"#]]);
    let all = home.text("records --all");
    assert!(all.matches("2 attempts").count() == 3 * 13 && !all.contains("--all"));
    assert_eq!(home.json("records")["records"][0]["rounds"].as_array().unwrap().len(), 10);
}
