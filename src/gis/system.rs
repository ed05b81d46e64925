//! A coordinate system, as far as a plain file needs it: its unit, and how each format says it.

use super::geokeys::{self, GeoKeys};
use super::prj;
use super::wkt::{self, Node};

const FOOT: f64 = 0.3048;
const US_SURVEY_FOOT: f64 = 1200.0 / 3937.0;
/// Definitions of one system differ in their last digits. The two feet differ by twice this.
const TOLERANCE: f64 = 1e-6;
/// Projections that are made to fit a country, by words of their names and by GeoTIFF's numbers.
const LOCAL_METHODS: [&str; 10] = [
    "transverse",
    "gauss",
    "oblique",
    "double",
    "conic",
    "albers",
    "azimuthal",
    "cassini",
    "krovak",
    "zealand",
];
const LOCAL_METHOD_KEYS: [u16; 11] = [1, 3, 8, 9, 10, 11, 12, 16, 18, 22, 26];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Unit {
    /// So many metres.
    Length(f64),
    Degree,
    #[default]
    Unknown,
}

impl Unit {
    fn of_metres(metres: Option<f64>) -> Self {
        metres.filter(|size| size.is_normal() && *size > 0.0).map_or(Self::Unknown, Self::Length)
    }

    fn contradicts(self, other: Self) -> bool {
        match (self, other) {
            (Self::Length(one), Self::Length(other)) => (one - other).abs() > TOLERANCE * one,
            (Self::Unknown, _) | (_, Self::Unknown) => false,
            _ => self != other,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct System {
    pub(super) unit: Unit,
    pub(super) epsg: Option<u16>,
    /// Whether its lengths are close to those on the ground, wherever it is meant to be used.
    pub(super) is_local: bool,
    /// For a GeoTIFF, if the system can be said in one.
    pub(super) keys: Option<GeoKeys>,
    /// For an ASCII grid, likewise.
    pub prj: Option<Vec<u8>>,
}

impl System {
    /// `None` if the keys name no system.
    pub(super) fn from_keys(keys: GeoKeys) -> Option<Self> {
        let (model, projected) = (keys.short(geokeys::MODEL), keys.code(geokeys::PROJECTED_CODE));
        let geographic = keys.code(geokeys::GEOGRAPHIC_CODE);
        let in_degrees = model == Some(geokeys::GEOGRAPHIC_MODEL)
            || (model.is_none()
                && keys.short(geokeys::PROJECTED_CODE).is_none()
                && geographic.is_some());
        let unit = match keys.short(geokeys::LINEAR_UNIT) {
            _ if in_degrees => Unit::Degree,
            Some(9001) => Unit::Length(1.0),
            Some(9002) => Unit::Length(FOOT),
            Some(9003) => Unit::Length(US_SURVEY_FOOT),
            Some(9036) => Unit::Length(1000.0),
            _ => Unit::of_metres(keys.double(geokeys::LINEAR_UNIT_SIZE)),
        };
        let by_code = if in_degrees { geographic } else { projected }.map(Self::from_code);
        let by_text = keys.well_known_text().and_then(|text| Self::from_prj(text.into_bytes()));
        // A unit among the keys overrides that of the code, and so makes another system.
        let known =
            [by_code, by_text].into_iter().flatten().find(|known| !known.unit.contradicts(unit));
        if known.is_none() && unit == Unit::Unknown && model != Some(geokeys::PROJECTED_MODEL) {
            return None;
        }
        let known = known.unwrap_or_else(|| Self {
            is_local: keys.short(geokeys::METHOD).is_none_or(|it| LOCAL_METHOD_KEYS.contains(&it)),
            ..Self::default()
        });
        let unit = if unit == Unit::Unknown { known.unit } else { unit };
        Some(Self { unit, keys: Some(keys), ..known })
    }

    /// `None` unless it is well-known text.
    pub fn from_prj(bytes: Vec<u8>) -> Option<Self> {
        let text = text_of(&bytes);
        let system = Self::defined_by(&Node::horizontal(&text)?);
        let keys = system.keys.clone().or_else(|| GeoKeys::of_well_known_text(&text));
        Some(Self { keys, prj: Some(bytes), ..system })
    }

    /// `None` if the EPSG table has no such system of two dimensions.
    pub fn with_code(code: u16) -> Option<Self> {
        let node = prj::definition(code)?;
        Some(Self { prj: prj::text(&node).map(String::into_bytes), ..Self::defined_by(&node) })
    }

    /// For GDAL, whose table may be longer.
    pub(super) fn from_code(code: u16) -> Self {
        Self::with_code(code).unwrap_or_else(|| Self { epsg: Some(code), ..Self::default() })
    }

    pub(super) fn longitude_and_latitude() -> Self {
        Self::from_code(4326)
    }

    fn defined_by(node: &Node) -> Self {
        let in_degrees = wkt::GEOGRAPHIC.contains(&node.key.as_str());
        let epsg = node.epsg().filter(|&code| code < geokeys::USER_DEFINED);
        let projection = node.child(&["CONVERSION"]).unwrap_or(node);
        let method =
            projection.child(&["PROJECTION", "METHOD"]).map(|it| it.word(0).to_lowercase());
        Self {
            unit: if in_degrees { Unit::Degree } else { Unit::of_metres(node.unit_size()) },
            epsg,
            is_local: method.is_none_or(|name| LOCAL_METHODS.iter().any(|it| name.contains(it))),
            keys: epsg.map(|code| GeoKeys::of_code(code, in_degrees)),
            prj: None,
        }
    }

    pub(super) fn well_known_text(&self) -> Option<String> {
        self.prj.as_deref().map(text_of)
    }

    pub fn fits_geotiff(&self) -> bool {
        self.keys.is_some()
    }

    /// If neither this nor [`Self::is_surely_not`] holds, only GDAL can tell.
    pub(super) fn is_surely(&self, other: &Self) -> bool {
        self == other || (self.epsg.is_some() && self.epsg == other.epsg)
    }

    pub(super) fn is_surely_not(&self, other: &Self) -> bool {
        self.unit.contradicts(other.unit)
            || self.epsg.zip(other.epsg).is_some_and(|(one, other)| one != other)
    }
}

fn text_of(prj: &[u8]) -> String {
    String::from_utf8_lossy(prj).trim_start_matches('\u{feff}').trim().to_owned()
}
