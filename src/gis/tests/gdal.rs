//! A folder in which GDAL's programs run.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

use crate::gis::geotiff::{self, Samples};
use crate::gis::layer::Layer;
use crate::gis::{Source, read};
use crate::rasters;

pub struct Gdal(TempDir);

impl Gdal {
    /// The folder has `arrival.tif` and `roads.tif`, made up, in UTM.
    pub fn new() -> Self {
        let gdal = Self(TempDir::new().unwrap());
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for (name, options) in [("arrival", "-ot Float32"), ("roads", "-ot Byte -a_nodata none")] {
            let mut text = String::from("ncols 53\nnrows 37\nxllcorner 425855.25\n");
            text += "yllcorner 5091051.5\ncellsize 5\nNODATA_value -9999\n";
            for _ in 0..53 * 37 {
                let value = match name {
                    "roads" => random.random_range(0..2),
                    _ if random.random_bool(0.2) => -9999,
                    _ => 30 * random.random_range(0..200),
                };
                write!(text, "{value} ").unwrap();
            }
            fs::write(gdal.path("source.txt"), text).unwrap();
            gdal.run(&format!("gdal_translate -a_srs EPSG:32610 {options} source.txt {name}.tif"));
        }
        gdal
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let ran = Command::new("sh").args(["-c", line]).current_dir(&self.0).output().unwrap();
        assert!(ran.status.success(), "{line}: {}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8_lossy(&ran.stdout).into_owned()
    }

    pub fn source(&self, name: &str) -> Source {
        self.path(name).into()
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Layer {
        read::raster(&self.source(name)).unwrap_or_else(|error| panic!("{error}"))
    }

    /// As the command does, with the `.prj` of an ASCII grid.
    pub fn write(&self, name: &str, layer: &Layer, samples: Samples, no_data: Option<f32>) {
        let (frame, mut file) = (&layer.frame, fs::File::create(self.path(name)).unwrap());
        let fill = |row: usize, values: &mut [f32]| {
            for (value, &own) in values.iter_mut().zip(&layer.values[row * frame.cols..]) {
                *value = no_data.filter(|_| own.is_nan()).unwrap_or(own);
            }
        };
        if name.ends_with(".tif") {
            return geotiff::encode(file, frame, samples, no_data, &fill).unwrap();
        }
        let (size, mut out) = ((frame.rows, frame.cols), std::io::BufWriter::new(&mut file));
        rasters::write_ascii_grid(&mut out, size, &frame.header(), no_data, fill).unwrap();
        let prj = frame.system.as_ref().and_then(|system| system.prj.clone());
        fs::write(self.path(name).with_extension("prj"), prj.unwrap_or_default()).unwrap();
    }

    /// Asserts that GDAL finds these values at this place in the file, and gives its PROJ string.
    #[track_caller]
    pub fn assert_sees(&self, file: &Path, raster: &Layer) -> String {
        let file = file.display();
        let info: Value =
            serde_json::from_str(&self.run(&format!("gdalinfo -json -proj4 '{file}'"))).unwrap();
        let frame = &raster.frame;
        assert_eq!(info["size"], serde_json::json!([frame.cols, frame.rows]), "{file}");
        for (index, ours) in frame.transform.into_iter().enumerate() {
            let theirs = info["geoTransform"][index].as_f64().unwrap();
            assert!((theirs - ours).abs() < 1e-6, "{file}: {theirs} is not {ours}");
        }
        let no_data = &info["bands"][0]["noDataValue"];
        self.run(&format!("gdal_translate -of ENVI -ot Float32 -unscale '{file}' raw.bin"));
        let no_data = no_data.as_f64().map(|value| value as f32);
        let raw = fs::read(self.path("raw.bin")).unwrap();
        let values = raw.as_chunks().0.iter().map(|&bytes| f32::from_ne_bytes(bytes));
        let values = values.map(|value| if Some(value) == no_data { f32::NAN } else { value });
        assert_same_values(&values.collect::<Vec<_>>(), &raster.values, &file.to_string());
        info["coordinateSystem"]["proj4"].as_str().unwrap_or_default().to_owned()
    }
}

#[track_caller]
pub fn assert_same_values(one: &[f32], other: &[f32], context: &str) {
    assert_eq!(one.len(), other.len(), "{context}");
    let differs = |(_, (one, other)): &(usize, (&f32, &f32))| {
        one != other && !(one.is_nan() && other.is_nan())
    };
    assert_eq!(one.iter().zip(other).enumerate().find(differs), None, "{context}");
}
