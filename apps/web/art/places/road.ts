import { mix } from '../tools/colour.ts';
import { boulder, bough, foliage, grass, hills, pine, ridge, tree } from '../tools/land.ts';
import { bright, DAY, DUSK, dyed, NIGHT, STORM, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, disc, poly, spike, times } from '../tools/shapes.ts';
import { birds, haze, sky, weather } from '../tools/sky.ts';
import { castle, glass, houses, lantern } from '../tools/things.ts';

export const moods = {
  dusk: DUSK,
  day: { ...DAY, land: ['#a3c3d3', '#5c9455', '#12281c'] },
  night: NIGHT,
  storm: STORM,
} satisfies Record<string, Light>;

function windmill(pen: Pen, light: Light): void {
  const colour = tone(light, 0.5);
  pen.fill(poly(-24, 10, -14, -80, 14, -80, 24, 10) + spike(0, -79, 38, 22), colour);
  pen.fill(arch(0, -20, 8, 16), glass(light, 0.5));
  for (const turn of [25, 115, 205, 295])
    pen.at(
      0,
      -78,
      1,
      () =>
        pen.line(
          `M0 0V-76h16v58h-16M8 -76v58${times(4, (at) => `M0 ${-30 - at * 12}h16`)}`,
          colour,
          2,
        ),
      turn,
    );
}

function signpost(pen: Pen, light: Light): void {
  const wood = dyed(light, 0.85, '#4a2f1c');
  pen.line('M0 0L4 -250h-62', wood, 13);
  pen.fill(
    poly(-24, -205, 86, -214, 108, -198, 88, -180, -22, -172) +
      poly(30, -158, -70, -152, -92, -134, -68, -119, 30, -126),
    wood,
  );
  pen.line('M8 -191l22 -2m10 -1l36 -3M-58 -136l30 -2m10 0l26 -2', bright(light, 0.7, 0.35), 4);
  lantern(pen, light, -54, -208, 0.85, wood);
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, 500, [760, 120], 330);
  pen.seed(21);
  pen.fill(
    ridge(pen, [380, 300, 380, 330, 420, 440, 370, 290, 370, 270, 350]),
    pen.down(270, 500, tone(light, 0.08), mix(light.land[0], light.sky[2], 0.7)),
  );
  pen.fill(
    ridge(pen, [440, 420, 470, 485, 470, 440, 420, 400, 440], 0.07),
    pen.down(400, 540, tone(light, 0.18), tone(light, 0.04)),
  );
  castle(pen, light.lit ? light : DAY, 915, 400, 0.85, 0.36);
  pen.fill(
    hills(500, 490, 510, 500, 418, 480, 500, 470),
    pen.down(410, 560, tone(light, 0.3), tone(light, 0.17)),
  );
  pen.line('M915 420q-50 18 0 32t-10 30t-70 34', bright(light, 0.1, 0.5), 5);
  pen.fill(
    times(26, () => pine(pen, pen.any(1010, 1600), 530, pen.any(36, 70))),
    tone(light, 0.33),
  );
  haze(pen, 460, 530, light.sky[2], 0.3);
  pen.fill(
    hills(490, 480, 535, 520, 545, 510),
    pen.down(480, 620, tone(light, 0.42), tone(light, 0.3)),
  );
  pen.at(1230, 535, 1.1, () => windmill(pen, light));
  houses(pen, light, 520, 650, () => 540, 28, 0.46);
  pen.fill(
    [440, 480, 690, 1130, 1170].map((x) => tree(pen, x, 548, pen.any(44, 68))).join(''),
    tone(light, 0.5),
  );
  const field = hills(590, 560, 585, 600, 560);
  pen.fill(field, pen.down(560, 760, bright(light, 0.5, 0.1), tone(light, 0.7)));
  pen.within(field, () =>
    pen.line(
      times(16, (at) => `M${at * 44} 550q-60 50 -260 130M${980 + at * 48} 550q60 50 260 130`),
      light.shine,
      5,
      0.08,
    ),
  );
  pen.fill(hills(650, 690, 680, 670, 640), pen.down(640, 900, tone(light, 0.7), light.land[2]));
  const dust = pen.down(
    515,
    900,
    bright(light, 0.15, 0.62),
    dyed(light, 0.5, '#b08d57'),
    dyed(light, 0.8, '#6b5232'),
  );
  pen.fill(
    'M832 518C700 545 930 560 800 600S560 700 430 900H1130C930 760 840 690 900 625S770 550 846 518z',
    dust,
  );
  pen.line(
    'M830 606C720 660 680 740 640 900M862 612C790 680 830 770 920 900',
    tone(light, 0.8),
    5,
    0.22,
  );
  const rails = [
    [1010, 690, 44],
    [1090, 715, 56],
    [1200, 750, 72],
    [1350, 795, 92],
    [1550, 850, 118],
  ] as const;
  const rail = (share: number) =>
    `M${rails.map(([x, y, height]) => `${x} ${y - height * share}`).join(' ')}`;
  pen.line(rail(0.8) + rail(0.4), tone(light, 0.9), 6);
  pen.fill(
    rails.map(([x, y, height]) => arch(x, y, height / 6, height)).join(''),
    tone(light, 0.9),
  );
  pen.at(632, 672, 1.05, () => signpost(pen, light));
  pen.fill(bough(pen, 110, 800, 330, 0.06, 46, 4), tone(light, 0.92));
  pen.fill(
    bough(pen, 120, 560, 160, 0.75, 15, 1) + 'M10 810Q70 780 68 660h96q0 120 80 150z',
    tone(light, 0.92),
  );
  pen.fill(foliage(pen, 330, 390, 105, 52, 20), tone(light, 0.76));
  pen.fill(foliage(pen, 305, 380, 100, 46, 20), tone(light, 0.9));
  const crown = [
    [40, 230],
    [230, 170],
    [120, 90],
    [350, 90],
    [0, 60],
    [250, 10],
    [330, 240],
  ] as const;
  pen.fill(
    crown.map(([x, y]) => foliage(pen, x + 8, y + 8, 135, 80, 24)).join(''),
    tone(light, 0.74),
  );
  pen.fill(
    crown.map(([x, y]) => foliage(pen, x - 20, y - 16, 130, 74, 24)).join(''),
    tone(light, 0.9),
  );
  pen.fill(
    boulder(pen, 612, 682, 34) +
      disc(110, 830, 330, 60) +
      grass(pen, 200, 520, 770, 56) +
      grass(pen, 1000, 1500, 810, 60),
    tone(light, 0.9),
  );
  if (light.orb === 'sun') birds(pen, 1120, 190, tone(light, 0.7));
  weather(pen, light);
}
