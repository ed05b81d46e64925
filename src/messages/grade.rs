//! `grade`: its help, the table of a class, and why a file was not judged.

use super::message::{Message, catalogue, counted};

// Help.
catalogue! {
    about() {
        en: "Judge every source file in a folder, and make a table of the class";
        ko: "폴더 안의 소스 파일을 모두 채점해 성적표를 만듭니다";
    }
    folder_help() { en: "The folder with the programs, at any depth"; ko: "풀이가 들어 있는 폴더. 하위 폴더도 찾습니다"; }
    problem_help() {
        en: "The problem that all the programs solve [default: worked out for each file]";
        ko: "모든 풀이를 이 문제로 채점합니다 [기본값: 파일마다 자동으로 판단]";
    }
    output_help() { en: "Also write the table as .csv, or a full report as .html"; ko: "성적표를 .csv 파일로, 또는 자세한 보고서를 .html 파일로 저장합니다"; }
    json_help() { en: "Print one JSON object for each file"; ko: "파일마다 JSON 객체를 하나씩 출력합니다"; }
    time_limit_help(usual: u32, small: u32) {
        en: "The time limit for each input [default: {usual}, and {small} for a small input]";
        ko: "입력 하나당 시간 제한 [기본값: {usual}, 작은 입력은 {small}]";
    }
    shrink_time_help() {
        en: "How long to look for a smaller failing input, for each file";
        ko: "파일마다 더 작은 반례를 찾는 데 쓸 시간";
    }
    jobs_help() {
        en: "How many programs to run at once [default: the number of cores, at most 4]";
        ko: "동시에 실행할 프로그램의 수 [기본값: 코어 수, 최대 4]";
    }
}

// The table.
catalogue! {
    file() { en: "File"; ko: "파일"; }
    problem() { en: "Problem"; ko: "문제"; }
    verdict() { en: "Verdict"; ko: "결과"; }
    passed() { en: "Passed"; ko: "통과"; }
    tried() { en: "Tried"; ko: "실행한 테스트"; }
    tests() { en: "Tests"; ko: "전체 테스트"; }
    slowest() { en: "Slowest (s)"; ko: "최장 시간(초)"; }
    counterexample() { en: "Counterexample"; ko: "반례"; }
    output() { en: "Output"; ko: "출력"; }
    mistake() { en: "Mistake"; ko: "실수"; }
    reason() { en: "Reason"; ko: "사유"; }
    notes() { en: "Notes"; ko: "참고"; }
    mistake_or_reason() { en: "Mistake or reason"; ko: "실수 또는 사유"; }
    several_cases(count: usize) { en: "{count} cases"; ko: "케이스 {count}개"; }
    summary(accepted: usize, files: usize, verdicts: &str) {
        en: "{accepted} of {} accepted ({verdicts}).", counted(files, "file");
        ko: "파일 {files}개 중 {accepted}개가 맞았습니다({verdicts}).";
    }
    count_cut_short() {
        en: "A count with + is a minimum: the program broke a limit or failed slowly, so the later tests were not run.";
        ko: "+ 표시가 있는 수는 최솟값입니다. 프로그램이 제한을 넘었거나 틀린 테스트에서 시간이 오래 걸려 남은 테스트는 실행하지 않았습니다.";
    }
    commonest_mistakes() { en: "Commonest mistakes"; ko: "가장 많이 한 실수"; }
    mistake_count(name: &str, count: usize) { en: "{name}: {}", counted(count, "file"); ko: "{name}: 파일 {count}개"; }
    progress(done: usize, total: usize, name: &str, verdict: &str) {
        en: "[{done}/{total}] {name}: {verdict}";
        ko: "[{done}/{total}] {name}: {verdict}";
    }
}

// Files that are not judged.
catalogue! {
    not_judged() { en: "not judged"; ko: "채점하지 않음"; }
    helper_of(name: &str) { en: "it is a helper file that {name} uses"; ko: "{name} 파일에서 쓰는 보조 파일입니다"; }
    not_a_source() {
        en: "it is not a source file in a language that the judge can build";
        ko: "채점기가 지원하는 언어의 소스 파일이 아닙니다";
    }
    no_source_in_folder() { en: "this folder has no source file"; ko: "이 폴더에는 소스 파일이 없습니다"; }
    link_to_folder() {
        en: "it is a link to a folder, and those are not followed";
        ko: "폴더를 가리키는 심볼릭 링크는 따라가지 않습니다";
    }
    judge_failed() { en: "floodrun itself failed on this file"; ko: "이 파일을 채점하다가 floodrun 내부 오류가 났습니다"; }
    cannot_read_folder(folder: &str, cause: &Message) {
        en: "cannot read the folder {folder}: {}", cause.en();
        ko: "{folder} 폴더를 읽을 수 없습니다: {}", cause.ko();
    }
    no_sources(folder: &str) { en: "there is no source file in {folder}"; ko: "{folder} 폴더에 소스 파일이 없습니다"; }
    give_folder() {
        en: "give a folder of programs; for one program, use `floodrun judge FILE`";
        ko: "풀이가 들어 있는 폴더를 지정하세요. 풀이 하나는 `floodrun judge FILE` 명령으로 채점합니다";
    }
}

// The HTML report.
catalogue! {
    report_help() { en: "Also write the report as one printable .html file"; ko: "보고서를 인쇄할 수 있는 .html 파일 하나로 저장합니다"; }
    title(name: &str) { en: "Results for {name}"; ko: "{name} 채점 결과"; }
    made_with(version: &str, seed: u64) {
        en: "Judged by floodrun {version}, with the tests of seed {seed}.";
        ko: "floodrun {version}, 시드 {seed}의 테스트로 채점했습니다.";
    }
}
