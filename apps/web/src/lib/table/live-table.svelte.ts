import {
  castOf,
  controllerOf,
  fightTitle,
  FORMER_NARRATOR,
  known,
  passageOf,
  promptsOf,
  say,
  SECTION_NAMES,
} from '@riposte/engine';
import type { CastMember, CharacterId, CharacterOf, Command, Prompt } from '@riposte/engine';
import type { SectionName, Shapes, SharedCommand, View } from '@riposte/engine';
import { Api, TableClient, type Seated, type Signal, type Status } from '@riposte/protocol';
import { createContext, untrack } from 'svelte';
import { home } from '$lib/api.ts';
import { DiceWatch } from '$lib/dice/dice-watch.svelte.ts';
import type { Director } from '$lib/show/director.svelte.ts';
import { Story } from '$lib/story/story.svelte.ts';
import { forgetPrivate } from '$lib/browser/remembered.svelte.ts';
import { taps } from '$lib/ui/taps.svelte.ts';
import type { FullScreens } from './screens.ts';

export type Tab = 'table' | 'cast' | 'story' | 'journal' | 'notes' | 'prep';

interface BaseDraft {
  character: CharacterId;
}

/**
 * The table as this person sees it, kept up to date. Components get it from `useTable`. While a
 * result is in the air it stays as it was, so that nothing on the screen can give the result away.
 */
export class LiveTable<
  S extends Shapes = Shapes,
  SystemCommand extends Command = never,
  Draft extends BaseDraft = BaseDraft,
> {
  status = $state<Status>('connecting');
  trouble = $state('');
  isGone = $state(false);
  build = $state<string>();
  /** Set while this page is out of date, and waits for a draft to be finished. */
  reloadNow = $state<() => void>();
  online = $state.raw<string[]>([]);
  unanswered = $state.raw<Command[]>([]);
  loadedSections = $state.raw<SectionName[]>([]);
  sectionTrouble = $state('');
  /** A refusal, or a sign of success, that has no form to be shown in. */
  notice = $state.raw<{ text: string; isGood?: boolean }>();
  tab = $state<Tab>('table');
  /** Whether the parts that come `Later` may be downloaded. */
  isSettled = $state(false);
  /** A move being put together unasked. It waits in the dock with the prompts. */
  draft = $state<Draft>();
  /** A turn that has not come yet, which this person is answering in advance. */
  planning = $state.raw<Prompt<S>>();
  /** The journal entry that is open, such as a person's. */
  looking = $state<string>();
  /** Makes links of the names in a rendered text, once that has been downloaded. */
  linker = $state.raw<(text: Element) => () => void>();
  /** What has been in front in the dock, the latest last. */
  broughtUp = $state.raw<string[]>([]);
  /** Plays results, once the show has been downloaded. Until then they land at once. */
  director = $state.raw<Director>();
  /** Prompts that this person has answered, and that stay only until the result lands. */
  spent = $state.raw<unknown[]>([]);
  readonly story = new Story((seq) => this.client.storyBefore(seq));
  readonly dice = new DiceWatch();

  readonly api: Api;

  private seated = $state.raw<Seated<S> | null>(null);
  /** What waits for a result to land, while one is in the air. */
  private held?: (() => void)[];
  private loadedScreens?: FullScreens;
  private readonly client: TableClient<S, SystemCommand>;

  readonly isSeated = $derived(this.seated !== null);
  readonly view = $derived(known(this.seated).view);
  readonly seat = $derived(known(this.seated).seat);
  readonly systemId = $derived(known(this.seated).systemId);
  readonly campaign = $derived(this.view.campaign);
  readonly play: S['play'] = $derived(this.view.play);
  readonly setup: S['setup'] = $derived(this.view.setup);
  readonly isNarrator = $derived(this.campaign.narrator === this.seat);
  /** Waiting for the narrator to hand them their old seat. */
  readonly isReturning = $derived(Boolean(this.campaign.seats[this.seat]?.claims));
  /** Neither narrating, merely watching nor waiting for a seat. */
  readonly isPlayer = $derived(
    !this.isNarrator &&
      !this.isReturning &&
      this.seat in this.campaign.seats &&
      !this.campaign.seats[this.seat]?.watching,
  );
  readonly cast = $derived(castOf(this.play) as CharacterOf<S>[]);
  /** None for the narrator, who runs many but plays none, or for someone watching. */
  readonly ownCharacters = $derived(this.cast.filter(({ id }) => this.isPlayer && this.runs(id)));
  /** Still to make a character. Play does not scroll the table away from their form. */
  readonly isNewcomer = $derived(this.isPlayer && !this.ownCharacters.length);
  /** A player's first character may as well have their name. */
  readonly suggestedName = $derived.by(() => {
    const name = this.campaign.seats[this.seat]?.name ?? '';
    const isFirst = this.isPlayer && !this.ownCharacters.length;
    return isFirst && !name.startsWith(FORMER_NARRATOR) ? name : '';
  });
  readonly prompts = $derived(
    promptsOf(known(this.seated).system, this.view).concat(this.planning ?? []),
  );
  /** The prompts that the table waits for. */
  readonly awaited = $derived(this.prompts.filter(({ optional }) => !optional));
  readonly decisions = $derived(this.awaited.filter(({ seat }) => seat === this.seat));
  readonly decision = $derived(this.decisions.at(0));
  /** A decision that the clock will make if this person does not. */
  readonly urgent = $derived(
    this.decisions.find(
      (one) => this.view.clock?.deadline && this.screens.isTimed?.(one, this.view),
    ),
  );
  /** The set piece that is under way, such as a fight. */
  readonly headline = $derived.by(() => {
    const { fight } = this.play;
    const own = this.screens.headline?.(this.view);
    if (own || !fight) return own;
    const title = fight.title || this.campaign.scene?.title || '';
    return { title: fightTitle({ title }), detail: `Round ${fight.round}` };
  });

  constructor(
    readonly id: string,
    loadScreens: (system: string) => Promise<FullScreens>,
    screen?: string,
  ) {
    this.api = new Api(home(), undefined, screen);
    this.client = new TableClient({
      home: home(),
      campaign: id,
      screen,
      systemFor: async (system) => {
        this.loadedScreens = await loadScreens(system);
        return this.loadedScreens.view as Seated<S>['system'];
      },
      onSnapshot: ({ view }) => {
        this.director?.cut();
        void this.story.resumeAt(view.seq);
        this.followNames(view);
        this.dice.resumeAt(view);
      },
      onCommit: (commit, { system, view }) => {
        this.director?.see(commit, view);
        this.onceLanded(() => {
          this.story.add(passageOf(system, commit, view.setup));
          this.followNames(view);
          this.dice.add(commit, view);
        });
      },
      onChange: () => {
        if (!screen && this.client.status === 'unseated' && this.status !== 'unseated')
          forgetPrivate(id);
        ({
          status: this.status,
          trouble: this.trouble,
          isGone: this.isGone,
          sectionTrouble: this.sectionTrouble,
          build: this.build,
          online: this.online,
          unanswered: this.unanswered,
        } = this.client);
        const { seated } = this.client;
        const loaded = SECTION_NAMES.filter((name) => this.client.hasLoaded(name));
        this.onceLanded(() => {
          this.seated = seated;
          if (String(loaded) !== String(this.loadedSections)) this.loadedSections = loaded;
        });
      },
    });
  }

  get screens(): FullScreens {
    return known(this.loadedScreens);
  }

  /** Keeps back this commit and all that follow it, until `release`. */
  hold(): void {
    this.held ??= [];
  }

  release(): void {
    const { held = [] } = this;
    [this.held, this.spent] = [undefined, []];
    for (const work of held) work();
  }

  onceLanded(work: () => void): void {
    if (this.held) this.held.push(work);
    else work();
  }

  /** Whether a prompt is on the screen only because the table is held. */
  private isOvertaken = (prompt: unknown) =>
    this.held && prompt && !this.client.prompts.some(({ id }) => id === prompt);

  private followNames({ setup }: View): void {
    void this.story.wordWith(this.screens.view.vocabulary?.(setup) ?? []);
  }

  /** A text of ours, in the words of the table's setting. */
  say = (text: string) => say(this.setup, text);
  isOut = (character: CastMember) => this.screens.view.isOut(character);
  /** Whether this seat runs the character, as opposed to merely being allowed to. */
  runs = (character: CharacterId) => controllerOf(this.campaign, character) === this.seat;
  mayActFor = (character: CharacterId) => this.isNarrator || this.runs(character);
  open = (section: SectionName) => void this.client.open(section);
  now = () => this.client.now();
  storyBefore = (seq: number) => this.client.storyBefore(seq);
  signal = (signal: Signal) =>
    this.client.signal(signal, ({ message }) => (this.notice = { text: message }));
  onSignal = (listener: (from: string, signal: Signal) => void) => this.client.onSignal(listener);

  /** Puts one of this person's prompts in front in the dock. */
  bringUp(id: string | undefined): void {
    untrack(() => {
      if (!id || this.broughtUp.at(-1) === id) return;
      this.broughtUp = [...this.broughtUp.filter((other) => other !== id).slice(-50), id];
    });
  }

  /** Resolves to the refusal's words, if any, for a form to show. */
  async attempt(command: SharedCommand | SystemCommand): Promise<string | undefined> {
    const { prompt, ...move } = command as Command;
    const { id, character } = (this.planning ?? {}) as { id?: string; character: string };
    const isPlan = prompt && prompt === id;
    const outcome = await taps.awaiting(
      this.client.send(isPlan ? { type: 'planMove', character, move } : command),
    );
    if (outcome.ok && isPlan) this.planning = undefined;
    if (outcome.ok && this.held)
      this.spent = [prompt, ...this.prompts.map(({ id }) => id).filter(this.isOvertaken)];
    return outcome.ok ? undefined : outcome.message;
  }

  /** For a single tap. A refusal shows as a notice. Resolves to whether the move counted. */
  async send(command: SharedCommand | SystemCommand): Promise<boolean> {
    if (this.isOvertaken((command as Command).prompt)) return false;
    // A second tap on a slow connection is not a second move.
    const isSame = (waiting: Command) => JSON.stringify(waiting) === JSON.stringify(command);
    if (!taps.isRepeating && this.unanswered.some(isSame)) return false;
    const earlier = this.notice;
    const text = await this.attempt(command);
    if (text) this.notice = { text };
    else if (this.notice === earlier) this.notice = undefined;
    return !text;
  }

  /** The phone is back, and its socket may have died in its sleep. */
  wake(): void {
    if (this.isSeated) this.client.reconnect();
  }

  close(): void {
    this.client.close();
  }
}

export const [useTable, setTable, isAtTable] = createContext<LiveTable>();

/** `useTable`, typed for one system. */
export const tableOf = <
  S extends Shapes,
  SystemCommand extends Command,
  Draft extends BaseDraft = BaseDraft,
>() => useTable as unknown as () => LiveTable<S, SystemCommand, Draft>;
