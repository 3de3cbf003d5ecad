import { describe, expect, it } from 'vitest';
import { Docks } from '../systems/contests/testing/docks.ts';
import { NARRATOR } from '../testing/game.ts';
import { documentsOf } from './documents.ts';

const ABBESS = { type: 'showPerson', name: 'Abbess Corvane', text: 'She does not blink.' };
const shownAt = (game) => game.state.campaign.spotlight;

describe('the spotlight', () => {
  it('shows someone who is not in the cast, within the scene, until they are taken down', () => {
    const game = new Docks();
    game.narrate({ type: 'startScene', title: 'Saltgate' });
    game.narrate(ABBESS);
    expect(shownAt(game)).toMatchObject({ kind: 'person', name: 'Abbess Corvane' });
    expect(game.state.campaign.scene.title).toBe('Saltgate');
    expect(game.story().at(-1)).toBe('In the spotlight: Abbess Corvane. She does not blink.');
    game.narrate({ type: 'clearSpotlight', shown: shownAt(game).id });
    expect(shownAt(game)).toBeNull();
  });

  it('takes a name from the cast, and needs one from somewhere', () => {
    const game = new Docks();
    const [{ id, name }] = Object.values(game.play.characters);
    game.narrate({ type: 'showPerson', character: id });
    expect(shownAt(game)).toMatchObject({ character: id, name, text: '' });
    expect(() => game.narrate({ type: 'showPerson', text: 'Who?' })).toThrow(/name cannot be/);
  });

  it('is not cleared by a tap that was meant for what it showed before', () => {
    const game = new Docks();
    game.narrate(ABBESS);
    const { id } = shownAt(game);
    game.narrate({ type: 'giveHandout', title: 'A map' });
    expect(() => game.narrate({ type: 'clearSpotlight', shown: id })).toThrow(/no longer/);
  });

  it('lends its voice to the narrator alone, also after its line has changed', () => {
    const game = new Docks();
    game.narrate(ABBESS);
    const speech = { type: 'say', text: 'You are late.', as: shownAt(game).id };
    game.narrate({ ...ABBESS, text: 'She blinks.' });
    game.narrate(speech);
    expect(game.log.at(-1).events[0][1]).toMatchObject({ name: ABBESS.name, player: 'Narrator' });
    expect(() => game.send('s1', speech)).toThrow(/no longer at the table/);
  });

  it('takes a handout for everyone by itself, again on request, and loses a withdrawn one', () => {
    const game = new Docks();
    game.narrate({ type: 'giveHandout', title: 'A map', text: 'Old.' });
    game.narrate({ type: 'giveHandout', title: 'A letter' });
    const [map, letter] = game.state.campaign.handouts;
    expect(shownAt(game)).toEqual({ kind: 'handout', ...letter });
    game.narrate({ type: 'showHandout', handout: map.id });
    game.narrate({ type: 'withdrawHandout', handout: letter.id });
    expect(shownAt(game)).toEqual({ kind: 'handout', ...map });
    game.narrate({ type: 'withdrawHandout', handout: map.id });
    expect(shownAt(game)).toBeNull();
  });

  it('holds only the start of a long handout, and never half a letter', () => {
    const game = new Docks();
    game.narrate({ type: 'giveHandout', title: 'Runes', text: `a${'𐍈'.repeat(2000)}` });
    expect(shownAt(game)).toMatchObject({ text: `a${'𐍈'.repeat(599)}`, isCut: true });
  });

  it('never takes a private handout', () => {
    const game = new Docks();
    game.narrate({ type: 'giveHandout', title: 'A threat', to: ['s1'] });
    const [{ id }] = documentsOf(game.state, NARRATOR).handouts;
    expect(() => game.narrate({ type: 'showHandout', handout: id })).toThrow(/private/);
    expect(shownAt(game)).toBeNull();
  });

  it('gives way to a new scene and to a fight, but can be used within one', () => {
    const game = new Docks();
    game.narrate(ABBESS);
    game.narrate({ type: 'startScene', title: 'The nave' });
    expect(shownAt(game)).toBeNull();
    game.narrate(ABBESS);
    game.begin();
    expect(shownAt(game)).toBeNull();
    game.narrate({ type: 'giveHandout', title: 'A map' });
    game.narrate({ type: 'say', text: 'Look.' });
    expect(shownAt(game).title).toBe('A map');
  });
});
