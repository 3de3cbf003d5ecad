import { found } from '../../campaign/cast.ts';
import { refuse } from '../../kernel/refusal.ts';
import { dropRolls } from '../../kernel/rolls.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { MOST, type Character } from './character.ts';
import { THRESHOLD } from './outcomes.ts';
import { plainTerms, type Test } from './pool.ts';
import type { Aim, Business, Call, MatrixTable, Matter, ResultId } from './state.ts';
import { reverse } from './traces.ts';

export function open(table: MatrixTable, business: Business, cause: ResultId | null = null): void {
  const matter = Object.assign({ id: table.newId('m'), cause }, business);
  table.announce({ type: 'matterOpened', matter });
}

/** For commands that begin something new. What follows from play already under way always fits. */
export function checkRoom(table: MatrixTable, more = 1): void {
  if (table.play.matters.length + more > MOST.matters)
    refuse('Too much is waiting at this table. Settle some of it first.', 'limit');
}

export function close(table: MatrixTable, { id }: Matter): void {
  table.announce({ type: 'matterClosed', matter: id });
}

/** Closes matters unsettled, and refunds whatever had been put into them. */
export function withdraw(table: MatrixTable, isWithdrawn: (matter: Matter) => boolean): void {
  for (const matter of table.play.matters.filter(isWithdrawn)) {
    close(table, matter);
    if (matter.kind !== 'call') continue;
    dropRolls(table, ({ purpose }) => purpose.matter === matter.id);
    reverse(
      table,
      matter.sides.flatMap(({ declared }) => declared?.paid ?? []),
    );
  }
}

/** A roll that the rules ask of one character. */
export const callOn = ({ id }: Character, test: Test, aim: Aim, about: string) =>
  ({
    kind: 'call',
    sides: [{ character: id, ...plainTerms(test) }],
    aim,
    about,
    threshold: THRESHOLD,
  }) satisfies Call & Business;

export function stillIn(table: MatrixTable, id: CharacterId): Character {
  const character = found(table.play.characters, id);
  return character.out
    ? refuse(`${character.name} ${character.out === 'down' ? 'is down' : 'has been taken out'}.`)
    : character;
}
