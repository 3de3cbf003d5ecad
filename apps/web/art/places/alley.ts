import { mix } from '../tools/colour.ts';
import { glitter } from '../tools/land.ts';
import { bright, dyed, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, onWall, poly, seen, times } from '../tools/shapes.ts';
import { sky, weather } from '../tools/sky.ts';
import { skyline, smear, stranger, URBAN } from '../tools/streets.ts';
import { cobbles, crate } from '../tools/things.ts';

export const moods = { night: URBAN.night, rain: URBAN.rain, mist: URBAN.mist };
const [EYE, GROUND, WALL, END] = [480, 300, 420, 3.4];
const path = (...points: [number, number, number][]) =>
  `M${points.flatMap((point) => seen(...point)).join(' ')}`;

/** The right wall, about the vanishing point. */
function wall(pen: Pen, light: Light): void {
  pen.fill(
    onWall(WALL, -1250, GROUND, 0.5, END),
    pen.along(
      120,
      0,
      800,
      0,
      tone(light, 0.32),
      dyed(light, 0.62, '#7a3a2c'),
      dyed(light, 0.85, '#4a2018'),
    ),
  );
  const bricks = () =>
    times(64, () => {
      const [y, z] = [Math.round(pen.any(-22, 11)) * 26, 0.52 + pen.any() ** 1.7 * 2];
      return onWall(WALL, y, y + 20, z, z + 0.06);
    });
  pen.fill(bricks(), light.land[2], 0.3);
  pen.fill(bricks(), light.shine, 0.06);
  for (const z of [0.72, 1.25, 1.85, 2.6])
    for (const y of [-330, -620, -910]) {
      const pane = onWall(WALL, y, y + 170, z, z + 0.2);
      pen.fill(pane, pen.any() < 0.4 ? light.lamp : tone(light, 0.86), 0.85);
      pen.line(pane + path([WALL, y + 85, z], [WALL, y + 85, z + 0.2]), tone(light, 0.92), 8 / z);
    }
  pen.line(path([WALL - 10, -900, 1.08], [WALL - 10, GROUND, 1.08]), tone(light, 0.92), 15);
}

function fireEscape(pen: Pen, colour: string): void {
  const [near, far, out] = [1.2, 1.9, 290];
  for (const y of [-140, -430, -720]) {
    pen.fill(
      poly(
        ...seen(WALL, y, near),
        ...seen(WALL, y, far),
        ...seen(out, y, far),
        ...seen(out, y, near),
      ),
      colour,
    );
    const bars =
      times(8, (at) => path([out, y, near + at * 0.1], [out, y - 90, near + at * 0.1])) +
      times(5, (at) => path([out + at * 28, y, near], [out + at * 28, y - 90, near]));
    pen.line(bars + path([WALL, y - 90, near], [out, y - 90, near], [out, y - 90, far]), colour, 3);
    pen.line(
      path([out + 20, y, far], [out + 20, y - 290, near + 0.1]) +
        path([out + 80, y, far], [out + 80, y - 290, near + 0.1]) +
        times(9, (at) =>
          path([out + 20, y - at * 32, far - at / 15], [out + 80, y - at * 32, far - at / 15]),
        ),
      colour,
      4,
    );
  }
  pen.line(`M250 -116v170m36 0v-170${times(7, (at) => `M250 ${-96 + at * 22}h36`)}`, colour, 4);
}

function bin(pen: Pen, light: Light, x: number, base: number, scale: number): void {
  pen.at(x, base, scale, () => {
    pen.fill(
      poly(-36, -96, 36, -96, 30, 0, -30, 0) + disc(0, -98, 42, 9) + box(-10, -113, 20, 8),
      tone(light, 0.85),
    );
    pen.line(
      'M-18 -80l3 66M0 -80v66M18 -80l-3 66M-38 -101q38 -10 76 0',
      bright(light, 0.55, 0.15),
      2.5,
    );
  });
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, 560, [830, 110]);
  pen.seed(23);
  skyline(pen, light, 640, 980, 570, 300, 0.1);
  pen.glow(800, 520, 260, light.shine, 0.85, 230);
  pen.fill(band(566), pen.down(566, 900, bright(light, 0.2, 0.4), tone(light, 0.7), light.land[2]));
  cobbles(pen, light, 575);
  pen.at(800, EYE, 1, () => wall(pen, light));
  pen.at(800, EYE, -1, () => {
    wall(pen, light);
    fireEscape(pen, tone(light, 0.95));
  });
  pen.at(800, EYE, 1, () => {
    pen.fill(onWall(WALL, -10, GROUND, 1.42, 1.72), dyed(light, 0.8, '#1f6f5c'));
    pen.line(onWall(WALL, -10, GROUND, 1.42, 1.72), tone(light, 0.92), 6);
  });
  pen.line(
    'M640 200q160 70 330 -20M600 90q200 80 420 10M680 300q120 30 240 -6',
    tone(light, 0.85),
    2,
  );
  pen.fill(
    poly(735, 226, 775, 229, 786, 248, 774, 251, 772, 280, 736, 277, 736, 247, 724, 244) +
      poly(800, 229, 850, 222, 854, 284, 804, 290) +
      poly(872, 217, 902, 208, 910, 262, 897, 264, 889, 232, 888, 267, 875, 268),
    tone(light, 0.5),
  );
  pen.fill(
    poly(1010, 410, 1034, 410, 1150, 700, 880, 700),
    pen.down(410, 700, [light.lamp, 0.5], [light.lamp, 0]),
  );
  pen.glow(1022, 412, 200, light.lamp, 0.75);
  pen.glow(1000, 690, 200, light.lamp, 0.4, 46);
  pen.fill(disc(1022, 410, 9), '#fffbe8');
  pen.line('M1084 400q-30 -60 -62 -14', light.land[2], 5);
  pen.fill('M994 410q28 -44 56 0z', light.land[2]);
  smear(pen, 800, 590, 70, light.shine, 0.4);
  pen.fill(
    poly(778, 606, 802, 606, 790, 790, 690, 790),
    pen.down(606, 790, [light.land[2], 0.7], [light.land[2], 0]),
  );
  stranger(pen, 790, 608, 1.3, tone(light, 0.9));
  for (let puff = 0; puff < 5; puff++)
    pen.glow(
      690 - puff * 8,
      620 - puff * 46,
      50 + puff * 16,
      mix(light.shine, light.sky[2], 0.4),
      0.3 - puff * 0.04,
    );
  if (light.weather === 'rain') glitter(pen, 900, 640, 800, 200, light.lamp, 0.4);
  bin(pen, light, 590, 680, 0.9);
  bin(pen, light, 500, 725, 1.15);
  // A cat.
  pen.fill('M574 581q-4 -26 12 -36l-2 -20l8 7h8l7 -7v20q6 14 0 36z', light.land[2]);
  pen.line('M576 578q-26 0 -20 -26', light.land[2], 4);
  pen.fill(disc(592, 539, 1.8) + disc(601, 539, 1.8), '#e8ff7a');
  crate(pen, 1120, 760, 120, tone(light, 0.88), tone(light, 0.66));
  weather(pen, light);
}
