//! What makes a build stop at a fault, and say on which line.

use floodrun::judge::source::SourceLanguage;

use super::helpers::Helper;
use crate::judge::launch::Launch;

const SANITIZERS: &str =
    "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A leak harms no answer. A failed assertion aborts, and gets a trace only on request.
const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// The JVM needs several times the stack's size to report its overflow.
const SMALL_JVM_STACK: &str = "-Xss16m";

/// They follow the usual flags, and so override them.
pub fn flags(language: SourceLanguage) -> &'static str {
    if matches!(language, SourceLanguage::C | SourceLanguage::Cpp) { SANITIZERS } else { "" }
}

/// Go's stack grows by doubling, so one that outgrows half the limit has broken the limit.
pub fn helper(language: SourceLanguage, memory_limit: u64) -> Option<Helper> {
    let most = (memory_limit / 2).min(1 << 30);
    (language == SourceLanguage::Go).then(|| Helper {
        path: "floodrun_checks.go".into(),
        text: format!(
            "package main\nimport \"runtime/debug\"\nfunc init() {{ debug.SetMaxStack({most}) }}\n"
        ),
        is_unit: true,
    })
}

/// Leaves room beside a full stack, so that the program lives to report its overflow.
pub fn adapt(launch: &mut Launch, memory_limit: u64) {
    launch.environment.extend(ENVIRONMENT.map(|(name, value)| (name, value.into())));
    if let Some(flag) =
        launch.runtime.iter_mut().find(|it| it.as_encoded_bytes().starts_with(b"-Xss"))
    {
        *flag = SMALL_JVM_STACK.into();
    }
    (launch.stack_bytes, launch.extra_memory) = (Some(memory_limit), memory_limit.max(256 << 20));
}
