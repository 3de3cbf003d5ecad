import type { SeatId, SystemView, View } from '@riposte/engine';

export type Move = [seat: SeatId, command: { type: string; [field: string]: unknown }];

/** How one table plays a rule system without end: five player characters against three foes. */
export interface Game {
  id: string;
  rules: SystemView;
  /** What is done once, when everyone has sat down. */
  opening(view: View): Move[];
  nextMove(view: View): Move;
}

export const FOES = 3;

export const playersAt = ({ campaign: { seats, narrator } }: View) =>
  Object.values(seats).filter(({ id }) => id !== narrator);
