/* Turns on the edits that open a C or C++ program's input. fix/switched.rs writes them there. */

#include <stdio.h>

static long long floodrun_fuel;
static int floodrun_edits[3];

/* Before any of the program's own code, and unbuffered, so that the rest is left for the program. */
__attribute__((constructor(101))) static void floodrun_start(void) {
    static char buffer[4096];
    char line[49] = "";
    setvbuf(stdin, 0, _IONBF, 0);
    if (fread(line, 1, 48, stdin) == 48)
        sscanf(line + 1, "%*d %lld %d %d %d", &floodrun_fuel, floodrun_edits, floodrun_edits + 1,
               floodrun_edits + 2);
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
}

static int floodrun_on(int edit) {
    return edit == floodrun_edits[0] || edit == floodrun_edits[1] || edit == floodrun_edits[2];
}

static int floodrun_burn(int cost) {
    if ((floodrun_fuel -= cost) < 0) __builtin_trap();
    return 1;
}
