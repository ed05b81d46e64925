//! What `--help` says.

use super::message::catalogue;

// The commands.
catalogue! {
    about() {
        en: "A hazard spreads over a grid: can the walker get out, how fast, by which route, and with how much time to spare?";
        ko: "격자에 물이나 불이 퍼집니다. 탈출할 수 있는지, 몇 분이 걸리는지, 어느 길로 가는지, 여유가 얼마나 있는지 알려 줍니다.";
    }
    examples() {
        en: "Examples:
  floodrun map.in                  the answer, as the contest's judge expects it
  echo 'S.D/..*' | floodrun        a small map on one line; / ends a row
  floodrun explain map.in          the route, the time to spare, and why
  floodrun explain map.in --play   watch it minute by minute
  floodrun safety map.in           the latest departure from every cell
  floodrun judge mine.py           the smallest map that breaks your solution

Exit codes: 0 answered (\"no escape\" is an answer), 1 the thing examined is wrong, 2 bad input or usage.";
        ko: "예시:
  floodrun map.in                  문제의 출력 형식에 맞춘 정답
  echo 'S.D/..*' | floodrun        한 줄로 쓴 작은 지도(행은 /로 나눕니다)
  floodrun explain map.in          경로와 여유 시간, 그리고 그 이유
  floodrun explain map.in --play   1분씩 재생
  floodrun safety map.in           각 칸의 가장 늦은 출발 시각
  floodrun judge mine.py           내 풀이의 가장 작은 반례

종료 코드: 0 답을 구함(\"탈출 불가\"도 답입니다), 1 검사한 대상이 틀림, 2 입력이나 사용법이 잘못됨.";
    }
    /// `commands` are indented lines.
    these_examples(commands: &str) { en: "Examples:\n{commands}"; ko: "예시:\n{commands}"; }
    solve() {
        en: "Print the answer that the contest's judge expects (the default command)";
        ko: "문제의 출력 형식에 맞춰 정답을 출력합니다(기본 명령)";
    }
    explain() {
        en: "Show the route, the time to spare, and when each cell floods";
        ko: "경로와 여유 시간, 각 칸에 물이나 불이 도달하는 시각을 보여 줍니다";
    }
    safety() {
        en: "Show the last minute at which one can leave each cell and still get out";
        ko: "각 칸에서 늦어도 언제 출발해야 탈출할 수 있는지 보여 줍니다";
    }
    safety_warning() {
        en: "This is a grid model without physics or crowding. It is not for life-safety decisions.";
        ko: "물리 현상과 혼잡을 다루지 않는 격자 모형입니다. 인명이 걸린 판단에는 쓰지 마세요.";
    }
    judge() {
        en: "Find the smallest map that breaks your own solution";
        ko: "내 풀이의 가장 작은 반례를 찾습니다";
    }
    judge_warning() {
        en: "This is no sandbox: the program runs with all your rights.";
        ko: "샌드박스가 아닙니다. 프로그램은 내 계정의 권한을 모두 가진 채 실행됩니다.";
    }
    generate() {
        en: "Make a test input, or the judge's whole suite";
        ko: "테스트 입력 하나를 만들거나 채점에 쓰는 테스트 전체를 만듭니다";
    }
    validate() {
        en: "Check an input strictly against the statement's layout and limits";
        ko: "입력이 문제의 형식과 제한을 정확히 지키는지 검사합니다";
    }
    check() {
        en: "Check whether an output is right, as a testlib checker does";
        ko: "testlib 체커처럼 출력이 맞는지 검사합니다";
    }
    completions() { en: "Print a completion script for your shell"; ko: "셸의 자동 완성 스크립트를 출력합니다"; }
}

// The flags of `solve`, `explain` and `safety`.
catalogue! {
    language() {
        en: "The language of messages and pictures [default: FLOODRUN_LANG, or on a terminal the system's]";
        ko: "메시지와 그림의 언어 [기본값: FLOODRUN_LANG, 없으면 터미널에서는 시스템 언어]";
    }
    files() {
        en: "Maps in any known format; `-` or none reads standard input";
        ko: "지원하는 형식의 지도 파일. `-`이거나 생략하면 표준 입력을 읽습니다";
    }
    file() {
        en: "A map in any known format; `-` reads standard input";
        ko: "지원하는 형식의 지도 파일. `-`이면 표준 입력을 읽습니다";
    }
    algorithm() { en: "How to search; all give the same answer"; ko: "탐색 방법. 답은 모두 같습니다"; }
    json_for_each_case() { en: "Print one JSON object for each case"; ko: "테스트 케이스마다 JSON 객체를 하나씩 출력합니다"; }
    case() { en: "Take only this case, counted from 1"; ko: "이 번호의 테스트 케이스만 다룹니다(1부터 셉니다)"; }
    play() { en: "Animate the race in the terminal"; ko: "탈출 과정을 터미널에서 재생합니다"; }
    picture() {
        en: "Draw a picture (.svg, .png) or an animation (.gif)";
        ko: "그림(.svg, .png)이나 애니메이션(.gif)을 그립니다";
    }
    raster_or_picture() {
        en: "Write a raster (.asc) or a heat map (.png, .svg)";
        ko: "래스터(.asc)나 히트맵(.png, .svg)으로 저장합니다";
    }
    format() {
        en: "The input's format, which is otherwise detected; a problem number such as 3055 works too";
        ko: "입력 형식. 생략하면 자동으로 판별합니다. 3055 같은 문제 번호도 됩니다";
    }
    rules_heading() { en: "Rules"; ko: "규칙"; }
    goal() {
        en: "What counts as getting out [default: the format's own]";
        ko: "무엇을 탈출로 볼지 정합니다 [기본값: 그 형식의 목표]";
    }
    hazard_speed() {
        en: "The hazard spreads A cells in B minutes [default: 1]";
        ko: "물이나 불이 B분마다 A칸씩 퍼집니다 [기본값: 1]";
    }
    walker_neighbours() {
        en: "8 lets the walker step diagonally [default: 4]";
        ko: "8이면 주인공이 대각선으로도 이동합니다 [기본값: 4]";
    }
    hazard_neighbours() {
        en: "8 lets the hazard spread diagonally [default: 4]";
        ko: "8이면 물이나 불이 대각선으로도 퍼집니다 [기본값: 4]";
    }
    depart() { en: "The minute at which the walker sets off [default: 0]"; ko: "출발 시각(분) [기본값: 0]"; }
    arrival() {
        en: "A raster of the minute at which each cell is covered, in place of spreading";
        ko: "각 칸에 물이나 불이 도달하는 시각을 담은 래스터. 퍼지는 과정을 계산하지 않고 이 값을 씁니다";
    }
    placing_heading() { en: "Placing things"; ko: "위치 지정"; }
    start() {
        en: "Put the start here, in place of the map's own; cells count from 0 at the top left";
        ko: "지도의 출발점 대신 여기서 출발합니다. 칸은 왼쪽 위에서 0부터 셉니다";
    }
    exit() { en: "Add an exit; may be repeated"; ko: "출구를 추가합니다. 여러 번 쓸 수 있습니다"; }
    hazard() {
        en: "Add a cell that the hazard covers at minute 0; may be repeated";
        ko: "처음부터 물이나 불이 있는 칸을 추가합니다. 여러 번 쓸 수 있습니다";
    }
}

// The flags of `judge`, `gen`, `validate` and `check`.
catalogue! {
    problem_solved() {
        en: "The problem that the program solves; its number, such as 3055, works too. A command needs it";
        ko: "프로그램이 푸는 문제. 3055 같은 문제 번호도 됩니다. 실행 명령을 채점할 때는 꼭 필요합니다";
    }
    time_limit() { en: "The time limit for each input"; ko: "입력 하나당 시간 제한"; }
    memory_limit() { en: "The limit on resident memory"; ko: "메모리 제한(실제로 쓴 메모리 기준)"; }
    jobs() {
        en: "How many inputs to run at once [default: the number of cores, at most 4]";
        ko: "동시에 실행할 입력의 수 [기본값: 코어 수, 최대 4]";
    }
    shrink_time() {
        en: "How long to look for a smaller failing input [default: 3 to 6, or more if its runs are slow; at most 2.5 after a TLE]";
        ko: "더 작은 반례를 찾는 데 쓸 시간 [기본값: 3~6, 느린 프로그램은 그 이상, 시간 초과일 때는 2.5 이하]";
    }
    fresh_time() {
        en: "After the suite, go on with fresh inputs for this long";
        ko: "기본 테스트를 모두 통과하면 이 시간 동안 새 입력으로 계속 채점합니다";
    }
    suite_seed() { en: "Picks the suite"; ko: "테스트를 만드는 시드"; }
    own_tests() {
        en: "Also run the .in files in this folder, before the suite, and check their .out files";
        ko: "이 폴더의 .in 파일도 자동으로 만든 테스트보다 먼저 채점하고, .out 파일의 답도 확인합니다";
    }
    save() { en: "Where to save a failing input and its answer"; ko: "반례와 정답을 저장할 폴더"; }
    json_result() { en: "Print the result as one JSON object"; ko: "결과를 JSON 객체 하나로 출력합니다"; }
    command() {
        en: "A source file, or after -- a program and its arguments; no shell is involved";
        ko: "소스 파일. 또는 -- 뒤에 프로그램과 그 인자를 적으면 셸을 거치지 않고 실행합니다";
    }
    pypy() { en: "Run Python source with PyPy"; ko: "Python 소스를 PyPy로 실행합니다"; }
    problem() { en: "The problem; its number, such as 3055, works too"; ko: "문제. 3055 같은 문제 번호도 됩니다"; }
    family() { en: "The kind of map"; ko: "지도의 종류"; }
    size() { en: "Rows by columns"; ko: "행과 열의 수"; }
    input_seed() { en: "The same seed gives the same input"; ko: "시드가 같으면 입력도 같습니다"; }
    suite() {
        en: "Write the judge's whole suite, with answers, into this folder";
        ko: "채점에 쓰는 테스트 전체를 정답과 함께 이 폴더에 저장합니다";
    }
    layout() { en: "How to arrange the suite's files"; ko: "테스트 파일을 배치하는 방식"; }
    oj_layout() {
        en: "NAME.in and NAME.out, for online-judge-tools";
        ko: "online-judge-tools용 NAME.in과 NAME.out";
    }
    kattis_layout() {
        en: "A Kattis problem package: tests, statement, validators and a solution";
        ko: "테스트, 문제 설명, 검증 프로그램, 풀이가 담긴 Kattis 문제 패키지";
    }
    input_to_validate() {
        en: "A contest input; `-` reads standard input";
        ko: "문제의 입력 파일. `-`이면 표준 입력을 읽습니다";
    }
    problem_detected() { en: "The problem, which is otherwise detected"; ko: "문제. 생략하면 자동으로 판별합니다"; }
    input_to_check() { en: "The contest input"; ko: "문제의 입력 파일"; }
    output_to_check() { en: "What the program printed"; ko: "프로그램의 출력"; }
    report_file() { en: "A file for the verdict's message, as in testlib"; ko: "testlib처럼 결과 메시지를 저장할 파일"; }
    appes() { en: "Write the report as testlib's XML"; ko: "결과 보고서를 testlib의 XML 형식으로 저장합니다"; }
    ignored_for_testlib() {
        en: "Ignored, since all tests have the same rules";
        ko: "모든 테스트의 규칙이 같으므로 무시합니다";
    }
    protocol() { en: "Whose conventions to follow"; ko: "어느 채점 시스템의 규약을 따를지 정합니다"; }
    own_protocol() {
        en: "Exit code 0 for right, 1 for wrong, 2 for an error";
        ko: "종료 코드는 맞으면 0, 틀리면 1, 오류이면 2입니다";
    }
    testlib_protocol() {
        en: "Exit code 0 for right, 1 for a wrong answer, 2 for no output, 3 for an invalid input or an error";
        ko: "종료 코드는 맞으면 0, 오답이면 1, 출력 파일이 없으면 2, 잘못된 입력이나 오류이면 3입니다";
    }
    kattis_protocol() {
        en: "Exit code 42 for right, 43 for wrong. check takes INPUT ANSWER FEEDBACK_DIR < OUTPUT";
        ko: "종료 코드는 맞으면 42, 틀리면 43입니다. check 명령의 인자는 INPUT ANSWER FEEDBACK_DIR < OUTPUT입니다";
    }
    reference_answer() {
        en: "A reference answer; not needed, since floodrun solves the input itself";
        ko: "정답 파일. floodrun이 직접 풀기 때문에 없어도 됩니다";
    }
}

// The argument parser's own words. The English must be its own, letter for letter.
catalogue! {
    usage_heading() { en: "Usage:"; ko: "사용법:"; }
    commands_heading() { en: "Commands:"; ko: "명령:"; }
    arguments_heading() { en: "Arguments:"; ko: "인자:"; }
    options_heading() { en: "Options:"; ko: "옵션:"; }
    values_heading() { en: "Possible values:"; ko: "가능한 값:"; }
    values_opening() { en: "[possible values:"; ko: "[가능한 값:"; }
    default_value(value: &str) { en: "[default: {value}]"; ko: "[기본값: {value}]"; }
    possible_values(values: &str) { en: "[possible values: {values}]"; ko: "[가능한 값: {values}]"; }
    help_flag() { en: "Print help"; ko: "도움말을 출력합니다"; }
    version_flag() { en: "Print version"; ko: "버전을 출력합니다"; }
    help_command() {
        en: "Print this message or the help of the given subcommand(s)";
        ko: "이 도움말이나 지정한 명령의 도움말을 출력합니다";
    }
}
