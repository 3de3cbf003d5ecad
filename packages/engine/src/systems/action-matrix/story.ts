import type { ViewDefinition } from '#assembly';
import { diceShown, known, override, phrases, resultLine, say, type StoryLine } from '#kernel';
import { MIXED_RESULTS, THRESHOLD } from './checks/outcomes.ts';
import type { MatrixResult } from './events.ts';
import { factTold } from './facts.ts';
import { isDefence, ownSides } from './queries.ts';
import { cellsNamed, diceNamed, qualityName, type Setup } from './setup.ts';
import type { ActionMatrix } from './state.ts';
import { aboutOf, poolInWords, VERDICTS } from './wording.ts';

export function describeResult(result: MatrixResult, setup: Setup): StoryLine {
  const { sides, outcome, threshold, aim } = result;
  const [actor, opponent] = [known(sides[0]), sides[1]];
  const against = opponent
    ? ` against ${isDefence(aim) ? '' : `${opponent.name}'s `}${opponent.score}`
    : threshold === THRESHOLD
      ? ''
      : ` against ${threshold}`;
  // In an attack the boon is the second hit.
  const lore =
    outcome === 'boon' && aim.kind !== 'strike' ? actor.lore.map((lore) => ` ★ ${lore}`) : [];
  const pools = ownSides(result).map((side) => poolInWords(setup, side));
  return {
    kind: 'action',
    who: { id: actor.character, name: actor.name },
    lead: phrases(aboutOf(setup, result), pools.join(' against ')).join(' · '),
    text: `${actor.name} ${VERDICTS[outcome]}: ${actor.score}${against}.${lore.join('')}`,
    dice: sides.flatMap(({ pool, faces }) => faces.flatMap((rolled) => diceShown(pool, rolled))),
  };
}

function settingsTold(
  setup: Setup,
  {
    attacks,
    heals,
    words,
    array,
    actions,
    approaches,
    starPoints,
    gold,
    gentleFights,
    ...parts
  }: Partial<Setup>,
) {
  const named = (rows: number[]) =>
    rows.map((row) => qualityName(setup, row)).join(' or ') || 'no action';
  return phrases(
    array && `new characters are dealt ${diceNamed(array)}`,
    actions && `the actions are ${actions.join(', ')}`,
    approaches && `the approaches are ${approaches.join(', ')}`,
    attacks && `${named(attacks)} attacks`,
    heals && `${named(heals)} heals`,
    starPoints !== undefined && `starting star points ${starPoints}`,
    gold !== undefined && say(setup, `starting gold ${gold}`),
    gentleFights !== undefined && `perilous fights ${gentleFights ? 'off' : 'on'}`,
    ...Object.entries(parts).map(([part, on]) => `${say(setup, part)} ${on ? 'on' : 'off'}`),
  );
}

export const story: ViewDefinition<ActionMatrix>['story'] = {
  reported: factTold,
  setupChanged: ({ changes }, setup) =>
    override(`The narrator changes the table's rules: ${settingsTold(setup, changes).join('; ')}.`),
  mixedResultChosen: ({ name, choice }) =>
    resultLine(`${name}: ${MIXED_RESULTS[choice].toLowerCase()}.`),
  wounded: ({ wounding: { character: id, name, number, picked, drawn }, result }, setup) =>
    resultLine(`${name} takes ${say(setup, 'wound')} ${number}.`, {
      lead: phrases(
        picked.length && `Picked: ${cellsNamed(setup, picked)}`,
        drawn.length && `Drawn: ${cellsNamed(setup, drawn)}`,
      ).join('\n'),
      who: { id, name },
      recap: 'wounds',
      befalls: [say(setup, 'is wounded'), name],
      result,
    }),
};
