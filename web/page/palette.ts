// The map's colours, as 0xRRGGBB. They differ in lightness as well as hue, for colour blindness.

import { isDark } from "./preferences";

export type Scale = readonly [early: number, middle: number, late: number];

export const INK = "#1b1f27";

const LIGHT = {
  wall: 0x2a2e37,
  dry: 0xfdfbf3,
  flooded: 0x3f88d0,
  reached: 0xfbd98a,
  route: 0xffa51f,
  exit: 0x007252,
  doomed: 0x6f4a7d,
  safe: 0xdcf7ec,
  floods: [0x2468b8, 0x69a8de, 0xbfddf3] as Scale,
  deadlines: [0xdc623a, 0xf4a23c, 0xf5dc7a] as Scale,
};

const DARK: Palette = {
  ...LIGHT,
  wall: 0x07090c,
  dry: 0xc9c7be,
  flooded: 0x2f74b9,
  reached: 0xe6bc5c,
  safe: 0xb9ddcf,
  floods: [0x1c5599, 0x4387c2, 0x8fb9da],
  deadlines: [0xc4532e, 0xdb8c2c, 0xdcc263],
};

export type Palette = typeof LIGHT;

export function palette(): Palette {
  return isDark() ? DARK : LIGHT;
}

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** `share` runs from 0 to 1. */
export function onScale([early, middle, late]: Scale, share: number): number {
  const from = share < 0.5 ? early : middle;
  const to = share < 0.5 ? middle : late;
  const part = share < 0.5 ? share * 2 : share * 2 - 1;
  const mix = (mask: number): number => ((from & mask) * (1 - part) + (to & mask) * part) & mask;
  return mix(0xff0000) | mix(0xff00) | mix(0xff);
}

export function inkOn(colour: number): string {
  const brightness = 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff);
  return brightness < 120 ? "#fff" : INK;
}

/** Lets the style sheet colour the swatches. */
export function publishPalette(): void {
  for (const [name, value] of Object.entries(palette())) {
    const paint =
      typeof value === "number" ? css(value) : `linear-gradient(90deg, ${value.map(css).join()})`;
    document.documentElement.style.setProperty(`--${name}`, paint);
  }
}
