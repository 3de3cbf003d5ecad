import { describe, expect, it } from 'vitest';
import { castOf } from '../cast/state.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { commitFor, SHARED_SCREEN, viewFor } from '../kernel/audience.ts';
import { evolveState, initialState } from '../kernel/evolve.ts';
import { withRestoredView } from '../kernel/restored-view.ts';
import { passageOf } from '../kernel/story.ts';
import { systems } from '../systems/registry.ts';
import { dealingMove } from '../testing/belongings-moves.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { heldBy, stashOf } from './state.ts';

const [WREN, BRAM, ILSE] = ['s1', 's2', 's3'];
const named = (id) => systems.find((system) => system.id === id);
const THREE = ['contests', 'twin-dice', 'action-matrix'].map(named);

const MAKING = {
  contests: { type: 'takeReadyMade', readyMade: 'breaker' },
  'twin-dice': { type: 'makeCharacter', dice: { action: 8, approach: 8 } },
  'action-matrix': { type: 'takeReadyMade', readyMade: 'burglar' },
};

/** Wren, Bram and Ilse, each with a character of that name. */
class Party extends Game {
  /** All that went out live, including what an undo restores. */
  sent = this.sent ?? [];

  constructor(system) {
    super(system, ['Wren', 'Bram', 'Ilse']);
    [this.wren, this.bram, this.ilse] = [WREN, BRAM, ILSE].map((seat) => this.make(seat));
  }

  make(seat) {
    this.send(seat, { ...MAKING[this.system.id], name: this.state.campaign.seats[seat].name });
    return castOf(this.play).at(-1).id;
  }

  attempt(actor, command) {
    const before = this.state;
    const decision = super.attempt(actor, command);
    if (decision.ok)
      (this.sent ??= []).push(withRestoredView(this.system, before, decision.commit));
    return decision;
  }

  view = (seat = NARRATOR) => viewFor(this.state, seat);
  sheet = (character) => this.play.characters[character];
  held = (character, name, seat) =>
    heldBy(this.view(seat), this.sheet(character)).find((item) => item.name === name);
  stash = (character, seat) => stashOf(this.view(seat), character);
  loot = (character, fields, more) =>
    this.send(NARRATOR, { type: 'handOut', characters: [character], fields, ...more });
  picks = (character, name, count) => ({ items: [{ item: this.held(character, name).id, count }] });
  give = (seat, character, to, goods) =>
    this.send(seat, { type: 'giveGoods', character, to, goods });
  nod = (character, allow = true) =>
    this.attempt(NARRATOR, {
      type: 'answerChange',
      character,
      request: this.stash(character).requests[0].id,
      allow,
    });

  /** From a commit on: the snapshot, messages, story and character files that a seat can get. */
  bytesFor(seat, from = 0) {
    const view = this.view(seat);
    const commits = this.sent.slice(from).map((one) => commitFor(view.campaign, seat, one));
    return JSON.stringify([
      view,
      commits,
      commits.map((commit) => passageOf(this.system, commit, view.setup)),
      castOf(view.play).map(({ id }) => this.system.sheetOf(view, id)),
    ]);
  }
}

describe.each(THREE)('belongings in $id', (system) => {
  it('loot is given in one step, piles split and join, and the recap hears of it', () => {
    const game = new Party(system);
    const { wren, bram } = game;
    const found = game.loot(wren, { name: 'Flare', count: 3 }, { money: 20 });
    expect(passageOf(system, found, game.state.setup).lines).toMatchObject([
      { text: 'Wren gets Flare ×3 and 20 coins.', recap: 'loot', history: [wren] },
    ]);
    game.give(WREN, wren, bram, { ...game.picks(wren, 'Flare', 1), money: 5 });
    game.give(WREN, wren, bram, game.picks(wren, 'Flare', 1));
    expect(game.story(ILSE).at(-1)).toBe('Wren gives Flare to Bram.');
    expect([game.held(wren, 'Flare').count, game.held(bram, 'Flare').count]).toEqual([
      undefined,
      2,
    ]);
    expect([game.sheet(wren).money, game.sheet(bram).money]).toEqual([15, 5]);

    const gift = { type: 'giveGoods', character: wren, to: bram };
    expect(game.refusal(BRAM, { ...gift, goods: { money: 1 } }).code).toBe('forbidden');
    expect(game.refusal(WREN, { ...gift, goods: { money: 16 } }).message).toMatch(/not have that/);
    const twice = game.picks(wren, 'Flare').items;
    expect(game.refusal(WREN, { ...gift, goods: { items: [...twice, ...twice] } }).code).toBe(
      'expired',
    );
  });

  it('an offer is accepted once, only by its other side, and only as it was made', () => {
    const game = new Party(system);
    const { wren, bram, ilse } = game;
    game.loot(wren, { name: 'Compass' });
    for (const buyer of [bram, ilse]) game.loot(buyer, undefined, { money: 10 });
    const [gives, wants] = [game.picks(wren, 'Compass'), { money: 7 }];
    const accepting = (to) => {
      game.send(WREN, { type: 'offerTrade', character: wren, to, gives, wants });
      return { type: 'acceptOffer', character: to, offer: game.stash(to).offers[0].id };
    };
    const stale = accepting(bram);
    const fields = { name: 'Broken compass' };
    game.send(WREN, { type: 'saveItem', character: wren, item: gives.items[0].item, fields });
    expect(game.refusal(BRAM, stale).message).toBe('Wren no longer has Compass as it was offered.');

    const [byBram, byIlse] = [accepting(bram), accepting(ilse)];
    expect(game.refusal(BRAM, stale).message).toBe('That offer is no longer open.');
    expect(game.refusal(WREN, { ...byBram, character: wren }).code).toBe('forbidden');
    game.send(BRAM, byBram);
    expect([game.refusal(BRAM, byBram).code, game.refusal(ILSE, byIlse).code]).toEqual([
      'expired',
      'expired',
    ]);
    expect([wren, bram, ilse].map((id) => game.sheet(id).money)).toEqual([7, 3, 10]);
    expect(game.held(bram, 'Broken compass')).toBeDefined();
    game.send(NARRATOR, { type: 'removeCharacters', characters: [wren] });
    expect(game.stash(ilse)).toEqual({});
  });

  it("a hidden thing is known to its holder's seat alone, and its secret to no player", () => {
    const game = new Party(system);
    const { wren, bram } = game;
    const thing = { name: 'ZEBRA', text: 'QUAGGA' };
    game.loot(wren, thing, { secret: 'OKAPI', money: 7654321, hidden: true });
    expect(game.held(wren, 'ZEBRA', WREN)).toMatchObject({ ...thing, hidden: true });
    game.send(WREN, {
      type: 'saveItem',
      character: wren,
      fields: { name: 'ZEBRA2' },
      hidden: true,
    });
    expect(game.bytesFor(BRAM)).not.toMatch(/ZEBRA|QUAGGA|7654321/);

    game.give(WREN, wren, bram, { ...game.picks(wren, 'ZEBRA'), hiddenMoney: 7654321 });
    game.undo();
    game.give(WREN, wren, bram, game.picks(wren, 'ZEBRA'));
    expect(game.story(BRAM).at(-1)).toBe('Wren gives ZEBRA to Bram.');
    expect(game.held(bram, 'ZEBRA').secret).toBe('OKAPI');
    expect(game.bytesFor(BRAM)).not.toMatch(/ZEBRA2/);
    for (const seat of [ILSE, SHARED_SCREEN])
      expect(game.bytesFor(seat)).not.toMatch(/ZEBRA|QUAGGA|7654321/);

    game.send(NARRATOR, { type: 'handCharacter', character: bram, seat: ILSE });
    const since = game.sent.length;
    const item = game.held(bram, 'ZEBRA', ILSE).id;
    game.send(ILSE, { type: 'saveItem', character: bram, item, fields: { name: 'ZEBRA3' } });
    game.undo();
    expect(game.bytesFor(BRAM, since)).not.toMatch(/ZEBRA|QUAGGA/);

    game.send(ILSE, { type: 'showGoods', character: bram, goods: game.picks(bram, 'ZEBRA') });
    expect(game.held(bram, 'ZEBRA', SHARED_SCREEN)).toEqual({ ...thing, id: item, kind: 'gear' });
    expect(game.held(bram, 'ZEBRA').secret).toBe('OKAPI');
    for (const seat of [WREN, BRAM, ILSE, SHARED_SCREEN])
      expect(game.bytesFor(seat)).not.toMatch(/OKAPI/);
  });

  it('no refusal tells a player what another hides', () => {
    const game = new Party(system);
    const { wren, bram } = game;
    game.loot(bram, { name: 'Vial' }, { hidden: true, money: 5 });
    game.loot(wren, { name: 'Rope' }, { money: 1, secret: 'Frayed' });
    const asking = (wants) =>
      game.refusal(WREN, {
        type: 'offerTrade',
        character: wren,
        to: bram,
        gives: { money: 1 },
        wants,
      });
    expect(asking(game.picks(bram, 'Vial'))).toEqual(asking({ items: [{ item: 'i999' }] }));
    expect(asking({ hiddenMoney: 5 })).toEqual(asking({ hiddenMoney: 6 }));
    const edit = {
      type: 'saveItem',
      character: wren,
      item: game.held(wren, 'Rope').id,
      fields: { name: 'Rope' },
    };
    const guessing = (secret) => game.refusal(WREN, { ...edit, seen: { secret } });
    expect(guessing('Frayed')).toEqual(guessing('Sound'));
  });

  it('a stash follows its character through an undo, a returning player and a copy', () => {
    const game = new Party(system);
    const { wren, bram } = game;
    for (const character of [wren, bram]) game.loot(character, { name: 'Vial' }, { hidden: true });
    game.send(WREN, { type: 'spendGoods', character: wren, goods: game.picks(wren, 'Vial') });
    game.send(NARRATOR, { type: 'handCharacter', character: wren, seat: ILSE });
    game.undo();
    expect([WREN, ILSE].map((seat) => game.held(wren, 'Vial', seat)?.name)).toEqual([
      undefined,
      'Vial',
    ]);

    for (const exporter of [NARRATOR, BRAM]) {
      const copy = new Game(system);
      copy.state = game.log
        .map((commit) => commitFor(game.state.campaign, exporter, commit))
        .reduce((state, commit) => evolveState(system, state, commit), initialState(system));
      copy.send(null, { type: 'reopenCopy', seat: exporter, name: 'Copy' });
      for (const seat of [exporter, BRAM])
        expect(stashOf(viewFor(copy.state, seat), bram).kit).toHaveLength(1);
    }

    game.send(null, { type: 'takeSeat', seat: 's4', name: 'Bram', claims: BRAM });
    game.send(NARRATOR, { type: 'answerSeatClaim', seat: 's4', accept: true });
    expect([BRAM, 's4'].map((seat) => game.held(bram, 'Vial', seat)?.name)).toEqual([
      undefined,
      'Vial',
    ]);
  });

  it("a character's file carries it all, and only the narrator brings one in", () => {
    const game = new Party(system);
    const { wren } = game;
    game.loot(wren, { name: 'Rope', count: 2 }, { money: 4, secret: 'Frayed' });
    game.loot(wren, { name: 'Vial' }, { money: 9, hidden: true });
    game.send(WREN, {
      type: 'editCharacters',
      characters: [wren],
      edits: { notes: ['Owes Bram'] },
      seen: { notes: [] },
    });
    game.send(NARRATOR, { type: 'awardMilestone', characters: [wren] });
    const sheet = system.sheetOf(game.view(), wren);
    expect(sheet).toMatchObject({ money: 4, hiddenMoney: 9, notes: ['Owes Bram'] });

    const there = new Game(system, ['Pip']);
    const history = [{ at: '2026-05-01T20:00:00.000Z', text: 'Wren gets Vial.', hidden: true }];
    const bringing = { type: 'bringInSheets', sheets: [{ ...sheet, history }] };
    expect(there.refusal('s1', bringing).code).toBe('forbidden');
    there.send(NARRATOR, bringing);
    expect(system.sheetOf(there.state, castOf(there.play)[0].id)).toEqual(sheet);
    expect(there.seenBy('s1')).not.toMatch(/Vial|Frayed/);
  });

  it('money that a player adds waits for the narrator', () => {
    const game = new Party(system);
    game.send(WREN, { type: 'addMoney', character: game.wren, money: 50 });
    expect(game.sheet(game.wren).money).toBeUndefined();
    game.nod(game.wren);
    expect(game.sheet(game.wren).money).toBe(50);
  });

  it('giving and trading conserve things and money, through undo, removal and changes of player', () => {
    const counts = { acceptOffer: 0, giveGoods: 0, undo: 0 };
    for (let seed = 1; seed <= 6; seed++) {
      const [game, chance] = [new Party(system), new SeededRandom(seed)];
      const ids = [game.wren, game.bram, game.ilse];
      for (const [at, id] of ids.entries()) {
        game.loot(id, { name: 'Flare', count: 4 }, { money: 20 });
        game.loot(id, { name: `Relic ${at}` }, { money: 10, hidden: true, secret: 'Cursed' });
      }
      // No undo may reach the loot itself.
      game.state = { ...game.state, undoable: [], rewinds: [] };
      function stock() {
        const view = game.view();
        const sheets = [...castOf(view.play), ...view.play.removed.map((one) => one.character)];
        const items = sheets.flatMap((sheet) => heldBy(view, sheet));
        expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
        return {
          things: items
            .flatMap(({ name, count = 1, secret }) => Array(count).fill(`${name} ${secret}`))
            .sort(),
          money: sheets.reduce(
            (sum, { id, money = 0 }) => sum + money + (stashOf(view, id).money ?? 0),
            0,
          ),
        };
      }
      const start = stock();
      // Moves are chosen from an earlier view, as they are when two people act at once.
      let seen = game.view();
      for (let step = 0; step < 300; step++) {
        if (chance.oneIn(2)) seen = game.view();
        const character = chance.pick(ids);
        const upset = chance.pick([
          { type: 'undo', step: game.state.undoable.at(-1) ?? 0 },
          { type: 'removeCharacters', characters: [character] },
          { type: 'restoreCharacter', character: game.play.removed[0]?.id ?? character },
          { type: 'restoreCharacter', character },
          { type: 'handCharacter', character, seat: chance.pick([NARRATOR, WREN, BRAM, ILSE]) },
        ]);
        const [actor, command] = chance.oneIn(5) ? [NARRATOR, upset] : dealingMove(seen, chance);
        if (game.attempt(actor, command).ok && command.type in counts) counts[command.type]++;
        expect(stock(), `seed ${seed}, step ${step}`).toEqual(start);
        for (const id of ids)
          for (const seat of [WREN, BRAM, ILSE]) {
            const { secrets, ...theirs } = game.stash(id);
            expect(game.stash(id, seat)).toEqual(
              game.state.campaign.players[id] === seat ? theirs : {},
            );
          }
      }
    }
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(15);
  });

  it('a prepared item becomes a real one, with the numbers that the system uses', () => {
    const game = new Party(system);
    game.send(NARRATOR, { type: 'prepareScene', title: 'The vault' });
    function handedOut(piece, hidden) {
      const scene = () => game.state.documents.narrator.scenes[0];
      game.send(NARRATOR, {
        type: 'addPiece',
        scene: scene().id,
        piece: { kind: 'item', ...piece },
      });
      const at = { scene: scene().id, piece: scene().pieces.at(-1).id };
      game.send(NARRATOR, { type: 'handOutPiece', ...at, character: game.wren, hidden });
      return game.held(game.wren, piece.name);
    }
    const { id, ...blade } = handedOut({
      name: 'Blade',
      about: '*Cold*.',
      secret: 'Stolen',
      die: 8,
      damage: 5,
    });
    const numbers = {
      contests: { die: 8, damage: 5, attributes: ['brawn', 'agility'] },
      'action-matrix': { die: 8 },
    }[system.id];
    expect(blade).toEqual({
      kind: 'gear',
      name: 'Blade',
      text: 'Cold.',
      secret: 'Stolen',
      ...numbers,
    });
    expect([handedOut({ name: 'Takings', money: 30 }), game.sheet(game.wren).money]).toEqual([
      undefined,
      30,
    ]);
    handedOut({ name: 'Diary', about: `${'Long. '.repeat(60)}ZEBRA` }, true);
    expect(game.state.documents[WREN].handouts[0].text).toMatch(/ZEBRA$/);
    expect(game.bytesFor(BRAM)).not.toMatch(/Diary|ZEBRA|Stolen/);
  });
});

describe('in Contests', () => {
  const SABRE = { name: 'Tidecutter', die: 8, damage: 5, attributes: ['agility'] };
  const party = () => new Party(named('contests'));

  it('C14 a weapon of their own attacks for its holder alone, once it is in the open', () => {
    const game = party();
    const { wren, bram } = game;
    game.loot(wren, SABRE, { hidden: true });
    const weapon = game.held(wren, 'Tidecutter').id;
    const parties = [wren, bram].map((id) => ({ name: id, members: [id] }));
    game.send(NARRATOR, { type: 'startContest', kind: 'fight', parties });
    while (game.prompts[0].kind === 'roll')
      game.answer(game.prompts[0].seat, { type: 'throwDice' });
    const { seat, character, id: prompt } = game.prompts.find(({ kind }) => kind === 'turn');
    const target = character === wren ? bram : wren;
    const attack = { type: 'act', prompt, move: { kind: 'attack', weapon }, target };
    const goods = { items: [{ item: weapon }] };
    if (character === wren) game.give(WREN, wren, bram, goods);
    const holder = game.state.campaign.players[target];
    game.send(holder, { type: 'showGoods', character: target, goods });
    expect(game.refusal(seat, attack).message).toMatch(/does not carry/);
    game.give(holder, target, character, goods);
    game.send(seat, { type: 'hideGoods', character, goods });
    expect(game.refusal(seat, attack).message).toMatch(/does not carry/);
    game.send(seat, { type: 'showGoods', character, goods });
    const { events } = game.send(seat, attack);
    expect(JSON.stringify(events)).toMatch(/"die":8,"weapon":"Tidecutter","damage":5/);
    expect(game.state.setup.weapons.map(({ name }) => name)).not.toContain('Tidecutter');
  });

  it('C14 a listed weapon is looted once', () => {
    const game = party();
    const [weapon] = game.sheet(game.bram).weapons;
    const looting = { type: 'lootWeapon', character: game.bram, weapon, to: game.wren };
    game.send(NARRATOR, looting);
    expect(game.story().at(-1)).toBe('Wren takes Maul from Bram.');
    expect(game.held(game.wren, 'Maul')).toMatchObject({ die: 4, damage: 6 });
    expect(game.refusal(NARRATOR, looting).code).toBe('expired');
  });

  it("C14 every way for a player to rearm waits for the narrator's nod, and blocks nothing", () => {
    const game = party();
    const { wren } = game;
    const before = game.sheet(wren);
    const edits = { armour: 6, weapons: ['w0-rapier'] };
    game.send(WREN, { type: 'editCharacters', characters: [wren], edits });
    game.send(WREN, { type: 'saveItem', character: wren, fields: SABRE, hidden: true });
    expect([game.sheet(wren), game.stash(wren).kit, game.prompts]).toEqual([before, undefined, []]);
    const [{ id: request }] = game.stash(wren).requests;
    const own = { type: 'answerChange', character: wren, request, allow: true };
    expect(game.refusal(WREN, own).code).toBe('forbidden');
    game.nod(wren);
    game.nod(wren, false);
    expect(game.sheet(wren)).toMatchObject({ ...edits, health: 18 });
    expect(game.stash(wren)).toEqual({});

    game.loot(wren, SABRE);
    const edit = { type: 'saveItem', character: wren, item: game.held(wren, 'Tidecutter').id };
    game.send(WREN, { ...edit, fields: { ...SABRE, text: 'Notched' } });
    for (const more of [{ damage: 50 }, { count: 2 }])
      game.send(WREN, { ...edit, fields: { ...SABRE, ...more } });
    expect(game.held(wren, 'Tidecutter')).toEqual({
      ...SABRE,
      id: edit.item,
      kind: 'gear',
      text: 'Notched',
    });
    game.give(WREN, wren, game.bram, game.picks(wren, 'Tidecutter'));
    expect(game.nod(wren).refusal.code).toBe('expired');

    const second = game.make(WREN);
    expect(game.sheet(second)).toMatchObject({ weapons: [], armour: 0 });
    game.nod(second);
    expect(game.sheet(second)).toMatchObject({ weapons: before.weapons, health: before.health });
  });

  it('C2 a milestone buys a point, and a 6 takes two', () => {
    const game = party();
    const { wren } = game;
    const characters = [wren];
    game.send(NARRATOR, {
      type: 'editCharacters',
      characters,
      edits: { attributes: { charm: 4 } },
    });
    const raising = { type: 'raiseAttribute', character: wren, attribute: 'charm' };
    const award = () =>
      game.send(NARRATOR, { type: 'awardMilestone', characters, reason: 'The bell' });
    expect(game.refusal(WREN, raising).message).toBe('Wren has no milestone to spend.');
    award();
    award();
    game.send(WREN, raising);
    expect(game.story().slice(-2)).toEqual([
      'A milestone for Wren: The bell',
      'Wren grows: Charm 5.',
    ]);
    expect(game.refusal(WREN, raising).message).toBe('That takes 2 milestones, and Wren has 1.');
    award();
    game.send(WREN, raising);
    expect(game.sheet(wren)).toMatchObject({ attributes: { charm: 6 }, milestones: 0 });
    award();
    expect(game.refusal(WREN, raising).message).toBe('No attribute goes above 6.');
    game.send(NARRATOR, { type: 'withdrawMilestone', character: wren });
    expect(game.sheet(wren).milestones).toBe(0);
  });
});

it('T11 a milestone is one training, with no downtime', () => {
  const game = new Party(named('twin-dice'));
  const training = (sides) => ({
    type: 'trainAtOnce',
    character: game.wren,
    change: { kind: 'action', sides },
  });
  game.send(NARRATOR, { type: 'awardMilestone', characters: [game.wren] });
  game.send(WREN, training(10));
  expect(game.sheet(game.wren)).toMatchObject({ dice: { action: 10, approach: 8 }, milestones: 0 });
  expect(game.refusal(WREN, training(12)).message).toMatch(/no milestone/);
});

describe('in Action Matrix', () => {
  const party = () => new Party(named('action-matrix'));

  it('M10 a milestone is a gold star point', () => {
    const game = party();
    game.send(NARRATOR, { type: 'awardMilestone', characters: [game.wren] });
    expect([game.sheet(game.wren).gold, game.sheet(game.bram).gold]).toEqual([2, 1]);
  });

  it('M17 gear keeps its die and uses when given, and a voided roll refunds it where it is', () => {
    const game = party();
    const { wren, bram } = game;
    game.loot(wren, { name: 'Smoke', die: 10, uses: 2 });
    const items = [game.held(wren, 'Smoke').id];
    game.send(WREN, { type: 'makeRoll', character: wren, test: { cell: 0 }, items });
    const result = game.play.ledger.at(-1).id;
    game.give(WREN, wren, bram, game.picks(wren, 'Smoke'));
    expect(game.held(bram, 'Smoke')).toMatchObject({ die: 10, uses: 1 });
    game.send(NARRATOR, { type: 'voidResult', result });
    expect([game.held(wren, 'Smoke'), game.held(bram, 'Smoke').uses]).toEqual([undefined, 2]);
    game.send(NARRATOR, { type: 'rereadResult', result });
    expect(game.held(bram, 'Smoke').uses).toBe(1);
  });

  it('M17 gear with a die needs the nod, also on a second character, and a skill stays with its owner', () => {
    const game = party();
    const { wren } = game;
    const { kit } = game.sheet(wren);
    game.send(WREN, { type: 'saveItem', character: wren, fields: { name: 'Cannon', die: 12 } });
    expect(game.sheet(wren).kit).toBe(kit);
    game.nod(wren);
    expect(game.held(wren, 'Cannon').die).toBe(12);

    const second = game.make(WREN);
    expect(game.sheet(second).kit.filter(({ kind, die }) => kind === 'gear' && die)).toEqual([]);
    while (game.stash(second).requests) game.nod(second);
    expect(game.sheet(second).kit).toHaveLength(kit.length);

    const goods = { items: [{ item: kit.find(({ kind }) => kind === 'skill').id }] };
    expect(
      game.refusal(WREN, { type: 'giveGoods', character: wren, to: second, goods }).message,
    ).toMatch(/change hands/);
  });
});
