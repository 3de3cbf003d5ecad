// The neutrals who are in the scene.
import { checkRoom, isSame, LIMITS, replaced, without, type Table } from '#kernel';
import { neutralsIn, type Neutral } from './state.ts';

export const neutralWith = ({ state }: Table, id: string) =>
  neutralsIn(state).find((one) => one.id === id);

function setNeutrals(table: Table, neutrals: Neutral[]): void {
  if (!isSame(neutrals, table.campaign.neutrals)) table.announce({ type: 'neutralsSet', neutrals });
}

/** Brings someone on, or shows their new name or face. */
export function seatNeutral(table: Table, { id, name, face }: Neutral): void {
  const { neutrals } = table.campaign;
  checkRoom(without(neutrals, id), LIMITS.neutrals, 'neutral people in a scene');
  setNeutrals(table, replaced(neutrals, { id, name, ...(face && { face }) }));
}

export const dismissNeutral = (table: Table, id: string) =>
  setNeutrals(table, without(table.campaign.neutrals, id));
