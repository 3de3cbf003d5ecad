import { mix } from './colour.ts';
import type { Light } from './light.ts';
import type { Pen } from './pen.ts';
import { band, disc, dot, HEIGHT, times, WIDTH, type Point } from './shapes.ts';

export function stars(pen: Pen, bottom: number, count = 150): void {
  const paint = pen.down(0, bottom, '#ffffff', ['#ffffff', 0.75], ['#ffffff', 0]);
  const some = (share: number) =>
    times(count * share, () => dot(pen.any(0, WIDTH), pen.any(0, bottom)));
  pen.line(some(0.7), paint, 1.7, 0.6);
  pen.line(some(0.24), paint, 2.6, 0.85);
  pen.line(some(0.06), paint, 4);
}

function orb(pen: Pen, light: Light, x: number, y: number): void {
  const r = light.orb === 'moon' ? 54 : 38 + 26 * (light.low ?? 0);
  pen.glow(x, y, 620, light.shine, light.orb === 'moon' ? 0.26 : 0.55, 460);
  pen.glow(x, y, r * 3.2, light.shine, 0.75);
  pen.fill(disc(x, y, r), mix(light.shine, '#ffffff', 0.65));
  if (light.orb === 'sun') return;
  const seas = disc(x - 18, y - 16, 15, 12) + disc(x - 2, y - 24, 10) + disc(x + 20, y + 4, 11, 14);
  pen.fill(seas + disc(x - 20, y + 18, 8) + disc(x + 6, y + 32, 5), light.sky[2], 0.2);
}

/** A heap of billows on a long flat base. */
export function cloud(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  top: string,
  base: string,
  opacity = 1,
): void {
  const billows = 9;
  const step = width / billows;
  let last = 0;
  const outline = times(billows, (index) => {
    const rise = Math.sin(((index + 1) / billows) * Math.PI) ** 2 * width * pen.any(0.07, 0.19);
    const [climb, r] = [last - rise, Math.hypot(step, last - rise) * pen.any(0.53, 0.7)];
    last = rise;
    return `a${r} ${r} 0 0 1 ${step} ${climb}`;
  });
  const paint = pen.down(y - width * 0.2, y, top, [mix(top, base, 0.5), 0.85], [base, 0]);
  pen.fill(`M${x - width / 2} ${y}${outline}z`, paint, opacity);
}

/** Thin cloud, drawn out by the wind. */
export function wisps(
  pen: Pen,
  top: number,
  bottom: number,
  colour: string,
  opacity: number,
): void {
  const wisp = (x: number, y: number, length: number) =>
    `M${x} ${y}q${length * 0.4} ${-length * 0.07} ${length} 0q${-length * 0.5} ${length * 0.025} ${-length} 0z`;
  const pairs = times(8, (index) => {
    const [x, y, length] = [
      index * 210 - pen.any(60, 200),
      pen.any(top, bottom),
      pen.any(220, 460),
    ];
    return wisp(x, y, length) + wisp(x + length * 0.4, y + 12, length * 0.8);
  });
  pen.fill(pairs, colour, opacity);
}

function lightning(pen: Pen, light: Light, x: number, bottom: number): void {
  const fork = (steps: number, drift: number) =>
    times(
      steps,
      (step) => `l${drift + (step % 2 ? 1 : -1) * pen.any(2, 24)} ${pen.any(0.05, 0.11) * bottom}`,
    );
  const bolt = `M${x} 60${fork(12, -3)}`;
  pen.glow(x, 170, 460, light.shine, 0.5, 340);
  pen.line(bolt, light.shine, 14, 0.16);
  pen.line(bolt, '#ffffff', 3.5);
  pen.line(`M${x} 100${fork(6, 20)}M${x} 80${fork(5, -26)}`, light.shine, 1.6, 0.8);
}

/** The sky down to `horizon`. The orb stands at `high`, and sinks to `sunk`. */
export function sky(
  pen: Pen,
  light: Light,
  horizon: number,
  [x, high]: Point,
  sunk = horizon - 130,
): void {
  const [top, middle, low] = light.sky;
  pen.seed(11);
  pen.fill(band(), pen.down(0, horizon, top, middle, low));
  if (light.stars) stars(pen, horizon);
  if (light.orb === 'sun') orb(pen, light, x, high + (sunk - high) * (light.low ?? 0));
  if (light.weather === 'storm') lightning(pen, light, x, horizon);
  if (light.weather === 'storm' || light.weather === 'rain') {
    for (const y of [300, 200, 110])
      for (let at = pen.any(-100, 100); at < WIDTH + 200; at += 430)
        cloud(pen, at, y + pen.any(-30, 30), 720, mix(top, middle, y / 420), middle, 0.75);
  } else if (light.orb === 'sun' && !light.low) {
    for (const [at, y, width] of [
      [200, 330, 560],
      [620, 215, 300],
      [1360, 300, 620],
      [1010, 400, 380],
    ] as const)
      cloud(pen, at, y, width, '#ffffff', mix(middle, low, 0.4), 0.9);
  } else {
    wisps(pen, 70, horizon * 0.45, mix(middle, light.shine, 0.25), 0.3);
    wisps(pen, horizon * 0.42, horizon * 0.72, mix(low, light.shine, 0.3), light.low ? 0.5 : 0.2);
  }
  if (light.orb === 'moon') orb(pen, light, x, high);
}

export function birds(pen: Pen, x: number, y: number, colour: string, count = 6): void {
  const bird = () => {
    const wing = pen.any(6, 12);
    const beat = `q${wing * 0.6} ${-wing * 0.6} ${wing}`;
    return `M${x + pen.any(-110, 110)} ${y + pen.any(-45, 45)}${beat} 2${beat} -3`;
  };
  pen.line(times(count, bird), colour, 2.2);
}

/** Haze that gathers towards `bottom`, and sets one layer off from the next. */
export function haze(pen: Pen, top: number, bottom: number, colour: string, opacity: number): void {
  pen.fill(
    band(top, 2 * bottom - top),
    pen.down(top, 2 * bottom - top, [colour, 0], [colour, opacity], [colour, 0]),
  );
}

/** Dust, sparks or fireflies about a point. */
export function motes(
  pen: Pen,
  x: number,
  y: number,
  rx: number,
  ry: number,
  colour: string,
  count = 24,
): void {
  const dots = times(count, () => dot(x + pen.any(-rx, rx), y + pen.any(-ry, ry)));
  pen.line(dots, colour, 9, 0.14);
  pen.line(dots, colour, 2.8, 0.85);
}

export function weather(pen: Pen, light: Light): void {
  const anywhere = () => [pen.any(0, WIDTH + 40), pen.any(-30, HEIGHT - 120)] as const;
  const streaks = (count: number, length: number) =>
    times(count, () => `M${anywhere().join(' ')}l${-length / 4} ${length}`);
  pen.seed(5);
  if (light.weather === 'rain' || light.weather === 'storm') {
    pen.line(streaks(190, 32), light.shine, 1.1, 0.2);
    pen.line(streaks(60, 64), light.shine, 1.6, 0.24);
  } else if (light.weather === 'snow') {
    pen.line(streaks(220, 2), '#ffffff', 3, 0.6);
    pen.line(streaks(60, 4), '#ffffff', 6, 0.6);
  } else if (light.weather === 'embers') {
    motes(pen, 800, 380, 800, 340, light.lamp, 90);
  } else if (light.weather === 'mist') {
    for (let x = 0; x <= WIDTH; x += 270)
      pen.glow(x, pen.any(500, 640), 520, light.sky[2], 0.36, 100);
  }
}
