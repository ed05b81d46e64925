//! Turns the bytes that a program printed, or an editor saved, into text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::contest::output_file::decode_utf16;

const CTRL_Z: char = '\x1a';

/// Also reads what Windows tools write: a byte order mark, UTF-16, CP949 and a final Ctrl-Z.
pub fn decode(bytes: &[u8]) -> String {
    let text = match decode_utf16(bytes) {
        Some(text) => Cow::Owned(text),
        // Line by line, since a program and its runtime may each use their own encoding.
        None => strictly(UTF_8, bytes).unwrap_or_else(|| {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            Cow::Owned(lines.map(|line| decode_line(line, 0)).collect())
        }),
    };
    text.trim_start_matches('\u{feff}').trim_end_matches(CTRL_Z).to_owned()
}

/// As [`decode`], for a file that one editor saved. A short line of CP949 can be valid UTF-8 too.
pub fn decode_file(bytes: &[u8]) -> String {
    match (strictly(UTF_8, bytes), strictly(EUC_KR, bytes)) {
        (None, Some(text)) => decode(text.as_bytes()),
        _ => decode(bytes),
    }
}

/// As [`decode`], for at most the last `most` bytes, which may begin within a character.
pub fn decode_end(bytes: &[u8], most: usize) -> String {
    if bytes.len() <= most {
        return decode(bytes);
    }
    let end = &bytes[bytes.len() - most..];
    let cut_line = end.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    decode_line(cut_line, char::MAX.len_utf8() - 1).into_owned() + &decode(&end[cut_line.len()..])
}

fn decode_line(line: &[u8], most_skipped: usize) -> Cow<'_, str> {
    // The library's EUC-KR is all of CP949.
    [UTF_8, EUC_KR]
        .into_iter()
        .find_map(|encoding| (0..=most_skipped).find_map(|at| strictly(encoding, line.get(at..)?)))
        .unwrap_or_else(|| String::from_utf8_lossy(line))
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_may_have_its_own_encoding() {
        let bytes = ["오류\n".as_bytes(), b"\xbf\xc0\xb7\xf9 \x8c\x63\n\xff"].concat();
        assert_eq!(decode(&bytes), "오류\n오류 똠\n\u{fffd}");
    }

    #[test]
    fn a_file_has_one_encoding_if_one_fits() {
        assert_eq!(decode_file(b"\xc3\xb5\n\xbf\xc0"), "천\n오");
        assert_eq!(decode_file(b"\xff\xfea\0\n\0"), "a\n");
    }

    #[test]
    fn a_cut_within_a_character_spoils_nothing_else() {
        for most in 6..9 {
            assert_eq!(decode_end("배열오류".as_bytes(), most), "오류");
        }
        assert_eq!(decode_end(b"\xb9\xe8\xbf\xad\xbf\xc0\xb7\xf9", 5), "오류");
    }
}
