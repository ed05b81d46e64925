//! Output files, the answer files of `-d`, and the choice of a case to write.

use super::message::{Message, catalogue, counted};

catalogue! {
    wrote(name: &str) { en: "wrote {name}"; ko: "{name} 파일에 저장했습니다"; }
    cannot_write(name: &str, cause: &Message) {
        en: "cannot write {name}: {}", cause.en();
        ko: "{name} 파일에 저장할 수 없습니다: {}", cause.ko();
    }
    cannot_read(name: &str, cause: &Message) {
        en: "cannot read {name}: {}", cause.en();
        ko: "{name} 파일을 읽을 수 없습니다: {}", cause.ko();
    }
    circle_of_links() { en: "its links go round in a circle"; ko: "심볼릭 링크가 순환합니다"; }
    not_an_ordinary_file() { en: "it is not an ordinary file"; ko: "일반 파일이 아닙니다"; }
    read_only() { en: "it is read-only"; ko: "읽기 전용 파일입니다"; }
    /// `cause` is another library's English.
    cannot_encode(cause: &str) { en: "{cause}"; ko: "파일 내용을 만들지 못했습니다 ({cause})"; }
    would_overwrite_input(name: &str) {
        en: "-o would overwrite an input, {name}";
        ko: "-o 옵션에 지정한 곳에 저장하면 입력인 {name} 파일을 덮어쓰게 됩니다";
    }
    choose_another_name() { en: "choose another name"; ko: "다른 이름을 지정하세요"; }
    projection_left(name: &str) {
        en: "the input has no .prj, so {name} is left as it was; it may not fit this raster";
        ko: "입력에 .prj 파일이 없어 {name} 파일은 그대로 두었습니다. 이 래스터와 맞지 않을 수 있습니다";
    }
    cannot_open(name: &str, cause: &Message) {
        en: "cannot open {name}: {}", cause.en();
        ko: "{name} 파일을 열 수 없습니다: {}", cause.ko();
    }
    own_answer_differs(answer: &str, input: &str, reason: &Message) {
        en: "-d: {answer} disagrees with floodrun's answer to {input}: {}", reason.en();
        ko: "-d: {answer} 파일의 답이 {input} 입력에 대한 floodrun의 답과 다릅니다: {}", reason.ko();
    }
    settle_own_answer(format: &str) {
        en: "`floodrun explain --format {format}` on that input shows why. Mend the answer or move it away, or check that {format} is your problem";
        ko: "그 입력으로 `floodrun explain --format {format}` 명령을 실행하면 이유를 볼 수 있습니다. 답 파일을 고치거나 다른 곳으로 옮기고, 풀려는 문제가 {format} 문제가 맞는지도 확인하세요";
    }
    no_such_case(wanted: usize, name: &str, count: usize) {
        en: "--case {wanted}: {name} has only {}", counted(count, "case");
        ko: "--case {wanted}: {name} 입력에는 테스트 케이스가 {count}개뿐입니다";
    }
    first_case_taken(name: &str, count: usize) {
        en: "{name} has {count} cases; this is the first, and --case picks another";
        ko: "{name} 입력의 테스트 케이스 {count}개 중 첫 번째입니다. 다른 케이스는 --case 옵션으로 고르세요";
    }
}
