//! How to play Hot and Cold, as the solver does it. A review, a nudge and an exercise all teach this.
//!
//! A round has two parts. While cold is the likeliest clue, the player *searches*: a good guess
//! reaches as many possible numbers as it can, and leaves the rest in few stretches. After that the
//! player *narrows*: a good guess splits the possible numbers into small, even groups.

use super::reach::{Reach, drawing, radius};
use crate::cli::games::guessing::Lesson;
use crate::cli::games::guessing::numbers::{Interval, range_text};
use crate::hot_cold::{Clue, Known, Level};
use crate::text::{Text, counted, list_of, short_list_of, text};

const MAX_STRETCHES_NAMED: usize = 4;

/// Why `guess` is worse than `best`, and what to do next time.
pub fn lesson(level: Level, known: &Known, guess: i32, best: i32) -> Lesson {
    let possible = possible_numbers(known);
    let [played, hinted] = [guess, best].map(|one| Reach::of(level, &possible, one));
    let searching = played.is_searching().then(|| searching_text(level, &played, &hinted));
    let reason = searching.flatten().unwrap_or_else(|| narrowing_text(level, &played, &hinted));
    Lesson { reason, drawing: drawing(level, &possible, guess, best) }
}

/// What to look for in this position, where the hint is `best`. It does not name that guess.
pub fn advice(level: Level, known: &Known, best: i32) -> Text {
    let hinted = Reach::of(level, &possible_numbers(known), best);
    if !hinted.is_searching() || hinted.guesses_to_reach_rest == 0 {
        let worst = hinted.sizes().first().copied().unwrap_or(0);
        return text!(
            "The coach's guess leaves at most {worst} of these numbers. ",
            "O palpite do treinador deixa no máximo {worst} destes números. "
        ) + narrowing_rule(level);
    }
    let (reach, count) = (reach_text(level), hinted.possible);
    text!(
        "{reach} The coach's guess reaches {count} that are possible. ",
        "{reach} O palpite do treinador alcança {count} que são possíveis. ",
        reach
    ) + searching_rule(level)
}

fn possible_numbers(known: &Known) -> Vec<i32> {
    known.possible().into_iter().flatten().collect()
}

fn reach_text(level: Level) -> Text {
    let (radius, width) = (radius(level), 2 * radius(level) + 1);
    text!(
        "The clues of a guess reach {radius} to each side, which is {width} numbers.",
        "As pistas de um palpite alcançam {radius} para cada lado, ou seja, {width} números."
    )
}

fn searching_rule(level: Level) -> Text {
    let radius = radius(level);
    text!(
        "While the clue is likely to be cold, take a long stretch of possible numbers, and guess \
         about {radius} in from one of its ends.",
        "Enquanto o mais provável for dar frio, escolha um troço longo de números possíveis e jogue \
         a cerca de {radius} de uma das pontas, para dentro."
    )
}

fn narrowing_rule(level: Level) -> Text {
    let borders = [Clue::Scalding, Clue::Hot, Clue::Warm].map(|clue| *level.band(clue).end());
    text!(
        "The clue changes at {borders} from a guess, on both sides. Place the guess so that those \
         borders cut the possible numbers into small, even groups. The middle is seldom the \
         place: go to one side, even onto a number that is ruled out.",
        "A pista muda às distâncias {borders} do palpite, dos dois lados. Escolha-o de modo a que \
         essas fronteiras dividam os números possíveis em grupos pequenos e parecidos. Raramente é \
         no meio: vá para um dos lados, mesmo que para um número já excluído.",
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
    let cuts_more = played.stretches.len() > hinted.stretches.len() && hinted.is_searching();
    let waste = reaches_less.then(|| waste_text(level, played, hinted));
    // A guess that wastes much of its reach leaves more to do for that reason alone.
    let wastes_much = played.possible + radius(level) as usize / 2 < hinted.possible;
    let rest =
        ((leaves_more || cuts_more) && !wastes_much).then(|| rest_text(level, played, hinted));
    let facts = Text::join(waste.into_iter().chain(rest), " ");
    // Where the coach is narrowing already, a long stretch may be nowhere to be found.
    let rule = if hinted.is_searching() { searching_rule(level) } else { narrowing_rule(level) };
    (!facts.is_empty()).then(|| with_rule(facts, rule))
}

/// How many possible numbers each guess reaches, and where the rest of the player's reach went.
fn waste_text(level: Level, played: &Reach, hinted: &Reach) -> Text {
    let Reach { guess, possible, past_edge, ruled_out, .. } = *played;
    let wastes = [
        (past_edge, text!("{past_edge} past the edge", "{past_edge} fora dos limites")),
        (ruled_out, text!("{ruled_out} that were ruled out", "{ruled_out} já excluídos")),
    ];
    let wastes = wastes.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
    text!(
        "{reach} Of those, {guess} has only {possible} that are possible, and wastes {wastes}. The \
         coach's {best} has {more}.",
        "{reach} Desses, {guess} só apanha {possible} possíveis e desperdiça {wastes}. O {best} do \
         treinador apanha {more}.",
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
            "Se der frio, {guess} deixa {count}, e {best} deixa {fewer}.",
            count = counted(
                played.stretches.len() as u64,
                text!("stretch", "troço"),
                text!("stretches", "troços")
            ),
            fewer = hinted.stretches.len(),
        ),
        1 => text!(
            "If it is cold, {guess} leaves the short stretch {names}.",
            "Se der frio, {guess} deixa o troço curto {names}.",
            names
        ),
        _ => text!(
            "If it is cold, {guess} leaves the short stretches {names}.",
            "Se der frio, {guess} deixa os troços curtos {names}.",
            names
        ),
    };
    let (more, fewer) = (played.guesses_to_reach_rest, hinted.guesses_to_reach_rest);
    let cost = if more > fewer {
        text!(
            " Each scrap costs a guess of its own: to reach all that is left then takes {more} \
             guesses, and only {fewer} after {best}.",
            " Cada sobra custa um palpite só para ela: para alcançar tudo o que resta são então \
             precisos {more}, e só {fewer} depois de {best}."
        )
    } else {
        text!(
            " {best} keeps what is left in fewer pieces, so later guesses waste less of their reach.",
            " {best} deixa o resto em menos bocados, e assim os palpites seguintes desperdiçam menos."
        )
    };
    left + cost
}

/// The groups that each guess makes, and why the coach's are better.
fn narrowing_text(level: Level, played: &Reach, hinted: &Reach) -> Text {
    let (guess, best) = (played.guess, hinted.guess);
    let sizes = text!(
        "If it misses, {guess} leaves a group of {own}, and {best} one of {others}.",
        "Se falhar, {guess} deixa um grupo de {own}, e {best} um de {others}.",
        own = sizes_text(played),
        others = sizes_text(hinted),
    );
    // The sum of the squares is in proportion to the size of the group that can be expected.
    let spread = |reach: &Reach| reach.sizes().iter().map(|size| size * size).sum::<usize>();
    if spread(played) > spread(hinted) {
        return with_rule(sizes, narrowing_rule(level));
    }
    let rule = text!(
        "Look one guess further, and leave groups that the borders of the next guess can cut well.",
        "Pense uma jogada mais à frente e deixe grupos que as fronteiras do palpite seguinte \
         consigam dividir bem."
    );
    let facts = text!(
        " Those sizes are no worse, but the groups of {best} are quicker to finish.",
        " Os tamanhos não são piores, mas os grupos de {best} resolvem-se mais depressa."
    );
    with_rule(sizes + facts, rule)
}

/// The sizes of the groups, such as `8, 6 or 5`.
fn sizes_text(reach: &Reach) -> Text {
    let mut sizes: Vec<Text> = reach.sizes().into_iter().map(Text::from).collect();
    let last = sizes.pop().unwrap_or_default();
    (Text::join(sizes.clone(), ", ") + text!(" or ", " ou ")).only_if(!sizes.is_empty()) + last
}
