// What a rule system tells the stage, which draws it the same way for every system and screen.
import type { CharacterOf, Shapes, View, Who } from '@riposte/engine';
import type { Component } from 'svelte';

export interface Bar {
  /** Follows the number: "9 energy". */
  label: string;
  value: number;
  of: number;
  tone?: 'decision' | 'friend';
}

/** How someone stands on the board. */
export interface Figure {
  bars: Bar[];
  /** Left out for someone who still has their action. */
  turn?: 'acting' | 'acted';
  /** The id of their party. */
  party?: string;
  /** How they left the fight on their feet, such as "fled". It takes the place of their bars. */
  gone?: string;
  /** For something that is not a fighter, such as an obstacle: whether it is done with, and part of the fight. */
  isOut?: boolean;
  isInFight?: boolean;
}

/** One thing that someone is doing just now. */
export interface Caption {
  id: string;
  who: Who;
  /** Who does it to whom. */
  lead: string;
  /** What they do, if the lead does not say it all. */
  text?: string;
  state?: 'current' | 'waiting' | 'struck';
  /** It answers the caption before it. */
  answers?: boolean;
}

export interface Party {
  id: string;
  name: string;
  /** What it has left, or the word for how it fell. */
  total: number | string;
  unit?: string;
}

export interface Staging<S extends Shapes = Shapes> {
  figureOf?(character: CharacterOf<S>, view: View<S>): Figure;
  /** The present moment, oldest first. It holds nothing that the room may not know yet. */
  captionsOf?(view: View<S>): Caption[];
  /** For a fight that is not simply friends against foes. */
  partiesOf?(view: View<S>): Party[];
  /** Chips of its own, beside the clocks, while there is a fight. */
  Chips?: Component;
  /** What hangs on the fight, in a line. */
  stakesOf?(view: View<S>): string | undefined;
}

/** The narrator's way of ending a fight early: a question about `endFight`, or the system's own dialog. */
export type Stop = { label: string } & (
  { effect: string } | { load(): Promise<{ default: Component<{ onclose(): void }> }> }
);
