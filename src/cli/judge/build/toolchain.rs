//! Each language's compiler and runtime, with the flags that contests give them.

use std::ffi::OsString;
use std::path::PathBuf;

use floodrun::judge::source::SourceLanguage;
use floodrun::messages::{Message, common, source as say};

const MEGABYTE: u64 = 1 << 20;
/// The JVM's own code, class data and compiler, which live outside its heap.
const JVM_OVERHEAD: u64 = 128 * MEGABYTE;
/// Node itself, and its space for young objects.
const NODE_OVERHEAD: u64 = 128 * MEGABYTE;
const LEAST_HEAP_MEGABYTES: u64 = 16;
/// The JVM refuses more.
const MOST_STACK_MEGABYTES: u64 = 1024;
/// Far more than any map needs, and within what a runtime can reserve.
const MOST_HEAP_MEGABYTES: u64 = 16 << 10;

pub struct Tool {
    /// The first one on the PATH is taken.
    commands: &'static [&'static str],
    debian_package: Option<&'static str>,
    /// What to install elsewhere.
    product: &'static str,
}

pub struct Toolchain {
    pub tool: Tool,
    /// Words for every attempt, before the files. They build `program`, or only check a script.
    pub flags: &'static str,
    /// More words, for one attempt each until one compiles. No one standard takes all programs.
    pub dialects: &'static [&'static str],
    /// Words after the files.
    pub libraries: &'static str,
    /// Words that override the `flags`, for a build with run-time checks.
    pub checks: &'static str,
}

const PYTHON: Tool = Tool {
    commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    debian_package: Some("python3"),
    product: "Python 3 (python.org)",
};
const PYPY: Tool = Tool {
    commands: &["pypy3", "pypy"],
    debian_package: Some("pypy3"),
    product: "PyPy 3 (pypy.org)",
};
pub const JAVA: Tool = Tool {
    commands: &["java"],
    debian_package: Some("default-jdk"),
    product: "JDK (adoptium.net)",
};

impl Toolchain {
    pub fn of(language: SourceLanguage, pypy: bool) -> Self {
        let tool = |commands, debian_package, product| Tool { commands, debian_package, product };
        let (tool, flags, dialects, libraries): (_, _, &[_], _) = match language {
            // It prints where it is, since a version manager's stand-in is slow to start.
            SourceLanguage::Python => (
                if pypy { PYPY } else { PYTHON },
                "-I -Xutf8 -Wignore -c s=__import__('sys');print(s.executable);s.exit(not(__import__('py_compile').compile(s.argv[1])))",
                &[""],
                "",
            ),
            // GCC 14 made errors of what older C allows, and C23 made keywords of common names.
            SourceLanguage::C => (
                tool(&["gcc", "clang", "cc"], Some("gcc"), "GCC (gcc.gnu.org)"),
                "-O2 -w -DONLINE_JUDGE -DBOJ -o program -fcommon -fgnu89-inline \
                 -Wno-error=implicit-int -Wno-error=implicit-function-declaration \
                 -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
                &["-std=gnu11", "-std=gnu2x", "-std=gnu89"],
                "-lm",
            ),
            // Each standard takes names, such as `size` and `next`, that older programs use.
            SourceLanguage::Cpp => (
                tool(&["g++", "clang++", "c++"], Some("g++"), "GCC (gcc.gnu.org)"),
                "-O2 -w -DONLINE_JUDGE -DBOJ -o program -pthread -x c++",
                &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"],
                "",
            ),
            SourceLanguage::Java => (
                Tool { commands: &["javac"], ..JAVA },
                "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding UTF-8 \
                 -nowarn -proc:none -cp program -d program",
                &[""],
                "",
            ),
            SourceLanguage::JavaScript => (
                tool(&["node", "nodejs"], Some("nodejs"), "Node.js (nodejs.org)"),
                "--check",
                &[""],
                "",
            ),
            SourceLanguage::Kotlin => (
                tool(&["kotlinc"], None, "Kotlin (kotlinlang.org/docs/command-line.html)"),
                "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -include-runtime -d program.jar",
                &[""],
                "",
            ),
            SourceLanguage::Rust => (
                tool(&["rustc"], None, "Rust (rustup.rs)"),
                "-O --cap-lints=allow --cfg=ONLINE_JUDGE --crate-name=program",
                &["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"],
                "",
            ),
            SourceLanguage::Go => (
                tool(&["go"], Some("golang-go"), "Go (go.dev/dl)"),
                if cfg!(windows) { "build -o program.exe" } else { "build -o program" },
                &[""],
                "",
            ),
        };
        Self { tool, flags, dialects, libraries, checks: "" }
    }
}

impl Tool {
    pub fn find(&self, language: SourceLanguage) -> Result<PathBuf, Message> {
        let found = self.commands.iter().find_map(|command| which::which(command).ok());
        // It will be started from another folder.
        found.and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
            let advice = match self.debian_package {
                Some(package) if cfg!(target_os = "linux") => {
                    say::install_package(self.product, package)
                }
                _ => say::install(self.product),
            };
            common::with_help(&say::missing_tool(language.name(), self.commands[0]), &advice)
        })
    }
}

/// For the compiler and the program alike.
pub fn environment(language: SourceLanguage, memory_limit: u64) -> Vec<(&'static str, OsString)> {
    let mut variables = vec![("ONLINE_JUDGE", "1".to_owned())];
    match language {
        SourceLanguage::Python => variables.push(("PYTHONUTF8", "1".into())),
        // Under any other locale, the JVM cannot open a class or a file with a Korean name.
        SourceLanguage::Java | SourceLanguage::Kotlin if cfg!(target_os = "linux") => {
            variables.push(("LC_ALL", "C.UTF-8".into()));
        }
        // The collector would otherwise let garbage grow as large as the live data.
        SourceLanguage::Go => variables.push(("GOMEMLIMIT", (memory_limit / 8 * 7).to_string())),
        _ => {}
    }
    variables.into_iter().map(|(name, value)| (name, value.into())).collect()
}

/// Keeps Go from the user's workspace and flags, and from downloading anything.
pub const GO_BUILD_ENVIRONMENT: [(&str, &str); 6] = [
    ("GO111MODULE", "on"),
    ("GOENV", "off"),
    ("GOFLAGS", ""),
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
    ("GOWORK", "off"),
];

/// The flags of a runtime with a heap of its own, and the memory that it may use beyond the limit.
///
/// A collector lets garbage fill whatever heap it has, so the limit must bind the heap and leave
/// room around it. Otherwise a program with little live data would be over the limit.
pub fn runtime_flags(language: SourceLanguage, memory_limit: u64) -> (Vec<String>, u64) {
    let heap = (memory_limit / MEGABYTE).clamp(LEAST_HEAP_MEGABYTES, MOST_HEAP_MEGABYTES);
    let stack = (heap / 2).min(MOST_STACK_MEGABYTES);
    match language {
        SourceLanguage::Java | SourceLanguage::Kotlin => {
            let fixed = [
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
            ];
            let sizes = [format!("-Xmx{heap}m"), format!("-Xss{stack}m")];
            (
                fixed.map(String::from).into_iter().chain(sizes).collect(),
                stack * MEGABYTE + JVM_OVERHEAD,
            )
        }
        SourceLanguage::JavaScript => {
            // Node takes this on trust, so it must be less than the stack that the system gives.
            let stack = match std::env::consts::OS {
                "windows" => None,
                "macos" => Some(stack.min(56)),
                _ => Some(stack),
            };
            let flags = stack.map(|stack| format!("--stack-size={}", stack << 10)).into_iter();
            (flags.chain([format!("--max-old-space-size={heap}")]).collect(), NODE_OVERHEAD)
        }
        _ => (Vec::new(), 0),
    }
}

/// On Windows the size of the stack is fixed when a program is linked.
pub fn stack_flag(language: SourceLanguage, memory_limit: u64) -> Option<String> {
    let bytes = memory_limit.min(MOST_STACK_MEGABYTES * MEGABYTE);
    match language {
        _ if !cfg!(windows) => None,
        SourceLanguage::C | SourceLanguage::Cpp => Some(format!("-Wl,--stack,{bytes}")),
        SourceLanguage::Rust if cfg!(target_env = "msvc") => {
            Some(format!("-Clink-arg=/STACK:{bytes}"))
        }
        _ => None,
    }
}
