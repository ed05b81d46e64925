//! The search for an edit that mends a program.

use super::message::Message;
use super::message::catalogue;

catalogue! {
    flag_help() {
        en: "Look for a few small changes with which the source passes; the file stays as it is";
        ko: "몇 군데만 조금 고쳐서 통과할 수 있는지 찾습니다. 소스 파일은 바꾸지 않습니다";
    }
    time_help(seconds: u64) {
        en: "How long --fix may take [default: {seconds}]";
        ko: "--fix 옵션에 쓸 시간 [기본값: {seconds}]";
    }
    needs_source() {
        en: "--fix needs a source file, and this is a command";
        ko: "--fix 옵션에는 실행 명령이 아닌 소스 파일이 필요합니다";
    }
    give_the_source() {
        en: "give the file alone, as in: floodrun judge --fix mine.py";
        ko: "파일만 적으세요. 예: floodrun judge --fix mine.py";
    }
    trying(tried: usize) {
        en: "Trying small changes: {tried} so far";
        ko: "조금씩 고쳐 보는 중: 현재 {tried}개";
    }
    checking(line: usize) {
        en: "Running every test with a change to line {line}";
        ko: "{line}번째 줄을 고쳐서 모든 테스트를 실행하는 중";
    }
    none_passes(tried: usize) {
        en: "No fix was found among the {tried} small changes that were tried. The program may need a larger one.";
        ko: "고칠 방법을 찾지 못했습니다. 작은 수정 {tried}개를 시도했지만 모든 테스트를 통과한 것은 없습니다. 더 크게 고쳐야 할 수 있습니다.";
    }
    out_of_time(seconds: f64, tried: usize) {
        en: "No fix was found in {seconds} s, which was enough for {tried} small changes. --fix-time allows longer.";
        ko: "{seconds}초 안에 고칠 방법을 찾지 못했습니다. 작은 수정 {tried}개를 시도했습니다. --fix-time 옵션으로 시간을 늘릴 수 있습니다.";
    }
    not_for_flaky() {
        en: "No fix was sought, since a program that does not repeat itself could pass by luck.";
        ko: "실행할 때마다 결과가 달라지는 프로그램은 우연히 통과할 수 있어서 고칠 방법을 찾지 않았습니다.";
    }
    not_before_it_runs() {
        en: "No fix was sought, since the program must first build and start.";
        ko: "고칠 방법은 아직 찾아보지 않았습니다. 먼저 프로그램이 컴파일되고 실행되어야 합니다.";
    }
    broke_off(cause: &Message) {
        en: "The search for lines or a fix broke off: {}", cause.en();
        ko: "틀린 줄이나 고칠 방법을 찾는 도중에 중단되었습니다: {}", cause.ko();
    }
}
