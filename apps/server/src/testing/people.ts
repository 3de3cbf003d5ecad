import { known, type Command, type SectionName, type Shapes } from '@riposte/engine';
import type { Game } from '@riposte/engine/testing';
import { Api, TableClient, type Outcome } from '@riposte/protocol';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { createServer, type ServerOptions } from '../server.ts';
import { readSettings } from '../settings.ts';
import { systemNamed } from '../tables/systems.ts';
import { sqlite } from './databases.ts';
import { NO_NETWORK } from './notices/network.ts';
import { NO_TUNNELS } from './process.ts';

type AnyCommand = Command & Record<string, unknown>;

/** A server in this process, on loopback, for the length of one test. */
export async function serverWith(env: Record<string, string> = {}, options: ServerOptions = {}) {
  const settings = readSettings({ PORT: '0', ...NO_TUNNELS, ...sqlite(), ...env });
  const server = await createServer(settings, {
    logger: false,
    network: NO_NETWORK,
    ...options,
  });
  const port = await server.listen('127.0.0.1');
  onTestFinished(server.close);
  return { ...server, port, home: `http://127.0.0.1:${port}/` };
}

/** Someone at a table, through the same client as the web app. */
export class Person {
  readonly client: TableClient<Shapes, AnyCommand>;
  /** Every snapshot and commit received. */
  readonly heard: unknown[] = [];

  constructor(
    readonly api: Api,
    readonly campaign: string,
    home = api.home,
    screen?: string,
  ) {
    this.client = new TableClient({
      home,
      campaign,
      cookie: api.cookie,
      screen,
      systemFor: systemNamed,
      onSnapshot: ({ view }) => this.heard.push(view),
      onCommit: (commit) => this.heard.push(commit),
    });
    onTestFinished(() => this.client.close());
  }

  get view() {
    return known(this.client.seated).view;
  }

  get seat() {
    return known(this.client.seated).seat;
  }

  get prompt() {
    return this.client.prompts.find(({ seat }) => seat === this.seat);
  }

  async live(): Promise<this> {
    await expect.poll(() => this.client.status).toBe('live');
    return this;
  }

  async opens(...sections: SectionName[]): Promise<this> {
    await Promise.all(sections.map((section) => this.client.open(section)));
    return this;
  }

  async does(command: AnyCommand): Promise<Outcome> {
    const outcome = await this.client.send(command);
    expect(outcome).toMatchObject({ ok: true });
    return outcome;
  }

  async asked(kind: string): Promise<string> {
    await expect.poll(() => this.prompt?.kind).toBe(kind);
    return known(this.prompt).id;
  }

  async answers(kind: string, command: AnyCommand): Promise<Outcome> {
    return this.does({ ...command, prompt: await this.asked(kind) });
  }

  /** A bare socket with this person's cookie, for saying what the client never would. */
  bareSocket(headers: Record<string, string> = {}) {
    const extraHeaders = { cookie: this.api.cookie ?? '', ...headers };
    const socket = io(this.api.home, {
      path: '/socket',
      transports: ['websocket'],
      query: { campaign: this.campaign },
      extraHeaders,
      forceNew: true,
      reconnection: false,
    });
    const heard: unknown[][] = [];
    socket.onAny((...message) => heard.push(message));
    onTestFinished(() => void socket.close());
    return { socket, heard, of: (name: string) => heard.filter(([first]) => first === name) };
  }
}

export async function narratorAt(home: string, system = 'contests'): Promise<Person> {
  const api = new Api(home);
  const { campaign } = await api.startCampaign({ name: 'Salt and Lantern', system });
  return new Person(api, campaign).live();
}

/** Stores a game that was played with no server, and seats its narrator. */
export async function narratorOf(
  { home, services }: Awaited<ReturnType<typeof serverWith>>,
  { system, state, log }: Game,
): Promise<Person> {
  const api = new Api(home);
  await api.startCampaign({ name: 'For a cookie', system: system.id });
  const user = known(await services.identity.userOf({ cookie: api.cookie }));
  const commits = log.map((commit) => ({ id: `played-before-${commit.seq}`, at: 1, ...commit }));
  return new Person(
    api,
    await services.store.campaigns.create(user, system, state, commits),
  ).live();
}

export async function playerOf(narrator: Person, name: string, claims?: string): Promise<Person> {
  const api = new Api(narrator.api.home);
  await api.join((await narrator.api.invite(narrator.campaign)).token, { name, claims });
  return new Person(api, narrator.campaign).live();
}
