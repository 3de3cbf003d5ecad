import { parse, type System } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { oddsQuestion } from '@riposte/protocol';
import { z } from 'zod';
import { systemNamed } from '../tables/systems.ts';
import type { App } from '../http/schemas.ts';

/** A system's questions as JSON Schema, each with the field that names the system. */
function questionsOf({ id, odds }: System) {
  const whole = z.toJSONSchema(odds.question, { io: 'input', unrepresentable: 'any' });
  return (whole.oneOf ?? [whole]).map((form) => ({
    ...form,
    properties: { system: { const: id }, ...form.properties },
  }));
}

export function oddsRoute(app: App): void {
  app.post(
    '/odds',
    {
      schema: {
        operationId: 'odds',
        summary: 'The exact chance of each outcome of a roll',
        body: oddsQuestion.meta({ anyOf: systems.flatMap(questionsOf) }),
        response: { 200: z.object({ odds: z.record(z.string(), z.number()) }) },
      },
    },
    async ({ body: { system, ...question } }) => {
      const { odds } = systemNamed(system);
      return { odds: odds.answer(parse(odds.question, question)) };
    },
  );
}
