import { describe, expect, it } from 'vitest';
import { viewFor } from '../kernel/audience.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { NARRATOR } from '../testing/game.ts';

function seatedAs(name) {
  const game = new Docks();
  game.send(null, { type: 'takeSeat', seat: 's9', name });
  return game.state.campaign.seats.s9.name;
}

describe('names', () => {
  it.each(['Zoë', '山田太郎', 'ليلى', '👩‍🚀', '<script>alert(1)</script>', "O'Hara; --"])(
    'keep %s as it is',
    (name) => {
      expect(seatedAs(name)).toBe(name);
    },
  );

  it.each([
    ['  Mary \t Ann\r\n', 'Mary Ann'],
    ['Zoe\u0308', 'Zoë'],
    ['\ufeffPip\u0000\u202e', 'Pip'],
    ['wren', 'wren 2'],
    ['Narrator', 'Narrator 2'],
  ])('tidy %j to %s', (typed, name) => {
    expect(seatedAs(typed)).toBe(name);
  });

  it.each(['', '   ', '\u200b\u200d', '\u3164'])('refuse %j as blank', (name) => {
    expect(new Docks().refusal(null, { type: 'takeSeat', seat: 's9', name }).message).toBe(
      'Your name cannot be blank.',
    );
  });
});

describe('seats', () => {
  it('G6 that are removed keep their notes, for when the same person is let back in', () => {
    const game = new Docks();
    game.send('s1', { type: 'addNote', title: 'The key', text: 'Under the mat' });
    game.narrate({ type: 'removeSeat', seat: 's1' });
    const arrival = { seat: 's1', name: 'Wren' };
    expect(game.refusal(null, { type: 'takeSeat', ...arrival }).code).toBe('forbidden');
    game.send(null, { type: 'askToReturn', ...arrival });
    game.narrate({ type: 'answerReturn', seat: 's1', accept: true });
    expect(viewFor(game.state, 's1').documents.s1.notes).toHaveLength(1);
  });

  it('G6 are handed back with their characters and their pending decision', () => {
    const game = new Docks().begin(['Wren', 'Orla']);
    game.send(null, { type: 'takeSeat', seat: 's9', name: 'Wren', claims: 's1' });
    expect(game.promptOf('Wren').seat).toBe('s1');
    game.narrate({ type: 'answerSeatClaim', seat: 's9', accept: true });
    expect(game.promptOf('Wren').seat).toBe('s9');
    expect(game.state.campaign.seats.s9).toEqual({ id: 's9', name: 'Wren' });
    expect(game.refusal('s1', { type: 'say', text: 'Still here' }).code).toBe('forbidden');
  });

  it("never give away the narrator's chair", () => {
    expect(
      new Docks().refusal(null, { type: 'takeSeat', seat: 's9', name: 'Me', claims: NARRATOR })
        .message,
    ).toMatch(/narrator's seat/);
  });

  it('G7 answer a window once for several characters', () => {
    const game = new Docks();
    game.narrate({ type: 'handCharacter', character: game.id('Ilse'), seat: 's1' });
    expect(game.begin().act('Orla', 'longbow', 'Bram').waiting).toEqual([
      'Wren and Ilse: window',
      'Bram: window',
    ]);
  });
});

describe('G9 the pause', () => {
  it('is the same commit whoever asked, and only the narrator ends it', () => {
    const [first, second] = [new Docks(), new Docks()];
    expect(first.send('s1', { type: 'pause' })).toEqual(second.send('s3', { type: 'pause' }));
    expect(first.refusal('s1', { type: 'resume' }).code).toBe('forbidden');
  });
});

describe('the journal', () => {
  it("is changed by an entry's author or the narrator, and tells the later of two writers", () => {
    const game = new Docks();
    game.send('s1', { type: 'addEntry', title: 'The lighthouse' });
    const edit = {
      type: 'editEntry',
      entry: game.state.campaign.journal[0].id,
      seen: { title: 'The lighthouse' },
      title: 'The dark lighthouse',
    };
    expect(game.refusal('s2', edit).code).toBe('forbidden');
    game.narrate(edit);
    expect(game.refusal('s1', edit).message).toMatch(/changed while you were editing/);
    expect(game.state.campaign.journal).toMatchObject([
      { title: 'The dark lighthouse', author: 'Wren' },
    ]);
  });
});

describe('scenes and sessions', () => {
  it('end one scene as the next starts, and number the sessions', () => {
    const game = new Docks();
    for (const type of ['startSession', 'endSession', 'startSession']) game.narrate({ type });
    for (const title of ['The docks', 'The trial']) game.narrate({ type: 'startScene', title });
    expect(game.story().slice(-4)).toEqual([
      'Session 2',
      'The docks',
      'The scene ends: The docks.',
      'The trial',
    ]);
  });
});

describe('the door', () => {
  it('admits spectators only when asked to, who can talk but not play', () => {
    const game = new Docks();
    const watch = { type: 'takeSeat', seat: 's9', name: 'Pip', watching: true };
    expect(game.refusal(null, watch).message).toMatch(/does not admit spectators/);
    game.narrate({ type: 'setDoor', spectators: true });
    game.send(null, watch);
    game.send('s9', { type: 'say', text: 'Go on!' });
    expect(game.refusal('s9', { type: 'rollTotals' }).message).toMatch(/Spectators watch/);
    game.narrate({ type: 'setWatching', seat: 's9', watching: false });
    game.send('s9', { type: 'rollTotals' });
  });

  it('lets nobody in while locked', () => {
    const game = new Docks();
    game.narrate({ type: 'setDoor', locked: true });
    expect(game.refusal(null, { type: 'takeSeat', seat: 's9', name: 'Pip' }).message).toMatch(
      /locked/,
    );
  });
});

describe('secrets', () => {
  function withSecrets() {
    const game = new Docks().begin();
    game.send('s1', { type: 'addNote', title: 'WRENS_NOTE', text: '' });
    game.send('s1', { type: 'say', text: 'TO_BRAM', to: ['s2'] });
    game.send('s2', { type: 'rollNotation', notation: 'd20 # BRAMS_ROLL', to: [NARRATOR] });
    game.narrate({ type: 'addNote', title: 'NARRATORS_NOTE', text: '' });
    game.narrate({ type: 'prepareScene', title: 'PREPARED' });
    game.narrate({ type: 'giveHandout', title: 'FOR_ILSE', to: ['s3'] });
    game.narrate({
      type: 'holdInReserve',
      adding: {
        type: 'addNpcs',
        name: 'LURKER',
        attributes: game.sheet('Gull').attributes,
        weapons: ['w0-maul'],
        armour: 0,
      },
    });
    return game;
  }
  const markersFor = (game, seat) =>
    [
      ...new Set(
        game
          .seenBy(seat)
          .match(/WRENS_NOTE|TO_BRAM|BRAMS_ROLL|NARRATORS_NOTE|PREPARED|FOR_ILSE|LURKER/g),
      ),
    ].sort();

  it('reach exactly those entitled, and none is a step that undo takes back', () => {
    const game = withSecrets();
    expect([NARRATOR, 's1', 's2', 's3', 'screen'].map((seat) => markersFor(game, seat))).toEqual([
      ['BRAMS_ROLL', 'FOR_ILSE', 'LURKER', 'NARRATORS_NOTE', 'PREPARED'],
      ['TO_BRAM', 'WRENS_NOTE'],
      ['BRAMS_ROLL', 'TO_BRAM'],
      ['FOR_ILSE'],
      [],
    ]);
    expect(game.state.undoable).toEqual([]);
    expect(game.story('s3')).toContain('Bram rolls in secret.');
  });

  it('G6 follow the chair if they are prep, and the person if they are notes or whispers', () => {
    const game = withSecrets();
    game.narrate({ type: 'handChair', seat: 's1' });
    expect(markersFor(game, 's1')).toEqual(['LURKER', 'PREPARED', 'TO_BRAM', 'WRENS_NOTE']);
    expect(markersFor(game, NARRATOR)).toEqual(['BRAMS_ROLL', 'FOR_ILSE', 'NARRATORS_NOTE']);
    expect(game.refusal(NARRATOR, { type: 'rest' }).code).toBe('forbidden');
    expect(game.promptOf('Orla').seat).toBe('s1');
  });

  it('keep a hidden foe out of the contest until revealed, and then bring it in next round', () => {
    const game = withSecrets();
    expect(Object.keys(game.contest.fighters)).toHaveLength(6);
    game.narrate({
      type: 'revealReserve',
      reserve: viewFor(game.state, NARRATOR).documents.narrator.reserves[0].id,
    });
    expect([game.entrant('LURKER'), game.sheet('LURKER').weapons]).toMatchObject([
      { party: 'p2', from: 2 },
      ['w0-maul'],
    ]);
  });

  it('show others the same for a hidden roll that explodes as for one that does not', () => {
    const [quiet, loud] = [[1], [6, 6, 2]].map((faces) => {
      const game = new Docks().load(...faces);
      game.narrate({ type: 'rollNotation', notation: 'd6!', to: [] });
      return game.seenBy('s1');
    });
    expect(quiet).toBe(loud);
  });
});

describe('two writers', () => {
  it('both land on different fields of a sheet, and the later is told about the same field', () => {
    const game = new Docks();
    const edit = (edits, seen) => ({
      type: 'editCharacters',
      characters: [game.id('Wren')],
      edits,
      seen,
    });
    game.narrate(edit({ armour: 4 }, { armour: 0 }));
    game.narrate(edit({ weapons: [] }, { weapons: ['w0-longbow', 'w0-maul', 'w0-dagger'] }));
    expect(game.refusal('s1', edit({ armour: 6 }, { armour: 0 })).message).toMatch(
      /changed while you were editing/,
    );
    expect(game.sheet('Wren')).toMatchObject({ armour: 4, weapons: [] });
  });
});

describe('G6 asking for a seat back', () => {
  it("cannot take a seat that has since become the narrator's", () => {
    const game = new Docks();
    game.send(null, { type: 'takeSeat', seat: 's9', name: 'Wren', claims: 's1' });
    game.narrate({ type: 'handChair', seat: 's1' });
    const answer = { type: 'answerSeatClaim', seat: 's9' };
    expect(game.refusal('s1', { ...answer, accept: true }).message).toMatch(/narrator's seat/);
    game.send('s1', { ...answer, accept: false });
    expect(game.state.campaign.seats.s9).not.toHaveProperty('claims');
  });
});
