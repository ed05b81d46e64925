//! Numbers as the summary and the messages write them.

pub const MINUTE: f64 = 60.0;

/// To two decimals, or below 1 to three digits.
fn rounded(value: f64, round: fn(f64) -> f64) -> String {
    let decimals = (2.0 - value.abs().log10().floor()).clamp(2.0, 12.0);
    let scale = 10_f64.powi(decimals as i32);
    (round(value * scale) / scale + 0.0).to_string()
}

pub fn plain(value: f64) -> String {
    rounded(value, f64::round)
}

pub fn minutes(seconds: f64) -> String {
    plain(seconds / MINUTE)
}

/// In minutes, and rounded down, so that it promises no time that is not there.
pub fn deadline(seconds: f64) -> String {
    // 34.3 times 100 falls just short of 3430.
    rounded(seconds / MINUTE, |scaled| (scaled + 1e-9).floor())
}

/// To two decimals, or to as many more as it takes to show a difference of `step`.
pub(super) fn as_fine_as(value: f64, step: f64) -> String {
    let scale = 10_f64.powi((-step.log10().floor()).clamp(2.0, 12.0) as i32);
    ((value * scale).round() / scale + 0.0).to_string()
}
