import { mix } from '../tools/colour.ts';
import { bright, DAY, DUSK, dyed, MIST, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, band, box, disc, lancet, poly, spike, times } from '../tools/shapes.ts';
import { birds, haze, sky, weather } from '../tools/sky.ts';
import { barrel, cobbles, crate, flame, glass, houses, lantern } from '../tools/things.ts';

export const moods = {
  day: { ...DAY, land: ['#b3c4d0', '#7a7470', '#211a1c'] },
  dusk: DUSK,
  night: NIGHT,
  mist: MIST,
  fire: {
    sky: ['#170a0d', '#6e1f14', '#ff9436'],
    land: ['#b8492a', '#471a18', '#0f0608'],
    shine: '#ffb056',
    lamp: '#ffa238',
    lit: 1,
    weather: 'embers',
  },
} satisfies Record<string, Light>;

/** Half-timbered, each storey jutting over the last. It stands on the origin. */
function house(pen: Pen, light: Light, storeys: number, nearness: number, wash: string): void {
  const timber = tone(light, Math.min(1, nearness + 0.32));
  const plaster = dyed(light, nearness, wash);
  let windows = '';
  for (let storey = 0; storey < storeys; storey++) {
    const [half, y] = [84 + storey * 8, -100 * (storey + 1)];
    pen.fill(box(-half, y, 2 * half, 100), plaster);
    pen.fill(box(-half, y, 2 * half, 16), timber, 0.3);
    pen.line(
      box(-half, y, 2 * half, 100) +
        (storey
          ? `M${-half} ${y + 70}H${half}M-20 ${y}v100l40 -30l-40 -70h40v100l-40 -30l40 -70`
          : ''),
      timber,
      5,
    );
    windows += box(-68, y + 26, 32, 38) + (storey ? box(36, y + 26, 32, 38) : '');
  }
  const [eaves, half] = [-100 * storeys, 84 + storeys * 8];
  pen.fill(box(40, eaves - 130, 24, 100), timber);
  pen.fill(spike(0, eaves, 2 * half - 10, 135), plaster);
  pen.line(
    `M-52 ${eaves - 66}h104M-36 ${eaves}v-66M36 ${eaves}v-66M0 ${eaves - 66}v-66`,
    timber,
    5,
  );
  pen.line(
    `M${-half - 4} ${eaves + 4}L0 ${eaves - 138}L${half + 4} ${eaves + 4}`,
    dyed(light, nearness + 0.25, '#8a3526'),
    16,
  );
  pen.fill(arch(32, 0, 46, 78), timber);
  pen.glow(0, eaves / 2, 190, light.lamp, 0.2 * light.lit);
  pen.fill(windows + arch(0, eaves - 14, 26, 38), glass(light, nearness));
  pen.line(windows.replace(/M(\S+) (\S+?)h32v38h-32z/g, '$&m16 0v38m-16 -20h32'), timber, 3);
}

function belfry(pen: Pen, light: Light): void {
  const stone = dyed(light, 0.32, mix(light.shine, light.land[0], 0.3 + 0.6 * light.lit));
  pen.fill(box(-46, -330, 92, 330) + box(-54, -250, 108, 9) + box(-54, -336, 108, 10), stone);
  pen.fill(box(18, -330, 28, 330), tone(light, 0.5), 0.35);
  pen.fill(
    spike(0, -335, 84, 140) + spike(-46, -335, 18, 46) + spike(46, -335, 18, 46),
    dyed(light, 0.45, '#2f6f68'),
  );
  pen.fill(
    lancet(-18, -262, 20, 52) + lancet(18, -262, 20, 52) + lancet(0, -100, 16, 44),
    tone(light, 0.62),
  );
  pen.fill(disc(0, -200, 27), light.lit ? light.lamp : light.shine);
  pen.line(`${disc(0, -200, 27)}M0 -218v18l12 8M0 -470v-26m-10 9h20`, tone(light, 0.62), 3.5);
}

function stall(pen: Pen, light: Light, cloth: string): void {
  const wood = tone(light, 0.88);
  const stripe = (at: number) =>
    `M${-80 + at * 20} -170h20L${-78 + at * 26} -122a13 13 0 0 1 -26 0z`;
  pen.line('M-88 0v-130M88 0v-130', wood, 7);
  pen.fill(times(8, stripe), dyed(light, 0.45, '#fff0d2'));
  pen.fill(
    times(4, (at) => stripe(at * 2)),
    dyed(light, 0.55, cloth),
  );
  for (const [x, fruit] of [
    [-58, '#f0562e'],
    [0, '#b8d04a'],
    [58, '#ffb830'],
  ] as const)
    pen.fill(
      times(4, (at) => disc(x - 19 + at * 13, -54, 7)) +
        times(3, (at) => disc(x - 13 + at * 13, -64, 7)),
      dyed(light, 0.45, fruit),
    );
  pen.fill(box(-96, -52, 192, 10) + box(-88, -44, 176, 44), wood);
  lantern(pen, light, 50, -92, 0.5, wood);
}

function bunting(pen: Pen, light: Light, y: number): void {
  const flag = (at: number) => spike(430 + at * 37, y + 300 * (at / 20) * (1 - at / 20), 22, -28);
  pen.line(`M430 ${y}q370 150 740 0`, tone(light, 0.8), 2);
  ['#e8452f', '#ffc53d', '#2f8fc8'].forEach((dye, first) =>
    pen.fill(
      times(7, (at) => flag(at * 3 + first)),
      dyed(light, 0.5, dye),
    ),
  );
}

export function draw(pen: Pen, light: Light): void {
  const isBurning = light.weather === 'embers';
  sky(pen, light, 540, [690, 140], 360);
  pen.seed(4);
  if (isBurning)
    for (const x of [620, 700, 760, 950, 1010]) {
      for (let puff = 0; puff < 5; puff++)
        pen.glow(x + puff * 46, 330 - puff * 75, 90 + puff * 30, light.land[2], 0.5);
      flame(pen, x, 500, pen.any(50, 85), '#ff7a24');
    }
  houses(pen, light, 150, 1450, () => 520, 56, 0.14);
  pen.at(860, 570, 1, () => belfry(pen, light));
  houses(pen, light, 190, 1420, () => 592, 74, 0.36);
  haze(pen, 480, 600, light.sky[2], 0.3);
  pen.fill(
    band(590),
    pen.down(590, 900, bright(light, 0.45, 0.2), tone(light, 0.8), light.land[2]),
  );
  cobbles(pen, light, 596);
  const fronts = [
    [545, 610, 0.82, 3, '#f5d9a8'],
    [1075, 610, 0.85, 3, '#f0c0a0'],
    [365, 640, 1.15, 3, '#fff0d6'],
    [1260, 640, 1.15, 3, '#d6e0c0'],
    [110, 690, 1.55, 3, '#e8b48a'],
    [1510, 690, 1.55, 4, '#f5e2bd'],
  ] as const;
  for (const [x, base, scale, storeys, wash] of fronts)
    pen.at(x, base, x < 800 ? scale : -scale, () =>
      house(pen, light, storeys, 0.26 + scale * 0.26, wash),
    );
  if (!isBurning) bunting(pen, light, 255);
  pen.at(610, 668, 0.95, () => stall(pen, light, '#d8382a'));
  pen.at(1020, 676, -1, () => stall(pen, light, '#2a78b8'));
  barrel(pen, 470, 715, 76, tone(light, 0.8), light.land[2]);
  crate(pen, 1150, 725, 70, tone(light, 0.8), light.land[2]);
  pen.fill(poly(0, 690, 420, 700, 760, 900, 0, 900), light.land[2], 0.25);
  if (light.orb === 'sun') birds(pen, 1010, 110, tone(light, 0.7));
  weather(pen, light);
}
