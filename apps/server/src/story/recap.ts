import { castOf, commitFor, faceOf, passageOf, refuse, SHARED_SCREEN } from '@riposte/engine';
import type { Addressed, Commit, JournalEntry, Pictured, State, StoryLine } from '@riposte/engine';
import type { Recap } from '@riposte/protocol';
import type { Store } from '../storage/store.ts';
import type { SeatContext } from './reader.ts';

type Titles = Map<string, string>;
type Event = Addressed[1];

/** An event names a journal entry by the title that it had then. */
function retitled(event: Event, titles: Titles): Event {
  const { entry } = event as { entry?: string | JournalEntry };
  const title = entry && titles.get(Object(entry).id ?? entry);
  if (!title) return event;
  return { ...event, ...(typeof entry === 'string' ? { title } : { entry: { ...entry, title } }) };
}

/** The lines of a commit that belong in a recap, that take others out of it, or that show who took part. */
function linesOf({ system, state }: SeatContext, commit: Commit, titles: Titles): StoryLine[] {
  const events = commit.events.map(([to, event]): Addressed => [to, retitled(event, titles)]);
  const lines = passageOf(system, { seq: commit.seq, events }, state.setup).lines.filter(
    ({ recap, exchange, who, entry }) =>
      (recap ?? exchange ?? who) && (!entry || titles.has(entry)),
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
  const { sessions, journal } = state.campaign;
  const { from, to = state.seq } =
    sessions[number - 1] ?? refuse('There has been no such session.', 'malformed');
  const titles = new Map(journal.map(({ id, title }) => [id, title]));

  const find = finderAt(state);
  const cast = new Set<Pictured>();
  const kept = new Map<number, StoryLine[]>();
  for await (const commits of log.pages(id, from, sessions[number]?.from ?? state.seq)) {
    for (const commit of commits) {
      const seen = commitFor(state.campaign, SHARED_SCREEN, commit);
      const undo = seen.events.some(([, { type }]) => type === 'stepUndone');
      if (undo) kept.delete(passageOf(system, seen, state.setup).strikes ?? 0);
      const told = linesOf(seatContext, seen, titles);
      if (commit.seq <= to)
        for (const one of told.flatMap(({ who }) => find(who) ?? [])) cast.add(one);
      const lines = told.filter(({ recap, exchange }) => recap ?? exchange);
      if (lines.length) kept.set(commit.seq, lines);
    }
  }
  const later = new Set([...kept].flatMap(([seq, lines]) => (seq > to ? lines : [])));
  const lines = standing([...kept.values()].flat(), later);
  const linesIn = (name: StoryLine['recap']) => lines.filter(({ recap }) => recap === name);
  const part = (name: StoryLine['recap']) => linesIn(name).map(({ text }) => text);
  const isPlayer = ({ role }: Pictured) => Number(role === 'player');
  return {
    scenes: part('scenes'),
    contests: part('contests'),
    wounds: part('wounds'),
    canon: part('canon'),
    cast: [...cast].sort((one, other) => isPlayer(other) - isPlayer(one)),
    wounded: linesIn('wounds').map(({ who }) => find(who) ?? null),
  };
}
