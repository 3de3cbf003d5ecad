import { mix } from '../tools/colour.ts';
import { pine, ridge, rugged } from '../tools/land.ts';
import { bright, DAY, DUSK, MIST, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, box, poly, times } from '../tools/shapes.ts';
import { birds, haze, sky, weather } from '../tools/sky.ts';
import { battlements, flame, glass } from '../tools/things.ts';

export const moods = {
  day: { ...DAY, land: ['#8fb2d6', '#41658f', '#0f1d30'], shine: '#fffaf0' },
  dusk: { ...DUSK, shine: '#ffc7a0' },
  night: NIGHT,
  snow: {
    ...MIST,
    sky: ['#4f6180', '#94a6bf', '#dde5ee'],
    land: ['#a9b9cf', '#586b8a', '#151d2e'],
    shine: '#f4f8ff',
    weather: 'snow',
  },
} satisfies Record<string, Light>;

function peak(
  pen: Pen,
  light: Light,
  x: number,
  top: number,
  spread: number,
  nearness: number,
): void {
  const [foot, line] = [640, top + (640 - top) * 0.42];
  const outline = poly(
    ...rugged(
      pen,
      [
        x - spread,
        foot,
        x - spread * 0.42,
        line,
        x,
        top,
        x + spread * 0.36,
        line - 20,
        x + spread,
        foot,
      ],
      0.11,
    ),
  );
  pen.fill(
    outline,
    pen.down(
      top,
      foot,
      tone(light, nearness + 0.12),
      tone(light, nearness),
      tone(light, nearness / 2),
    ),
  );
  pen.within(outline, () => {
    const snowline = Array.from({ length: 25 }, (_, at) => [
      x + (at - 12) * spread * 0.05,
      line + (at % 2 ? pen.any(0, 70) : pen.any(-60, 0)),
    ]);
    pen.fill(
      poly(x - spread, top, ...rugged(pen, snowline.flat(), 0.15, 1), x + spread, top),
      bright(light, nearness, light.stars ? 0.55 : 0.9),
    );
    const spine = rugged(
      pen,
      [x, top, x + 24, top + 90, x - 40, line, x + 30, line + 110, x - 70, foot],
      0.2,
      2,
    );
    pen.fill(
      poly(...spine, x - spread, foot, x - spread, top),
      pen.down(top, foot, [tone(light, 0.5), 0.62], [tone(light, 0.5), 0.5], [light.land[0], 0]),
    );
    const gully = () => {
      const [at, y] = [x + spread * pen.any(-0.25, 0.3), pen.any(top + 60, line)];
      return poly(
        at,
        y,
        at + (at - x) * 0.3 + 9,
        y + 34,
        at + (at - x) * 0.45,
        y + 70,
        at + (at - x) * 0.2,
        y + 36,
      );
    };
    pen.fill(times(12, gully), tone(light, nearness + 0.22), 0.55);
  });
}

function cliff(pen: Pen, light: Light, corners: number[], side: number, nearness: number): void {
  const outline = poly(...rugged(pen, corners, 0.13), side, 900);
  pen.fill(outline, pen.down(300, 900, tone(light, nearness), tone(light, nearness + 0.15)));
  const ledge = () => {
    const [x, y, way] = [Math.abs(side - pen.any(60, 640)), pen.any(300, 760), side ? -1 : 1];
    return poly(
      x,
      y,
      x + way * pen.any(40, 90),
      y + 16,
      x + way * 50,
      y + pen.any(70, 150),
      x + way * 34,
      y + 30,
    );
  };
  pen.within(outline, () => pen.fill(times(22, ledge), light.shine, 0.07));
}

function ropeBridge(pen: Pen, colour: string): void {
  const sag = (share: number) => 520 + 180 * share * (1 - share);
  pen.line('M590 520q215 90 430 0', colour, 7);
  pen.line(
    `M590 482q215 96 430 0${times(21, (at) => `M${590 + at * 21.5} ${sag(at / 20) + 4}v-39`)}`,
    colour,
    2,
  );
  pen.line('M590 530v-62M1020 530v-62', colour, 8);
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, 560, [1020, 130], 290);
  pen.seed(14);
  if (light.stars)
    for (const [x, y, colour] of [
      [420, 150, '#4dffb8'],
      [760, 110, '#4de0d0'],
      [1260, 130, '#9a7dff'],
    ] as const)
      pen.at(x, y, 1, () => pen.glow(0, 0, 460, colour, 0.42, 100), -12);
  peak(pen, light, 1230, 230, 480, 0.03);
  peak(pen, light, 380, 210, 520, 0.05);
  peak(pen, light, 770, 110, 560, 0.16);
  haze(pen, 420, 590, light.sky[2], 0.35);
  pen.fill(
    ridge(pen, [440, 480, 540, 600, 640, 590, 520, 470, 430]),
    pen.down(480, 800, tone(light, 0.34), tone(light, 0.16)),
  );
  pen.fill(
    times(30, (at) => pine(pen, 500 + at * 21, 640 - Math.abs(at - 14) * 6, pen.any(36, 60))),
    tone(light, 0.3),
  );
  pen.fill(
    'M400 560L800 700L1200 560V900H400z',
    pen.down(600, 820, tone(light, 0.38), tone(light, 0.56)),
  );
  pen.fill(
    'M800 640C760 670 860 690 790 730S740 790 700 830H900C830 780 880 750 850 715S790 670 808 640z',
    pen.down(640, 830, light.sky[2], light.sky[1]),
  );
  pen.fill(
    times(14, (at) =>
      pine(
        pen,
        at < 7 ? 570 + at * 27 : 690 + at * 27,
        790 - Math.abs(at - 6.5) * 12,
        pen.any(80, 120),
      ),
    ),
    tone(light, 0.56),
  );
  haze(pen, 560, 650, mix(light.sky[2], light.land[0], 0.5), 0.35);
  ropeBridge(pen, tone(light, 0.8));
  pen.fill(
    poly(1062, 520, 1070, 372, 1126, 372, 1134, 520) +
      box(1060, 356, 77, 22) +
      battlements(1060, 356, 77, 11),
    pen.along(1060, 0, 1134, 0, bright(light, 0.6, 0.2), tone(light, 0.72)),
  );
  pen.fill(arch(1092, 425, 11, 24) + arch(1092, 505, 20, 38), glass(light, 0.7));
  if (light.lit) flame(pen, 1098, 346, 15, light.lamp);
  cliff(pen, light, [0, 250, 200, 320, 330, 470, 610, 522, 560, 640, 660, 760, 640, 900], 0, 0.66);
  cliff(
    pen,
    light,
    [1600, 270, 1400, 350, 1260, 490, 1000, 520, 1060, 650, 950, 780, 980, 900],
    1600,
    0.66,
  );
  pen.fill(
    (
      [
        [400, 500, 130],
        [450, 515, 96],
        [350, 490, 100],
        [1230, 510, 120],
        [1290, 480, 150],
      ] as const
    )
      .map(([x, y, height]) => pine(pen, x, y, height))
      .join(''),
    tone(light, 0.72),
  );
  pen.fill(
    ridge(pen, [700, 740, 790, 810, 790, 750, 690], 0.08) +
      pine(pen, 90, 780, 560) +
      pine(pen, 240, 800, 380) +
      pine(pen, 1510, 780, 520) +
      pine(pen, 1390, 800, 320),
    tone(light, 0.94),
  );
  if (light.orb === 'sun') birds(pen, 560, 170, tone(light, 0.7), 3);
  weather(pen, light);
}
