/* A bot for `quente hilo contest`. It guesses the middle of the numbers that still fit. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The referee gives the settings as environment variables. */
static long setting(const char *name, long otherwise) {
    const char *value = getenv(name);
    return value ? atol(value) : otherwise;
}

int main(void) {
    long low = setting("QUENTE_MIN", 0), high = setting("QUENTE_MAX", 10);
    char answer[16];

    for (;;) {
        long guess = low + (high - low) / 2;
        printf("%ld\n", guess);
        fflush(stdout); /* Without this, the guess waits in a buffer and the time runs out. */

        if (scanf("%15s", answer) != 1 || strcmp(answer, "correct") == 0) return 0;
        if (strcmp(answer, "lower") == 0) high = guess - 1;
        else low = guess + 1;
    }
}
