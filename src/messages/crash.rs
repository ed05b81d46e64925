//! Where a program crashed.

use super::message::catalogue;

// `error` is in the runtime's words.
catalogue! {
    on_line(line: usize, error: &str) {
        en: "it crashed on line {line}: {error}";
        ko: "{line}번째 줄에서 오류가 발생했습니다: {error}";
    }
    at_start(line: usize, error: &str) {
        en: "It crashed on line {line}: {error}";
        ko: "오류가 발생한 곳은 {line}번째 줄입니다: {error}";
    }
    elsewhere(line: usize, error: &str) {
        en: "On another input, it crashed on line {line}: {error}";
        ko: "다른 입력에서는 {line}번째 줄에서 오류가 발생했습니다: {error}";
    }
    with_checks_elsewhere(line: usize, error: &str) {
        en: "Built with run-time checks and given another input, it stops on line {line}: {error}";
        ko: "런타임 검사를 켜고 빌드해 다른 입력으로 실행하면 {line}번째 줄에서 멈춥니다: {error}";
    }
    may_crash(line: usize, error: &str) {
        en: "line {line} may crash on another judge. Built with run-time checks, the program stops there: {error}";
        ko: "다른 채점기에서는 {line}번째 줄에서 런타임 에러가 날 수 있습니다. 런타임 검사를 켜고 빌드하면 그 줄에서 멈춥니다: {error}";
    }
    passed_by_luck() {
        en: "On the input below, this line does something that C and C++ do not allow, such as using an index outside an array. The answers were right here, but another compiler may make it crash or answer wrongly.";
        ko: "아래 입력에서 이 줄은 배열 범위를 벗어난 인덱스 사용처럼 C와 C++에서 허용되지 않는 동작을 합니다. 여기서는 답이 맞았지만, 다른 컴파일러에서는 런타임 에러가 나거나 틀린 답이 나올 수 있습니다.";
    }
    checking() {
        en: "Trying it with run-time checks";
        ko: "런타임 검사를 켜고 실행하는 중";
    }
    with_checks(line: usize, error: &str) {
        en: "Built with run-time checks, it stops on line {line}: {error}";
        ko: "런타임 검사를 켜고 빌드하면 {line}번째 줄에서 멈춥니다: {error}";
    }
}
