import { mix } from '../tools/colour.ts';
import { boulder, bough, foliage, grass, hills } from '../tools/land.ts';
import { bright, DAY, DUSK, dyed, MIST, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, poly, times } from '../tools/shapes.ts';
import { haze, motes, weather } from '../tools/sky.ts';

export const moods = {
  day: { ...DAY, sky: ['#5fa868', '#cfe79a', '#fbf8cc'], land: ['#b5d68e', '#3c7d52', '#0a2019'] },
  dusk: {
    ...DUSK,
    sky: ['#93382f', '#f0924a', '#ffe0a0'],
    land: ['#f2a75e', '#963d2e', '#200d16'],
  },
  night: {
    ...NIGHT,
    sky: ['#0c1d40', '#27608a', '#8fd0d8'],
    land: ['#4a8fab', '#173a5c', '#040a17'],
    lamp: '#d8ff8a',
  },
  mist: MIST,
} satisfies Record<string, Light>;

const trunk = (x: number, base: number, width: number, lean: number) =>
  `M${x - width * 1.3} ${base}Q${x - width * 0.45} ${base - width * 0.5} ${x - width * 0.5} ${base - width * 2.4}` +
  `T${x + lean - width * 0.36} 0h${width * 0.72}Q${x + width * 0.4} ${base * 0.4} ${x + width * 0.5} ${base - width * 2.2}` +
  `q0 ${width * 1.8} ${width * 0.8} ${width * 2.2}z`;

function stand(
  pen: Pen,
  light: Light,
  nearness: number,
  base: number,
  width: number,
  places: number[],
): void {
  const paint = pen.down(
    base * 0.3,
    base,
    tone(light, nearness + 0.06),
    tone(light, nearness - 0.06),
  );
  for (const x of places) {
    const [own, inward] = [width * pen.any(0.75, 1.25), x < 800 ? 1 : -1];
    const outline = trunk(x, base + 14, own, pen.any(-30, 30));
    const limb = (way: number) =>
      bough(
        pen,
        x,
        base * pen.any(0.26, 0.4),
        70 + own * 0.5,
        way * 0.5,
        own * 0.17,
        nearness > 0.4 ? 3 : 2,
      );
    pen.fill(outline + (nearness > 0.2 ? limb(inward) : ''), paint);
    if (nearness < 0.4) continue;
    pen.within(outline, () => {
      pen.glow(x + inward * own * 0.6, base * 0.68, own * 0.6, light.shine, 0.3, base * 0.6);
      pen.line(
        times(
          9,
          () =>
            `M${x + own * pen.any(-0.4, 0.4)} ${pen.any(100, base - 90)}q5 40 -1 ${pen.any(60, 120)}`,
        ),
        light.land[2],
        2.5,
        0.3,
      );
    });
  }
}

/** Leaves hang lowest at the sides, and leave a gap for the light. */
function canopy(pen: Pen, paint: string, depth: number, size: number): void {
  const clumps = times(Math.ceil(1600 / size) + 1, (index) => {
    const x = index * size;
    return foliage(
      pen,
      x,
      depth * Math.min(1, Math.abs(x - 850) / 520) - pen.any(10, 70),
      size * 0.8,
      size * 0.5,
      20,
    );
  });
  pen.fill(
    clumps +
      poly(0, 0, 600, 0, 300, depth - 50, 0, depth - 50) +
      poly(1100, 0, 1600, 0, 1600, depth - 50, 1400, depth - 50),
    paint,
  );
}

function stag(pen: Pen, colour: string): void {
  pen.fill(
    'M-46 -62q10 -14 40 -10q22 2 30 -8l8 -24l-9 -8l13 2q8 -4 13 4l14 9l-3 6l-14 -1q2 30 -10 48l-3 44h-5l-3 -40l-6 40h-5l1 -42q-20 4 -36 -2l-8 20l3 24h-5l-5 -26l-7 26h-5l2 -30q-6 -18 0 -32z',
    colour,
  );
  pen.line(
    'M38 -110q-18 -14 -16 -40m3 20l-13 -6m17 14l5 -16M43 -110q16 -14 14 -40m-3 21l13 -8m-17 15l-4 -15',
    colour,
    2.4,
  );
}

function fern(pen: Pen, x: number, base: number, size: number, colour: string): void {
  pen.at(x, base, size, () =>
    pen.mirrored(() => {
      for (const turn of [12, 40, 68])
        pen.at(
          0,
          0,
          1,
          () =>
            pen.fill(
              times(9, (at) => {
                const [stem, y, reach] = [at * at * 0.4, -16 - at * 13, 24 - at * 2.3];
                return poly(stem - reach, y - 9, stem, y - 6, stem + reach, y - 2, stem, y + 8);
              }),
              colour,
            ),
          turn,
        );
    }),
  );
}

export function draw(pen: Pen, light: Light): void {
  pen.seed(8);
  pen.fill(band(), pen.around(830, 380, 800, light.sky[2], light.sky[1], light.sky[0]));
  stand(
    pen,
    light,
    0.07,
    530,
    13,
    [90, 200, 330, 450, 540, 620, 690, 745, 905, 960, 1040, 1130, 1260, 1380, 1510],
  );
  canopy(pen, tone(light, 0.12), 270, 130);
  pen.fill(hills(500, 520, 535, 515, 495), tone(light, 0.14));
  pen.glow(850, 470, 260, light.sky[2], 0.85, 240);
  stand(pen, light, 0.28, 570, 26, [40, 260, 400, 610, 700, 985, 1170, 1330, 1560]);
  canopy(pen, tone(light, 0.33), 200, 150);
  pen.fill(
    foliage(pen, 690, 190, 100, 44, 20) + foliage(pen, 960, 150, 110, 46, 20),
    tone(light, 0.3),
  );
  pen.fill(hills(540, 560, 578, 565, 535), pen.down(540, 760, tone(light, 0.26), tone(light, 0.6)));
  haze(pen, 440, 560, light.sky[2], 0.3);
  pen.fill(
    'M815 574C740 610 930 630 800 690S520 790 470 900H1080C960 800 1040 730 985 670S800 610 850 574z',
    pen.down(574, 900, bright(light, 0.15, 0.6), dyed(light, 0.7, '#6b5632')),
  );
  pen.at(880, 580, -0.95, () => stag(pen, tone(light, 0.55)));
  stand(pen, light, 0.56, 660, 58, [170, 535, 1085, 1420]);
  canopy(pen, tone(light, 0.6), 130, 170);
  pen.fill(
    times(8, (at) => foliage(pen, at < 4 ? at * 175 : 400 + at * 175, 680, 130, 52)),
    pen.down(620, 760, tone(light, 0.56), tone(light, 0.75)),
  );
  const rays = [
    [860, 560, 70],
    [905, 700, 44],
    [950, 830, 90],
    [1010, 1010, 40],
    [800, 380, 36],
  ] as const;
  for (const [top, bottom, width] of rays)
    pen.fill(
      poly(top + 60, 0, top + 60 + width * 0.3, 0, bottom + width * 1.4, 740, bottom, 740),
      pen.down(0, 740, [light.shine, 0.34], [light.shine, 0.16], [light.shine, 0]),
    );
  pen.fill(
    'M0 690Q330 680 560 770T700 900H0zM1600 680Q1250 690 1070 780T960 900H1600z',
    tone(light, 0.86),
  );
  stand(pen, light, 0.9, 800, 125, [30, 345, 1290, 1590]);
  canopy(pen, tone(light, 0.9), 60, 200);
  for (const x of [470, 560, 1060, 1160]) {
    const y = pen.any(90, 150);
    pen.fill(foliage(pen, x, y + 10, 110, 56, 22), tone(light, 0.62));
    pen.fill(foliage(pen, x + (x - 800) / 14, y - 8, 110, 54, 22), tone(light, 0.82));
  }
  pen.fill(
    boulder(pen, 1130, 800, 80) +
      grass(pen, 380, 620, 790, 60, 24) +
      grass(pen, 1010, 1260, 800, 60, 24),
    tone(light, 0.9),
  );
  fern(pen, 500, 790, 1.2, tone(light, 0.93));
  fern(pen, 1430, 780, 1.5, tone(light, 0.96));
  for (const [x, y, r] of [
    [600, 716, 17],
    [630, 726, 11],
    [1030, 722, 14],
  ] as const) {
    pen.glow(x, y, 70, light.lamp, 0.4 * light.lit);
    pen.fill(box(x - 3, y, 6, r * 1.3), bright(light, 0.6, 0.5));
    pen.fill(
      `M${x - r} ${y}a${r} ${r * 0.8} 0 0 1 ${2 * r} 0z`,
      light.stars ? '#7fe8dc' : mix('#d8452f', light.land[1], 0.25),
    );
    pen.fill(
      disc(x - r * 0.3, y - r * 0.4, 2) + disc(x + r * 0.4, y - r * 0.3, 1.6),
      '#ffffff',
      0.8,
    );
  }
  motes(pen, 800, 470, 420, 190, light.stars ? light.lamp : light.shine, 40);
  weather(pen, light);
}
