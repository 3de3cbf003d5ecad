import { listed, note, override } from '#kernel';
import type { ByType, Campaign, Documents, Wording } from '#kernel';
import type { AbsenceEvent, InstructionEvent } from './events.ts';

export const evolveAbsence: ByType<AbsenceEvent, [Campaign], Partial<Campaign>> = {
  postSet: (_, { hours }) => ({ post: hours ? { hours } : null, away: [] }),
  lookedAway: ({ away = [] }, { seat, on }) => ({
    away: away.filter((other) => other !== seat).concat(on ? seat : []),
  }),
  stoodIn: () => ({}),
};

export const evolveInstructions: ByType<InstructionEvent, [Documents], Partial<Documents>> = {
  ordersGiven: (own, { character, orders }) => ({ orders: { ...own.orders, [character]: orders } }),
  planSet: ({ plans }, { type, character, ...planned }) => ({
    plans: { ...plans, [character]: planned },
  }),
};

export interface OrdersView {
  /** What standing orders do in answer to each kind of question, such as "seal a bid". */
  orderVerbs?: Record<string, string>;
}

function spanOf(hours: number): string {
  const [count, unit] = hours % 24 ? [hours, 'hour'] : [hours / 24, 'day'];
  return `${count} ${unit}${count > 1 ? 's' : ''}`;
}

export const ordersStory = ({ orderVerbs }: OrdersView): Wording<AbsenceEvent> => ({
  postSet: ({ hours }) =>
    override(`The table plays ${hours ? `by post, with ${spanOf(hours)} for a move` : 'live'}.`),
  lookedAway: ({ name, on }) => note(`${name} ${on ? 'looks away' : 'is back'}.`),
  stoodIn({ by, names, question }) {
    const who = listed(names);
    if (by === 'deadline') return note(`Time is up for ${who}, so the autopilot moves.`);
    const deed = `’s standing orders ${orderVerbs?.[question] ?? 'answer'}`;
    return note(`${who}${by === 'plan' ? ' moves as planned' : deed}.`, { concerns: names });
  },
});
