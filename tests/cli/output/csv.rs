//! `--csv`, on `history`, `players` and `contest`.

use snapbox::str;

use crate::support::{Home, NOON, win_in};

/// The rows of a table, after checking that each ends with CR LF.
fn rows(home: &Home, line: &str) -> Vec<String> {
    let text = home.text(line);
    assert!(text.ends_with("\r\n") && !text.replace("\r\n", "").contains('\n'), "{text:?}");
    text.lines().map(String::from).collect()
}

/// Two awkward names, at a fixed time. The second player has a mean of 2.5.
fn awkward_names() -> Home {
    let (home, name) = (Home::new(), r#"Zé; "o" Bom"#);
    let script = [win_in(1, "=1+1", ""), win_in(2, name, ""), win_in(3, name, "")].concat();
    home.batch_at(NOON, &script);
    home
}

#[test]
fn names_stay_text_in_both_kinds_of_players() {
    let home = awkward_names();
    let commas = [
        "player,game,settings,rank,played,won,best,mean,best_ms,drawn,won_alone,won_with_help,mean_ms",
        "'=1+1,hot-cold,level=facil,1,1,1,1,1.0,,false,1,0,",
        r#""Zé; ""o"" Bom",hot-cold,level=facil,2,2,2,2,2.5,,false,2,0,"#,
    ];
    assert_eq!(rows(&home, "players --csv"), commas);
    assert_eq!(rows(&home, "jogadores --csv --lang pt"), commas);
    let semicolons = [
        "\u{feff}player;game;settings;rank;played;won;best;mean;best_ms;drawn;won_alone;won_with_help;mean_ms",
        "'=1+1;hot-cold;level=facil;1;1;1;1;1,0;;false;1;0;",
        r#""Zé; ""o"" Bom";hot-cold;level=facil;2;2;2;2;2,5;;false;2;0;"#,
    ];
    assert_eq!(rows(&home, "players --csv=';'"), semicolons);
}

#[test]
fn names_stay_text_in_both_kinds_of_history() {
    let (home, times) = (awkward_names(), "2030-01-31T12:00:00Z,2030-01-31T12:00:00Z");
    let local = "2030-01-31 12:00:00";
    let commas = [
        "id,game,settings,player,status,practice,started,ended,attempts_used,time_ms,three_bv,drawn,ended_local,helped"
            .into(),
        format!("1,hot-cold,level=facil,'=1+1,won,false,{times},1,,,false,{local},false"),
        format!(r#"2,hot-cold,level=facil,"Zé; ""o"" Bom",won,false,{times},2,,,false,{local},false"#),
    ];
    assert_eq!(rows(&home, "history --csv")[..3], commas);
    let mut semicolons = commas.map(|row| row.replace(',', ";"));
    semicolons[0].insert(0, '\u{feff}');
    assert_eq!(rows(&home, "history --csv=';'")[..3], semicolons);
}

#[cfg(unix)]
#[test]
fn names_stay_text_in_both_kinds_of_contest() {
    let home = crate::contest::scripts::home_with_bots();
    let line =
        r#"hilo contest --min 1 --max 4 --seed 7 --bot 'Zé; "o" Bom=./halve' --bot +1=./count"#;
    let commas = [
        "name,rank,won,lost,crash,timeout,bad-move,attempts,mean,worst,mean_margin,won_margin,rounds,seed,unplayed,reason,student,student_id,program",
        r#""Zé; ""o"" Bom",1,4,0,0,0,0,8,2.0,3,,,4,7,0,,"Zé; ""o"" Bom",,"#,
        "'+1,2,3,1,0,0,0,9,2.25,3,,,4,7,0,\"The bot lost round 1. The secret was 4. It ran out of attempts. It won 3 of 4, and the coach won 4.\",'+1,,",
    ];
    assert_eq!(rows(&home, &format!("{line} --csv")), commas);
    let semicolons = [
        r#""Zé; ""o"" Bom";1;4;0;0;0;0;8;2,0;3;;;4;7;0;;"Zé; ""o"" Bom";;"#,
        "'+1;2;3;1;0;0;0;9;2,25;3;;;4;7;0;The bot lost round 1. The secret was 4. It ran out of attempts. It won 3 of 4, and the coach won 4.;'+1;;",
    ];
    assert_eq!(rows(&home, &format!("{line} --csv=';'"))[1..], semicolons);
}

#[test]
fn a_separator_has_a_name_that_needs_no_quotes() {
    let home = awkward_names();
    let (commas, semicolons) = (rows(&home, "players --csv"), rows(&home, "players --csv=';'"));
    assert_ne!(commas, semicolons);
    // Windows's cmd passes single quotes on to the program.
    for name in ["comma", "vírgula", r#""','""#] {
        assert_eq!(rows(&home, &format!("players --csv={name}")), commas);
    }
    for name in ["semicolon", "SEMICOLON", "ponto-e-virgula", r#""';'""#] {
        assert_eq!(rows(&home, &format!("players --csv={name}")), semicolons);
    }
    assert_eq!(home.completions("players --csv="), ["--csv=comma", "--csv=semicolon"]);
}

#[test]
fn history_lists_every_round_unless_it_is_limited() {
    let home = Home::from_script(&(win_in(1, "Ana", "").repeat(25) + &win_in(1, "Rui", "")));
    let ids = |options: &str| -> Vec<u32> {
        let rows = rows(&home, &format!("history --csv {options}"));
        rows[1..].iter().map(|row| row.split(',').next().unwrap().parse().unwrap()).collect()
    };
    assert_eq!(ids(""), Vec::from_iter(1..=26));
    assert_eq!(ids("--limit 2 --player ana"), [24, 25]);
    assert_eq!(ids("--game mines"), [0; 0]);
}

#[test]
fn csv_takes_only_its_two_separators_and_not_json() {
    let home = Home::new();
    home.assert_errors(str![[r#"
$ quente history --csv
usage: --csv does not go with --json, or in a batch.
Leave one of them out, or add --out FILE.

$ quente players --csv
usage: --csv does not go with --json, or in a batch.
Leave one of them out, or add --out FILE.

$ quente history --csv=x
usage: --csv=SEP cannot be "x". It takes comma or semicolon.
For help: quente history --help
"#]]);
    home.assert_transcript(str![[r#"
$ quente history --csv ';'
stderr: Error: quente history does not take ";".
stderr: Write --csv=semicolon. For help: quente history --help
exit status: 2
"#]]);
}
