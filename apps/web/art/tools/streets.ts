// A modern city, for more than one place.
import { mix } from './colour.ts';
import { DUSK, MIST, NIGHT, tone, type Light } from './light.ts';
import type { Pen } from './pen.ts';
import { box, disc, poly, spike, times } from './shapes.ts';

export const URBAN = {
  rain: {
    sky: ['#0a1224', '#1f3f5c', '#5f9aa8'],
    land: ['#44788f', '#1a2f48', '#050912'],
    shine: '#bfe4f0',
    lamp: '#ffc56e',
    lit: 1,
    weather: 'rain',
  },
  night: {
    ...NIGHT,
    sky: ['#0d0a2a', '#35246b', '#c0588f'],
    land: ['#7a4a94', '#281c4f', '#080615'],
    shine: '#f0dcff',
  },
  mist: {
    ...MIST,
    sky: ['#4f5348', '#8f8c6f', '#d6c99a'],
    land: ['#aaa37f', '#4f5145', '#121412'],
    lit: 0.85,
  },
  dusk: DUSK,
} satisfies Record<string, Light>;

/** Stepped towers with rows of windows, some of them lit. */
export function skyline(
  pen: Pen,
  light: Light,
  left: number,
  right: number,
  base: number,
  height: number,
  nearness: number,
): void {
  let [walls, windows] = ['', ''];
  const pane = 4 + nearness * 11;
  for (let x = left; x < right;) {
    const [width, tall] = [pane * Math.round(pen.any(4, 7)) * 2 + pane, height * pen.any(0.45, 1)];
    const top = base - tall;
    walls +=
      box(x, top, width, tall) + box(x + width * 0.2, top - pane * 3, width * 0.6, pane * 3 + 1);
    if (pen.any() < 0.4) walls += spike(x + width / 2, top, pane, pane * 11);
    for (let y = top + pane * 2; y < base - pane * 2; y += pane * 2.6)
      for (let at = x + pane * 1.5; at < x + width - pane; at += pane * 2)
        if (pen.any() < 0.24) windows += `M${at} ${y}v${Math.round(pane * 0.6)}`;
    x += width + pen.any(-6, 10);
  }
  pen.fill(
    walls,
    pen.down(
      base - height,
      base,
      tone(light, nearness + 0.08),
      tone(light, Math.max(0, nearness - 0.08)),
    ),
  );
  pen.line(windows, light.lit > 0.3 ? light.lamp : light.shine, pane * 0.6, 0.35 + nearness);
}

/** Someone in a hat and a long coat, 100 tall. */
export function stranger(
  pen: Pen,
  x: number,
  base: number,
  scale: number,
  colour: string,
  hasUmbrella = false,
): void {
  pen.at(x, base, scale, () => {
    pen.fill(
      poly(
        -5,
        -86,
        5,
        -86,
        14,
        -78,
        16,
        -52,
        12,
        -48,
        17,
        -22,
        8,
        -21,
        8,
        -3,
        12,
        0,
        3,
        0,
        1,
        -21,
        -3,
        -21,
        -4,
        0,
        -12,
        0,
        -9,
        -3,
        -9,
        -21,
        -16,
        -23,
        -12,
        -48,
        -16,
        -52,
        -14,
        -78,
      ) +
        disc(0, -89, 5.5) +
        disc(0, -93, 12, 1.8) +
        poly(-6, -93, -5, -101, 5, -101, 6, -93),
      colour,
    );
    if (!hasUmbrella) return;
    pen.fill(`M-30 -102C-24 -130 36 -130 42 -102${times(4, () => 'q-9 -5 -18 0')}z`, colour);
    pen.line('M6 -127L10 -62', colour, 1.5);
  });
}

/** A light's smear on a wet road. */
export const smear = (
  pen: Pen,
  x: number,
  y: number,
  width: number,
  colour: string,
  opacity: number,
) => pen.glow(x, y + width * 2.2, width, mix(colour, '#ffffff', 0.1), opacity, width * 4);
