use super::c;
use super::toolchain::{Tool, Toolchain};

pub const TOOLCHAIN: Toolchain = Toolchain {
    tool: Tool {
        commands: &["g++", "clang++", "c++"],
        debian_package: Some("g++"),
        ..c::TOOLCHAIN.tool
    },
    flags: "-O2 -w -DONLINE_JUDGE -DBOJ -o program -pthread -x c++",
    // Each standard takes names, such as `size` and `next`, that older programs use.
    dialects: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"],
    libraries: "",
    ..c::TOOLCHAIN
};
