import * as z from 'zod';
import type { Prompt, Shapes } from './state.ts';
import type { CommandRule, Sender, Table } from './system.ts';

/** The union of the commands in a set of rules, as a client sends them. */
export type CommandOf<Rules extends Record<string, { fields: z.ZodType }>> = {
  [Type in keyof Rules]: { type: Type } & z.input<Rules[Type]['fields']>;
}[keyof Rules];

type Input<Fields extends z.ZodRawShape> = keyof Fields extends never
  ? unknown
  : z.input<z.ZodObject<Fields>>;
type Output<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;

function schemaOf<Input>(fields: z.ZodRawShape): z.ZodType<unknown, Input> {
  return z.strictObject(fields) as z.ZodType as z.ZodType<unknown, Input>;
}

/** The two ways of defining a command, typed for one system. */
export function commandsFor<S extends Shapes>() {
  return {
    command<Fields extends z.ZodRawShape>(
      by: Sender,
      fields: Fields,
      decide: (table: Table<S>, fields: Output<Fields>) => void,
    ): CommandRule<S, Input<Fields>> {
      return { by, fields: schemaOf(fields), decide };
    },

    answer<Kind extends Prompt<S>['kind'], Fields extends z.ZodRawShape>(
      by: Exclude<Sender, 'server'>,
      answers: readonly Kind[],
      fields: Fields,
      decide: (
        table: Table<S>,
        fields: Output<Fields>,
        prompt: Extract<Prompt<S>, { kind: Kind }>,
      ) => void,
    ): CommandRule<S, Input<Fields> & { prompt: string }> {
      return { by, answers, fields: schemaOf({ ...fields, prompt: z.string().max(80) }), decide };
    },
  };
}
