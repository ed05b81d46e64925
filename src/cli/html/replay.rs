//! The frames of a replay, one for each minute.

use anyhow::Result;
use floodrun::judge::{Frame, Replay};

use super::page::Page;

/// Of a longer replay, only the last so many minutes are shown.
const MOST_FRAMES: usize = 8;

pub fn write(page: &mut Page, replay: &Replay) -> Result<()> {
    let minutes = replay.frames.chunk_by(|one, next| one.minute == next.minute);
    let frames = Vec::from_iter(minutes.filter_map(<[Frame]>::last));
    page.within(r#"div class="replay""#, |page| {
        page.say("h3", &replay.title)?;
        page.say(r#"p class="faint""#, &replay.legend)?;
        for frame in &frames[frames.len().saturating_sub(MOST_FRAMES)..] {
            page.within("figure", |page| {
                page.say("figcaption", &frame.caption)?;
                (0..2).try_for_each(|side| write_map(page, replay, frame, side))
            })?;
        }
        Ok(())
    })
}

fn write_map(page: &mut Page, replay: &Replay, frame: &Frame, side: usize) -> Result<()> {
    page.within("table", |page| {
        page.say("caption", &replay.headings[side])?;
        for (row, symbols) in frame.maps[side].iter().enumerate() {
            page.within("tr", |page| {
                for (col, symbol) in symbols.chars().enumerate() {
                    let inner = if frame.marked.contains(&[row, col]) { "mark" } else { "span" };
                    page.within(cell(symbol), |page| Ok(page.text(inner, &symbol.to_string())?))?;
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

fn cell(symbol: char) -> &'static str {
    match symbol {
        'X' => r#"td class="wall""#,
        '*' => r#"td class="hazard""#,
        'S' | 'o' => r#"td class="walker""#,
        _ => "td",
    }
}
