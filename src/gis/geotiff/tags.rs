//! The tags that make a TIFF a GeoTIFF.

use std::io::{Read, Seek};

use tiff::decoder::Decoder;
use tiff::tags::{Tag, Type, ValueBuffer};
use tiff::{TiffFormatError, TiffResult};

use super::labels::Labels;
use crate::format::numbers;
use crate::gis::frame::Transform;
use crate::gis::geokeys::GeoKeys;
use crate::gis::system::System;

const GDAL_METADATA: Tag = Tag::Unknown(42112);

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
