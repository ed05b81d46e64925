use super::SourceLanguage::{Cpp, Java, JavaScript, Kotlin, Python};
use super::python;

#[test]
fn the_class_to_start_is_the_one_around_main() {
    for (language, text, expected) in [
        (
            Java,
            "package a.b; class P {} class 탈출 { static class Q {} void main(S[] a) {} }",
            "a.b.탈출",
        ),
        (Java, "class A { Object o = B.class; static class In { void main() {} } }", "A$In"),
        (Java, "class Test { void main() {} } class Main { void main() {} }", "Main"),
        (Java, "// class X { void main(\nclass Solution {}", "Solution"),
        (Kotlin, "package g4.`불!`\nclass P(val x: Int)\nfun main() {}", "g4.불!.StemKt"),
        (Kotlin, "class A { companion object { @JvmStatic fun main(a: Array<String>) {} } }", "A"),
        (Kotlin, "@file:JvmName(\"Other\")\nfun main() {}", "Other"),
    ] {
        let main_class = language.facts().main_class.unwrap();
        assert_eq!(main_class(&language.outline(text), "Stem"), expected, "{text}");
    }
}

#[test]
fn imports_name_files_unless_they_are_standard() {
    let python = "import sys, grid as g\nfrom queue import Queue\nfrom lib.bfs import run";
    assert_eq!(python::modules(&Python.outline(python)), ["grid", "lib", "lib/bfs", "lib/bfs/run"]);
    let script = "require('fs'); require('../q')";
    assert_eq!(JavaScript.references(script), ["../q", "../q.js", "../q/index.js"]);
    assert!(
        !JavaScript.outline(script).is_module()
            && JavaScript.outline("import fs from 'fs'").is_module()
    );
    let java = Java.references("package a.b; import util.Pair; import java.io.*;");
    assert!(java.contains(&"../../util/Pair.java".into()));
}

#[test]
fn a_program_starts_by_itself() {
    for (language, text, expected) in [
        (Python, "def f(\nr, c = map(int, input().split())", true),
        (Python, "def f():\n  input()\nif __name__ == '__main__':\n  f()", true),
        (Python, "input = sys.stdin.readline\ndef f(): return input()\nN = int(1e9)", false),
        (Python, "def f(): pass\nif __name__ == '__main__': print(f())", false),
        (JavaScript, "const text = require('fs').readFileSync(0)", true),
        (JavaScript, "exports.text = () => require('fs').readFileSync(0)", false),
        (Java, "class A { public static void mian(String[] args) {} }", true),
        (Java, "class Solution { int maximumMinutes(int[][] grid) {} }", true),
        (Cpp, "// for main()\nint f() {}", false),
    ] {
        assert_eq!(language.is_program(text), expected, "{text}");
    }
}
