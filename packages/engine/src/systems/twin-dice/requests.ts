// What players ask of the narrator: attempts (T3), activities (T11) and proposals (T12).
import { controlled } from '../../campaign/cast.ts';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { MOST, type Character } from './character.ts';
import type { Dismissal, Verdict } from './events.ts';
import { answer, command } from './fields.ts';
import { isInCombat, whoIs } from './standing.ts';
import type { Asked, Request, TwinDiceTable } from './state.ts';
import { FATE_WORDS } from './wording.ts';

/** A character that the sender may act for, and who can still act (T8). */
export function able(table: TwinDiceTable, character: CharacterId): Character {
  const sheet = controlled(table, table.play.characters, character);
  if (sheet.fate) refuse(`${sheet.name} is ${FATE_WORDS[sheet.fate].state}, and out of play.`);
  return sheet;
}

export function ask(table: TwinDiceTable, character: Character, asked: Asked): void {
  if (table.play.requests.filter(({ who }) => who.id === character.id).length >= MOST.requests)
    refuse(
      `${character.name} already has ${MOST.requests} things waiting for the narrator.`,
      'limit',
    );
  const request = { ...asked, id: table.newId('q'), who: whoIs(character) };
  table.announce({ type: 'requestMade', request });
}

/** Closes the request that a prompt is about, and returns it. */
export function settle<Of extends Asked['kind']>(
  table: TwinDiceTable,
  requestId: string,
  verdict: Verdict | Dismissal,
): Request<Of> {
  const request = known(table.play.requests.find(({ id }) => id === requestId));
  table.announce({ type: 'requestClosed', request, verdict });
  return request as Request<Of>;
}

export function lapseRequests(table: TwinDiceTable): void {
  const { play } = table;
  for (const { id, kind, who } of play.requests) {
    const isTimely = kind === 'attempt' ? !isInCombat(play, who.id) : play.downtime;
    if (!isTimely || play.characters[who.id]?.fate !== null) settle(table, id, 'lapsed');
  }
}

export const requestCommands = {
  declineRequest: answer(
    'narrator',
    ['attempt', 'activity', 'proposal'],
    {},
    (table, _, prompt) => {
      settle(table, prompt.request, 'declined');
    },
  ),

  withdrawRequest: command('anyone', { request: id }, (table, { request }) => {
    const { who } =
      table.play.requests.find(({ id }) => id === request) ??
      refuse('Too late: the narrator has answered.', 'expired');
    controlled(table, table.play.characters, who.id);
    settle(table, request, 'withdrawn');
  }),
};
