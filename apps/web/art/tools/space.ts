// Worlds and machines.
import { mix } from './colour.ts';
import type { Light } from './light.ts';
import type { Pen } from './pen.ts';
import { band, box, disc, poly, times } from './shapes.ts';
import { stars } from './sky.ts';

/** Aboard a ship. The lamps are its screens. */
export const ABOARD = {
  calm: {
    sky: ['#050a24', '#2a4fa8', '#8fe0ff'],
    land: ['#8fb4cc', '#2f4562', '#080e1a'],
    shine: '#d6f4ff',
    lamp: '#4fdcff',
    lit: 1,
  },
  alarm: {
    sky: ['#12040f', '#8a2440', '#ffb070'],
    land: ['#d9584a', '#561a26', '#10040a'],
    shine: '#ffb59a',
    lamp: '#ff4a3a',
    lit: 1,
    weather: 'embers',
  },
  dark: {
    sky: ['#03080f', '#14504f', '#8fe8c8'],
    land: ['#3f6a6a', '#15282e', '#030709'],
    shine: '#a8e8d4',
    lamp: '#7dff9e',
    lit: 0.25,
  },
} satisfies Record<string, Light>;

export function starfield(pen: Pen, light: Light): void {
  pen.seed(17);
  pen.fill(band(), pen.down(0, 900, light.sky[0], mix(light.sky[0], light.sky[1], 0.35)));
  pen.at(
    800,
    280,
    1,
    () => {
      for (let x = -800; x <= 800; x += 130)
        pen.glow(
          x,
          pen.any(-90, 90),
          pen.any(200, 380),
          pen.pick([light.sky[1], mix(light.sky[1], '#e04fd0', 0.5)]),
          0.42,
          pen.any(90, 190),
        );
    },
    -18,
  );
  stars(pen, 1100, 380);
}

/** A banded world of radius 100, lit from above and to the right. */
export function giant(
  pen: Pen,
  colour: string,
  shine: string,
  shadow: string,
  isRinged: boolean,
): void {
  const rings = (half: string) => {
    if (!isRinged) return;
    for (const [r, width, opacity] of [
      [140, 5, 0.35],
      [160, 7, 0.7],
      [186, 4, 0.5],
      [202, 1.5, 0.4],
    ] as const)
      pen.line(
        `M${-r} 0A${r} ${r * 0.22} 0 0 ${half} ${r} 0`,
        mix(colour, shine, 0.6),
        width,
        opacity,
      );
  };
  pen.glow(0, 0, 190, colour, 0.6);
  rings('1');
  pen.fill(disc(0, 0, 100), colour);
  pen.within(disc(0, 0, 100), () => {
    for (let y = -95; y < 90; y += 15)
      pen.line(
        `M-105 ${y}q105 26 210 0`,
        pen.pick([shine, shine, shadow]),
        pen.any(3, 12),
        pen.any(0.1, 0.35),
      );
  });
  pen.fill(
    disc(0, 0, 100.4),
    pen.around(55, -40, 165, [shine, 0.35], [shadow, 0], [shadow, 0.45], [shadow, 0.95]),
  );
  rings('0');
}

/** Flies to the right. */
export function starship(pen: Pen, hull: string, lit: string, drive: string): void {
  pen.fill(poly(-96, -9, -380, 0, -96, 9), pen.along(-96, 0, -380, 0, [drive, 0.8], [drive, 0]));
  pen.glow(-100, 0, 60, drive, 1, 34);
  pen.fill(
    poly(
      -98,
      -14,
      -70,
      -20,
      -84,
      -48,
      -64,
      -48,
      -30,
      -22,
      40,
      -16,
      112,
      2,
      60,
      14,
      -30,
      18,
      -70,
      40,
      -88,
      40,
      -72,
      16,
      -98,
      12,
    ),
    hull,
  );
  pen.fill(poly(-70, -20, -30, -22, 40, -16, 112, 2, 30, -4, -92, -6), lit);
  pen.fill(
    poly(30, -14, 46, -13, 70, -6, 36, -7) + times(6, (at) => box(-50 + at * 13, 3, 6, 3)),
    drive,
  );
}

/** A lit strip, with its bloom. */
export function strip(pen: Pen, path: string, colour: string, width: number, opacity = 1): void {
  pen.line(path, colour, width * 6, 0.08 * opacity);
  pen.line(path, colour, width * 2.8, 0.22 * opacity);
  pen.line(path, mix(colour, '#ffffff', 0.45), width, opacity);
}

export function screen(
  pen: Pen,
  light: Light,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const glowing = 0.15 + 0.85 * light.lit;
  pen.glow(x + width / 2, y + height / 2, width, light.lamp, 0.3 * glowing, height * 1.2);
  pen.fill(box(x, y, width, height), mix(light.land[2], light.lamp, 0.22 * glowing));
  const r = Math.min(width * 0.2, height * 0.36);
  const [cx, cy] = [x + width * 0.26, y + height / 2];
  const dial = `${disc(cx, cy, r)}${disc(cx, cy, r / 2)}M${cx} ${cy}l${r * 0.7} ${-r * 0.7}`;
  const trace = `M${x + width * 0.08} ${cy}${times(6, (at) => `L${x + width * (0.14 + at * 0.06)} ${y + height * pen.any(0.2, 0.8)}`)}`;
  const readings = times(
    4,
    (at) =>
      `M${x + width * 0.55} ${y + height * (0.23 + at * 0.18)}h${width * pen.any(0.12, 0.38)}`,
  );
  pen.line(box(x, y, width, height) + pen.pick([dial, trace]) + readings, light.lamp, 2, glowing);
}
