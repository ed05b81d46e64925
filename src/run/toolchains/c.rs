use super::toolchain::{Job, Runtime, Tool, Toolchain};

const GCC: Tool = Tool {
    commands: &["gcc", "clang", "cc"],
    debian_package: Some("gcc"),
    product: "GCC (gcc.gnu.org)",
};
/// GCC 14 made errors of what older C allows.
const FLAGS: &str = "-O2 -w -DONLINE_JUDGE -DBOJ -o program -fcommon -fgnu89-inline \
    -Wno-error=implicit-int -Wno-error=implicit-function-declaration \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
/// A leak harms no answer. A failed assertion aborts, and gets a trace only on request.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

pub const TOOLCHAIN: Toolchain = Toolchain {
    // C23 made keywords of common names.
    dialects: &["-std=gnu11", "-std=gnu2x", "-std=gnu89"],
    checks: "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    haste: "-O0",
    libraries: "-lm",
    stack_flag: |bytes| Some(format!("-Wl,--stack,{bytes}")),
    runtime,
    ..Toolchain::compiler(GCC, FLAGS)
};

fn runtime(job: &Job) -> Runtime {
    let options = if job.has_checks { &SANITIZER_OPTIONS[..] } else { &[] };
    let environment = options.iter().map(|&(name, value)| (name, value.into())).collect();
    Runtime { environment, ..Runtime::default() }
}
