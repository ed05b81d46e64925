/* What the probes in a copy of a C or C++ program call. watch/trace.rs reads what they write. */

/* Any other header might declare a name that the program uses for something else. */
#include <stdio.h>

#ifndef FLOODRUN_OUTPUT
#define FLOODRUN_OUTPUT stdout
#endif

static int floodrun_burn(int cost) {
    static long fuel = 60000000;
    if ((fuel -= cost) < 0) __builtin_trap();
    return 1;
}

static int floodrun_write(int site, const int* numbers, int length) {
    static int counts[8192];
    int at, count = ++counts[site];
    if (count <= 2048 || count % 256 == 0) {
        fprintf(FLOODRUN_OUTPUT, "\001%d", site);
        for (at = 0; at < length; at++) fprintf(FLOODRUN_OUTPUT, " %d", numbers[at]);
        fputc('\n', FLOODRUN_OUTPUT);
        fflush(FLOODRUN_OUTPUT);
    }
    return floodrun_burn(1);
}

static int floodrun_note(int site) { return floodrun_write(site, 0, 0); }

static int floodrun_one(int site, int number) {
    floodrun_write(site, &number, 1);
    return number;
}

static int floodrun_look(int site, int first, int second) {
    int both[2];
    both[0] = first;
    both[1] = second;
    return floodrun_write(site, both, 2);
}

#define floodrun_test(site, ...) floodrun_one(site, !!(__VA_ARGS__))

#ifdef __cplusplus
template <class T>
auto floodrun_show(int site, const T& value, int) -> decltype(void(value % 2)) {
    floodrun_one(site, (int)value);
}

/* A pair, or a small struct, most likely holds ints. */
template <class T>
void floodrun_show(int site, const T& value, long) {
    int numbers[8], length = __is_class(T) && sizeof(T) <= sizeof numbers ? sizeof(T) / 4 : 0;
    __builtin_memcpy(numbers, (const void*)&value, 4 * length);
    floodrun_write(site, numbers, length);
}

template <class T>
T&& floodrun_value(int site, T&& value) {
    floodrun_show(site, value, 0);
    return static_cast<T&&>(value);
}
#else
#define floodrun_value(site, ...)                                                      \
    ({                                                                                 \
        __auto_type floodrun_it = (__VA_ARGS__);                                       \
        floodrun_write(site, (const void*)&floodrun_it, sizeof floodrun_it / 4 % 8);   \
        floodrun_it;                                                                   \
    })
#endif
