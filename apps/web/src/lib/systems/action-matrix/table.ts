import { say, type CharacterId, type Prompt, type Worded } from '@riposte/engine';
import {
  chanceOfSuccess,
  foreseenHarm,
  hitsLeft,
  isQuick,
  plainTerms,
  prospectOf,
  SAVE_NAMES,
  SAVES,
} from '@riposte/engine/systems/action-matrix';
import type {
  ActionMatrix,
  Character,
  Extras,
  MatrixCommand,
  Test,
} from '@riposte/engine/systems/action-matrix';
import { tableOf } from '$lib/table/live-table.svelte.ts';
import { counted } from '$lib/ui/text.ts';
import SendButton from '$lib/table/SendButton.svelte';

/** A roll being put together from a sheet. */
export interface Draft {
  character: CharacterId;
  test: Test;
  extras: Extras;
  about: string;
}

export const useMatrix = tableOf<ActionMatrix, MatrixCommand, Draft>();
export const Send = SendButton<MatrixCommand>;
export type MatrixTable = ReturnType<typeof useMatrix>;
export type PromptOf<Kind> = Extract<Prompt<ActionMatrix>, { kind: Kind }>;

export const standing = (table: MatrixTable) => table.cast.filter(({ out }) => !out);

export const chanceOf = (character: Character, test: Test) =>
  chanceOfSuccess(prospectOf(character, plainTerms(test)));

export const stateOf = (setup: Worded, { out, wounds, betterPlaced }: Character) =>
  [
    out && (out === 'down' ? 'down' : 'taken out'),
    wounds.length && say(setup, counted(wounds.length, 'wound')),
    betterPlaced && 'better placed',
  ].filter((words) => typeof words === 'string');

/** A foe whom a blow still to be confirmed would fell is not worth another's turn. */
export function targetsOf(table: MatrixTable, characters: Character[]) {
  const falling = foreseenHarm(table).flatMap(({ task, fells }) => (fells ? task.victim : []));
  return characters.map((character) => ({
    value: character.id,
    label: character.name,
    hint: falling.includes(character.id)
      ? 'about to fall'
      : isQuick(character.ratings)
        ? `${counted(hitsLeft(character), 'hit')} left`
        : stateOf(table.setup, character).join(' · ') || 'unhurt',
  }));
}

export const saveOptions = (setup: Worded) =>
  SAVES.map((value) => ({ value, label: say(setup, SAVE_NAMES[value]) }));
export const placeOptions = (names: string[]) => names.map((label, value) => ({ value, label }));
