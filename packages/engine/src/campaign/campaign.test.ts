import { describe, expect, it } from 'vitest';
import { Docks } from '../systems/contests/testing/docks.ts';
import { NARRATOR } from '../testing/game.ts';

function seatedAs(name) {
  const game = new Docks();
  game.send(null, { type: 'takeSeat', seat: 's9', name });
  return game.state.campaign.seats.s9.name;
}

describe('S16 names', () => {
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
  it('G6 S3 are handed back with their characters and their pending decision', () => {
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
      revision: 1,
      title: 'The dark lighthouse',
    };
    expect(game.refusal('s2', edit).code).toBe('forbidden');
    game.narrate(edit);
    expect(game.refusal('s1', edit).message).toMatch(/Someone else changed/);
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
