//! The tags that make a TIFF a GeoTIFF: what it says about its values and its place.

use std::io::{Read, Seek};

use roxmltree::{Document, ParsingOptions};
use tiff::decoder::Decoder;
use tiff::tags::{Tag, Type, ValueBuffer};
use tiff::{TiffFormatError, TiffResult};

use crate::format::numbers::{self, is_no_data};
use crate::gis::frame::Transform;
use crate::gis::geokeys::GeoKeys;
use crate::gis::system::System;

const GDAL_METADATA: Tag = Tag::Unknown(42112);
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
    fn from_metadata(text: &str) -> Option<Self> {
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

pub fn labels(tiff: &mut Decoder<impl Read + Seek>) -> TiffResult<Labels> {
    let mut keys = GeoKeys {
        directory: tiff.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)?.unwrap_or_default(),
        doubles: doubles(tiff, Tag::GeoDoubleParamsTag)?,
        text: bytes(tiff, Tag::GeoAsciiParamsTag)?,
    };
    let mut transform = transform(tiff)?;
    if keys.take_pixel_is_point()
        && let Some([left, width, x_by_row, top, y_by_col, y_by_row]) = &mut transform
    {
        *left -= (*width + *x_by_row) / 2.0;
        *top -= (*y_by_col + *y_by_row) / 2.0;
    }
    let invalid = TiffFormatError::InvalidTagValueType;
    let no_data = match text(tiff, Tag::GdalNodata)?.as_str() {
        "" => None,
        word => Some(numbers::parse(word).ok_or(invalid(Tag::GdalNodata))?),
    };
    let scaling =
        Labels::from_metadata(&text(tiff, GDAL_METADATA)?).ok_or(invalid(GDAL_METADATA))?;
    Ok(Labels { transform, system: System::from_keys(keys), no_data, ..scaling })
}

/// Whether control points place the raster, and not a grid.
pub fn has_control_points(tiff: &mut Decoder<impl Read + Seek>) -> bool {
    tiff.image_ifd().find_entry(Tag::ModelTiepointTag).is_some_and(|points| points.count() > 6)
}

fn transform(tiff: &mut Decoder<impl Read + Seek>) -> TiffResult<Option<Transform>> {
    let scale = doubles(tiff, Tag::ModelPixelScaleTag)?;
    let tie = doubles(tiff, Tag::ModelTiepointTag)?;
    let matrix = doubles(tiff, Tag::ModelTransformationTag)?;
    Ok(match (&scale[..], &tie[..], &matrix[..]) {
        // As GDAL does, take a negative height for a writer's slip.
        (&[width, height, ..], &[col, row, _, x, y, ..], _) if width != 0.0 && height != 0.0 => {
            Some([x - col * width, width, 0.0, y + row * height.abs(), 0.0, -height.abs()])
        }
        (_, _, &[width, x_by_row, _, left, y_by_col, y_by_row, _, top, ..]) => {
            Some([left, width, x_by_row, top, y_by_col, y_by_row])
        }
        _ => None,
    })
}

fn doubles(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> TiffResult<Vec<f64>> {
    tiff.find_tag(tag)?.map_or(Ok(Vec::new()), |value| value.into_f64_vec())
}

/// Not read as a string, since names come in any encoding.
fn bytes(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> TiffResult<Vec<u8>> {
    let mut buffer = ValueBuffer::empty(Type::ASCII);
    tiff.image_ifd().find_tag_buf(tag, &mut buffer)?;
    Ok(buffer.as_bytes().to_vec())
}

fn text(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> TiffResult<String> {
    let bytes = bytes(tiff, tag)?;
    Ok(String::from_utf8_lossy(&bytes).split('\0').next().unwrap_or_default().trim().to_owned())
}
