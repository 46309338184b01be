/* A bot for `quente contest`, which is Hot and Cold. It keeps the numbers that fit every clue. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The highest secret of a level, and how far from the secret a guess may be to get each clue. */
struct level {
    const char *name;
    int highest, escaldar, quente, morno;
};

static const struct level LEVELS[] = {
    {"facil", 100, 2, 5, 10},
    {"medio", 500, 5, 15, 30},
    {"dificil", 1000, 10, 25, 50},
};

/* The referee gives the level as an environment variable. */
static struct level chosen_level(void) {
    const char *name = getenv("QUENTE_LEVEL");
    for (int i = 0; name && i < 3; i++) {
        if (strcmp(name, LEVELS[i].name) == 0) return LEVELS[i];
    }
    return LEVELS[0];
}

static const char *clue(struct level level, int guess, int secret) {
    int distance = abs(guess - secret);
    if (distance == 0) return "correct";
    if (distance <= level.escaldar) return "escaldar";
    if (distance <= level.quente) return "quente";
    return distance <= level.morno ? "morno" : "frio";
}

int main(void) {
    struct level level = chosen_level();
    int fitting[1000], count = level.highest;
    for (int i = 0; i < count; i++) fitting[i] = i + 1;
    char answer[16];

    while (count > 0) {
        /* Far from the secret, step over the range. Near it, guess the first number that fits. */
        bool is_far = count > 2 * level.morno;
        int guess = fitting[is_far ? level.morno : 0];
        printf("%d\n", guess);
        fflush(stdout); /* Without this, the guess waits in a buffer and the time runs out. */

        if (scanf("%15s", answer) != 1 || strcmp(answer, "correct") == 0) break;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (strcmp(clue(level, guess, fitting[i]), answer) == 0) fitting[kept++] = fitting[i];
        }
        count = kept;
    }
    return 0;
}
