// Zoom and pan over a picture that is fitted into a frame. Panzoom reads the gestures.
import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import type { Spot } from './Pings.svelte';

export interface Point {
  clientX: number;
  clientY: number;
}

const within = (most: number, value: number) => Math.min(most, Math.max(-most, value));

export class Lens {
  /** The picture's own pixels, and the frame's. */
  natural = $state({ width: 0, height: 0 });
  frame = $state({ width: 0, height: 0 });
  view = $state.raw({ scale: 1, left: 0, top: 0 });

  readonly ratio = $derived(this.natural.width / this.natural.height || 1);
  private readonly fitted = $derived(Math.min(this.frame.width, this.frame.height * this.ratio));
  /** On the screen, as it is zoomed now. */
  readonly width = $derived(this.fitted * this.view.scale);
  readonly height = $derived(this.width / this.ratio);
  /** The scale at which a pixel of the picture is one of the page, or a little closer for a small one. */
  readonly lifeSize = $derived(Math.max(2, this.natural.width / this.fitted || 0));

  private panzoom?: PanzoomObject;
  private surface?: HTMLElement;

  /** For an element that fills the frame. */
  attach = (canvas: HTMLElement) => {
    this.surface = canvas.parentElement ?? canvas;
    const panzoom = (this.panzoom = Panzoom(canvas, {
      canvas: true,
      cursor: 'crosshair',
      minScale: 1,
      // Its pinch adds to the scale, so the step must grow with the scale to feel the same at each.
      handleStartEvent: () => this.tune(),
      setTransform: () => this.draw(canvas, panzoom),
    }));
    return () => panzoom.destroy();
  };

  zoomBy(factor: number, at: Point = this.pointOf(this.middle)): void {
    this.tune();
    this.panzoom?.zoomToPoint(this.panzoom.getScale() * factor, at);
  }

  turnWheel = (event: WheelEvent) => {
    this.tune();
    this.panzoom?.zoomWithWheel(event, { step: 0.6 });
  };

  /** Closer in a step or two, and from life size back to the whole. */
  zoomOnward(at: Point): void {
    const further = this.lifeSize / this.view.scale;
    if (further < 1.05) this.reset();
    else this.zoomBy(further > 5 ? Math.sqrt(further) : further, at);
  }

  reset = () => void this.panzoom?.reset({ animate: false });

  centreOn({ x, y }: Spot): void {
    this.panzoom?.pan((0.5 - x) * this.fitted, ((0.5 - y) * this.fitted) / this.ratio);
  }

  get middle(): Spot {
    return { x: 0.5 - this.view.left / this.width, y: 0.5 - this.view.top / this.height };
  }

  /** In pixels from the frame's centre. */
  offsetOf({ x, y }: Spot): Spot {
    const { left, top } = this.view;
    return { x: left + (x - 0.5) * this.width, y: top + (y - 0.5) * this.height };
  }

  shows(spot: Spot): boolean {
    const { x, y } = this.offsetOf(spot);
    return 2 * Math.abs(x) <= this.frame.width + 2 && 2 * Math.abs(y) <= this.frame.height + 2;
  }

  pointOf(spot: Spot): Point {
    const { x, y } = this.offsetOf(spot);
    const { left = 0, top = 0 } = this.surface?.getBoundingClientRect() ?? {};
    return { clientX: left + this.frame.width / 2 + x, clientY: top + this.frame.height / 2 + y };
  }

  /** Nothing, beside the picture. */
  spotAt({ clientX, clientY }: Point): Spot | undefined {
    const corner = this.pointOf({ x: 0, y: 0 });
    const x = (clientX - corner.clientX) / this.width;
    const y = (clientY - corner.clientY) / this.height;
    return x >= 0 && x <= 1 && y >= 0 && y <= 1 ? { x, y } : undefined;
  }

  private tune(): void {
    this.panzoom?.setOptions({ maxScale: 2.5 * this.lifeSize, step: 0.6 * this.view.scale });
  }

  /** Panzoom can keep an element covering its frame or inside it, and a picture is one and then the other. */
  private draw(canvas: HTMLElement, panzoom: PanzoomObject): void {
    const [scale, { x, y }] = [panzoom.getScale(), panzoom.getPan()];
    const slack = (side: number, room: number) => Math.max(0, side * scale - room) / 2;
    const left = within(slack(this.fitted, this.frame.width), x * scale);
    const top = within(slack(this.fitted / this.ratio, this.frame.height), y * scale);
    if (Math.hypot(left - x * scale, top - y * scale) > 0.5) panzoom.pan(left / scale, top / scale);
    canvas.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    this.view = { scale, left, top };
  }
}
