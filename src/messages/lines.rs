//! What happened on a line of a program, and the replay of its search.
//!
//! `who`, `walker` and `hazard` are the problem's own names, such as "the hedgehog" and 고슴도치.

use super::grammar::{opening, subject};
use super::message::{Message, catalogue};
use crate::Cell;

// What happened there.
catalogue! {
    title() { en: "Lines to look at"; ko: "살펴볼 줄"; }
    let_in(line: usize, walker: &Message, cell: Cell, minute: usize, hazard: &Message, flood: usize) {
        en: "Line {line} let {} into {cell} at minute {minute}. {} is there at minute {flood}.", walker.en(), opening(hazard);
        ko: "{line}번째 줄 때문에 {} {minute}분에 {cell} 칸에 들어갔습니다. 그 칸에는 {} {flood}분에 도달합니다.", subject(walker), subject(hazard);
    }
    came_late(line: usize, walker: &Message, cell: Cell, minute: usize, hazard: &Message, flood: usize) {
        en: "Line {line} had {} move first, into {cell} at minute {minute}. {} should be there at minute {flood}, but had not come yet.", walker.en(), opening(hazard);
        ko: "{line}번째 줄의 순서 때문에 {} 먼저 움직여 {minute}분에 {cell} 칸에 들어갔습니다. 그 칸에는 {} {flood}분에 도달해야 하는데 아직 오지 않았습니다.", subject(walker), subject(hazard);
    }
    came_early(line: usize, who: &Message, cell: Cell, minute: usize, right: usize) {
        en: "Line {line} had brought {} to {cell} by minute {minute}. It should get there only at minute {right}.", who.en();
        ko: "{line}번째 줄 때문에 {} {minute}분에 벌써 {cell} 칸에 도달했습니다. 그 칸에는 {right}분에야 도달해야 합니다.", subject(who);
    }
    let_into_wall(line: usize, who: &Message, cell: Cell, minute: usize) {
        en: "Line {line} let {} into {cell} at minute {minute}. That cell is a wall.", who.en();
        ko: "{line}번째 줄 때문에 {} {minute}분에 {cell} 칸에 들어갔습니다. 그 칸은 벽입니다.", subject(who);
    }
    let_into_den(line: usize, who: &Message, cell: Cell, minute: usize) {
        en: "Line {line} let {} into {cell} at minute {minute}. That cell is the den, which it cannot enter.", who.en();
        ko: "{line}번째 줄 때문에 {} {minute}분에 {cell} 칸에 들어갔습니다. 그 칸은 굴이라서 들어갈 수 없습니다.", subject(who);
    }
    jumped(line: usize, who: &Message, cell: Cell) {
        en: "Line {line} moved {} to {cell}, though it was on no cell beside that one.", who.en();
        ko: "{line}번째 줄에서 {} 맞닿아 있지 않은 {cell} 칸으로 건너뛰었습니다.", subject(who);
    }
    held(test: &str) { en: "`{test}` was true"; ko: "`{test}` 조건이 참이어서"; }
    failed(test: &str) { en: "`{test}` was false"; ko: "`{test}` 조건이 거짓이어서"; }
    refused(line: usize, who: &Message, cell: Cell, minute: usize, cause: &Message) {
        en: "Line {line} kept {} out of {cell}, because {}. It should get there at minute {minute}.", who.en(), cause.en();
        ko: "{line}번째 줄에서 {} {} {cell} 칸에 들어가지 못했습니다. {minute}분에 그 칸에 들어가야 합니다.", cause.ko(), subject(who);
    }
    dropped(line: usize, who: &Message, cell: Cell, minute: usize, cause: &Message) {
        en: "Line {line} stopped {} at {cell}, because {}. It got there in time, at minute {minute}, and should go on.", who.en(), cause.en();
        ko: "{line}번째 줄에서 {} {} {cell} 칸에서 멈췄습니다. {minute}분에 제때 도착한 칸이므로 계속 나아가야 합니다.", cause.ko(), subject(who);
    }
    origin_missed(line: usize, who: &Message, cell: Cell) {
        en: "Line {line} notes where {} starts, but the search never set out from {cell}.", who.en();
        ko: "{line}번째 줄에서 {}의 처음 위치를 기록하는데, {cell} 칸에서는 탐색이 시작되지 않았습니다.", who.ko();
    }
    never_tried(line: usize, who: &Message, from: Cell, cell: Cell) {
        en: "Line {line} moves {}, but never from {from} to {cell}.", who.en();
        ko: "{line}번째 줄에서 {} 움직이는데, {from} 칸에서 {cell} 칸으로는 가지 않았습니다.", subject(who);
    }
    stopped(line: usize, who: &Message, cell: Cell, minute: usize) {
        en: "Line {line} ended the search while {} still had to go on from {cell}, where it was at minute {minute}.", who.en();
        ko: "{} {minute}분에 있던 {cell} 칸에서 더 나아가야 하는데, {line}번째 줄에서 탐색이 끝났습니다.", subject(who);
    }
    endless(line: usize) {
        en: "The loop on line {line} never ends on this input.";
        ko: "이 입력에서는 {line}번째 줄의 반복문이 끝나지 않습니다.";
    }
    keeps_going(line: usize, the_loop: usize) {
        en: "Line {line} decides whether the loop on line {the_loop} goes on.";
        ko: "{line}번째 줄은 {the_loop}번째 줄의 반복문을 계속할지 정합니다.";
    }
    never_set(line: usize, name: &str) {
        en: "Line {line} would give `{name}` a value, but it had not run. Give `{name}` a first value before the search.";
        ko: "`{name}` 변수에 값을 넣는 {line}번째 줄이 실행되지 않았습니다. 탐색을 시작하기 전에 초깃값을 넣어 두세요.";
    }
    took_wrong_cell(line: usize, cell: Cell, exit: Cell) {
        en: "Line {line} took the answer from cell {cell}, but the exit is {exit}.";
        ko: "출구는 {exit} 칸인데, {line}번째 줄은 {cell} 칸의 값을 답으로 가져왔습니다.";
    }
    feeds_crash(line: usize, name: &str, crash: usize) {
        en: "Line {line} sets `{name}`, which line {crash} uses.";
        ko: "{line}번째 줄에서 정한 `{name}` 값을 {crash}번째 줄에서 씁니다.";
    }
    repeats_read(line: usize, crash: usize) {
        en: "The loop on line {line} decides how often line {crash} reads from the input.";
        ko: "{crash}번째 줄에서 입력을 읽는 횟수는 {line}번째 줄의 반복문이 정합니다.";
    }
    reads_before(line: usize, crash: usize) {
        en: "Line {line} takes a line of the input before line {crash} reads.";
        ko: "{crash}번째 줄에서 입력을 읽기 전에 {line}번째 줄에서 먼저 입력 한 줄을 읽습니다.";
    }
    sends_back(line: usize, name: &str, the_loop: usize) {
        en: "Line {line} changes `{name}`, which counts the rounds of the loop on line {the_loop}.";
        ko: "{line}번째 줄에서 `{name}` 값을 바꾸는데, 이 변수는 {the_loop}번째 줄 반복문의 횟수를 세는 변수입니다.";
    }
    ends_round(line: usize, the_loop: usize) {
        en: "After line {line}, the loop on line {the_loop} goes round again, even if nothing has changed.";
        ko: "{line}번째 줄을 실행한 뒤, 바뀐 것이 없어도 {the_loop}번째 줄의 반복문이 다시 돕니다.";
    }
    replaces_queue(line: usize, name: &str) {
        en: "Line {line} gives `{name}` a new value, so any cell that was still waiting in it is lost.";
        ko: "{line}번째 줄에서 `{name}` 변수에 새 값을 넣으므로, 큐에 아직 남아 있던 칸은 사라집니다.";
    }
    passed_over(line: usize, other: usize, answer: &str) {
        en: "The test on line {line} kept line {other} from giving `{answer}`, which is the right answer here.";
        ko: "{line}번째 줄의 조건 때문에 {other}번째 줄이 실행되지 않았습니다. 그 줄에서 내놓는 `{answer}` 값이 이 입력의 정답입니다.";
    }
    gave_no_answer(line: usize, output: &str) {
        en: "Line {line} gave `{output}`, which is not one whole number.";
        ko: "{line}번째 줄의 결과는 `{output}`입니다. 답은 정수 하나여야 합니다.";
    }
    returned_nothing(line: usize) {
        en: "The `return` on line {line} has no value after it, so the function gave no answer.";
        ko: "{line}번째 줄의 `return` 뒤에 값이 없어서 함수가 답을 돌려주지 않았습니다.";
    }
    passes_to_crash(line: usize, name: &str, crash: usize) {
        en: "Line {line} calls `{name}` with the values that line {crash} uses.";
        ko: "{line}번째 줄에서 `{name}` 함수에 넘긴 값을 {crash}번째 줄에서 씁니다.";
    }
    may_run_dry(line: usize, crash: usize) {
        en: "The loop on line {line} has to stop before line {crash} finds the queue empty.";
        ko: "{line}번째 줄의 반복문은 {crash}번째 줄에서 빈 큐에서 값을 꺼내기 전에 멈춰야 합니다.";
    }
    exit_unseen(line: usize, walker: &Message, cell: Cell) {
        en: "Line {line} tests for the way out, but did not notice that {} gets out at {cell}.", walker.en();
        ko: "{line}번째 줄에서 탈출을 판정하는데, {} {cell} 칸에서 탈출한다는 것을 알아채지 못했습니다.", subject(walker);
    }
    settled(line: usize, output: &str) {
        en: "Line {line} settled the answer, which came out as `{output}`.";
        ko: "{line}번째 줄에서 답이 정해졌고, 그 결과는 `{output}`입니다.";
    }
    answered_early(line: usize, output: &str) {
        en: "Line {line} chose the answer `{output}` before the search had begun.";
        ko: "탐색을 시작하기도 전에 {line}번째 줄에서 답이 정해졌습니다. 그 답은 `{output}`입니다.";
    }
    ended_in_silence(line: usize) {
        en: "The loop on line {line} ended, and no answer was printed after it.";
        ko: "{line}번째 줄의 반복문이 끝난 뒤에 답을 출력하지 않았습니다.";
    }
    prints_more(line: usize) {
        en: "Line {line} prints something that is not the answer.";
        ko: "{line}번째 줄에서 답이 아닌 내용을 출력합니다.";
    }
    prints_early(line: usize) {
        en: "Line {line} prints, and the program goes on and prints again. Only one answer is wanted.";
        ko: "{line}번째 줄에서 출력한 뒤에도 프로그램이 끝나지 않고 또 출력합니다. 답은 한 번만 출력해야 합니다.";
    }
    misspelt(line: usize, word: &str, meant: &str) {
        en: "Line {line} has `{word}`, and the statement has `{meant}`.";
        ko: "{line}번째 줄에 적힌 단어는 `{word}`인데, 문제에 적힌 단어는 `{meant}`입니다.";
    }
    always_answers(line: usize, output: &str) {
        en: "Line {line} gives the answer `{output}` whatever the search found.";
        ko: "{line}번째 줄은 탐색 결과와 상관없이 항상 같은 답을 냅니다. 그 답은 `{output}`입니다.";
    }
    left_inner_loop(line: usize) {
        en: "The `break` on line {line} leaves only the inner loop, so the search went on after it had found the way out.";
        ko: "{line}번째 줄의 `break` 문은 안쪽 반복문만 끝냅니다. 그래서 탈출에 성공한 뒤에도 탐색이 계속되었습니다.";
    }
    went_on(line: usize, found: usize) {
        en: "Line {line} still ran after line {found} had found the way out.";
        ko: "{found}번째 줄에서 탈출에 성공한 뒤에도 {line}번째 줄이 또 실행되었습니다.";
    }
    printed(line: usize, output: &str) {
        en: "Line {line} was the last to give an answer. The whole output was `{output}`.";
        ko: "마지막으로 답을 내놓은 곳은 {line}번째 줄이고, 전체 출력은 `{output}`입니다.";
    }
    returned(line: usize, output: &str) {
        en: "Line {line} returned the result. The whole output was `{output}`.";
        ko: "{line}번째 줄에서 결과를 반환했습니다. 전체 출력은 `{output}`입니다.";
    }
    gave_a_limit(line: usize, output: &str, walker: &Message, unlimited: usize) {
        en: "Line {line} gave the answer `{output}`, but {} can wait for ever here. The answer for that is {unlimited}.", walker.en();
        ko: "{line}번째 줄에서 내놓은 답은 `{output}`인데, 이 지도에서는 {} 얼마든지 기다릴 수 있습니다. 그럴 때의 답은 {unlimited}입니다.", subject(walker);
    }
    waited_too_long(line: usize, walker: &Message, hazard: &Message, wait: u64, cell: Cell, minutes: [u64; 2]) {
        en: "Line {line} let {} get out after waiting until minute {wait}. But then it reaches {} at minute {}, and {} is there at minute {}.", walker.en(), cell, minutes[0], hazard.en(), minutes[1];
        ko: "{line}번째 줄은 {} {wait}분을 기다려도 탈출한다고 판정했습니다. 하지만 그러면 {} 칸에 {}분에 도착하고, 그 칸에는 {} {}분에 도달합니다.", subject(walker), cell, minutes[0], subject(hazard), minutes[1];
    }
    restarted(line: usize, walker: &Message, hazard: &Message) {
        en: "Line {line} ran the race of {} against one source at a time. {} must spread from all its sources at once.", walker.en(), opening(hazard);
        ko: "{line}번째 줄은 {} 시작점 하나하나와 따로 경주하게 합니다. {} 모든 시작점에서 동시에 퍼져야 합니다.", subject(walker), subject(hazard);
    }
    one_by_one(line: usize, who: &Message) {
        en: "Line {line} spread {} from one source after another. It must spread from all of them at once.", who.en();
        ko: "{line}번째 줄 때문에 {} 시작점마다 따로 퍼집니다. 모든 시작점에서 동시에 퍼져야 합니다.", subject(who);
    }
    crashed(line: usize, error: &str) {
        en: "Line {line} is where the program stops: {error}";
        ko: "{line}번째 줄에서 프로그램이 멈춥니다: {error}";
    }
    refused_here(line: usize) {
        en: "The compiler stopped at line {line}. Its words are below.";
        ko: "{line}번째 줄에서 컴파일이 멈췄습니다. 이유는 아래 컴파일러 출력에 있습니다.";
    }
    ran_last(line: usize) {
        en: "Line {line} was the last to run before the program stopped.";
        ko: "프로그램이 멈추기 직전에 {line}번째 줄을 실행하고 있었습니다.";
    }
    too_small(line: usize, size: i64, side: usize) {
        en: "Line {line} makes room for {size} cells, and a map can have {side} rows or columns. An index, or the end of a string, may need more.";
        ko: "{line}번째 줄에서 정한 크기는 {size}인데, 지도의 행이나 열은 {side}개까지 될 수 있습니다. 인덱스나 문자열의 끝 표시 때문에 더 커야 할 수 있습니다.";
    }
    queued_again(line: usize, who: &Message, cell: Cell, times: usize) {
        en: "Line {line} brought {} to {cell} {times} times or more on the replay's map. Once is enough.", who.en();
        ko: "아래 다시 보기의 지도에서 {line}번째 줄 때문에 {} {cell} 칸에 {times}번 이상 들어갔습니다. 한 번이면 충분합니다.", subject(who);
    }
    unmarked(line: usize, who: &Message) {
        en: "Line {line} takes the mark off a cell, so {} can enter it again and again.", who.en();
        ko: "{line}번째 줄에서 방문 표시를 지우기 때문에 {} 같은 칸에 계속 다시 들어갑니다.", subject(who);
    }
    marked_late(line: usize, who: &Message) {
        en: "Line {line} marks a cell for {} only when its turn comes. Until then, it can be queued again and again.", who.en();
        ko: "{line}번째 줄은 {} 갈 칸을 그 칸의 차례가 와서야 표시합니다. 그때까지 같은 칸이 큐에 여러 번 들어갑니다.", subject(who);
    }
    searched_again(line: usize, who: &Message, sources: usize) {
        en: "Line {line} spread {} anew for each of a map's {sources} sources.", who.en();
        ko: "{line}번째 줄에서 시작점 {sources}개 각각에 대해 {} 퍼지는 탐색을 새로 했습니다.", subject(who);
    }
    scans_each_minute(line: usize) {
        en: "Line {line} calls a function that goes over the map again each minute.";
        ko: "{line}번째 줄에서 호출한 함수가 매분 지도를 다시 훑습니다.";
    }
    ran_often(line: usize, times: u64, cells: usize) {
        en: "The loop on line {line} went round about {times} times on a map of {cells} cells.";
        ko: "{cells}칸짜리 지도에서 {line}번째 줄의 반복문이 약 {times}번 돌았습니다.";
    }
    moves_the_rest(line: usize) {
        en: "Line {line} takes the first item of a list, which moves all the others. Use a deque, or an index that goes up.";
        ko: "{line}번째 줄은 리스트의 맨 앞을 꺼내느라 나머지를 모두 한 칸씩 옮깁니다. deque를 쓰거나, 꺼낼 위치를 인덱스로 기억하세요.";
    }
    takes_newest(line: usize) {
        en: "Line {line} went on with a far cell while a nearer one was still waiting. Take the oldest cell first.";
        ko: "{line}번째 줄은 가까운 칸이 남아 있는데도 먼 칸을 먼저 꺼냅니다. 가장 먼저 넣은 칸부터 꺼내세요.";
    }
    queued_twice(line: usize, who: &Message, cell: Cell) {
        en: "Line {line} brought {} to {cell} a second time. Once is enough.", who.en();
        ko: "{line}번째 줄 때문에 {} 이미 도달한 {cell} 칸에 또 들어갔습니다. 한 번이면 충분합니다.", subject(who);
    }
    goes_over_all(line: usize) {
        en: "Line {line} may go over a whole list or table each time that it runs.";
        ko: "{line}번째 줄은 실행될 때마다 리스트나 배열 전체를 훑을 수 있습니다.";
    }
    invisible(line: usize, column: usize, code: u32) {
        en: "Line {line} has an invisible character (U+{code:04X}) in column {column}. Delete it, or type the line again.";
        ko: "{line}번째 줄의 {column}번째 글자는 보이지 않는 문자(U+{code:04X})입니다. 그 문자를 지우거나 줄을 다시 입력하세요.";
    }
    false_space(line: usize, column: usize, code: u32) {
        en: "Line {line} has a blank that is no ordinary space (U+{code:04X}) in column {column}, as in code copied from a web page. Replace all such blanks with spaces.";
        ko: "{line}번째 줄의 {column}번째 글자는 보통 공백이 아닌 특수 공백(U+{code:04X})입니다. 웹 페이지에서 복사한 코드에 흔합니다. 모두 보통 공백으로 바꾸세요.";
    }
}

pub fn came_to(test: &str, holds: bool) -> Message {
    if holds { held(test) } else { failed(test) }
}

// What a small change there does.
catalogue! {
    mends_all(line: usize, part: &Message, maps: usize) {
        en: "Look at {} on line {line}: a small change there makes all {maps} maps that were tried come out right.", part.en();
        ko: "{line}번째 줄의 {} 부분을 살펴보세요. 그곳을 조금 바꾸면 시험해 본 지도 {maps}개를 모두 맞힙니다.", part.ko();
    }
    mends_some(line: usize, part: &Message, mended: usize, failed: usize) {
        en: "Look at {} on line {line}: a small change there mends {mended} of {failed} maps that go wrong.", part.en();
        ko: "{line}번째 줄의 {} 부분을 살펴보세요. 그곳을 조금 바꾸면 틀리던 지도 {failed}개 중 {mended}개를 맞힙니다.", part.ko();
    }
    the_tie() { en: "what happens in a tie"; ko: "동시에 도착할 때를 처리하는"; }
    the_never() { en: "what happens to a cell that is never reached"; ko: "끝내 도달하지 않는 칸을 처리하는"; }
    the_condition() { en: "the condition"; ko: "조건"; }
    the_number() { en: "the numbers"; ko: "숫자"; }
    the_names() { en: "the variables"; ko: "변수"; }
    the_text() { en: "the text in quotes"; ko: "따옴표로 묶은"; }
    the_missing() { en: "what is missing beside the statement"; ko: "주변에서 빠진"; }
    the_statement() { en: "the statement"; ko: "코드"; }
}

// What a line is for.
catalogue! {
    records_origin(line: usize, who: &Message) {
        en: "Line {line} notes where {} starts.", who.en();
        ko: "{line}번째 줄은 {}의 처음 위치를 기록합니다.", who.ko();
    }
    tests_cells(line: usize, who: &Message) {
        en: "Line {line} decides which cells {} may enter.", who.en();
        ko: "{line}번째 줄은 {} 어느 칸에 들어갈 수 있는지 정합니다.", subject(who);
    }
    steps(line: usize, who: &Message) {
        en: "Line {line} moves {} to the next cell.", who.en();
        ko: "{line}번째 줄에서 {} 다음 칸으로 움직입니다.", subject(who);
    }
    marks(line: usize, who: &Message) {
        en: "Line {line} marks the cells that {} has reached.", who.en();
        ko: "{line}번째 줄은 {} 도달한 칸을 표시합니다.", subject(who);
    }
    loops(line: usize, who: &Message) {
        en: "Line {line} decides when {} moves, and how far.", who.en();
        ko: "{line}번째 줄은 {} 언제, 얼마나 움직이는지 정합니다.", subject(who);
    }
    pops(line: usize) {
        en: "Line {line} takes the next cell from the queue.";
        ko: "{line}번째 줄은 큐에서 다음 칸을 꺼냅니다.";
    }
    races(line: usize, walker: &Message, hazard: &Message) {
        en: "Line {line} decides whether {} gets to a cell before {}.", walker.en(), hazard.en();
        ko: "{line}번째 줄은 {} {}보다 먼저 칸에 도착하는지 판정합니다.", subject(walker), hazard.ko();
    }
    orders(line: usize, walker: &Message, hazard: &Message) {
        en: "Line {line} sets whether {} or {} moves first.", walker.en(), hazard.en();
        ko: "{line}번째 줄은 {}, {} 중 어느 쪽이 먼저 움직이는지 정합니다.", walker.ko(), hazard.ko();
    }
    counts_minutes(line: usize) { en: "Line {line} counts the minutes."; ko: "{line}번째 줄은 시간을 셉니다."; }
    starts_count(line: usize) {
        en: "Line {line} sets the number at which the count begins.";
        ko: "{line}번째 줄은 몇부터 세기 시작할지 정합니다.";
    }
    counts_rounds(line: usize) {
        en: "The loop on line {line} adds to the count each time that it goes round.";
        ko: "{line}번째 줄의 반복문은 한 바퀴 돌 때마다 횟수를 늘립니다.";
    }
    makes_table(line: usize) {
        en: "Line {line} makes or fills a table. Look at its size.";
        ko: "{line}번째 줄은 배열을 만들거나 채웁니다. 크기를 확인해 보세요.";
    }
    checks_bounds(line: usize) {
        en: "Line {line} tests whether a cell is on the map. A table may be used only for one that is.";
        ko: "{line}번째 줄은 칸이 지도 안에 있는지 검사합니다. 지도 밖의 좌표로 배열에 접근하면 안 됩니다.";
    }
    lists_directions(line: usize) {
        en: "Line {line} lists the four directions.";
        ko: "{line}번째 줄은 네 방향을 정합니다.";
    }
    finds_neighbour(line: usize) {
        en: "Line {line} works out a neighbour's row or column.";
        ko: "{line}번째 줄은 이웃 칸의 행이나 열을 계산합니다.";
    }
    gives_first_values(line: usize, hazard: &Message) {
        en: "Line {line} sets the value of the cells that {} never reaches.", hazard.en();
        ko: "{line}번째 줄은 {} 끝내 도달하지 않는 칸의 값을 정합니다.", subject(hazard);
    }
    holds_infinity(line: usize) {
        en: "Line {line} has a number that a long route can exceed.";
        ko: "{line}번째 줄의 숫자보다 경로가 더 길어질 수 있습니다.";
    }
    outlives_case(line: usize) {
        en: "What line {line} sets up is not made new for each case.";
        ko: "{line}번째 줄에서 준비한 값이 케이스마다 초기화되지 않습니다.";
    }
    leaves_cells(line: usize) {
        en: "Line {line} ends the search early, so cells may stay in the queue for the next case.";
        ko: "{line}번째 줄에서 탐색을 도중에 끝내므로, 큐에 남은 칸이 다음 케이스로 넘어갈 수 있습니다.";
    }
    skips_tidying(line: usize) {
        en: "Line {line} goes on to the next case, and skips the end of this one.";
        ko: "{line}번째 줄은 이번 케이스의 마무리를 건너뛰고 다음 케이스로 넘어갑니다.";
    }
    begins_case(line: usize) {
        en: "Line {line} begins each case, which is the time to clear what the last one left.";
        ko: "{line}번째 줄에서 케이스가 시작됩니다. 이전 케이스의 값은 여기서 초기화해야 합니다.";
    }
    tests_exit(line: usize, walker: &Message) {
        en: "Line {line} decides whether {} is out.", walker.en();
        ko: "{line}번째 줄은 {} 탈출했는지 판정합니다.", subject(walker);
    }
    tests_end(line: usize) {
        en: "Line {line} decides which answer is given.";
        ko: "{line}번째 줄은 어떤 답을 낼지 정합니다.";
    }
    print_unseen(line: usize) {
        en: "Line {line} should print, but nothing comes out. It may never run, or its text may be waiting for a flush.";
        ko: "{line}번째 줄에 출력 코드가 있지만 아무것도 출력되지 않습니다. 이 줄이 실행되지 않았거나, 출력 버퍼를 비우지(flush) 않았을 수 있습니다.";
    }
    no_print(line: usize) {
        en: "Your program ends at line {line}, and no line was found that prints the answer.";
        ko: "프로그램이 {line}번째 줄에서 끝나는데, 답을 출력하는 코드를 찾지 못했습니다.";
    }
    reads_size(line: usize) { en: "Line {line} reads the size of the map."; ko: "{line}번째 줄은 지도의 크기를 읽습니다."; }
    reads_map(line: usize) { en: "Line {line} reads the map."; ko: "{line}번째 줄은 지도를 읽습니다."; }
    answers(line: usize) { en: "Line {line} gives the answer."; ko: "{line}번째 줄은 답을 내놓습니다."; }
}

// The names that counts of steps give.
catalogue! {
    counted_repeats(times: usize) {
        en: "In a small open room, your program takes one cell {times} times.";
        ko: "작고 트인 방에서 같은 칸에 {times}번 들어갑니다.";
    }
    counted_sources(sources: usize) {
        en: "Your program takes many times the steps when {sources} sources share a corridor than when walls part them.";
        ko: "시작점 {sources}개가 벽으로 나뉘어 있을 때보다 한 통로에 함께 있을 때 코드를 몇 배나 많이 실행합니다.";
    }
    counted_minutes() {
        en: "Your program takes many times the steps with a long route on a large map than with only one of the two.";
        ko: "지도만 크거나 경로만 길 때보다 큰 지도에서 경로도 길 때 코드를 몇 배나 많이 실행합니다.";
    }
}

// The replay.
catalogue! {
    watching() { en: "watching the program's own search"; ko: "프로그램의 탐색을 따라가는 중"; }
    replay() { en: "Replay of your search"; ko: "내 탐색 다시 보기"; }
    replay_of_another() {
        en: "Replay of your search, on another map that goes wrong";
        ko: "내 탐색 다시 보기 (오답이 나오는 다른 지도)";
    }
    replay_on_small_map() {
        en: "Replay of your search, on a small map";
        ko: "내 탐색 다시 보기 (작은 지도)";
    }
    right_when_small() {
        en: "No move goes wrong here. Look for what only a large map brings, such as long routes or full arrays.";
        ko: "여기서는 잘못된 이동이 없습니다. 긴 경로나 가득 찬 배열처럼 큰 지도에서만 생기는 일을 살펴보세요.";
    }
    replay_in_rooms() {
        en: "Replay of your search, in two small rooms";
        ko: "내 탐색 다시 보기 (작은 방 두 개)";
    }
    your_program() { en: "Your program"; ko: "내 프로그램"; }
    should_be() { en: "What should happen"; ko: "올바른 진행"; }
    legend(walker: &Message, hazard: &Message) {
        en: "S {}, o its trail, * {}, X wall, D den", walker.en(), hazard.en();
        ko: "S {}, o 지나온 칸, * {}, X 벽, D 굴", walker.ko(), hazard.ko();
    }
    legend_of_edge(walker: &Message, hazard: &Message) {
        en: "S {}, o its trail, * {}, X wall", walker.en(), hazard.en();
        ko: "S {}, o 지나온 칸, * {}, X 벽", walker.ko(), hazard.ko();
    }
    legend_of_maze(walker: &Message) {
        en: "S {}, o its trail, X wall, D exit", walker.en();
        ko: "S {}, o 지나온 칸, X 벽, D 출구", walker.ko();
    }
    legend_of_flood(hazard: &Message) { en: "* {}, X wall", hazard.en(); ko: "* {}, X 벽", hazard.ko(); }
    at_the_start() { en: "Minute 0."; ko: "0분."; }
    moved(minute: usize, line: usize, who: &Message) {
        en: "Minute {minute}: line {line} moves {}.", who.en();
        ko: "{minute}분: {line}번째 줄에서 {} 움직입니다.", subject(who);
    }
    first_difference(minute: usize, cell: Cell) {
        en: "Minute {minute}: the first difference is at {cell}.";
        ko: "{minute}분: {cell} 칸에서 처음으로 달라집니다.";
    }
    taken_again(minute: usize, cell: Cell) {
        en: "Minute {minute}: your program enters {cell} a second time. A right one enters it only once.";
        ko: "{minute}분: 내 프로그램은 {cell} 칸을 다시 방문합니다. 올바른 탐색에서는 한 번만 방문합니다.";
    }
    no_difference() {
        en: "No move was seen to go wrong, so look at how the answer is worked out.";
        ko: "잘못된 이동은 보이지 않습니다. 답을 구하는 부분을 살펴보세요.";
    }
    right_but_slow() {
        en: "No cell is taken again and again here, so the time goes elsewhere.";
        ko: "여기서는 같은 칸에 거듭 들어가지 않습니다. 느린 원인은 다른 곳에 있습니다.";
    }
    took_no_step() {
        en: "Your program stopped before its search had put any neighbouring cell into the queue.";
        ko: "탐색 중 이웃 칸을 큐에 하나도 넣지 못한 채 프로그램이 끝났습니다.";
    }
    broke_off() { en: "This is as far as your program came."; ko: "프로그램은 여기까지 실행되었습니다."; }
}
