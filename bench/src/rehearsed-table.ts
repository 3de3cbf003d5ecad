// A table whose moves are worked out before the clock starts. Its clients then only send and count, as
// the peers' do. Running the rules as well would fill the generator's core before the server's.
import { decide, known, type SeatId, type State, type System } from '@riposte/engine';
import { keyedDice } from '@riposte/engine/proof';
import { newCommandId } from '../../apps/server/src/ids.ts';
import { systemNamed } from '../../apps/server/src/tables/systems.ts';
import type { FightTable } from './fight-table.ts';
import type { Played, Playing } from './loaded-table.ts';
import { commandFrame } from './wire.ts';

export class RehearsedTable implements Playing {
  private readonly system: System;
  private readonly script: { seat: SeatId; type: string; frame: string }[] = [];
  private state: State;

  /** With the table's secret the dice fall here as they will there. If they did not, a move would be refused. */
  constructor(
    private readonly table: FightTable,
    private readonly secret: string,
  ) {
    this.system = systemNamed(table.game.id);
    this.state = { ...table.stopReading(), rewinds: [], undoable: [] };
  }

  prepare(moves: number): void {
    while (this.script.length < moves) {
      const [[seat, command], id] = [this.table.game.nextMove(this.state), newCommandId()];
      const dice = keyedDice(this.secret, known(this.state.seal).number, id);
      const decision = decide(this.system, this.state, command, { actor: seat, now: 0, dice });
      if (!decision.ok) throw decision.refusal;
      // Nothing is undone, and keeping the means would fill this process's heap.
      this.state = { ...decision.state, rewinds: [], undoable: [] };
      this.script.push({ seat, type: command.type, frame: commandFrame(id, command) });
    }
  }

  play(): Promise<Played> {
    this.prepare(1);
    const { seat, type, frame } = known(this.script.shift());
    return this.table.send(seat, type, frame);
  }

  close(): void {
    this.table.close();
  }
}
