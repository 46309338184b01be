//! The whole *Quente e Frio* assignment on the library alone: a menu of five options, in
//! Portuguese, with no global variable. Nothing is saved to disk.
//!
//! ```text
//! cargo run --example menu --no-default-features
//! ```

use std::io::{self, Write};
use std::str::FromStr;

use quente_e_frio::hot_cold::{Clue, HotCold, Level, Scores};
use quente_e_frio::{Refusal, Round, Status, View, assignment, hot_cold};

const MENU: &str = "
1. Inserir número
2. Jogar
3. Listar os n números mais tentados
4. Records
5. Sair
Opção: ";

fn main() {
    let mut scores = Scores::new();
    // The round that option 1 has set up, and that option 2 will play.
    let mut next_round = None;
    loop {
        match ask::<u8>(MENU) {
            Some(1) => next_round = set_secret(),
            Some(2) => match next_round.take() {
                Some(round) => play(round, &mut scores),
                None => println!("Insira primeiro um número."),
            },
            Some(3) => list_most_tried(&scores),
            Some(4) => show_records(&scores),
            Some(5) | None => break,
            Some(_) => println!("Escolha uma opção de 1 a 5."),
        }
    }
}

/// Asks until the answer is a valid `T`. Returns `None` if the input ends first.
fn ask<T: FromStr>(question: &str) -> Option<T> {
    loop {
        print!("{question}");
        io::stdout().flush().ok()?;
        let line = io::stdin().lines().next()?.unwrap_or_default();
        match line.trim().parse() {
            Ok(answer) => return Some(answer),
            Err(_) => println!("Resposta inválida."),
        }
    }
}

fn set_secret() -> Option<Round<HotCold>> {
    let level: Level = ask("Nível (1 fácil, 2 médio, 3 difícil): ")?;
    loop {
        let secret = ask(&format!("Número secreto, de 1 a {}: ", level.highest()))?;
        match Round::new(level, secret) {
            Ok(round) => return Some(round),
            Err(_) => println!("Esse número está fora dos limites."),
        }
    }
}

fn play(mut round: Round<HotCold>, scores: &mut Scores) {
    let status = assignment::play_round(&mut round, ask_guess, tell_clue);
    let view = round.view();
    if let (Status::Lost, Some(secret)) = (status, view.secret()) {
        println!("Não acertou. O número era {secret}.");
    }
    let id = scores.played(None) + 1;
    let player_name = None;
    scores.add(id, player_name, view);
}

fn ask_guess(view: &View<HotCold>) -> Option<i32> {
    ask(&format!("Tentativa {} de {}: ", view.turns().len() + 1, view.settings().attempts()))
}

fn tell_clue(guess: i32, clue: Result<Clue, Refusal<hot_cold::BadMove>>) {
    match clue {
        Ok(Clue::Correct) => println!("Parabéns! O número era {guess}."),
        Ok(Clue::Scalding) => println!("{guess}: a escaldar"),
        Ok(clue) => println!("{guess}: {clue}"),
        Err(_) => println!("Esse número está fora dos limites."),
    }
}

fn list_most_tried(scores: &Scores) {
    let Some(n) = ask("Quantos números? ") else { return };
    println!("Número  Vezes");
    for (number, count) in assignment::most_tried(scores, n, None) {
        println!("{number:>6}  {count:>5}");
    }
}

fn show_records(scores: &Scores) {
    let Some(number) = ask("Nível (0 todos, 1 fácil, 2 médio, 3 difícil): ") else { return };
    match assignment::level_from_number(number) {
        Ok(level) => println!("{}", assignment::records(scores, level)),
        Err(_) => println!("Esse nível não existe."),
    }
}
