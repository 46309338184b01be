//! The table of verbs: what help, the man pages, TAB, `batch` and the errors know about each.

use super::verb::{Group, OpenRoundUse, Row, Verb};
use crate::text::Text;

impl Verb {
    pub fn row(self) -> Row {
        match self {
            Self::Quente => Row {
                name: "quente",
                portuguese: "quente",
                group: Group::Unlisted,
                about: Text::new(
                    "Hot and Cold and other guessing games, one command a move",
                    "Quente e Frio e outros jogos de adivinhar, um comando por jogada",
                ),
                examples: &["set-secret --level medio", "guess 250", "top 5", "records --level 0"],
                ..Row::default()
            },
            Self::SetSecret => Row {
                name: "set-secret",
                portuguese: "inserir",
                group: Group::Game,
                about: Text::new(
                    "Start a round: one player sets the number",
                    "Começa uma partida: um jogador insere o número",
                ),
                examples: &["--level medio", "--random --player Ana"],
                works_in_play: true,
                tab_between_rounds: Some(1),
                ..Row::default()
            },
            Self::New => Row {
                name: "new",
                portuguese: "novo",
                group: Group::Game,
                about: Text::new("Start a round", "Começa uma partida"),
                examples: &[""],
                works_in_play: true,
                tab_between_rounds: Some(2),
                ..Row::default()
            },
            Self::Guess => Row {
                name: "guess",
                portuguese: "palpite",
                group: Group::Game,
                about: Text::new("Make one attempt", "Faz uma tentativa"),
                examples: &["50"],
                works_in_play: true,
                open_round: OpenRoundUse::Always,
                tab_in_round: Some(1),
                ..Row::default()
            },
            Self::Top => Row {
                name: "top",
                portuguese: "listar",
                group: Group::Game,
                about: Text::new("List the most tried numbers", "Lista os números mais tentados"),
                examples: &["5", "3 --level medio"],
                works_in_play: true,
                ..Row::default()
            },
            Self::Stats => Row {
                name: "stats",
                portuguese: "estatisticas",
                group: Group::Game,
                about: Text::new(
                    "Show the mean, fewest and most attempts",
                    "Mostra a média, o mínimo e o máximo de tentativas",
                ),
                examples: &["--level facil"],
                works_in_play: true,
                ..Row::default()
            },
            Self::Open => Row {
                name: "open",
                portuguese: "abrir",
                group: Group::Game,
                about: Text::new("Open cells", "Abre casas"),
                examples: &["5 5", "1,1 1,9"],
                works_in_play: true,
                open_round: OpenRoundUse::Always,
                tab_in_round: Some(2),
                ..Row::default()
            },
            Self::Flag => Row {
                name: "flag",
                portuguese: "marcar",
                group: Group::Game,
                about: Text::new("Mark cells as mines", "Marca casas com uma bandeira"),
                examples: &["1 2"],
                works_in_play: true,
                open_round: OpenRoundUse::Always,
                tab_in_round: Some(3),
                ..Row::default()
            },
            Self::Unflag => Row {
                name: "unflag",
                portuguese: "desmarcar",
                group: Group::Game,
                about: Text::new("Take flags off", "Tira bandeiras"),
                examples: &["1 2"],
                works_in_play: true,
                open_round: OpenRoundUse::Always,
                ..Row::default()
            },
            Self::Chord => Row {
                name: "chord",
                portuguese: "limpar",
                group: Group::Game,
                about: Text::new(
                    "Open around a number that has all its flags",
                    "Abre as vizinhas de um número que já tem todas as bandeiras",
                ),
                examples: &["2 2"],
                works_in_play: true,
                open_round: OpenRoundUse::Always,
                tab_in_round: Some(4),
                ..Row::default()
            },
            Self::Status => Row {
                name: "status",
                portuguese: "estado",
                group: Group::Game,
                about: Text::new(
                    "Show the open round, or else the latest",
                    "Mostra a partida aberta ou, se não houver, a última",
                ),
                examples: &["", "7 --all"],
                works_in_play: true,
                open_round: OpenRoundUse::ByDefault,
                tab_in_round: Some(5),
                ..Row::default()
            },
            Self::Hint => Row {
                name: "hint",
                portuguese: "dica",
                group: Group::Coach,
                about: Text::new(
                    "Get the best move and why; the round becomes practice",
                    "Indica a melhor jogada e explica-a; a partida passa a ser de treino",
                ),
                examples: &["", "--nudge"],
                works_in_play: true,
                open_round: OpenRoundUse::ByDefault,
                tab_in_round: Some(6),
                ..Row::default()
            },
            Self::Again => Row {
                name: "again",
                portuguese: "outro",
                group: Group::Game,
                about: Text::new(
                    "Start a round like the last one, with a drawn secret",
                    "Começa uma partida como a última, com um segredo sorteado",
                ),
                examples: &["", "--player Rui"],
                works_in_play: true,
                tab_between_rounds: Some(3),
                ..Row::default()
            },
            Self::Undo => Row {
                name: "undo",
                portuguese: "desfazer",
                group: Group::Coach,
                about: Text::new(
                    "Take back the last move; the round becomes practice",
                    "Desfaz a última jogada; a partida passa a ser de treino",
                ),
                examples: &[""],
                works_in_play: true,
                open_round: OpenRoundUse::ByDefault,
                ..Row::default()
            },
            Self::GiveUp => Row {
                name: "give-up",
                portuguese: "desistir",
                group: Group::Game,
                about: Text::new(
                    "End the open round, and show the secret",
                    "Termina a partida aberta e mostra o segredo",
                ),
                examples: &[""],
                works_in_play: true,
                open_round: OpenRoundUse::Always,
                ..Row::default()
            },
            Self::Review => Row {
                name: "review",
                portuguese: "rever",
                group: Group::Coach,
                about: Text::new(
                    "Go over a finished round, move by move",
                    "Revê uma partida terminada, jogada a jogada",
                ),
                examples: &["", "7"],
                works_in_play: true,
                tab_between_rounds: Some(6),
                ..Row::default()
            },
            Self::Retry => Row {
                name: "retry",
                portuguese: "repetir",
                group: Group::Coach,
                about: Text::new(
                    "Practise against the secret of a finished round",
                    "Treina com o segredo de uma partida terminada",
                ),
                examples: &["", "7"],
                works_in_play: true,
                ..Row::default()
            },
            Self::Train => Row {
                name: "train",
                portuguese: "treinar",
                group: Group::Coach,
                about: Text::new(
                    "Practise a mistake from your latest 50 rounds, or a puzzle",
                    "Propõe um exercício sobre um erro das últimas 50 partidas, ou um enigma",
                ),
                examples: &["", "7 --move 3", "--puzzle --seed 1"],
                works_in_play: true,
                works_on_files: true,
                tab_between_rounds: Some(7),
                ..Row::default()
            },
            Self::Progress => Row {
                name: "progress",
                portuguese: "progresso",
                group: Group::Coach,
                about: Text::new(
                    "Show whether you are getting better, over your latest 200 rounds",
                    "Mostra se está a melhorar, nas suas últimas 200 partidas",
                ),
                examples: &["", "--player Ana --since 30d"],
                works_in_play: true,
                works_on_files: true,
                ..Row::default()
            },
            Self::Solve => Row {
                name: "solve",
                portuguese: "resolver",
                group: Group::Coach,
                about: Text::new(
                    "Get the best move in a game that is played somewhere else",
                    "Indica a melhor jogada para uma partida jogada fora do quente",
                ),
                examples: &["--level medio 250:quente 240:morno", "--ask"],
                ..Row::default()
            },
            Self::Records => Row {
                name: "records",
                portuguese: "recordes",
                group: Group::Game,
                about: Text::new(
                    "Show the records, and who holds them",
                    "Mostra os recordes e a quem pertencem",
                ),
                examples: &["", "--player Ana --since today"],
                works_in_play: true,
                tab_between_rounds: Some(5),
                ..Row::default()
            },
            Self::Play => Row {
                name: "play",
                portuguese: "jogar",
                group: Group::Game,
                about: Text::new(
                    "Play move after move, in the open round or one like the last",
                    "Continua a partida aberta, ou começa outra igual à última",
                ),
                examples: &["", "--player Ana"],
                tab_between_rounds: Some(4),
                ..Row::default()
            },
            Self::Contest => Row {
                name: "contest",
                portuguese: "torneio",
                group: Group::Game,
                about: Text::new(
                    "Have programs play the same secrets, and rank them",
                    "Põe programas a jogar com os mesmos segredos e classifica-os",
                ),
                examples: &[
                    "--level medio --bot bot.c",
                    "--bot 'rui=python3 rui.py' --secret 42",
                    "--bots 12A.zip --csv --out 12A.csv",
                ],
                works_in_play: true,
                stray_word_advice: Text::new(
                    "Put a command of several words in quotes. ",
                    "Ponha entre plicas um comando de várias palavras. ",
                ),
                ..Row::default()
            },
            Self::Hilo => Row {
                name: "hilo",
                portuguese: "adivinha",
                group: Group::OtherGames,
                about: Text::new(
                    "Higher or Lower: find a number from clues that say on which side it is",
                    "Maior ou Menor: descobrir um número sabendo se é maior ou menor",
                ),
                examples: &["new", "guess 5"],
                ..Row::default()
            },
            Self::Mastermind => Row {
                name: "mastermind",
                portuguese: "mastermind",
                group: Group::OtherGames,
                about: Text::new(
                    "Mastermind: break a code of digits",
                    "Mastermind: decifrar um código de algarismos",
                ),
                examples: &["new", "guess 0123"],
                ..Row::default()
            },
            Self::Mines => Row {
                name: "mines",
                portuguese: "minas",
                group: Group::OtherGames,
                about: Text::new(
                    "Minesweeper: open every cell that has no mine",
                    "Minas: abrir todas as casas que não têm mina",
                ),
                examples: &["new", "open 5 5"],
                ..Row::default()
            },
            Self::Menu => Row {
                name: "menu",
                portuguese: "menu",
                group: Group::Game,
                about: Text::new(
                    "Play from a numbered menu; with names, take turns and keep score",
                    "Joga com um menu numerado; se indicar nomes, joga-se à vez e há pontuação",
                ),
                examples: &["", "Ana Rui --rounds 3", "--echo < script.txt"],
                ..Row::default()
            },
            Self::Quit => Row {
                name: "quit",
                portuguese: "sair",
                group: Group::AllGames,
                about: Text::new(
                    "Say which rounds are open, and how to go on",
                    "Diz que partidas estão abertas e como continuar",
                ),
                examples: &[""],
                ..Row::default()
            },
            Self::History => Row {
                name: "history",
                portuguese: "historico",
                group: Group::AllGames,
                about: Text::new(
                    "List the latest finished rounds, of every game",
                    "Lista as últimas partidas terminadas, de todos os jogos",
                ),
                examples: &["--game mines --limit 5", "--csv --out rounds.csv"],
                ..Row::default()
            },
            Self::Remove => Row {
                name: "remove",
                portuguese: "remover",
                group: Group::Correct,
                about: Text::new(
                    "Move finished rounds to a file that import can bring back",
                    "Remove partidas terminadas e guarda-as num ficheiro que se pode importar",
                ),
                examples: &["12 13", "--player Ana"],
                works_on_files: true,
                ..Row::default()
            },
            Self::Players => Row {
                name: "players",
                portuguese: "jogadores",
                group: Group::AllGames,
                about: Text::new(
                    "Rank the players, by share won and then by mean",
                    "Classifica os jogadores, por percentagem de vitórias e média",
                ),
                examples: &["", "--game hot-cold --since today", "--drawn --min-played 5"],
                ..Row::default()
            },
            Self::Rename => Row {
                name: "rename",
                portuguese: "renomear",
                group: Group::Correct,
                about: Text::new(
                    "Change a player's name, in finished and open rounds",
                    "Muda o nome de um jogador, nas partidas terminadas e abertas",
                ),
                examples: &["rui 'Rui Costa'"],
                works_on_files: true,
                ..Row::default()
            },
            Self::Export => Row {
                name: "export",
                portuguese: "exportar",
                group: Group::AllGames,
                about: Text::new(
                    "Write the finished rounds, for import to read",
                    "Exporta as partidas terminadas, para as importar noutro sítio",
                ),
                examples: &["--out ana.jsonl", "--game mines --since 7d"],
                works_on_files: true,
                stray_word_advice: Text::new(
                    "To write a file, put --out before its name. ",
                    "Para gravar num ficheiro, ponha --destino antes do nome. ",
                ),
                ..Row::default()
            },
            Self::Import => Row {
                name: "import",
                portuguese: "importar",
                group: Group::AllGames,
                about: Text::new(
                    "Add rounds that were played somewhere else",
                    "Junta partidas que foram jogadas noutro sítio",
                ),
                examples: &["ana.jsonl --player Ana", "ana.jsonl --as 'Ana Silva'"],
                works_on_files: true,
                ..Row::default()
            },
            Self::Batch => Row {
                name: "batch",
                portuguese: "lote",
                group: Group::Program,
                about: Text::new(
                    "Run commands from stdin, and answer each with a line of JSON",
                    "Corre os comandos da entrada padrão e responde a cada um em JSON",
                ),
                examples: &["--no-save < script.txt"],
                ..Row::default()
            },
            Self::Doctor => Row {
                name: "doctor",
                portuguese: "verificar",
                group: Group::Program,
                about: Text::new(
                    "Show where the rounds are saved, and check them all",
                    "Mostra onde estão guardadas as partidas e verifica-as",
                ),
                examples: &["", "--repair"],
                works_on_files: true,
                ..Row::default()
            },
            Self::Reset => Row {
                name: "reset",
                portuguese: "recomecar",
                group: Group::Program,
                about: Text::new(
                    "Start afresh, moving the old files aside",
                    "Recomeça do zero, pondo de lado os ficheiros antigos",
                ),
                examples: &["--yes"],
                works_on_files: true,
                ..Row::default()
            },
            Self::Completions => Row {
                name: "completions",
                portuguese: "completar",
                group: Group::Program,
                about: Text::new(
                    "Print the script that lets a shell play by TAB",
                    "Gera o script que permite jogar com TAB",
                ),
                examples: &["bash"],
                ..Row::default()
            },
            Self::Man => Row {
                name: "man",
                portuguese: "manual",
                group: Group::Program,
                about: Text::new(
                    "Print the main man page, or write them all",
                    "Gera a página principal do manual, ou todas",
                ),
                examples: &["--out ~/.cargo/share/man/man1"],
                ..Row::default()
            },
            Self::Help => Row {
                name: "help",
                portuguese: "ajuda",
                group: Group::Unlisted,
                about: Text::new("Show the help", "Mostra a ajuda"),
                examples: &[""],
                ..Row::default()
            },
        }
    }
}
