//! Plays `examples/menu.rs` through its standard input.

use std::io::Write;
use std::process::{Command, Stdio};

use snapbox::{assert_data_eq, str};

const OPTIONS: &str = "
1. Inserir número
2. Jogar
3. Listar os n números mais tentados
4. Records
5. Sair
";

/// What the example prints for these answers. The five options, which it repeats before each
/// choice, are shown as `[options]`.
fn play(answers: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--offline", "--example", "menu"]);
    // The same features as this test, so that Cargo does not build the library again.
    cargo.args((!cfg!(feature = "cli")).then_some("--no-default-features"));
    let mut menu = cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    menu.stdin.take().unwrap().write_all(answers.replace(' ', "\n").as_bytes()).unwrap();
    let output = menu.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().replace(OPTIONS, "[options]\n")
}

#[test]
fn the_five_options_play_a_win_and_a_loss() {
    let win = "1 2 501 240 2 250 abc 0 240";
    let loss = "1 facil 7 2 50 50 50 50 50 50 50 50 50 50";
    let printed = play(&format!("2 9 {win} {loss} 3 2 4 7 4 0 5"));
    assert_data_eq!(
        printed,
        str![[r#"
[options]
Opção: Insira primeiro um número.
[options]
Opção: Escolha uma opção de 1 a 5.
[options]
Opção: Nível (1 fácil, 2 médio, 3 difícil): Número secreto, de 1 a 500: Esse número está fora dos limites.
Número secreto, de 1 a 500: [options]
Opção: Tentativa 1 de 20: 250: quente
Tentativa 2 de 20: Resposta inválida.
Tentativa 2 de 20: Esse número está fora dos limites.
Tentativa 2 de 20: Parabéns! O número era 240.
[options]
Opção: Nível (1 fácil, 2 médio, 3 difícil): Número secreto, de 1 a 100: [options]
Opção: Tentativa 1 de 10: 50: frio
Tentativa 2 de 10: 50: frio
Tentativa 3 de 10: 50: frio
Tentativa 4 de 10: 50: frio
Tentativa 5 de 10: 50: frio
Tentativa 6 de 10: 50: frio
Tentativa 7 de 10: 50: frio
Tentativa 8 de 10: 50: frio
Tentativa 9 de 10: 50: frio
Tentativa 10 de 10: 50: frio
Não acertou. O número era 7.
[options]
Opção: Quantos números? Número  Vezes
    50     10
   240      1
[options]
Opção: Nível (0 todos, 1 fácil, 2 médio, 3 difícil): Esse nível não existe.
[options]
Opção: Nível (0 todos, 1 fácil, 2 médio, 3 difícil): Nível      Nº Jogos  Record                Jogos
1 fácil           1  ninguém acertou       não acertou (10 tentativas)
2 médio           1  2 tentativas          2 tentativas
3 difícil         0  ainda não foi jogado

Nível      Média de tentativas  Máximo
1 fácil                   10,0      10
2 médio                    2,0       2
3 difícil                    –       –
0 todos                    6,0      10

Média dos números tentados: 82,5
[options]
Opção: 
"#]]
    );
}

#[test]
fn the_menu_ends_when_its_input_does() {
    assert_data_eq!(
        play("1 1 42 2 50"),
        str![[r#"
[options]
Opção: Nível (1 fácil, 2 médio, 3 difícil): Número secreto, de 1 a 100: [options]
Opção: Tentativa 1 de 10: 50: morno
Tentativa 2 de 10: [options]
Opção: 
"#]]
    );
}
