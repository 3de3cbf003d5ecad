// Lore and Details, which are entries in the shared journal (M15).
import * as z from 'zod';
import {
  actingSeat,
  entryFields,
  FIRST_NARRATOR,
  requireEntry,
  requireOwnCharacter,
  writeEntry,
} from '#campaign';
import type { JournalEntry } from '#campaign';
import { characterIn, type CastRules } from '#cast';
import { distinctIds, id, known, LIMITS, refuse, type CharacterId } from '#kernel';
import { affect, refund } from '#ledger';
import type { Character } from '../character/character.ts';
import { costOf } from '../checks/declaring.ts';
import { answer, command } from '../define-command.ts';
import type { Truth } from '../events.ts';
import { detailsIn } from '../queries.ts';
import type { ActionMatrix, MatrixTable } from '../state.ts';
import { checkRoomForTasks, closeTask, openTask, report, withdrawTasks } from '../tasks.ts';
import { LABELS, priceOf } from './labels.ts';

const onCharacter = ({ id, name }: Character) => ({ kind: 'character', id, name }) as const;

/** `about` names a character or the running scene. */
function ownerNamed(
  { play, campaign: { scene } }: MatrixTable,
  about?: string,
): Pick<Truth, 'about'> {
  if (!about) return {};
  if (about === scene?.id) return { about: { kind: 'scene', id: about, name: scene.title } };
  const character =
    play.characters[about] ?? refuse('That character or scene has gone.', 'expired');
  return { about: onCharacter(character) };
}

function write(table: MatrixTable, truth: Truth, author = actingSeat(table).name): string {
  return writeEntry(table, { ...truth, author, seat: table.campaign.narrator });
}

/** A Detail that a roll leaves on a character. They do not get the same one twice. */
export function imposeDetail(
  table: MatrixTable,
  character: Character,
  title: string,
  cause: string | null,
): void {
  const isAlreadySo = detailsIn(table.campaign).some(
    (detail) => detail.about?.id === character.id && detail.title === title,
  );
  if (isAlreadySo) return report(table, { fact: 'detailRepeated', name: character.name, title });
  const detail = { label: 'Detail', title, text: '', about: onCharacter(character) };
  const entry = writeEntry(
    table,
    { ...detail, author: FIRST_NARRATOR, seat: table.campaign.narrator },
    { untold: true },
  );
  report(table, { fact: 'detailImposed', name: character.name, title });
  if (cause) table.announce({ type: 'detailLeft', result: cause, entry });
}

const OBSTACLE_THRESHOLDS = { minion: 4, regular: 5, elite: 6, boss: 8 };

/** M15: an adventure's lock, dog or wall is a Detail of the scene that names its threshold. */
export const placeObstacle: CastRules<ActionMatrix>['placeObstacle'] = (
  table,
  { name, text, rank },
) => {
  const title = `${name} (threshold ${OBSTACLE_THRESHOLDS[rank]})`;
  if (detailsIn(table.campaign).some((detail) => detail.title === title))
    refuse(`${name} is on the table already, as a Detail.`, 'expired');
  write(table, { label: 'Detail', title, text, ...ownerNamed(table, table.campaign.scene?.id) });
};

/** Takes a Detail out of the journal with no refund. One that has passed into Lore stays. */
export function clearDetail(table: MatrixTable, entry: string): void {
  const detail = detailsIn(table.campaign).find(({ id }) => id === entry);
  if (!detail) return;
  if (table.play.paid[entry]) table.announce({ type: 'entryPaidFor', entry, paid: null });
  table.announce({ type: 'entryRemoved', entry, title: detail.title, by: '', untold: true });
  report(table, { fact: 'detailCleared', title: detail.title });
}

export function rewrite(table: MatrixTable, entry: JournalEntry): void {
  table.announce({
    type: 'entryWritten',
    entry: { ...entry, revision: entry.revision + 1 },
    untold: true,
  });
}

function promote(table: MatrixTable, detail: JournalEntry): void {
  rewrite(table, { ...detail, label: 'Lore' });
  report(table, { fact: 'detailPromoted', title: detail.title, entry: detail.id });
}

function requireDetail(table: MatrixTable, entry: string): JournalEntry {
  const detail = requireEntry(table.campaign, entry);
  return detail.label === 'Detail' ? detail : refuse(`${detail.title} is not a Detail.`, 'expired');
}

/** Nobody pays when the narrator writes as themselves. */
function payer(table: MatrixTable, character?: CharacterId): Character | undefined {
  if (character) return requireOwnCharacter(table, character);
  return table.byNarrator ? undefined : refuse('Lore and Details are added through a character.');
}

function charge(table: MatrixTable, character: Character, entry: string, { label }: Truth): void {
  const point = priceOf(character, label);
  if (!point) {
    table.announce({ type: 'detailLeft', result: known(character.freeDetail), entry });
    affect(table, character.freeDetail, { character: character.id, field: 'freeDetail', to: null });
    return;
  }
  const paid = [
    ...(table.play.paid[entry] ?? []),
    ...affect(table, null, costOf(table.setup, character, point)),
  ];
  table.announce({ type: 'entryPaidFor', entry, paid });
  report(table, { fact: 'pointSpent', name: character.name, point });
}

function propose(table: MatrixTable, { id, name }: Character, truth: Truth, entry?: string): void {
  if (table.campaign.practice) refuse('A practice table has no narrator to rule on a proposal.');
  checkRoomForTasks(table);
  if (entry) withdrawTasks(table, (old) => old.kind === 'proposal' && old.entry === entry);
  openTask(table, { kind: 'proposal', character: id, truth, ...(entry && { entry }) });
  report(table, { fact: 'truthProposed', name, label: truth.label, title: truth.title });
}

/** The narrator strikes an entry by taking it out of the journal. */
export function refundStruck(table: MatrixTable, entry: string): void {
  const paid = table.play.paid[entry];
  if (!paid) return;
  table.announce({ type: 'entryPaidFor', entry, paid: null });
  refund(table, paid);
  report(table, { fact: 'pointsRefunded' });
}

export function askAboutDetails(table: MatrixTable): void {
  const entries = detailsIn(table.campaign).map(({ id }) => id);
  withdrawTasks(table, ({ kind }) => kind === 'sweep');
  if (entries.length) openTask(table, { kind: 'sweep', entries });
}

const payment = { character: id.optional(), asProposal: z.boolean().default(false) };
const entries = distinctIds(LIMITS.journalEntries).default([]);

export const loreCommands = {
  addTruth: command(
    'anyone',
    { label: z.enum(LABELS), ...entryFields, about: id.optional(), ...payment },
    (table, { label, title, text, about, character, asProposal }) => {
      const [author, truth] = [
        payer(table, character),
        { label, title, text, ...ownerNamed(table, about) },
      ];
      if (author && asProposal) return propose(table, author, truth);
      const entry = write(table, truth, author?.name);
      if (author) charge(table, author, entry, truth);
    },
  ),

  promoteDetail: command(
    'anyone',
    { entry: id, ...payment },
    (table, { entry, character, asProposal }) => {
      const [author, detail] = [payer(table, character), requireDetail(table, entry)];
      const { title, text, about } = detail;
      const truth: Truth = { label: 'Lore', title, text, ...(about && { about }) };
      if (author && asProposal) return propose(table, author, truth, entry);
      if (author) charge(table, author, entry, truth);
      promote(table, detail);
    },
  ),

  /** It has passed, so nothing is refunded. */
  clearDetail: command('narrator', { entry: id }, (table, { entry }) => {
    clearDetail(table, requireDetail(table, entry).id);
  }),

  acceptProposal: answer('narrator', ['proposal'], {}, (table, _, { task }) => {
    closeTask(table, task);
    if (task.entry) promote(table, requireDetail(table, task.entry));
    else write(table, task.truth, characterIn(table.play, task.character).name);
  }),

  /** A Detail in neither list is kept. If its scene is over it moves to the new one, or to the campaign. */
  sortDetails: answer(
    'narrator',
    ['sweep'],
    { promote: entries, clear: entries },
    (table, fates, { task }) => {
      if (fates.promote.some((entry) => fates.clear.includes(entry)))
        refuse('A Detail cannot be both cleared and made Lore.');
      const { scene } = table.campaign;
      closeTask(table, task);
      for (const detail of detailsIn(table.campaign).filter(({ id }) =>
        task.entries.includes(id),
      )) {
        const { about, ...unowned } = detail;
        if (fates.promote.includes(detail.id)) promote(table, detail);
        else if (fates.clear.includes(detail.id)) clearDetail(table, detail.id);
        else if (about?.kind === 'scene')
          rewrite(table, { ...unowned, ...ownerNamed(table, scene?.id) });
      }
    },
  ),
};
