import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../forecast/simulation.ts';
import { alarmsOf } from '../fight/alarm.ts';
import { partyEnergy } from '../fight/queries.ts';
import { contests } from '../system.ts';
import { Docks } from '../testing/docks.ts';

class Vault extends Docks {
  constructor() {
    super();
    this.narrate({
      type: 'addObstacle',
      name: 'Lock',
      difficulty: 'hard',
      ways: ['agility', 'brawn'],
    });
  }

  get lock() {
    return this.sheet('Lock').obstacle;
  }

  get alarm() {
    return alarmsOf(this.play).map(({ filled }) => filled);
  }

  sneak = (acting = ['Wren', 'Bram', 'Orla'], terms = {}) =>
    this.begin(acting, { kind: 'stealth', obstacles: [this.id('Lock')], ...terms });

  try(name: string, attribute = 'agility', seat = this.seat(name)) {
    this.send(seat, {
      type: 'attemptObstacle',
      character: this.id(name),
      obstacle: this.id('Lock'),
      attribute,
    });
    return this;
  }

  pick = (name: string) =>
    this.reply(name, {
      type: 'act',
      move: { kind: 'attempt', attribute: 'agility' },
      target: this.id('Lock'),
    });
}

describe('C26: an obstacle', () => {
  it('is in no party, rolls nothing and has no numbers to edit', () => {
    const vault = new Vault();
    const lock = vault.id('Lock');
    expect(() => vault.begin(['Wren', 'Lock'], {}, [['Wren'], ['Lock']])).toThrow('is in no party');
    const check = { type: 'callCheck', characters: [lock], attribute: 'brawn', difficulty: 'easy' };
    expect(() => vault.narrate(check)).toThrow('rolls nothing');
    for (const edits of [{ health: 0 }, { role: 'foe' }])
      expect(() => vault.edit('Lock', edits)).toThrow('no such numbers');
    expect(() => vault.edit('Wren', { obstacle: { overcome: true } })).toThrow('not an obstacle');
  });

  it('takes no turn, adds no energy and cannot be attacked', () => {
    const vault = new Vault().sneak();
    expect(vault.names(vault.contest.ready)).toEqual(['Orla', 'Bram', 'Wren']);
    expect(partyEnergy(vault.play, 'p2')).toBe(12);
    expect(() => vault.act('Wren', 'maul', 'Lock')).toThrow('can only be attempted');
  });

  it('goes to a file and back, and joins the contest that is running', () => {
    const [vault, other] = [new Vault(), new Docks().begin()];
    other.narrate({
      type: 'bringInSheets',
      sheets: [contests.sheetOf(vault.state, vault.id('Lock'))],
    });
    expect(other.sheet('Lock').obstacle).toEqual(vault.lock);
    expect(other.names(other.contest.obstacles)).toEqual(['Lock']);
  });
});

describe('C27: outside a contest', () => {
  it('gives each character one try, by a way that suits it', () => {
    const vault = new Vault();
    expect(() => vault.try('Wren', 'charm')).toThrow('Charm is no way past Lock');
    expect(vault.load(4).try('Wren').lock?.overcome).toBe(false);
    expect(() => vault.try('Wren', 'brawn')).toThrow('has tried already');
    expect(vault.load(3).try('Bram').lock?.overcome).toBe(true);
    expect(() => vault.try('Ilse')).toThrow('overcome already');
  });

  it('follows a ruling, a void and an undo', () => {
    const vault = new Vault();
    vault.edit('Wren', { attributes: { brawn: 5 } });
    const untouched = vault.lock;
    const result = vault.load(4).try('Wren').play.ledger.at(-1)?.id;
    vault.narrate({ type: 'rereadResult', result, attribute: 'brawn' });
    expect(vault.lock).toEqual({ ...untouched, overcome: true });
    vault.narrate({ type: 'voidResult', result });
    expect(vault.lock).toEqual(untouched);
    vault.undo();
    expect(vault.lock?.overcome).toBe(true);
  });
});

describe('C28: in a contest', () => {
  it('is attempted on a turn, and costs pressure when it resists', () => {
    const vault = new Vault().sneak();
    expect(() => vault.try('Wren')).toThrow('on your turn');
    vault.pick('Wren').load(4).letItHappen();
    expect([vault.lock?.overcome, vault.entrant('Wren').energy]).toEqual([false, 9]);
    expect(vault.story()).toContain('Lock resists Wren.');
  });

  it('still resists someone who has beaten an interruption', () => {
    const vault = new Vault().sneak().pick('Wren').interrupt('Orla', 'search');
    vault.load(6, 1).letItHappen().bid('Wren', 0).load(10).bid('Orla', 0);
    expect(vault.fates).toEqual(['failed', 'foiled']);
  });

  it('holds for the watch until it is overcome, and again if that is voided', () => {
    const vault = new Vault().sneak();
    vault.edit('Orla', { energy: 0 });
    expect(vault.contest.outcome).toBeNull();
    vault.pick('Wren').load(3).letItHappen();
    expect(vault.contest.outcome?.winner).toBe('p1');
    vault.narrate({ type: 'voidResult', result: vault.chain.id });
    expect([vault.contest.outcome, vault.lock?.overcome]).toEqual([null, false]);
  });

  it('can be all the watch there is, and holds for nobody in a fight', () => {
    expect(new Vault().sneak(['Wren']).waiting).toEqual(['Wren: turn']);
    expect(() => new Vault().sneak(['Wren'], { kind: 'fight' })).toThrow('nobody standing');
    const fight = new Vault().sneak(undefined, { kind: 'fight' });
    fight.edit('Orla', { health: 0 });
    expect(fight.contest.outcome?.winner).toBe('p1');
  });

  it('is got past by the autopilot, so a forecast ends', () => {
    const { forecast } = new Simulation(contests, new Vault().sneak().state, 1).run(60);
    expect(forecast.stalemates).toBe(0);
    expect(forecast.prevails).toBeGreaterThan(0.3);
  });
});

describe('C29: the alarm', () => {
  it('is on for stealth and heists unless it is turned off', () => {
    const alarmIn = (terms: object) => new Vault().sneak(undefined, terms).alarm;
    expect([{}, { kind: 'heist' }, { alarm: false }, { kind: 'race' }].map(alarmIn)).toEqual([
      [0],
      [0],
      [],
      [],
    ]);
  });

  it('fills at the reveal and not the seal, and empties with a void', () => {
    const vault = new Vault().sneak().act('Wren', 'sneak', 'Orla').interrupt('Orla', 'search');
    vault.load(6, 1).letItHappen().bid('Wren', 12);
    expect(vault.alarm).toEqual([0]);
    expect(vault.bid('Orla', 0).alarm).toEqual([4]);
    vault.narrate({ type: 'voidResult', result: vault.chain.id });
    expect(vault.alarm).toEqual([0]);
    vault.undo();
    expect(vault.alarm).toEqual([4]);
  });

  it('rings only when they are discovered', () => {
    const vault = new Vault().sneak(['Orla', 'Wren']).act('Orla', 'search', 'Wren');
    vault.edit('Wren', { energy: 0 });
    expect(vault.alarm).toEqual([7]);
    expect(vault.letItHappen().alarm).toEqual([8]);
    const events = vault.log.at(-1)?.events.map(([, event]) => event);
    expect(events).toContainEqual(expect.objectContaining({ type: 'partyOut', alarm: true }));
  });
});
