//! What is odd about a line of a program, whatever the input.

use super::message::catalogue;

catalogue! {
    local(line: usize, name: &str) {
        en: "Line {line} sets a new `{name}` that exists only in this function. The one outside stays as it was, unless the function says `global {name}`.";
        ko: "{line}번째 줄은 이 함수 안에만 있는 새 `{name}` 변수에 값을 넣습니다. 함수에 `global {name}` 선언이 없으면 바깥의 변수는 바뀌지 않습니다.";
    }
    idle(line: usize, code: &str) {
        en: "Line {line} works out `{code}` and throws the result away, so nothing changes.";
        ko: "{line}번째 줄은 `{code}` 식을 계산만 하고 결과를 버리므로 아무것도 바뀌지 않습니다.";
    }
    comma(line: usize, code: &str) {
        en: "On line {line}, `{code}` is always the value after the comma. A name such as `max` may be missing.";
        ko: "{line}번째 줄의 `{code}` 식은 항상 쉼표 뒤의 값이 됩니다. `max` 같은 함수 이름이 빠졌는지 확인하세요.";
    }
    foregone(line: usize, code: &str) {
        en: "On line {line}, `{code}` compares something with itself, so it always comes out the same.";
        ko: "{line}번째 줄의 `{code}` 조건은 어떤 값을 자기 자신과 비교하므로 결과가 항상 같습니다.";
    }
    repeated(line: usize, code: &str) {
        en: "Line {line} tests `{code}` twice. One of the two may be meant to test something else.";
        ko: "{line}번째 줄은 `{code}` 조건을 두 번 검사합니다. 둘 중 하나를 잘못 적은 것은 아닌지 확인하세요.";
    }
    shared_rows(line: usize, code: &str) {
        en: "On line {line}, `{code}` makes one row and uses it for all. A change to one row shows in every row.";
        ko: "{line}번째 줄의 `{code}` 식은 행을 하나만 만들어 모든 행이 함께 쓰게 합니다. 한 행을 바꾸면 모든 행이 같이 바뀝니다.";
    }
    shared_term(line: usize, code: &str) {
        en: "Line {line} uses `{code}` again, so both the neighbour's row and its column come from it.";
        ko: "{line}번째 줄에서도 `{code}` 값을 사용하므로, 이웃 칸의 행과 열이 모두 이 값으로 계산됩니다.";
    }
    three_ways(line: usize, code: &str) {
        en: "With `{code}`, line {line} tries only three directions. A cell has four neighbours.";
        ko: "{line}번째 줄에서는 `{code}` 때문에 세 방향만 살펴봅니다. 이웃 칸은 상하좌우 네 곳입니다.";
    }
    mixed_input(line: usize, code: &str) {
        en: "Line {line} reads with `{code}`, and the program also uses `cin`. After `sync_with_stdio(false)`, each may take input that the other needs.";
        ko: "{line}번째 줄에서는 `{code}` 함수로 입력을 받는데, 이 프로그램은 `cin`도 사용합니다. `sync_with_stdio(false)`를 호출한 뒤에 둘을 섞어 쓰면 입력을 제대로 읽지 못할 수 있습니다.";
    }
    set_in_test(line: usize, code: &str) {
        en: "On line {line}, `{code}` stores a value and compares nothing. A comparison needs `==`.";
        ko: "{line}번째 줄의 `{code}` 식은 비교하지 않고 값을 대입합니다. 비교하려면 `==` 연산자를 쓰세요.";
    }
    bare_time(line: usize, code: &str) {
        en: "On line {line}, `{code}` stands alone, so it is true for every number but 0. A comparison may be missing.";
        ko: "{line}번째 줄의 `{code}` 값은 비교 없이 혼자 쓰여서 0이 아니면 항상 참입니다. 비교가 빠졌는지 확인하세요.";
    }
    empty_if(line: usize, code: &str) {
        en: "On line {line}, the semicolon ends `{code}`, so nothing happens when the condition is true.";
        ko: "{line}번째 줄의 `{code}` 문은 세미콜론에서 끝나므로, 조건이 참이어도 아무 일도 하지 않습니다.";
    }
    unset(line: usize, code: &str) {
        en: "Line {line} declares `{code}` with no first value. Inside a function it may not start at 0, but with whatever the memory held.";
        ko: "{line}번째 줄에서 `{code}` 변수를 선언만 하고 초기화하지 않았습니다. 함수 안에서 선언한 변수나 배열은 자동으로 0이 되지 않아 쓰레기 값이 들어 있을 수 있습니다.";
    }
    unread(line: usize, name: &str) {
        en: "Line {line} sets `{name}`, which no other line uses. It may be meant to set another variable.";
        ko: "{line}번째 줄에서 `{name}` 변수에 값을 넣지만, 이 변수는 다른 곳에서 사용되지 않습니다. 변수 이름을 잘못 적은 것은 아닌지 확인하세요.";
    }
    after_loop(line: usize, code: &str) {
        en: "Line {line} tests `{code}` only after the loop above it has ended, so it sees only the last direction.";
        ko: "{line}번째 줄은 위의 반복문이 끝난 뒤에야 `{code}` 조건을 검사하므로 마지막 방향만 확인합니다.";
    }
    lacking_step(line: usize, code: &str) {
        en: "With `{code}` on line {line}, the steps leave out at least one of up, down, left and right.";
        ko: "{line}번째 줄의 `{code}` 방향 배열에는 상하좌우 중 적어도 한 방향이 빠져 있습니다.";
    }
    wrong_list(line: usize, code: &str) {
        en: "Line {line} says `{code}`. The `List` of a type hint comes from `typing`.";
        ko: "{line}번째 줄에 `{code}`라고 적혀 있습니다. 타입 힌트에 쓰는 `List`는 `typing`에서 가져와야 합니다.";
    }
    lost_read(line: usize, code: &str) {
        en: "With `{code}`, line {line} takes a line of the input that is never used. The reads after it miss that line.";
        ko: "{line}번째 줄의 `{code}` 코드는 입력을 한 줄 읽고도 그 값을 쓰지 않습니다. 그래서 다음 입력은 그 한 줄을 건너뛰고 읽게 됩니다.";
    }
    windows_lines(line: usize, code: &str) {
        en: "Line {line} splits the input at `{code}`. A contest's lines end in `\\n` alone, so the input stays in one piece.";
        ko: "{line}번째 줄은 입력을 `{code}` 기준으로 나눕니다. 채점 입력의 줄바꿈은 `\\n`뿐이어서 입력이 줄별로 나뉘지 않습니다.";
    }
    unbraced(line: usize, code: &str) {
        en: "On line {line}, `{code}` looks like a part of the `if` before it. With no braces, it runs whatever the condition is.";
        ko: "{line}번째 줄의 `{code}` 문은 앞의 `if`에 속한 것처럼 보이지만, 중괄호가 없어서 조건과 상관없이 실행됩니다.";
    }
    unmarked(line: usize, code: &str) {
        en: "With `{code}`, line {line} takes the mark off a cell after the search has come back from it, so other ways go through it again.";
        ko: "{line}번째 줄의 `{code}` 문은 탐색을 마치고 돌아온 뒤에 방문 표시를 지웁니다. 그래서 다른 길로 같은 칸을 다시 지나게 됩니다.";
    }
    recursion(line: usize, code: &str) {
        en: "With `{code}`, line {line} follows one way to its end before it tries another. That finds a long way first, or tries far too many. A queue takes the nearest cells first.";
        ko: "{line}번째 줄의 `{code}` 호출은 길 하나를 끝까지 따라간 뒤에야 다른 길을 살펴봅니다. 그래서 먼 길을 먼저 찾거나 너무 많은 길을 살펴보게 됩니다. 큐를 쓰면 가까운 칸부터 살펴볼 수 있습니다.";
    }
}
