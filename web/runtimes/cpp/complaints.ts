// Tells a program's own fault from one that GCC on a contest's judge might not have found.

import { isOnJudges } from "./judge-headers";

/** What Linux has and WASI lacks. */
const OF_LINUX =
  /['\s](_[_A-Z]\w+|fork|pipe|popen|exec[lv]p?e?|kill|alarm|sig(action|\w*set(_t)?|\w*jmp\w*|procmask|altstack|info_t)|[gs]etrlimit|rlimit|RLIM\w+|tmpfile|f(un)?lockfile|dup2|syscall|pthread_\w+|u?(int|long|short))('|$)/m;

const OF_TOOLCHAIN = [
  /__gnu_|\b[cw]?rope\b/,
  // Names and overloads differ between libc++ and GCC's library, and so does what includes what.
  /is ambiguous|undefined template/,
  /^\/(usr|include)\/.*note: previous/m,
  // GCC's extensions, and what it lets pass with a warning.
  /variable.(sized|length)|flexible array|\basm\b|designat|previous implicit declaration/,
  /constant expression|compile-time constant|parameter of 'main'|type specifier is required/,
  /_Float|__float|builtin/,
  // Types that have other widths here.
  /too large|cannot combine with previous 'long|'long long long'/,
  /conflicting types for parameter.*long|redefinition.*\n.*\blong\b/,
];
const UNDECLARED = /(?:undeclared identifier|unknown type name) '(\w+)'/;
const MISSING_HEADER = /error: '(.*)' file not found/;
const MISSING_FROM_STD = /(?:member|template|type) named '(\w+)' in namespace 'std'/;
const LATER_KEYWORDS =
  /^(_\w+|const(expr|eval|init)|concept|requires|co_\w+|char8_t|nullptr|typeof\w*)$/;
const UNKNOWN_NAME = /undeclared|unknown type|no member named|incomplete type|undefined symbol/;

/** Each with its quoted code and its notes. */
function complaintsIn(words: string): string[] {
  return words.split(/^(?=\S.*\b(?:error|warning): )/m);
}

export function withoutWarnings(words: string): string {
  const kept = complaintsIn(words).filter((it) => !/^\S.*\bwarning: /.test(it));
  return kept.join("");
}

export function countErrors(words: string): number {
  return words.match(/\berror: /g)?.length ?? 0;
}

/** GCC's library has internal names of its own, and a few that libc++ only mentions. */
function mayBeOfStd(name: string, libraries: ArrayBuffer): boolean {
  const mention = new RegExp(`(?:[ :]|__cpp_lib_)${name}[ (;<]`);
  return name.startsWith("_") || mention.test(new TextDecoder("latin1").decode(libraries));
}

/**
 * Whether the first error is about a missing header, a name that no header declares, or one that
 * lacks its `std::`. No other dialect cures that. `libraries` is the toolchain's archive, which holds every header.
 */
export function isBeyondCure(words: string, libraries: ArrayBuffer): boolean {
  const headline = /\berror: .*/.exec(words)?.[0] ?? "";
  if (MISSING_HEADER.test(headline)) return true;
  const ofStd = MISSING_FROM_STD.exec(headline)?.[1];
  if (ofStd !== undefined) return !mayBeOfStd(ofStd, libraries);
  const name = UNDECLARED.exec(headline)?.[1];
  if (name === undefined || LATER_KEYWORDS.test(name)) return false;
  if (headline.includes(`did you mean 'std::${name}'`)) return true;
  const declarations = [
    `using std::(\\w+::)*${name};`,
    `define +${name}\\b`,
    `\\n[a-z][\\w *]*[ *]${name} *[(;]`,
  ];
  return !new RegExp(declarations.join("|")).test(new TextDecoder("latin1").decode(libraries));
}

/** Goes by the first error, with its notes, since later ones often follow from it. */
export function isOwnFault(words: string, isCpp: boolean, libraries: ArrayBuffer): boolean {
  const first = complaintsIn(words).find((it) => countErrors(it) > 0);
  if (first === undefined) return false;
  const [headline = ""] = first.split("\n");
  if (UNKNOWN_NAME.test(headline) && OF_LINUX.test(headline)) return false;
  if (headline.startsWith("wasm-ld")) return /undefined symbol: (?!std::)/.test(headline);
  // An error inside a header may be libc++ being stricter, as about a comparison that is not const.
  if (/^\/(usr|include)\//.test(headline)) return false;
  const header = MISSING_HEADER.exec(headline)?.[1];
  if (header !== undefined) return !isOnJudges(header);
  const ofStd = MISSING_FROM_STD.exec(headline)?.[1];
  if (ofStd !== undefined) return !mayBeOfStd(ofStd, libraries);
  // Only GCC's C has nested functions.
  if (!isCpp && headline.includes("function definition is not allowed here")) return false;
  return !OF_TOOLCHAIN.some((sign) => sign.test(first));
}
