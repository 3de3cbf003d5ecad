import { describe, expect, it } from 'vitest';
import { withoutSections } from '../assembly/sections.ts';
import { stateFromJson, stateToJson } from '../assembly/snapshot.ts';
import { LIMITS } from '../kernel/limits.ts';
import { idsOf } from '../kernel/lists.ts';
import { Cellar, PIP } from '../systems/action-matrix/testing/cellar.ts';
import { NARRATOR } from '../testing/game.ts';
import { resultsOnShow } from './state.ts';

function rolled(times) {
  const game = new Cellar();
  for (let roll = 0; roll < times; roll++) game.roll([5]);
  return game;
}

describe('the ledger', () => {
  it('keeps the latest results of a scene that never ends', () => {
    const game = rolled(LIMITS.results + 1);
    expect(game.play.ledger).toHaveLength(LIMITS.results);
    expect(withoutSections(game.state).play.ledger).toEqual(game.play.ledger.slice(-12));
  });

  it('is closed by a new scene, but for the results still on the table', () => {
    const game = rolled(20);
    const results = idsOf(game.play.ledger);
    game.narrate({ type: 'startScene', title: 'The vault' });
    expect(idsOf(game.play.ledger)).toEqual(results.slice(-12));
    expect(game.refusal(NARRATOR, { type: 'voidResult', result: results[0] }).message).toMatch(
      /earlier scene/,
    );
  });

  it('shows no result of the scene before', () => {
    const game = rolled(3);
    expect(resultsOnShow(game.play)).toHaveLength(3);
    game.narrate({ type: 'startScene', title: 'The vault' });
    expect(resultsOnShow(game.play)).toEqual([]);
    game.roll([5]);
    expect(resultsOnShow(game.play)).toEqual([game.play.ledger[3]]);
  });

  it("voids a result once, and only at the narrator's word", () => {
    const game = rolled(1);
    const voiding = { type: 'voidResult', result: game.result.id };
    expect(game.refusal(PIP, voiding).code).toBe('forbidden');
    game.narrate(voiding);
    expect(game.refusal(NARRATOR, voiding).code).toBe('expired');
  });

  it('is written once in a snapshot, however many undo steps share it', () => {
    const game = rolled(300);
    const alone = stateToJson(game.state).length;
    for (let gold = 2; gold < 32; gold++)
      game.narrate({ type: 'editCharacters', characters: [game.bram.id], edits: { gold } });
    const json = stateToJson(game.state);
    expect(json.length).toBeLessThan(2 * alone);
    expect(stateFromJson(json)).toEqual(JSON.parse(JSON.stringify(game.state)));
  });
});
