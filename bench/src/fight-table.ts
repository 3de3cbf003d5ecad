import { randomUUID } from 'node:crypto';
import { evolveView, known, type SeatId } from '@riposte/engine';
import { contestsView, type Contests, type ContestsView } from '@riposte/engine/systems/contests';
import { SeededRandom } from '@riposte/engine/testing';
import type { Commit } from '@riposte/engine';
import { Api, unpackCommit, type PackedCommit } from '@riposte/protocol';
import { nextMove, type Move } from './fighter.ts';
import { LoadedTable, type Played } from './loaded-table.ts';
import { READY_MADE } from './ready-made.ts';
import { argumentsOf, Wire } from './wire.ts';

const PLAYERS = ['Wren', 'Bram', 'Ilse', 'Maud', 'Pip'];
const FOES = 3;

/** Six clients and eight characters. Only the narrator's client reads the commits; the others count them. */
export class FightTable extends LoadedTable {
  private readonly wires = new Map<SeatId, Wire>();
  private readonly chance: SeededRandom;
  private narratorsView?: ContestsView;

  private constructor(
    seed: number,
    readonly narrator: Api,
    readonly campaign: string,
  ) {
    super();
    this.chance = new SeededRandom(seed);
  }

  static async open(home: string, seed: number): Promise<FightTable> {
    const narrator = new Api(home);
    const { campaign } = await narrator.startCampaign({
      name: `Table ${seed}`,
      system: 'contests',
    });
    const table = new FightTable(seed, narrator, campaign);
    const { token } = await narrator.invite(campaign);
    const players = PLAYERS.map(() => new Api(home));
    for (const [index, name] of PLAYERS.entries()) await players[index]?.join(token, { name });
    for (const api of [narrator, ...players]) await table.connect(api, campaign, api === narrator);
    await table.makeCharacters();
    return table;
  }

  get view(): ContestsView {
    return known(this.narratorsView);
  }

  play([seat, command]: Move = nextMove(this.view, this.chance)): Promise<Played> {
    const delivery = this.awaitDelivery(command.type);
    known(this.wires.get(seat)).send(randomUUID().slice(-14), command);
    return delivery;
  }

  close(): void {
    for (const wire of this.wires.values()) wire.close();
  }

  private async connect(api: Api, campaign: string, isNarrator: boolean): Promise<void> {
    const wire = await Wire.open(api, campaign, {
      onCommit: (frame) => {
        if (isNarrator)
          this.narratorsView = evolveView(
            contestsView,
            this.view,
            unpackCommit(
              argumentsOf<PackedCommit>(frame),
              this.view.campaign.narrator,
            ) as Commit<Contests>,
            this.view.campaign.narrator,
          );
        this.delivered(frame);
      },
      onRefusal(frame) {
        throw new Error(`The benchmark made an illegal move: ${frame}`);
      },
    });
    if (isNarrator) this.narratorsView = wire.snapshot.view as ContestsView;
    this.wires.set(wire.snapshot.seat, wire);
  }

  private async makeCharacters(): Promise<void> {
    const { narrator, seats } = this.view.campaign;
    for (const { id, name } of Object.values(seats).filter(({ id }) => id !== narrator)) {
      await this.play([
        id,
        {
          type: 'takeReadyMade',
          name,
          readyMade: this.chance.pick(Object.keys(READY_MADE)),
        },
      ]);
      // The published figures are for this mix of commands, in which everyone answers every window.
      await this.play([id, { type: 'setAskLevel', level: 'always' }]);
    }
    const { attributes, weapons, armour } = READY_MADE.bulwark;
    await this.play([
      narrator,
      { type: 'addNpcs', name: 'Smuggler', count: FOES, attributes, weapons, armour },
    ]);
    // The clock runs, but must not answer for a table that is waiting its turn in the benchmark.
    await this.play([narrator, { type: 'setWindowSeconds', seconds: 300 }]);
  }
}
