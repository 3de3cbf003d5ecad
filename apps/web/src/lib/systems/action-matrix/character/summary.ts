import { say, type View } from '@riposte/engine';
import { detailsIn } from '@riposte/engine/systems/action-matrix';
import type { ActionMatrix, Character } from '@riposte/engine/systems/action-matrix';
import { counted } from '$lib';
import type { Summary } from '$lib/table/screens.ts';

export function summaryOf(character: Character, { campaign, setup }: View<ActionMatrix>): Summary {
  const { id, out, wounds, betterPlaced } = character;
  const details = detailsIn(campaign).flatMap(({ about, title }) =>
    about?.id === id ? title : [],
  );
  const wounded = wounds.length ? say(setup, counted(wounds.length, 'wound')) : undefined;
  return {
    harm: out === true ? 'taken out' : out || wounded,
    conditions: betterPlaced ? ['better placed', ...details] : details,
  };
}
