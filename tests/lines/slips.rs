//! The right programs in `tests/slips/`, and the slips that can be planted in them.
//!
//! A file is called `STYLE.FORMAT.EXTENSION.txt`, and writes each slip as `«right¦wrong»`.

use std::fs;
use std::path::Path;

pub struct Template {
    /// Without the `.txt`.
    pub name: String,
    text: String,
}

pub fn templates() -> Vec<Template> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/slips")).unwrap();
    let read = |path: &Path| Template {
        name: path.file_stem().unwrap().to_string_lossy().into(),
        text: fs::read_to_string(path).unwrap(),
    };
    let mut all = Vec::from_iter(files.map(|file| read(&file.unwrap().path())));
    all.sort_by(|one, other| one.name.cmp(&other.name));
    all
}

impl Template {
    pub fn format(&self) -> &str {
        self.name.split('.').nth(1).unwrap()
    }

    /// The line of each slip.
    pub fn lines(&self) -> Vec<usize> {
        self.text.match_indices('«').map(|(at, _)| self.text[..at].split('\n').count()).collect()
    }

    /// With the slips at these places.
    pub fn planted(&self, slips: &[usize]) -> String {
        let mut pieces = self.text.split('«');
        let mut text = pieces.next().unwrap().to_owned();
        for (place, piece) in pieces.enumerate() {
            let (choice, rest) = piece.split_once('»').unwrap();
            let (right, wrong) = choice.split_once('¦').unwrap();
            text.extend([if slips.contains(&place) { wrong } else { right }, rest]);
        }
        text
    }
}
