import { known } from '../../../kernel/refusal.ts';
import { Game, NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { Contests } from '../state.ts';
import { contests } from '../system.ts';

const PLAYERS = ['Wren', 'Bram', 'Ilse'];
const FOES = ['Orla', 'Krell', 'Gull'];
const PLAIN = {
  attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
  weapons: ['w0-longbow', 'w0-maul', 'w0-dagger'],
  armour: 0,
};

/** Three players and three foes, every attribute 3, addressed by name. */
export class Docks extends Game<Contests> {
  constructor() {
    super(contests, PLAYERS);
    PLAYERS.forEach((name, index) => {
      this.narrate({ type: 'addNpcs', name, role: 'player', ...PLAIN });
      this.narrate({ type: 'handCharacter', character: this.id(name), seat: `s${index + 1}` });
    });
    for (const name of FOES) this.narrate({ type: 'addNpcs', name, ...PLAIN });
  }

  narrate = (command: AnyCommand) => this.send(NARRATOR, command);
  sheet = (name: string) =>
    known(Object.values(this.play.characters).find((character) => character.name === name));
  id = (name: string) => this.sheet(name).id;
  seat = (name: string) => this.state.campaign.players[this.id(name)] ?? NARRATOR;
  entrant = (name: string) => known(this.contest.fighters[this.id(name)]);
  names = (ids: string[]) => ids.map((id) => this.play.characters[id]?.name);
  edit = (name: string, edits: object) =>
    this.narrate({ type: 'editCharacters', characters: [this.id(name)], edits });

  get contest() {
    return known(this.play.fight);
  }

  get chain() {
    return known(this.contest.chain);
  }

  get fates() {
    return this.chain.links.map(({ fate }) => fate);
  }

  /** Such as ["Wren: bid"], for the prompts that the table waits for. */
  get waiting() {
    return this.prompts
      .filter(({ optional }) => !optional)
      .map(({ who, kind }) => `${who}: ${kind}`);
  }

  /** Starts a contest in which characters act in the given order, so the last has rank 1. */
  begin(
    acting = ['Orla', 'Gull', 'Bram', 'Krell', 'Ilse', 'Wren'],
    terms: object = {},
    sides = [PLAYERS, FOES],
  ): this {
    const lineUp = sides.map((side) => side.filter((name) => acting.includes(name)));
    const parties = lineUp.map((side, index) => ({
      name: ['Crew', 'Smugglers', 'Watch'][index],
      members: side.map(this.id),
    }));
    this.load(...lineUp.flat().map((name) => acting.indexOf(name) + 1));
    this.narrate({ type: 'startContest', kind: 'fight', parties, ...terms });
    return this;
  }

  promptOf(name: string) {
    const id = this.id(name);
    return known(
      this.prompts.find((prompt) =>
        'characters' in prompt ? prompt.characters.includes(id) : prompt.character === id,
      ),
    );
  }

  reply(name: string, command: AnyCommand): this {
    this.send(this.seat(name), { ...command, prompt: this.promptOf(name).id });
    return this;
  }

  /** `move` is a preset, or a weapon such as "longbow". */
  act(name: string, move: string, target?: string): this {
    const weapon = this.state.setup.weapons.find(({ id }) => id === `w0-${move}`)?.id;
    return this.reply(name, {
      type: 'act',
      move: weapon ? { kind: 'attack', weapon } : { kind: 'preset', preset: move },
      ...(target && { target: this.id(target) }),
    });
  }

  /** `spell` is one such as "lance". */
  cast(name: string, spell: string, target?: string): this {
    const move = { kind: 'spell', spell: `m0-${spell}` };
    return this.reply(name, { type: 'act', move, ...(target && { target: this.id(target) }) });
  }

  claim = (name: string) => this.reply(name, { type: 'answerWindow', claim: this.id(name) });
  pass = (name: string) => this.reply(name, { type: 'answerWindow', claim: null });
  bid = (name: string, amount: number) => this.reply(name, { type: 'sealBid', amount });

  /** Everyone who is asked lets it happen. */
  letItHappen(): this {
    const { steps } = this.play;
    while (this.play.steps === steps && this.contest.step.kind === 'window') {
      const { seat, id } = known(
        this.prompts.find(({ optional, kind }) => kind === 'window' && !optional),
      );
      this.send(seat, { type: 'answerWindow', prompt: id, claim: null });
    }
    return this;
  }

  interrupt(name: string, move: string, target?: string): this {
    return this.claim(name).letItHappen().act(name, move, target);
  }

  /** Orla shoots at Bram, who dodges. The dice show `orla` and `bram`, and bids are due. */
  arrowAndDodge(orla = 3, bram = 3): this {
    return this.act('Orla', 'longbow', 'Bram')
      .interrupt('Bram', 'dodge')
      .load(orla, bram)
      .letItHappen();
  }
}
