//! What a GeoTIFF says about its values and its place.

use roxmltree::{Document, ParsingOptions};

use crate::format::numbers::{self, is_no_data};
use crate::gis::frame::Transform;
use crate::gis::system::System;

/// The parser recurses, so this also bounds the stack.
const MOST_XML_NODES: u32 = 2000;

#[derive(Default)]
pub struct Labels {
    pub transform: Option<Transform>,
    pub system: Option<System>,
    pub no_data: Option<f64>,
    pub scale: Option<f64>,
    pub offset: Option<f64>,
    pub unit: Option<String>,
}

impl Labels {
    /// What a stored sample means. No-data is NaN.
    #[inline]
    pub fn value(&self, sample: f64, is_float: bool) -> f32 {
        if self.no_data.is_some_and(|no_data| is_no_data(sample, no_data, is_float)) {
            return f32::NAN;
        }
        (sample * self.scale.unwrap_or(1.0) + self.offset.unwrap_or(0.0)) as f32
    }

    /// The XML in GDAL's own tag. `None` if that cannot be read.
    pub fn from_metadata(text: &str) -> Option<Self> {
        let mut labels = Self::default();
        if text.is_empty() {
            return Some(labels);
        }
        let options = ParsingOptions { nodes_limit: MOST_XML_NODES, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).ok()?;
        for item in document.root_element().children() {
            let value = item.text().unwrap_or_default().trim();
            let name = item.attribute("role").or(item.attribute("name")).unwrap_or_default();
            match name.to_lowercase().as_str() {
                "scale" if item.has_attribute("role") => {
                    labels.scale = Some(numbers::parse(value)?)
                }
                "offset" if item.has_attribute("role") => {
                    labels.offset = Some(numbers::parse(value)?)
                }
                "unittype" | "units" | "unit" => labels.unit = Some(value.into()),
                _ => {}
            }
        }
        Some(labels)
    }
}
