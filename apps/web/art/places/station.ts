import { mix } from '../tools/colour.ts';
import { foliage } from '../tools/land.ts';
import { bright, DAY, dyed, NIGHT, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { band, box, disc, onFloor, onWall, poly, seen, times } from '../tools/shapes.ts';
import { haze, sky, weather } from '../tools/sky.ts';
import { skyline, smear, stranger, URBAN } from '../tools/streets.ts';
import { glass, lampPost } from '../tools/things.ts';

export const moods = {
  night: NIGHT,
  day: { ...DAY, land: ['#d0ccb8', '#6a7470', '#161c1e'] },
  mist: URBAN.mist,
} satisfies Record<string, Light>;
const EYE = 480;

/** One iron arch of the roof, about the vanishing point. */
function truss(pen: Pen, colour: string): void {
  const point = (step: number, r: number) =>
    `${r * Math.cos((step * Math.PI) / 40)} ${-110 - r * 0.72 * Math.sin((step * Math.PI) / 40)}`;
  pen.line(
    'M900 230V-110A900 648 0 0 0 -900 -110V230M970 230V-110A970 698 0 0 0 -970 -110V230',
    colour,
    15,
  );
  pen.line(`M${times(41, (step) => `${point(step, step % 2 ? 970 : 900)} `)}`, colour, 7);
}

function engine(pen: Pen, light: Light): void {
  const [iron, brass] = [tone(light, 0.92), mix(tone(light, 0.4), '#e8b04a', 0.6)];
  pen.mirrored(() => {
    pen.fill('M-1 -290q80 0 104 24v200H-1z', dyed(light, 0.78, '#14503c'));
    pen.fill(disc(72, -248, 15), glass(light, 0.6));
    pen.fill(
      poly(-1, -345, 34, -345, 32, -330, 20, -318, 20, -240, -1, -240) +
        box(-1, -110, 84, 50) +
        disc(92, -84, 27) +
        box(58, -50, 22, 54),
      iron,
    );
    pen.fill(box(-1, -62, 118, 24), dyed(light, 0.6, '#d02a22'));
    pen.fill(disc(88, -50, 15) + poly(-1, -38, 96, -38, 60, 6, -1, 20), iron);
    pen.line('M0 -32V14M24 -32l-6 42M48 -32l-12 36M72 -32l-18 32', tone(light, 0.55), 3);
    pen.line('M0 -333H30', brass, 4);
  });
  pen.fill(disc(0, -176, 82), iron);
  pen.fill(disc(0, -176, 66), pen.around(-30, -210, 110, tone(light, 0.55), iron));
  pen.line(`${disc(0, -176, 80)}${disc(0, -170, 7)}M0 -170l22 16M0 -170v28`, brass, 3);
  pen.glow(0, -258, 230, light.lamp, 0.25 + 0.65 * light.lit);
  pen.fill(disc(0, -258, 21), brass);
  pen.fill(disc(0, -258, 16), '#fffbe8');
}

export function draw(pen: Pen, light: Light): void {
  sky(pen, light, 520, [640, 130]);
  pen.seed(27);
  skyline(pen, light, 0, 1600, 525, 150, 0.06);
  pen.fill(band(520), pen.down(520, 900, tone(light, 0.3), tone(light, 0.85), light.land[2]));
  pen.at(800, EYE, 1, () => {
    pen.fill(
      'M-800 -480H800V60H214V-26A214 154 0 0 0 -214 -26V60H-800z',
      pen.around(
        0,
        0,
        900,
        [tone(light, 0.2), 0.3],
        [tone(light, 0.6), 0.55],
        [tone(light, 0.9), 0.95],
      ),
    );
    pen.line(
      times(19, (at) => {
        const [x, y] = [
          900 * Math.cos((at * Math.PI) / 18),
          -110 - 648 * Math.sin((at * Math.PI) / 18),
        ];
        return `M${[...seen(x, y, 4.2), ...seen(x, y, 0.7)].join(' ')}`;
      }),
      tone(light, 0.55),
      2.5,
    );
    pen.mirrored(() => {
      pen.fill(
        onWall(900, -130, 230, 0.8, 4.2),
        pen.along(200, 0, 800, 0, tone(light, 0.35), dyed(light, 0.8, '#6a3426')),
      );
      pen.fill(
        times(6, (at) => onWall(900, -70, 110, 1.1 + at * 0.48, 1.28 + at * 0.48)),
        glass(light, 0.6),
        0.65,
      );
    });
    for (const z of [4.2, 3, 2.15, 1.55, 1.1])
      pen.at(0, 0, 1 / z, () => truss(pen, tone(light, 0.25 + 0.75 / z)));
    pen.fill(
      times(22, (at) => onFloor(290, 20, 380, 0.7 * 1.1 ** at, 0.725 * 1.1 ** at)),
      light.land[2],
      0.5,
    );
    pen.fill(
      onFloor(290, 84, 96, 0.6, 7) + onFloor(290, 294, 306, 0.6, 7),
      bright(light, 0.3, 0.4),
    );
    pen.fill(
      onFloor(230, -1700, -30, 0.5, 5) + onFloor(230, 440, 1700, 0.5, 5),
      pen.down(46, 420, bright(light, 0.3, 0.2), tone(light, 0.66), tone(light, 0.92)),
    );
    pen.fill(onFloor(230, -52, -30, 0.5, 5) + onFloor(230, 440, 462, 0.5, 5), light.shine, 0.3);
    pen.fill(onWall(50, -110, 270, 1.6, 6), tone(light, 0.74));
    for (const z of [3.6, 2.3, 1.2]) {
      lampPost(pen, light, -540 / z, 230 / z, 400 / z, tone(light, Math.min(1, 0.5 + 0.55 / z)));
      smear(pen, -540 / z, 230 / z, 56 / z, light.lamp, 0.4 * light.lit);
    }
    lampPost(pen, light, 500, 190, 330, light.land[2]);
  });
  haze(pen, 440, 540, light.sky[2], 0.3);
  const steam = mix(light.shine, light.sky[2], 0.3);
  for (let puff = 9; puff >= 0; puff--) {
    const [x, y, r] = [
      925 + puff ** 1.7 * 8 + pen.any(-4, 4) * puff,
      296 - puff * 27,
      24 + puff * 10,
    ];
    pen.fill(
      foliage(pen, x, y, r, r * 0.72, 9),
      pen.down(y - r, y + r, steam, [steam, 0.25]),
      0.8 - puff * 0.075,
    );
  }
  pen.at(925, 660, 1.03, () => engine(pen, light));
  for (const x of [760, 800, 1050, 1110]) pen.glow(x, pen.any(600, 640), 120, steam, 0.45, 70);
  pen.line('M600 0V232', light.land[2], 5);
  pen.glow(600, 280, 130, light.lamp, 0.5 * light.lit);
  pen.fill(disc(600, 280, 46), mix(light.lamp, '#ffffff', 0.6));
  pen.line(disc(600, 280, 48), light.land[2], 8);
  pen.line(
    `M600 248v32l-18 -14${times(12, (at) => `M${600 + 38 * Math.sin(at * 0.5236)} ${280 + 38 * Math.cos(at * 0.5236)}h0`)}`,
    light.land[2],
    4,
  );
  stranger(pen, 655, 640, 1.5, tone(light, 0.95));
  stranger(pen, 725, 565, 0.7, tone(light, 0.6));
  pen.fill(
    box(580, 606, 46, 36) +
      poly(595, 607, 597, 598, 609, 598, 611, 607) +
      box(190, 640, 130, 70) +
      box(210, 596, 84, 42),
    tone(light, 0.93),
  );
  weather(pen, light);
}
