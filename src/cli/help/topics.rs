//! The parts of the man pages that are about the whole program.

use super::page::{Block, Section};
use crate::text::{Text, text};

const DESCRIPTION: [Text; 3] = [
    Text::new(
        "Each command makes one move, saves it, answers and exits. Each game has at most one open \
         round, which waits for as long as you like.",
        "Cada comando faz uma jogada, guarda-a, responde e termina. Cada jogo tem no máximo uma \
         partida aberta, que fica à espera o tempo que for preciso.",
    ),
    Text::new(
        "Once the script from quente completions is loaded, TAB offers the moves that still fit \
         the answers so far.",
        "Com o script de quente completar carregado, a tecla TAB sugere as jogadas que ainda \
         condizem com as respostas.",
    ),
    Text::new(
        "A round is practice if it began from a seed, a layout or a retry, or took a hint or an \
         undo. A practice win sets no record. A win with a hint or an undo also ends a streak, \
         and in a ranking it counts only to break a tie.",
        "Uma partida é de treino se começou com uma semente, um mapa ou uma repetição, ou se teve \
         uma dica ou uma jogada desfeita. Uma vitória em treino não conta para os recordes. Se \
         teve uma dica ou uma jogada desfeita, também interrompe a série de vitórias e, na \
         classificação, só serve para desempatar.",
    ),
];

/// A term, and its meaning.
type Term = (&'static str, Text);

const ENVIRONMENT: [Term; 6] = [
    (
        "QUENTE_DATA_DIR",
        Text::new(
            "The data folder, unless --data-dir names one. The default on Linux is \
             $XDG_DATA_HOME/quente, or else ~/.local/share/quente. On macOS it is \
             ~/Library/Application Support/quente, and on Windows %APPDATA%\\quente\\data.",
            "A pasta de dados, se --pasta não indicar outra. Em Linux é, por omissão, \
             $XDG_DATA_HOME/quente, ou então ~/.local/share/quente. Em macOS é \
             ~/Library/Application Support/quente, e em Windows %APPDATA%\\quente\\data.",
        ),
    ),
    (
        "QUENTE_LANG, LANGUAGE, LC_ALL, LC_MESSAGES, LANG",
        Text::new(
            "The first that is set gives the language: Portuguese if it starts with pt, else \
             English. LANGUAGE may be a list, such as gl:pt:en, and is ignored in the C locale. \
             If none is set, Windows and macOS give the language of the system.",
            "A primeira que estiver definida determina a língua: português se começar por pt, \
             inglês nos outros casos. LANGUAGE pode ser uma lista, como gl:pt:en, e é ignorada no \
             locale C. Se nenhuma estiver definida, em Windows e em macOS usa-se a língua do \
             sistema.",
        ),
    ),
    (
        "QUENTE_PLAYER",
        Text::new(
            "Who plays a new round, unless --player says. again keeps the last player.",
            "O jogador de uma partida nova, se faltar --jogador. O comando outro mantém o último \
             jogador.",
        ),
    ),
    (
        "QUENTE_NOW",
        Text::new(
            "A time, such as 2030-01-31T12:00:00Z, that replaces the clock. It is for tests.",
            "Um instante, como 2030-01-31T12:00:00Z, que substitui o relógio. Serve para testes.",
        ),
    ),
    ("NO_COLOR", Text::new("Turns colour off.", "Desliga a cor.")),
    ("TZ", Text::new("The time zone of dates.", "O fuso horário das datas.")),
];

const FILES: [Term; 3] = [
    (
        "state.json",
        Text::new(
            "In the data folder: the open rounds. Their secrets are stored in plain text.",
            "Na pasta de dados: as partidas abertas. Os segredos ficam guardados sem cifra.",
        ),
    ),
    (
        "history.jsonl",
        Text::new("The finished rounds, one a line.", "As partidas terminadas, uma por linha."),
    ),
    (
        "lock",
        Text::new(
            "Lets one command save at a time.",
            "Impede que dois comandos guardem ao mesmo tempo.",
        ),
    ),
];

const EXIT_STATUS: [Term; 5] = [
    (
        "0",
        Text::new(
            "Done. A wrong guess and a lost round are done too.",
            "Sucesso. Um palpite errado ou uma partida perdida também contam como sucesso.",
        ),
    ),
    (
        "1",
        Text::new(
            "The game refuses. Nothing changed, and no attempt is spent.",
            "O jogo recusou o comando. Nada foi alterado e não se gastou nenhuma tentativa.",
        ),
    ),
    ("2", Text::new("The command line is malformed.", "A linha de comandos está mal escrita.")),
    (
        "3",
        Text::new(
            "A file cannot be read or written.",
            "Não é possível ler ou escrever um ficheiro.",
        ),
    ),
    (
        "10, 11",
        Text::new(
            "With --exit-status: the round goes on (10), or is lost or given up (11).",
            "Com --estado-de-saida: a partida continua (10), ou acabou em derrota ou desistência \
             (11).",
        ),
    ),
];

pub fn description() -> [Block; 3] {
    DESCRIPTION.map(Block::Paragraph)
}

/// The sections about the environment, the files and the exit status.
pub fn reference() -> [Section; 3] {
    let section = |title, terms: &[Term]| {
        let terms = terms.iter().map(|(term, meaning)| [term.into(), meaning.clone()]);
        Section::new(title, [Block::Terms(terms.collect())])
    };
    [
        section(text!("Environment", "Ambiente"), &ENVIRONMENT),
        section(text!("Files", "Ficheiros"), &FILES),
        section(text!("Exit status", "Códigos de saída"), &EXIT_STATUS),
    ]
}
