// Writes one SVG picture. It offers no filters, which are slow without a GPU: all light is gradients.
import { disc, HEIGHT, WIDTH } from './shapes.ts';

/** A colour, or a colour and its opacity. */
type Stop = string | [colour: string, opacity: number];

const short = (value: number, places = 2) => +value.toFixed(places);
const rounded = (path: string) =>
  path.replace(
    /-?\d+\.\d+(e-\d+)?/g,
    (number) => `${short(+number, Math.abs(+number) < 20 ? 1 : 0)}`,
  );
const faint = (name: string, opacity: number) =>
  opacity < 1 ? ` ${name}="${short(opacity)}"` : '';

function stopsOf(stops: Stop[], first = 0): string {
  const tags = stops.map((stop, index) => {
    const [colour, opacity] = typeof stop === 'string' ? [stop, 1] : stop;
    const clear = faint('stop-opacity', opacity);
    const offset = first + ((1 - first) * index) / (stops.length - 1);
    return `<stop offset="${short(offset, 3)}" stop-color="${colour}"${clear}/>`;
  });
  return tags.join('');
}

export class Pen {
  #marks: string[] = [];
  #definitions = new Map<string, string>();
  #groups = 0;
  #chance = 1;

  /** Starts the scatter afresh, so that a place's moods agree on where things stand. */
  seed(seed: number): void {
    this.#chance = (seed * 7_919_311) % 2_147_483_647;
  }

  any(from = 0, to = 1): number {
    this.#chance = (this.#chance * 48_271) % 2_147_483_647;
    return from + ((to - from) * this.#chance) / 2_147_483_647;
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item {
    return items[Math.floor(this.any(0, items.length))] ?? items[0];
  }

  #define(tag: string, rest: string): string {
    const definition = `<${tag} id="?"${rest}</${tag}>`;
    const id = this.#definitions.get(definition) ?? `d${this.#definitions.size}`;
    this.#definitions.set(definition, id);
    return `url(#${id})`;
  }

  /** A paint that changes from one height to another. */
  down(top: number, bottom: number, ...stops: Stop[]): string {
    return this.along(0, top, 0, bottom, ...stops);
  }

  along(x1: number, y1: number, x2: number, y2: number, ...stops: Stop[]): string {
    const ends = rounded(`x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`);
    return this.#define(
      'linearGradient',
      ` gradientUnits="userSpaceOnUse" ${ends}>${stopsOf(stops)}`,
    );
  }

  /** A paint that changes outwards from a point. */
  around(x: number, y: number, radius: number, ...stops: Stop[]): string {
    return this.rim(x, y, 0, radius, ...stops);
  }

  /** The same, starting some way out. */
  rim(x: number, y: number, inner: number, radius: number, ...stops: Stop[]): string {
    const circle = rounded(`cx="${x}" cy="${y}" r="${radius}"`);
    return this.#define(
      'radialGradient',
      ` gradientUnits="userSpaceOnUse" ${circle}>${stopsOf(stops, inner / radius)}`,
    );
  }

  fill(path: string, paint: string, opacity = 1): void {
    if (path && opacity > 0)
      this.#marks.push(
        `<path d="${rounded(path)}" fill="${paint}"${faint('fill-opacity', opacity)}/>`,
      );
  }

  line(path: string, paint: string, width = 2, opacity = 1): void {
    const stroke = `stroke="${paint}" stroke-width="${short(width, 1)}"`;
    if (path && opacity > 0)
      this.#marks.push(`<path d="${rounded(path)}" ${stroke}${faint('stroke-opacity', opacity)}/>`);
  }

  /** Soft light, mist or shadow. */
  glow(x: number, y: number, rx: number, colour: string, opacity = 1, ry = rx): void {
    const falloff = [1, 0.56, 0.25, 0.07, 0].map((share): Stop => [colour, share]);
    this.fill(disc(x, y, rx, ry), this.#define('radialGradient', `>${stopsOf(falloff)}`), opacity);
  }

  #group(attributes: string, draw: () => void): void {
    this.#marks.push(`<g ${attributes}>`);
    draw();
    this.#marks.push('</g>');
  }

  /** Draws about another origin. A negative scale faces the other way. */
  at(x: number, y: number, scale: number, draw: () => void, degrees = 0): void {
    const size = `scale(${short(scale, 3)} ${short(Math.abs(scale), 3)})`;
    const turn = degrees ? `rotate(${short(degrees, 1)})` : '';
    this.#group(`transform="translate(${short(x, 1)} ${short(y, 1)})${turn}${size}"`, draw);
  }

  /** Draws only inside an outline. Any other outline inside that one is a hole. */
  within(path: string, draw: () => void): void {
    this.#group(
      `clip-path="${this.#define('clipPath', `><path clip-rule="evenodd" d="${rounded(path)}"/>`)}"`,
      draw,
    );
  }

  /** Draws, and returns a way to show the same again without its bytes. */
  #keep(draw: () => void): (transform: string, opacity?: number) => void {
    const id = `g${this.#groups++}`;
    this.#group(`id="${id}"`, draw);
    return (transform, opacity = 1) =>
      this.#marks.push(`<use href="#${id}" transform="${transform}"${faint('opacity', opacity)}/>`);
  }

  /** Draws on both sides of the origin. */
  mirrored(draw: () => void): void {
    this.#keep(draw)('scale(-1 1)');
  }

  /** Draws, and again upside down below a waterline. */
  reflected(waterline: number, opacity: number, draw: () => void): void {
    this.#keep(draw)(`matrix(1 0 0 -1 0 ${2 * waterline})`, opacity);
  }

  toString(): string {
    const definitions = [...this.#definitions].map(([text, id]) => text.replace('?', id));
    const frame = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
    const style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
    return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${style}><defs>${definitions.join('')}</defs>${this.#marks.join('')}</svg>`;
  }
}
