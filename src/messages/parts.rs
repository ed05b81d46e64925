//! Mistakes that show when one part of a solution is tested by itself.

use super::message::{Message, catalogue};

// The advice.
catalogue! {
    edge_missed() {
        en: "A row or column on the edge is never entered, or is not taken for a way out. Check the bounds test and the test for the way out: rows run from 0 to R - 1, and columns from 0 to C - 1.";
        ko: "가장자리의 행이나 열에 들어가지 못하거나, 그곳에서 탈출을 판정하지 않습니다. 범위 검사와 탈출 조건을 확인하세요. 행은 0부터 R - 1까지, 열은 0부터 C - 1까지입니다.";
    }
    square_map_assumed() {
        en: "The number of rows is used for the columns somewhere, or the reverse. Check each bounds test, each loop along an edge, and the size of each table.";
        ko: "어딘가에서 행의 개수와 열의 개수를 바꿔 씁니다. 범위 검사, 가장자리를 도는 반복문, 배열의 크기를 하나씩 확인하세요.";
    }
    walker_direction_missed() {
        en: "The walker never moves in one of the four directions. Check the table of steps, and that the loop over it tries all four.";
        ko: "주인공이 네 방향 중 일부 방향으로는 이동하지 못합니다. 방향 배열의 값과, 반복문이 네 방향을 모두 시도하는지 확인하세요.";
    }
    walker_moves_diagonally() {
        en: "The walker moves diagonally. Each step changes the row or the column by 1, never both: check the table of steps.";
        ko: "주인공이 대각선으로 이동합니다. 한 번에 행과 열 중 하나만 1만큼 바뀌어야 하니 방향 배열을 확인하세요.";
    }
    start_row_column_swapped() {
        en: "The start's row and column are exchanged. Store them in the same order in which the search reads them.";
        ko: "출발점의 행과 열이 뒤바뀌었습니다. 탐색에서 꺼내 쓰는 순서와 같은 순서로 저장하세요.";
    }
    wall_taken_for_exit() {
        en: "A wall on the edge counts as a way out. Test that a cell can be entered before you test whether it is on the edge.";
        ko: "가장자리의 벽을 탈출할 수 있는 칸으로 처리합니다. 가장자리인지 검사하기 전에 들어갈 수 있는 칸인지 먼저 검사하세요.";
    }
    covered_exit_accepted() {
        en: "An edge cell counts as a way out though the hazard got there first. Check that the hazard spreads along the edge, and that the last step is tested like any other.";
        ko: "위험 요소가 먼저 도달한 가장자리 칸으로 탈출합니다. 위험 요소가 가장자리에서도 퍼지는지, 마지막 이동도 다른 이동과 똑같이 검사하는지 확인하세요.";
    }
    hazard_direction_missed() {
        en: "The hazard never spreads in one of the four directions. Check its table of steps, the loop over it, and how the next row and column are computed.";
        ko: "위험 요소가 네 방향 중 일부 방향으로는 퍼지지 않습니다. 방향 배열과 반복문, 다음 행과 열을 계산하는 식을 확인하세요.";
    }
    hazard_moves_diagonally() {
        en: "The hazard spreads diagonally. It reaches only the four cells that share a side: check how its next row and column are computed.";
        ko: "위험 요소가 대각선으로 퍼집니다. 변이 맞닿은 네 칸으로만 퍼져야 하니 다음 행과 열을 계산하는 식을 확인하세요.";
    }
    hazard_stalls_at_corners() {
        en: "The hazard does not get round a corner in time. Each minute, spread from every newly covered cell to its four neighbours.";
        ko: "위험 요소가 모퉁이를 제때 돌지 못합니다. 매분 새로 도달한 모든 칸에서 이웃한 네 칸으로 퍼지게 하세요.";
    }
    hazard_too_late() {
        en: "The hazard falls behind the walker. Both start at minute 0 and move one cell a minute: check the starting times, and that the hazard's whole front moves each minute.";
        ko: "위험 요소가 주인공보다 늦게 움직입니다. 둘 다 0분에 시작해 1분에 한 칸씩 움직여야 합니다. 시작 시각이 맞는지, 위험 요소가 매분 새로 도달한 모든 칸에서 퍼지는지 확인하세요.";
    }
    hazard_too_early() {
        en: "The hazard blocks cells before it can be there. Check that it moves one cell for each minute of the walker, and how the two times are compared.";
        ko: "위험 요소가 아직 도달하지 않은 칸을 갈 수 없는 칸으로 처리합니다. 주인공이 한 칸 이동할 때마다 위험 요소도 한 칸씩만 퍼지는지, 두 시각을 올바르게 비교하는지 확인하세요.";
    }
    never_escapes() {
        en: "No way out is found even in a straight corridor. Check that the start gets into the queue, which cells may be entered, and that the test for the way out can ever be true.";
        ko: "곧은 통로에서도 탈출하지 못합니다. 출발점이 큐에 들어가는지, 어떤 칸에 들어갈 수 있는지, 탈출 조건이 참이 될 수 있는지 확인하세요.";
    }
    minutes_miscounted() {
        en: "The minutes are wrong even with no hazard. A cell's time is that of the cell before it plus 1: check the start's time, and what is added to the answer.";
        ko: "위험 요소가 없어도 시간을 잘못 셉니다. 각 칸의 시각은 직전 칸의 시각에 1을 더한 값입니다. 출발점의 시각과 답에 더하는 값을 확인하세요.";
    }
    some_sources_ignored() {
        en: "Some sources never spread. Queue every source of the map before the search begins, and do not stop the scan once the start or a source is found.";
        ko: "일부 시작점에서는 위험 요소가 퍼지지 않습니다. 탐색을 시작하기 전에 지도의 모든 시작점을 큐에 넣고, 출발점이나 시작점을 찾았다고 해서 지도 훑기를 멈추지 마세요.";
    }
    hazard_spreads_once() {
        en: "The hazard covers the cells beside its sources and then stops. Queue each newly covered cell, so that it spreads in the next minute.";
        ko: "위험 요소가 시작점의 바로 옆 칸까지만 퍼지고 멈춥니다. 새로 도달한 칸도 큐에 넣어서 1분 뒤에 그 칸에서 이어서 퍼지게 하세요.";
    }
    no_escape_misreported() {
        en: "With no way out, something other than the problem's word is printed, such as the value that stands for \"never\". Test for that case before you print.";
        ko: "탈출할 수 없을 때 문제에서 정한 단어 대신 무한대로 쓴 값 같은 다른 내용을 출력합니다. 출력하기 전에 탈출하지 못한 경우인지 검사하세요.";
    }
    fails_after_answer() {
        en: "The program fails after it has printed its answer. End with exit code 0, not exit(1) or return 1; if it does, look for a write outside an array.";
        ko: "답을 출력한 뒤에 비정상 종료합니다. exit(1)이나 return 1이 아니라 종료 코드 0으로 끝내세요. 이미 0으로 끝내고 있다면 배열 범위 밖에 값을 쓰는 곳이 있는지 찾아보세요.";
    }
}

// The symptoms. Each must hold whatever its cause, since it may be told without a name.
catalogue! {
    edge_shut(edges: &Message) {
        en: "With no hazard in the way, your program got out on another edge but not in {}.", edges.en();
        ko: "위험 요소가 막지 않을 때 다른 가장자리로는 탈출했지만 {}에서는 탈출하지 못했습니다.", edges.ko();
    }
    far_end_lost(shape: &Message, edge: &Message) {
        en: "On {} maps your program missed a far way out in {}, and on square ones it found it.", shape.en(), edge.en();
        ko: "{} 지도에서는 {}의 먼 곳으로 탈출하는 경로를 놓쳤지만 정사각형 지도에서는 찾았습니다.", shape.ko(), edge.ko();
    }
    walker_stays(ways: &Message) {
        en: "Your program lost routes that set out with a move {}, and found their mirror images.", ways.en();
        ko: "{} 방향으로 출발하는 경로는 놓쳤지만 그것을 뒤집은 경로는 찾았습니다.", ways.ko();
    }
    passed_corner() {
        en: "Your program got out of corridors whose halves touch only at a corner.";
        ko: "꼭짓점만 맞닿은 두 통로를 지나 탈출했습니다.";
    }
    right_for_mirrored_start(maps: usize) {
        en: "For {maps} starts in one room, your program answered for the cell with row and column exchanged.";
        ko: "같은 지도에서 출발점만 {maps}곳으로 바꿔 보니, 모두 출발점의 행과 열을 맞바꾼 칸의 답을 출력했습니다.";
    }
    left_through_wall(edge: &Message) {
        en: "Your program got out of corridors that end at a wall in {}.", edge.en();
        ko: "통로 끝이 {}의 벽으로 막혀 있는데도 탈출했습니다.", edge.ko();
    }
    left_through_hazard(edge: &Message) {
        en: "Your program got out through a cell in {} that the hazard reaches in minute 1.", edge.en();
        ko: "{}에서 위험 요소가 1분 만에 도달하는 칸으로 탈출했습니다.", edge.ko();
    }
    hazard_stays(ways: &Message) {
        en: "A hazard that has to spread {} did not stop your walker, while one from another side did.", ways.en();
        ko: "다른 쪽에서 오는 위험 요소에는 막혔지만 {} 방향으로 퍼져 오는 위험 요소에는 막히지 않았습니다.", ways.ko();
    }
    ignored_after_start() {
        en: "Your walker was stopped by a source in a row above the start, and never by one below it.";
        ko: "출발점보다 위쪽 행에서 시작하는 위험 요소에는 막혔지만 아래쪽 행에서 시작하는 위험 요소에는 한 번도 막히지 않았습니다.";
    }
    hazard_passed_corner() {
        en: "Your program found no way out where a source touches a corridor only at a corner.";
        ko: "위험 요소가 통로와 꼭짓점만 맞닿은 지도에서 탈출하지 못했습니다.";
    }
    stalled() {
        en: "The hazard stopped your walker along straight corridors but not along bent ones.";
        ko: "곧은 통로로 오는 위험 요소에는 막혔지만 꺾인 통로로 오는 위험 요소에는 막히지 않았습니다.";
    }
    came_late(way: &Message, hazard: usize, walker: usize) {
        en: "A hazard that spreads {} reaches a junction in minute {hazard}, yet your walker passed it in minute {walker}.", way.en();
        ko: "{} 방향으로 퍼지는 위험 요소가 {hazard}분에 도달하는 갈림길을 {walker}분에 지나갔습니다.", way.ko();
    }
    came_early(way: &Message, hazard: usize, walker: usize) {
        en: "A hazard that spreads {} reaches a junction in minute {hazard}, and the walker passes it in minute {walker}, yet your program found no way out.", way.en();
        ko: "{} 방향으로 퍼지는 위험 요소가 {hazard}분에야 도달하는 갈림길을 {walker}분에 지나갈 수 있는데도 탈출하지 못했습니다.", way.ko();
    }
    never_escaped(maps: usize) {
        en: "Your program found no way out of any of {maps} straight corridors.";
        ko: "곧은 통로 {maps}개 중 어디에서도 탈출하지 못했습니다.";
    }
    miscounted(maps: usize, printed: i64, right: i64) {
        en: "Your program was wrong on all {maps} straight corridors with no hazard, with {printed} for {right} on one.";
        ko: "위험 요소가 없는 곧은 통로 {maps}개에서 모두 틀렸습니다. 정답이 {right}일 때 출력한 값은 {printed}입니다.";
    }
    failed_when_right(runs: usize) {
        en: "In {runs} runs, your program printed the right answer and then failed.";
        ko: "{runs}번의 실행에서 정답을 출력한 뒤 비정상 종료했습니다.";
    }
}

// Directions, edges and shapes.
catalogue! {
    either(first: &Message, second: &Message) {
        en: "{} or {}", first.en(), second.en();
        ko: "{} 또는 {}", first.ko(), second.ko();
    }
    upwards() { en: "up"; ko: "위쪽"; }
    downwards() { en: "down"; ko: "아래쪽"; }
    leftwards() { en: "left"; ko: "왼쪽"; }
    rightwards() { en: "right"; ko: "오른쪽"; }
    first_row() { en: "the first row"; ko: "첫 행"; }
    last_row() { en: "the last row"; ko: "마지막 행"; }
    first_column() { en: "the first column"; ko: "첫 열"; }
    last_column() { en: "the last column"; ko: "마지막 열"; }
    wide() { en: "wide"; ko: "가로로 긴"; }
    tall() { en: "tall"; ko: "세로로 긴"; }
}
