//! What each named mistake is, and how to mend it.

use super::message::{Message, catalogue};

catalogue! {
    consistent_among_others(name: &str, compared: usize, decided: usize) {
        en: "On all {compared} inputs compared, your program is consistent with several mistakes at once. {decided} of them need {name}:";
        ko: "비교한 입력 {compared}개 모두에서 여러 실수를 함께 한 풀이와 똑같이 동작했습니다. 그중 {decided}개는 {name} 유형의 실수가 있어야 설명됩니다.";
    }
    consistent_in_part(name: &str, compared: usize, decided: usize) {
        en: "Your program also goes wrong in a way that has no name here, but on {decided} of the {compared} inputs compared it is consistent with {name}:";
        ko: "이름을 붙이지 못한 다른 문제도 있지만, 비교한 입력 {compared}개 중 {decided}개는 {name} 유형의 실수가 있어야 설명됩니다.";
    }
    symptom_of(symptom: &Message, name: &str) {
        en: "{} That is consistent with {name}:", symptom.en();
        ko: "{} {name} 유형의 실수를 한 풀이와 같은 증상입니다.", symptom.ko();
    }
    shown_instead(origin: &Message, name: &str) {
        en: "{} That failure may have another cause, so here is an input that shows {name}.", origin.en();
        ko: "{} 그 실패는 원인이 다를 수 있어서, {name} 유형의 실수가 드러나는 입력을 대신 보여 줍니다.", origin.ko();
    }
    may_not_be_the_cause() {
        en: "That showed on other inputs. The failure below may have another cause.";
        ko: "위 실수는 다른 입력에서 드러났습니다. 아래 반례에서 틀린 원인은 다를 수 있습니다.";
    }
    consistent_on_small_maps(name: &str, compared: usize, cells: usize) {
        en: "Larger maps may show another mistake, but on all {compared} inputs of up to {cells} cells, your program is consistent with {name}:";
        ko: "더 큰 지도에서는 다른 실수가 더 있을 수 있지만, {cells}칸 이하인 입력 {compared}개 모두에서 {name} 유형의 실수를 한 풀이와 똑같이 동작했습니다.";
    }
    with_infinity(number: &str, claim: &Message) {
        en: "An infinity of {number} fits, give or take 1. {}", claim.en();
        ko: "무한대로 쓴 값을 {number}(오차 ±1) 정도로 보면 실행 결과와 맞습니다. {}", claim.ko();
    }
    with_infinity_by_size(formula: &str, claim: &Message) {
        en: "An infinity of {formula} fits, give or take 1, for R rows and C columns. {}", claim.en();
        ko: "행이 R개, 열이 C개일 때 무한대로 쓴 값을 {formula}(오차 ±1) 정도로 보면 실행 결과와 맞습니다. {}", claim.ko();
    }

    dry_cells_blocked() {
        en: "A cell that the hazard never reaches counts as flooded from the start. Start the flood times at infinity, not 0 or -1.";
        ko: "위험 요소가 도달하지 않는 칸을 처음부터 갈 수 없는 칸으로 처리합니다. 도달 시각 배열을 0이나 -1이 아니라 무한대로 초기화하세요.";
    }
    sealed_hazard_blocks() {
        en: "A map with no hazard works, but cells that a walled-off hazard never reaches count as flooded. Treat \"never\" cell by cell.";
        ko: "위험 요소가 없는 지도에서는 맞지만, 위험 요소가 벽에 막혀 도달하지 못하는 칸을 갈 수 없는 칸으로 처리합니다. 도달 여부를 칸마다 따로 판단하세요.";
    }
    crash_without_hazard() {
        en: "The program crashes when the map has no hazard. There may be any number of sources, including none.";
        ko: "지도에 위험 요소가 없으면 런타임 에러가 납니다. 위험 요소는 여러 개일 수도 있고 하나도 없을 수도 있습니다.";
    }
    last_source_only() {
        en: "Only the last source spreads. Put every source in the queue before the search starts.";
        ko: "위험 요소가 마지막 시작점에서만 퍼집니다. 탐색을 시작하기 전에 시작점을 모두 큐에 넣으세요.";
    }
    first_source_only() {
        en: "Only the first source spreads. Put every source in the queue before the search starts.";
        ko: "위험 요소가 첫 번째 시작점에서만 퍼집니다. 탐색을 시작하기 전에 시작점을 모두 큐에 넣으세요.";
    }
    sources_one_by_one() {
        en: "Each source spreads in full before the next, which cannot lower the times already set. Start one search from all sources at once.";
        ko: "위험 요소를 시작점마다 따로 끝까지 퍼뜨려서, 먼저 기록한 시각을 더 이른 시각으로 고치지 못합니다. 시작점을 모두 큐에 넣고 한 번만 탐색하세요.";
    }
    tie_accepted() {
        en: "The walker enters a cell in the same minute as the hazard. It must get there strictly earlier.";
        ko: "위험 요소와 동시에 도착하는 칸에도 들어갑니다. 위험 요소보다 먼저 도착할 때만 들어갈 수 있습니다.";
    }
    dies_on_leaving() {
        en: "The walker is caught on the cell that it is leaving. Check only the cell that it moves to.";
        ko: "떠나는 칸에 위험 요소가 도달해도 실패로 처리합니다. 이동해서 도착할 칸만 확인하세요.";
    }
    mid_level_flood() {
        en: "The hazard advances in the middle of a search level, while walkers of that minute are still waiting in the queue. Save each queue's size before its loop, move the whole level, and do not check a cell again when it leaves the queue.";
        ko: "탐색의 한 단계가 끝나기 전에 위험 요소가 퍼져서, 아직 큐에 남아 있는 칸을 덮어 버립니다. 반복문에 들어가기 전에 큐의 크기를 저장해서 한 단계를 모두 이동시키고, 큐에서 꺼낸 칸은 다시 검사하지 마세요.";
    }
    clock_counts_cells() {
        en: "The clock ticks for each cell that enters or leaves the queue. It should tick once for each level.";
        ko: "큐에 칸을 하나 넣거나 꺼낼 때마다 시간이 늘어납니다. 탐색의 한 단계마다 한 번만 늘리세요.";
    }
    border_start_missed() {
        en: "A start on the border is not seen as a way out. Test the start like every other cell.";
        ko: "출발점이 가장자리에 있는 경우를 탈출로 처리하지 않습니다. 출발점도 다른 칸과 똑같이 검사하세요.";
    }
    silent_without_escape() {
        en: "Nothing is printed when there is no escape. Print the failure answer after the search runs dry.";
        ko: "탈출할 수 없을 때 아무것도 출력하지 않습니다. 큐가 빌 때까지 탈출하지 못하면 탈출 불가에 해당하는 답을 출력하세요.";
    }
    walker_ignores_walls() {
        en: "The walker goes through walls. Before it enters a cell, test that the cell is not a wall.";
        ko: "주인공이 벽을 통과합니다. 칸에 들어가기 전에 벽이 아닌지 검사하세요.";
    }
    hazard_ignores_walls() {
        en: "The hazard spreads through walls. Before it covers a cell, test that the cell is not a wall.";
        ko: "위험 요소가 벽을 통과합니다. 칸에 퍼뜨리기 전에 벽이 아닌지 검사하세요.";
    }
    hazard_never_spreads() {
        en: "The hazard stays where it starts.";
        ko: "위험 요소가 퍼지지 않고 처음 자리에 그대로 있습니다.";
    }
    small_infinity() {
        en: "The value that stands for \"never\" is smaller than a long route. A route can cover about two thirds of the map's cells.";
        ko: "무한대로 쓴 값이 긴 경로의 길이보다 작습니다. 경로는 지도 전체 칸의 3분의 2 정도까지 길어질 수 있습니다.";
    }
    no_visited_marks() {
        en: "The walker's search visits cells again and again. Mark each cell, and enter it only once.";
        ko: "주인공의 경로를 탐색할 때 같은 칸을 여러 번 방문합니다. 방문 처리를 해서 각 칸에 한 번만 들어가세요.";
    }
    marked_when_dequeued() {
        en: "Cells are marked when they leave the queue, so each enters it many times. Mark a cell when it is pushed.";
        ko: "큐에서 꺼낼 때 방문 처리를 해서 같은 칸이 큐에 여러 번 들어갑니다. 큐에 넣을 때 방문 처리를 하세요.";
    }
    margin_at_safehouse_only() {
        en: "The margin is taken at the safehouse alone, as if a tie won everywhere. The fire may catch the walker on the cell before it.";
        ko: "어느 칸에서나 동시 도착이 허용되는 것처럼 대피소에서만 여유 시간을 계산합니다. 대피소 바로 앞 칸에서 불에 잡힐 수도 있습니다.";
    }
    safehouse_tie_refused() {
        en: "Reaching the safehouse together with the fire counts as a loss. There, and only there, a tie wins.";
        ko: "불과 동시에 대피소에 도착하는 경우를 실패로 처리합니다. 대피소에서만은 동시에 도착해도 성공입니다.";
    }
    hazard_skips_start() {
        en: "The fire never enters the start. It spreads through that cell like any other.";
        ko: "불이 출발점으로 퍼지지 않습니다. 출발점에도 다른 칸과 똑같이 불을 퍼뜨리세요.";
    }
    hazard_enters_den() {
        en: "The water enters the den. It must treat the den as a wall.";
        ko: "물이 굴에 들어갑니다. 물을 퍼뜨릴 때는 굴을 벽처럼 처리하세요.";
    }
    one_minute_short() {
        en: "Every answer is one too small: the last move, into the den or off the map, is not counted.";
        ko: "답이 항상 1만큼 작습니다. 굴에 들어가거나 지도 밖으로 나가는 마지막 이동을 세지 않았습니다.";
    }
    one_minute_over() {
        en: "Every answer is one too large: it counts the cells of the route, not the moves.";
        ko: "답이 항상 1만큼 큽니다. 이동 횟수가 아니라 경로의 칸 수를 셌습니다.";
    }
    walker_enters_source() {
        en: "The walker steps onto cells where the hazard starts. Treat a source as covered from minute 0.";
        ko: "주인공이 위험 요소의 시작점으로 이동합니다. 시작점은 처음부터 갈 수 없는 칸으로 처리하세요.";
    }
    depth_first() {
        en: "The search goes depth first, so the first way found is taken for the shortest. Use a queue, and take cells from its front.";
        ko: "깊이 우선으로 탐색해서 처음 찾은 경로를 최단 경로로 여깁니다. 스택이나 재귀 대신 큐를 쓰고, 맨 앞에서 칸을 꺼내세요.";
    }
    one_source_per_row() {
        en: "Only one source in each row spreads, as with `find` or `index`. Look at every cell of the row.";
        ko: "`find`나 `index`를 쓴 것처럼 위험 요소의 시작점을 한 행에서 하나만 찾습니다. 행의 모든 칸을 확인하세요.";
    }
    hazard_per_dequeued_cell() {
        en: "The hazard spreads each time a cell is taken from the walker's queue. Spread it once for each level.";
        ko: "주인공의 큐에서 칸을 하나 꺼낼 때마다 위험 요소가 퍼집니다. 탐색의 한 단계마다 한 번만 퍼뜨리세요.";
    }
    hazard_spreads_in_place() {
        en: "A scan of the map spreads the hazard from cells that the same scan has just covered. Collect the new cells first, and mark them afterwards.";
        ko: "지도를 훑는 도중에 방금 표시한 칸에서도 위험 요소가 다시 퍼집니다. 새로 퍼질 칸을 먼저 모은 다음 한꺼번에 표시하세요.";
    }
    no_bounds_check() {
        en: "A neighbour beyond the edge of the map is looked up. Check its row and column before you use them.";
        ko: "지도 밖에 있는 이웃 칸에 접근합니다. 배열에 접근하기 전에 행과 열이 범위 안에 있는지 확인하세요.";
    }
    negative_index_wraps() {
        en: "Row or column -1 is taken for the last one, as in Python. Check that both are at least 0.";
        ko: "파이썬에서처럼 -1번 행이나 열을 마지막 행이나 열로 처리합니다. 행과 열이 0 이상인지도 확인하세요.";
    }
    unreached_exit_accepted() {
        en: "A way out that the walker never reached still has its first time, such as 0, and counts as an escape. Check that the walker got there.";
        ko: "주인공이 도착하지 못한 출구에 0 같은 초깃값이 남아 있어서 탈출한 것으로 처리합니다. 그 칸에 실제로 도착했는지 확인하세요.";
    }
    search_per_source() {
        en: "Each source gets a full search of its own, which is too slow. Put all sources in one queue, and search once.";
        ko: "위험 요소의 시작점마다 지도 전체를 따로 탐색해서 너무 느립니다. 시작점을 모두 한 큐에 넣고 한 번만 탐색하세요.";
    }
    rescan_each_minute() {
        en: "Each minute goes over the whole map, or over all cells that the hazard has covered. Keep only the newly covered cells in a queue, and spread from those.";
        ko: "매분 지도 전체나 위험 요소가 이미 퍼진 칸을 모두 다시 훑습니다. 새로 퍼진 칸만 큐에 남겨 두고, 그 칸에서만 퍼뜨리세요.";
    }
    set_up_per_case() {
        en: "Each case takes long however small its map is. Build and clear tables and queues for the size of that map, not for the largest allowed.";
        ko: "지도가 아무리 작아도 케이스마다 시간이 오래 걸립니다. 배열과 큐는 최대 크기가 아니라 그 케이스의 지도 크기만큼만 만들고 초기화하세요.";
    }
    hazard_revisits_cells() {
        en: "The hazard takes a cell again for each route to it, which never ends in an open room. Mark a cell as covered when you queue it, and queue only cells without that mark.";
        ko: "위험 요소가 같은 칸에 경로마다 다시 퍼져서 넓은 공간에서는 탐색이 끝나지 않습니다. 칸을 큐에 넣을 때 퍼졌다고 표시하고, 표시가 없는 칸만 큐에 넣으세요.";
    }
    width_height_swapped() {
        en: "The two numbers of the map's size are read in the wrong order. Check which of them is the number of rows.";
        ko: "지도의 크기를 나타내는 두 수를 반대로 읽습니다. 어느 쪽이 행의 개수인지 확인하세요.";
    }
    state_survives_case() {
        en: "Something is left from the case before. Clear every queue, table and flag at the start of each case.";
        ko: "이전 테스트 케이스의 값이 남아 있습니다. 케이스를 시작할 때마다 큐, 배열, 플래그를 모두 초기화하세요.";
    }
    extra_output() {
        en: "Everything that the program prints is compared with the answer. Print one answer for each case, and nothing else.";
        ko: "프로그램이 출력한 내용은 모두 정답과 비교됩니다. 케이스마다 답을 하나만 출력하고, 그 밖에는 아무것도 출력하지 마세요.";
    }
    wrong_spelling() {
        en: "A word of the answer is misspelt, or in the wrong letter case. Copy it from the statement.";
        ko: "출력하는 단어의 철자나 대소문자가 다릅니다. 문제에 적힌 단어를 그대로 복사해서 쓰세요.";
    }
    search_ends_with_hazard() {
        en: "The search gives up once the hazard has nowhere left to spread. Go on for as long as the walker has cells in its queue.";
        ko: "위험 요소가 더 퍼질 곳이 없으면 탐색을 끝냅니다. 주인공의 큐에 칸이 남아 있는 동안에는 계속 탐색하세요.";
    }
    cells_revisited() {
        en: "The search takes a cell again for each route to it, which never ends in an open room. Search breadth first, mark a cell as you queue it, and never clear the mark.";
        ko: "같은 칸을 경로마다 다시 방문해서 넓은 공간에서는 탐색이 끝나지 않습니다. 너비 우선으로 탐색하면서 칸을 큐에 넣을 때 방문 표시를 하고, 그 표시를 지우지 마세요.";
    }
}
