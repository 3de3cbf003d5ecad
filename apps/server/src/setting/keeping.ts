// A table's setting as text: reading one in, and writing it out as it is played.
import { readFile } from 'node:fs/promises';
import { differences, known, refuse, settingTag, type SharedCommand } from '@riposte/engine';
import { ownSettingAt, settingAt, settingFor, SHARED_WORDS } from '@riposte/engine/setting';
import { ADVENTURE_LIMITS } from '../adventures/limits.ts';
import type { NamedSetting } from '../adventures/reading/setting.ts';
import { shippedSetting } from '../built.ts';
import { inWorker } from '../files/bounded.ts';
import { submitOrRefuse, tableOf } from '../http/access.ts';
import type { Services } from '../services.ts';
import type { SeatContext } from '../story/reader.ts';
import type { Edit, ReadSetting } from './reading.ts';
import type { SettingJob } from './setting-worker.ts';

/** In a process of its own, since the YAML parser cannot be interrupted. */
export async function settingIn(job: SettingJob): Promise<ReadSetting> {
  let read;
  for await (read of inWorker<ReadSetting>('setting', job, {
    patienceMs: () => ADVENTURE_LIMITS.settingMs,
    takesMore: (what) => refuse(`This takes more ${what} to read than any setting does.`, 'limit'),
  }));
  return known(read);
}

type At = Pick<SeatContext, 'system' | 'state'>;

export const wordEdits = ({ system }: At, words: object): Edit[] =>
  Object.entries(words).map(([key, value]) => ({
    path: [...(Object.hasOwn(SHARED_WORDS.words, key) ? [] : [system.id]), 'words', key],
    value,
  }));

/** What the table has and its setting lacks: rows that it has renamed, or the words of a player's copy. */
export function editsInPlay(at: At): Edit[] {
  const [{ system, state }, { part, words }] = [at, settingAt(at)];
  const changes = differences(part, system.setting?.asPlayed?.(state.setup) ?? {});
  return [
    ...Object.entries(changes).map(([key, value]) => ({ path: [system.id, key], value })),
    ...wordEdits(at, differences(words, state.setup.words ?? {})),
  ];
}

export const sourceAt = async (at: At) =>
  ownSettingAt(at.state)?.yaml ?? readFile(shippedSetting(settingAt(at).id), 'utf8');

export async function yamlAt(at: At): Promise<string> {
  const [yaml, edits] = [await sourceAt(at), editsInPlay(at)];
  return edits.length ? (await settingIn({ yaml, edits })).yaml : yaml;
}

export async function keepSetting(
  services: Services,
  context: SeatContext,
  { yaml, file }: ReadSetting,
  seen?: string,
): Promise<void> {
  const setting = settingFor(context.system.id, file);
  const command: SharedCommand = { type: 'keepSetting', seat: context.seat, yaml, setting, seen };
  await submitOrRefuse(tableOf(services, context), command);
}

export const isInUse = ({ state }: At, named: NamedSetting) =>
  'own' in named
    ? ownSettingAt(state)?.yaml === named.own.yaml
    : settingTag(state.campaign) === named.shipped;

/** For the one that came with an adventure. */
export async function takeSetting(services: Services, context: SeatContext, named: NamedSetting) {
  if (isInUse(context, named)) return;
  if ('own' in named) return keepSetting(services, context, named.own);
  const command: SharedCommand = { type: 'chooseSetting', setting: named.shipped };
  await submitOrRefuse(tableOf(services, context), command, context.seat);
}

/** What an exported adventure says of its setting. An edited one goes with it as a file. */
export async function settingToCarry(at: At): Promise<{ stated?: string; yaml?: string }> {
  if (ownSettingAt(at.state) || editsInPlay(at).length)
    return { stated: 'setting.yaml', yaml: await yamlAt(at) };
  return { stated: at.state.campaign.setting?.id };
}
