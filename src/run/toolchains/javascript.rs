use super::toolchain::{ExtraFile, Job, MEGABYTE, Product, Runtime, Tool, Toolchain};

const NODE: Tool = Tool {
    commands: &["node", "nodejs"],
    debian_package: Some("nodejs"),
    product: "Node.js (nodejs.org)",
};
/// Node itself, and its space for young objects.
const OVERHEAD: u64 = 128 * MEGABYTE;

pub const TOOLCHAIN: Toolchain = Toolchain {
    extra_file: manifest,
    product: Product::Script,
    runtime,
    ..Toolchain::compiler(NODE, "--check")
};

fn manifest(job: &Job) -> Option<ExtraFile> {
    let is_module = job.outline.is_module() || job.path.extension().is_some_and(|end| end == "mjs");
    let kind = if is_module { "module" } else { "commonjs" };
    Some(ExtraFile {
        name: "package.json",
        text: format!(r#"{{"type":"{kind}"}}"#),
        is_compiled: false,
    })
}

fn runtime(job: &Job) -> Runtime {
    let (heap, stack) = job.heap_and_stack_megabytes();
    // Node takes this on trust, so it must be less than the stack that the system gives.
    let stack = match std::env::consts::OS {
        "windows" => None,
        "macos" => Some(stack.min(56)),
        _ => Some(stack),
    };
    let stack = stack.map(|stack| format!("--stack-size={}", stack << 10));
    let flags = stack.into_iter().chain([format!("--max-old-space-size={heap}")]).collect();
    Runtime { flags, extra_memory: OVERHEAD, ..Runtime::default() }
}
