// The peers' game: the same cycle as a Contests chain, with no checks at all.
export const newCharacter = (index) => ({
  name: `Character number ${index}`,
  about:
    'A smuggler, a duellist or a scholar, with a past that the narrator has yet to read. '.repeat(
      4,
    ),
  brawn: 3,
  agility: 4,
  wisdom: 3,
  charm: 5,
  health: 16,
  energy: 12,
  weapon: 'Broadsword',
  die: 6,
  damage: 4,
});

export const newCharacters = () => Array.from({ length: 8 }, (_, index) => newCharacter(index));

const d6 = () => 1 + Math.floor(Math.random() * 6);

/** Each changes the public `state`. `secret` holds the first bid until the reveal. */
export const moves = {
  announce(state, secret, character) {
    Object.assign(state, { step: 'window', actor: character });
  },
  contest(state, secret, character) {
    Object.assign(state, {
      step: 'bids',
      contester: character,
      actorFace: d6(),
      contesterFace: d6(),
    });
  },
  seal(state, secret, amount) {
    secret.bid = amount;
    state.step = 'sealed';
  },
  reveal(state, secret, amount) {
    const [actor, contester] = [state.characters[state.actor], state.characters[state.contester]];
    actor.energy = (actor.energy + 13 - secret.bid) % 13;
    contester.energy = (contester.energy + 13 - amount) % 13;
    if (state.actorFace + secret.bid > state.contesterFace + amount)
      contester.health = (contester.health + 13) % 17;
    Object.assign(state, { step: 'turn', actorBid: secret.bid, contesterBid: amount });
  },
};
