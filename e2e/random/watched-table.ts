// A server in the test's own process, so that its dice can be seeded and every verdict seen.
import { AUTOPILOT, promptsOf } from '@riposte/engine';
import { settingAt } from '@riposte/engine/setting';
import { SeededRandom } from '@riposte/engine/testing';
import { createServer } from '../../apps/server/src/server.ts';
import { readSettings } from '../../apps/server/src/settings.ts';

export async function seededServer(seed: number, DATA_DIR: string) {
  const dice = new SeededRandom(seed);
  const server = await createServer(
    readSettings({ PORT: '0', DATA_DIR, RATE_LIMIT_FACTOR: '100' }),
    {
      logger: { level: 'error' },
      diceFor: () => ({ roll: (sides) => dice.roll(sides) }),
    },
  );
  return { ...server, port: await server.listen('127.0.0.1') };
}

export class WatchedTable {
  /** Every command that a person has sent, with its verdict once there is one. */
  readonly sent = [];
  private readonly table;

  constructor(server, id: string, system: string) {
    const table = (this.table = server.services.tables.get({ id, system }));
    const submit = table.submit.bind(table);
    table.submit = async (commandId, command, seat) => {
      const entry = { commandId, command, verdict: undefined };
      if (seat && seat !== AUTOPILOT) this.sent.push(entry);
      return (entry.verdict = await submit(commandId, command, seat));
    };
  }

  get state() {
    return this.table.state;
  }

  /** Makes the autopilot answer at once, and by the seed. Returns what puts it back. */
  seedAutopilot(seed: number) {
    const { system } = this.table;
    const [{ autopilot }, random] = [system, new SeededRandom(seed)];
    system.autopilot &&= {
      ...autopilot,
      pace: () => 0,
      answer: (view, prompt) => autopilot.answer(view, prompt, random),
    };
    return () => (system.autopilot = autopilot);
  }

  /** Whether it is for people to move. */
  get isAtRest() {
    return this.state.campaign.paused || !this.awaited.some(({ seat }) => seat === AUTOPILOT);
  }

  /** Foes, and zones for everyone to be moved between. */
  async setStage() {
    const { narrator } = this.state.campaign;
    const zones = ['Quay', 'Gangway', 'Deck'];
    await this.table.submitOnce({ type: 'startScene', title: 'The harbour', zones }, narrator);
    const { system } = this.table;
    const [{ sheets }] = system.foes(settingAt({ system, state: this.state })).bestiary;
    await this.table.submitOnce({ type: 'bringInSheets', sheets }, narrator);
  }

  /** The prompts that the table waits for. */
  get awaited() {
    return promptsOf(this.table.system, this.state).filter(({ optional }) => !optional);
  }
}
