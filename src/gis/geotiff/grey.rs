//! Shows a TIFF to the decoder as plain grey. A GIS takes the stored numbers whatever their
//! colours, but the decoder refuses a palette, and inverts an image in which 0 is white.

use std::io::{self, Read, Seek, SeekFrom};

use tiff::tags::{PhotometricInterpretation, Tag, Type};

pub struct Grey<R> {
    source: R,
    position: u64,
    /// Bytes to show in place of the file's, and where.
    patch: Vec<(u64, u8)>,
}

impl<R: Read + Seek> Grey<R> {
    pub fn new(mut source: R) -> io::Result<Self> {
        let patch = find_patch(&mut source)?;
        source.rewind()?;
        Ok(Self { source, position: 0, patch })
    }
}

fn find_patch(source: &mut (impl Read + Seek)) -> io::Result<Vec<(u64, u8)>> {
    let mut order = [0; 2];
    source.rewind()?;
    source.read_exact(&mut order)?;
    let is_little = order == *b"II";
    let number = |source: &mut dyn Read, size: usize| -> io::Result<u64> {
        let mut bytes = [0; 8];
        source.read_exact(if is_little { &mut bytes[..size] } else { &mut bytes[8 - size..] })?;
        Ok(if is_little { u64::from_le_bytes(bytes) } else { u64::from_be_bytes(bytes) })
    };
    let is_big_tiff = number(source, 2)? == 43;
    let (word, count_size) = if is_big_tiff { (8, 8) } else { (4, 2) };
    source.seek(SeekFrom::Start(word as u64))?;
    let directory = number(source, word)?;
    source.seek(SeekFrom::Start(directory))?;
    for _ in 0..number(source, count_size)? {
        let [tag, kind, count, _] = [2, 2, word, word].map(|size| number(source, size));
        let wanted = [Tag::PhotometricInterpretation.to_u16(), Type::SHORT.to_u16(), 1];
        if [tag?, kind?, count?] == wanted.map(u64::from) {
            let grey = PhotometricInterpretation::BlackIsZero.to_u16();
            let bytes = if is_little { grey.to_le_bytes() } else { grey.to_be_bytes() };
            let value = source.stream_position()?.saturating_sub(word as u64);
            return Ok((value..).zip(bytes).collect());
        }
    }
    Ok(Vec::new())
}

impl<R: Read> Read for Grey<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        for &(at, byte) in &self.patch {
            if let Some(index) = at.checked_sub(self.position).filter(|&index| index < count as u64)
            {
                buffer[index as usize] = byte;
            }
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl<R: Seek> Seek for Grey<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.source.seek(to)?;
        Ok(self.position)
    }
}
