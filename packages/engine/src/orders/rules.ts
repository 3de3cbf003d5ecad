import type { z } from 'zod';
import type { CharacterId, Command, Shapes, Table } from '#kernel';
import type { PublicView } from '../assembly/autopilot.ts';
import type { Random } from '../dice/random.ts';

/** A question that only reacts to someone else's move. Nobody who is away is waited for to answer one. */
export interface Reaction {
  /** Someone who is at the table after all would want to answer it themselves. */
  isPressing: boolean;
  /** The answer is not public yet, so the story cannot say whether orders did anything. */
  isSecret?: boolean;
}

/** What a system supplies so that its tables can play on without someone. */
export interface OrderRules<S extends Shapes = Shapes> {
  /** The kind of question that asks a `character` for their own move. It can be answered in advance. */
  turn: S['question']['kind'];
  /** Reads public state only. */
  reaction?(view: PublicView<S>, question: S['question']): Reaction | undefined;
  /** The orders that a player can give. Without any, reactions are the autopilot's. */
  standing?: StandingOrders<S>;
}

export interface StandingOrders<S extends Shapes = Shapes, Orders extends object = object> {
  schema: z.ZodType<Orders>;
  /** Refuses orders that name what is not there. */
  check(table: Table<S>, character: CharacterId, orders: Orders): void;
  follow(
    view: PublicView<S>,
    question: S['question'],
    ordersOf: (character: CharacterId) => Orders | undefined,
    random: Random,
  ): Command;
}

declare module '../kernel/system.ts' {
  interface System<S> {
    orders?: OrderRules<S>;
  }
}
