//! Help, undo and giving up, and the one ranking of `players` and of a match.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_contains, assert_fields, field_of_each, win_in};

#[test]
fn players_and_a_match_both_put_wins_alone_first() {
    // Ana wins three rounds alone and loses one. Rui wins three with a hint, and one alone.
    let (ana, rui) = ("2\n7\n1\n7\n", "2\n7\nhint\n7\n");
    let input = ["2\n\n7\n1\ngive-up\n", rui, ana, rui, ana, rui, ana, "2\n7\n1\n2\n7\n"];
    let home = Home::new();
    let score = home.run_with_stdin("menu --echo Ana Rui --rounds 4", input.concat()).text();
    let table = "1. Ana 3 of 4 75 2.00 0 2 attempts 2. Rui 1 of 4 25 3.00 3 3 attempts";
    assert_contains(&score, table);
    assert_contains(&home.text("players").replace("(record)", ""), table);
    let rui = json!({"player": "Rui", "played": 4, "won": 4, "won_alone": 1, "won_with_help": 3});
    assert_fields(&home.json("players")["players"][1], rui);
}

#[test]
fn a_round_is_helped_only_if_it_was_not_practice_before() {
    let cases = [
        ("new 5\nguess 1", [false, false]),
        ("new 5\nhint\nstatus", [true, true]),
        ("new 5\nhint --nudge\nguess 5", [true, true]),
        ("new 5\nguess 1\nundo", [true, true]),
        ("mines new\nmines hint --map\nmines status", [true, true]),
        ("new --seed 1\nhint\nstatus", [true, false]),
        ("new 5\nhint\nguess 5\nretry\nguess 1\nundo", [true, false]),
        ("new 5\nhint\nguess 5\nundo", [true, false]),
        ("train --puzzle\nhint\nstatus", [true, false]),
    ];
    for (script, [practice, helped]) in cases {
        let round = Home::new().batch(script).pop().unwrap();
        assert_eq!([&round["practice"], &round["helped"]], [practice, helped], "{script}");
    }
}

/// The rounds played and the streak after these commands of Higher or Lower. Each runs by itself,
/// so what decides must be in the files.
fn played_and_streak(commands: &str) -> Value {
    let home = Home::new();
    commands.split(';').for_each(|command| drop(home.json(&format!("hilo {command}"))));
    let row = &home.json("hilo records")["records"][0];
    json!([row["played"], row["streak"]])
}

#[test]
fn a_round_whose_moves_were_all_taken_back_is_still_a_loss() {
    for end in
        ["give-up", "new --force", "again --force", "train --puzzle --max 100 --attempts 9 --force"]
    {
        assert_eq!(played_and_streak(&format!("new --secret 5;guess 1;undo;{end}")), json!([1, 0]));
    }
    let home = Home::from_script("hilo new --secret 5\nhilo guess 1\nhilo undo");
    home.assert_error_code("hilo new", "round-open");
}

#[test]
fn the_copy_of_a_finished_round_is_recorded_once_it_has_a_move_of_its_own() {
    for (then, expected) in [
        ("new --force", [1, 1]),
        ("new", [1, 1]),
        ("undo;give-up", [1, 1]),
        ("guess 5", [2, 1]),
        ("guess 4;give-up", [2, 0]),
        ("guess 4;undo;undo;give-up", [2, 0]),
    ] {
        let commands = format!("new --secret 5;guess 3;guess 5;undo;{then}");
        assert_eq!(played_and_streak(&commands), json!(expected), "{then}");
    }
}

#[test]
fn drawn_and_chosen_secrets_are_ranked_apart() {
    let drawn = "new --seed 1 --player Ana\nguess 1\ngive-up\n";
    let home = Home::from_script(&(win_in(1, "Rui", "") + drawn + &win_in(2, "Ana", "")));
    let rows = &home.json("players")["players"][0]["by_settings"];
    assert_eq!(field_of_each(rows, "drawn"), json!([false, true]));
    home.assert_transcript(str![[r#"
$ quente players
Hot and Cold · fácil · chosen secrets
      Player  Won alone    %  Mean  With help  Best
  1.  Rui        1 of 1  100  1.00          0  1 attempt (record)
  2.  Ana        1 of 1  100  2.00          0  2 attempts

Hot and Cold · fácil · drawn secrets
      Player  Won alone  %  Mean  With help  Best
  1.  Ana        0 of 1  0     –          0  –
The share won alone counts first, then the lower mean, then the wins with help.

$ quente jogadores --lingua pt
Quente e Frio · fácil · segredos escolhidos
      Jogador  Sem ajuda    %  Média  Com ajuda  Melhor
  1.  Rui         1 em 1  100   1,00          0  1 tentativa (recorde)
  2.  Ana         1 em 1  100   2,00          0  2 tentativas

Quente e Frio · fácil · segredos sorteados
      Jogador  Sem ajuda  %  Média  Com ajuda  Melhor
  1.  Ana         0 em 1  0      –          0  –
Conta primeiro a percentagem de vitórias sem ajuda, depois a média mais baixa e,
por fim, as vitórias com ajuda.
"#]]);
    assert_contains(&home.text("players --csv"), "Ana,hot-cold,level=facil,1,1,0,,,,true,0,0,");
}
