//! Values become a GeoTIFF, a few rows at a time.

use std::io::{self, Seek, Write};
use std::ops::Range;
use std::{panic, thread};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use tiff::encoder::{DirectoryEncoder, TiffEncoder, TiffKindStandard};
use tiff::tags::{CompressionMethod, PhotometricInterpretation, SampleFormat, Tag, Type};
use tiff::{Directory, TiffResult};

use crate::gis::frame::Frame;

const CELLS_A_STRIP: usize = 1 << 16;
/// So many strips are compressed by each thread, before all are written.
const STRIPS_A_TURN: usize = 16;
const MOST_THREADS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Samples {
    Float32,
    Byte,
}

/// Fills in the values of the row with this number.
pub type Rows<'a> = &'a (dyn Fn(usize, &mut [f32]) + Sync);

fn compress(rows: Range<usize>, cols: usize, samples: Samples, fill: Rows) -> io::Result<Vec<u8>> {
    let mut values = vec![0.0; rows.len() * cols];
    rows.zip(values.chunks_mut(cols)).for_each(|(row, values)| fill(row, values));
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    match samples {
        Samples::Float32 => packer.write_all(bytemuck::cast_slice(&values))?,
        Samples::Byte => packer.write_all(&Vec::from_iter(values.iter().map(|&it| it as u8)))?,
    }
    packer.finish()
}

/// Keeps their order.
fn compress_side_by_side(
    strips: &[Range<usize>],
    compress: impl Fn(Range<usize>) -> io::Result<Vec<u8>> + Sync,
) -> io::Result<Vec<Vec<u8>>> {
    let work = |share: &[Range<usize>]| Vec::from_iter(share.iter().cloned().map(&compress));
    thread::scope(|scope| {
        let mut shares = strips.chunks(STRIPS_A_TURN);
        let own = shares.next().unwrap_or_default();
        let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || work(share));
        let threads: Vec<_> = shares.map(spawn).collect::<io::Result<_>>()?;
        let mut packed = work(own);
        for thread in threads {
            packed.extend(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        packed.into_iter().collect()
    })
}

/// The crate's own image encoder compresses only an image that is in memory whole.
pub fn encode(
    out: impl Write + Seek,
    frame: &Frame,
    samples: Samples,
    no_data: Option<f32>,
    fill: Rows,
) -> TiffResult<()> {
    let mut encoder = TiffEncoder::new(out)?;
    let mut tiff = encoder.image_directory()?;
    let strip_rows = CELLS_A_STRIP.div_ceil(frame.cols);
    let tops = (0..frame.rows).step_by(strip_rows);
    let strips = Vec::from_iter(tops.map(|top| top..frame.rows.min(top + strip_rows)));
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let (mut offsets, mut lengths) = (Vec::new(), Vec::new());
    for turn in strips.chunks(threads * STRIPS_A_TURN) {
        for packed in compress_side_by_side(turn, |rows| compress(rows, frame.cols, samples, fill))?
        {
            lengths.push(u32::try_from(packed.len())?);
            offsets.push(u32::try_from(tiff.write_data(&to_even_length(packed)[..])?)?);
        }
    }
    let (bits, format) = match samples {
        Samples::Float32 => (32_u16, SampleFormat::IEEEFP),
        Samples::Byte => (8, SampleFormat::Uint),
    };
    tiff.write_tag(Tag::ImageWidth, u32::try_from(frame.cols)?)?;
    tiff.write_tag(Tag::ImageLength, u32::try_from(frame.rows)?)?;
    tiff.write_tag(Tag::BitsPerSample, bits)?;
    tiff.write_tag(Tag::SampleFormat, format.to_u16())?;
    tiff.write_tag(Tag::SamplesPerPixel, 1_u16)?;
    tiff.write_tag(Tag::Compression, CompressionMethod::Deflate)?;
    tiff.write_tag(Tag::PhotometricInterpretation, PhotometricInterpretation::BlackIsZero)?;
    tiff.write_tag(Tag::RowsPerStrip, u32::try_from(strip_rows.min(frame.rows))?)?;
    tiff.write_tag(Tag::StripOffsets, &offsets[..])?;
    tiff.write_tag(Tag::StripByteCounts, &lengths[..])?;
    let [left, width, x_by_row, top, y_by_col, y_by_row] = frame.transform;
    if frame.is_upright() {
        tiff.write_tag(Tag::ModelPixelScaleTag, &[width, -y_by_row, 0.0][..])?;
        tiff.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, left, top, 0.0][..])?;
    } else {
        let matrix = [
            [width, x_by_row, 0.0, left],
            [y_by_col, y_by_row, 0.0, top],
            [0.0; 4],
            [0.0, 0.0, 0.0, 1.0],
        ];
        tiff.write_tag(Tag::ModelTransformationTag, matrix.as_flattened())?;
    }
    if let Some(keys) = frame.system.as_ref().and_then(|system| system.keys.as_ref()) {
        tiff.write_tag(Tag::GeoKeyDirectoryTag, &keys.directory[..])?;
        if !keys.doubles.is_empty() {
            tiff.write_tag(Tag::GeoDoubleParamsTag, &keys.doubles[..])?;
        }
        if !keys.text.is_empty() {
            write_text(&mut tiff, Tag::GeoAsciiParamsTag, &keys.text)?;
        }
    }
    if let Some(no_data) = no_data {
        write_text(&mut tiff, Tag::GdalNodata, format!("{no_data}\0").as_bytes())?;
    }
    tiff.finish()
}

/// Whatever follows must start on an even byte.
fn to_even_length(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.resize(bytes.len().next_multiple_of(2), 0);
    bytes
}

fn write_text(
    tiff: &mut DirectoryEncoder<impl Write + Seek, TiffKindStandard>,
    tag: Tag,
    text: &[u8],
) -> TiffResult<()> {
    let entry = tiff.write_entry_bytes(Type::ASCII, text)?;
    tiff.extend_from(&Directory::from_iter([(tag, entry)]));
    // Up to four bytes are kept in the entry itself.
    if text.len() > 4 && text.len() % 2 == 1 {
        tiff.write_data(0_u8)?;
    }
    Ok(())
}
