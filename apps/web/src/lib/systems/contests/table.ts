import type { CharacterId, Prompt } from '@riposte/engine';
import {
  attributeName,
  ATTRIBUTES,
  whoInContest,
  type Character,
  type Contests,
  type ContestsCommand,
  type Play,
} from '@riposte/engine/systems/contests';
import { tableOf } from '$lib/table/live-table.svelte.ts';
import SendButton from '$lib/table/SendButton.svelte';

export const useContests = tableOf<Contests, ContestsCommand>();
export const Send = SendButton<ContestsCommand>;
export type ContestsTable = ReturnType<typeof useContests>;
export type PromptOf<Kind> = Extract<Prompt<Contests>, { kind: Kind }>;

/** Sends a form's rulings one by one. Resolves to what went wrong, if anything. */
export async function attemptEach(table: ContestsTable, commands: ContestsCommand[]) {
  for (const command of commands) {
    const problem = await table.attempt(command);
    if (problem) return problem;
  }
  return commands.length ? undefined : 'That changes nothing.';
}

export const attributeOptions = ({ setup }: ContestsTable) =>
  ATTRIBUTES.map((value) => ({ value, label: attributeName(setup, value) }));

export const isFoe = (play: Play, character: Character) =>
  whoInContest(play, character).role === 'foe';

/** Whether "you" would leave no doubt which character is meant. */
export const playsOnly = (table: ContestsTable, id: CharacterId) =>
  !table.isNarrator && table.ownCharacters.length === 1 && table.runs(id);

/** Whether a prompt is for someone whom the narrator runs by hand, other than a player character. */
export const isOwnNpc = (table: ContestsTable, { seat, character }: PromptOf<'turn' | 'bid'>) =>
  seat === table.campaign.narrator && table.play.characters[character]?.role !== 'player';

export const sheetsOf = ({ characters }: Play, ids: CharacterId[]) =>
  ids.flatMap((id) => characters[id] ?? []);
