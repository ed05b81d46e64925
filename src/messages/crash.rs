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

// What a runtime's words mean.
catalogue! {
    means_no_value() {
        en: "This line uses a name that has no value yet. It is misspelt, or nothing has set it.";
        ko: "이 줄에서 아직 값이 없는 이름을 썼습니다. 철자가 틀렸거나, 그 변수에 값을 넣은 적이 없습니다.";
    }
    means_no_return() {
        en: "A function that promises a value ended without `return`. Give it one, or make the function `void`.";
        ko: "값을 돌려주기로 한 함수가 `return` 없이 끝났습니다. `return` 문을 넣거나 함수의 반환형을 `void`로 바꾸세요.";
    }
    means_too_deep() {
        en: "A function called itself too many times over. A search with a queue needs no such calls.";
        ko: "함수의 재귀 호출이 너무 깊어졌습니다. 큐로 탐색하면 재귀 호출이 필요 없습니다.";
    }
    means_empty_queue() {
        en: "This line takes an item from a queue or a list that is empty.";
        ko: "이 줄에서 비어 있는 큐나 리스트의 값을 꺼내려고 했습니다.";
    }
    means_bad_index() {
        en: "This line uses an index that lies outside its array or list.";
        ko: "이 줄에서 배열이나 리스트의 범위를 벗어난 인덱스를 썼습니다.";
    }
    means_bad_reading() {
        en: "This line reads the input in another way than it is written. Compare it with the problem's input format.";
        ko: "이 줄에서 입력을 주어진 형식과 다르게 읽었습니다. 문제의 입력 형식과 비교해 보세요.";
    }
    means_nothing_there() {
        en: "This line uses a value that is not there, such as a row outside the map or an item from an empty queue.";
        ko: "이 줄에서 존재하지 않는 값을 사용하려고 했습니다. 지도 밖의 행이나 빈 큐에서 꺼낸 값이 아닌지 확인하세요.";
    }
}
