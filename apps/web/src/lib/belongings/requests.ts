import { phrases, type CastMember, type Request } from '@riposte/engine';
import type { LiveTable } from '../table/live-table.svelte.ts';
import { sumOf, thingInFull } from './things.ts';

type Word = (now: unknown, was: unknown, setup: object) => unknown;

/** Such as "carries Rapier; armour 6". */
export function requestInWords(table: LiveTable, character: CastMember, request: Request): string {
  const { edits = {}, item, was, money, hidden } = request;
  const wording = table.screens.view.editWording as Record<string, Word | undefined> | undefined;
  const edited = Object.entries(edits).flatMap(([field, now]) =>
    wording?.[field]?.(now, Reflect.get(character, field), table.setup),
  );
  return phrases(
    ...edited,
    item &&
      `has ${thingInFull(table, item)}${was ? ` in place of ${thingInFull(table, was)}` : ''}`,
    money && `adds ${sumOf(table, money)}${hidden ? ', hidden' : ''}`,
  ).join('; ');
}
