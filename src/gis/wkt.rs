//! Well-known text, in which a `.prj` file and the EPSG table define a coordinate system.

/// Far deeper than any real definition.
const MOST_DEPTH: usize = 16;
pub const PROJECTED: [&str; 5] = ["PROJCS", "PROJCRS", "PROJECTEDCRS", "LOCAL_CS", "ENGCRS"];
pub const GEOGRAPHIC: [&str; 4] = ["GEOGCS", "GEOGCRS", "GEOGRAPHICCRS", "GEODCRS"];
pub const UNITS: [&str; 4] = ["UNIT", "LENGTHUNIT", "ANGLEUNIT", "SCALEUNIT"];

/// `KEY[word, …, child, …]`
#[derive(Clone, Debug)]
pub struct Node {
    pub key: String,
    words: Vec<String>,
    children: Vec<Node>,
}

impl Node {
    /// The projected or geographic system in a text, which may also define heights.
    pub fn horizontal(text: &str) -> Option<Self> {
        // The text may go to GDAL, which must not take it for an address or an option.
        let is_key = |key: &str| key.trim().chars().all(|it| it.is_ascii_alphabetic() || it == '_');
        let (key, mut rest) = text.split_once('[').filter(|(key, _)| is_key(key))?;
        let root = Self::parse(key.trim(), &mut rest, 0)?;
        root.find(&[&PROJECTED[..], &GEOGRAPHIC].concat()).cloned()
    }

    fn parse(key: &str, rest: &mut &str, depth: usize) -> Option<Self> {
        if depth == MOST_DEPTH {
            return None;
        }
        let mut node = Self { key: key.to_ascii_uppercase(), words: vec![], children: vec![] };
        loop {
            *rest = rest.trim_start_matches(|symbol: char| symbol == ',' || symbol.is_whitespace());
            if let Some(after) = rest.strip_prefix(']') {
                *rest = after;
                return Some(node);
            }
            let (word, after) = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"')?,
                None => rest.split_at(rest.find([',', '[', ']'])?),
            };
            *rest = after.strip_prefix('[').unwrap_or(after);
            match after.starts_with('[') {
                true => node.children.push(Self::parse(word.trim(), rest, depth + 1)?),
                false => node.words.push(word.trim().to_owned()),
            }
        }
    }

    pub fn children<'a>(&'a self, keys: &[&str]) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(|child| keys.contains(&child.key.as_str()))
    }

    pub fn child(&self, keys: &[&str]) -> Option<&Self> {
        self.children(keys).next()
    }

    /// This node or the first below it with one of the keys.
    pub fn find(&self, keys: &[&str]) -> Option<&Self> {
        if keys.contains(&self.key.as_str()) {
            return Some(self);
        }
        self.children.iter().find_map(|child| child.find(keys))
    }

    pub fn word(&self, index: usize) -> &str {
        self.words.get(index).map_or("", String::as_str)
    }

    pub fn number(&self, index: usize) -> Option<f64> {
        self.word(index).parse().ok()
    }

    pub fn epsg(&self) -> Option<u16> {
        let id = self.child(&["AUTHORITY", "ID"])?;
        if id.word(0).eq_ignore_ascii_case("EPSG") { id.word(1).parse().ok() } else { None }
    }

    /// The second version of the format may give a system's unit with each axis.
    pub fn unit(&self) -> Option<&Self> {
        self.child(&UNITS).or_else(|| self.child(&["AXIS"])?.child(&UNITS))
    }

    /// The unit in metres or radians.
    pub fn unit_size(&self) -> Option<f64> {
        self.unit()?.number(1)
    }
}
