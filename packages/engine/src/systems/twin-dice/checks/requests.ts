// What players ask of the narrator: attempts (T3), activities (T11) and proposals (T12).
import { requireOwnCharacter } from '#campaign';
import { whoIs } from '#cast';
import { isFighting } from '#fight';
import { id, known, refuse, say, type CharacterId } from '#kernel';
import { MOST, type Character } from '../character/character.ts';
import { answer, command } from '../define-command.ts';
import type { Request, Verdict } from '../events.ts';
import type { TwinDiceTable } from '../state.ts';
import { FATE_WORDS } from '../wording.ts';

/** A character that the sender may act for, and who can still act (T8). */
export function requireAble(table: TwinDiceTable, character: CharacterId): Character {
  const sheet = requireOwnCharacter(table, character);
  if (sheet.fate)
    refuse(`${sheet.name} is ${say(table.setup, FATE_WORDS[sheet.fate].state)}, and out of play.`);
  return sheet;
}

type Asked<Of = Request> = Of extends Request ? Omit<Of, 'id' | 'who'> : never;

export function makeRequest(table: TwinDiceTable, character: Character, asked: Asked): void {
  if (table.play.requests.filter(({ who }) => who.id === character.id).length >= MOST.requests)
    refuse(
      `${character.name} already has ${MOST.requests} things waiting for the narrator.`,
      'limit',
    );
  const request = { ...asked, id: table.newId('q'), who: whoIs(character) };
  table.announce({ type: 'requestMade', request });
}

/** Closes the request that a prompt is about, and returns it. */
export function settle<Of extends Request['kind']>(
  table: TwinDiceTable,
  requestId: string,
  verdict: Verdict,
): Request<Of> {
  const request = known(table.play.requests.find(({ id }) => id === requestId));
  table.announce({ type: 'requestClosed', request, verdict });
  return request as Request<Of>;
}

export function lapseRequests(table: TwinDiceTable): void {
  const { play } = table;
  for (const { id, kind, who } of play.requests) {
    const isTimely = kind === 'attempt' ? !isFighting(play, who.id) : play.downtime;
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
    requireOwnCharacter(table, who.id);
    settle(table, request, 'withdrawn');
  }),
};
