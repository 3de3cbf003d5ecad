import type { Quick } from '../character/character.ts';

export interface QuickNpc {
  name: string;
  role: 'foe';
  quick: Quick;
}

export const quickNpc = (name: string, toughness: number, ...dice: number[]): QuickNpc => ({
  name,
  role: 'foe',
  quick: { dice, toughness },
});

export const PEOPLE = {
  tough: quickNpc('Hired tough', 1, 6),
  guard: quickNpc('Train guard', 3, 6, 4),
  duellist: quickNpc('Masked duellist', 3, 10, 6),
  magnate: quickNpc('The Margravine', 6, 12, 8),
};

export const CREATURES = {
  crows: quickNpc('Thieving crows', 1, 8),
  hound: quickNpc('Bloodhound', 1, 8, 4),
  troll: quickNpc('Bridge troll', 6, 10),
};

export const MACHINES = {
  beetle: quickNpc('Clockwork beetle', 1, 4, 4),
  porter: quickNpc('Brass porter', 3, 8),
  engine: quickNpc('The walking furnace', 12, 12, 6),
};
