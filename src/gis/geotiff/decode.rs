//! The bytes of a GeoTIFF become values, one strip or tile at a time.

use std::io::{ErrorKind, Read, Seek, SeekFrom};

use tiff::TiffError;
use tiff::decoder::{ChunkType, Decoder, DecodingResult, Limits};
use tiff::tags::{CompressionMethod, SampleFormat, Tag};

use super::grey::Grey;
use super::tags::{self, Labels};
use crate::Error;
use crate::gis::frame::Frame;
use crate::messages::{Message, common, gis as words, safe};

/// A sparse file leaves out its empty blocks. It may have this many cells whatever its length,
const SPARSE_CELLS: u64 = 1 << 24;
/// and beyond that, this many for each of its bytes.
const SPARSE_CELLS_A_BYTE: u64 = 4096;
/// A mask comes right after the image, or after its overviews.
const MOST_DIRECTORIES: usize = 40;

pub struct Decoded {
    pub frame: Frame,
    /// If not, the frame has only a size and perhaps a system.
    pub is_placed: bool,
    /// In reading order, with scale and offset applied. No-data is NaN.
    pub values: Vec<f32>,
    pub unit: Option<String>,
}

pub fn is_tiff(head: &[u8]) -> bool {
    [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"].iter().any(|mark| head.starts_with(*mark))
}

#[derive(Debug)]
pub enum Refusal {
    /// It is no plain GeoTIFF, for this reason, but GDAL may read it.
    Foreign(Message),
    Final(Message),
}

impl<E: Into<TiffError>> From<E> for Refusal {
    fn from(error: E) -> Self {
        match error.into() {
            TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Self::Final(common::with_help(&words::cut_short(), &words::fetch_again()))
            }
            error => Self::Foreign(words::unreadable(&safe::excerpt(&error.to_string(), 160))),
        }
    }
}

pub fn decode(mut source: impl Read + Seek) -> Result<Decoded, Refusal> {
    let length = source.seek(SeekFrom::End(0))?;
    let mut limits = Limits::unlimited();
    // No tag has more values than the file has bytes.
    limits.decoding_buffer_size =
        usize::try_from(length)?.saturating_mul(size_of::<tiff::decoder::ifd::Value>());
    let mut tiff = Decoder::new(Grey::new(source)?)?.with_limits(limits);
    let bands: u16 = tiff.find_tag_unsigned(Tag::SamplesPerPixel)?.unwrap_or(1);
    if bands > 1 || has_mask(&mut tiff) {
        return Err(Refusal::Foreign(words::bands_or_mask()));
    }
    let layout = Layout::read(&mut tiff)?;
    layout.require_to_fit(length).map_err(Refusal::Final)?;
    let labels = tags::labels(&mut tiff)?;
    if labels.transform.is_none() && tags::has_control_points(&mut tiff) {
        return Err(Refusal::Foreign(words::control_points()));
    }
    let values = read_values(&mut tiff.with_limits(Limits::unlimited()), &layout, &labels)?;
    let size = (layout.rows, layout.cols);
    let placed = labels.transform.and_then(|transform| Frame::new(size, transform));
    let is_placed = placed.is_some();
    let frame = Frame { system: labels.system, ..placed.unwrap_or_else(|| Frame::unplaced(size)) };
    Ok(Decoded { frame, is_placed, values, unit: labels.unit })
}

/// Damage after the first image is no reason to refuse it.
fn has_mask(tiff: &mut Decoder<impl Read + Seek>) -> bool {
    const MASK: u32 = 4;
    let mut next = tiff.image_ifd().directory().next();
    for _ in 0..MOST_DIRECTORIES {
        let Some(Ok(directory)) = next.map(|at| tiff.read_directory(at)) else { break };
        let kind = tiff.read_directory_tags(&directory).find_tag_unsigned(Tag::NewSubfileType);
        if matches!(kind, Ok(Some(MASK))) {
            return true;
        }
        next = directory.next();
    }
    false
}

/// How the samples are stored. A block is a strip or a tile.
struct Layout {
    rows: usize,
    cols: usize,
    block_rows: usize,
    block_cols: usize,
    bits: usize,
    /// The most bytes that the compression can make of one.
    expansion: u64,
    /// The length of each block in the file, which is 0 if it is left out.
    stored: Vec<u64>,
}

impl Layout {
    fn read(tiff: &mut Decoder<impl Read + Seek>) -> Result<Self, Refusal> {
        let refuse = |problem: Message| Err(Refusal::Foreign(problem));
        let mut short = |tag: Tag| tiff.find_tag_unsigned::<u16>(tag).map(|it| it.unwrap_or(1));
        let (method, bits) = (short(Tag::Compression)?, short(Tag::BitsPerSample)?);
        let has_predictor = short(Tag::Predictor)? != 1;
        let expansion = match CompressionMethod::from_u16_exhaustive(method) {
            CompressionMethod::None | CompressionMethod::PackBits if has_predictor => {
                return refuse(words::rare_samples(bits));
            }
            CompressionMethod::None => 1,
            CompressionMethod::PackBits => 64,
            CompressionMethod::Deflate | CompressionMethod::OldDeflate => 1032,
            // A code of 12 bits stands for at most 4096 bytes.
            CompressionMethod::LZW => 2731,
            _ => return refuse(words::other_compression(&compression_name(method))),
        };
        let is_plain = matches!(
            (SampleFormat::from_u16_exhaustive(short(Tag::SampleFormat)?), bits),
            (SampleFormat::Uint, 1..=8)
                | (SampleFormat::Uint | SampleFormat::Int, 8 | 16 | 32 | 64)
                | (SampleFormat::IEEEFP, 16 | 32 | 64)
        );
        if !is_plain || short(Tag::FillOrder)? != 1 {
            return refuse(words::rare_samples(bits));
        }
        let stored = tiff.get_tag_u64_vec(match tiff.get_chunk_type() {
            ChunkType::Strip => Tag::StripByteCounts,
            ChunkType::Tile => Tag::TileByteCounts,
        })?;
        let ((cols, rows), (block_cols, block_rows)) =
            (tiff.dimensions()?, tiff.chunk_dimensions());
        let [rows, cols, block_rows, block_cols] =
            [rows, cols, block_rows, block_cols].map(|side| side as usize);
        Ok(Self { rows, cols, block_rows, block_cols, bits: bits.into(), expansion, stored })
    }

    /// Of one row of a block, with its padding.
    fn row_bytes(&self) -> u64 {
        (self.block_cols as u64 * self.bits as u64).div_ceil(8)
    }

    /// The first row and column of a block, and the rows and columns that it has in the raster.
    fn block(&self, index: usize) -> [usize; 4] {
        let across = self.cols.div_ceil(self.block_cols);
        let (row, col) = (index / across * self.block_rows, index % across * self.block_cols);
        [row, col, self.block_rows.min(self.rows - row), self.block_cols.min(self.cols - col)]
    }

    /// Refuses a size that the file cannot hold, before any memory is spent on it.
    fn require_to_fit(&self, length: u64) -> Result<(), Message> {
        let (rows, cols) = (self.rows, self.cols);
        Frame::check_size(rows, cols)?;
        let (mut bytes, mut left_out) = (0_u64, 0);
        for (index, &stored) in self.stored.iter().enumerate() {
            let [_, _, rows, cols] = self.block(index).map(|side| side as u64);
            match stored {
                0 => left_out += rows * cols,
                _ => bytes = bytes.saturating_add(rows.saturating_mul(self.row_bytes())),
            }
        }
        if bytes > length.saturating_mul(self.expansion)
            || left_out > SPARSE_CELLS.max(length.saturating_mul(SPARSE_CELLS_A_BYTE))
        {
            let problem = words::claims_too_much(rows, cols, length);
            return Err(common::with_help(&problem, &words::fetch_again()));
        }
        Ok(())
    }
}

fn compression_name(method: u16) -> String {
    match method {
        2..=4 => "CCITT".into(),
        6 | 7 => "JPEG".into(),
        34887 => "LERC".into(),
        34925 => "LZMA".into(),
        50000 => "ZSTD".into(),
        50001 => "WebP".into(),
        _ => format!("#{method}"),
    }
}

fn read_values(
    tiff: &mut Decoder<impl Read + Seek>,
    layout: &Layout,
    labels: &Labels,
) -> Result<Vec<f32>, Refusal> {
    let mut values = Vec::new();
    values
        .try_reserve_exact(layout.rows * layout.cols)
        .map_err(|_| Refusal::Final(Message::from(&Error::OutOfMemory)))?;
    let mut block = DecodingResult::U8(Vec::new());
    let left_out = labels.value(labels.no_data.unwrap_or(0.0), false);
    for (index, &stored) in layout.stored.iter().enumerate() {
        let [top, left, rows, cols] = layout.block(index);
        if stored > 0 {
            // With its padding, a tile is decoded in one read. Row by row, as `read_chunk` takes
            // one on the right edge, the crate's LZW reader can find an end that is not there.
            tiff.read_chunk_to_buffer(
                &mut block,
                index.try_into()?,
                layout.row_bytes().try_into()?,
            )?;
        }
        // Grown only as blocks prove sound, so that a damaged file costs little.
        values.resize((top + rows) * layout.cols, left_out);
        if stored == 0 {
            continue;
        }
        for (row, line) in values[top * layout.cols..].chunks_mut(layout.cols).enumerate() {
            convert_row(&block, row, layout, labels, &mut line[left..left + cols]);
        }
    }
    Ok(values)
}

fn convert_row(
    block: &DecodingResult,
    row: usize,
    layout: &Layout,
    labels: &Labels,
    out: &mut [f32],
) {
    let (start, bits) = (row * layout.block_cols, layout.bits);
    macro_rules! convert {
        ($samples:ident, $is_float:literal, $widen:expr) => {
            for (value, &sample) in out.iter_mut().zip(&$samples[start..]) {
                *value = labels.value($widen(sample), $is_float);
            }
        };
    }
    match block {
        DecodingResult::U8(packed) if bits < 8 => {
            let packed = &packed[row * layout.row_bytes() as usize..];
            for (col, value) in out.iter_mut().enumerate() {
                let digits =
                    (col * bits..(col + 1) * bits).map(|at| (packed[at / 8] >> (7 - at % 8)) & 1);
                *value = labels.value(digits.fold(0, |sum, digit| 2 * sum + digit).into(), false);
            }
        }
        DecodingResult::U8(samples) => convert!(samples, false, f64::from),
        DecodingResult::U16(samples) => convert!(samples, false, f64::from),
        DecodingResult::U32(samples) => convert!(samples, false, f64::from),
        DecodingResult::U64(samples) => convert!(samples, false, |whole| whole as f64),
        DecodingResult::I8(samples) => convert!(samples, false, f64::from),
        DecodingResult::I16(samples) => convert!(samples, false, f64::from),
        DecodingResult::I32(samples) => convert!(samples, false, f64::from),
        DecodingResult::I64(samples) => convert!(samples, false, |whole| whole as f64),
        DecodingResult::F16(samples) => convert!(samples, true, f64::from),
        DecodingResult::F32(samples) => convert!(samples, true, f64::from),
        DecodingResult::F64(samples) => convert!(samples, true, f64::from),
    }
}
