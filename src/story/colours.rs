//! Colours that differ in lightness as well as in hue, so that they survive colour blindness and
//! a black and white printer.

pub type Colour = [u8; 3];

pub const PAPER: Colour = [0xff, 0xff, 0xff];
pub const INK: Colour = [0x1b, 0x1f, 0x27];
pub const GREY: Colour = [0x5a, 0x62, 0x70];
pub const WALL: Colour = [0x2a, 0x2e, 0x37];
pub const DRY: Colour = [0xfd, 0xfb, 0xf3];
pub const WATER: Colour = [0x3f, 0x88, 0xd0];
pub const REACHED: Colour = [0xfb, 0xd9, 0x8a];
pub const ROUTE: Colour = [0xff, 0xa5, 0x1f];
pub const EXIT: Colour = [0x00, 0x72, 0x52];
pub const ALERT: Colour = [0xb3, 0x1b, 0x1b];
pub const DOOMED: Colour = [0x6f, 0x4a, 0x7d];
pub const STRANDED: Colour = [0xb0, 0x8c, 0xe0];
pub const SAFE: Colour = [0xe9, 0xfb, 0xf4];

// Real ground, where thin roads have to stand out from a pale backdrop.
pub const ANY_TIME: Colour = [0x6c, 0xc2, 0x9c];
pub const WAY: Colour = [0x12, 0x56, 0xd6];
pub const COVERED_BACKDROP: Colour = [0xdd, 0xea, 0xf5];
pub const UNKNOWN_BACKDROP: Colour = [0xc9, 0xcb, 0xcf];
pub const LOST: Colour = [0xe0, 0x1f, 0x8f];
pub const DRY_BACKDROP: Colour = [0xf7, 0xf6, 0xf1];

/// From early to late.
pub type Scale = [Colour; 3];

pub const FLOOD_SCALE: Scale = [[0x24, 0x68, 0xb8], [0x69, 0xa8, 0xde], [0xbf, 0xdd, 0xf3]];
pub const EXIT_SCALE: Scale = [[0x35, 0xa8, 0x62], [0x7c, 0xc9, 0x84], [0xc4, 0xe8, 0xb8]];
pub const URGENCY_SCALE: Scale = [[0x8c, 0x0f, 0x26], [0xec, 0x62, 0x26], [0xf3, 0xd0, 0x3e]];
pub const WARM_SCALE: Scale = [[0xdc, 0x62, 0x3a], [0xf4, 0xa2, 0x3c], [0xf5, 0xdc, 0x7a]];

/// As SVG and CSS write it.
pub fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share + 0.5) as u8
    })
}

pub fn on_scale(scale: Scale, value: u64, most: u64) -> Colour {
    let position = 2.0 * value as f32 / most.max(1) as f32;
    match position <= 1.0 {
        true => blend(scale[0], scale[1], position),
        false => blend(scale[1], scale[2], position - 1.0),
    }
}

/// The colour for text on this background.
pub fn ink_on([red, green, blue]: Colour) -> Colour {
    let brightness = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue);
    if brightness < 120.0 { PAPER } else { INK }
}
