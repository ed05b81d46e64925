//! The keys in which a GeoTIFF names its coordinate system.

use tiff::tags::Tag;

pub const MODEL: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
pub const GEOGRAPHIC_CODE: u16 = 2048;
pub const PROJECTED_CODE: u16 = 3072;
const CITATION: u16 = 3073;
pub const METHOD: u16 = 3075;
pub const LINEAR_UNIT: u16 = 3076;
pub const LINEAR_UNIT_SIZE: u16 = 3077;

pub const PROJECTED_MODEL: u16 = 1;
pub const GEOGRAPHIC_MODEL: u16 = 2;
const PIXEL_IS_AREA: u16 = 1;
const PIXEL_IS_POINT: u16 = 2;
pub const USER_DEFINED: u16 = 32767;

/// How ArcGIS stores well-known text in a citation. GDAL reads it too.
const TEXT_MARK: &str = "ESRI PE String = ";

/// The three tags, as they are in the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GeoKeys {
    /// A header and then the keys, in fours: key, the tag that holds it or 0, count, value or index.
    pub directory: Vec<u16>,
    pub doubles: Vec<f64>,
    pub text: Vec<u8>,
}

impl GeoKeys {
    pub fn of_code(code: u16, in_degrees: bool) -> Self {
        match in_degrees {
            true => Self::with(GEOGRAPHIC_MODEL, [GEOGRAPHIC_CODE, 0, 1, code]),
            false => Self::with(PROJECTED_MODEL, [PROJECTED_CODE, 0, 1, code]),
        }
    }

    pub fn of_well_known_text(text: &str) -> Option<Self> {
        let line: String = text.lines().map(str::trim).collect();
        let text = format!("{TEXT_MARK}{}|\0", line.replace(['|', '\0'], " ")).into_bytes();
        let key = [CITATION, Tag::GeoAsciiParamsTag.to_u16(), (text.len() - 1).try_into().ok()?, 0];
        Some(Self { text, ..Self::with(USER_DEFINED, key) })
    }

    fn with(model: u16, key: [u16; 4]) -> Self {
        let keys = [[1, 1, 0, 3], [MODEL, 0, 1, model], [RASTER_TYPE, 0, 1, PIXEL_IS_AREA], key];
        Self { directory: keys.concat(), ..Self::default() }
    }

    /// Where the value or index of a key is in the directory.
    fn position(&self, key: u16, holder: u16) -> Option<usize> {
        let count = usize::from(*self.directory.get(3)?);
        let mut keys = self.directory.chunks_exact(4).skip(1).take(count);
        keys.position(|entry| entry[..2] == [key, holder]).map(|index| 4 * (index + 1) + 3)
    }

    pub fn short(&self, key: u16) -> Option<u16> {
        self.position(key, 0).map(|at| self.directory[at])
    }

    pub fn code(&self, key: u16) -> Option<u16> {
        self.short(key).filter(|code| (1..USER_DEFINED).contains(code))
    }

    pub fn double(&self, key: u16) -> Option<f64> {
        let at = self.position(key, Tag::GeoDoubleParamsTag.to_u16())?;
        self.doubles.get(usize::from(self.directory[at])).copied()
    }

    pub fn well_known_text(&self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.text);
        text.split_once(TEXT_MARK)?.1.split(['|', '\0']).next().map(str::to_owned)
    }

    /// Makes the keys say that a cell's place is its corner. True if it was its centre.
    pub fn take_pixel_is_point(&mut self) -> bool {
        self.position(RASTER_TYPE, 0).is_some_and(|at| {
            std::mem::replace(&mut self.directory[at], PIXEL_IS_AREA) == PIXEL_IS_POINT
        })
    }
}
