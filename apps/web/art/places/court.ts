import { mix } from '../tools/colour.ts';
import { bright, dyed, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, lancet, onFloor, poly, spike, times } from '../tools/shapes.ts';
import { motes } from '../tools/sky.ts';
import { chandelier, flame, stones } from '../tools/things.ts';

export const moods = {
  day: {
    sky: ['#3f8fd8', '#ffcf5c', '#e8503f'],
    land: ['#ffd9a0', '#7a4a4c', '#170b18'],
    shine: '#fff0c4',
    lamp: '#ffd98a',
    lit: 0.2,
  },
  night: {
    sky: ['#27408f', '#6f8fd8', '#5a3a9a'],
    land: ['#8a5f80', '#2a1c48', '#080512'],
    shine: '#a9c0ff',
    lamp: '#ffb850',
    lit: 0.75,
  },
  eerie: {
    sky: ['#1f7a70', '#a6ffd8', '#2f4f8a'],
    land: ['#47807e', '#1b3340', '#04090f'],
    shine: '#a6ffdc',
    lamp: '#70ffc0',
    lit: 1,
  },
} satisfies Record<string, Light>;
const [GOLD, CRIMSON] = ['#f5bd45', '#b8182f'];

function stainedGlass(
  pen: Pen,
  light: Light,
  x: number,
  base: number,
  width: number,
  height: number,
): void {
  const outline = lancet(x, base, width, height);
  const panes = (count: number) =>
    times(count, () => {
      const row = Math.floor(pen.any(0, height / 18));
      const [at, y] = [
        x + (Math.round(pen.any(-width, width) / 48) + (row % 2) / 2) * 24,
        base - row * 18,
      ];
      return poly(at - 12, y, at, y - 18, at + 12, y, at, y + 18);
    });
  pen.glow(x, base - height / 2, width * 2, light.shine, 0.45, height);
  pen.fill(outline, mix(light.shine, light.sky[0], 0.25));
  pen.within(outline, () => {
    for (const colour of light.sky) pen.fill(panes((width * height) / 900), colour, 0.8);
    pen.glow(x, base - height * 0.3, width, '#ffffff', 0.6, height * 0.6);
  });
  pen.line(
    `${outline}M${x - width / 6} ${base}v${width * 0.2 - height}M${x + width / 6} ${base}v${width * 0.2 - height}`,
    tone(light, 0.5),
    4,
  );
}

function throne(pen: Pen, light: Light): void {
  const gold = pen.down(-230, 0, mix(GOLD, light.shine, 0.4), dyed(light, 0.7, GOLD));
  pen.fill(
    lancet(0, -40, 104, 190) +
      box(-62, -170, 13, 170) +
      box(49, -170, 13, 170) +
      spike(-55.5, -170, 19, 40) +
      spike(55.5, -170, 19, 40) +
      box(-74, -78, 148, 78),
    tone(light, 0.75),
  );
  pen.fill(
    lancet(0, -40, 92, 180) +
      box(-60, -170, 9, 170) +
      box(51, -170, 9, 170) +
      box(-72, -76, 28, 76) +
      box(44, -76, 28, 76) +
      disc(-58, -78, 14) +
      disc(58, -78, 14) +
      box(-50, -36, 100, 26),
    gold,
  );
  pen.fill(lancet(0, -50, 66, 146), dyed(light, 0.75, CRIMSON));
  pen.fill(box(-44, -54, 88, 20), dyed(light, 0.45, CRIMSON));
}

const crown = (x: number, y: number) =>
  poly(
    x - 24,
    y,
    x - 30,
    y - 36,
    x - 13,
    y - 18,
    x,
    y - 44,
    x + 13,
    y - 18,
    x + 30,
    y - 36,
    x + 24,
    y,
  ) + box(x - 24, y + 5, 48, 6);

/** A pillar, its half of the vault, and its banner. Drawn about the vanishing point. */
function pier(pen: Pen, light: Light, nearness: number): void {
  const stone = pen.along(
    560,
    0,
    690,
    0,
    bright(light, nearness - 0.15, 0.2),
    tone(light, nearness),
    tone(light, Math.min(1, nearness + 0.2)),
  );
  pen.fill(
    'M-1 -1010Q520 -860 570 -420H690Q760 -760 1100 -860V-1500H-1z',
    tone(light, nearness + 0.05),
  );
  pen.line('M0 -1010Q520 -860 575 -420', bright(light, nearness, 0.15), 22);
  pen.fill(
    box(570, -420, 120, 740) +
      poly(540, -450, 720, -450, 690, -390, 570, -390) +
      box(552, 250, 156, 30) +
      box(536, 280, 188, 50),
    stone,
  );
  pen.line('M598 -380V240M630 -380V240M662 -380V240', light.land[2], 4, 0.25);
  pen.fill(poly(440, -340, 556, -340, 556, 20, 498, -26, 440, 20), dyed(light, nearness, CRIMSON));
  pen.line('M428 -342h142M451 -330V-6l47 -36l47 36V-330', dyed(light, nearness - 0.1, GOLD), 5);
  pen.fill(crown(498, -190), dyed(light, nearness - 0.2, GOLD));
}

export function draw(pen: Pen, light: Light): void {
  pen.seed(2);
  pen.fill(
    band(),
    pen.around(800, 300, 900, tone(light, 0.3), tone(light, 0.66), tone(light, 0.9)),
  );
  pen.fill(stones(pen, 100, 60, 1400, 490, 56, 130), light.shine, 0.05);
  stainedGlass(pen, light, 800, 400, 140, 290);
  for (const x of [682, 918]) stainedGlass(pen, light, x, 400, 56, 200);
  for (const x of [300, 1300]) stainedGlass(pen, light, x, 440, 84, 300);
  pen.fill(band(560), pen.down(560, 900, tone(light, 0.3), tone(light, 0.7), light.land[2]));
  pen.at(800, 440, 1, () => {
    const tile = (row: number, column: number) =>
      onFloor(460, column * 250, column * 250 + 250, 1 + row * 0.35, 1.35 + row * 0.35);
    pen.fill(
      times(8, (row) => times(12, (at) => tile(row, at * 2 - 12 + (row % 2)))),
      light.land[2],
      0.28,
    );
  });
  pen.glow(800, 620, 520, light.shine, 0.35, 110);
  for (let step = 3; step >= 0; step--) {
    const [half, y] = [120 + step * 30, 520 + step * 16];
    pen.fill(
      box(800 - half, y, 2 * half, 16),
      pen.down(y, y + 16, bright(light, 0.25), tone(light, 0.6)),
    );
    pen.fill(
      box(750 - step * 7, y, 100 + step * 14, 16),
      pen.down(y, y + 16, dyed(light, 0.3, CRIMSON), dyed(light, 0.85, CRIMSON)),
    );
  }
  pen.at(800, 522, 0.95, () => throne(pen, light));
  pen.at(800, 440, 1, () => {
    pen.fill(
      onFloor(460, -230, 230, 1, 3.2),
      pen.down(140, 460, dyed(light, 0.5, CRIMSON), dyed(light, 0.95, '#70101f')),
    );
    pen.mirrored(() => {
      pen.fill(onFloor(460, 200, 212, 1, 3.2), dyed(light, 0.5, GOLD));
      for (const [scale, nearness] of [
        [0.42, 0.36],
        [0.63, 0.56],
        [1.12, 0.8],
      ] as const)
        pen.at(0, 0, scale, () => pier(pen, light, nearness));
      pen.fill(
        'M140 62h56q-4 22 -23 24v50l18 14h-46l18 -14v-50q-19 -2 -23 -24z',
        tone(light, 0.85),
      );
      flame(pen, 168, 64, 19, light.lamp);
    });
  });
  for (const x of [682, 800, 918])
    pen.fill(
      poly(x - 26, 240, x + 26, 240, x * 1.7 - 640 + 70, 760, x * 1.7 - 640 - 70, 760),
      pen.down(240, 760, [light.shine, 0], [light.shine, 0.16], [light.shine, 0]),
    );
  for (const x of [520, 1080]) chandelier(pen, light, x, 130, 0.8);
  motes(pen, 780, 400, 240, 180, light.shine, 22);
}
