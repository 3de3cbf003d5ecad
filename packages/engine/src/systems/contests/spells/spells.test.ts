import { describe, expect, it } from 'vitest';
import { idsOf } from '../../../kernel/lists.ts';
import { FANTASY } from '../setting/part.ts';
import { contests } from '../system.ts';
import { casterFights } from '../testing/casters.ts';
import { Docks } from '../testing/docks.ts';
import { roomFor, spellsOf } from './spell.ts';

/** Orla acts first and Wren last, and both know every spell. */
function casters(acting?: string[], terms?: object) {
  const docks = new Docks();
  for (const name of ['Orla', 'Wren'])
    docks.edit(name, { spells: idsOf(docks.state.setup.spells) });
  return docks.begin(acting, terms);
}
const numbers = ({ play }: Docks) => ({ sheets: play.characters, fighters: play.fight?.fighters });
const told = (docks: Docks) => docks.story().join('\n');

describe('C22: who can cast', () => {
  it('lets a player choose one spell for each point over 3', () => {
    const docks = new Docks();
    const choose = (...spells: string[]) =>
      docks.send('s1', {
        type: 'editCharacters',
        characters: [docks.id('Wren')],
        edits: { spells },
      });
    expect(() => choose('m0-lance')).toThrow('Wisdom 3 has room for 0');
    docks.edit('Wren', { attributes: { wisdom: 5 } });
    expect(() => choose('m0-lance', 'm0-mirror', 'm0-circle')).toThrow('room for 2');
    expect(() => choose('m0-knitbone')).toThrow('Charm 3');
    expect(() => choose('m0-none')).toThrow("not on this table's list");
  });

  it('gives the ready-made casters no more than they have room for', () => {
    const known = Object.values(FANTASY.readyMade).filter(({ spells }) => spells);
    expect(known).toHaveLength(2);
    for (const sheet of known)
      for (const school of ['scholastic', 'folk'] as const) {
        const own = sheet.spells
          .map((key) => FANTASY.spells[key])
          .filter((spell) => spell.school === school);
        expect(own).toHaveLength(roomFor(school, sheet));
      }
  });

  it('carries spells whole to a table that does not list them', () => {
    const docks = casters();
    const sheet = contests.sheetOf(docks.state, docks.id('Orla'));
    const other = new Docks();
    other.narrate({ type: 'removeSpell', spell: 'm0-lance' });
    other.narrate({ type: 'bringInSheets', sheets: [{ ...sheet, name: 'Maud' }] });
    expect(spellsOf(other.state.setup.spells, other.sheet('Maud'))).toHaveLength(8);
  });

  it('refuses a spell that is not known, and the presets that did nothing', () => {
    const docks = new Docks().begin();
    expect(() => docks.cast('Orla', 'lance', 'Bram')).toThrow('does not know');
    expect(() => docks.act('Orla', 'hex', 'Bram')).toThrow('Cast a spell that you know');
  });
});

describe('C23: the cost', () => {
  it('is needed to announce it, and paid as it takes effect', () => {
    const docks = casters();
    docks.edit('Orla', { energy: 1 });
    expect(() => docks.cast('Orla', 'lance', 'Bram')).toThrow('needs 2 energy');
    docks.edit('Orla', { energy: 5 });
    docks.cast('Orla', 'lance', 'Bram').letItHappen();
    expect([docks.entrant('Orla').energy, docks.sheet('Bram').health]).toEqual([3, 6]);
    expect(told(docks)).toContain('Bram takes 6. Orla spends 2 energy.');
  });

  it('is not paid for a spell that is foiled', () => {
    const docks = casters().cast('Orla', 'lance', 'Bram').interrupt('Bram', 'dodge');
    docks.load(1, 6).letItHappen().bid('Orla', 1).bid('Bram', 0);
    expect([docks.entrant('Orla').energy, docks.sheet('Bram').health]).toEqual([11, 12]);
  });
});

describe('C24: the effects', () => {
  it('drains energy, and leeches health', () => {
    const docks = casters(['Orla', 'Wren']);
    docks.edit('Wren', { health: 5 });
    docks.cast('Orla', 'eye', 'Wren').letItHappen().cast('Wren', 'leech', 'Orla');
    docks.load(1, 2).letItHappen();
    expect(docks.entrant('Wren').energy).toBe(8);
    expect([docks.sheet('Wren').health, docks.sheet('Orla').health]).toEqual([7, 9]);
  });

  it('never drains the last point', () => {
    const docks = casters();
    docks.edit('Bram', { energy: 2 });
    expect(docks.cast('Orla', 'eye', 'Bram').letItHappen().entrant('Bram').energy).toBe(1);
  });

  it('mends the fallen, who act from the next round', () => {
    const docks = casters();
    expect(() => docks.cast('Orla', 'knitbone', 'Gull')).toThrow('Gull is unhurt');
    docks.edit('Gull', { health: 0 });
    docks.cast('Orla', 'knitbone', 'Gull').letItHappen();
    expect(docks.sheet('Gull').health).toBe(5);
    expect(docks.waiting).toEqual(['Bram: turn']);
  });

  it('turns a blow back on whoever struck it, and only as an interruption', () => {
    const docks = casters();
    expect(() => docks.cast('Orla', 'mirror', 'Bram')).toThrow('only interrupts');
    docks.act('Orla', 'maul', 'Bram').claim('Wren').letItHappen().cast('Wren', 'mirror', 'Gull');
    docks.load(1, 10).letItHappen().bid('Orla', 0).bid('Wren', 0);
    expect(['Orla', 'Bram', 'Gull'].map((name) => docks.sheet(name).health)).toEqual([6, 12, 12]);
  });

  it('binds away this round’s action, and not again until a round has passed', () => {
    const docks = casters(['Orla', 'Bram', 'Wren']).cast('Orla', 'fetters', 'Bram').letItHappen();
    expect(docks.waiting).toEqual(['Wren: turn']);
    docks.load(2, 3, 1).reply('Wren', { type: 'passTurn' });
    expect(docks.names(docks.contest.ready)).toContain('Bram');
    expect(() => docks.cast('Orla', 'lullaby', 'Bram')).toThrow('only just been bound');
  });

  it('binds away next round’s action of someone who has acted', () => {
    const docks = casters(['Bram', 'Orla', 'Wren']).reply('Bram', { type: 'passTurn' });
    docks.cast('Orla', 'fetters', 'Bram').letItHappen().reply('Wren', { type: 'passTurn' });
    expect([docks.contest.round, docks.names(docks.contest.ready).sort()]).toEqual([
      2,
      ['Orla', 'Wren'],
    ]);
    docks.narrate({ type: 'setPlace', character: docks.id('Bram'), rank: 1, hasAction: true });
    expect(docks.names(docks.contest.ready)).toContain('Bram');
  });

  it('wards off one harm, pressure and all', () => {
    const docks = casters(['Orla', 'Bram', 'Ilse', 'Wren'], { pressure: 3 });
    docks.cast('Orla', 'circle', 'Orla').letItHappen().act('Bram', 'maul', 'Orla').letItHappen();
    expect([docks.sheet('Orla').health, docks.entrant('Orla').energy]).toEqual([12, 11]);
    expect(told(docks)).toContain('Orla is unharmed');
    docks.act('Ilse', 'maul', 'Orla').letItHappen();
    expect([docks.sheet('Orla').health, docks.entrant('Orla').energy]).toEqual([6, 8]);
  });
});

describe('C24: corrections', () => {
  const AIMS = {
    lance: 'Bram',
    fetters: 'Bram',
    circle: 'Gull',
    knitbone: 'Orla',
    eye: 'Bram',
    leech: 'Bram',
  };

  /** Bram contests the spell, and loses by one with his Agility. Both bid 2. */
  function narrowlyCast(spell: keyof typeof AIMS) {
    const docks = casters();
    docks.edit('Orla', { health: 4 });
    docks.edit('Bram', { attributes: { brawn: 6 }, energy: 5 });
    const before = numbers(docks);
    docks.cast('Orla', spell, AIMS[spell]).interrupt('Bram', 'dodge');
    docks.load(4, 3).letItHappen().bid('Orla', 2).bid('Bram', 2);
    return { docks, before, chain: docks.chain.id };
  }

  describe.each(Object.keys(AIMS) as (keyof typeof AIMS)[])('%s', (spell) => {
    it('is voided exactly, and put back', () => {
      const { docks, before, chain } = narrowlyCast(spell);
      const after = numbers(docks);
      docks.narrate({ type: 'voidResult', result: chain });
      expect(numbers(docks)).toEqual(before);
      docks.narrate({ type: 'rereadResult', result: chain });
      expect(numbers(docks)).toEqual(after);
    });

    it.each([false, true])(
      'is taken back by a ruling, which leaves the bids (late: %s)',
      (isLate) => {
        const { docks, before, chain } = narrowlyCast(spell);
        if (isLate) docks.act('Gull', 'shove', 'Ilse');
        const after = numbers(docks);
        const rule = (attribute: string) =>
          docks.narrate({ type: 'amendLink', chain, link: 1, ruling: { attribute } });
        rule('brawn');
        const paid = (name: string) => ({
          [docks.id(name)]: {
            ...before.fighters?.[docks.id(name)],
            energy: name === 'Orla' ? 10 : 3,
          },
        });
        expect(numbers(docks)).toEqual({
          sheets: before.sheets,
          fighters: { ...before.fighters, ...paid('Orla'), ...paid('Bram') },
        });
        rule('agility');
        expect(numbers(docks)).toEqual(after);
      },
    );
  });

  it('gives the action back when a binding is aimed elsewhere', () => {
    const docks = casters().cast('Orla', 'fetters', 'Bram').letItHappen();
    const ruling = { target: docks.id('Ilse') };
    docks.narrate({ type: 'amendLink', chain: docks.chain.id, link: 0, ruling });
    expect(docks.names(docks.contest.ready)).toEqual(['Wren', 'Krell', 'Bram', 'Gull']);
  });
});

it.each([
  { school: 'scholastic' as const, spells: ['m0-lance', 'm0-mirror'] },
  { school: 'folk' as const, spells: ['m0-knitbone', 'm0-eye'] },
])(
  'C25: $school spells help a party, and do not decide its fights',
  (caster) => {
    const wins = casterFights({ ...caster, inParty: true }, 300);
    expect(wins).toBeGreaterThan(0.45);
    expect(wins).toBeLessThan(0.7);
  },
  60_000,
);
