//! What it takes to build and start a program in one language.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::judge::source::{Outline, SourceLanguage};
use crate::messages::{Message, common, source as say};

pub const MEGABYTE: u64 = 1 << 20;
const LEAST_HEAP_MEGABYTES: u64 = 16;
/// The JVM refuses more.
const MOST_STACK_MEGABYTES: u64 = 1024;
/// Far more than any map needs, and within what a runtime can reserve.
const MOST_HEAP_MEGABYTES: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub struct Tool {
    /// The first one on the PATH is taken.
    pub commands: &'static [&'static str],
    pub debian_package: Option<&'static str>,
    /// What to install elsewhere.
    pub product: &'static str,
}

#[derive(Clone, Copy)]
pub struct Toolchain {
    pub tool: Tool,
    /// Words for every attempt, before the files. They build `program`, or only check a script.
    pub flags: &'static str,
    /// More words, for one attempt each until one compiles. No one standard takes all programs.
    pub dialects: &'static [&'static str],
    /// Words that override the `flags`, for a build with run-time checks.
    pub checks: &'static str,
    /// Such words for the quickest build.
    pub haste: &'static str,
    /// Words after the files.
    pub libraries: &'static str,
    /// On Windows, the flag for a stack of so many bytes, since that is fixed when a program is linked.
    pub stack_flag: fn(u64) -> Option<String>,
    /// Completes the compiler's command, given a scratch folder.
    pub adapt_compiler: fn(&mut Command, &Path),
    /// A file that the build needs beside the source.
    pub extra_file: fn(&Job) -> Option<ExtraFile>,
    pub product: Product,
    pub runtime: fn(&Job) -> Runtime,
}

/// What a toolchain may want to know of one build.
pub struct Job<'a> {
    pub path: &'a Path,
    pub outline: Outline<'a>,
    pub memory_limit: u64,
    pub has_checks: bool,
}

pub struct ExtraFile {
    pub name: &'static str,
    pub text: String,
    pub is_compiled: bool,
}

/// What there is to run after the build.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Product {
    Executable,
    /// The source itself, by the tool, or by the interpreter whose path that printed.
    Script,
    /// For the JVM, in this folder or archive.
    Classes(&'static str),
}

#[derive(Default)]
pub struct Runtime {
    pub flags: Vec<String>,
    /// For the compiler and the program alike.
    pub environment: Vec<(&'static str, String)>,
    /// Allowed beyond the memory limit. A collector lets garbage fill whatever heap it has, so the
    /// limit must bind the heap and leave room around it.
    pub extra_memory: u64,
}

impl Toolchain {
    /// A compiler that writes an executable, and needs nothing else.
    pub const fn compiler(tool: Tool, flags: &'static str) -> Self {
        Self {
            tool,
            flags,
            dialects: &[""],
            checks: "",
            haste: "",
            libraries: "",
            stack_flag: |_| None,
            adapt_compiler: |_, _| {},
            extra_file: |_| None,
            product: Product::Executable,
            runtime: |_| Runtime::default(),
        }
    }
}

impl Job<'_> {
    /// For a runtime that keeps them itself.
    pub fn heap_and_stack_megabytes(&self) -> (u64, u64) {
        let heap = (self.memory_limit / MEGABYTE).clamp(LEAST_HEAP_MEGABYTES, MOST_HEAP_MEGABYTES);
        (heap, (heap / 2).min(MOST_STACK_MEGABYTES))
    }

    pub fn linked_stack_bytes(&self) -> u64 {
        self.memory_limit.min(MOST_STACK_MEGABYTES * MEGABYTE)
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
