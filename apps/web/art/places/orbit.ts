import { mix } from '../tools/colour.ts';
import { rugged } from '../tools/land.ts';
import { bright, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { box, disc, dot, poly, times } from '../tools/shapes.ts';
import { giant, starfield, starship, strip } from '../tools/space.ts';

export const moods = {
  day: {
    sky: ['#050a24', '#27409a', '#8fdcff'],
    land: ['#7fb8e0', '#22508f', '#060d22'],
    shine: '#eefaff',
    lamp: '#6fe6ff',
    lit: 0,
    low: 0,
  },
  dusk: {
    sky: ['#10061f', '#6a2a7a', '#ffab6a'],
    land: ['#d9806a', '#4f2650', '#0c0618'],
    shine: '#ffdcae',
    lamp: '#ffd27a',
    lit: 0.7,
    low: 1,
  },
  night: {
    sky: ['#02060f', '#0f4a5c', '#4fe0c8'],
    land: ['#2f6478', '#0f2238', '#02050c'],
    shine: '#a8e0ee',
    lamp: '#ffc866',
    lit: 1,
  },
} satisfies Record<string, Light>;

const streak = (x: number, y: number, length: number, height: number) =>
  `M${x} ${y}q${length / 2} ${-height} ${length} 0q${-length / 2} ${height / 2} ${-length} 0z`;

function world(pen: Pen, light: Light): void {
  const [radius, globe] = [1700, disc(0, 1700, 1700)];
  const air = light.sky[2];
  pen.fill(
    disc(0, radius, radius + 120),
    pen.rim(0, radius, radius, radius + 120, [air, 0.75], [air, 0.24], [air, 0.08], [air, 0]),
  );
  pen.fill(globe, pen.down(0, 460, tone(light, 0.2), tone(light, 0.55), tone(light, 0.9)));
  const surface = (x: number, depth: number) => radius - Math.sqrt(radius ** 2 - x ** 2) + depth;
  pen.within(globe, () => {
    for (const [x, depth, size] of [
      [-560, 70, 210],
      [-120, 130, 260],
      [160, 36, 150],
      [480, 120, 280],
    ] as const)
      pen.at(
        x,
        surface(x, depth),
        1,
        () => {
          const tall = size * (0.08 + depth / 700);
          pen.fill(
            poly(
              ...rugged(
                pen,
                [
                  -size,
                  0,
                  -size / 3,
                  -tall,
                  size / 2,
                  -tall * 0.6,
                  size,
                  tall * 0.3,
                  0,
                  tall,
                  -size,
                  0,
                ],
                0.2,
                4,
              ),
            ),
            mix(tone(light, 0.55), '#5f9a58', 0.6 - 0.5 * light.lit),
          );
          const town = (at: number, y: number) =>
            times(9, () => dot(at + pen.any(-18, 18) * pen.any(), y + pen.any(-7, 7) * pen.any()));
          const towns = times(9, () => town(size * pen.any(-0.7, 0.7), tall * pen.any(-0.6, 0.6)));
          pen.line(towns, light.lamp, 10, 0.14 * light.lit);
          pen.line(towns, light.lamp, 2, light.lit);
        },
        x / 30,
      );
    for (let count = 0; count < 46; count++) {
      const [x, depth] = [pen.any(-850, 850), pen.any() ** 2 * 190 + 12];
      pen.at(
        x,
        surface(x, depth),
        1,
        () =>
          pen.fill(
            times(5, (at) =>
              streak(
                pen.any(-70, 30),
                (at - 2) * (1.5 + depth / 40),
                pen.any(50, 150),
                3 + depth / 22,
              ),
            ),
            light.shine,
            0.42 - 0.38 * light.lit,
          ),
        x / 30 + pen.any(-5, 5),
      );
    }
    pen.fill(
      globe,
      pen.rim(0, radius, radius - 110, radius, [air, 0], [air, 0.1], [air, 0.28], [air, 0.7]),
    );
  });
  pen.line(globe, light.shine, 2.5, 0.9);
}

function station(pen: Pen, light: Light): void {
  const [dark, lit] = [tone(light, 0.68), bright(light, 0.3, 0.6 - 0.35 * light.lit)];
  const metal = (half: number) => pen.along(-half, 0, half, 0, dark, tone(light, 0.45), lit);
  const ring = (half: number, y: number) => `M-230 ${y}A230 62 0 0 ${half} 230 ${y}`;
  pen.line(ring(1, 0), dark, 26);
  pen.line(ring(1, -12), lit, 3, 0.7);
  pen.line('M-225 0H225M-90 -56L90 56M90 -56L-90 56', tone(light, 0.45), 7);
  pen.line('M0 -235V215M-150 -135H150', lit, 3);
  const panels = box(-190, -158, 120, 46) + box(70, -158, 120, 46);
  pen.fill(panels, pen.along(-190, 0, 190, 0, '#14235c', mix('#3f6fe0', light.shine, 0.25)));
  pen.line(
    panels + times(5, (at) => `M${-170 + at * 20} -158v46M${90 + at * 20} -158v46`),
    lit,
    1.2,
    0.6,
  );
  pen.fill(
    box(-15, -170, 30, 330) +
      box(-26, -100, 52, 44) +
      poly(-44, -26, -26, -44, 26, -44, 44, -26, 44, 26, 26, 44, -26, 44, -44, 26) +
      poly(-34, 100, 34, 100, 34, 132, 12, 170, -12, 170, -34, 132) +
      disc(0, -174, 24, 14),
    metal(44),
  );
  pen.line(ring(0, 0), metal(240), 30);
  pen.line(ring(0, -14), lit, 3);
  const windows =
    times(31, (at) => dot(230 * Math.cos(at / 10 + 0.07), 62 * Math.sin(at / 10 + 0.07) + 3)) +
    times(5, (at) => dot(-28 + at * 14, -8) + dot(-20 + at * 10, 116));
  strip(pen, windows, light.lamp, 4);
  strip(pen, dot(0, -235) + dot(0, 215), '#ff5a4a', 5);
}

export function draw(pen: Pen, light: Light): void {
  starfield(pen, light);
  pen.at(
    300,
    190,
    0.5,
    () => giant(pen, mix(light.land[0], '#c8c0b8', 0.6), light.shine, light.sky[0], false),
    20,
  );
  pen.at(740, 500, 1, () => world(pen, light), -5);
  if (light.low !== undefined) {
    const [x, y] = light.low ? [1010, 494] : [1090, 110];
    pen.glow(x, y, 520, light.sky[2], 0.55);
    pen.glow(x, y, 620, light.shine, 0.9, 9);
    pen.glow(x, y, 130, '#ffffff');
    pen.fill(disc(x, y, 17), '#ffffff');
  }
  pen.at(795, 262, 0.92, () => station(pen, light), -17);
  pen.at(
    590,
    470,
    0.62,
    () => starship(pen, tone(light, 0.8), bright(light, 0.3, 0.5), light.lamp),
    -20,
  );
  pen.at(
    1230,
    340,
    -0.3,
    () => starship(pen, tone(light, 0.6), bright(light, 0.3, 0.5), light.lamp),
    8,
  );
}
