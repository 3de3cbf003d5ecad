// What people build and light, for more than one place.
import { mix } from './colour.ts';
import { bright, dyed, tone, type Light } from './light.ts';
import type { Pen } from './pen.ts';
import { arch, box, disc, poly, spike, times } from './shapes.ts';

/** Glass is lit after dark, and dark by day. */
export const glass = (light: Light, nearness: number) =>
  light.lit > 0.3 ? light.lamp : tone(light, Math.min(1, nearness + 0.25));

export function flame(pen: Pen, x: number, base: number, size: number, colour: string): void {
  const tongue = (r: number) =>
    `M${x} ${base}c${-r} 0 ${-r * 0.8} ${-r * 1.1} ${r * 0.1} ${-r * 2.4}c0 ${r} ${r * 1.3} ${r * 2.3} ${-r * 0.1} ${r * 2.4}z`;
  pen.glow(x, base - size, size * 8, colour, 0.55);
  pen.fill(tongue(size), colour);
  pen.fill(tongue(size * 0.55), mix(colour, '#ffffff', 0.75));
}

export function candle(pen: Pen, light: Light, x: number, base: number, height: number): void {
  pen.fill(box(x - 3.5, base - height, 7, height), mix(light.land[1], '#fff0cf', 0.65));
  if (light.lit > 0.3) flame(pen, x, base - height - 1, 6, light.lamp);
}

/** Centred on its flame. */
export function lantern(
  pen: Pen,
  light: Light,
  x: number,
  y: number,
  scale: number,
  iron: string,
): void {
  pen.at(x, y, scale, () => {
    const panes = poly(-15, -18, 15, -18, 10, 18, -10, 18);
    pen.glow(0, 0, 170, light.lamp, 0.6 * light.lit);
    pen.fill(panes, light.lit > 0.3 ? pen.around(0, 2, 22, '#fffbe8', light.lamp) : light.sky[1]);
    pen.line(`${panes}M0 -18v36`, iron, 2.4);
    pen.fill(spike(0, -17, 42, 17) + disc(0, -35, 4) + box(-8, 18, 16, 6), iron);
  });
}

export function lampPost(
  pen: Pen,
  light: Light,
  x: number,
  base: number,
  height: number,
  iron: string,
): void {
  pen.at(x, base, height / 300, () => {
    pen.glow(0, 0, 190, light.lamp, 0.35 * light.lit, 36);
    pen.fill(
      poly(
        -3,
        -280,
        3,
        -280,
        5,
        -70,
        10,
        -60,
        10,
        -12,
        16,
        0,
        -16,
        0,
        -10,
        -12,
        -10,
        -60,
        -5,
        -70,
      ) + box(-20, -262, 40, 4),
      iron,
    );
    lantern(pen, light, 0, -300, 1, iron);
  });
}

/** A row of gabled houses, whose ground line and nearness the caller gives. */
export function houses(
  pen: Pen,
  light: Light,
  left: number,
  right: number,
  base: (x: number) => number,
  size: number,
  nearness: number,
): void {
  let [walls, sides, roofs, windows] = ['', '', '', ''];
  for (let x = left; x < right;) {
    const [width, height, pitch] = [
      size * pen.any(0.8, 1.3),
      size * pen.any(0.7, 1.5),
      size * pen.any(0.4, 0.75),
    ];
    const eaves = base(x) - height;
    walls +=
      box(x, eaves, width + 1, height) + box(x + width * 0.7, eaves - pitch, size * 0.11, pitch);
    sides += box(x + width * 0.7, eaves, width * 0.3, height);
    roofs +=
      pen.any() < 0.55
        ? spike(x + width / 2, eaves + 1, width * 1.16, pitch)
        : poly(
            x - 3,
            eaves + 1,
            x + width * 0.16,
            eaves - pitch * 0.7,
            x + width * 0.84,
            eaves - pitch * 0.7,
            x + width + 3,
            eaves + 1,
          );
    for (let y = eaves + size * 0.16; y < base(x) - size * 0.25; y += size * 0.38)
      for (const share of [0.16, 0.44])
        if (pen.any() < 0.5) windows += box(x + width * share, y, size * 0.11, size * 0.17);
    x += width;
  }
  pen.fill(walls, dyed(light, nearness, mix(light.shine, light.land[1], 0.2 + light.lit * 0.7)));
  pen.fill(sides, tone(light, nearness + 0.1), 0.55);
  pen.fill(roofs, dyed(light, nearness + 0.14, '#9a4632'));
  pen.line(windows, light.lamp, size * 0.2, 0.13 * light.lit);
  pen.fill(windows, glass(light, nearness));
}

export const battlements = (x: number, y: number, width: number, tooth: number) =>
  times(Math.ceil(width / tooth / 2), (index) =>
    box(x + index * tooth * 2, y - tooth, tooth, tooth + 1),
  );

export function castle(
  pen: Pen,
  light: Light,
  x: number,
  base: number,
  scale: number,
  nearness: number,
): void {
  const towers = [
    [-120, 30, 95],
    [-62, 34, 150],
    [0, 46, 205],
    [52, 26, 160],
    [118, 32, 105],
  ] as const;
  const each = (shape: (x: number, width: number, height: number) => string) =>
    towers.map((tower) => shape(tower[0], tower[1], tower[2])).join('');
  pen.at(x, base, scale, () => {
    const walls =
      box(-130, -55, 260, 90) +
      battlements(-130, -55, 260, 7) +
      box(-62, -110, 114, 60) +
      battlements(-62, -110, 114, 7);
    pen.fill(
      poly(
        -270,
        150,
        -205,
        92,
        -186,
        56,
        -150,
        40,
        -140,
        8,
        140,
        8,
        156,
        46,
        196,
        70,
        214,
        104,
        290,
        150,
      ),
      tone(light, nearness + 0.03),
    );
    pen.fill(
      poly(140, 8, 156, 46, 196, 70, 214, 104, 150, 78) +
        poly(60, 30, 96, 62, 104, 104, 70, 66) +
        poly(-110, 30, -96, 70, -130, 108),
      light.shine,
      0.12,
    );
    pen.fill(
      walls + each((at, width, height) => box(at - width / 2, -height, width, height + 30)),
      tone(light, nearness),
    );
    pen.fill(
      each((at, width, height) => box(at + width * 0.2, -height, width * 0.3, height)),
      pen.down(-200, 0, bright(light, nearness, 0.4), tone(light, nearness)),
    );
    pen.fill(
      each((at, width, height) => spike(at, 1 - height, width + 12, width * 1.5)),
      dyed(light, nearness + 0.12, '#8a4038'),
    );
    pen.line('M0 -270v-26', tone(light, nearness), 2);
    pen.fill('M0 -296q14 -2 32 7q-18 1 -32 7z', dyed(light, nearness, '#e0483a'));
    pen.fill(
      each((at, _, height) => arch(at - 2, 28 - height, 6, 14)) + arch(0, 0, 20, 32),
      glass(light, nearness),
    );
  });
}

export function barrel(
  pen: Pen,
  x: number,
  base: number,
  height: number,
  wood: string,
  hoops: string,
): void {
  pen.at(x, base, height / 100, () => {
    pen.fill('M-30 0q-18 -50 0 -100h60q18 50 0 100z', wood);
    pen.line('M-35 -18q35 7 70 0M-35 -82q35 7 70 0M-30 -100h60', hoops, 4);
    pen.line('M-12 -2q-8 -48 0 -96M12 -2q8 -48 0 -96', hoops, 1.5, 0.6);
  });
}

export function crate(
  pen: Pen,
  x: number,
  base: number,
  size: number,
  wood: string,
  edges: string,
): void {
  const inner = size * 0.76;
  pen.fill(box(x, base - size, size, size), wood);
  pen.line(
    `${box(x + size * 0.12, base - size * 0.88, inner, inner)}l${inner} ${inner}m0 ${-inner}l${-inner} ${inner}M${x} ${base - size}h${size}`,
    edges,
    size / 28,
  );
}

/** Loose courses of stone or brick, which hint at a wall without ruling it. */
export const stones = (
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  size: number,
  count: number,
) =>
  times(count, () => {
    const row = Math.floor(pen.any(0, (height * 2) / size));
    const column = Math.floor(pen.any(0, width / size - 1)) + (row % 2) / 2;
    return box(x + column * size, y + (row * size) / 2, size * 0.92, size * 0.42);
  });

/** The joints of a paved floor that starts at `top`, seen from a height of `eye`. */
export function flagstones(pen: Pen, eye: number, top: number, colour: string): void {
  const far = (top - eye) / (900 - eye);
  const along = times(
    25,
    (at) => `M${800 + (at - 12) * 260 * far} ${top}L${800 + (at - 12) * 260} 900`,
  );
  const across = times(8, (at) => `M0 ${eye + (top - eye) / (1 - (at / 8) * (1 - far))}h1600`);
  pen.line(along + across, colour, 2, 0.35);
}

export function cobbles(pen: Pen, light: Light, top: number): void {
  const some = times(170, () => {
    const near = pen.any() ** 1.5;
    return disc(pen.any(200, 1400), top + near * 230, 8 + near * 20, 2 + near * 6);
  });
  pen.fill(some, pen.down(top, top + 240, [light.shine, 0.2], [light.shine, 0.03]));
}

/** Hangs from the top of the picture. */
export function chandelier(pen: Pen, light: Light, x: number, y: number, scale: number): void {
  pen.at(x, y, scale, () => {
    pen.line(`M0 ${-y / scale}V-90L-78 0M0 -90L78 0`, light.land[2], 3);
    pen.line(disc(0, 0, 84, 12), light.land[2], 7);
    for (const at of [-80, -42, 0, 42, 80]) candle(pen, light, at, 8 - Math.abs(at) / 8, 26);
  });
}
