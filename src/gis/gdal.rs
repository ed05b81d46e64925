//! Finds GDAL's programs and runs them, in a scratch folder.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, io};

use tempfile::TempDir;

use super::frame::{Frame, Point};
use super::geotiff::{self, Samples};
use super::source::Source;
use super::system::System;
use crate::messages::{Message, common, gis as words, safe, source::cannot_use_scratch};

/// Where QGIS and OSGeo4W keep their programs, and the tables that those need, below their own folder.
const PROGRAM_FOLDERS: [&str; 3] = ["bin", "Contents/MacOS/bin", "Contents/MacOS"];
const PROJ_FOLDERS: [&str; 3] =
    ["share/proj", "Contents/Resources/proj", "Contents/Resources/qgis/proj"];
const GDAL_FOLDERS: [&str; 4] = [
    "apps/gdal/share/gdal",
    "share/gdal",
    "Contents/Resources/gdal",
    "Contents/Resources/qgis/gdal",
];
const MOST_QUOTED: usize = 300;

static INSTALLATION: LazyLock<Option<Installation>> = LazyLock::new(Installation::find);

struct Installation {
    programs: PathBuf,
    environment: Vec<(&'static str, PathBuf)>,
}

impl Installation {
    fn find() -> Option<Self> {
        let Ok(program) = which::which("gdalinfo") else {
            return bundles().iter().find_map(|folder| Self::within(folder));
        };
        let programs = std::path::absolute(program.parent()?).ok()?;
        Some(Self { programs, environment: Vec::new() })
    }

    fn within(bundle: &Path) -> Option<Self> {
        let program = format!("gdalinfo{}", env::consts::EXE_SUFFIX);
        let folders = PROGRAM_FOLDERS.map(|folder| bundle.join(folder));
        let programs = folders.into_iter().find(|folder| folder.join(&program).is_file())?;
        let tables = [
            ("PROJ_DATA", &PROJ_FOLDERS[..]),
            ("PROJ_LIB", &PROJ_FOLDERS),
            ("GDAL_DATA", &GDAL_FOLDERS),
        ];
        let environment = tables.into_iter().filter_map(|(variable, folders)| {
            Some((variable, folders.iter().map(|it| bundle.join(it)).find(|it| it.is_dir())?))
        });
        Some(Self { programs, environment: environment.collect() })
    }
}

/// The folders that QGIS or OSGeo4W may be in, the newest first.
fn bundles() -> Vec<PathBuf> {
    let drive = env::var("SystemDrive").ok().map(|drive| PathBuf::from(drive + "\\"));
    let parents =
        [env::var_os("ProgramFiles").map(PathBuf::from), drive, Some("/Applications".into())];
    let entries = parents.iter().flatten().flat_map(fs::read_dir).flatten().flatten();
    let mut found = Vec::from_iter(entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with("QGIS") || name.starts_with("OSGeo4W")
    }));
    found
        .sort_by_key(|entry| std::cmp::Reverse(entry.metadata().and_then(|it| it.modified()).ok()));
    let named = env::var_os("OSGEO4W_ROOT").map(PathBuf::from);
    named.into_iter().chain(found.iter().map(fs::DirEntry::path)).collect()
}

/// GDAL at work on one input. Its scratch folder goes when it is dropped.
pub struct Gdal {
    installation: &'static Installation,
    scratch: TempDir,
    /// The input's name, for messages.
    subject: String,
}

impl Gdal {
    /// `need` says why the input needs GDAL, should there be none.
    pub fn start(subject: &str, need: &Message) -> Result<Self, Message> {
        let Some(installation) = &*INSTALLATION else {
            let problem = common::about(subject, &words::needs_gdal(need));
            return Err(common::with_help(&problem, &words::install_gdal()));
        };
        let scratch = tempfile::tempdir().map_err(scratch_trouble)?;
        Ok(Self { installation, scratch, subject: subject.into() })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// A whole path is never taken for an option, nor for a driver's prefix or an address.
    pub fn argument(source: &Source) -> Result<OsString, Message> {
        if source.is_stream() {
            return Err(source.about(&words::not_from_a_pipe()));
        }
        let path = std::path::absolute(&source.path).map_err(|error| source.cannot_read(&error))?;
        let mut argument =
            OsString::from(if source.has_extension(&["zip"]) { "/vsizip/" } else { "" });
        argument.push(path);
        Ok(argument)
    }

    /// `flags` are constants. It runs in the scratch folder, so bare names are files there.
    pub fn command(&self, program: &str, flags: &str) -> Command {
        let mut command = Command::new(self.installation.programs.join(program));
        command.args(flags.split_whitespace()).current_dir(&self.scratch).stdin(Stdio::null());
        command.envs(self.installation.environment.iter().cloned());
        command
    }

    /// What it printed, or else its first complaint.
    pub fn run(&self, command: &mut Command) -> Result<String, Message> {
        let program = Path::new(command.get_program()).file_name().map(OsStr::to_string_lossy);
        let program = program.unwrap_or_default().into_owned();
        let failure =
            |cause: Message| common::about(&self.subject, &words::gdal_failed(&program, &cause));
        let ran = command.output().map_err(|error| failure(common::system(&error)))?;
        if ran.status.success() {
            return Ok(String::from_utf8_lossy(&ran.stdout).into_owned());
        }
        let said = String::from_utf8_lossy(&ran.stderr) + String::from_utf8_lossy(&ran.stdout);
        let first_lines = Vec::from_iter(said.lines().take(2)).join(" ");
        let complaint = said.lines().find(|line| line.starts_with("ERROR")).unwrap_or(&first_lines);
        Err(failure(words::quoted(&safe::excerpt(complaint, MOST_QUOTED))))
    }

    pub fn write(&self, name: &str, frame: &Frame, row: geotiff::Rows) -> Result<(), Message> {
        let file = File::create(self.path(name)).map_err(scratch_trouble)?;
        let written = geotiff::encode(&file, frame, Samples::Float32, None, row);
        written.map_err(|error| scratch_trouble(io::Error::other(error)))
    }

    /// As the value of `-s_srs` or `-t_srs`.
    pub fn spell(&self, system: &System) -> Result<String, Message> {
        if let Some(code) = system.epsg {
            return Ok(format!("EPSG:{code}"));
        }
        if let Some(text) = system.well_known_text() {
            return Ok(text);
        }
        let one_cell = Frame { system: Some(system.clone()), ..Frame::unplaced((1, 1)) };
        self.write("system.tif", &one_cell, &|_, _| {})?;
        Ok(self.run(&mut self.command("gdalsrsinfo", "-o wkt2 system.tif"))?.trim().into())
    }

    /// Each point in another system, with its height there. One that has no place there is NaN.
    pub fn transform(
        &self,
        points: &[Point],
        from: &System,
        to: &System,
    ) -> Result<Vec<[f64; 3]>, Message> {
        let mut text = String::new();
        points.iter().for_each(|(x, y)| _ = writeln!(text, "{x:e} {y:e}"));
        let path = self.path("points.txt");
        let input = fs::write(&path, text).and_then(|()| File::open(&path));
        let mut command = self.command("gdaltransform", "");
        command.args(["-s_srs", &self.spell(from)?, "-t_srs", &self.spell(to)?]);
        let printed = self.run(command.stdin(input.map_err(scratch_trouble)?))?;
        let mut lines = printed.lines();
        let read_line = |_| {
            let mut numbers = lines.next().unwrap_or_default().split_whitespace().map(str::parse);
            [(); 3].map(|()| numbers.next().and_then(Result::ok).unwrap_or(f64::NAN))
        };
        Ok(points.iter().map(read_line).collect())
    }
}

pub fn scratch_trouble(error: io::Error) -> Message {
    cannot_use_scratch(&safe::path_as_text(&env::temp_dir()), &common::system(&error))
}

/// What follows `key` on the first line of a report that starts with it.
pub fn value_of<'a>(report: &'a str, key: &str) -> Option<&'a str> {
    report.lines().find_map(|line| line.trim_start().strip_prefix(key)).map(str::trim)
}

/// The coordinate system that a report gives below this heading.
pub fn system_below(report: &str, heading: &str) -> Option<System> {
    let mut lines = report.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    // GeoPackage has such a stand-in for no system.
    let first = lines.next().filter(|line| !line.contains("Undefined"))?;
    let rest: String = lines.take_while(|line| line.starts_with(' ')).map(str::trim).collect();
    System::from_prj(format!("{first}{rest}").into_bytes())
}
