import { partStanding, sheetOrRemoved, type LedgerEntry } from '@riposte/engine';
import type { Play } from '@riposte/engine/systems/contests';
import { joined } from '$lib/ui/text.ts';

/** What a chain did to anyone's health and conditions. */
export function aftermath(play: Play, { effects }: LedgerEntry): string {
  const sentences = effects.map((effect) => {
    const { character, field, by, adds } = effect;
    const name = sheetOrRemoved(play, character)?.name ?? 'Someone';
    const healed = partStanding(effect) ? '' : ', since put right';
    if (field === 'conditions' && adds) return `${name} is ${adds}${healed}.`;
    if (field !== 'health' || !by) return '';
    return `${name} ${by > 0 ? 'recovers' : 'takes'} ${Math.abs(by)}${healed}.`;
  });
  return joined(sentences, ' ');
}
