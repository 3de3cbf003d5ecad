import { describe, expect, it } from 'vitest';
import { LIMITS, viewFor } from '#kernel';
import { withoutSections } from '../../assembly/sections.ts';
import { Docks } from '../../systems/contests/testing/docks.ts';
import { NARRATOR } from '../../testing/game.ts';
import { documentsOf } from '../documents.ts';

/** As a phone that has just woken finds them. */
const sealedFor = (game, seat) =>
  documentsOf(withoutSections(viewFor(game.state, seat)), seat).sealed;
const whisper = (game, to) => game.send('s1', { type: 'say', text: 'The mate lies.', to });

describe('a sealed note', () => {
  it('waits for each who hears a whisper, without its words, until they open it', () => {
    const game = new Docks();
    const { seq } = whisper(game, ['s2', NARRATOR]);
    const note = { seq, seat: 's1', from: game.state.campaign.seats.s1.name };
    expect(['s1', 's2', 's3'].map((seat) => sealedFor(game, seat))).toEqual([[], [note], []]);
    game.send('s2', { type: 'openNotes', notes: [seq] });
    expect(['s2', NARRATOR].map((seat) => sealedFor(game, seat))).toEqual([[], [note]]);
  });

  it('tells of a private handout, and leaves when that is withdrawn', () => {
    const game = new Docks();
    game.narrate({ type: 'giveHandout', title: 'A threat', to: ['s1'] });
    const [{ handout, from }] = sealedFor(game, 's1');
    expect(from).toBe('Narrator');
    expect(JSON.stringify(withoutSections(viewFor(game.state, 's1')))).not.toContain('A threat');
    game.narrate({ type: 'withdrawHandout', handout });
    expect(sealedFor(game, 's1')).toEqual([]);
  });

  it('makes room for a newer one past the limit', () => {
    const game = new Docks();
    const sent = Array.from({ length: LIMITS.sealedNotes + 1 }, () => whisper(game, ['s2']).seq);
    expect(sealedFor(game, 's2').map(({ seq }) => seq)).toEqual(sent.slice(1));
  });
});
