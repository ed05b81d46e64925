use std::fmt;

const KEYS_AND_DEFAULTS: [(&[&str], &str); 3] = [
    (&["xllcorner", "xllcenter"], "0"),
    (&["yllcorner", "yllcenter"], "0"),
    (&["cellsize", "dx", "dy"], "1"),
];

/// Where an ESRI ASCII grid lies in the world. The default has its corner at 0, 0 and cells of size 1.
///
/// `Display` writes the header lines for the origin and the cell size, with the input's own digits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Georeference {
    pub(super) lines: Vec<(&'static str, String)>,
}

impl Georeference {
    /// Whether two grids of one size cover the same ground, to within a hundredth of a cell.
    pub fn aligns_with(&self, other: &Self) -> bool {
        self.axes().into_iter().zip(other.axes()).all(
            |((corner, step), (other_corner, other_step))| {
                (corner - other_corner).abs() <= step.abs() / 100.0
                    && (step - other_step).abs() <= step.abs() / 1e5
            },
        )
    }

    /// From the bottom left corner, and a cell's width and height.
    pub(crate) fn from_corner(x: f64, y: f64, (dx, dy): (f64, f64)) -> Self {
        // Dividing an extent into square cells may round differently along the two axes.
        let square = (dx - dy).abs() <= dx / 1e9;
        let steps = if square { vec![("cellsize", dx)] } else { vec![("dx", dx), ("dy", dy)] };
        let lines = [("xllcorner", x), ("yllcorner", y)].into_iter().chain(steps);
        Self { lines: lines.map(|(key, number)| (key, number.to_string())).collect() }
    }

    /// The left edge with a cell's width, and the bottom edge with its height.
    pub(crate) fn axes(&self) -> [(f64, f64); 2] {
        let keys = [["xllcorner", "xllcenter", "dx"], ["yllcorner", "yllcenter", "dy"]];
        keys.map(|[corner, centre, step]| {
            let step = self.number(step).or(self.number("cellsize")).unwrap_or(1.0);
            let from_centre = self.number(centre).map(|centre| centre - step / 2.0);
            (self.number(corner).or(from_centre).unwrap_or(0.0), step)
        })
    }

    pub(super) fn number(&self, key: &str) -> Option<f64> {
        self.lines.iter().find(|line| line.0 == key)?.1.parse().ok()
    }
}

impl fmt::Display for Georeference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (keys, default) in KEYS_AND_DEFAULTS {
            let mut given = self.lines.iter().filter(|line| keys.contains(&line.0)).peekable();
            if given.peek().is_none() {
                writeln!(f, "{} {default}", keys[0])?;
            }
            given.try_for_each(|(key, value)| writeln!(f, "{key} {value}"))?;
        }
        Ok(())
    }
}
