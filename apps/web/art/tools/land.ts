// What grows and what lies on the ground.
import type { Pen } from './pen.ts';
import { box, disc, HEIGHT, poly, stepsThrough, times, WIDTH, type Point } from './shapes.ts';

/** A broken line through the given corners, as corners again. */
export function rugged(pen: Pen, corners: number[], roughness = 0.16, passes = 3): number[] {
  if (!passes) return corners;
  const finer = corners.slice(0, 2);
  for (let at = 2; at < corners.length; at += 2) {
    const [x1, y1, x2, y2] = corners.slice(at - 2, at + 2) as [number, number, number, number];
    const push = pen.any(-roughness, roughness);
    finer.push((x1 + x2) / 2 + (y1 - y2) * push, (y1 + y2) / 2 + (x2 - x1) * push, x2, y2);
  }
  return rugged(pen, finer, roughness, passes - 1);
}

/** All below a rocky line that passes through these heights, evenly spaced. */
export function ridge(pen: Pen, heights: number[], roughness = 0.14): string {
  const corners = heights.flatMap((y, index) => [(index * WIDTH) / (heights.length - 1), y]);
  return poly(...rugged(pen, corners, roughness), WIDTH, HEIGHT, 0, HEIGHT);
}

/** The same, for rolling country. */
export function hills(...heights: number[]): string {
  const step = WIDTH / (heights.length - 1);
  const curves = heights
    .slice(1)
    .map((y, index) => `S${(index + 0.55) * step} ${y} ${(index + 1) * step} ${y}`);
  return `M0 ${heights[0]}${curves.join('')}V${HEIGHT}H0z`;
}

export function pine(pen: Pen, x: number, base: number, height: number): string {
  const tiers = Math.min(13, Math.round(3 + height / 34));
  const side = (way: number) =>
    Array.from({ length: tiers }, (_, tier) => {
      const share = (tier + 1) / tiers;
      const [reach, y] = [
        way * height * 0.21 * share * pen.any(0.8, 1.15),
        base - height * (1 - share * 0.9),
      ];
      return [
        [x + reach, y],
        [x + reach * 0.42, y - height * 0.012],
      ];
    }).flat();
  const trunk = box(x - height * 0.015, base - height * 0.15, height * 0.03, height * 0.17);
  return poly(x, base - height, ...side(1).flat(), ...side(-1).reverse().flat()) + trunk;
}

/** A mass of leaves with a scalloped edge. */
export function foliage(
  pen: Pen,
  x: number,
  y: number,
  rx: number,
  ry = rx * 0.65,
  lobes = 16,
): string {
  const points = Array.from({ length: lobes }, (_, index): Point => {
    const [angle, reach] = [
      ((index + pen.any(-0.3, 0.3)) / lobes) * 2 * Math.PI,
      pen.any(0.8, 1.08),
    ];
    return [x + Math.cos(angle) * rx * reach, y + Math.sin(angle) * ry * reach];
  });
  const [first, ...rest] = stepsThrough([...points, ...points.slice(0, 1)]);
  return `M${first}${rest.map((step) => `a1 1 0 0 1 ${step}`).join('')}z`;
}

export const tree = (pen: Pen, x: number, base: number, height: number) =>
  poly(x - height * 0.05, base, x, base - height * 0.7, x + height * 0.05, base) +
  foliage(pen, x, base - height * 0.6, height * 0.36, height * 0.32, 13);

/** A limb that forks until it is twigs. The angle is from the upright, in radians. */
export function bough(
  pen: Pen,
  x: number,
  y: number,
  length: number,
  angle: number,
  width: number,
  forks = 4,
): string {
  const [across, up] = [Math.cos(angle), Math.sin(angle)];
  const [endX, endY, tip] = [x + up * length, y - across * length, width * 0.66];
  const limb =
    poly(
      x - across * width,
      y - up * width,
      endX - across * tip,
      endY - up * tip,
      endX + across * tip,
      endY + up * tip,
      x + across * width,
      y + up * width,
    ) + (tip > 3 ? disc(endX, endY, tip) : '');
  if (!forks) return limb;
  const next = (way: number) =>
    bough(
      pen,
      endX,
      endY,
      length * pen.any(0.6, 0.85),
      angle + way * pen.any(0.15, 0.7),
      tip * 0.92,
      forks - 1,
    );
  return limb + next(-1) + next(1);
}

export const grass = (
  pen: Pen,
  left: number,
  right: number,
  y: number,
  height: number,
  blades = 40,
) =>
  times(blades, () => {
    const [tall, lean] = [height * pen.any(0.4, 1), height * pen.any(-0.4, 0.4)];
    return `M${pen.any(left, right)} ${y}q0 ${-tall * 0.6} ${lean} ${-tall}q${3 - lean} ${tall * 0.5} ${6 - lean} ${tall}z`;
  });

export const boulder = (pen: Pen, x: number, base: number, size: number) =>
  poly(
    ...rugged(
      pen,
      [
        x - size,
        base,
        x - size * 0.6,
        base - size * 0.65,
        x + size * 0.3,
        base - size * 0.8,
        x + size,
        base,
      ],
      0.14,
      1,
    ),
  );

/** Broken light on water or wet stone, below its source. */
export function glitter(
  pen: Pen,
  x: number,
  top: number,
  bottom: number,
  width: number,
  colour: string,
  opacity = 0.8,
): void {
  const count = Math.round((bottom - top) / 5);
  const flecks = times(count, (index) => {
    const spread = width * (0.4 + index / count);
    const y = top + (bottom - top) * (index / count) ** 1.4;
    return `M${x + spread * pen.any(-0.7, 0.2)} ${y}h${spread * pen.any(0.15, 0.7)}`;
  });
  pen.line(flecks, pen.down(top, bottom, [colour, opacity], [colour, 0]), 2.4);
}
