import { controllerOf, type Asking } from '../../toolkit.ts';
import { currentEntry, undeclared } from './fight/queries.ts';
import type { Combat, Question, TwinDiceView } from './state.ts';

const ofNarrator = ({ campaign }: TwinDiceView, question: Question, key: string, doing: string) =>
  Object.assign({ key, seat: campaign.narrator, who: 'the narrator', doing }, question);

/** With real dice, wounds are rolled before the list goes on, since one of them may be fatal. */
export const harmIsOwed = ({ rolls }: TwinDiceView) =>
  rolls.some(({ purpose }) => purpose.kind === 'harm');

function combatQuestions(view: TwinDiceView, combat: Combat): (Question & Asking)[] {
  const key = `${combat.id}.${combat.revision}`;
  if (combat.phase === 'rolling') return [];
  if (combat.phase === 'reading') {
    if (harmIsOwed(view)) return [];
    const entry = currentEntry(combat);
    return [
      entry
        ? ofNarrator(view, { kind: 'read', attempt: entry.id }, `${key}.${entry.id}`, 'to read on')
        : ofNarrator(view, { kind: 'roundOver' }, `${key}.over`, 'to close the round'),
    ];
  }
  const waiting = undeclared(view.play, combat);
  if (!waiting.length) return [ofNarrator(view, { kind: 'accept' }, key, 'to accept the attempts')];
  return waiting.map(({ id, name }) => ({
    kind: 'declare',
    character: id,
    key: `${combat.id}.${combat.round}.${id}`,
    seat: controllerOf(view.campaign, id),
    who: name,
    doing: 'to declare',
  }));
}

export function questions(view: TwinDiceView): (Question & Asking)[] {
  const { fight: combat, requests } = view.play;
  const asked = combat ? combatQuestions(view, combat) : [];
  for (const { id, kind } of requests)
    asked.push(ofNarrator(view, { kind, request: id }, id, 'to answer'));
  return asked;
}
