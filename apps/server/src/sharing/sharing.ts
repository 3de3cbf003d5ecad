import type { Server } from 'node:http';
import { refuse } from '@riposte/engine';
import { TUNNELS, type TunnelName, type TunnelStatus } from '@riposte/protocol';
import type { Settings } from '../settings.ts';
import { fileOf, howToGet, PROGRAMS } from './programs.ts';
import { Tunnel, type TunnelOptions } from './tunnel.ts';

/** What a test may replace. */
export type SharingOptions = Pick<TunnelOptions, 'agent' | 'timing'>;

/** This process's way in for friends elsewhere. It has one tunnel at most. */
export class Sharing {
  onChange: (status: TunnelStatus | null) => void = () => {};
  private tunnel?: Tunnel;
  private changes: Promise<unknown> = Promise.resolve();
  private isOver = false;

  constructor(
    private readonly server: Server,
    private readonly settings: Settings,
    private readonly options: SharingOptions = {},
  ) {}

  get status(): TunnelStatus | null {
    return this.tunnel?.status ?? null;
  }

  get address(): string | null {
    return this.status?.address ?? null;
  }

  /** Looked for each time, so that one can be installed while the server runs. */
  programs() {
    return TUNNELS.map((name) => ({
      name,
      isLasting: PROGRAMS[name].isLasting,
      howToGet: fileOf(name, this.settings.SHARE_PATH) ? null : howToGet(name),
    }));
  }

  /** Opens a tunnel through this program, or closes it. Asking for the one that is open changes nothing. */
  use(name: TunnelName | null): Promise<void> {
    const change = this.changes.then(() => this.change(name));
    this.changes = change.catch(() => {});
    return change;
  }

  close(): Promise<void> {
    this.isOver = true;
    return this.use(null);
  }

  private async change(name: TunnelName | null): Promise<void> {
    if (name === (this.status?.program ?? null)) return;
    const { server, settings, options, tunnel } = this;
    const file =
      name &&
      (fileOf(name, settings.SHARE_PATH) ?? refuse(`${name} is not installed. ${howToGet(name)}`));
    this.tunnel = undefined;
    await tunnel?.close();
    if (this.isOver) return;
    const [newNameMs, onChange] = [settings.SHARE_WAIT * 1000, () => this.onChange(this.status)];
    if (name && file)
      this.tunnel = new Tunnel({ name, file, server, newNameMs, onChange, ...options });
    onChange();
  }
}
