//! The table of verbs: what help, the man pages, TAB and the errors know about each command.
//!
//! The arguments of a verb are in a clap enum, beside the `match` that runs it.

use crate::text::{Text, text};

pub struct Verb {
    pub name: &'static str,
    /// Its name in Portuguese. It has no accents, so that it is easy to type.
    pub portuguese: &'static str,
    pub group: Group,
    /// What it does, in one line.
    pub about: Text,
    /// What follows the verb in each example. A game may have its own, in its `GameInfo`.
    pub examples: &'static [&'static str],
}

/// The part of the help that lists a verb. Those of a game, and its coach's, also work in `play`.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Game,
    Coach,
    /// The name of a game, which its verbs follow.
    OtherGames,
    AllGames,
    /// A verb that follows `history` or `players`.
    Correct,
    Program,
    Unlisted,
}

/// The program itself, which the main page of help describes.
pub const PROGRAM: &Verb = &Verb {
    name: "quente",
    portuguese: "quente",
    group: Group::Unlisted,
    about: Text::new(
        "Hot and Cold and three more guessing games, one command a move",
        "Quente e Frio e mais três jogos de adivinhar, um comando por jogada",
    ),
    examples: &["set-secret --level medio", "guess 250", "top 5", "records --level 0"],
};

/// Every verb, in the order that help and TAB list them.
pub const VERBS: &[Verb] = &[
    // The verbs of the games.
    Verb {
        name: "set-secret",
        portuguese: "inserir",
        group: Group::Game,
        about: Text::new(
            "Start a round: one player sets the number",
            "Começa uma partida: um jogador insere o número",
        ),
        examples: &["--level medio", "--random --player Ana"],
    },
    Verb {
        name: "new",
        portuguese: "novo",
        group: Group::Game,
        about: Text::new("Start a round", "Começa uma partida"),
        examples: &[""],
    },
    Verb {
        name: "guess",
        portuguese: "palpite",
        group: Group::Game,
        about: Text::new("Make one attempt", "Faz uma tentativa"),
        examples: &["50"],
    },
    Verb {
        name: "top",
        portuguese: "listar",
        group: Group::Game,
        about: Text::new("List the most tried numbers", "Lista os números mais tentados"),
        examples: &["5", "3 --level medio"],
    },
    Verb {
        name: "stats",
        portuguese: "estatisticas",
        group: Group::Game,
        about: Text::new(
            "Show the mean, fewest and most attempts",
            "Mostra a média, o mínimo e o máximo de tentativas",
        ),
        examples: &["--level facil"],
    },
    Verb {
        name: "open",
        portuguese: "abrir",
        group: Group::Game,
        about: Text::new("Open cells", "Abre casas"),
        examples: &["5 5", "1,1 1,9"],
    },
    Verb {
        name: "flag",
        portuguese: "marcar",
        group: Group::Game,
        about: Text::new("Mark cells as mines", "Marca casas com uma bandeira"),
        examples: &["1 2"],
    },
    Verb {
        name: "unflag",
        portuguese: "desmarcar",
        group: Group::Game,
        about: Text::new("Take flags off", "Tira bandeiras"),
        examples: &["1 2"],
    },
    Verb {
        name: "chord",
        portuguese: "limpar",
        group: Group::Game,
        about: Text::new(
            "Open around a number that has all its flags",
            "Abre à volta de um número que já tem as suas bandeiras",
        ),
        examples: &["2 2"],
    },
    Verb {
        name: "status",
        portuguese: "estado",
        group: Group::Game,
        about: Text::new(
            "Show the open round, or else the latest",
            "Mostra a partida aberta, ou então a última",
        ),
        examples: &["", "7 --all"],
    },
    Verb {
        name: "hint",
        portuguese: "dica",
        group: Group::Coach,
        about: Text::new(
            "Get the best move and why; the round becomes practice",
            "Dá a melhor jogada e a razão; a partida passa a treino",
        ),
        examples: &["", "--nudge"],
    },
    Verb {
        name: "again",
        portuguese: "outro",
        group: Group::Game,
        about: Text::new(
            "Start a round like the last one, with a drawn secret",
            "Começa uma partida como a última, com um segredo sorteado",
        ),
        examples: &["", "--player Rui"],
    },
    Verb {
        name: "undo",
        portuguese: "desfazer",
        group: Group::Coach,
        about: Text::new(
            "Take back the last move; the round becomes practice",
            "Desfaz a última jogada; a partida passa a treino",
        ),
        examples: &[""],
    },
    Verb {
        name: "give-up",
        portuguese: "desistir",
        group: Group::Game,
        about: Text::new(
            "End the open round, and show the secret",
            "Termina a partida aberta, e mostra o segredo",
        ),
        examples: &[""],
    },
    Verb {
        name: "review",
        portuguese: "rever",
        group: Group::Coach,
        about: Text::new(
            "Go over a finished round, move by move",
            "Revê uma partida terminada, jogada a jogada",
        ),
        examples: &["", "7"],
    },
    Verb {
        name: "retry",
        portuguese: "repetir",
        group: Group::Coach,
        about: Text::new(
            "Practise against the secret of a finished round",
            "Treina com o segredo de uma partida terminada",
        ),
        examples: &["", "7"],
    },
    Verb {
        name: "train",
        portuguese: "treinar",
        group: Group::Coach,
        about: Text::new(
            "Practise a mistake from your latest 50 rounds, or a puzzle",
            "Treina um erro das suas últimas 50 partidas, ou um enigma",
        ),
        examples: &["", "7 --move 3", "--puzzle --seed 1"],
    },
    Verb {
        name: "progress",
        portuguese: "progresso",
        group: Group::Coach,
        about: Text::new(
            "Show whether you are getting better, over your latest 200 rounds",
            "Mostra se está a melhorar, nas suas últimas 200 partidas",
        ),
        examples: &["", "--player Ana --since 30d"],
    },
    Verb {
        name: "solve",
        portuguese: "resolver",
        group: Group::Coach,
        about: Text::new(
            "Get the best move in a game that is played somewhere else",
            "Dá a melhor jogada num jogo que decorre noutro sítio",
        ),
        examples: &["--level medio 250:quente 240:morno", "--ask"],
    },
    Verb {
        name: "records",
        portuguese: "recordes",
        group: Group::Game,
        about: Text::new(
            "Show the records, and who holds them",
            "Mostra os recordes, e quem os detém",
        ),
        examples: &["", "--player Ana --since today"],
    },
    Verb {
        name: "play",
        portuguese: "jogar",
        group: Group::Game,
        about: Text::new(
            "Play move after move, in the open round or one like the last",
            "Continua a partida aberta, ou começa outra igual à última",
        ),
        examples: &["", "--player Ana"],
    },
    Verb {
        name: "contest",
        portuguese: "torneio",
        group: Group::Game,
        about: Text::new(
            "Have programs play the same secrets, and rank them",
            "Põe programas a jogar com os mesmos segredos, e classifica-os",
        ),
        examples: &[
            "--level medio --bot bot.c",
            "--bot 'rui=python3 rui.py' --secret 42",
            "--bots 12A.zip --csv --out 12A.csv",
        ],
    },
    // The commands that come only straight after `quente`.
    Verb {
        name: "hilo",
        portuguese: "adivinha",
        group: Group::OtherGames,
        about: Text::new(
            "Higher or Lower: find a number from clues that say on which side it is",
            "Maior ou Menor: descobrir um número sabendo de que lado está",
        ),
        examples: &["new", "guess 5"],
    },
    Verb {
        name: "mastermind",
        portuguese: "mastermind",
        group: Group::OtherGames,
        about: Text::new(
            "Mastermind: break a code of digits",
            "Mastermind: decifrar um código de algarismos",
        ),
        examples: &["new", "guess 0123"],
    },
    Verb {
        name: "mines",
        portuguese: "minas",
        group: Group::OtherGames,
        about: Text::new(
            "Minesweeper: open every cell that has no mine",
            "Minas: abrir todas as casas que não têm mina",
        ),
        examples: &["new", "open 5 5"],
    },
    Verb {
        name: "menu",
        portuguese: "menu",
        group: Group::Game,
        about: Text::new(
            "Play from a numbered menu; with names, take turns and keep score",
            "Joga num menu numerado; com nomes, à vez e a contar pontos",
        ),
        examples: &["", "Ana Rui --rounds 3", "--echo < script.txt"],
    },
    Verb {
        name: "quit",
        portuguese: "sair",
        group: Group::AllGames,
        about: Text::new(
            "Say which rounds are open, and how to go on",
            "Diz que partidas estão abertas, e como continuar",
        ),
        examples: &[""],
    },
    Verb {
        name: "history",
        portuguese: "historico",
        group: Group::AllGames,
        about: Text::new(
            "List the latest finished rounds, of every game",
            "Lista as últimas partidas terminadas, de todos os jogos",
        ),
        examples: &["--game mines --limit 5", "--csv --out rounds.csv"],
    },
    Verb {
        name: "remove",
        portuguese: "remover",
        group: Group::Correct,
        about: Text::new(
            "Move finished rounds to a file that import can bring back",
            "Passa partidas terminadas para um ficheiro que se pode importar",
        ),
        examples: &["12 13", "--player Ana"],
    },
    Verb {
        name: "players",
        portuguese: "jogadores",
        group: Group::AllGames,
        about: Text::new(
            "Rank the players, by share won and then by mean",
            "Classifica os jogadores, por percentagem de vitórias e média",
        ),
        examples: &["", "--game hot-cold --since today", "--drawn --min-played 5"],
    },
    Verb {
        name: "rename",
        portuguese: "renomear",
        group: Group::Correct,
        about: Text::new(
            "Change a player's name, in finished and open rounds",
            "Muda o nome de um jogador, nas partidas terminadas e abertas",
        ),
        examples: &["rui 'Rui Costa'"],
    },
    Verb {
        name: "export",
        portuguese: "exportar",
        group: Group::AllGames,
        about: Text::new(
            "Write the finished rounds, for import to read",
            "Escreve as partidas terminadas, para as importar noutro sítio",
        ),
        examples: &["--out ana.jsonl", "--game mines --since 7d"],
    },
    Verb {
        name: "import",
        portuguese: "importar",
        group: Group::AllGames,
        about: Text::new(
            "Add rounds that were played somewhere else",
            "Junta partidas que foram jogadas noutro sítio",
        ),
        examples: &["ana.jsonl --player Ana", "ana.jsonl --as 'Ana Silva'"],
    },
    Verb {
        name: "batch",
        portuguese: "lote",
        group: Group::Program,
        about: Text::new(
            "Run commands from stdin, and answer each with a line of JSON",
            "Corre os comandos da entrada, e responde a cada um em JSON",
        ),
        examples: &["--no-save < script.txt"],
    },
    Verb {
        name: "doctor",
        portuguese: "verificar",
        group: Group::Program,
        about: Text::new(
            "Show where the rounds are saved, and check them all",
            "Mostra onde estão guardadas as partidas, e verifica-as",
        ),
        examples: &["", "--repair"],
    },
    Verb {
        name: "reset",
        portuguese: "recomecar",
        group: Group::Program,
        about: Text::new(
            "Start afresh, moving the old files aside",
            "Recomeça do zero, pondo de lado os ficheiros antigos",
        ),
        examples: &["--yes"],
    },
    Verb {
        name: "completions",
        portuguese: "completar",
        group: Group::Program,
        about: Text::new(
            "Print the script that lets a shell play by TAB",
            "Escreve o script que permite jogar com TAB",
        ),
        examples: &["bash"],
    },
    Verb {
        name: "man",
        portuguese: "manual",
        group: Group::Program,
        about: Text::new(
            "Print the main man page, or write them all",
            "Escreve a página principal do manual, ou todas",
        ),
        examples: &["--out ~/.cargo/share/man/man1"],
    },
    Verb {
        name: "help",
        portuguese: "ajuda",
        group: Group::Unlisted,
        about: Text::new("Show the help", "Mostra a ajuda"),
        examples: &[""],
    },
];

/// The verbs that TAB offers first: while a round is open, and while none is.
pub const LIKELY_IN_A_ROUND: &[&str] = &["guess", "open", "flag", "chord", "status", "hint"];
pub const LIKELY_BETWEEN_ROUNDS: &[&str] =
    &["set-secret", "new", "again", "play", "records", "review", "train"];

/// The verb that has this English name.
pub fn find_verb(name: &str) -> Option<&'static Verb> {
    VERBS.iter().find(|verb| verb.name == name)
}

impl Verb {
    /// Whether it can be typed at the prompt of `play`, in a game that has it.
    pub fn works_in_play(&self) -> bool {
        matches!(self.group, Group::Game | Group::Coach)
            && !matches!(self.name, "play" | "menu" | "solve")
    }

    /// Whether it is a move: the answer to it says how the round stands.
    pub fn is_move(&self) -> bool {
        matches!(self.name, "guess" | "open" | "flag" | "unflag" | "chord" | "give-up")
    }

    /// Whether an option that it accepts changes what it does in this game. Help and TAB list only
    /// those. The others are still accepted, so that a script may give them to every command.
    pub fn is_changed_by(&self, option: &str, game: &str) -> bool {
        let is_mines = game == "mines";
        match (option, self.name) {
            _ if matches!(self.group, Group::OtherGames | Group::Unlisted) => true,
            // The cell of `--start` may end a new round.
            ("exit-status", "new") | ("all", "review") => is_mines,
            ("exit-status", name) => self.is_move() || matches!(name, "status" | "play" | "train"),
            ("data-dir", "solve" | "contest" | "completions" | "man") => false,
            ("json", "menu" | "batch") | ("color", "batch" | "completions") => false,
            ("random", "new") => false,
            _ => true,
        }
    }

    /// Advice for a word that it does not take. It is empty unless a common mistake explains one.
    pub fn stray_word_advice(&self) -> Text {
        match self.name {
            "contest" => text!(
                "Put a command of several words in quotes. ",
                "Ponha entre plicas um comando de várias palavras. "
            ),
            "export" => text!(
                "To write a file, put --out before its name. ",
                "Para escrever um ficheiro, ponha --destino antes do nome. "
            ),
            _ => Text::default(),
        }
    }
}
