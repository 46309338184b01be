//! How to play Hot and Cold, as the solver does it. A review, a nudge and an exercise all teach this.
//!
//! A round has two parts. While the possible numbers are too far apart for one guess to reach them
//! all, the player *searches*: a good guess reaches as many as it can, and leaves the rest in few
//! stretches. After that the player *narrows*: a good guess splits them into small, even groups.

use super::reach::{Reach, drawing, has_long_stretch, radius};
use crate::cli::frontends::guessing::Lesson;
use crate::cli::frontends::guessing::numbers::{Interval, range_text};
use crate::hot_cold::{Clue, Known, Level};
use crate::text::{Text, counted, list_of, short_list_of, text};

const MAX_STRETCHES_NAMED: usize = 4;

/// Why `guess` is worse than `best`, and what to do next time. `ruled_out` says why the guess cannot
/// be the secret. That matters little in the search, where no guess is likely to win.
pub fn lesson(level: Level, known: &Known, guess: i32, best: i32, ruled_out: Text) -> Lesson {
    let possible = possible_numbers(known);
    let [played, hinted] = [guess, best].map(|one| Reach::of(level, &possible, one));
    let facts = played.is_searching.then(|| searching_text(level, &played, &hinted)).flatten();
    let reason = match facts {
        Some(facts) => with_rule(facts, rule(level, &possible, &hinted)),
        None => ruled_out + narrowing_text(level, &played, &hinted),
    };
    Lesson { reason, drawing: drawing(level, &possible, guess, best) }
}

/// What to look for in this position, where the hint is `best`. It does not name that guess.
pub fn advice(level: Level, known: &Known, best: i32) -> Text {
    let possible = possible_numbers(known);
    let hinted = Reach::of(level, &possible, best);
    let facts = if hinted.is_searching {
        text!(
            "{reach} The coach's guess reaches {count} that are possible. ",
            "{reach} O palpite do treinador abrange {count} dos que ainda são possíveis. ",
            reach = reach_text(level),
            count = hinted.possible,
        )
    } else {
        text!(
            "The coach's guess leaves at most {worst} of these numbers. ",
            "Com o palpite do treinador, estes números ficam reduzidos, no pior caso, a {worst}. ",
            worst = hinted.worst(),
        )
    };
    facts + rule(level, &possible, &hinted)
}

fn possible_numbers(known: &Known) -> Vec<i32> {
    known.possible().into_iter().flatten().collect()
}

fn reach_text(level: Level) -> Text {
    let (radius, width) = (radius(level), 2 * radius(level) + 1);
    text!(
        "The clues of a guess reach {radius} to each side, which is {width} numbers.",
        "Um palpite abrange {width} números: os que ficam até {radius} acima ou abaixo e, por \
         isso, não dão frio."
    )
}

/// The rule that fits this position.
fn rule(level: Level, possible: &[i32], hinted: &Reach) -> Text {
    if !hinted.is_searching {
        narrowing_rule(level)
    } else if has_long_stretch(level, possible) {
        searching_rule(level)
    } else {
        text!(
            "When only short stretches are left, reach as many of their numbers as you can. One \
             guess may reach two stretches.",
            "Quando só restarem intervalos curtos, tente abranger o máximo de números possíveis. \
             Um só palpite pode abranger dois intervalos."
        )
    }
}

fn searching_rule(level: Level) -> Text {
    let radius = radius(level);
    text!(
        "While the clue is likely to be cold, take a long stretch of possible numbers, and guess \
         about {radius} in from one of its ends.",
        "Enquanto o mais provável for dar frio, escolha um intervalo grande de números possíveis e \
         jogue dentro dele, a cerca de {radius} de um dos extremos."
    )
}

fn narrowing_rule(level: Level) -> Text {
    let borders = [Clue::Scalding, Clue::Hot, Clue::Warm].map(|clue| *level.band(clue).end());
    text!(
        "The clue changes at {borders} from a guess, on both sides. Place the guess so that those \
         borders cut the possible numbers into small, even groups. The middle is seldom the \
         place: go to one side, even onto a number that is ruled out, if it cuts them better.",
        "A pista muda às distâncias {borders} do palpite, para cima e para baixo. Escolha o \
         palpite de modo que esses limites dividam os números possíveis em grupos pequenos e de \
         tamanho parecido. O melhor raramente fica no meio: jogue mais para um dos lados, mesmo \
         num número já excluído, se assim os dividir melhor.",
        borders = list_of(borders),
    )
}

fn with_rule(facts: Text, rule: Text) -> Text {
    facts + text!("\nNext time: ", "\nPara a próxima: ") + rule.map(without_capital)
}

fn without_capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// What a guess did worse in the search, if anything.
fn searching_text(level: Level, played: &Reach, hinted: &Reach) -> Option<Text> {
    let reaches_less = played.possible < hinted.possible;
    let leaves_more = played.guesses_to_reach_rest > hinted.guesses_to_reach_rest;
    let cuts_more = played.stretches.len() > hinted.stretches.len() && hinted.is_searching;
    let waste = reaches_less.then(|| waste_text(level, played, hinted));
    // A guess that wastes much of its reach leaves more to do for that reason alone.
    let wastes_much = played.possible + radius(level) as usize / 2 < hinted.possible;
    let rest =
        ((leaves_more || cuts_more) && !wastes_much).then(|| rest_text(level, played, hinted));
    let facts = Text::join(waste.into_iter().chain(rest), " ");
    (!facts.is_empty()).then_some(facts)
}

/// How many possible numbers each guess reaches, and where the rest of the player's reach went.
fn waste_text(level: Level, played: &Reach, hinted: &Reach) -> Text {
    let Reach { guess, possible, past_edge, ruled_out, .. } = *played;
    let wastes = [
        (past_edge, text!("{past_edge} past the edge", "{past_edge} fora dos limites")),
        (ruled_out, text!("{ruled_out} that were ruled out", "{ruled_out} entre os já excluídos")),
    ];
    let wastes = wastes.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
    text!(
        "{reach} Of those, {guess} has only {possible} that are possible, and wastes {wastes}. The \
         coach's {best} has {more}.",
        "{reach} O {guess} só abrange {possible} dos que eram possíveis e desperdiça {wastes}. O \
         palpite do treinador, {best}, abrange {more}.",
        reach = reach_text(level),
        wastes = list_of(wastes),
        best = hinted.guess,
        more = hinted.possible,
    )
}

/// The stretches that a cold answer to each guess leaves.
fn rest_text(level: Level, played: &Reach, hinted: &Reach) -> Text {
    let (guess, best) = (played.guess, hinted.guess);
    let width = 2 * radius(level) as usize + 1;
    let is_new = |stretch: &&Interval| !hinted.stretches.contains(stretch);
    let new = played.stretches.iter().filter(is_new);
    let short: Vec<&Interval> = new.filter(|&stretch| stretch.clone().count() < width).collect();
    let names = short_list_of(short.iter().map(|&one| range_text(one).into()), MAX_STRETCHES_NAMED);
    let left = match short.len() {
        0 => text!(
            "If it is cold, {guess} leaves {count}, and {best} leaves {fewer}.",
            "Se der frio, o {guess} deixa {count}, ao passo que o {best} deixa {fewer}.",
            count = counted(
                played.stretches.len() as u64,
                text!("stretch", "intervalo"),
                text!("stretches", "intervalos")
            ),
            fewer = hinted.stretches.len(),
        ),
        1 => text!(
            "If it is cold, {guess} leaves the short stretch {names}.",
            "Se der frio, o {guess} deixa isolado o pequeno intervalo {names}.",
            names
        ),
        _ => text!(
            "If it is cold, {guess} leaves the short stretches {names}.",
            "Se der frio, o {guess} deixa isolados os pequenos intervalos {names}.",
            names
        ),
    };
    let (more, fewer) = (played.guesses_to_reach_rest, hinted.guesses_to_reach_rest);
    let cost = if more > fewer {
        text!(
            " Each scrap costs a guess of its own: to reach all that is left then takes {more} \
             guesses, and only {fewer} after {best}.",
            " Cada intervalo isolado obriga a gastar um palpite: para abranger tudo o que resta, \
             passam a ser precisos {more}, contra {fewer} depois do {best}."
        )
    } else {
        text!(
            " {best} keeps what is left in fewer pieces, so later guesses waste less of their \
             reach.",
            " O {best} deixa os restantes números em menos intervalos, e assim os palpites \
             seguintes rendem mais."
        )
    };
    left + cost
}

/// The groups that each guess makes, and why the coach's are better.
fn narrowing_text(level: Level, played: &Reach, hinted: &Reach) -> Text {
    let (guess, best) = (played.guess, hinted.guess);
    let sizes = text!(
        "Your {guess} {own}. The coach's {best} {other}.",
        "O seu palpite, {guess}, {own}. O do treinador, {best}, {other}.",
        own = split_text(played),
        other = split_text(hinted),
    );
    if hinted.can_win && !played.can_win && played.worst() <= hinted.worst() + 1 {
        let rule = text!(
            "If two guesses split about as well, take the one that may win.",
            "Se dois palpites dividirem os números quase da mesma maneira, escolha o que pode \
             acertar."
        );
        return with_rule(sizes, rule);
    }
    // The sum of the squares is in proportion to the size of the group that can be expected.
    let spread = |reach: &Reach| reach.sizes().iter().map(|size| size * size).sum::<usize>();
    if spread(played) > spread(hinted) {
        return with_rule(sizes, narrowing_rule(level));
    }
    let [fewer, more] = [played, hinted].map(|reach| reach.parts_after_next_guess(level));
    let facts = if fewer < more {
        text!(
            " Your sizes are no worse, but the next guess can cut the groups of {guess} into only \
             {fewer} parts in all, and those of {best} into {more}.",
            " O tamanho dos grupos não é pior, mas o palpite seguinte só consegue dividir os do \
             {guess} em {fewer} partes ao todo, e os do {best} em {more}."
        )
    } else {
        text!(
            " Your sizes are no worse, but the groups of {best} are quicker to finish.",
            " O tamanho dos grupos não é pior, mas os do {best} resolvem-se mais depressa."
        )
    };
    let near = *level.band(Clue::Scalding).end();
    let rule = text!(
        "Avoid leaving tight groups. If a group's numbers are all within {near} of each other, a \
         guess among them cannot tell the others apart.",
        "Evite deixar grupos de números muito próximos. Se distarem no máximo {near} uns dos \
         outros, jogar um deles não permite distinguir os restantes."
    );
    with_rule(sizes + facts, rule)
}

/// What a guess does, such as `may win, and splits the rest into groups of 8, 7 and 4`.
fn split_text(reach: &Reach) -> Text {
    let sizes = list_of(reach.sizes());
    match (reach.can_win, reach.groups.len()) {
        (true, 1) if reach.worst() == 1 => text!(
            "may win, and otherwise leaves 1 number",
            "pode acertar e, se falhar, deixa 1 número"
        ),
        (true, 1) => text!(
            "may win, and leaves the other {sizes} in one group",
            "pode acertar e deixa os outros {sizes} num só grupo",
            sizes
        ),
        (true, _) => text!(
            "may win, and splits the rest into groups of {sizes}",
            "pode acertar e divide os restantes em grupos de {sizes}",
            sizes
        ),
        (false, _) => text!(
            "cannot win, and makes groups of {sizes}",
            "não pode acertar e forma grupos de {sizes}",
            sizes
        ),
    }
}
