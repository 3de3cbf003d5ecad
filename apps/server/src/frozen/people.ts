// The people of the frozen campaigns, and what they do that random play does not.
import {
  AUTOPILOT,
  documentsOf,
  known,
  LIMITS,
  promptsOf,
  type Command,
  type SeatId,
} from '@riposte/engine';
import { Api } from '@riposte/protocol';
import type { Services } from '../services.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { blobOf } from '../testing/files.ts';
import { pngOf } from '../testing/photo.ts';

export const ACCOUNT = { name: 'Maren', password: 'salt and lantern' };
const ATTRIBUTES = { brawn: 3, agility: 3, wisdom: 3, charm: 3 };

export class People {
  readonly people: Record<string, Api> = {};

  constructor(
    private readonly home: string,
    private readonly services: Services,
  ) {}

  person(name: string): Api {
    return (this.people[name] ??= new Api(this.home));
  }

  async seatOf(name: string, campaign: string): Promise<SeatId | undefined> {
    const { identity, store } = this.services;
    const user = known(await identity.userOf({ cookie: this.person(name).cookie }));
    return (await store.members.find(campaign, user))?.seat;
  }

  async startCampaign(system: string, name: string): Promise<LiveTable> {
    const { campaign: id } = await this.person('Maren').startCampaign({ name, system });
    const table = this.services.tables.get({ id, system });
    for (const player of ['Wren', 'Bram', 'Ilse']) await this.join(table, player);
    return table;
  }

  async does(table: LiveTable, name: string, command: Command & Record<string, unknown>) {
    const verdict = await table.submitOnce(command, known(await this.seatOf(name, table.id)));
    if (verdict.kind === 'refused') throw new Error(`${command.type}: ${verdict.problem.message}`);
  }

  /** In a new campaign of Contests, voids the blow that routed one party of three. It leaves nobody behind. */
  async voidARout(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const asked = (wanted: string) =>
      promptsOf(table.system, table.state).find(
        ({ kind, optional }) => kind === wanted && !optional,
      );
    const act = () =>
      narrates({
        type: 'act',
        prompt: asked('turn')?.id,
        move: { kind: 'preset', preset: 'propose' },
      });
    const letItHappen = async () => {
      for (let open; (open = asked('window'));)
        await narrates({ type: 'answerWindow', prompt: open.id, claim: null });
    };
    const sheets = ['Krell', 'Moss', 'Tarn'].map((name) => ({ name, attributes: ATTRIBUTES }));
    await narrates({ type: 'bringInSheets', sheets });
    const cast = Object.values(table.state.play.characters);
    const parties = cast.map(({ id, name }) => ({ name, members: [id] }));
    await narrates({ type: 'startContest', kind: 'fight', parties });
    const target = cast.find(({ name }) => name !== asked('turn')?.who)?.id;
    await act();
    const chain = table.state.play.ledger.at(-1)?.id;
    await narrates({ type: 'amendLink', chain, link: 0, ruling: { target, damage: 50 } });
    await letItHappen();
    await act();
    await letItHappen();
    await narrates({ type: 'voidResult', result: chain });
    await narrates({ type: 'endFight', winner: null });
    await narrates({ type: 'removeCharacters', characters: cast.map(({ id }) => id) });
  }

  /** With nobody in a campaign of Contests yet, takes back a decision of the autopilot, which random play leaves off. */
  async undoTheAutopilot(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const bot = {
      attributes: ATTRIBUTES,
      pilot: { temperament: 'cunning' },
    };
    const sheets = [
      { name: 'Gull', kind: 'ally', ...bot },
      { name: 'Orla', ...bot },
    ];
    await narrates({ type: 'bringInSheets', sheets });
    const { characters } = table.state.play;
    await narrates({
      ...known(table.system.fights?.opening?.(Object.values(characters), table.state.play)),
    });
    const { id: prompt } = known(
      promptsOf(table.system, table.state).find(({ seat }) => seat === AUTOPILOT),
    );
    await table.submitOnce({ type: 'passTurn', prompt }, AUTOPILOT);
    await narrates({ type: 'undo', step: table.state.seq });
    for (const on of [true, false])
      await narrates({ type: 'setAutopilot', characters: Object.keys(characters), on });
  }

  /** In the contest that is running, a player leaves orders and a plan, and the table goes over to post and back. */
  async leaveOrders(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const plays = this.does.bind(this, table, 'Wren');
    const turn = known(promptsOf(table.system, table.state).find(({ kind }) => kind === 'turn'));
    const { character } = turn as { character?: string };
    const seat = await this.seatOf('Wren', table.id);
    // Otherwise the server would play on by itself.
    await table.drain();
    await narrates({ type: 'handCharacter', character, seat });
    await plays({ type: 'lookAway', on: true });
    await plays({
      type: 'giveOrders',
      character,
      orders: { defence: 'none', protect: [], most: 2 },
    });
    await narrates({ type: 'setPost', hours: 48 });
    const move = { type: 'passTurn' };
    await plays({ type: 'planMove', character, move });
    await table.submitOnce({ type: 'standIn', prompt: turn.id, by: 'plan', move } as Command);
    await narrates({ type: 'setPost' });
  }

  /** In a new campaign of Twin Dice, removes so many NPCs that the first is gone for good, with its attempt table. */
  async crowdOutAnNpc(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const comeAndGo = async (npcs: object) => {
      await narrates({ type: 'addNpcs', name: 'Goon', dice: { action: 6, approach: 6 }, ...npcs });
      await narrates({
        type: 'removeCharacters',
        characters: Object.keys(table.state.play.characters),
      });
    };
    const rows = (name: string) => [{ name, from: 4, to: 6 }];
    await comeAndGo({ rows: { action: rows('club'), approach: rows('mean') } });
    for (let left = LIMITS.removedCharacters; left > 0; left -= 20) await comeAndGo({ count: 20 });
  }

  /** In Twin Dice, corrects the approach die of the first on a round's list, which moves them down it. */
  async correctAPlace(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const prompt = () => promptsOf(table.system, table.state)[0]?.id;
    const terms = { action: 'finesse', approach: 'bold' };
    for (const name of ['Maud', 'Odo'])
      await narrates({ type: 'makeCharacter', name, dice: { action: 6, approach: 6 } });
    await narrates({ type: 'setRealDice', on: true });
    await narrates({ type: 'startFight', characters: Object.keys(table.state.play.characters) });
    for (const intent of ['other', 'defend'])
      await narrates({ type: 'declareAttempt', prompt: prompt(), terms, intent });
    for (const place of [1, 2])
      await narrates({ type: 'enterFaces', prompt: prompt(), faces: [1, place] });
    await narrates({
      type: 'correctFaces',
      result: table.state.play.ledger[0]?.id,
      index: 0,
      faces: [1, 3],
    });
    await narrates({ type: 'endFight' });
    await narrates({ type: 'setRealDice', on: false });
  }

  /** In Twin Dice, a foe runs after a round in which nobody does anything. */
  async scareOffAFoe(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const asked = () => known(promptsOf(table.system, table.state)[0]);
    await narrates({ type: 'addNpcs', name: 'Cur', dice: { action: 6, approach: 6 } });
    const characters = Object.keys(table.state.play.characters);
    await narrates({ type: 'startFight', characters });
    while (asked().kind !== 'roundOver')
      await narrates({
        type: asked().kind === 'declare' ? 'sitOut' : 'acceptDeclarations',
        prompt: asked().id,
      });
    const foes = characters.slice(-1);
    await narrates({ type: 'giveUp', prompt: asked().id, characters: foes, how: 'flight' });
    await narrates({ type: 'endFight' });
  }

  /** Leaves something in every kind of document, with pictures, and moves seats about. */
  async furnish(table: LiveTable): Promise<void> {
    const narrates = this.does.bind(this, table, 'Maren');
    const wren = known(await this.seatOf('Wren', table.id));
    const bram = known(await this.seatOf('Bram', table.id));
    const showing = async (title: string, background: string) => ({
      title,
      text: 'Ünter the **old** pier, 灯台 🕯️.',
      picture: await this.picture(table, background),
    });
    if (table.state.campaign.paused) await narrates({ type: 'resume' });

    await narrates({ type: 'prepareScene', ...(await showing('The crypt', 'navy')) });
    await narrates({ type: 'prepareScene', title: 'A false start' });
    const scene = documentsOf(table.state, 'narrator').scenes.at(-1)?.id;
    await narrates({ type: 'discardScene', scene });
    await narrates({ type: 'startScene', ...(await showing('The harbour', 'teal')) });
    await narrates({ type: 'giveHandout', ...(await showing('The tide table', 'gold')) });
    await narrates({ type: 'giveHandout', ...(await showing('A letter', 'red')), to: [wren] });
    await narrates({ type: 'giveHandout', title: 'A mistake', to: [bram] });
    const handout = documentsOf(table.state, bram).handouts.at(-1)?.id;
    await narrates({ type: 'withdrawHandout', handout });
    await this.person('Maren').rewordSetting(table.id, {
      name: 'Salt',
      words: { coins: 'crowns' },
    });
    await narrates({ type: 'startProgress', title: 'High tide', segments: 6 });
    await narrates({ type: 'addNote', title: 'The truth', text: 'The keeper lied.' });
    const [character] = Object.keys(table.state.play.characters);
    const sheets = [table.system.sheetOf(table.state, known(character))];
    await narrates({ type: 'holdInReserve', adding: { type: 'bringInSheets', sheets } });
    await this.person('Maren').save(table.system.id, 'An old friend', sheets);

    for (const title of ['Suspects', 'A slip'])
      await this.does(table, 'Wren', { type: 'addNote', title, text: 'Not the keeper.' });
    const note = documentsOf(table.state, wren).notes.at(-1)?.id;
    await this.does(table, 'Wren', { type: 'editNote', note, title: 'A bad slip' });
    await this.does(table, 'Wren', { type: 'removeNote', note });
    await this.does(table, 'Wren', { type: 'addEntry', title: 'The bell', text: 'It rang twice.' });
    await this.does(table, 'Wren', { type: 'say', text: 'Keep it quiet.', to: [bram] });
    await this.does(table, 'Bram', { type: 'openNotes', notes: [table.state.seq] });
    for (const to of [undefined, [bram]]) {
      await this.does(table, 'Wren', { type: 'say', text: 'nods', emote: true, to });
      await this.does(table, 'Wren', {
        type: 'editMessage',
        message: table.state.seq,
        text: 'bows',
      });
    }
    await narrates({ type: 'say', text: 'The tide turns.' });
    await narrates({ type: 'starMessage', message: table.state.seq, on: true });
    await this.does(table, 'Bram', { type: 'say', text: 'A spoiler.' });
    await narrates({ type: 'takeBackMessage', message: table.state.seq });
    await this.does(table, 'Bram', { type: 'rollNotation', notation: '4d6kh3', to: [wren] });

    const claim = async (name: string, accept: boolean) => {
      const seat = await this.join(table, name, { claims: await this.seatOf('Ilse', table.id) });
      await narrates({ type: 'answerSeatClaim', seat, accept });
      return seat;
    };
    await narrates({ type: 'removeSeat', seat: await claim('Gatecrasher', false) });
    const gatecrasher = await this.join(table, 'Gatecrasher');
    await narrates({ type: 'answerReturn', seat: gatecrasher, accept: false });
    await claim('Ilse again', true);
    const phone = `A phone for ${table.system.id}`;
    await this.join(table, phone);
    await this.person(phone).signIn({ ...ACCOUNT, mergeSeats: true });
    await narrates({ type: 'setDoor', spectators: true });
    await this.join(table, 'Onlooker', { watching: true });
    await this.person("Wren's tablet").takeSeat(
      (await this.person('Wren').seatLink(table.id)).token,
    );
  }

  private async join({ id }: LiveTable, name: string, how = {}): Promise<SeatId> {
    await this.person(name).join((await this.person('Maren').invite(id)).token, { name, ...how });
    return known(await this.seatOf(name, id));
  }

  private async picture({ id }: LiveTable, background: string): Promise<string> {
    const png = blobOf(await pngOf(background));
    return (await this.person('Maren').addPicture(id, png)).picture;
  }
}
