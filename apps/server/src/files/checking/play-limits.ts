// The limits of play, held against a log that was not played here. The events' schemas bound each text.
import { LIMITS, MOST_POSITIONS, parseSheets } from '@riposte/engine';
import type { Campaign, Commit, System, View } from '@riposte/engine';
import { checkPrep } from '@riposte/engine/prep';
import { COPY_LIMITS } from '../limits.ts';
import { checkCount } from '../reading.ts';
import { SheetLimits } from './sheet-limits.ts';
import { weigh } from './values.ts';

/**
 * Play can pass a few limits: once dice are drawn a command must stand, and handouts pile up when
 * seats change hands. A copy may go this many times as far.
 */
const LEEWAY = 2;
/** Play grows only by what its events hold, so it need not be weighed after each small one. */
const BYTES_BETWEEN_FULL_CHECKS = 256 * 1024;
/** Six requests from each character are the most that any system keeps in one list. */
const LONGEST_LIST_IN_PLAY = 10 * LIMITS.characters;
/** Of those at the table, those removed, and those whom an undo could bring back. */
const MOST_FACES = LIMITS.removedCharacters + (1 + LIMITS.undoSteps) * LIMITS.characters;
/** Of seats that have ever had a note, a handout or a whisper. */
const MOST_COMPARTMENTS = 100 * LIMITS.seats;

type Writings = readonly { text: string }[];

const lettersIn = (list: Writings) => list.reduce((sum, { text }) => sum + text.length, 0);

function checkWritings(
  [list, before]: [Writings, Writings | undefined],
  what: string,
  count: number,
  leeway = 1,
): void {
  if (list === before) return;
  checkCount(list.length, count * leeway, what);
  checkCount(lettersIn(list), LIMITS.lettersPerList * leeway, `letters in its ${what}`);
}

/** What every system shares. With `before`, only what has changed since. */
export function checkCampaign(now: Campaign, before?: Campaign, hasDrawn = true): void {
  const { seats, asking, journal, progress } = now;
  if (seats !== before?.seats) checkCount(Object.keys(seats).length, LIMITS.seats, 'seats');
  checkCount(asking.length, LIMITS.seats, 'people asking to return');
  checkCount(now.sessions.length, LIMITS.sessions, 'sessions');
  checkCount(now.stars?.length ?? 0, LIMITS.stars, 'starred messages');

  const isGrowingPastIt =
    journal.length > Math.max(LIMITS.journalEntries, before?.journal.length ?? 0);
  const leeway = isGrowingPastIt && !hasDrawn ? 1 : LEEWAY;
  checkWritings([journal, before?.journal], 'journal entries', LIMITS.journalEntries, leeway);
  checkWritings([now.handouts, before?.handouts], 'handouts', LIMITS.handouts);

  checkCount(now.met.length, LIMITS.met, 'people, factions and places');
  checkCount(progress.length, LIMITS.progressClocks, 'clocks');
  for (const { segments, filled } of progress)
    checkCount(Math.max(segments, filled), LIMITS.segments, 'segments in a clock');
  if (now.positions !== before?.positions)
    checkCount(Object.keys(now.positions).length, MOST_POSITIONS, 'people in a scene');
  checkCount(now.topics.length, LIMITS.topics, 'topics');
  if (now.chosenFaces !== before?.chosenFaces)
    checkCount(Object.keys(now.chosenFaces ?? {}).length, MOST_FACES, 'chosen faces');
}

/** Follows a campaign from one commit to the next, and looks again only at what has changed. */
export class PlayLimits {
  private readonly sheets: SheetLimits;
  /** Of each result and removed character, which mostly stay as they are. */
  private readonly weights = new WeakMap<object, number>();
  private uncheckedBytes = 0;

  constructor(private readonly system: System) {
    this.sheets = new SheetLimits(system);
  }

  /** `bytes` is the size of the commit between the two. */
  checkStep(before: View, now: View, commit: Commit, bytes: number): void {
    if (now.campaign !== before.campaign)
      checkCampaign(now.campaign, before.campaign, now.draws !== before.draws);
    if (now.documents !== before.documents) this.checkDocuments(now, before);
    checkCount(now.rolls.length, LEEWAY * LIMITS.waitingRolls, 'waiting rolls');
    this.sheets.checkStep(before, now, commit);
    this.uncheckedBytes += bytes;
    if (this.uncheckedBytes >= BYTES_BETWEEN_FULL_CHECKS) this.checkInFull(now);
  }

  /** For the state that play will go on from. */
  checkAtEnd(now: View): void {
    this.checkInFull(now);
    this.sheets.checkCorrections(now);
  }

  private checkInFull(now: View): void {
    this.uncheckedBytes = 0;
    const { rolls, secrets, setup, clock, documents } = now;
    const {
      journal,
      met,
      handouts,
      sessions,
      scenePictures,
      removed: left,
      ...campaign
    } = now.campaign;
    const { ledger, removed, ...play } = now.play;
    const { values, longestList } = weigh([play, rolls, secrets, setup, clock, campaign]);
    checkCount(values, COPY_LIMITS.valuesInPlay, 'values in play');
    checkCount(longestList, LONGEST_LIST_IN_PLAY, 'things waiting in play');
    checkCount(
      this.valuesIn([...ledger, ...removed]),
      COPY_LIMITS.valuesInHistory,
      'values in its results and removed characters',
    );
    checkCount(Object.keys(documents).length, MOST_COMPARTMENTS, 'people with notes or handouts');
    const letters = (list: 'notes' | 'handouts') =>
      Object.values(documents).reduce((sum, held) => sum + lettersIn(held[list]), 0);
    checkCount(letters('notes'), LIMITS.lettersInAllNotes, "letters in everyone's notes");
    checkCount(
      letters('handouts'),
      LEEWAY * LIMITS.lettersInAllNotes,
      'letters in private handouts',
    );
    this.sheets.checkAll(now);
  }

  private valuesIn(items: object[]): number {
    return items.reduce((sum, item) => {
      const values = this.weights.get(item) ?? weigh(item).values;
      this.weights.set(item, values);
      return sum + values;
    }, 0);
  }

  private checkDocuments(now: View, before: View): void {
    for (const [compartment, held] of Object.entries(now.documents)) {
      const old = before.documents[compartment];
      if (held === old) continue;
      // Any seat can get handouts from one narrator after another.
      const leeway = compartment === now.campaign.narrator ? LEEWAY : LIMITS.seats;
      checkWritings([held.notes, old?.notes], 'notes', LIMITS.notes);
      checkWritings([held.handouts, old?.handouts], 'handouts', LIMITS.handouts, leeway);
      checkCount(held.scenes.length, LIMITS.preparedScenes, 'prepared scenes');
      if (held.scenes !== old?.scenes) checkPrep(held.scenes);
      checkCount(held.dossiers.length, LIMITS.met + LIMITS.factions, 'dossiers');
      if (held.dossiers !== old?.dossiers) {
        const checked = new Set(old?.dossiers);
        for (const dossier of held.dossiers)
          if (dossier.sheet && !checked.has(dossier))
            parseSheets(this.system, [{ ...dossier.sheet, name: 'A neutral' }]);
      }
      checkCount(held.reserves.length, LIMITS.reserves, 'hidden groups');
      for (const reserve of held.reserves)
        if (!old?.reserves.includes(reserve)) parseSheets(this.system, reserve.sheets);
    }
  }
}
