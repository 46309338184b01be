//! Plays `examples/menu.rs` through its standard input.

use std::io::Write;
use std::process::{Command, Stdio};

/// What the example prints for these answers, with each run of blanks as one space.
fn play(answers: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--offline", "--example", "menu"]);
    // The same features as this test, so that Cargo does not build the library again.
    cargo.args((!cfg!(feature = "cli")).then_some("--no-default-features"));
    let mut menu = cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    menu.stdin.take().unwrap().write_all(answers.replace(' ', "\n").as_bytes()).unwrap();
    let output = menu.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_five_options_play_a_win_and_a_loss() {
    let win = "1 2 501 240 2 250 abc 0 240";
    let loss = "1 facil 7 2 50 50 50 50 50 50 50 50 50 50";
    let printed = play(&format!("2 9 {win} {loss} 3 2 4 7 4 0 5"));
    let mut rest = printed.as_str();
    for expected in [
        "Insira primeiro um número.",
        "Escolha uma opção de 1 a 5.",
        "de 1 a 500: Esse número está fora dos limites.",
        "Tentativa 1 de 20: 250: quente",
        "Tentativa 2 de 20: Resposta inválida.",
        "Tentativa 2 de 20: Esse número está fora dos limites.",
        "Tentativa 2 de 20: Parabéns! O número era 240.",
        "Tentativa 10 de 10: 50: frio Não acertou. O número era 7.",
        "Número Vezes 50 10 240 1 1. Inserir",
        "Esse nível não existe.",
        "1 fácil 1 ninguém acertou",
        "2 médio 1 2 tentativas",
        "3 difícil 0 ainda não foi jogado",
        "0 todos 6,0 10",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected:?} in {rest}")).1;
    }
}

#[test]
fn the_menu_ends_when_its_input_does() {
    assert!(play("1 1 42 2 50").ends_with("5. Sair Opção:"));
}
