import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { commitFor, evolveState, initialState, liveCommit, known, viewFor } from '@riposte/engine';
import { sectionOf, withoutSections } from '@riposte/engine';
import type { Addressed, Command, DiceDrawn, SeatId, View } from '@riposte/engine';
import type { SeededRandom } from '@riposte/engine/testing';
import { Api, TableClient, type Outcome } from '@riposte/protocol';
import type { CommitLog, StoredCommit } from '../../storage/commit-log.ts';
import { systemNamed } from '../../tables/systems.ts';
import { randomMove, randomPlayerOf } from '../random-table.ts';

const SECTIONS = ['journal', 'notes', 'prep'] as const;

/** What a client that has opened every section must hold, as it would come over the wire. */
const heldOf = (view: View, seat: SeatId): unknown =>
  JSON.parse(
    JSON.stringify([withoutSections(view), ...SECTIONS.map((name) => sectionOf(view, seat, name))]),
  );

/** Without the audiences, which the wire shortens. */
const textOf = (events: Addressed[]) => JSON.stringify(events.map(([, event]) => event));

/** A table under random play that remembers all it was told, to hold against the log. */
export class WitnessedTable {
  readonly clients: TableClient[] = [];
  readonly outcomes = new Map<string, Outcome>();
  private readonly heard: [seat: string, seq: number, events: string][] = [];
  private campaign = '';
  acknowledged = 0;

  constructor(private readonly system: string) {}

  async open(server: string, home: string, pollers: number): Promise<this> {
    const narrator = new Api(server);
    ({ campaign: this.campaign } = await narrator.startCampaign({
      name: 'Salt',
      system: this.system,
    }));
    const { token } = await narrator.invite(this.campaign);
    const people = [narrator];
    for (const name of ['Wren', 'Bram', 'Ilse']) {
      const player = new Api(server);
      await player.join(token, { name });
      people.push(player);
    }
    for (const [index, { cookie }] of people.entries())
      this.clients.push(
        new TableClient({
          home,
          campaign: this.campaign,
          cookie,
          transports: [index < people.length - pollers ? 'websocket' : 'polling'],
          systemFor: systemNamed,
          onCommit: ({ seq, events }, { seat }) => this.heard.push([seat, seq, textOf(events)]),
        }),
      );
    while (this.clients.some(({ status }) => status !== 'live')) await sleep(20);
    await Promise.all(this.clients.flatMap((client) => SECTIONS.map((name) => client.open(name))));
    return this;
  }

  /** Two at a time, so that moves race. */
  async play(chance: SeededRandom, pauseMs: number, goesOn: () => boolean): Promise<void> {
    const player = await randomPlayerOf(this.system);
    const hand = async () => {
      while (goesOn()) {
        const seats = this.clients.map(({ seated }) => known(seated));
        const [seat, command] = randomMove(seats, player, chance);
        await this.send(known(this.clients.find(({ seated }) => seated?.seat === seat)), command);
        await sleep(chance.between(0, 2 * pauseMs));
      }
    };
    await Promise.all([hand(), hand()]);
  }

  /** Stops the clock and the autopilot. Its commit also shows a client that the one before it was dropped. */
  async rest(): Promise<void> {
    await this.send(known(this.clients[0]), { type: 'pause' });
    await this.send(known(this.clients[0]), { type: 'say', text: 'That is all.' } as Command);
  }

  async check(log: CommitLog) {
    const commits: StoredCommit[] = [];
    for await (const page of log.pages(this.campaign, 0)) commits.push(...page);
    const system = systemNamed(this.system);
    let state = initialState(system);
    const sent = commits.map((commit) => {
      const live = liveCommit(system, state, commit);
      state = evolveState(system, state, commit);
      return live;
    });
    const problems: string[] = [];
    const insist = (holds: boolean, otherwise: string) =>
      holds || problems.push(`${this.system} ${this.campaign}: ${otherwise}`);

    const ids = new Set(commits.map(({ id }) => id));
    insist(ids.size === commits.length, 'a command is stored twice');
    insist(state.seq === commits.length, 'the log has a gap');
    insist(
      commits.every(({ events }) =>
        events.every(([, event]) => event.type !== 'diceSealed' || !('restored' in event)),
      ),
      'a restart was taken for a restore',
    );
    let storedAfterRefusal = 0;
    for (const [id, outcome] of this.outcomes) {
      if (outcome.ok)
        insist(commits[outcome.seq - 1]?.id === id, `${id} is not commit ${outcome.seq}`);
      else if (ids.has(id)) storedAfterRefusal++;
      else insist(outcome.code !== 'broken', 'a rule failed');
    }
    const draws = commits.flatMap(({ events }) =>
      events.flatMap(([, event]) => (event.type === 'diceDrawn' ? [event as DiceDrawn] : [])),
    );
    const marks = draws.flatMap(({ number, key }) => (key ? [number, key] : [number]));
    insist(new Set(marks).size === marks.length, 'a roll was made twice');
    for (const [seat, seq, events] of this.heard) {
      const stored = sent[seq - 1];
      insist(
        events === textOf(stored ? commitFor(state.campaign, seat, stored).events : []),
        `${seat} was told another commit ${seq} than was stored`,
      );
    }
    for (const client of this.clients) {
      const { seat } = known(client.seated);
      const due = heldOf(viewFor(state, seat), seat);
      const agrees = () => isDeepStrictEqual(heldOf(known(client.seated).view, seat), due);
      for (let tries = 0; tries < 200 && !agrees(); tries++) await sleep(50);
      insist(agrees(), `${seat} ends on another view`);
    }
    return { problems, rolls: draws.length, storedAfterRefusal };
  }

  private async send(client: TableClient, command: Command): Promise<void> {
    const answer = client.send(command);
    const [id] = known(client['outbox'].entries().at(-1));
    const outcome = await answer;
    this.outcomes.set(id, outcome);
    if (outcome.ok) this.acknowledged++;
  }
}
