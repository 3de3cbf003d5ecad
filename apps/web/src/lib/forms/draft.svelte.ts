import { version } from '$app/environment';
import { capitalised } from '@riposte/engine';
import { getContext, setContext, tick, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { rememberedBy, type Remembered } from '../browser/remembered.svelte.ts';
import { changed } from './changed.ts';
import { fitting, keptOf, type Kept } from './kept.ts';

/** What went wrong in plain words, if anything. */
export type Problem = string | undefined;
/** Is given the fields that were changed, and what the writer saw in them. */
export type Submit<Of> = (edits: Partial<Of>, seen: Partial<Of>) => Promise<Problem> | Problem;

interface Options<Of> {
  /** Fields that must be chosen anew each time, such as consent to a risk. Passwords always are. */
  unkept?: (keyof Of & string)[];
  /** The draft of other fields in the same form, to be cleared with this one. */
  including?(): AnyDraft | undefined;
}

interface Writer {
  id: string;
  seat: string;
  cast: { id: string }[];
}
const WRITER = Symbol();
const AWAY_FROM_TABLES: Writer = { id: 'home', seat: '', cast: [] };
/** Says whose drafts are written below this component. */
export const setWriter = (writer: Writer) => setContext(WRITER, writer);

const inWords = (field: string) => capitalised(field.replace(/[A-Z]/g, ' $&').toLowerCase());
const seenBehind = <Of>(edits: Partial<Of>, seen: Of) =>
  Object.fromEntries(
    Object.keys(edits).map((field) => [field, seen[field as keyof Of]]),
  ) as Partial<Of>;
const copyOf = <Value>(value: Value) => $state.snapshot(value) as Value;

/** Drafts that have been sent and not yet answered, and whether each was taken. */
const onTheirWay = new SvelteMap<string, Promise<boolean>>();

/** What someone has put in a form. It outlasts the form and the page, until it is sent or discarded. */
export class Draft<Of extends object> {
  /** Why it was last refused. It goes when a field changes. */
  problem = $state<string>();

  readonly #key: string;
  readonly #fields: Of;
  #seen: Of;
  #isRestored = $state(false);
  #isShown = true;
  #awaited?: Promise<Problem>;
  readonly #stored: Remembered<Kept | undefined>;
  readonly #keep: () => void;
  readonly #included?: AnyDraft;

  constructor(
    name: string,
    private readonly start: () => Of,
    { unkept = [], including }: Options<Of>,
  ) {
    const writer = getContext<Writer | undefined>(WRITER) ?? AWAY_FROM_TABLES;
    const now = () => ({ version, cast: writer.cast.map(({ id }) => id) });
    this.#stored = rememberedBy<Kept | undefined>(writer, `form.${name}`, undefined);
    this.#included = including?.();
    this.#key = `${writer.id}.${name}`;
    // Opened again on a slow line, it is still the one that was sent.
    void onTheirWay.get(this.#key)?.then((isTaken) => (isTaken ? this.discard() : undefined));

    const fresh = copyOf(start());
    const { edits, seen } = fitting(this.#stored.value, fresh, now());
    this.#seen = { ...fresh, ...seen };
    this.#fields = $state({ ...copyOf(fresh), ...edits });
    this.#isRestored = Object.keys(changed(fresh, this.#fields)).length > 0;

    this.#keep = () => {
      const edits = changed(this.#seen, this.#fields);
      this.#stored.value = keptOf(copyOf(edits), this.#seen, unkept, untrack(now));
    };
    $effect(() => {
      this.#keep();
      this.problem = undefined;
    });
    $effect(() => () => (this.#isShown = false));
  }

  /** Always the same object, so it can be given a name of its own. What is inside it gets replaced. */
  get fields(): Of {
    return this.#fields;
  }

  set fields(fields: Of) {
    if (fields === this.#fields) return;
    for (const field of Object.keys(this.#fields))
      if (!(field in fields)) Reflect.deleteProperty(this.#fields, field);
    Object.assign(this.#fields, fields);
  }

  /** Whether it opened with something left from an earlier time. */
  get isRestored(): boolean {
    return this.#isRestored || Boolean(this.#included?.isRestored);
  }

  get isSending(): boolean {
    return onTheirWay.has(this.#key);
  }

  /** Forgets it. A form that is still on the screen starts afresh. */
  async discard(): Promise<void> {
    this.#stored.value = undefined;
    // A form that is on its way out may have lost what it was about, so `start` cannot be asked.
    await Promise.all([this.#included?.discard(), tick()]);
    if (!this.#isShown) return;
    this.#seen = copyOf(this.start());
    this.fields = copyOf(this.#seen);
    this.#isRestored = false;
    this.problem = undefined;
  }

  /** Holds back sending until a field has been filled in by something slow, such as an upload. */
  waitFor(filling: Promise<Problem>): void {
    this.#awaited = filling.finally(() => {
      this.#awaited = undefined;
      // The form may have been closed meanwhile.
      this.#keep();
    });
  }

  /** Resolves to whether it was taken. If not, it stays as it is, and `problem` says why. */
  async send(submit: Submit<Of>): Promise<boolean> {
    if (this.isSending) return false;
    const sending = this.#deliver(submit).finally(() => onTheirWay.delete(this.#key));
    onTheirWay.set(this.#key, sending);
    return sending;
  }

  async #deliver(submit: Submit<Of>): Promise<boolean> {
    this.problem = undefined;
    const unfilled = this.#awaited && (await this.#awaited);
    const edits = changed(this.#seen, copyOf(this.#fields));
    const problem = unfilled ?? (await submit(edits, seenBehind(edits, this.#seen)));
    if (!problem) await this.discard();
    else if (this.#isShown) this.problem = problem + this.#clashesWith(edits);
    return !problem;
  }

  /** Says what someone else has put in these fields meanwhile. It then counts as seen, so saving again replaces it. */
  #clashesWith(edits: Partial<Of>): string {
    const moved = Object.entries(changed(this.#seen, copyOf(this.start())));
    const clashes = moved.filter(([field]) => field in edits);
    if (!clashes.length) return '';
    this.#seen = { ...this.#seen, ...Object.fromEntries(clashes) };
    this.#keep();
    const told = clashes.map(([field, value]) =>
      typeof value === 'object' || value === undefined || field === 'picture'
        ? ''
        : ` ${inWords(field)} is now "${String(value)}".`,
    );
    return `${told.join('')} Save again to replace it.`;
  }
}

export type AnyDraft = Pick<Draft<object>, 'isRestored' | 'discard'>;

/**
 * The draft of a form. Call it while a component or snippet is being set up.
 * `name` says which form and what it is about, and `start` gives its fields as they are when nothing is typed.
 */
export const keepDraft = <Of extends object>(
  name: string | (() => string),
  start: () => Of,
  options: Options<NoInfer<Of>> = {},
) => untrack(() => new Draft(typeof name === 'string' ? name : name(), start, options));
