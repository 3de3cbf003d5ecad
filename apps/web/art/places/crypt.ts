import { mix } from '../tools/colour.ts';
import { bright, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, band, box, disc, lancet, poly, spike, times } from '../tools/shapes.ts';
import { motes } from '../tools/sky.ts';
import { candle, flagstones, flame, stones } from '../tools/things.ts';

export const moods = {
  torchlit: {
    sky: ['#1c2740', '#47608a', '#a9c4dc'],
    land: ['#96705c', '#38283a', '#08060f'],
    shine: '#c4d8ee',
    lamp: '#ffa646',
    lit: 1,
  },
  eerie: {
    sky: ['#06241f', '#1f8060', '#a6ffcf'],
    land: ['#3f9478', '#173c3c', '#040b0e'],
    shine: '#b0ffd8',
    lamp: '#62ffb0',
    lit: 1,
  },
  night: {
    sky: ['#101a3c', '#3d5fa0', '#cfe2ff'],
    land: ['#50689e', '#202a4e', '#060814'],
    shine: '#cfe2ff',
    lamp: '#ffbe5c',
    lit: 0,
  },
} satisfies Record<string, Light>;

function skull(pen: Pen, x: number, y: number, scale: number, bone: string, dark: string): void {
  pen.at(x, y, scale, () => {
    pen.fill(disc(0, -17, 13, 12) + box(-7, -9, 14, 9), bone);
    pen.fill(
      disc(-5, -15, 3.6) +
        disc(5, -15, 3.6) +
        spike(0, -7, 4, 5) +
        box(-3, -4, 1.2, 4) +
        box(2, -4, 1.2, 4),
      dark,
    );
  });
}

/** A wall across the vault, with one great arch in it. Drawn about the vanishing point. */
function bay(pen: Pen, light: Light, nearness: number): void {
  const [stone, dark] = [tone(light, nearness), tone(light, Math.min(1, nearness + 0.35))];
  const bone = mix(stone, '#efe2c4', 0.45);
  pen.mirrored(() => {
    pen.fill('M-1 -470A560 470 0 0 1 560 0V330H1500V-1100H-1z', stone);
    pen.fill(
      stones(pen, 660, -520, 520, 840, 84, 34) + stones(pen, 0, -800, 700, 240, 84, 18),
      dark,
      0.4,
    );
    pen.line('M0 -500A590 500 0 0 1 590 0', bright(light, nearness, 0.08), 60);
    pen.line(
      times(11, (at) => {
        const [x, y] = [Math.sin(at / 7 + 0.07), -Math.cos(at / 7 + 0.07)];
        return `M${560 * x} ${470 * y}l${60 * x} ${60 * y}`;
      }),
      dark,
      4,
    );
    pen.fill(
      box(552, 0, 84, 330) + poly(526, -26, 662, -26, 640, 20, 548, 20) + box(532, 290, 124, 40),
      pen.along(530, 0, 660, 0, mix(stone, light.lamp, 0.08 + 0.2 * light.lit), dark),
    );
    for (const y of [-30, 110, 250]) {
      pen.fill(arch(735, y, 110, 96), dark);
      skull(pen, 716, y, 1.5, bone, dark);
      if (y) skull(pen, 756, y, 1.2, bone, dark);
    }
    pen.line('M556 130l-42 -16l-8 -46', light.land[2], 10);
    if (light.lit) flame(pen, 505, 66, 27, light.lamp);
  });
}

function angel(pen: Pen, light: Light): void {
  pen.mirrored(() => {
    pen.fill(
      'M8 -128Q30 -150 44 -196Q84 -160 80 -96l-9 -14l-1 44l-10 -18l-4 44l-11 -22l-7 34L14 -84z',
      tone(light, 0.5),
    );
    pen.fill('M-1 -168q17 2 16 26q12 10 10 34L34 0H-1z', tone(light, 0.62));
  });
  pen.fill(disc(0, -148, 7, 10), light.land[2]);
  pen.line('M0 -110V-8M-13 -92h26', bright(light, 0.3, 0.5), 3.5);
}

function tomb(pen: Pen, light: Light): void {
  pen.fill(box(-200, -16, 400, 18) + box(-176, -32, 352, 18), tone(light, 0.66));
  pen.fill(box(-146, -116, 292, 86), pen.down(-116, -30, tone(light, 0.7), tone(light, 0.52)));
  pen.fill(
    times(6, (at) => lancet(-115 + at * 46, -42, 28, 56)),
    tone(light, 0.84),
  );
  pen.fill(box(-160, -132, 320, 18), bright(light, 0.42, 0.2));
  pen.fill(
    `M-132 -132v-12h14a14 14 0 0 1 26 -6q16 -14 36 -12l10 -18l9 19q60 10 140 14l10 -20l9 2l4 33z`,
    pen.down(-180, -130, bright(light, 0.2, 0.7), bright(light, 0.5, 0.15)),
  );
  for (const [x, y, height] of [
    [-188, -16, 34],
    [-166, -32, 44],
    [164, -32, 30],
    [186, -16, 48],
  ] as const)
    candle(pen, light, x, y, height);
}

export function draw(pen: Pen, light: Light): void {
  pen.seed(9);
  pen.fill(band(), pen.around(800, 330, 420, bright(light, 0.1, 0.15), tone(light, 0.5)));
  pen.fill(lancet(800, 470, 130, 220), pen.down(250, 470, light.sky[2], light.sky[1]));
  pen.glow(800, 340, 260, light.shine, 0.5);
  pen.fill(band(510), pen.down(510, 900, tone(light, 0.3), tone(light, 0.72), light.land[2]));
  flagstones(pen, 400, 510, light.land[2]);
  pen.at(800, 520, 1.1, () => angel(pen, light));
  for (const [scale, nearness] of [
    [0.36, 0.36],
    [0.56, 0.56],
    [0.98, 0.8],
  ] as const)
    pen.at(800, 400, scale, () => bay(pen, light, nearness));
  pen.fill(
    poly(750, 270, 850, 270, 1010, 700, 590, 700),
    pen.down(270, 700, [light.shine, 0], [light.shine, 0.17], [light.shine, 0]),
  );
  for (const x of [310, 1290]) pen.glow(x, 430, 380, light.lamp, 0.2 * light.lit);
  pen.glow(800, 670, 420, light.lamp, 0.35 * light.lit, 90);
  pen.at(800, 665, 0.98, () => tomb(pen, light));
  pen.line(
    times(15, (at) => disc(600, at * 17, at % 2 ? 1.5 : 5, 10)) +
      times(10, (at) => disc(1030, at * 17, at % 2 ? 1.5 : 5, 10)),
    light.land[2],
    3,
  );
  const web =
    times(5, (at) => `M0 0L${330 * Math.cos(at * 0.39)} ${330 * Math.sin(at * 0.39)}`) +
    times(
      5,
      (ring) =>
        `M${(ring + 1) * 56} 0${times(4, (at) => `A${ring * 40 + 40} ${ring * 40 + 40} 0 0 0 ${(ring + 1) * 56 * Math.cos((at + 1) * 0.39)} ${(ring + 1) * 56 * Math.sin((at + 1) * 0.39)}`)}`,
    );
  pen.line(web, light.shine, 1.4, 0.22);
  skull(pen, 1090, 720, 1.5, mix(tone(light, 0.7), '#efe2c4', 0.3), light.land[2]);
  for (const x of [380, 640, 960, 1220]) pen.glow(x, 670, 300, light.shine, 0.13, 56);
  motes(pen, 800, 420, 150, 130, light.shine, 20);
}
