import { mix } from '../tools/colour.ts';
import { DAY, NIGHT, STORM, tone, type Light } from '../tools/light.ts';
import type { Pen } from '../tools/pen.ts';
import { arch, band, box, disc, poly, times } from '../tools/shapes.ts';
import { motes, sky, weather } from '../tools/sky.ts';
import { houses } from '../tools/things.ts';

export const moods = {
  night: { ...NIGHT, land: ['#e0a050', '#4f2c26', '#0b0710'], lamp: '#ffcf7a' },
  day: { ...DAY, land: ['#ffd898', '#80482a', '#170b0a'] },
  storm: { ...STORM, land: ['#6a8a88', '#27363a', '#070b0d'] },
} satisfies Record<string, Light>;

function view(pen: Pen, light: Light): void {
  const outside = light.stars ? NIGHT : light.weather ? STORM : DAY;
  const outline = arch(800, 490, 300, 410);
  pen.glow(800, 290, 420, light.shine, 0.3);
  pen.within(outline, () => {
    sky(pen, outside, 480, [860, 200]);
    houses(pen, outside, 630, 960, () => 480, 44, 0.2);
    houses(pen, outside, 620, 960, () => 530, 62, 0.5);
    weather(pen, outside);
  });
  pen.line(`${outline}M634 492h332`, tone(light, 0.8), 16);
  pen.line(
    'M750 230v260M850 230v260M650 230h300M650 360h300M750 230a50 50 0 0 1 100 0M800 180V80M765 195l-71 -71M835 195l71 -71',
    tone(light, 0.8),
    6,
  );
  pen.at(800, 0, 1, () =>
    pen.mirrored(() => {
      const velvet = (nearness: number) => mix(tone(light, nearness), '#8a1a26', 0.4);
      pen.fill('M96 56H216V590H160q-6 -110 26 -200Q110 260 96 56z', velvet(0.62));
      pen.line(
        'M128 60q10 190 64 326M160 60q4 190 38 326M192 60l12 326M194 400q-16 90 -14 186M206 400v186',
        velvet(0.95),
        6,
        0.7,
      );
      pen.line('M0 54H226M182 388l34 8', tone(light, 0.15), 7);
    }),
  );
}

function bookcase(pen: Pen, light: Light, left: number): void {
  pen.fill(box(left, 30, 250, 570), tone(light, 0.9));
  const spines = new Map<string, string>();
  let gilt = '';
  for (let shelf = 140; shelf < 600; shelf += 110)
    for (let x = left + 12; x < left + 222;) {
      const [width, height] = [Math.round(pen.any(11, 22)), Math.round(pen.any(58, 88))];
      if (pen.any() < 0.9) {
        const dye = pen.pick(['#a8322a', '#2f6f52', '#c89a48', '#35507f']);
        const book = box(x, shelf - height, width - 2, height);
        spines.set(dye, (spines.get(dye) ?? '') + book);
        gilt += `M${x + 2} ${shelf - height + 12}h${width - 6}`;
      }
      x += width;
    }
  for (const [dye, books] of spines)
    pen.fill(books, mix(tone(light, 0.62), dye, 0.68 - 0.22 * light.lit));
  pen.line(gilt, light.land[0], 2, 0.7);
  pen.line(
    box(left, 30, 250, 570) + times(5, (at) => `M${left} ${145 + at * 110}h250`),
    tone(light, 0.58),
    11,
  );
}

function desk(pen: Pen, light: Light): void {
  const [brass, paper] = [tone(light, 0.08), mix(light.land[0], '#fff6dc', 0.7)];
  pen.fill('M740 540V440q0 -44 60 -44t60 44v100z', mix(tone(light, 0.85), '#5a1a1c', 0.35));
  pen.fill(
    times(6, (at) => disc(772 + (at % 3) * 28, 440 + Math.floor(at / 3) * 36, 3)),
    light.land[2],
  );
  pen.fill(
    box(540, 570, 150, 160) + box(910, 570, 150, 160) + box(690, 570, 220, 110),
    tone(light, 0.8),
  );
  pen.line(
    box(558, 596, 114, 112) + box(928, 596, 114, 112) + box(708, 596, 184, 62),
    tone(light, 0.64),
    3,
  );
  pen.fill(
    poly(570, 524, 1030, 524, 1084, 564, 516, 564),
    pen.around(670, 540, 420, tone(light, 0.1), tone(light, 0.58)),
  );
  pen.fill(box(516, 564, 568, 13), tone(light, 0.66));
  pen.fill(
    poly(748, 532, 800, 536, 852, 532, 866, 554, 800, 557, 734, 554) +
      poly(664, 540, 712, 536, 722, 553, 670, 558),
    paper,
  );
  pen.line(
    'M800 536v21M756 539l34 2M752 546l38 2M810 541l34 -2M810 548l38 -2',
    tone(light, 0.5),
    1.2,
  );
  pen.fill(box(886, 526, 18, 16), light.land[2]);
  pen.fill('M895 528q-2 -50 34 -70q0 44 -34 70z', paper);
  ['#a8322a', '#35507f', '#2f6f52'].forEach((dye, at) =>
    pen.fill(box(950 + at * 5, 530 - at * 15, 84 - at * 8, 14), mix(tone(light, 0.55), dye, 0.5)),
  );
  pen.glow(630, 470, 330, light.lamp, 0.6 * light.lit);
  pen.fill(
    poly(590, 464, 670, 464, 730, 552, 540, 552),
    pen.down(464, 552, [light.lamp, 0.6], [light.lamp, 0.05]),
    light.lit,
  );
  pen.fill(box(627, 460, 6, 80) + disc(630, 541, 26, 6), brass);
  pen.fill(
    'M580 466q4 -36 30 -36h40q26 0 30 36z',
    pen.down(430, 466, '#14603f', light.lit ? '#5fe09a' : '#1f8055'),
  );
}

function globe(pen: Pen, light: Light): void {
  pen.fill(disc(0, -170, 66), pen.around(30, -195, 110, tone(light, 0.15), tone(light, 0.75)));
  pen.fill(
    'M-10 -228l34 10l-8 22l22 14l-14 44l-14 -6l-6 -34l-28 -14zM-56 -180l22 14l2 36l-18 -12z',
    tone(light, 0.7),
    0.7,
  );
  pen.line('M34 -242A80 80 0 0 1 -34 -98M0 -90v50M0 -44L-50 0M0 -44L50 0', tone(light, 0.95), 9);
}

export function draw(pen: Pen, light: Light): void {
  pen.fill(band(), pen.around(760, 400, 800, tone(light, 0.32), tone(light, 0.75)));
  view(pen, light);
  pen.seed(10);
  for (const left of [60, 320, 1030, 1290]) bookcase(pen, light, left);
  pen.fill(band(600), pen.down(600, 900, tone(light, 0.6), light.land[2]));
  pen.fill(poly(420, 660, 1180, 660, 1400, 860, 200, 860), mix(tone(light, 0.8), '#7a1a24', 0.3));
  pen.line(poly(440, 674, 1160, 674, 1340, 840, 260, 840), tone(light, 0.4), 4, 0.5);
  pen.line(
    `M1330 60L1390 680M1400 60L1470 680${times(9, (at) => `M${1335 + at * 6} ${110 + at * 62}h${71 + at}`)}`,
    tone(light, 0.97),
    9,
  );
  desk(pen, light);
  pen.at(370, 720, 1.1, () => globe(pen, light));
  pen.fill(
    band(),
    pen.around(780, 420, 950, [light.land[2], 0], [light.land[2], 0.1], [light.land[2], 0.62]),
  );
  pen.fill(
    poly(660, 230, 950, 230, 900, 760, 380, 760),
    pen.down(230, 760, [light.shine, 0], [light.shine, 0.13], [light.shine, 0]),
    1 - 0.7 * light.lit,
  );
  motes(pen, 720, 420, 160, 110, light.shine, 12);
}
