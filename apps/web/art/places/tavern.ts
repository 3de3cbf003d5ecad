import { mix } from '../tools/colour.ts';
import { DAY, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, band, box, disc, poly, spike, times } from '../tools/shapes.ts';
import { motes } from '../tools/sky.ts';
import { barrel, candle, chandelier, flame, lantern, stones } from '../tools/things.ts';

export const moods = {
  night: { ...NIGHT, land: ['#d08c48', '#66341f', '#150a09'], lamp: '#ffb347' },
  day: { ...DAY, land: ['#ead3a4', '#8a5f3c', '#22140f'], lamp: '#ffb85c', lit: 0.25 },
  dark: { ...NIGHT, land: ['#4a5f8a', '#232a47', '#070812'], lamp: '#ff6a3a', lit: 0 },
} satisfies Record<string, Light>;
const FLOOR = 590;

const warm = (light: Light, nearness: number, share = 0.25) =>
  mix(tone(light, nearness), light.lit ? light.lamp : light.shine, share);

function hearth(pen: Pen, light: Light): void {
  pen.fill(
    box(-92, -590, 184, 370) + box(-135, -220, 270, 220),
    pen.down(-590, 0, tone(light, 0.72), tone(light, 0.42)),
  );
  pen.fill(
    stones(pen, -90, -590, 170, 350, 44, 40) + stones(pen, -132, -210, 260, 200, 44, 44),
    light.land[0],
    0.25,
  );
  pen.fill(arch(0, 0, 170, 175), light.land[2]);
  pen.line(arch(0, 6, 184, 188), warm(light, 0.45, 0.12), 14);
  pen.glow(0, -30, 140, light.lamp, 0.8);
  if (light.lit)
    for (const [x, size] of [
      [-36, 24],
      [38, 27],
      [0, 42],
    ] as const)
      flame(pen, x, -12, size * (0.6 + 0.4 * light.lit), mix(light.lamp, '#ff5a1f', 0.4));
  pen.line('M-56 -6l100 -12M56 -6l-96 -14', light.land[2], 13);
  pen.fill(box(-152, -236, 304, 20), tone(light, 0.82));
  candle(pen, light, -120, -236, 30);
  candle(pen, light, 118, -236, 40);
  pen.line(
    'M-62 -405L62 -275m-26 -6l22 -22M62 -405L-62 -275m26 -6l-22 -22',
    warm(light, 0.1, 0.3),
    5,
  );
  pen.fill('M-38 -385h76v42q0 38 -38 54q-38 -16 -38 -54z', mix(tone(light, 0.6), '#a82424', 0.55));
  pen.line('M-36 -325l36 -32l36 32', warm(light, 0.1), 9);
}

function casement(pen: Pen, light: Light, x: number): void {
  const outline = arch(x, 430, 130, 200);
  pen.fill(outline, pen.down(230, 430, light.sky[1], light.sky[2]));
  pen.within(outline, () => {
    pen.glow(x + 22, 290, 80, light.shine, 0.8);
    if (x > 500) pen.fill(disc(x + 22, 290, 17), light.shine);
    pen.fill(spike(x - 40, 430, 110, 70) + spike(x + 46, 430, 100, 48), light.sky[0], 0.6);
    pen.line(
      times(12, (at) => `M${x - 210 + at * 26} 230l140 200m0 -200l-140 200`),
      tone(light, 0.8),
      1.6,
      0.7,
    );
  });
  pen.line(`${outline}M${x} 230v200m-76 3h152`, tone(light, 0.8), 9);
  pen.fill(
    poly(x - 60, 260, x + 64, 260, x + 400, 760, x + 90, 760),
    pen.down(260, 760, [light.shine, 0.3], [light.shine, 0]),
    1 - light.lit * 0.8,
  );
}

function mug(pen: Pen, light: Light, x: number, base: number): void {
  pen.fill(box(x - 11, base - 28, 22, 28), warm(light, 0.55, 0.15));
  pen.line(`M${x + 11} ${base - 22}q16 6 0 16`, warm(light, 0.55, 0.15), 4);
  pen.fill(disc(x - 5, base - 29, 8, 5) + disc(x + 6, base - 30, 7, 5), warm(light, 0, 0.5));
}

function bar(pen: Pen, light: Light): void {
  pen.fill(box(975, 225, 330, 260), tone(light, 0.72));
  for (const y of [305, 390]) {
    for (const [turn, dye] of ['#3f9a55', '#e8a030', '#a82f3a'].entries()) {
      const bottle = (at: number) => {
        const [x, height] = [1000 + at * 78 + turn * 24 + pen.any(-3, 3), pen.any(32, 46)];
        return arch(x, y, 17, height) + box(x - 3, y - height - 14, 6, 18);
      };
      pen.fill(times(4, bottle), mix(tone(light, 0.5), dye, light.lit ? 0.65 : 0.2));
    }
    pen.fill(box(965, y, 350, 9), warm(light, 0.55, 0.12));
  }
  for (const [x, y] of [
    [1385, 425],
    [1510, 425],
    [1447, 320],
  ] as const) {
    pen.fill(disc(x, y, 60), tone(light, 0.55));
    pen.line(
      `${disc(x, y, 57)}${disc(x, y, 46)}M${x - 16} ${y - 42}v84m32 0v-84M${x} ${y + 16}v22`,
      tone(light, 0.82),
      4,
    );
  }
  pen.fill(box(985, 495, 615, 150), tone(light, 0.8));
  pen.line(
    times(6, (at) => box(1005 + at * 102, 522, 82, 96)),
    tone(light, 0.62),
    3,
  );
  pen.fill(box(968, 480, 632, 18), warm(light, 0.5, 0.2));
  for (const x of [1020, 1065, 1250]) mug(pen, light, x, 480);
  for (const x of [1080, 1240, 1400])
    pen.line(
      `M${x - 26} 575h52M${x - 18} 578l-12 104M${x + 18} 578l12 104M${x - 24} 640h48`,
      tone(light, 0.95),
      11,
    );
}

function table(pen: Pen, light: Light): void {
  pen.line(
    'M-80 -80L60 0M80 -80L-60 0M-190 -44h64M-180 -44l-6 48M-136 -44l6 48M126 -44h64M136 -44l-6 48M180 -44l6 48',
    tone(light, 0.95),
    12,
  );
  pen.fill(disc(0, -84, 132, 20), tone(light, 0.9));
  pen.fill(
    disc(0, -93, 132, 18),
    pen.around(0, -93, 140, warm(light, 0.4, 0.3), tone(light, 0.65)),
  );
  mug(pen, light, -66, -90);
  mug(pen, light, 58, -94);
  candle(pen, light, 0, -92, 34);
}

export function draw(pen: Pen, light: Light): void {
  const timber = tone(light, 0.8);
  pen.seed(7);
  pen.fill(
    band(),
    pen.around(790, 470, 950, tone(light, 0.02), tone(light, 0.42), tone(light, 0.75)),
  );
  pen.fill(stones(pen, 0, 200, 640, 280, 50, 22), light.land[1], 0.25);
  pen.fill(band(480, FLOOR), tone(light, 0.62));
  pen.line(
    times(40, (at) => `M${at * 40} 484V${FLOOR}`),
    timber,
    2,
  );
  pen.line(
    'M0 480H1600M0 190H1600M170 100V590M440 100V590M945 100V590M1330 100V590M170 290L70 190M170 290L270 190M440 290L340 190',
    timber,
    20,
  );
  pen.fill(band(FLOOR), pen.down(FLOOR, 900, tone(light, 0.55), tone(light, 0.82), light.land[2]));
  pen.line(
    times(27, (at) => `M${at * 62} ${FLOOR}L${at * 170 - 1400} 900`),
    light.land[2],
    2,
    0.45,
  );
  pen.at(790, FLOOR + 6, 1, () => hearth(pen, light));
  casement(pen, light, 552);
  casement(pen, light, 305);
  bar(pen, light);
  pen.glow(790, 650, 420, light.lamp, 0.12 + 0.35 * light.lit, 110);
  pen.fill(band(0, 104), tone(light, 0.9));
  pen.line(
    times(9, (at) => `M${at * 200} 108L${at * 280 - 320} -20`),
    tone(light, 0.72),
    28,
  );
  pen.fill(band(96, 126), tone(light, 0.84));
  chandelier(pen, light, 560, 190, 0.85);
  pen.line('M1040 120v40', light.land[2], 3);
  lantern(pen, light, 1040, 190, 0.95, light.land[2]);
  // A dog, asleep by the fire.
  pen.fill('M838 652q-4 -34 44 -36q30 0 42 14q22 -12 34 6l18 8q2 8 -8 8z', tone(light, 0.92));
  pen.line('M842 646q-30 8 -34 -10M934 628l-6 14', tone(light, 1), 7);
  barrel(pen, 70, 690, 170, tone(light, 0.74), light.land[2]);
  pen.at(470, 700, 1.1, () => table(pen, light));
  pen.at(1330, 860, 1.4, () => table(pen, light));
  motes(pen, 720, 440, 220, 130, light.lit ? light.lamp : light.shine, 14);
}
