/* Locates one scan:  locate site.wpm 02:79:42:bd:f2:21 -48 02:06:f0:84:77:62 -71
 * Build it with:     cc locate.c $(pkg-config --cflags --libs waypost) -o locate */
#include <stdio.h>
#include <stdlib.h>
#include <waypost.h>

enum { most_readings = 500 };

static void print_fix(void* user, const waypost_fix* fix)
{
    (void)user;
    if (fix->status == WAYPOST_FIX_NO_SIGNAL) {
        puts("No known transmitter");
        return;
    }
    printf("x %.2f, y %.2f, floor %s, within %.1f m%s\n", fix->position.x, fix->position.y,
           fix->position.floor, fix->radius, fix->simulated ? " (simulated)" : "");
}

int main(int argc, char** argv)
{
    if (argc % 2 != 0 || argc > 2 + 2 * most_readings) {
        fputs("Usage: locate MODEL [TRANSMITTER LEVEL]...\n", stderr);
        return 2;
    }
    waypost_reading readings[most_readings];
    size_t count = 0;
    for (int word = 2; word < argc; word += 2) {
        readings[count++] = (waypost_reading){argv[word], strtod(argv[word + 1], NULL)};
    }

    waypost_engine* engine = waypost_open(argv[1], &(waypost_options){.on_fix = print_fix});
    const bool located = engine && waypost_push_scan(engine, 0, readings, count);
    if (!located) {
        fprintf(stderr, "%s\n", waypost_error());
    }
    waypost_close(engine);
    return located ? 0 : 1;
}
