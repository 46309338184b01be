//! Every command, option and value has a Portuguese name, and Portuguese text uses only those.
//! The names are found by TAB, so a new command or option is tested too.

use std::collections::BTreeSet;

use serde_json::json;
use snapbox::str;

use crate::help::all_commands;
use crate::support::{Home, assert_fields, without_times};

/// The names that are the same in both languages.
const SHARED_NAMES: &str =
    "menu mastermind --json --csv auto pt en bash zsh fish powershell facil medio dificil 3h 7d";

/// A word that TAB offers after `line`, in each language.
struct Name {
    line: String,
    english: String,
    portuguese: String,
}

fn names_after(home: &Home, line: &str, prefix: &str) -> Vec<Name> {
    let [english, portuguese] =
        ["en", "pt"].map(|lang| home.completions(&format!("--lang {lang} {line}{prefix}")));
    assert_eq!(english.len(), portuguese.len(), "{line}");
    let name = |(english, portuguese)| Name { line: line.into(), english, portuguese };
    english.into_iter().zip(portuguese).map(name).collect()
}

/// Every command, each with its options, each with its values.
fn all_names() -> Vec<Name> {
    // In an empty folder there is no path, player or move to offer.
    let home = Home::new();
    let mut names = names_after(&home, "", "");
    for command in all_commands(&home) {
        let line = format!("{command} ");
        names.extend(names_after(&home, &line, ""));
        for option in names_after(&home, &line, "--") {
            if !names.iter().any(|name| name.english == option.english) {
                names.extend(names_after(&home, &format!("{line}{} ", option.english), ""));
                names.push(option);
            }
        }
    }
    assert!(names.len() > 100);
    names
}

#[test]
fn every_command_option_and_value_has_a_portuguese_name_that_works() {
    for Name { line, english, portuguese } in all_names() {
        let is_shared = SHARED_NAMES.split(' ').any(|name| name == english);
        assert_eq!(english == portuguese, is_shared, "{line}{english} in Portuguese");
        // Help is shown only if the words before `-h` are accepted.
        let [in_english, in_portuguese] =
            [&english, &portuguese].map(|name| Home::new().run(&format!("{line}{name} -h")));
        assert_eq!(in_english.code, in_portuguese.code, "{line}{portuguese}");
        assert!(is_shared || in_english.stdout == in_portuguese.stdout, "{line}{portuguese}");
        assert!(is_shared || in_english.stderr == in_portuguese.stderr, "{line}{portuguese}");
    }
}

/// A line for each kind of answer and error that names a command. Text after `<` is the input.
const SCRIPT: &str = "\
palpite 1; estado; desfazer; rever; recordes; listar; jogadores; historico; sair; recomecar
inserir 300; inserir 5 --semente 1; inserir --semente -1; inserir 5 --jogador ''; inserir --nivel 9
inserir 5 --jogador Ana; desfazer; palpite; palpite 1; inserir 5; dica; palpite 5; rever; repetir; desistir
estado 1; estado 99; palpte; listar --nivle; listar --cor x; historico --jogo x; historico --limite 0
jogar < ajuda\\n1\\ninserir\\nnovo 5\\ndcia\\npalpite --ajuda\\nrever 99\\ndica\\nsair; jogar --nivel 2; sair
menu < 9\\n1\\n5\\n3\\n4\\n5; menu --json; lote < lote\\nmenu\\ninserir\\nestado --pasta x\\nminas novo --mapa -
lote --sem-guardar < verificar; adivinha novo --minimo 11; adivinha novo --tentativas 0
mastermind novo --algarismos 0; mastermind novo --simbolos 1; mastermind novo --simbolos 3
mastermind novo --segredo 1111; mastermind novo; mastermind dica; minas novo --linhas 0
minas novo --tabuleiro x; minas novo --sem-adivinhar --minas 70; minas novo --sem-adivinhar --linhas 2 --minas 1
minas novo --tabuleiro perito --primeira segura; minas abrir 5 5; minas marcar 1 1; minas abrir 1 1
minas abrir 5 5; minas dica; minas estado; minas desistir; minas rever; minas recordes; minas jogar < u\\n?
menu Ana ana; menu Ana Rui --eco < 1\\n2\\ndica\\ndesistir\\n4\\n0; recordes --desde x; recordes --jogador Anna
novo 5 --jogador Ana; dica; palpite 5; outro; minas outro; adivinha recordes; listar --tudo
historico; jogadores; estatisticas; recordes; verificar; verificar --reparar; estado --pasta /dev/null/x";

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn portuguese_text_has_no_english_command() {
    let names = all_names().into_iter().filter(|name| name.english != name.portuguese);
    let mut english: BTreeSet<String> = names.map(|name| name.english).collect();
    // The system has a program of this name too, and help refers to that one.
    english.remove("man");
    assert!(english.len() > 50, "{english:?}");

    let home = Home::new();
    let mut lines: Vec<String> = SCRIPT.split(['\n', ';']).map(String::from).collect();
    lines.extend(all_commands(&home).iter().map(|command| format!("{command} --ajuda")));
    let mut texts = Vec::new();
    for line in lines {
        let (command, input) = line.split_once(" < ").unwrap_or((&line, ""));
        let output =
            home.run_with_stdin(&format!("--lingua pt {command}"), input.replace("\\n", "\n"));
        texts.push(output.stdout.replace(r#""hint":"#, "") + &output.stderr);
    }
    home.write("state.json", "{");
    texts.push(home.run("estado --lingua pt").stderr);
    texts.push(
        home.shell("quente man --out man >/dev/null; cat man/*.pt.1").stdout.replace('\\', ""),
    );

    for text in texts {
        let words =
            text.split(|letter: char| letter.is_whitespace() || ",:;?()\"".contains(letter));
        let mut words = words.map(|word| word.trim_end_matches('.').trim_start_matches("fB"));
        assert_eq!(
            words.find(|word| english.contains(word.trim_end_matches("fR"))),
            None,
            "{text}"
        );
    }
}

#[test]
fn either_language_is_accepted_with_or_without_accents_and_json_stays_english() {
    let settings = json!({"rows": 16, "cols": 3, "mines": 40, "first": "safe", "no_guess": false});
    for line in [
        "mines new --preset intermediate --cols 3 --first safe --lang pt",
        "minas novo --tabuleiro intermedio --colunas 3 --primeira segura",
        "--língua=en minas new --tabuleiro=Intermédio --cols 3 --primeira safe",
    ] {
        assert_fields(&Home::new().json(line), json!({"game": "mines", "settings": settings}));
    }
    let home = Home::from_script("inserir 7 --nível difícil --jogador dica\npalpite 7");
    let history = without_times(home.json("history --game hot-cold"));
    assert_eq!(history["rounds"][0]["player"], "dica");
    for line in ["histórico --jogo quente-e-frio", "histo\u{301}rico --tudo"] {
        assert_eq!(without_times(home.json(line)), history);
    }
    assert_eq!(home.json("minas novo --linhas 3")["settings"]["rows"], 3);
    assert_eq!(home.completions("--lang pt histó"), ["histórico"]);
    assert_eq!(home.completions("--lang pt gu"), ["guess"]);
}

#[test]
fn a_mistyped_name_is_quoted_as_typed_and_the_suggestion_is_in_the_language() {
    Home::new().assert_errors(str![[r#"
$ quente palpte 5 --lang pt
usage: Não existe o comando "palpte".
Queria dizer palpite? Para obter ajuda: quente --ajuda

$ quente palpte 5
usage: There is no command "palpte".
Did you mean guess? For help: quente --help

$ quente adivinha abrir --lang pt
usage: Não existe o comando "abrir".
Para obter ajuda: quente adivinha --ajuda

$ quente listar --linhas=3 --lang pt
usage: quente listar não aceita "--linhas".
Queria dizer --lingua? Para obter ajuda: quente listar --ajuda

$ quente minas novo --colnas 3 --lang pt
usage: quente minas novo não aceita "--colnas".
Queria dizer --colunas? Para obter ajuda: quente minas novo --ajuda

$ quente top --levle 1
usage: quente top does not take "--levle".
Did you mean --level? For help: quente top --help

$ quente top --cor perito --lang pt
usage: --cor QUANDO não pode ser "perito". Aceita auto, sempre, nunca.
Para obter ajuda: quente listar --ajuda
"#]]);
}
