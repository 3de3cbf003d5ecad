import { glitter } from '../tools/land.ts';
import { bright, DAY, dyed, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import {
  arch,
  band,
  box,
  disc,
  onFloor,
  onWall,
  poly,
  seen,
  spike,
  times,
} from '../tools/shapes.ts';
import { haze, sky, weather } from '../tools/sky.ts';
import { strip } from '../tools/space.ts';
import { skyline, smear, stranger, URBAN } from '../tools/streets.ts';
import { glass, lampPost } from '../tools/things.ts';

export const moods = {
  rain: URBAN.rain,
  day: { ...DAY, land: ['#b0c6d8', '#66748c', '#171b28'] },
  dusk: URBAN.dusk,
  night: URBAN.night,
} satisfies Record<string, Light>;
const [EYE, STREET] = [540, 200];
const HOTEL =
  'M-11 0v30m22 0v-30m-22 15h22M-11 55a11 11 0 0 1 22 0v8a11 11 0 0 1 -22 0zM-12 88h24m-12 0v30M11 132h-21v30h21m-21 -15h16M-10 176v30h21';

function tower(pen: Pen, light: Light): void {
  const steps = [
    [66, 250],
    [52, 330],
    [38, 375],
  ] as const;
  pen.fill(
    steps.map(([half, height]) => box(-half, -height, 2 * half, height)).join('') +
      arch(0, -370, 56, 40) +
      arch(0, -395, 34, 42) +
      spike(0, -425, 12, 85),
    pen.down(-480, 0, tone(light, 0.4), tone(light, 0.14)),
  );
  pen.line(
    times(5, (at) => `M${-28 + at * 14} ${-350 + Math.abs(at - 2) * 14}V0`),
    light.lit ? light.lamp : light.shine,
    3,
    0.4,
  );
  strip(pen, 'M-22 -380a22 22 0 0 1 44 0M-12 -414a12 14 0 0 1 24 0', light.lamp, 2.5, light.lit);
}

/** One building on the right of the street, about the vanishing point. */
function block(pen: Pen, light: Light, near: number, far: number, height: number): void {
  const nearness = 0.28 + 0.52 / near;
  const wall = dyed(light, nearness, pen.pick(['#8a4f3c', '#8f8068', '#5f6878']));
  pen.fill(
    box(620 / near, -height / near, 900, (height + STREET) / near),
    tone(light, nearness + 0.06),
  );
  pen.fill(onWall(620, -height, STREET, near, far), wall);
  pen.fill(
    onWall(610, -height - 20, 14 - height, near, far) + onWall(612, -50, -30, near, far),
    tone(light, Math.min(1, nearness + 0.18)),
  );
  let [lit, dark, bars] = ['', '', ''];
  const step = (far - near) / 4;
  for (let bay = 0; bay < 4; bay++) {
    const from = near + step * (bay + 0.25);
    for (let y = -170; y > 40 - height; y -= 150) {
      const pane = onWall(620, y, y + 90, from, from + step * 0.5);
      if (pen.any() < 0.3) {
        lit += pane;
        bars +=
          onWall(620, y, y + 42, from, from + step * 0.25) +
          onWall(620, y + 42, y + 90, from + step * 0.25, from + step * 0.5);
      } else dark += pane;
    }
    if (bay % 3)
      pen.fill(
        onWall(620, 10, 160, from, from + step * 0.8),
        pen.down(10 / from, 160 / from, glass(light, nearness), [glass(light, nearness), 0.2]),
        0.62,
      );
  }
  pen.fill(dark, tone(light, Math.min(1, nearness + 0.2)));
  pen.fill(lit, light.lit ? light.lamp : light.sky[1], 0.66);
  pen.line(bars, tone(light, Math.min(1, nearness + 0.25)), 5 / near);
  pen.fill(
    poly(
      ...seen(620, -30, near + step),
      ...seen(620, -30, far - step * 0.8),
      ...seen(530, 30, far - step * 0.8),
      ...seen(530, 30, near + step),
    ),
    dyed(light, nearness + 0.1, '#b02a34'),
  );
}

function car(pen: Pen, light: Light): void {
  const paint = dyed(light, 0.9, '#1f2a38');
  pen.mirrored(() => {
    pen.fill('M-1 -124q44 0 50 12l10 40q30 4 32 30v26h-6v16h-26v-16H-1z', paint);
    pen.fill('M3 -112q30 0 38 6l7 30H3z', bright(light, 0.3, 0.15));
    pen.line('M0 -20H88M4 -62v34M11 -60v32M18 -56v28', bright(light, 0.4, 0.4), 3);
    pen.glow(58, -50, 110, '#fff2c8', 0.85 * light.lit);
    pen.fill(disc(58, -50, 11), '#fffbe8');
    smear(pen, 58, 0, 34, '#fff2c8', 0.6 * light.lit);
  });
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, EYE, [690, 130], 300);
  pen.seed(15);
  skyline(pen, light, 480, 1120, 570, 330, 0.08);
  pen.at(830, 570, 1, () => tower(pen, light));
  skyline(pen, light, 600, 1000, 580, 170, 0.22);
  pen.glow(800, 560, 300, light.lit ? light.lamp : light.shine, 0.5, 170);
  pen.fill(
    band(570),
    pen.down(570, 900, bright(light, 0.3, 0.15), tone(light, 0.75), light.land[2]),
  );
  for (const way of [1, -1])
    pen.at(800, EYE, way, () => {
      pen.fill(onFloor(STREET, 440, 1400, 0.5, 6), tone(light, 0.7));
      pen.line(
        `M${[...seen(440, STREET, 6), ...seen(440, STREET, 0.5)].join(' ')}`,
        bright(light, 0.45),
        3,
        0.5,
      );
      for (const [near, far] of [
        [3.9, 5.6],
        [2.6, 3.8],
        [1.7, 2.55],
        [1.1, 1.66],
        [0.7, 1.08],
      ] as const)
        block(pen, light, near, far, pen.any(720, 1050));
      for (const z of [4, 2.5, 1.15]) {
        lampPost(
          pen,
          light,
          470 / z,
          STREET / z,
          430 / z,
          tone(light, Math.min(1, 0.5 + 0.55 / z)),
        );
        smear(pen, 470 / z, STREET / z, 60 / z, light.lamp, 0.55 * light.lit);
      }
    });
  haze(pen, 470, 575, light.sky[2], 0.2);
  pen.at(800, EYE, 1, () =>
    pen.fill(
      times(6, (at) => onFloor(STREET, -6, 6, 0.65 * 1.45 ** at, 0.78 * 1.45 ** at)),
      light.shine,
      0.25,
    ),
  );
  pen.glow(1058, 270, 190, '#ff3f7a', 0.55 * light.lit, 260);
  pen.fill(
    box(1030, 150, 56, 240) + box(1080, 170, 60, 5) + box(1080, 365, 60, 5),
    tone(light, 0.9),
  );
  pen.at(1058, 167, 1, () => strip(pen, HOTEL, '#ff3f7a', 3.6, 0.5 + 0.5 * light.lit));
  pen.fill(box(500, 345, 96, 50) + box(450, 338, 150, 5), tone(light, 0.9));
  pen.glow(548, 370, 140, '#3fe0e8', 0.5 * light.lit);
  strip(
    pen,
    'M515 383v-26h9a6 6 0 0 1 0 12h-9h10a7 7 0 0 1 0 14zM538 383l10 -26l10 26m-16 -8h12M565 383v-26h9a7 7 0 0 1 0 14h-9m8 0l9 12',
    '#3fe0e8',
    2.6,
    0.5 + 0.5 * light.lit,
  );
  smear(pen, 1040, 640, 50, '#ff3f7a', 0.5 * light.lit);
  smear(pen, 560, 640, 44, '#3fe0e8', 0.4 * light.lit);
  glitter(pen, 800, 580, 800, 220, light.sky[2], light.weather ? 0.5 : 0.1);
  pen.at(715, 632, 0.72, () => car(pen, light));
  stranger(pen, 925, 665, 1.45, light.land[2], Boolean(light.weather));
  weather(pen, light);
}
