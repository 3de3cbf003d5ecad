import type { SeatId, Shapes, SystemView, View } from '@riposte/engine';

/** A seat at a table, as last heard from the server. */
export interface Seated<S extends Shapes = Shapes> {
  seat: SeatId;
  systemId: string;
  system: SystemView<S>;
  view: View<S>;
}
