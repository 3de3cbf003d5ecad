import type { CharacterId } from '@riposte/engine';
import { USUAL_ORDERS, type Orders } from '@riposte/engine/systems/contests';
import type { ContestsTable } from '../table.ts';

export const DEFENCE_LABELS: Record<Orders['defence'], string> = {
  defend: 'Defend',
  strike: 'Strike back',
  none: 'Take it',
};

export const ordersOf = ({ view, seat }: ContestsTable, character: CharacterId) =>
  (view.documents[seat]?.orders?.[character] as Orders | undefined) ?? USUAL_ORDERS;
