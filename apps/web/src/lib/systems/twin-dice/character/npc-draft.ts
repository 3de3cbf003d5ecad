import type { PortableSheet } from '@riposte/engine/systems/twin-dice';

/** What the editor works on. With no rows, the NPC is built like a player character. */
export type NpcDraft = Pick<
  PortableSheet,
  'name' | 'face' | 'role' | 'dice' | 'harmLimit' | 'rows'
>;

export const BLANK_TABLE: NpcDraft = {
  name: 'Stranger',
  role: 'foe',
  dice: { action: 6, approach: 6 },
  harmLimit: 1,
  rows: {
    action: [{ name: 'strike', from: 4, to: 6, intent: 'wound' }],
    approach: [{ name: 'wary', from: 5, to: 6 }],
  },
};

export const RIVAL: NpcDraft = {
  name: 'Rival',
  role: 'foe',
  dice: { action: 10, approach: 8 },
  harmLimit: null,
};
