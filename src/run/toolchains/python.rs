use super::toolchain::{Product, Runtime, Tool, Toolchain};

const PYTHON: Tool = Tool {
    commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    debian_package: Some("python3"),
    product: "Python 3 (python.org)",
};
/// It prints where it is, since a version manager's stand-in is slow to start.
const CHECK_SYNTAX: &str = "-I -Xutf8 -Wignore -c s=__import__('sys');print(s.executable);s.exit(not(__import__('py_compile').compile(s.argv[1])))";

pub const TOOLCHAIN: Toolchain = Toolchain {
    product: Product::Script,
    runtime: |_| Runtime { environment: vec![("PYTHONUTF8", "1".into())], ..Runtime::default() },
    ..Toolchain::compiler(PYTHON, CHECK_SYNTAX)
};

pub const PYPY: Toolchain = Toolchain {
    tool: Tool {
        commands: &["pypy3", "pypy"],
        debian_package: Some("pypy3"),
        product: "PyPy 3 (pypy.org)",
    },
    ..TOOLCHAIN
};
