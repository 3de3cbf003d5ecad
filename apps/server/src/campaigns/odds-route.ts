import { parse, refuse, type System } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import * as z from 'zod';
import { systemNamed } from '../tables/systems.ts';
import { declared, type App } from '../http/schemas.ts';

/** A system's questions as JSON Schema, each with the field that names the system. */
function questionsOf({ id, odds }: System) {
  if (!odds) return [];
  const whole = z.toJSONSchema(odds.question, { io: 'input', unrepresentable: 'any' });
  return (whole.oneOf ?? [whole]).map((form) => ({
    ...form,
    properties: { system: { const: id }, ...form.properties },
  }));
}

export function oddsRoute(app: App): void {
  const route = declared('odds');
  // Only the server knows every system.
  const body = route.schema.body.meta({ anyOf: systems.flatMap(questionsOf) });

  app.route({
    ...route,
    schema: { ...route.schema, body },
    handler: async ({ body: { system, ...question } }) => {
      const odds =
        systemNamed(system).odds ?? refuse('That system has no odds to ask for.', 'malformed');
      return { odds: odds.answer(parse(odds.question, question)) };
    },
  });
}
