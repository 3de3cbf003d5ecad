import { askInFight } from '#autopilot';
import { ask, mapped, type Asking } from '#kernel';
import { currentEntry, undeclared } from './fight/queries.ts';
import type { Combat, Question, TwinDiceView } from './state.ts';

/** With real dice, wounds are rolled before the list goes on, since one of them may be fatal. */
const harmIsOwed = ({ rolls }: TwinDiceView) =>
  rolls.some(({ purpose }) => purpose.kind === 'harm');

function combatQuestions(view: TwinDiceView, combat: Combat): (Question & Asking)[] {
  const key = `${combat.id}.${combat.revision}`;
  if (combat.phase === 'rolling') return [];
  if (combat.phase === 'reading') {
    if (harmIsOwed(view)) return [];
    const entry = currentEntry(combat);
    return [
      entry
        ? askInFight(view, { kind: 'read', attempt: entry.id }, `${key}.${entry.id}`, 'to read on')
        : askInFight(view, { kind: 'roundOver' }, `${key}.over`, 'to close the round'),
    ];
  }
  const waiting = undeclared(view.play, combat);
  if (!waiting.length) return [askInFight(view, { kind: 'accept' }, key, 'to accept the attempts')];
  return mapped(waiting, ({ id }) =>
    askInFight(
      view,
      { kind: 'declare', character: id },
      `${combat.id}.${combat.round}.${id}`,
      'to declare',
      id,
    ),
  );
}

export function questions(view: TwinDiceView): (Question & Asking)[] {
  const { fight: combat, requests } = view.play;
  const asked = combat ? combatQuestions(view, combat) : [];
  for (const { id, kind, who } of requests)
    asked.push(ask(view, { kind, request: id }, id, `to answer ${who.name}`));
  return asked;
}
