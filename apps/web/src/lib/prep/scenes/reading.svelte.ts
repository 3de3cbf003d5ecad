import { documentsOf } from '@riposte/engine';
import { linkFinder, type Linked, type PreparedScene } from '@riposte/engine/prep';
import { createContext, tick } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import { rememberedBy, type Remembered } from '$lib/browser/remembered.svelte.ts';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

/** Where to begin: an introduction counts only if it has something for the players. */
export const openingOf = (scenes: PreparedScene[]) =>
  scenes.find(({ introduces, text }) => !introduces || text) ?? scenes[0];

/** Where the narrator is in their prep. One scene is open at a time. */
export class Reading {
  /** The piece whose details are unfolded. */
  piece = $state<string>();
  /** Where the last link was followed from. */
  cameFrom = $state<string>();
  readonly scenes: PreparedScene[];
  readonly open: PreparedScene | undefined;
  readonly find: ReturnType<typeof linkFinder>;
  readonly #chosen: Remembered<string>;
  readonly #isBesideTable = new MediaQuery('width >= 62rem');

  constructor(private readonly table: LiveTable) {
    this.#chosen = rememberedBy(table, 'prep.scene', '');
    this.scenes = $derived(documentsOf(table.view, 'narrator').scenes);
    this.open = $derived(
      this.scenes.find(({ id }) => id === this.#chosen.value) ??
        this.scenes.findLast(({ shown }) => shown) ??
        openingOf(this.scenes),
    );
    this.find = $derived(linkFinder(this.scenes));
  }

  async turnTo({ scene, piece }: Linked, from?: string): Promise<void> {
    if (scene !== this.open?.id) this.cameFrom = from;
    [this.#chosen.value, this.piece] = [scene, piece];
    await tick();
    const target = document.getElementById(`prep-${piece ?? scene}`);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: piece ? 'center' : 'start' });
  }

  isRunning = ({ title, shown }: PreparedScene) =>
    Boolean(shown) && this.table.campaign.scene?.title === title;

  async show({ id: scene }: PreparedScene): Promise<void> {
    const { table } = this;
    this.#chosen.value = scene;
    if (!(await table.send({ type: 'showScene', scene }))) return;
    if (!this.#isBesideTable.current) table.tab = 'table';
  }
}

export const [useReading, setReading] = createContext<Reading>();
