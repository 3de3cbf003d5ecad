import { evolveView, known, type SeatId, type View } from '@riposte/engine';
import { SeededRandom } from '@riposte/engine/testing';
import { Api, unpackCommit, type PackedCommit } from '@riposte/protocol';
import { newCommandId } from '../../apps/server/src/ids.ts';
import { contestsGame } from './games/contests.ts';
import type { Game, Move } from './games/game.ts';
import { LoadedTable, type Played } from './loaded-table.ts';
import { argumentsOf, commandFrame, Wire } from './wire.ts';

const PLAYERS = ['Wren', 'Bram', 'Ilse', 'Maud', 'Pip'];

/** Six clients and eight characters. Only the narrator's client reads the commits; the others count them. */
export class FightTable extends LoadedTable {
  private readonly wires = new Map<SeatId, Wire>();
  private narratorsView?: View;

  private constructor(
    readonly game: Game,
    readonly narrator: Api,
    readonly campaign: string,
  ) {
    super();
  }

  static async open(home: string, seed: number, gameFor = contestsGame): Promise<FightTable> {
    const game = gameFor(new SeededRandom(seed));
    const narrator = new Api(home);
    const { campaign } = await narrator.startCampaign({
      name: `Table ${seed}`,
      system: game.id,
    });
    const table = new FightTable(game, narrator, campaign);
    const { token } = await narrator.invite(campaign);
    const players = PLAYERS.map(() => new Api(home));
    for (const [index, name] of PLAYERS.entries()) await players[index]?.join(token, { name });
    for (const api of [narrator, ...players]) await table.connect(api, campaign, api === narrator);
    for (const move of game.opening(table.view)) await table.play(move);
    return table;
  }

  get view(): View {
    return known(this.narratorsView);
  }

  play([seat, command]: Move = this.game.nextMove(this.view)): Promise<Played> {
    return this.send(seat, command.type, commandFrame(newCommandId(), command));
  }

  send(seat: SeatId, type: string, frame: string): Promise<Played> {
    const delivery = this.awaitDelivery(type);
    known(this.wires.get(seat)).send(frame);
    return delivery;
  }

  /** From now on the narrator's client only counts commits too. Returns its last view. */
  stopReading(): View {
    const { view } = this;
    this.narratorsView = undefined;
    return view;
  }

  close(): void {
    for (const wire of this.wires.values()) wire.close();
  }

  private async connect(api: Api, campaign: string, isNarrator: boolean): Promise<void> {
    const wire = await Wire.open(api, campaign, {
      onCommit: (frame) => {
        if (isNarrator && this.narratorsView)
          this.narratorsView = evolveView(
            this.game.rules,
            this.view,
            unpackCommit(argumentsOf<PackedCommit>(frame), this.view.campaign.narrator),
            this.view.campaign.narrator,
          );
        this.delivered(frame);
      },
      onRefusal(frame) {
        throw new Error(`The benchmark made an illegal move: ${frame}`);
      },
    });
    if (isNarrator) this.narratorsView = wire.snapshot.view;
    this.wires.set(wire.snapshot.seat, wire);
  }
}
