import { mix } from '../tools/colour.ts';
import { glitter, grass } from '../tools/land.ts';
import { bright, DAY, DUSK, dyed, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, poly, spike, times } from '../tools/shapes.ts';
import { haze, sky } from '../tools/sky.ts';

export const moods = {
  day: { ...DAY, sky: ['#2a86b8', '#94cdd6', '#fdeec4'], land: ['#f0cf9a', '#cc8546', '#3d1d17'] },
  dusk: {
    ...DUSK,
    sky: ['#40204f', '#d4524a', '#ffc96b'],
    land: ['#e88a5a', '#8f3a40', '#200d20'],
  },
  night: { ...NIGHT, land: ['#5573a3', '#2a3563', '#090b1f'] },
} satisfies Record<string, Light>;

function pyramid(pen: Pen, light: Light, x: number, width: number, nearness: number): void {
  const [base, height] = [510, width * 0.6];
  const outline = spike(x, base, width, height);
  pen.fill(outline, bright(light, nearness, 0.3));
  pen.fill(
    poly(x, base - height, x - width * 0.14, base, x + width / 2, base),
    tone(light, nearness + 0.26),
  );
  pen.within(outline, () =>
    pen.line(
      times(height / 15, (at) => `M${x - width / 2} ${base - at * 15}h${width}`),
      light.land[2],
      1.5,
      0.12,
    ),
  );
}

/** A lit slope, and the shadow that falls from its winding crest. */
function dune(
  pen: Pen,
  light: Light,
  x: number,
  top: number,
  spread: number,
  nearness: number,
): void {
  const lee = `C${x + spread * 0.3} ${top + 20} ${x + spread * 0.5} ${top + 110} ${x + spread * 1.3} ${top + 150}`;
  pen.fill(
    `M${x - spread * 1.3} ${top + 150}C${x - spread * 0.6} ${top + 110} ${x - spread * 0.3} ${top + 6} ${x} ${top}${lee}V900H${x - spread * 1.3}z`,
    pen.down(top, top + 220, bright(light, nearness, 0.28), tone(light, nearness + 0.08)),
  );
  pen.fill(
    `M${x} ${top}${lee}V${top + 240}H${x - 60}C${x + 200} ${top + 110} ${x - 110} ${top + 70} ${x} ${top}z`,
    pen.down(
      top,
      top + 240,
      tone(light, nearness + 0.26),
      [tone(light, nearness + 0.26), 0.8],
      [tone(light, nearness + 0.2), 0],
    ),
  );
}

function camel(pen: Pen, colour: string, hasRider: boolean): void {
  pen.fill(
    'M-30 -44q4 -14 14 -16q10 -18 22 -2q8 4 12 12q10 2 11 -12q0 -10 8 -10l11 4v4l-10 1q0 26 -22 27q-24 8 -46 -8z',
    colour,
  );
  pen.line(
    'M-26 -42l-5 22l-3 20M-20 -40l4 20l-3 20M8 -38l-2 20l-4 18M13 -38l7 18l1 20M-30 -46l-5 16',
    colour,
    3.4,
  );
  pen.fill(
    hasRider ? poly(-15, -62, -8, -88, -1, -88, 6, -62) + disc(-4, -92, 5) : box(-20, -74, 28, 16),
    colour,
  );
}

function palm(
  pen: Pen,
  x: number,
  base: number,
  height: number,
  lean: number,
  colour: string,
): void {
  pen.line(`M${x} ${base}q0 ${-height * 0.6} ${lean} ${-height}`, colour, height / 24);
  const frond = `M0 0Q60 -46 130 14${times(8, (at) => `l-8 ${-14 + at}l-8 ${10 - at * 0.5}`)}z`;
  for (const way of [1, -1])
    for (const turn of [-62, -28, 4, 38])
      pen.at(
        x + lean,
        base - height,
        (way * height) / 340,
        () => pen.fill(frond, colour),
        way * (turn + pen.any(-8, 8)),
      );
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, 500, [640, 170], 370);
  pen.seed(6);
  pyramid(pen, light, 1130, 280, 0.06);
  pyramid(pen, light, 900, 480, 0.16);
  pen.fill(band(505), tone(light, 0.14));
  haze(pen, 440, 505, light.sky[2], 0.3);
  dune(pen, light, 330, 450, 520, 0.1);
  dune(pen, light, 1330, 465, 520, 0.16);
  dune(pen, light, 760, 505, 760, 0.28);
  [
    [740, 508],
    [660, 515],
    [582, 529],
    [508, 548],
  ].forEach(([x = 0, y = 0], at) =>
    pen.at(x, y, 0.8, () => camel(pen, tone(light, 0.82), at % 3 === 0), -at * 4),
  );
  dune(pen, light, 240, 590, 1100, 0.44);
  pen.fill(
    disc(1240, 690, 270, 34),
    pen.down(656, 724, mix(light.sky[2], '#3fa8b8', 0.5), mix(light.sky[0], '#1f7088', 0.5)),
  );
  glitter(pen, 1200, 664, 720, 120, light.shine);
  const green = dyed(light, 0.88, '#24401f');
  palm(pen, 1300, 680, 400, -70, green);
  palm(pen, 1400, 690, 500, 50, green);
  palm(pen, 1510, 700, 300, 40, green);
  pen.fill(grass(pen, 1240, 1600, 700, 60, 60), green);
  dune(pen, light, 1380, 715, 1300, 0.62);
  pen.line(
    times(12, () => `M${pen.any(60, 900)} ${pen.any(690, 820)}q50 -12 100 0t100 0`),
    light.land[2],
    2.5,
    0.15,
  );
}
