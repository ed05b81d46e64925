//! Finds a Korean font on this machine. A whole one would add megabytes to the command.

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, Style, Weight};

/// The usual ones on Windows, macOS and Linux. Any other serves if none of these is there.
pub const KOREAN_FAMILIES: [&str; 5] =
    ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "Noto Sans KR", "NanumGothic"];

pub fn korean() -> Option<FontRef<'static>> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| (unfitness(face), &face.post_script_name));
    let load = |data: &[u8], index: u32| {
        if !has_hangul(&FontRef::try_from_slice_and_index(data, index).ok()?) {
            return None;
        }
        FontRef::try_from_slice_and_index(data.to_vec().leak(), index).ok()
    };
    faces.into_iter().find_map(|face| fonts.with_face_data(face.id, load)?)
}

/// Upright and regular come first, and then the usual families.
fn unfitness(face: &FaceInfo) -> (bool, u16, usize) {
    let is_family = |wanted: &&str| face.families.iter().any(|(family, _)| family == wanted);
    let rank = KOREAN_FAMILIES.iter().position(is_family).unwrap_or(KOREAN_FAMILIES.len());
    (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), rank)
}

fn has_hangul(font: &FontRef) -> bool {
    let [first, second] = ['한', '글'].map(|syllable| font.glyph_id(syllable));
    // A font of last resort claims every letter, and shows the same box for each.
    first != second && [first, second].iter().all(|&id| id.0 != 0 && font.outline(id).is_some())
}
