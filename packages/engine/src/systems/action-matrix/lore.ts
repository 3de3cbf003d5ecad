// Lore and Details, which are entries in the shared journal (M15).
import { z } from 'zod';
import { actingSeat, controlled } from '../../campaign/cast.ts';
import { entryFields, foundEntry, writeEntry } from '../../campaign/journal.ts';
import type { JournalEntry } from '../../campaign/state.ts';
import { distinctIds, id } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { LIMITS } from '../../limits.ts';
import type { Character } from './character.ts';
import { answer, command } from './fields.ts';
import { checkRoom, close, open, withdraw } from './matters.ts';
import { detailsIn, characterIn } from './standing.ts';
import { LABELS, type MatrixTable, type ResultId, type Trace, type Truth } from './state.ts';
import { attribute, clearDetail, reverse, set, spend, tell } from './traces.ts';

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
  cause: ResultId | null,
): void {
  const isAlreadySo = detailsIn(table.campaign).some(
    (detail) => detail.about?.id === character.id && detail.title === title,
  );
  if (isAlreadySo) return tell(table, { fact: 'detailRepeated', name: character.name, title });
  const detail = { label: 'Detail', title, text: '', about: onCharacter(character) };
  const entry = writeEntry(
    table,
    { ...detail, author: 'Narrator', seat: table.campaign.narrator },
    { untold: true },
  );
  tell(table, { fact: 'detailImposed', name: character.name, title });
  attribute(table, cause, [{ kind: 'detail', character: character.id, entry }]);
}

function rewrite(table: MatrixTable, entry: JournalEntry): void {
  table.announce({
    type: 'entryWritten',
    entry: { ...entry, revision: entry.revision + 1 },
    untold: true,
  });
}

function promote(table: MatrixTable, detail: JournalEntry): void {
  rewrite(table, { ...detail, label: 'Lore' });
  tell(table, { fact: 'detailPromoted', title: detail.title });
}

function foundDetail(table: MatrixTable, entry: string): JournalEntry {
  const detail = foundEntry(table.campaign, entry);
  return detail.label === 'Detail' ? detail : refuse(`${detail.title} is not a Detail.`, 'expired');
}

/** Nobody pays when the narrator writes as themselves. */
function payer(table: MatrixTable, character?: CharacterId): Character | undefined {
  if (character) return controlled(table, table.play.characters, character);
  return table.byNarrator ? undefined : refuse('Lore and Details are added through a character.');
}

function charge(table: MatrixTable, character: Character, entry: string, { label }: Truth): void {
  if (label === 'Detail' && character.freeDetail) {
    attribute(table, character.freeDetail, [{ kind: 'detail', character: character.id, entry }]);
    set(table, character, 'freeDetail', null);
    return;
  }
  const point = label === 'Lore' ? 'gold' : 'starPoints';
  const paid: Trace[] = [...(table.play.paid[entry] ?? []), ...spend(table, character, point)];
  table.announce({ type: 'entryPaidFor', entry, paid });
  tell(table, { fact: 'pointSpent', name: character.name, point });
}

function propose(table: MatrixTable, { id, name }: Character, truth: Truth, entry?: string): void {
  checkRoom(table);
  if (entry) withdraw(table, (old) => old.kind === 'proposal' && old.entry === entry);
  open(table, { kind: 'proposal', character: id, truth, ...(entry && { entry }) });
  tell(table, { fact: 'truthProposed', name, label: truth.label, title: truth.title });
}

/** The narrator strikes an entry by taking it out of the journal. */
export function refundStruck(table: MatrixTable, entry: string): void {
  const paid = table.play.paid[entry];
  if (!paid) return;
  table.announce({ type: 'entryPaidFor', entry, paid: null });
  reverse(table, paid);
  tell(table, { fact: 'pointsRefunded' });
}

export function askAboutDetails(table: MatrixTable): void {
  const entries = detailsIn(table.campaign).map(({ id }) => id);
  withdraw(table, ({ kind }) => kind === 'sweep');
  if (entries.length) open(table, { kind: 'sweep', entries });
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
      const [author, detail] = [payer(table, character), foundDetail(table, entry)];
      const { title, text, about } = detail;
      const truth: Truth = { label: 'Lore', title, text, ...(about && { about }) };
      if (author && asProposal) return propose(table, author, truth, entry);
      if (author) charge(table, author, entry, truth);
      promote(table, detail);
    },
  ),

  /** It has passed, so nothing is refunded. */
  clearDetail: command('narrator', { entry: id }, (table, { entry }) => {
    clearDetail(table, foundDetail(table, entry).id);
  }),

  acceptProposal: answer('narrator', ['proposal'], {}, (table, _, { matter }) => {
    close(table, matter);
    if (matter.entry) promote(table, foundDetail(table, matter.entry));
    else write(table, matter.truth, characterIn(table.play, matter.character).name);
  }),

  /** A Detail in neither list is kept. If its scene is over it moves to the new one, or to the campaign. */
  sortDetails: answer(
    'narrator',
    ['sweep'],
    { promote: entries, clear: entries },
    (table, fates, { matter }) => {
      if (fates.promote.some((entry) => fates.clear.includes(entry)))
        refuse('A Detail cannot be both cleared and made Lore.');
      const { scene } = table.campaign;
      close(table, matter);
      for (const detail of detailsIn(table.campaign).filter(({ id }) =>
        matter.entries.includes(id),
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
