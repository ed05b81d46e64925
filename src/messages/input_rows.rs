//! Rows of the wrong length, and the wrong number of rows.

use super::message::{catalogue, counted};

catalogue! {
    shorter_than_header(row: usize, length: usize, cols: usize) {
        en: "row {row} is too short: it has {}, but the header says {cols}", counted(length, "cell");
        ko: "{row}번째 행이 너무 짧습니다. 헤더대로라면 {cols}칸이어야 하는데 {length}칸입니다";
    }
    longer_than_header(row: usize, length: usize, cols: usize) {
        en: "row {row} is too long: it has {}, but the header says {cols}", counted(length, "cell");
        ko: "{row}번째 행이 너무 깁니다. 헤더대로라면 {cols}칸이어야 하는데 {length}칸입니다";
    }
    far_longer_than_header(row: usize, cols: usize) {
        en: "row {row} is too long: it has far more cells, but the header says {cols}";
        ko: "{row}번째 행이 너무 깁니다. 헤더대로라면 {cols}칸이어야 하는데 그보다 훨씬 깁니다";
    }
    shorter_than_first(row: usize, length: usize, cols: usize) {
        en: "row {row} is too short: it has {}, but row 1 has {cols}", counted(length, "cell");
        ko: "{row}번째 행이 너무 짧습니다. 첫 행은 {cols}칸인데 이 행은 {length}칸입니다";
    }
    longer_than_first(row: usize, length: usize, cols: usize) {
        en: "row {row} is too long: it has {}, but row 1 has {cols}", counted(length, "cell");
        ko: "{row}번째 행이 너무 깁니다. 첫 행은 {cols}칸인데 이 행은 {length}칸입니다";
    }
    far_longer_than_first(row: usize, cols: usize) {
        en: "row {row} is too long: it has far more cells, but row 1 has {cols}";
        ko: "{row}번째 행이 너무 깁니다. 첫 행은 {cols}칸인데 이 행은 그보다 훨씬 깁니다";
    }
    add_cells(count: usize) {
        en: "add {}, or correct the width: every row needs the same number of cells", counted(count, "cell");
        ko: "{count}칸을 더 넣거나 너비를 고치세요. 모든 행의 칸 수가 같아야 합니다";
    }
    remove_cells(count: usize) {
        en: "remove {}, or correct the width: every row needs the same number of cells", counted(count, "cell");
        ko: "{count}칸을 지우거나 너비를 고치세요. 모든 행의 칸 수가 같아야 합니다";
    }
    spaces_are_not_cells(count: usize) {
        en: "spaces do not count as cells: write floor as `.`, so that the row gains {}", counted(count, "cell");
        ko: "공백은 칸으로 세지 않습니다. 빈칸은 `.` 문자로 적어서 {count}칸을 채우세요";
    }
    remove_extra_cells() {
        en: "remove the extra cells, or correct the width: every row needs the same number of cells";
        ko: "남는 칸을 지우거나 너비를 고치세요. 모든 행의 칸 수가 같아야 합니다";
    }
    first_is_empty() { en: "row 1 is empty"; ko: "첫 행이 비어 있습니다"; }
    remove_slash() {
        en: "remove the `/`, which goes between rows";
        ko: "맨 앞의 `/` 문자를 지우세요. 이 문자는 행과 행 사이에만 씁니다";
    }

    none(said: usize) {
        en: "the header says {}, but the map has none", counted(said, "row");
        ko: "헤더대로라면 행이 {said}개여야 하는데 하나도 없습니다";
    }
    too_few(said: usize, found: usize) {
        en: "the header says {}, but the map has only {found}", counted(said, "row");
        ko: "헤더대로라면 행이 {said}개여야 하는데 {found}개뿐입니다";
    }
    too_many(said: usize, found: usize) {
        en: "the header says {}, but the map has {found}", counted(said, "row");
        ko: "헤더대로라면 행이 {said}개여야 하는데 {found}개입니다";
    }
    too_many_to_count(said: usize) {
        en: "the header says {}, but the map has more", counted(said, "row");
        ko: "헤더대로라면 행이 {said}개여야 하는데 그보다 많습니다";
    }
    match_header() {
        en: "correct the header, or add or remove rows to match";
        ko: "헤더를 고치거나, 헤더에 맞게 행을 넣거나 지우세요";
    }
    endless() {
        en: "the map goes on and on, and has no header to say where it ends";
        ko: "지도가 끝없이 이어지는데 크기를 알려 주는 헤더가 없습니다";
    }
    long_side_needs_header(longest: usize) {
        en: "a side over {longest} needs a `ROWS COLUMNS` line on top";
        ko: "한 변이 {longest}칸을 넘으면 첫 줄에 행과 열의 수를 적으세요";
    }

    spaces_could_be_cells() {
        en: "the spaces here could be floor cells or only spacing, and no header gives the size";
        ko: "이곳의 공백이 지도의 빈칸인지 단순한 간격인지 알 수 없고, 크기를 알려 주는 헤더도 없습니다";
    }
    write_floor_or_size() {
        en: "write floor as `.`; if the spaces are only spacing, remove them or put a `ROWS COLUMNS` line on top";
        ko: "빈칸은 `.` 문자로 적으세요. 간격을 띄우려고 넣은 공백이라면 지우거나 첫 줄에 행과 열의 수를 적으세요";
    }
    tabs_leave_cells_empty() {
        en: "the tabs here leave cells empty, as in a copy from a spreadsheet";
        ko: "스프레드시트에서 복사한 것처럼 탭만 있고 내용은 없는 칸이 있습니다";
    }
    fill_empty_cells() {
        en: "fill every empty cell, with `.` for floor; if the tabs are only spacing, \
             put a `ROWS COLUMNS` line on top";
        ko: "모든 칸에 문자를 넣으세요. 빈칸은 `.` 문자로 적습니다. 간격을 띄우려고 넣은 탭이라면 \
             첫 줄에 행과 열의 수를 적으세요";
    }
}
