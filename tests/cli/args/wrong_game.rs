//! A command that was meant for another game says how to type it there.

use snapbox::str;

use crate::support::Home;

#[test]
fn a_command_with_no_round_names_the_rounds_that_are_open() {
    Home::from_script("mastermind new\nmines new").assert_errors(str![[r#"
$ quente guess 0123
no-round: No round of Hot and Cold is open.
For your round of Mastermind: quente mastermind guess CODE
For your round of Minesweeper: quente mines open ROW COL
To start one: quente set-secret

$ quente hint
no-round: No round of Hot and Cold is open.
For your round of Mastermind: quente mastermind hint
For your round of Minesweeper: quente mines hint
To start one: quente set-secret

$ quente estado --lingua pt
no-round: Não há nenhuma partida de Quente e Frio aberta.
Para a sua partida de Mastermind: quente mastermind estado
Para a sua partida de Minas: quente minas estado
Para começar uma: quente inserir

$ quente hilo give-up
no-round: No round of Higher or Lower is open.
For your round of Mastermind: quente mastermind give-up
For your round of Minesweeper: quente mines give-up
To start one: quente hilo new

$ quente review
no-round: There is no finished round of Hot and Cold that was played here.
To list them: quente history --game hot-cold
"#]]);
}

#[test]
fn a_game_that_comes_last_or_is_left_out_is_put_first() {
    Home::new().assert_errors(str![[r#"
$ quente play mines
usage: quente play does not take "mines".
Did you mean quente mines play?

$ quente jogar minas --lingua pt
usage: quente jogar não aceita "minas".
Queria dizer quente minas jogar?

$ quente play minesweeper
usage: quente play does not take "minesweeper".
Did you mean quente mines play?

$ quente play hot-cold
usage: quente play does not take "hot-cold".
Did you mean quente play?

$ quente new mastermind
bad-move: The secret is not a number.
Did you mean quente mastermind new?

$ quente status hilo
usage: ID cannot be "hilo". It takes a whole number, 0 or more.
Did you mean quente hilo status?

$ quente open 3 5
usage: There is no command "open".
Did you mean quente mines open?

$ quente top mines
usage: N cannot be "mines". It takes a whole number, 0 or more.
For help: quente top --help
"#]]);
}
