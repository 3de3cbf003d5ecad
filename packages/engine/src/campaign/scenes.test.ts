import { describe, expect, it } from 'vitest';
import { Docks } from '../systems/contests/testing/docks.ts';
import { documentsOf } from './documents.ts';

const PICTURE = 'a'.repeat(32);

describe('a prepared scene', () => {
  function prepared() {
    const game = new Docks();
    game.narrate({ type: 'prepareScene', title: 'The vault', text: 'Dark.', picture: PICTURE });
    const stored = () => documentsOf(game.state, 'narrator').scenes[0];
    const edit = (fields) => game.narrate({ type: 'editScene', scene: stored().id, ...fields });
    return { game, stored, edit };
  }

  it('takes a title from one tab and a text from another', () => {
    const { stored, edit } = prepared();
    edit({ text: 'Damp.', seen: { text: 'Dark.' } });
    edit({ title: 'The crypt', seen: { title: 'The vault' } });
    expect(stored()).toMatchObject({ title: 'The crypt', text: 'Damp.', picture: PICTURE });
  });

  it('tells the later of two who write its text', () => {
    const { stored, edit } = prepared();
    edit({ text: 'Damp.', seen: { text: 'Dark.' } });
    expect(() => edit({ text: 'Cold.', seen: { text: 'Dark.' } })).toThrow(/changed while/);
    expect(stored().text).toBe('Damp.');
  });

  it('can lose its picture and its text', () => {
    const { stored, edit } = prepared();
    edit({ text: '', picture: null, seen: { picture: PICTURE } });
    expect(stored()).toEqual({ id: stored().id, title: 'The vault', text: '' });
  });

  it('takes the table from a finished contest, and not from a running one', () => {
    const { game, stored } = prepared();
    game.begin();
    game.narrate({ type: 'showScene', scene: stored().id });
    expect(game.state.play.fight).not.toBeNull();
    game.narrate({ type: 'endFight', winner: null });
    expect(game.state.play.fight.outcome).toBeTruthy();
    game.narrate({ type: 'showScene', scene: stored().id });
    expect(game.state.play.fight).toBeNull();
  });
});

it('a session can be removed once, running or not, and the others move up', () => {
  const game = new Docks();
  for (const type of ['start', 'end', 'start', 'end', 'start'])
    game.narrate({ type: `${type}Session` });
  const [first, second, third] = game.state.campaign.sessions;
  game.narrate({ type: 'removeSession', from: first.from });
  expect(game.state.campaign).toMatchObject({ sessions: [second, third], inSession: true });
  expect(() => game.narrate({ type: 'removeSession', from: first.from })).toThrow(/already/);
  game.narrate({ type: 'removeSession', from: third.from });
  expect(game.state.campaign).toMatchObject({ sessions: [second], inSession: false });
  game.narrate({ type: 'startSession' });
  expect(game.story().at(-1)).toBe('Session 2');
});
