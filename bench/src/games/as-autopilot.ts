// Twin Dice and Action Matrix, with every seat sending the moves that the autopilot would make.
import { castOf, idsOf, known, promptsOf, type View } from '@riposte/engine';
import { startingPart } from '@riposte/engine/setting';
import { systems } from '@riposte/engine/systems';
import { exampleSheets, type SeededRandom } from '@riposte/engine/testing';
import { FOES, playersAt, type Game, type Move } from './game.ts';

export function playedAsAutopilot(id: string): (chance: SeededRandom) => Game {
  const system = known(systems.find((one) => one.id === id));
  const readyMade = Object.keys(startingPart<{ readyMade: object }>(id).readyMade);
  const sheets = exampleSheets(id) as { role: string }[];
  const foes = sheets.filter(({ role }) => role === 'foe').slice(0, FOES);

  /** The fallen are replaced, and each fight has new foes. */
  function prepare(view: View, hasFought: boolean, chance: SeededRandom): Move {
    const { narrator, players } = view.campaign;
    const cast = castOf(view.play);
    const gone = cast.filter((one) => system.isOut(one) || (hasFought && one.role === 'foe'));
    if (gone.length) return [narrator, { type: 'removeCharacters', characters: idsOf(gone) }];
    const idle = playersAt(view).find((seat) => !cast.some(({ id }) => players[id] === seat.id));
    if (idle)
      return [
        idle.id,
        { type: 'takeReadyMade', name: idle.name, readyMade: chance.pick(readyMade) },
      ];
    return cast.some(({ role }) => role === 'foe')
      ? [narrator, { type: 'startFight', characters: idsOf(cast) }]
      : [narrator, { type: 'bringInSheets', sheets: foes }];
  }

  return (chance) => {
    let hasFought = false;
    function nextMove(view: View): Move {
      const wasFighting = hasFought;
      hasFought = view.play.fight !== null;
      if (!hasFought) return prepare(view, wasFighting, chance);
      const asked = known(promptsOf(system, view).find(({ optional }) => !optional));
      const move = known(system.autopilot?.answer(view, asked, chance));
      return [asked.seat, { ...move, prompt: asked.id }];
    }
    return { id, rules: system, opening: () => [], nextMove };
  };
}
