// The headers that GCC on Linux has and this toolchain lacks. Any other missing one, be it a typo,
// a header of Windows or a second file of the program, fails on a contest's judge too.

const words = (text: string): string[] => text.trim().split(/\s+/);

const FOLDERS = words(`
  asm atcoder backward boost debug decimal experimental ext gnu linux net netinet parallel pstl tr1 tr2
`);
const OF_CPP = words("generator hash_map hash_set spanstream stacktrace stdfloat text_encoding");
const OF_C = words(`
  aio aliases argp argz backtrace elf envz error execinfo fpu_control fstab gconv gcov grp ieee754
  libintl link mcheck mntent netdb obstack omp openacc paths printf pty pwd quadmath re_comp regexp
  resolv sgtty shadow spawn stdbit stdfix stdint-gcc syslimits syslog termio termios ucontext ulimit
  utmp utmpx wait wordexp
`);
const OF_SYS = words(`
  acct auxv bitypes cdefs epoll inotify io ipc mount msg personality prctl procfs ptrace queue sem
  sendfile shm signalfd statfs syslog sysmacros termios timerfd ucontext unistd user vfs wait xattr
`);
/** The library's inner headers, which editors add on their own. */
const OF_BITS = words(`
  algorithmfwd alloc_traits allocator basic_ios basic_string c\\+\\+(config|io|locale) char_traits
  chrono exception functexcept functional_hash hashtable ios_base locale_\\w+ move postypes
  predefined_ops random range_access ranges_\\w+ refwrap regex\\w* shared_ptr\\w* specfun std_\\w+
  stdint-u?intn stdtr1c\\+\\+ stl_\\w+ stream(buf)?_iterator stringfwd types(/\\w+)? uniform_int_dist
  unique_ptr unordered_(map|set) utility valarray_\\w+
`);

const any = (patterns: string[]): string => `(${patterns.join("|")})`;
const ON_JUDGES = new RegExp(
  `^${any([
    `${any(FOLDERS)}/.+`,
    any(OF_CPP),
    `${any(OF_C)}\\.h`,
    `sys/${any(OF_SYS)}\\.h`,
    `bits/${any(OF_BITS)}\\.h`,
  ])}$`,
);

export function isOnJudges(header: string): boolean {
  return ON_JUDGES.test(header);
}
