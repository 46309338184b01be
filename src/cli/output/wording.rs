//! The words for each error, in both languages. Those about files are in
//! [`file_wording`](super::file_wording).

use std::io;

use super::error::{Error, ErrorCode, UserError};
use super::file_wording::{import_error, io_cause, store_error};
use super::game_info::GameInfo;
use super::names::translate;
use super::reply::{OutputMode, Place};
use crate::round::MAX_MOVES;
use crate::store::MAX_NAME_CHARS;
use crate::{Lang, Seed, say};

/// Puts an error into words.
pub fn describe(error: Error, mode: OutputMode) -> UserError {
    let lang = mode.lang;
    // For words that never change: a message and its hint, in each language.
    let fixed_text = |code, english: [&str; 2], portuguese| {
        let [message, hint] = lang.pick(english, portuguese);
        UserError::new(code, message, hint)
    };
    match error {
        Error::NoRound(game) => {
            let title = game.title(lang);
            let new = match mode.place {
                Place::Menu => lang.pick("option 1", "opção 1").into(),
                _ => game.new_command(mode),
            };
            UserError::new(
                ErrorCode::NoRound,
                say!(
                    lang,
                    "No round of {title} is open.",
                    "Não há nenhuma partida de {title} aberta."
                ),
                say!(lang, "To start one: {new}", "Para começar uma: {new}"),
            )
        }
        Error::NoFinishedRound(game, id) => {
            let title = game.title(lang);
            let list = translate(&format!("quente history --game {}", game.name), lang);
            // An imported round is never the latest, and so needs its id.
            let id = match id {
                Some(id) => say!(lang, " with id {id}", " com o id {id}"),
                None => say!(lang, " that was played here", " que tenha sido jogada aqui"),
            };
            let message = say!(
                lang,
                "There is no finished round of {title}{id}.",
                "Não há nenhuma partida de {title} terminada{id}."
            );
            let hint = match mode.place {
                Place::Shell => say!(lang, "To list them: {list}", "Para as listar: {list}"),
                _ => {
                    say!(lang, "To see the open one: status", "Para ver a que está aberta: estado")
                }
            };
            UserError::new(ErrorCode::NoRound, message, hint)
        }
        Error::RoundOpen(game) => {
            let title = game.title(lang);
            let message = say!(
                lang,
                "A round of {title} is still open.",
                "Ainda há uma partida de {title} aberta."
            );
            UserError::new(ErrorCode::RoundOpen, message, round_open_hint(game, mode))
        }
        Error::NothingToUndo(game) => UserError::new(
            ErrorCode::BadMove,
            say!(lang, "There is no move to take back.", "Não há nenhuma jogada para desfazer."),
            say!(lang, "To make one: ", "Para fazer uma: ") + &game.move_command(mode),
        ),
        Error::TooManyMoves(game) => UserError::new(
            ErrorCode::BadMove,
            say!(
                lang,
                "A round takes at most {MAX_MOVES} moves.",
                "Uma partida tem no máximo {MAX_MOVES} jogadas."
            ),
            say!(lang, "To end it: ", "Para a terminar: ") + &game.command("give-up", mode),
        ),
        Error::BadSeed => UserError::new(
            ErrorCode::BadSettings,
            say!(
                lang,
                "A seed is from 0 to {max}.",
                "Uma semente vai de 0 a {max}.",
                max = Seed::MAX
            ),
            say!(
                lang,
                "Choose another, or leave --seed out.",
                "Escolha outra, ou retire --semente."
            ),
        ),
        Error::BadName(name) => UserError::new(
            ErrorCode::BadSettings,
            say!(
                lang,
                "{name} cannot be a player's name.",
                "{name} não pode ser o nome de um jogador."
            ),
            say!(
                lang,
                "A name has 1 to {MAX_NAME_CHARS} visible characters of UTF-8.",
                "Um nome tem de 1 a {MAX_NAME_CHARS} carateres UTF-8 visíveis.",
            ),
        ),
        Error::BadFixedTime(value) => UserError::new(
            ErrorCode::Usage,
            say!(lang, "QUENTE_NOW cannot be {value}.", "QUENTE_NOW não pode ser {value}."),
            say!(
                lang,
                "Give it a time such as 2030-01-31T12:00:00Z, or unset it.",
                "Dê-lhe um instante como 2030-01-31T12:00:00Z, ou retire-a."
            ),
        ),
        Error::BadClock => fixed_text(
            ErrorCode::Io,
            ["The computer's clock is past the year 9999.", "Set the date, and try again."],
            ["O relógio do computador passa do ano 9999.", "Acerte a data, e tente de novo."],
        ),
        Error::LineTooLong(code) => fixed_text(
            code,
            ["The line is past the limit of 64 KiB.", "Type a shorter one."],
            ["A linha passa o limite de 64 KiB.", "Escreva uma mais curta."],
        ),
        Error::InputEnded => fixed_text(
            ErrorCode::BadMove,
            ["The input ended before the answer.", "Give the answer on a line of the input."],
            ["A entrada acabou antes da resposta.", "Dê a resposta numa linha da entrada."],
        ),
        Error::Cancelled => fixed_text(
            ErrorCode::BadMove,
            ["The question was not answered.", "Nothing changed."],
            ["A pergunta ficou sem resposta.", "Nada mudou."],
        ),
        Error::SecretInLoop => fixed_text(
            ErrorCode::Usage,
            [
                "The secret cannot be asked for here.",
                "Put it on the line, or use --random instead.",
            ],
            ["Aqui não é possível pedir o segredo.", "Ponha-o na linha, ou use antes --aleatorio."],
        ),
        Error::PipeInLoop(reader) => UserError::new(
            ErrorCode::Usage,
            lang.pick(
                "Here the data cannot come from the input or a pipe.",
                "Aqui os dados não podem vir da entrada nem de um pipe.",
            ),
            say!(
                lang,
                "Give {reader} the name of a file.",
                "Dê a {reader} o nome de um ficheiro.",
                reader = translate(reader, lang)
            ),
        ),
        Error::AskInLoop => fixed_text(
            ErrorCode::Usage,
            ["The answers cannot be asked for here.", "Put them on the line, and leave --ask out."],
            ["Aqui não é possível pedir as respostas.", "Ponha-as na linha, e retire --perguntar."],
        ),
        Error::ContestInLoop => fixed_text(
            ErrorCode::Usage,
            ["A contest cannot run inside batch or play.", "Run it by itself, at the shell."],
            [
                "Um torneio não pode correr dentro de lote ou jogar.",
                "Corra-o à parte, na linha de comandos.",
            ],
        ),
        Error::LoopInBatch => fixed_text(
            ErrorCode::Usage,
            [
                "That command would read the lines of this batch.",
                "Write each move as a command of its own, such as guess 50.",
            ],
            [
                "Esse comando iria ler as linhas deste lote.",
                "Escreva cada jogada como um comando, por exemplo palpite 50.",
            ],
        ),
        Error::PromptWithJson => fixed_text(
            ErrorCode::Usage,
            ["With --json there is no prompt.", "Put the secret on the line, or pipe it in."],
            ["Com --json não há perguntas.", "Ponha o segredo na linha, ou envie-o por um pipe."],
        ),
        Error::MenuWithJson => fixed_text(
            ErrorCode::Usage,
            ["The menu is for people, and has no JSON.", "For scripts: quente batch"],
            ["O menu é para pessoas, e não tem JSON.", "Para scripts: quente lote"],
        ),
        Error::TooManyPlayers(most) => UserError::new(
            ErrorCode::BadSettings,
            say!(
                lang,
                "The menu takes at most {most} players.",
                "O menu aceita no máximo {most} jogadores."
            ),
            say!(lang, "Play in teams, or in groups.", "Joguem em equipas, ou em grupos."),
        ),
        Error::PlayerNamedTwice(name) => UserError::new(
            ErrorCode::BadSettings,
            say!(lang, "{name} is named twice.", "O nome {name} está repetido."),
            say!(
                lang,
                "Give each player a different name.",
                "Dê um nome diferente a cada jogador."
            ),
        ),
        Error::NotAMenuOption => fixed_text(
            ErrorCode::Usage,
            ["That is not one of the options.", "Type a number from 1 to 5."],
            ["Essa não é uma das opções.", "Escreva um número de 1 a 5."],
        ),
        Error::DataDirInBatch => fixed_text(
            ErrorCode::Usage,
            ["A batch has one data folder.", "Choose it at the start: quente batch --data-dir DIR"],
            [
                "Um lote tem uma só pasta de dados.",
                "Escolha-a no início: quente lote --pasta PASTA",
            ],
        ),
        Error::DoctorWithoutFiles => fixed_text(
            ErrorCode::Usage,
            ["With --no-save there are no files to check.", "Run it by itself: quente doctor"],
            [
                "Com --sem-guardar não há ficheiros para verificar.",
                "Corra-o à parte: quente verificar",
            ],
        ),
        Error::ImportWithoutFiles => fixed_text(
            ErrorCode::Usage,
            ["With --no-save there is no history to add to.", "Run it by itself: quente import"],
            [
                "Com --sem-guardar não há histórico a que juntar.",
                "Corra-o à parte: quente importar",
            ],
        ),
        Error::NotADataFolder(path) => UserError::new(
            ErrorCode::Io,
            say!(
                lang,
                "{path} is not a data folder: it has no history.jsonl.",
                "{path} não é uma pasta de dados: não tem history.jsonl."
            ),
            say!(
                lang,
                "To import each file in it, end its name with /*",
                "Para importar cada ficheiro dela, acabe o nome em /*"
            ),
        ),
        Error::ImportTooBig => fixed_text(
            ErrorCode::BadSettings,
            ["An import takes at most 1 GiB. Nothing was imported.", "Import it in parts."],
            ["Uma importação aceita no máximo 1 GiB. Nada foi importado.", "Importe por partes."],
        ),
        Error::ImportWithTwoPlayers => fixed_text(
            ErrorCode::Usage,
            ["An import takes only one --player.", "Import each player's files separately."],
            [
                "Uma importação aceita só um --jogador.",
                "Importe à parte os ficheiros de cada jogador.",
            ],
        ),
        Error::BadImport(error) => import_error(&error, lang),
        Error::CsvWithJson => fixed_text(
            ErrorCode::Usage,
            ["--csv does not go with --json, or in a batch.", "Leave one of them out."],
            ["--csv não pode ser usado com --json, nem num lote.", "Retire um deles."],
        ),
        Error::ResetNotConfirmed => fixed_text(
            ErrorCode::Usage,
            ["A reset sets every round and record aside.", "To go ahead: quente reset --yes"],
            [
                "Recomeçar põe de lado todas as partidas e recordes.",
                "Para avançar: quente recomecar --sim",
            ],
        ),
        Error::Io(error) => {
            let cause = error.downcast_ref().map(|cause| io_cause(cause, lang)).unwrap_or_default();
            let hint = say!(lang, "Check that, and try again.", "Verifique, e tente de novo.");
            UserError::new(ErrorCode::Io, format!("{error}: {cause}."), hint)
        }
        Error::Store(error) => store_error(&error, lang),
        Error::Worded(error) => error,
    }
}

fn round_open_hint(game: &GameInfo, mode: OutputMode) -> String {
    if mode.place == Place::Menu {
        return say!(
            mode.lang,
            "Choose 2 to go on with it. There, give-up ends it.",
            "Escolha 2 para a continuar. Aí, desistir termina-a."
        );
    }
    say!(
        mode.lang,
        "Go on with {go_on}, end it with {give_up}, or add --force.",
        "Continue com {go_on}, termine-a com {give_up}, ou junte --forcar.",
        go_on = game.move_command(mode),
        give_up = game.command("give-up", mode),
    )
}

/// `lines_run` is how many lines of input a loop had run when it stopped.
pub fn lost_output(error: &io::Error, lines_run: Option<u64>, lang: Lang) -> String {
    let why = io_cause(error, lang);
    let stopped = match lines_run {
        None => String::new(),
        Some(0) => say!(lang, "\nNo line was run.", "\nNenhuma linha foi executada."),
        Some(line) => say!(
            lang,
            "\nStopped after line {line}. Any later lines were not run.",
            "\nParou depois da linha {line}. As linhas seguintes não foram executadas."
        ),
    };
    say!(
        lang,
        "Cannot write the answer: {why}.{stopped}",
        "Não é possível escrever a resposta: {why}.{stopped}"
    )
}

/// What to say about text that could not be decoded.
pub fn unknown_encoding(lang: Lang) -> &'static str {
    lang.pick(
        "That is not UTF-8 or UTF-16 text. If it is Windows-1252 (ANSI), save it as UTF-8.",
        "Isso não é texto UTF-8 nem UTF-16. Se for Windows-1252 (ANSI), guarde-o em UTF-8.",
    )
}
