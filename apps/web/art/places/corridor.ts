import { mix } from '../tools/colour.ts';
import { bright, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, dot, onFloor, onWall, poly, seen, times } from '../tools/shapes.ts';
import { motes } from '../tools/sky.ts';
import { ABOARD, screen, strip } from '../tools/space.ts';
import { crate } from '../tools/things.ts';

export const moods = ABOARD;

/** Half of the corridor's eight-sided section, from the ceiling round to the floor. */
const SECTION = [
  [-2, -470],
  [380, -470],
  [620, -220],
  [620, 220],
  [420, 440],
  [-2, 440],
] as const;
const section = (z: number) => `M${SECTION.map(([x, y]) => seen(x, y, z).join(' ')).join(' ')}`;
const run = (x: number, y: number, near: number, far: number) =>
  `M${[...seen(x, y, near), ...seen(x, y, far)].join(' ')}`;

function stretch(pen: Pen, light: Light, near: number, far: number): void {
  const nearness = 0.05 + 0.62 / near ** 0.9;
  const shades = [0.14, 0.06, -0.08, 0.1, 0.02];
  shades.forEach((shade, at) => {
    const corners = SECTION.slice(at, at + 2);
    const outline = [
      ...corners.map(([x, y]) => seen(x, y, near)),
      ...corners.reverse().map(([x, y]) => seen(x, y, far)),
    ];
    pen.fill(poly(...outline.flat()), tone(light, Math.min(1, nearness + shade)));
  });
  const [from, to] = [near + (far - near) * 0.28, near + (far - near) * 0.8];
  const port = onWall(620, -170, 70, from, to);
  pen.fill(port, pen.down(-170 / from, 70 / from, light.sky[0], light.sky[1]));
  pen.line(
    times(12, () => dot(...seen(620, pen.any(-160, 60), pen.any(from, to)))),
    '#ffffff',
    2.4,
    0.9,
  );
  pen.line(port, tone(light, Math.min(1, nearness + 0.2)), 12 / near);
  pen.line(run(620, 140, from, to), mix(tone(light, nearness), '#ffb030', 0.6), 16 / near);
  pen.line(
    run(480, -360, near, far) + run(525, -315, near, far),
    bright(light, nearness, 0.12),
    17 / near,
  );
  pen.line(
    times(
      7,
      (at) =>
        `M0 ${440 / (near + ((far - near) * at) / 7)}h${240 / (near + ((far - near) * at) / 7)}`,
    ) + run(240, 440, near, far),
    light.land[2],
    4 / near,
    0.45,
  );
  pen.glow(0, -440 / from, 520 / from, light.shine, 0.3 * light.lit, 240 / from);
  pen.fill(onFloor(-470, -2, 130, from, to), mix(tone(light, nearness), light.shine, light.lit));
  strip(pen, run(415, 436, from, to), light.lamp, 6 / near, 0.4 + 0.6 * light.lit);
  pen.line(section(near), tone(light, Math.min(1, nearness + 0.2)), 62 / near);
  pen.line(section(near * 1.05), bright(light, nearness - 0.1, 0.2), 5 / near);
}

export function draw(pen: Pen, light: Light): void {
  pen.seed(5);
  pen.fill(band(), tone(light, 0.8));
  pen.at(800, 390, 1, () => {
    pen.fill(box(-170, -130, 340, 260), tone(light, 0.2));
    const door = poly(-42, -78, 42, -78, 70, -46, 70, 110, -70, 110, -70, -46);
    pen.fill(door, tone(light, 0.42));
    pen.line(door, '#e8b030', 9);
    pen.line(
      `M0 -78V110M-62 60H62${times(7, (at) => `M-75 ${-34 + at * 21}l10 -8M65 ${-34 + at * 21}l10 -8`)}`,
      light.land[2],
      4,
      0.8,
    );
    pen.fill(box(-22, -100, 44, 9), light.lamp);
    pen.fill(disc(0, 4, 30), tone(light, 0.7));
    strip(pen, disc(0, 4, 20), light.lamp, 4);
    screen(pen, light, 92, -24, 40, 32);
    pen.mirrored(() => {
      for (const [near, far] of [
        [2.9, 4],
        [2.05, 2.9],
        [1.42, 2.05],
        [0.96, 1.42],
        [0.62, 0.96],
      ] as const)
        stretch(pen, light, near, far);
    });
    pen.glow(0, 0, 380, light.lamp, 0.4);
    pen.glow(0, 230, 130, light.lamp, 0.3, 170);
  });
  crate(pen, 545, 650, 84, tone(light, 0.66), tone(light, 0.4));
  crate(pen, 470, 700, 104, tone(light, 0.76), tone(light, 0.5));
  if (light.lit === 1 && !light.weather) return;
  // Something has gone wrong here.
  pen.line('M600 50q70 260 210 10M900 60q-10 170 50 230M640 56q20 130 -20 200', light.land[2], 6);
  pen.glow(950, 292, 90, light.shine, 0.9);
  motes(pen, 955, 330, 30, 46, '#ffe9a8', 14);
  for (const x of [560, 800, 1040]) pen.glow(x, 600, 300, light.shine, 0.16, 80);
}
