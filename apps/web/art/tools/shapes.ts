// Outlines, as SVG path data. All run clockwise, so that joining two never cuts a hole.
export type Point = [x: number, y: number];

export const WIDTH = 1600;
export const HEIGHT = 900;

export const times = (count: number, shape: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => shape(index)).join('');

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** The whole width of the picture, between two heights. */
export const band = (top = 0, bottom = HEIGHT) => box(0, top, WIDTH, bottom - top);

export const disc = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;

/** The first point, then the way from each to the next. Small whole numbers compress best. */
export const stepsThrough = (points: Point[]) =>
  points.map(([x, y], at) => {
    const [lastX, lastY] = points[at - 1] ?? [0, 0];
    return `${Math.round(x) - Math.round(lastX)} ${Math.round(y) - Math.round(lastY)}`;
  });

/** Takes x and y of each corner in turn. */
export function poly(...corners: number[]): string {
  const points = corners.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, corners[at + 1] ?? 0]]));
  const area = points.reduce((sum, [x, y], at) => {
    const [lastX, lastY] = points.at(at - 1) ?? [x, y];
    return sum + lastX * y - x * lastY;
  }, 0);
  const [first, ...rest] = stepsThrough(area < 0 ? points.reverse() : points);
  return `M${first}l${rest.join(' ')}z`;
}

/** This and the arches stand on `base`, centred on `x`. */
export const spike = (x: number, base: number, width: number, height: number, lean = 0) =>
  poly(x - width / 2, base, x + lean, base - height, x + width / 2, base);

export function arch(x: number, base: number, width: number, height: number): string {
  const r = width / 2;
  return `M${x - r} ${base}v${r - height}a${r} ${r} 0 0 1 ${width} 0v${height - r}z`;
}

export function lancet(x: number, base: number, width: number, height: number): string {
  const [r, rise] = [width / 2, width * 0.8];
  const curve = `a${width * 0.9} ${width * 0.9} 0 0 1 ${r}`;
  return `M${x - r} ${base}v${rise - height}${curve} ${-rise}${curve} ${rise}v${height - rise}z`;
}

/** A dot, once it is drawn as a line. */
export const dot = (x: number, y: number) => `M${x} ${y}h0`;

/** Where a point `z` times as far away appears, measured from the vanishing point. */
export const seen = (x: number, y: number, z: number): Point => [x / z, y / z];

/** A rectangle on a side wall, which runs away from the eye. */
export const onWall = (x: number, top: number, bottom: number, near: number, far: number) =>
  poly(
    ...seen(x, top, near),
    ...seen(x, top, far),
    ...seen(x, bottom, far),
    ...seen(x, bottom, near),
  );

/** A rectangle on the floor or the ceiling. */
export const onFloor = (y: number, left: number, right: number, near: number, far: number) =>
  poly(
    ...seen(left, y, near),
    ...seen(left, y, far),
    ...seen(right, y, far),
    ...seen(right, y, near),
  );
