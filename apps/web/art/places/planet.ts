import { mix } from '../tools/colour.ts';
import { boulder, glitter, hills, ridge, rugged } from '../tools/land.ts';
import { bright, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, disc, dot, poly, times } from '../tools/shapes.ts';
import { haze, motes, stars, wisps } from '../tools/sky.ts';
import { giant, starship, strip } from '../tools/space.ts';

export const moods = {
  dusk: {
    sky: ['#131a4f', '#2a8a9a', '#ffc9a0'],
    land: ['#d98a9a', '#5f3478', '#120a26'],
    shine: '#ffe0c4',
    lamp: '#5ff5e0',
    lit: 0.7,
    stars: true,
  },
  day: {
    sky: ['#2f8f8a', '#b5dc9a', '#fff0b0'],
    land: ['#eab088', '#b04a48', '#2a0e20'],
    shine: '#fffad6',
    lamp: '#5fe8ff',
    lit: 0.2,
  },
  night: {
    sky: ['#07051f', '#2c1a66', '#a04ab8'],
    land: ['#6f3fa8', '#22195a', '#050416'],
    shine: '#d8c0ff',
    lamp: '#6fffc0',
    lit: 1,
    stars: true,
  },
} satisfies Record<string, Light>;

/** A horn of rock that leans by `bend` at its tip. */
function horn(
  pen: Pen,
  light: Light,
  x: number,
  base: number,
  height: number,
  bend: number,
  nearness: number,
): void {
  const width = height * 0.15;
  const right = `Q${x + width * 0.1} ${base - height * 0.55} ${x + width} ${base}`;
  const tip = `${x + bend} ${base - height}`;
  pen.fill(
    `M${x - width} ${base}Q${x - width * 0.9} ${base - height * 0.65} ${tip}${right}z`,
    pen.down(base - height, base, tone(light, nearness + 0.08), tone(light, nearness - 0.06)),
  );
  pen.fill(
    `M${x + width * 0.4} ${base}Q${x - width * 0.3} ${base - height * 0.55} ${tip}${right}z`,
    light.shine,
    0.16,
  );
}

function island(pen: Pen, light: Light, x: number, y: number, size: number): void {
  pen.fill(
    poly(
      ...rugged(
        pen,
        [
          x - size,
          y,
          x + size,
          y,
          x + size * 0.4,
          y + size * 0.6,
          x,
          y + size * 1.4,
          x - size * 0.5,
          y + size * 0.5,
          x - size,
          y,
        ],
        0.1,
        2,
      ),
    ),
    tone(light, 0.36),
  );
  pen.fill(disc(x, y, size, size * 0.13), bright(light, 0.25));
  pen.fill(boulder(pen, x + size * 0.6, y + size * 1.5, size * 0.16), tone(light, 0.36));
}

/** Something between a tree and a jellyfish. */
function parasol(
  pen: Pen,
  light: Light,
  x: number,
  base: number,
  scale: number,
  nearness: number,
): void {
  pen.at(x, base, scale, () => {
    pen.glow(30, -290, 210, light.lamp, 0.45 * light.lit, 150);
    pen.fill(disc(30, -300, 106, 17), mix(tone(light, nearness), light.lamp, 0.75));
    pen.fill(
      'M-18 0C10 -90 -34 -170 22 -305h18C-8 -170 30 -90 20 0zM-80 -300C-60 -385 120 -385 140 -300Q30 -322 -80 -300z',
      tone(light, nearness),
    );
    const threads = Array.from(
      { length: 9 },
      (_, at) => [-62 + at * 23, pen.any(30, 120)] as const,
    );
    pen.line(threads.map(([at, length]) => `M${at} -292v${length}`).join(''), light.lamp, 1.3, 0.6);
    strip(
      pen,
      threads.map(([at, length]) => dot(at, length - 292)).join('') +
        times(8, () => dot(pen.any(-25, 85), pen.any(-345, -322))),
      light.lamp,
      4.5,
    );
  });
}

export function draw(pen: Pen, light: Light): void {
  pen.seed(19);
  pen.fill(band(), pen.down(0, 540, ...light.sky));
  if (light.stars) stars(pen, 480, 220);
  pen.seed(20);
  pen.at(
    850,
    270,
    1.85,
    () => giant(pen, mix(light.sky[2], '#ff8f7a', 0.4), light.shine, light.sky[1], true),
    -22,
  );
  pen.at(570, 130, 0.3, () => giant(pen, light.shine, '#ffffff', light.sky[1], false));
  haze(pen, 300, 540, light.sky[2], 0.9);
  wisps(pen, 330, 460, light.shine, 0.35);
  pen.fill(ridge(pen, [470, 440, 490, 510, 520, 500, 460, 480], 0.1), tone(light, 0.04));
  for (const [x, height, bend] of [
    [200, 260, 90],
    [620, 210, 70],
    [690, 120, 40],
    [1010, 170, -40],
    [1380, 280, -80],
  ] as const)
    horn(pen, light, x, 540, height, bend, 0.16);
  island(pen, light, 1230, 200, 70);
  island(pen, light, 1090, 340, 30);
  island(pen, light, 330, 250, 44);
  pen.fill(
    band(538),
    pen.down(
      538,
      760,
      mix(light.sky[2], light.lamp, 0.35),
      mix(light.sky[1], light.lamp, 0.3),
      tone(light, 0.6),
    ),
  );
  glitter(pen, 850, 544, 740, 200, light.shine);
  pen.fill(
    'M0 530Q400 520 700 572Q560 590 640 620Q400 680 0 680zM1600 530Q1200 540 880 588Q1000 600 1010 630Q1300 680 1600 680z',
    pen.down(530, 680, tone(light, 0.36), tone(light, 0.56)),
  );
  for (const [x, height, bend] of [
    [450, 440, 190],
    [350, 260, 90],
    [1480, 420, -110],
  ] as const)
    horn(pen, light, x, 600, height, bend, 0.48);
  pen.line('M950 566l-12 22M1010 566l10 22', tone(light, 0.75), 3);
  pen.at(975, 558, -0.55, () =>
    pen.within(poly(-100, -60, 120, -60, 120, 20, -100, 20), () =>
      starship(pen, tone(light, 0.72), bright(light, 0.3, 0.7), light.lamp),
    ),
  );
  pen.fill(hills(660, 700, 760, 710, 650), pen.down(650, 900, tone(light, 0.76), light.land[2]));
  for (const [x, base, scale] of [
    [110, 740, 1.5],
    [590, 740, 0.72],
    [1300, 740, -1.15],
    [1060, 750, -0.5],
  ] as const)
    parasol(pen, light, x, base, scale, 0.88);
  motes(pen, 800, 620, 700, 110, light.lamp, 30);
}
