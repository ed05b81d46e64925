//! The text of a `.prj` for an EPSG code. The table has the second version of well-known text,
//! but GDAL and ArcGIS read only the first beside an ASCII grid.

use super::wkt::Node;

const DEGREE: f64 = 0.0174532925199433;

pub fn definition(code: u16) -> Option<Node> {
    Node::horizontal(epsg_utils::epsg_to_wkt2(code.into()).ok()?)
}

/// `None` for the rarer projections, meridians and axes.
pub fn text(system: &Node) -> Option<String> {
    let Some(conversion) = system.child(&["CONVERSION"]) else { return geographic(system) };
    if system.children(&["AXIS"]).any(|axis| !matches!(axis.word(1), "east" | "north")) {
        return None;
    }
    let method = conversion.child(&["METHOD"])?.epsg()?;
    let (unit, metres) = (system.unit()?.word(0), system.unit_size()?);
    let parameters = conversion.children(&["PARAMETER"]).map(|parameter| {
        let wanted = match parameter.unit()?.key.as_str() {
            "ANGLEUNIT" => DEGREE,
            "LENGTHUNIT" => metres,
            _ => 1.0,
        };
        let value = parameter.number(1)? * (parameter.unit_size()? / wanted);
        Some(format!(r#"PARAMETER["{}",{value}],"#, parameter_name(method, parameter.epsg()?)?))
    });
    Some(format!(
        r#"PROJCS["{}",{},PROJECTION["{}"],{}UNIT["{unit}",{metres}]{}]"#,
        system.word(0),
        geographic(system.child(&["BASEGEOGCRS"])?)?,
        method_name(method)?,
        parameters.collect::<Option<String>>()?,
        authority(system),
    ))
}

fn geographic(system: &Node) -> Option<String> {
    if system.child(&["PRIMEM"]).is_some_and(|meridian| meridian.number(1) != Some(0.0)) {
        return None;
    }
    let datum = system.child(&["DATUM", "ENSEMBLE"])?;
    let ellipsoid = datum.child(&["ELLIPSOID"])?;
    Some(format!(
        r#"GEOGCS["{}",DATUM["{}",SPHEROID["{}",{},{}]{}],PRIMEM["Greenwich",0],UNIT["degree",{DEGREE}]{}]"#,
        system.word(0),
        datum.word(0).trim_end_matches(" ensemble"),
        ellipsoid.word(0),
        ellipsoid.number(1)? * ellipsoid.unit_size()?,
        ellipsoid.number(2)?,
        authority(datum),
        authority(system),
    ))
}

fn authority(node: &Node) -> String {
    node.epsg().map(|code| format!(r#",AUTHORITY["EPSG","{code}"]"#)).unwrap_or_default()
}

fn method_name(method: u16) -> Option<&'static str> {
    Some(match method {
        9801 => "Lambert_Conformal_Conic_1SP",
        9802 => "Lambert_Conformal_Conic_2SP",
        9804 => "Mercator_1SP",
        9806 => "Cassini_Soldner",
        9807 => "Transverse_Mercator",
        9809 => "Oblique_Stereographic",
        9812 => "Hotine_Oblique_Mercator",
        9815 => "Hotine_Oblique_Mercator_Azimuth_Center",
        9820 => "Lambert_Azimuthal_Equal_Area",
        9822 => "Albers_Conic_Equal_Area",
        _ => return None,
    })
}

fn parameter_name(method: u16, parameter: u16) -> Option<&'static str> {
    let has_centre = matches!(method, 9812 | 9815 | 9820 | 9822);
    Some(match parameter {
        8801 | 8811 | 8821 if has_centre => "latitude_of_center",
        8802 | 8812 | 8822 if has_centre => "longitude_of_center",
        8801 | 8821 => "latitude_of_origin",
        8802 | 8822 => "central_meridian",
        8805 | 8815 => "scale_factor",
        8806 | 8816 | 8826 => "false_easting",
        8807 | 8817 | 8827 => "false_northing",
        8813 => "azimuth",
        8814 => "rectified_grid_angle",
        8823 => "standard_parallel_1",
        8824 => "standard_parallel_2",
        _ => return None,
    })
}
