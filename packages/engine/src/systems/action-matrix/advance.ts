import type { Campaign } from '../../campaign/state.ts';
import { isQuick } from './character.ts';
import { declare } from './declaring.ts';
import { withdraw } from './matters.ts';
import { isRatedFor, NO_EXTRAS } from './pool.ts';
import { throwFor } from './results.ts';
import { concerned, detailsIn, characterIn } from './standing.ts';
import type { MatrixTable, MatrixView, Matter, MatterOf } from './state.ts';
import { advanceCells, advanceWound } from './wounds.ts';

const isDetail = (campaign: Campaign, entry: string) =>
  detailsIn(campaign).some(({ id }) => id === entry);

/** Its character has gone, or what it is about. */
function hasLapsed({ play, campaign, setup }: MatrixView, matter: Matter): boolean {
  let isOut = false;
  for (const id of concerned(matter)) {
    const sheet = play.characters[id];
    if (!sheet) return true;
    if (sheet.out) isOut = true;
  }

  switch (matter.kind) {
    case 'call':
      return (
        isOut ||
        matter.sides.some((side) => !isRatedFor(characterIn(play, side.character), side.test))
      );
    case 'consequence':
      return !(matter.victim in play.characters);
    case 'proposal':
      return matter.entry !== undefined && !isDetail(campaign, matter.entry);
    case 'sweep':
      return !matter.entries.some((entry) => isDetail(campaign, entry));
    case 'crafted':
      return !setup.spellcasting;
    default:
      return isOut;
  }
}

function advanceCall(table: MatrixTable, call: MatterOf<'call'>): boolean {
  for (const [index, side] of call.sides.entries()) {
    // A quick NPC has nothing to add to its dice, so nobody is asked.
    if (side.declared || !isQuick(characterIn(table.play, side.character).ratings)) continue;
    const declared = declare(table, side, NO_EXTRAS, call.aim.kind === 'strike');
    table.announce({ type: 'poolDeclared', matter: call.id, index, side: declared });
  }
  const isWaiting =
    call.sides.some(({ declared }) => !declared) ||
    table.state.rolls.some(({ purpose }) => purpose.matter === call.id);
  if (!isWaiting) throwFor(table, call);
  return !isWaiting;
}

/** Returns whether the matter went forward. */
function advanceMatter(table: MatrixTable, matter: Matter): boolean {
  if (matter.kind === 'call') return advanceCall(table, matter);
  if (matter.kind === 'woundDue') return advanceWound(table, matter);
  return matter.kind === 'cells' && advanceCells(table, matter);
}

export function advance(table: MatrixTable): void {
  do withdraw(table, (matter) => hasLapsed(table.state, matter));
  while (table.play.matters.some((matter) => advanceMatter(table, matter)));
}
