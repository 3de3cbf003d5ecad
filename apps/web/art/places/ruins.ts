import { mix } from '../tools/colour.ts';
import { boulder, bough, foliage, grass, hills, ridge, rugged, tree } from '../tools/land.ts';
import { bright, DAY, DUSK, dyed, MIST, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, box, disc, lancet, poly, times } from '../tools/shapes.ts';
import { birds, haze, motes, sky, weather } from '../tools/sky.ts';
import { stones } from '../tools/things.ts';

export const moods = {
  night: {
    ...NIGHT,
    sky: ['#120d2e', '#33326e', '#7f86b8'],
    land: ['#5d6199', '#272650', '#080716'],
    shine: '#e6e2ff',
  },
  day: { ...DAY, land: ['#b0c8cc', '#62866a', '#15261d'] },
  dusk: {
    ...DUSK,
    sky: ['#3a2440', '#c8593f', '#ffd37e'],
    land: ['#dd8a58', '#6e3438', '#1a0e18'],
  },
  mist: MIST,
} satisfies Record<string, Light>;

/** A broken wall. Whatever `openings` draws is sky, so the wall is a clip with holes in it. */
function wall(pen: Pen, light: Light, top: number[], openings: string, nearness: number): void {
  const [left = 0, right = 0] = [top[0], top.at(-2)];
  // Masonry breaks along its courses.
  const steps = rugged(pen, top, 0.12, 2).map((value, at) => `${at % 2 ? 'V' : 'H'}${value}`);
  pen.within(`M${left} 640${steps.join('')}V640z${openings}`, () => {
    pen.fill(
      box(left, 0, right - left, 640),
      pen.down(
        100,
        640,
        dyed(
          light,
          nearness,
          light.lit ? mix(light.shine, light.land[1], 0.45 + light.lit * 0.5) : '#d9b99a',
        ),
        tone(light, nearness + 0.12),
      ),
    );
    const courses = () => stones(pen, left, 90, right - left, 540, 36, (right - left) / 7);
    pen.fill(courses(), light.shine, 0.09);
    pen.fill(courses(), light.land[2], 0.18);
    pen.line(openings, tone(light, nearness + 0.2), 30, 0.55);
    pen.line(openings, bright(light, nearness, 0.45), 7);
  });
}

function ivy(pen: Pen, light: Light, x: number, y: number, length: number): void {
  const leaves = times(length / 6, () => {
    const down = pen.any() ** 1.6;
    return disc(x + pen.any(-34, 34) * (1.1 - down), y + down * length, pen.any(4, 9));
  });
  pen.fill(leaves, dyed(light, 0.75, '#2f6b35'));
}

function column(pen: Pen, light: Light, x: number, base: number, height: number): void {
  const paint = pen.along(
    x - 45,
    0,
    x + 45,
    0,
    ...(x < 800 ? [tone(light, 0.92), tone(light, 0.68)] : [tone(light, 0.68), tone(light, 0.92)]),
  );
  pen.fill(
    poly(
      x - 42,
      base,
      ...rugged(pen, [x - 37, base - height, x + 37, base - height + 44], 0.3, 2),
      x + 42,
      base,
    ) +
      box(x - 52, base - 22, 104, 22) +
      box(x - 64, base, 128, 40),
    paint,
  );
  pen.line(
    times(4, (at) => `M${x - 24 + at * 16} ${base - 30}V${base - height + 70}`),
    light.land[2],
    4,
    0.5,
  );
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, 560, light.stars ? [800, 262] : [1060, 150], 430);
  pen.seed(33);
  pen.fill(
    ridge(pen, [430, 400, 470, 510, 490, 440, 460], 0.08),
    pen.down(400, 580, tone(light, 0.1), light.sky[2]),
  );
  pen.fill(
    hills(520, 545, 560, 530, 505) +
      times(12, (at) => tree(pen, at * 140 + pen.any(0, 60), 560, pen.any(50, 90))),
    tone(light, 0.22),
  );
  haze(pen, 480, 580, light.sky[2], 0.45);
  const arcade = (from: number) => times(3, (at) => lancet(from + at * 125, 640, 78, 210));
  wall(pen, light, [130, 560, 190, 380, 400, 350, 480, 400, 600, 370], arcade(270), 0.4);
  wall(pen, light, [1000, 330, 1130, 390, 1260, 370, 1330, 470, 1440, 580], arcade(1110), 0.4);
  wall(
    pen,
    light,
    [580, 330, 650, 210, 790, 90, 870, 140, 930, 250, 1020, 300],
    disc(800, 262, 84) +
      lancet(800, 640, 150, 250) +
      lancet(655, 530, 44, 160) +
      lancet(945, 530, 44, 160),
    0.56,
  );
  const tracery = times(6, (at) =>
    disc(800 + 55 * Math.sin((at * Math.PI) / 3), 262 + 55 * Math.cos((at * Math.PI) / 3), 27),
  );
  pen.line(tracery + disc(800, 262, 28), tone(light, 0.62), 5.5);
  for (const [x, y, length] of [
    [612, 300, 220],
    [700, 175, 130],
    [985, 295, 240],
    [230, 378, 130],
    [1240, 375, 150],
  ] as const)
    ivy(pen, light, x, y, length);
  pen.fill(
    hills(610, 625, 618, 628, 600),
    pen.down(600, 900, tone(light, 0.55), tone(light, 0.8), light.land[2]),
  );
  pen.fill(
    poly(728, 620, 872, 620, 1010, 860, 590, 860),
    pen.down(620, 860, [light.shine, 0.35], [light.shine, 0]),
  );
  pen.line(
    times(4, (at) => `M${720 - at * 22} ${632 + at * 17}h${160 + at * 44}`),
    tone(light, 0.85),
    5,
    0.6,
  );
  pen.fill(
    [200, 560, 620, 1000, 1060, 1380].map((x) => boulder(pen, x, 650, pen.any(24, 50))).join('') +
      foliage(pen, 450, 625, 70, 30) +
      foliage(pen, 1170, 628, 80, 30),
    tone(light, 0.7),
  );
  pen.fill(bough(pen, 1530, 790, 250, -0.1, 30, 5), tone(light, 0.92));
  column(pen, light, 110, 770, 560);
  column(pen, light, 400, 730, 230);
  column(pen, light, 1230, 740, 170);
  pen.at(1080, 745, 1, () => pen.fill(arch(0, 0, 52, 80), tone(light, 0.86)), 9);
  pen.fill(
    grass(pen, 0, 600, 790, 70, 50) + grass(pen, 1000, 1600, 795, 70, 50),
    tone(light, 0.92),
  );
  if (light.stars) motes(pen, 800, 560, 380, 90, '#b8ffe6', 18);
  birds(pen, 520, 190, tone(light, 0.85));
  weather(pen, light);
}
