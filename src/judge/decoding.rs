//! Turns the bytes that a program printed, or an editor saved, into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

const CTRL_Z: char = '\x1a';

/// Also reads what Windows tools write: a byte order mark, UTF-16, CP949 and a final Ctrl-Z.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not as the last bytes, since they may have been cut off within a character.
    detector.feed(bytes, false);
    let (text, ..) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    text.trim_end_matches(CTRL_Z).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_korean_editors_save_is_read() {
        for text in ["오류", "똠", "천\n오", "이름,x,y", "경도,위도", "// 탈출\nint main() {}"]
        {
            let utf16 = format!("\u{feff}{text}");
            let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
            for bytes in [text.as_bytes(), &encoding_rs::EUC_KR.encode(text).0, &utf16] {
                assert_eq!(decode(bytes), text);
            }
        }
        assert_eq!(decode(&"배열오류".as_bytes()[..11]), "배열오\u{fffd}");
    }
}
