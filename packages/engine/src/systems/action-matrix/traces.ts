// Changes to a sheet that can be taken back. Each is undone by itself, so what happened since is kept.
import type { CharacterId } from '../../kernel/types.ts';
import { refuse } from '../../kernel/refusal.ts';
import { isQuick, type Character } from './character.ts';
import type { Fact } from './facts.ts';
import { POINT_NAMES, type Point } from './pool.ts';
import { hasActed, isFighting } from './standing.ts';
import type { Flag, MatrixTable, ResultId, Tally, Trace } from './state.ts';

export function tell(table: MatrixTable, fact: Fact): void {
  table.announce(Object.assign({ type: 'told' as const }, fact));
}

export function change(table: MatrixTable, { id }: Character, changes: Partial<Character>): void {
  table.announce({ type: 'sheetChanged', character: id, changes });
}

/** Puts changes down to a roll, if one caused them. */
export function attribute(table: MatrixTable, result: ResultId | null, traces: Trace[]): void {
  if (result) for (const trace of traces) table.announce({ type: 'traceLeft', result, trace });
}

export function add(table: MatrixTable, character: Character, tally: Tally, by: number): Trace[] {
  change(table, character, { [tally]: Math.max(0, character[tally] + by) });
  return [{ kind: 'tally', character: character.id, tally, by }];
}

export function spend(table: MatrixTable, character: Character, point: Point): Trace[] {
  if (!character[point]) refuse(`${character.name} has no ${POINT_NAMES[point]}s left.`);
  return add(table, character, point, -1);
}

export function set<Name extends Flag>(
  table: MatrixTable,
  character: Character,
  flag: Name,
  to: Character[Name],
): Trace[] {
  const from = character[flag];
  if (from === to) return [];
  change(table, character, { [flag]: to });
  return [{ kind: 'flag', character: character.id, flag, from, to }];
}

export function addUses(table: MatrixTable, character: Character, id: string, by: number): Trace[] {
  const kit = character.kit.map((item) =>
    item.id === id && item.uses !== undefined ? { ...item, uses: item.uses + by } : item,
  );
  change(table, character, { kit });
  return [{ kind: 'use', character: character.id, item: id }];
}

/** Does nothing for a character who has no action to use. */
export function useTurn(table: MatrixTable, character: CharacterId): Trace[] {
  const { play } = table;
  if (!play.fight || !isFighting(play, character) || hasActed(play, character)) return [];
  table.announce({ type: 'fightChanged', changes: { acted: [...play.fight.acted, character] } });
  return [{ kind: 'turn', character, fight: play.fight.id, round: play.fight.round }];
}

/** Takes a Detail out of the journal with no refund. One that has passed into Lore stays. */
export function clearDetail(table: MatrixTable, entry: string): void {
  const detail = table.campaign.journal.find(({ id }) => id === entry);
  if (detail?.label !== 'Detail') return;
  if (table.play.paid[entry]) table.announce({ type: 'entryPaidFor', entry, paid: null });
  table.announce({ type: 'entryRemoved', entry, title: detail.title, by: '', untold: true });
  tell(table, { fact: 'detailCleared', title: detail.title });
}

/** Blows can be confirmed in any order, so the hits that remain decide whether a foe stays down. */
function takeHitsBack(table: MatrixTable, character: Character, by: number): void {
  const { ratings, hits } = character;
  add(table, character, 'hits', -by);
  if (isQuick(ratings) && hits >= ratings.toughness)
    set(table, character, 'out', character.hits >= ratings.toughness);
}

const WOUNDS_CHANGED = 'The wounds have changed since that roll. Mend them on the sheet instead.';

function reverseOne(table: MatrixTable, character: Character, trace: Trace): unknown {
  const { wounds } = character;
  const { fight } = table.play;
  switch (trace.kind) {
    case 'tally':
      return trace.tally === 'hits'
        ? takeHitsBack(table, character, trace.by)
        : add(table, character, trace.tally, -trace.by);
    case 'flag':
      return character[trace.flag] === trace.to && set(table, character, trace.flag, trace.from);
    case 'use':
      return addUses(table, character, trace.item, 1);
    case 'spell':
      return change(table, character, { kit: character.kit.filter(({ id }) => id !== trace.item) });
    case 'detail':
      return clearDetail(table, trace.entry);
    case 'turn': {
      if (fight?.id !== trace.fight || fight.round !== trace.round) return;
      const acted = fight.acted.filter((id) => id !== character.id);
      return table.announce({ type: 'fightChanged', changes: { acted } });
    }
    case 'wound':
      // Already healed.
      if (String(wounds[trace.number - 1]) !== String(trace.cells)) return;
      if (wounds.length > trace.number) refuse(WOUNDS_CHANGED);
      return change(table, character, { wounds: wounds.slice(0, -1) });
    case 'healing':
      if (
        wounds.length !== trace.number - 1 ||
        wounds.flat().some((cell) => trace.cells.includes(cell))
      )
        refuse(WOUNDS_CHANGED);
      return change(table, character, { wounds: [...wounds, trace.cells] });
  }
}

export function reverse(table: MatrixTable, traces: Trace[]): void {
  for (const trace of traces.toReversed()) {
    const character = table.play.characters[trace.character];
    if (character) reverseOne(table, character, trace);
  }
}
