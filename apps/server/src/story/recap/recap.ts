import {
  castOf,
  commitFor,
  faceOf,
  passageOf,
  refuse,
  SHARED_SCREEN,
  stemOf,
} from '@riposte/engine';
import type {
  Addressed,
  Commit,
  JournalEntry,
  Pictured,
  Scene,
  State,
  StoryLine,
} from '@riposte/engine';
import type { Recap } from '@riposte/protocol';
import type { Store } from '../../storage/store.ts';
import type { SeatContext } from '../reader.ts';
import { accountOf } from './account.ts';

type Journal = Map<string, JournalEntry>;
type Event = Addressed[1];

/** An event names a journal entry by the title that it had then. */
function retitled(event: Event, journal: Journal): Event {
  const { entry } = event as { entry?: string | JournalEntry };
  const title = entry && journal.get(Object(entry).id ?? entry)?.title;
  if (!title) return event;
  return { ...event, ...(typeof entry === 'string' ? { title } : { entry: { ...entry, title } }) };
}

/** The lines of a commit that belong in a recap, that take others out of it, or that show who took part. */
function linesOf({ system, state }: SeatContext, commit: Commit, journal: Journal): StoryLine[] {
  const events = commit.events.map(([to, event]): Addressed => [to, retitled(event, journal)]);
  const lines = passageOf(system, { seq: commit.seq, events }, state.setup).lines.filter(
    ({ recap, gist, message, exchange, who, entry }) =>
      (recap ?? gist ?? message ?? exchange ?? who) && (!entry || journal.has(entry)),
  );
  // The story tells of the new reading instead, which comes later in the commit.
  for (const [, event] of events)
    if (event.type === 'resultReopened' && 'result' in event)
      lines.unshift({
        kind: 'override',
        text: '',
        result: String(event.result),
        exchange: 'reversed',
      });
  return lines;
}

/** Leaves out what the narrator voided or read again, unless it was put back. `later` lines count only as corrections. */
function standing(told: StoryLine[], later: Set<StoryLine>): StoryLine[] {
  const results = new Map<unknown, { lines: StoryLine[]; reversed: StoryLine[] }>();
  const left = new Set<StoryLine>();
  // An exchange may have begun before the session did.
  let begun: StoryLine['result'] = 'earlier';
  for (const line of told) {
    const { kind, recap, exchange } = line;
    if (exchange === 'begun') begun = line.result;
    // A fall by the narrator's edit, or a new scene, is no part of the exchange that it interrupts.
    const isOfExchange = exchange ?? (kind === 'result' && recap !== 'canon');
    const id = line.result ?? (isOfExchange && begun);
    if (later.has(line) && !results.has(id)) left.add(line);
    if (!id || left.has(line)) continue;
    const result = results.get(id) ?? { lines: [], reversed: [] };
    results.set(id, result);

    if (exchange === 'reversed') {
      result.reversed = result.lines.filter(({ recap }) => recap === 'wounds');
      // Only winding play back, which names no result, also reopens a contest that it had ended.
      for (const earlier of line.result ? result.reversed : result.lines) left.add(earlier);
      result.lines = [];
    }
    if (exchange === 'restored') {
      for (const earlier of result.reversed) left.delete(earlier);
      result.lines.push(...result.reversed.splice(0));
    }
    if (recap) result.lines.push(line);
  }
  return told.filter((line) => !left.has(line));
}

/** Finds the character whom a line shows, as they look now. */
function finderAt({ play, campaign }: State): (who?: Pictured) => Pictured | undefined {
  const known = new Map<string, Pictured>();
  for (const one of [...play.removed.map(({ character }) => character), ...castOf(play)]) {
    const pictured = { id: one.id, name: one.name, role: one.role, face: faceOf(campaign, one) };
    known.set(one.id, pictured).set(`named ${one.name}`, pictured);
  }
  return (who) => who && known.get(who.id ?? `named ${who.name}`);
}

/** The party meets "Thug", and those who then fight are "Thug 1" and "Thug 2". */
const withoutKinds = (cast: Pictured[]) =>
  cast.filter(
    ({ name, role }) =>
      role === 'player' || !cast.some((one) => one.name !== name && stemOf(one.name) === name),
  );

/** A scene that the narrator corrected while it ran is told as corrected. */
function followScenes(scenes: Map<string, StoryLine>, { events }: Commit, lines: StoryLine[]) {
  for (const [, event] of events) {
    if (event.type !== 'sceneStarted' && event.type !== 'sceneChanged') continue;
    const { id, title, text } = (event as { scene: Scene }).scene;
    const line = scenes.get(id) ?? lines.find(({ kind }) => kind === 'scene');
    if (line) scenes.set(id, Object.assign(line, { text: title, lead: text }));
  }
}

function rewrittenIn(commits: Commit[]): string | undefined {
  const written = commits[0]?.events.find(([, { type }]) => type === 'recapWritten');
  return (written?.[1] as { text?: string } | undefined)?.text;
}

/**
 * What a session came to, from the public story, less what was undone or corrected before the next
 * one began. It is the same for everyone.
 */
export async function recapOf(
  { log }: Store,
  seatContext: SeatContext,
  number: number,
): Promise<Recap> {
  const { id, system, state } = seatContext;
  const { sessions, stars = [] } = state.campaign;
  const {
    from,
    to = state.seq,
    rewritten,
  } = sessions[number - 1] ?? refuse('There has been no such session.', 'malformed');
  const journal = new Map(state.campaign.journal.map((entry) => [entry.id, entry]));
  const publicAt = async (seqs: number[]) =>
    (seqs.length ? await log.at(id, seqs) : []).map((commit) =>
      commitFor(state.campaign, SHARED_SCREEN, commit),
    );
  // What was starred between sessions opens the next, since the narrator may have started it late.
  const since = sessions[number - 2]?.to ?? 0;
  const starred = new Set(stars.filter((seq) => seq > since && seq <= to));

  const find = finderAt(state);
  const cast = new Map<string, Pictured>();
  const kept = new Map<number, StoryLine[]>();
  for (const commit of await publicAt([...starred].filter((seq) => seq < from)))
    kept.set(
      commit.seq,
      linesOf(seatContext, commit, journal).filter(({ message }) => message),
    );
  const scenes = new Map<string, StoryLine>();
  for await (const commits of log.pages(id, from, sessions[number]?.from ?? state.seq)) {
    for (const commit of commits) {
      const seen = commitFor(state.campaign, SHARED_SCREEN, commit);
      const undo = seen.events.some(([, { type }]) => type === 'stepUndone');
      if (undo) kept.delete(passageOf(system, seen, state.setup).strikes ?? 0);
      const told = linesOf(seatContext, seen, journal);
      if (commit.seq <= to)
        for (const { who, recap } of told) {
          // Someone who was only met has no sheet, and so is not in the cast.
          const one = find(who) ?? (recap === 'met' && who);
          if (one) cast.set(one.id ?? one.name, one);
        }
      const lines = told.filter(({ recap, gist, exchange, message }) =>
        message ? starred.has(commit.seq) : (recap ?? gist ?? exchange),
      );
      followScenes(scenes, seen, lines);
      if (lines.length) kept.set(commit.seq, lines);
    }
  }
  const later = new Set([...kept].flatMap(([seq, lines]) => (seq > to ? lines : [])));
  const lines = standing([...kept.values()].flat(), later);
  const part = (name: StoryLine['recap']) =>
    lines.filter(({ recap }) => recap === name).map(({ text }) => text);
  const isPlayer = ({ role }: Pictured) => Number(role === 'player');
  const own = rewrittenIn(await publicAt(rewritten ? [rewritten] : []));
  const story =
    own ??
    (await accountOf(
      lines.filter(({ recap, gist, message }) => recap ?? gist ?? message),
      journal,
    ));
  return {
    story,
    isRewritten: own !== undefined,
    scenes: part('scenes'),
    contests: part('contests'),
    wounds: part('wounds'),
    canon: part('canon'),
    met: part('met'),
    loot: part('loot'),
    cast: withoutKinds([...cast.values()]).sort((one, other) => isPlayer(other) - isPlayer(one)),
  };
}
