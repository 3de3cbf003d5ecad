// The limits of play, held against a log that was not played here.
import { LIMITS, parseSheets, refuse } from '@riposte/engine';
import type { Campaign, Commit, System, View } from '@riposte/engine';
import type { z } from 'zod';
import { COPY_LIMITS } from './limits.ts';
import { fits, hasOverlongText, weigh } from './values.ts';

/**
 * Play can pass a few limits: once dice are drawn a command must stand, and handouts pile up when
 * seats change hands. A copy may go this many times as far.
 */
const LEEWAY = 2;
/** Play grows only by what its events hold, so it need not be weighed after each small one. */
const BYTES_BETWEEN_FULL_CHECKS = 256 * 1024;
/** An event that changes a sheet names its character. */
const IDS = /(?<=")[a-z]\d[\w-]*(?=")/g;
/** Six requests from each character are the most that any system keeps in one list. */
const LONGEST_LIST_IN_PLAY = 10 * LIMITS.characters;
const LETTERS_PER_SHEET = 64 * 1024;
/** Of seats that have ever had a note, a handout or a whisper. */
const MOST_COMPARTMENTS = 100 * LIMITS.seats;

const exceeds = (what: string) =>
  refuse(`This campaign has ${what}, which no table allows.`, 'limit');

function checkCount(count: number, most: number, what: string): void {
  if (count > most) exceeds(`more than ${most.toLocaleString('en')} ${what}`);
}

function checkText(text: string, most: number, what: string): void {
  if (!fits(text, most)) exceeds(`${what} that is not text of up to ${most} letters`);
}

type Writings = readonly { title: string; text: string }[];

const lettersIn = (list: Writings) => list.reduce((sum, { text }) => sum + text.length, 0);

function checkWritings(
  [list, before]: [Writings, Writings | undefined],
  what: string,
  { count, letters, leeway = 1 }: { count: number; letters: number; leeway?: number },
): void {
  if (list === before) return;
  checkCount(list.length, count * leeway, what);
  list.forEach((item, index) => {
    if (item === before?.[index]) return;
    checkText(item.title, LIMITS.title, 'a title');
    checkText(item.text, letters, `one of its ${what}`);
  });
  checkCount(lettersIn(list), LIMITS.lettersPerList * leeway, `letters in its ${what}`);
}

/** What every system shares. With `before`, only what has changed since. */
export function checkCampaign(now: Campaign, before?: Campaign, hasDrawn = true): void {
  const { seats, asking, journal, progress, topics, scene } = now;
  checkText(now.name, LIMITS.title, 'a name');
  if (seats !== before?.seats || asking !== before.asking) {
    checkCount(Object.keys(seats).length, LIMITS.seats, 'seats');
    checkCount(asking.length, LIMITS.seats, 'people asking to return');
    for (const { name } of [...Object.values(seats), ...asking])
      checkText(name, LIMITS.name, 'a name');
  }
  checkCount(now.sessions.length, LIMITS.sessions, 'sessions');

  const isGrowingPastIt =
    journal.length > Math.max(LIMITS.journalEntries, before?.journal.length ?? 0);
  checkWritings([journal, before?.journal], 'journal entries', {
    count: LIMITS.journalEntries,
    letters: LIMITS.passage,
    leeway: isGrowingPastIt && !hasDrawn ? 1 : LEEWAY,
  });
  checkWritings([now.handouts, before?.handouts], 'handouts', {
    count: LIMITS.handouts,
    letters: LIMITS.note,
  });
  if (scene !== before?.scene)
    checkWritings([scene ? [scene] : [], []], 'scenes', { count: 1, letters: LIMITS.passage });

  if (progress === before?.progress && topics === before.topics) return;
  checkCount(progress.length, LIMITS.progressClocks, 'clocks');
  for (const { title, segments, filled } of progress) {
    checkText(title, LIMITS.title, 'a title');
    checkCount(Math.max(segments, filled), LIMITS.segments, 'segments in a clock');
  }
  checkCount(topics.length, LIMITS.topics, 'topics');
  for (const { text } of topics) checkText(text, LIMITS.title, 'a topic');
}

/** Whether play can lead to a sheet that could not be brought in like this. */
function comesOfPlay(issue: z.core.$ZodIssue): boolean {
  // The rest of a list may have been secret from the exporter.
  if (issue.code === 'too_small') return issue.origin === 'array';
  if (issue.code !== 'too_big' || issue.origin === 'string') return false;
  // A correction can give back what was spent, on top of the most that can be typed.
  return (
    Number(Array.isArray(issue.input) ? issue.input.length : issue.input) <=
    1.2 * Number(issue.maximum)
  );
}

/** Follows a campaign from one commit to the next, and looks again only at what has changed. */
export class PlayLimits {
  /** As last checked. */
  private readonly sheets = new Map<string, { character?: object; json: string }>();
  private uncheckedBytes = 0;

  constructor(private readonly system: System) {}

  /** Before it is applied, which could take long. */
  checkCommit({ events }: Commit, json: string): void {
    checkCount(events.length, COPY_LIMITS.eventsPerCommit, 'events in one move');
    if (json.length > LIMITS.note && hasOverlongText(events))
      exceeds(`a text of more than ${LIMITS.note} letters`);
    for (const [, event] of events) {
      if (event.type === 'said' || event.type === 'whispered')
        checkText((event as { text: string }).text, LIMITS.passage, 'a message');
    }
  }

  /** `json` is the commit between the two. */
  checkStep(before: View, now: View, json: string): void {
    if (now.campaign !== before.campaign)
      checkCampaign(now.campaign, before.campaign, now.draws !== before.draws);
    if (now.papers !== before.papers) this.checkPapers(now, before);
    checkCount(now.rolls.length, LEEWAY * LIMITS.waitingRolls, 'waiting rolls');
    if (now.play !== before.play) this.checkSheets(now, json.match(IDS) ?? []);
    this.uncheckedBytes += json.length;
    if (this.uncheckedBytes >= BYTES_BETWEEN_FULL_CHECKS) this.checkInFull(now);
  }

  checkInFull(now: View): void {
    this.uncheckedBytes = 0;
    const { play, rolls, secrets, setup, clock, papers } = now;
    const { journal, handouts, sessions, scenePictures, removed, ...campaign } = now.campaign;
    const { values, longestList } = weigh([play, rolls, secrets, setup, clock, campaign]);
    checkCount(values, COPY_LIMITS.valuesInPlay, 'values in play');
    checkCount(longestList, LONGEST_LIST_IN_PLAY, 'things waiting in play');
    checkCount(Object.keys(papers).length, MOST_COMPARTMENTS, 'people with papers');
    const letters = (list: 'notes' | 'handouts') =>
      Object.values(papers).reduce((sum, held) => sum + lettersIn(held[list]), 0);
    checkCount(letters('notes'), LIMITS.lettersInAllNotes, "letters in everyone's notes");
    checkCount(
      letters('handouts'),
      LEEWAY * LIMITS.lettersInAllNotes,
      'letters in private handouts',
    );
    const cast = this.system.cast(play);
    checkCount(Object.keys(cast).length, LIMITS.characters, 'characters');
    for (const [id, { json }] of this.sheets) {
      // A sheet can also change with the table's settings.
      if (id in cast) this.sheets.set(id, { json });
      else this.sheets.delete(id);
    }
    this.checkSheets(now, Object.keys(cast));
  }

  private checkPapers(now: View, before: View): void {
    for (const [compartment, papers] of Object.entries(now.papers)) {
      const old = before.papers[compartment];
      if (papers === old) continue;
      checkWritings([papers.notes, old?.notes], 'notes', {
        count: LIMITS.notes,
        letters: LIMITS.note,
      });
      checkWritings([papers.handouts, old?.handouts], 'handouts', {
        count: LIMITS.handouts,
        letters: LIMITS.note,
        // Any seat can get them from one narrator after another.
        leeway: compartment === now.campaign.narrator ? LEEWAY : LIMITS.seats,
      });
      checkWritings([papers.scenes, old?.scenes], 'prepared scenes', {
        count: LIMITS.preparedScenes,
        letters: LIMITS.passage,
      });
      checkCount(papers.reserves.length, LIMITS.reserves, 'hidden groups');
      for (const reserve of papers.reserves) {
        if (old?.reserves.includes(reserve)) continue;
        checkText(reserve.title, LIMITS.title, 'a title');
        parseSheets(this.system, reserve.sheets);
      }
    }
  }

  private checkSheets(now: View, ids: Iterable<string>): void {
    const cast = this.system.cast(now.play);
    for (const id of ids) {
      const [character, known] = [cast[id], this.sheets.get(id)];
      if (!character || known?.character === character) continue;
      if (!known) checkCount(Object.keys(cast).length, LIMITS.characters, 'characters');
      const sheet = this.system.sheetOf(now, id);
      const json = JSON.stringify(sheet);
      this.sheets.set(id, { character, json });
      if (json === known?.json) continue;
      checkCount(json.length, LETTERS_PER_SHEET, 'letters on a sheet');
      const { error } = this.system.sheets.schema.safeParse(sheet, { reportInput: true });
      const issue = error?.issues.find((issue) => !comesOfPlay(issue));
      if (issue) exceeds(`a sheet whose "${issue.path.join('.').slice(0, 60)}" is out of bounds`);
    }
  }
}
