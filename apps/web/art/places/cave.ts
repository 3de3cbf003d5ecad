import { mix } from '../tools/colour.ts';
import { boulder, glitter, rugged } from '../tools/land.ts';
import { bright, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, poly, times } from '../tools/shapes.ts';
import { haze, motes, weather } from '../tools/sky.ts';

export const moods = {
  eerie: {
    sky: ['#1a1a52', '#2f6fa8', '#8ff2ee'],
    land: ['#3f9cc0', '#232c66', '#070718'],
    shine: '#a8f5f2',
    lamp: '#d58cff',
    lit: 1,
  },
  day: {
    sky: ['#22402f', '#6f9c78', '#f3f2c4'],
    land: ['#94b088', '#3a5448', '#0b1413'],
    shine: '#fff6cc',
    lamp: '#7fe0c0',
    lit: 0.3,
  },
  fire: {
    sky: ['#2a0a10', '#b02f14', '#ffc24a'],
    land: ['#e0601f', '#5c1719', '#100508'],
    shine: '#ffc868',
    lamp: '#ff7038',
    lit: 1,
    weather: 'embers',
  },
} satisfies Record<string, Light>;
const LAKE = 580;

const dripstone = (x: number, y: number, width: number, length: number) =>
  `M${x - width} ${y}q${width * 0.7} ${length * 0.2} ${width * 0.92} ${length}h${width * 0.12}q${width * 0.2} ${-length * 0.8} ${width * 0.96} ${-length}z`;

/** One ring of the cavern's walls, with what hangs from it and what rises to meet that. */
function vault(
  pen: Pen,
  light: Light,
  half: number,
  top: number,
  floor: number,
  nearness: number,
): void {
  const roof = (x: number) => top + (floor - top) * (Math.abs(x - 800) / half) ** 3.2 * 0.8;
  const edge = Array.from({ length: 11 }, (_, at) => 800 + (at / 5 - 1) * half).flatMap((x) => [
    x,
    roof(x),
  ]);
  const size = 0.5 + nearness;
  const rock = poly(
    -200,
    -100,
    -200,
    floor,
    840 - half,
    floor,
    ...rugged(pen, edge, 0.16, 2),
    760 + half,
    floor,
    1800,
    floor,
    1800,
    -100,
  );
  const paint = pen.around(
    800,
    480,
    half * 1.7,
    bright(light, nearness - 0.12, 0.1),
    tone(light, nearness - 0.05),
    tone(light, Math.min(1, nearness + 0.12)),
  );
  pen.fill(rock, paint);
  pen.fill(
    times(22, () => {
      const x = 800 + half * pen.any(-0.92, 0.92);
      return dripstone(x, roof(x) - 45, pen.any(18, 36) * size, 50 + pen.any(20, 130) * size);
    }),
    paint,
  );
  pen.fill(
    times(10, (at) =>
      dripstone(
        800 + (at % 2 ? 1 : -1) * half * pen.any(0.66, 1),
        floor,
        pen.any(26, 46) * size,
        -pen.any(50, 190) * size,
      ),
    ),
    paint,
  );
}

function crystals(pen: Pen, light: Light, x: number, base: number, scale: number): void {
  pen.glow(x, base - 50 * scale, 260 * scale, light.lamp, 0.55 * light.lit);
  for (const [turn, height] of [
    [-52, 70],
    [44, 84],
    [-24, 120],
    [20, 104],
    [-3, 160],
  ] as const)
    pen.at(
      x + turn * 0.4 * scale,
      base,
      scale,
      () => {
        pen.fill(
          poly(-10, 0, -17, 26 - height, 0, -height, 17, 26 - height, 10, 0),
          pen.down(-160, 0, light.lamp, mix(light.lamp, light.land[2], 0.65)),
        );
        pen.fill(
          poly(0, 0, 3, 30 - height, 0, -height, 17, 26 - height, 10, 0),
          pen.down(-160, 0, ['#ffffff', 0.75], ['#ffffff', 0]),
        );
      },
      turn,
    );
  pen.fill(
    boulder(pen, x, base + 22 * scale, 70 * scale * 0.7) +
      boulder(pen, x + 50 * scale, base + 22 * scale, 34 * scale),
    tone(light, 0.85),
  );
}

export function draw(pen: Pen, light: Light): void {
  pen.seed(12);
  pen.fill(band(), pen.around(810, 470, 460, light.sky[2], light.sky[1], light.sky[0]));
  pen.fill(
    poly(790, 180, 835, 180, 858, LAKE, 770, LAKE),
    pen.down(180, LAKE, [light.shine, 0.3], light.shine),
  );
  pen.line(
    times(16, () => `M${pen.any(785, 842)} ${pen.any(240, 470)}v${pen.any(40, 110)}`),
    '#ffffff',
    2.5,
    0.55,
  );
  pen.fill(band(LAKE), pen.down(LAKE, 860, light.sky[2], light.sky[1], light.sky[0]));
  pen.reflected(LAKE, 0.5, () => vault(pen, light, 270, 235, LAKE, 0.16));
  pen.glow(812, LAKE, 190, '#ffffff', 0.7, 60);
  pen.fill(
    poly(
      ...rugged(
        pen,
        [
          330, 440, 620, 385, 820, 368, 1020, 395, 1280, 460, 1280, 600, 1060, 520, 960, 425, 810,
          398, 660, 420, 560, 510, 330, 600,
        ],
        0.07,
        2,
      ),
    ),
    tone(light, 0.32),
  );
  vault(pen, light, 430, 140, LAKE + 30, 0.42);
  haze(pen, 500, 610, light.sky[2], 0.25);
  glitter(pen, 812, LAKE + 8, 780, 170, light.shine);
  crystals(pen, light, 1010, 610, 0.85);
  vault(pen, light, 620, 50, 690, 0.68);
  crystals(pen, light, 580, 670, 1.25);
  pen.fill(
    poly(
      0,
      900,
      ...rugged(pen, [0, 670, 420, 690, 760, 790, 1150, 700, 1600, 670], 0.07),
      1600,
      900,
    ),
    tone(light, 0.88),
  );
  vault(pen, light, 840, -50, 900, 0.92);
  crystals(pen, light, 1290, 740, 1.5);
  crystals(pen, light, 250, 750, 0.8);
  motes(pen, 800, 420, 380, 180, light.shine, 30);
  weather(pen, light);
}
