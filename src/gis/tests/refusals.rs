use std::fs;
use std::io::Cursor;

use rand::{RngExt, SeedableRng};

use super::gdal::Gdal;
use crate::gis::geotiff::{Refusal, decode};

fn refusal(bytes: &[u8]) -> Option<String> {
    let (Refusal::Foreign(problem) | Refusal::Final(problem)) = decode(Cursor::new(bytes)).err()?;
    Some(problem.to_string())
}

/// A TIFF with one strip of bytes, which is said to have `stored` bytes.
fn claiming(side: u32, compression: u32, stored: u32) -> Vec<u8> {
    let tags =
        [(256, side), (257, side), (258, 8), (259, compression), (262, 1), (273, 8), (279, stored)];
    let entries = tags.into_iter().flat_map(|(tag, value): (u32, u32)| [tag | 4 << 16, 1, value]);
    let mut bytes = b"II*\0\x08\0\0\0\x07\0".to_vec();
    bytes.extend(entries.chain([0]).flat_map(u32::to_le_bytes));
    bytes
}

#[test]
fn a_small_file_cannot_claim_a_huge_size() {
    assert_eq!(refusal(&claiming(4, 1, 16)), None);
    assert!(refusal(&claiming(u32::MAX, 8, 16)).unwrap().contains("the limit"));
    for (compression, stored) in [(1, 900_000_000), (5, 16), (8, 16), (32773, 16), (8, 0)] {
        let refusal = refusal(&claiming(30_000, compression, stored)).unwrap();
        assert!(refusal.contains("claims 30000x30000 cells, and has only 98 bytes"), "{refusal}");
    }
}

#[test]
#[ignore = "needs GDAL"]
fn damage_never_panics_and_a_cut_is_noticed() {
    let gdal = Gdal::new();
    let mut random = rand_pcg::Pcg32::seed_from_u64(2);
    for options in ["-co COMPRESS=LZW -co PREDICTOR=3 -co TILED=YES -a_scale 2", "-co BIGTIFF=YES"]
    {
        gdal.run(&format!("gdal_translate -srcwin 0 0 9 7 {options} arrival.tif small.tif"));
        let whole = fs::read(gdal.path("small.tif")).unwrap();
        assert!((0..whole.len() / 3).all(|length| refusal(&whole[..length]).is_some()));
        for _ in 0..2000 {
            let mut bytes = whole.clone();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(4..whole.len().min(600))] = random.random();
            }
            assert!(refusal(&bytes).is_none_or(|refusal| !refusal.is_empty()));
        }
    }
}
