import { mix } from '../tools/colour.ts';
import { glitter, ridge, rugged } from '../tools/land.ts';
import { bright, DAY, DUSK, dyed, MIST, NIGHT, STORM, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, band, box, dot, poly, spike, times } from '../tools/shapes.ts';
import { birds, haze, sky, weather } from '../tools/sky.ts';
import { barrel, castle, crate, glass, houses, lantern } from '../tools/things.ts';

export const moods = { night: NIGHT, day: DAY, dusk: DUSK, storm: STORM, mist: MIST };
const SEA = 520;

function ship(pen: Pen, light: Light, nearness: number): void {
  const wood = dyed(light, nearness, '#3a2018');
  const masts = [
    [-105, 270],
    [0, 380],
    [105, 310],
  ] as const;
  for (const [x, height] of masts) {
    pen.line(
      times(5, (rope) => `M${x} ${-height * 0.8}L${x - 32 + rope * 16} -40`),
      wood,
      1,
      0.7,
    );
    pen.line(`M${x} -30V${-height}`, wood, 5);
    for (const [share, width] of [
      [0.9, 0.08],
      [0.7, 0.12],
      [0.45, 0.155],
    ] as const) {
      const [y, half, drop] = [-height * share, height * width, height * (0.1 + width * 0.75)];
      const cloth = pen.along(
        x - half,
        y,
        x + half * 1.4,
        y + drop,
        bright(light, nearness, 0.2),
        bright(light, nearness - 0.3, 0.75 - 0.3 * light.lit),
      );
      pen.fill(
        `M${x - half} ${y}h${half * 2}q20 ${drop * 0.5} 10 ${drop}q${-half} ${-drop * 0.3} ${-half * 2 - 10} 0q12 ${-drop * 0.5} 0 ${-drop}z`,
        cloth,
      );
      pen.line(`M${x - half - 7} ${y}h${half * 2 + 14}`, wood, 3);
    }
    pen.fill(`M${x} ${-height}q18 -6 44 5q-26 -2 -44 7z`, dyed(light, nearness - 0.3, '#e0483a'));
  }
  pen.fill(
    'M120 -270Q205 -170 258 -98Q210 -104 176 -84Q170 -180 120 -270z',
    bright(light, nearness - 0.2, 0.45),
  );
  pen.line('M-185 -92L-105 -265L0 -372L105 -305L270 -92', wood, 1.2);
  pen.line('M160 -56L275 -94', wood, 4);
  pen.fill(
    'M-190 -94l72 8v18l42 4v16q100 12 190 -4v-14l72 -6q-12 52 -52 72h-290q-26 -34 -34 -94z',
    wood,
  );
  pen.line('M-174 -42q170 34 344 -2', bright(light, nearness, 0.3), 3);
  pen.fill(
    times(3, (at) => arch(-168 + at * 16, -60, 9, 16)) +
      times(7, (at) => box(-100 + at * 34, -19, 8, 7)),
    glass(light, nearness),
  );
  pen.glow(-152, -68, 70, light.lamp, 0.45 * light.lit);
}

function lighthouse(pen: Pen, light: Light): void {
  const beam = (reach: number) =>
    pen.fill(
      poly(0, -172, reach, -235, reach, -125),
      pen.along(0, 0, reach, 0, [light.lamp, 0.5], [light.lamp, 0]),
      light.lit,
    );
  beam(-480);
  beam(420);
  pen.fill(
    poly(-22, -20, -13, -158, 13, -158, 22, -20),
    pen.along(-20, 0, 20, 0, bright(light, 0.3, 0.55), tone(light, 0.5)),
  );
  pen.fill(
    poly(-19, -62, -17.5, -88, 17.5, -88, 19, -62) +
      poly(-16, -112, -14.5, -136, 14.5, -136, 16, -112),
    dyed(light, 0.6, '#c0392b'),
  );
  pen.fill(
    box(-20, -162, 40, 6) +
      spike(0, -182, 34, 20) +
      poly(...rugged(pen, [-90, 0, -30, -30, 60, -36, 200, -14, 560, -50, 560, 0])),
    tone(light, 0.62),
  );
  pen.glow(0, -172, 90, light.lamp, light.lit);
  pen.fill(box(-10, -182, 20, 20), mix(light.lamp, '#ffffff', 0.6));
}

function quay(pen: Pen, light: Light): void {
  const [wood, edge] = [tone(light, 0.94), mix(tone(light, 0.8), light.lamp, 0.16)];
  pen.fill(band(770), pen.down(770, 900, tone(light, 0.82), light.land[2]));
  pen.line(
    times(25, (at) => `M${at * 66} 772L${at * 100 - 400} 900`),
    light.land[2],
    2,
    0.7,
  );
  const posts = [420, 640, 960, 1180, 1400];
  pen.fill(posts.map((x) => arch(x, 780, 28, 86)).join(''), wood);
  pen.line('M420 716q110 56 220 0M960 716q110 56 220 0q110 56 220 0q110 56 220 0', wood, 5);
  crate(pen, 20, 790, 140, wood, edge);
  crate(pen, 44, 650, 96, wood, edge);
  barrel(pen, 290, 790, 112, wood, edge);
  barrel(pen, 1500, 800, 124, wood, edge);
  pen.line('M200 790V330h120M200 400l70 -70', wood, 13);
  pen.line('M305 330v30', wood, 3);
  lantern(pen, light, 305, 400, 1.3, wood);
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, SEA, [985, 165], 420);
  pen.seed(3);
  pen.fill(
    ridge(pen, [300, 250, 350, 420, 490, 512, 505, 450, 410]),
    pen.down(260, SEA, tone(light, 0.12), mix(light.land[0], light.sky[2], 0.5)),
  );
  pen.fill(
    band(SEA),
    pen.down(
      SEA,
      820,
      mix(light.sky[2], light.sky[1], 0.45),
      mix(light.sky[1], light.land[1], 0.6),
      tone(light, 0.8),
    ),
  );
  pen.reflected(SEA + 8, 0.28, () => {
    pen.fill(
      poly(0, SEA + 8, ...rugged(pen, [0, 330, 330, 335, 520, 430, 700, SEA + 8], 0.08)),
      tone(light, 0.3),
    );
    castle(pen, light, 400, 370, 0.72, 0.3);
    houses(pen, light, -10, 520, (x) => 415 + x * 0.12, 36, 0.36);
    houses(pen, light, -20, 600, (x) => 478 + x * 0.05, 44, 0.46);
    houses(pen, light, -30, 620, () => SEA + 8, 52, 0.56);
    pen.at(1075, SEA + 8, 1, () => lighthouse(pen, light));
  });
  haze(pen, 470, SEA + 10, light.sky[2], 0.22);
  pen.at(1350, 560, -0.42, () => ship(pen, light, 0.55));
  pen.glow(985, 590, 150, light.shine, 0.35, 130);
  glitter(pen, 985, SEA + 6, 770, 130, light.shine, light.orb ? 0.9 : 0.4);
  for (const x of [120, 330, 500]) glitter(pen, x, SEA + 16, 660, 50, light.lamp, 0.6 * light.lit);
  pen.reflected(590, 0.3, () => pen.at(735, 590, 1.08, () => ship(pen, light, 0.8)));
  pen.line(
    times(70, () => `M${pen.any(0, 1600)} ${pen.any(545, 770)}h${pen.any(20, 90)}`),
    light.sky[2],
    1.6,
    0.16,
  );
  if (light.stars) pen.line(dot(735, 176), light.lamp, 5);
  else birds(pen, 1150, 230, tone(light, 0.6));
  quay(pen, light);
  weather(pen, light);
}
