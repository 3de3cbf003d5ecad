// The settings that come with the game, and the one that a table is using.
import type { View } from '#kernel';
// The server's reader makes this from the YAML files: `npm run settings --prefix apps/server`.
import shipped from './shipped.json' with { type: 'json' };
import type { Setting, SettingId } from './state.ts';

/** A whole file as it was read. Each system's part is under that system's id. */
export type SettingFile = Omit<Setting, 'id' | 'part'> & { extends?: SettingId };

export const SHIPPED = shipped as unknown as Record<SettingId, SettingFile>;

export function settingFor<Part = object>(system: string, file: SettingFile): Setting<Part> {
  const { words, ...part } = (Reflect.get(file, system) ?? {}) as Partial<Pick<Setting, 'words'>>;
  const { name, look, names, gear } = file;
  const id = file.extends ?? look;
  return { id, name, look, words: { ...file.words, ...words }, names, gear, part: part as Part };
}

/** What a table starts with. Stored games are replayed from it. */
export const startingPart = <Part>(system: string) =>
  settingFor<Part>(system, SHIPPED.fantasy).part;

type Seen = Pick<View, 'campaign' | 'documents'>;

/** The narrator's own, if that is the one in use. */
export const ownSettingAt = ({ campaign, documents }: Seen) =>
  campaign.setting?.revision ? documents.narrator?.ownSetting : undefined;

export interface AtTable {
  system: { id: string };
  state: Seen;
}

export const settingAt = <Part = object>({ system, state }: AtTable) =>
  (ownSettingAt(state)?.setting ??
    settingFor(system.id, SHIPPED[state.campaign.setting?.id ?? 'fantasy'])) as Setting<Part>;
