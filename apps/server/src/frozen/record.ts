// What a frozen campaign is held to. A change of stored format may change how these are read, but not their values.
import { createHash } from 'node:crypto';
import { commitFor, documentsOf, known, passageOf, picturesIn } from '@riposte/engine';
import type { Handout, SeatId, State, System } from '@riposte/engine';
import { Audit } from '@riposte/engine/proof';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { Store } from '../storage/store.ts';
import { statusOf } from './playing.ts';

interface Loaded {
  id: string;
  system: System;
  state: State;
}

const shown = ({ title, text, picture }: Omit<Handout, 'id'>) => ({ title, text, picture });

/** The story and the dice, as one seat may read them. */
function historyOf({ system, state }: Loaded, seat: SeatId, commits: StoredCommit[]) {
  const audit = new Audit();
  const history = { storyLines: 0, struck: [] as number[], dice: {} as Record<string, number> };
  for (const commit of commits) {
    const seen = commitFor(state.campaign, seat, commit);
    const { lines, strikes } = passageOf(system, seen, state.setup);
    history.storyLines += lines.length;
    if (strikes) history.struck.push(strikes);
    for (const { verdict } of audit.read({ id: commit.id, ...seen }))
      history.dice[verdict] = (history.dice[verdict] ?? 0) + 1;
  }
  return history;
}

/** `upTo` leaves out the commits that opening it has added. */
export async function recordOf(store: Store, table: Loaded, upTo = table.state.seq) {
  const { id, system, state } = table;
  const { campaign } = state;
  const prep = documentsOf(state, 'narrator');

  const commits: StoredCommit[] = [];
  for await (const page of store.log.pages(id, 0, upTo)) commits.push(...page);
  const seats = [];
  for (const { id: seat, name, watching, claims } of Object.values(campaign.seats)) {
    const { notes, handouts } = documentsOf(state, seat);
    const history = historyOf(table, seat, commits);
    const documents = { notes: notes.map(shown), handouts: handouts.map(shown) };
    seats.push({ seat, name, watching, claims, ...documents, ...history });
  }
  const pictures: Record<string, string> = {};
  for (const picture of picturesIn(state)) {
    const webp = known(await store.pictures.get(id, picture));
    pictures[picture] = createHash('sha256').update(webp).digest('hex');
  }

  return {
    name: campaign.name,
    system: system.id,
    commits: upTo,
    narrator: campaign.narrator,
    standing: statusOf(table),
    characters: Object.keys(state.play.characters).map((character) => ({
      player: campaign.players[character],
      sheet: system.sheetOf(state, character),
    })),
    journal: campaign.journal.map((entry) => ({ ...shown(entry), author: entry.author })),
    scene: campaign.scene && shown(campaign.scene),
    handouts: campaign.handouts.map(shown),
    clocks: campaign.progress.map(({ title, segments, filled }) => ({ title, segments, filled })),
    topics: campaign.topics.map(({ text, treatment }) => ({ text, treatment })),
    sessions: campaign.sessions.length,
    prep: {
      scenes: prep.scenes.map(shown),
      reserves: prep.reserves.map(({ title, sheets }) => ({ title, sheets })),
    },
    seats,
    pictures,
  };
}
