import { mix } from '../tools/colour.ts';
import { bright, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, dot, poly, times } from '../tools/shapes.ts';
import { motes } from '../tools/sky.ts';
import { ABOARD, giant, screen, starfield, starship, strip } from '../tools/space.ts';

export const moods = ABOARD;

function seat(pen: Pen, light: Light, nearness: number): void {
  const back = poly(
    -26,
    -176,
    26,
    -176,
    32,
    -142,
    48,
    -132,
    40,
    -44,
    -40,
    -44,
    -48,
    -132,
    -32,
    -142,
  );
  pen.fill(
    back +
      poly(-76, -78, -50, -78, -44, -34, 44, -34, 50, -78, 76, -78, 64, -22, -64, -22) +
      box(-10, -30, 20, 30) +
      disc(0, 0, 48, 8),
    tone(light, nearness),
  );
  pen.line(
    'M-48 -132L-32 -142L-26 -176H26L32 -142L48 -132M-76 -78h26M50 -78h26',
    bright(light, 0.3),
    2.5,
    0.8,
  );
  pen.line('M0 -150v86M-20 -126h40M-18 -104h36', tone(light, nearness - 0.22), 4);
}

/** The right half of the room, about its middle. */
function hull(pen: Pen, light: Light): void {
  const frame = 'M-1 90H230L560 130L640 330L560 470H-1';
  pen.fill(
    `${frame}V900H801V0H-1z`,
    pen.down(0, 600, tone(light, 0.85), tone(light, 0.58), tone(light, 0.7)),
  );
  pen.line(frame, tone(light, 0.48), 22);
  pen.fill(poly(215, 90, 250, 92, 300, 330, 270, 470, 240, 470, 274, 330), tone(light, 0.62));
  pen.line('M216 102L274 330L244 458', bright(light, 0.2), 2.5, 0.7);
  pen.line(
    'M90 0L120 66M330 0L280 72M640 20L580 106M800 330H662M690 0L740 330L650 560',
    light.land[2],
    5,
    0.6,
  );
  strip(pen, 'M0 56H200M300 62L540 92M628 190L672 310', light.shine, 5, light.lit);
  pen.at(735, 200, 1, () => screen(pen, light, -40, -40, 130, 84), -10);
  pen.fill(
    poly(-1, 462, 270, 462, 600, 490, 800, 560, 800, 620, 590, 556, 270, 528, -1, 528),
    pen.down(460, 600, tone(light, 0.42), tone(light, 0.66)),
  );
  pen.fill(
    poly(-1, 528, 270, 528, 590, 556, 800, 620, 800, 720, 580, 620, 266, 586, -1, 586),
    tone(light, 0.84),
  );
  strip(pen, 'M0 530H270L590 558L800 622', light.lamp, 2.5, light.lit);
  for (const colour of [light.lamp, '#ffc24a', light.shine])
    pen.line(
      times(16, () => {
        const x = Math.round(pen.any(1, 42)) * 14;
        return dot(x, 508 + Math.max(0, x - 270) * 0.085 + pen.pick([0, 10]));
      }),
      colour,
      5,
      0.2 + 0.7 * light.lit,
    );
}

export function draw(pen: Pen, light: Light): void {
  starfield(pen, light);
  pen.at(
    880,
    290,
    1.25,
    () => giant(pen, mix(light.sky[2], '#e8a060', 0.55), light.shine, light.sky[0], true),
    -16,
  );
  pen.at(400, 230, 0.26, () => giant(pen, light.sky[2], light.shine, light.sky[0], false));
  if (light.weather) {
    pen.at(660, 190, 0.7, () => starship(pen, light.land[2], tone(light, 0.3), '#ffd27a'), 16);
    strip(pen, 'M760 222l110 70M720 236l50 70M930 330l150 96', '#9dffb0', 3);
  }
  pen.fill(band(560), pen.down(560, 900, tone(light, 0.6), light.land[2]));
  pen.at(800, 0, 1, () =>
    pen.mirrored(() => {
      hull(pen, light);
      pen.fill(
        poly(-1, 586, 266, 586, 580, 620, 800, 720, 800, 900, -1, 900),
        pen.down(586, 900, tone(light, 0.6), light.land[2]),
      );
      pen.line('M90 590L200 900M266 590L640 900M0 640H330L700 720', light.land[2], 3, 0.5);
    }),
  );
  for (const [x, y, turn] of [
    [400, 466, -5],
    [625, 448, 0],
    [800, 448, 0],
    [975, 448, 0],
    [1200, 466, 5],
  ] as const)
    pen.at(x, y, 1, () => screen(pen, light, -62, -20, 124, 62), turn);
  pen.glow(800, 640, 520, light.lamp, 0.3 * light.lit, 90);
  for (const x of [330, 610, 990, 1270])
    pen.at(x, 640 + Math.abs(x - 800) * 0.08, 0.82, () => seat(pen, light, 0.88));
  pen.fill(disc(800, 765, 230, 44), tone(light, 0.8));
  strip(pen, disc(800, 765, 230, 44), light.lamp, 2, 0.5 * light.lit);
  pen.at(800, 760, 1.3, () => seat(pen, light, 0.96));
  if (light.weather) for (const x of [560, 1040]) pen.glow(x, 60, 300, light.lamp, 0.7);
  if (light.lit < 1 || light.weather) motes(pen, 800, 380, 600, 240, light.shine, 30);
}
