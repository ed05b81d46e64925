// Comes before every program. It declares only reserved names, so it takes none of the program's.

#ifdef __cplusplus
extern "C" {
#endif

// The linker's `--wrap` sends these calls of the libraries here, and so to the engine.
__attribute__((import_name("sbrk"))) void *__floodrun_sbrk(long);
void *__wrap_sbrk(long bytes) { return __floodrun_sbrk(bytes); }

__attribute__((import_name("assertion"))) void __floodrun_assertion(char *, char *, int, char *);
void __wrap___assert_fail(char *claim, char *file, int line, char *function) {
    __floodrun_assertion(claim, file, line, function);
}

__attribute__((import_name("thread"))) int __floodrun_thread(void);
int __wrap_pthread_create(void *thread, void *options, void *start, void *argument) {
    return __floodrun_thread();
}

#ifdef __cplusplus
}

// libc++ marks its inline functions with this. With no lines of their own, they take their caller's.
#include <__config>
#undef _LIBCPP_EXCLUDE_FROM_EXPLICIT_INSTANTIATION
#define _LIBCPP_EXCLUDE_FROM_EXPLICIT_INSTANTIATION \
    __attribute__((__exclude_from_explicit_instantiation__, __nodebug__))

// A container's failed check goes to the engine. Calls that were merged would lose their lines.
extern "C" __attribute__((import_name("misuse"), noreturn, nomerge)) void __floodrun_misuse(const char *);
#include <__assert>
#undef _LIBCPP_ASSERT
#define _LIBCPP_ASSERT(claim, words) (__builtin_expect(static_cast<bool>(claim), 1) ? (void)0 : __floodrun_misuse(words))

namespace std {
template <class Number>
constexpr Number __gcd(Number a, Number b) {
    return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number __lg(Number number) {
    return 63 - __builtin_clzll(number);
}
}  // namespace std

// `size->*__floodrun_wide` has 64 bits, and any other type passes unchanged: see widths.ts.
constexpr struct __floodrun_widener {} __floodrun_wide;
constexpr unsigned long long operator->*(unsigned long size, __floodrun_widener) { return size; }
template <class Other>
constexpr Other operator->*(Other value, __floodrun_widener) {
    return value;
}
#endif
