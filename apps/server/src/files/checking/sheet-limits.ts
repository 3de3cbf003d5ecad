// An effect names any field and any value, so no event's schema can tell what it makes of a sheet.
import { fits, known, LIMITS, sheetOrRemoved } from '@riposte/engine';
import type { CastMember, Commit, Effect, System, View } from '@riposte/engine';
import * as z from 'zod';
import { checkCount, exceeds } from '../reading.ts';
import { walk } from './values.ts';

const LETTERS_PER_SHEET = 64 * 1024;
/** What correcting every result may add to a number that has no ceiling. */
const MOST_TO_GIVE_BACK = 10 * LIMITS.results;

const outOfBounds = (field: string) =>
  exceeds(`a sheet whose "${field.slice(0, 60)}" is out of bounds`);

function checkShape(schema: z.ZodType, fields: object): void {
  if (!fits(schema, fields))
    outOfBounds(schema.safeParse(fields).error?.issues[0]?.path.join('.') ?? '');
}

const partOf = (system: System, type: string, field: string): z.ZodObject =>
  (known(system.eventSchemas().get(type)) as z.ZodObject).shape[field];

/** The schema of a field such as "kit.i4.uses", where an id picks from a list. */
function schemaAt(schema: unknown, [key, ...rest]: string[]): z.ZodType | undefined {
  if (schema instanceof z.ZodOptional) return schemaAt(schema.unwrap(), key ? [key, ...rest] : []);
  if (key === undefined) return schema as z.ZodType;
  if (schema instanceof z.ZodArray) return schemaAt(schema.element, rest);
  if (schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key))
    return schemaAt(schema.shape[key], rest);
}

/** Whether taking an effect back leaves its field of the right type. */
function isReversible(effect: Effect, field: z.ZodType | undefined): boolean {
  if (field instanceof z.ZodNumber && effect.by !== undefined) return true;
  if (!(field instanceof z.ZodArray))
    return 'to' in effect && Boolean(field?.safeParse(effect.from).success);
  return (
    'adds' in effect || ('removes' in effect && z.safeParse(field.element, effect.removes).success)
  );
}

/** Holds every sheet, and every place in a fight, to what play can make of it. */
export class SheetLimits {
  private readonly character: z.ZodObject;
  /** Any fields of a sheet, or of a place in a fight. */
  private readonly changes: z.ZodObject;
  private readonly checked = new WeakSet<object>();
  /** As JSON. Most changes in a fight leave a character's sheet at rest as it was. */
  private readonly lastSheets = new Map<string, string>();
  /** The fields that an effect has raised. */
  private readonly raised = new Set<unknown>();

  constructor(private readonly system: System) {
    this.character = partOf(system, 'characterRestored', 'character');
    this.changes = partOf(system, 'sheetChanged', 'changes');
  }

  checkStep({ play: was }: View, now: View, { events }: Commit): void {
    for (const [, event] of events)
      for (const { field, by = 0 } of (event as { effects?: Effect[] }).effects ?? [])
        if (by > 0) this.raised.add(field.split('.').at(-1));

    const { characters, removed, fight } = now.play;
    if (characters !== was.characters) {
      checkCount(Object.keys(characters).length, LIMITS.characters, 'characters');
      for (const id in characters)
        if (characters[id] !== was.characters[id]) this.checkSheet(now, id, known(characters[id]));
    }
    if (removed !== was.removed)
      for (const { id, character, place } of removed) {
        if (!this.checked.has(character)) this.checkSheet(now, id, character);
        if (place) this.checkFighter(place.fighter);
      }
    if (fight && fight.fighters !== was.fight?.fighters)
      for (const fighter of Object.values(fight.fighters)) this.checkFighter(fighter);
  }

  /** A sheet can also change with the table's settings. */
  checkAll(now: View): void {
    for (const [id, character] of Object.entries(now.play.characters))
      this.checkSheet(now, id, character);
  }

  /** The effects that play still holds are taken back at the table, where nothing checks a sheet. */
  checkCorrections({ play }: View): void {
    const givenBack = new Map<string, number>();
    walk(play, (value) => {
      if (typeof value !== 'object' || !value || !('field' in value && 'character' in value))
        return;
      const effect = value as Effect;
      const { character, field, by = 0 } = effect;
      const [key, sheet] = [`${character} ${field}`, sheetOrRemoved(play, character)];
      const hasCeiling = sheet && this.system.results.most?.(sheet, field) !== undefined;
      const sum = (givenBack.get(key) ?? 0) + (hasCeiling ? 0 : Math.max(0, -by));
      givenBack.set(key, sum);
      const isSound =
        sum <= MOST_TO_GIVE_BACK && isReversible(effect, schemaAt(this.changes, field.split('.')));
      if (!isSound) exceeds(`a result whose change to "${field}" cannot be taken back`);
    });
  }

  private checkFighter(fighter: object): void {
    if (this.checked.has(fighter)) return;
    const { from, ...own } = fighter as { from: unknown };
    checkShape(this.changes, own);
    if (!Number.isInteger(from)) outOfBounds('from');
    this.checked.add(fighter);
  }

  private checkSheet(now: View, id: string, character: CastMember): void {
    checkShape(this.character, character);
    if (character.id !== id) outOfBounds('id');
    const play =
      id in now.play.characters ? now.play : { ...now.play, characters: { [id]: character } };
    const sheet = this.system.sheetOf({ ...now, play }, id);
    const json = JSON.stringify(sheet);
    this.checked.add(character);
    if (json === this.lastSheets.get(id)) return;
    if (this.lastSheets.size > LIMITS.characters) this.lastSheets.clear();
    this.lastSheets.set(id, json);
    checkCount(json.length, LETTERS_PER_SHEET, 'letters on a sheet');
    if (fits(this.system.sheets.schema, sheet)) return;
    const { error } = this.system.sheets.schema.safeParse(sheet, { reportInput: true });
    const issue = error?.issues.find((issue) => !this.comesOfPlay(issue));
    if (issue) outOfBounds(issue.path.join('.'));
  }

  /** Whether play can lead to a sheet that could not be brought in like this. */
  private comesOfPlay(issue: z.core.$ZodIssue): boolean {
    // The rest of a list may have been secret from the exporter.
    if (issue.code === 'too_small') return issue.origin === 'array';
    if (issue.code !== 'too_big' || issue.origin === 'string') return false;
    // Each correction can give back what was spent, on top of the most that can be typed.
    const refunds = this.raised.has(issue.path.at(-1)) ? LIMITS.results : 0;
    const size = Number(Array.isArray(issue.input) ? issue.input.length : issue.input);
    return size <= 1.2 * Number(issue.maximum) + refunds;
  }
}
