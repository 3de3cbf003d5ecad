import { describe, expect, it } from 'vitest';
import { SETTING_IDS, settingFor, SHIPPED } from '#setting';
import { publicView } from '../../../assembly/autopilot.ts';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { Game, NARRATOR } from '../../../testing/game.ts';
import { fights } from '../fight/forecast.ts';
import { CONTESTS } from '../fight/presets.ts';
import { contests } from '../system.ts';
import { BY_SETTING, CREATURES } from './lines.ts';

/** Two kins of a setting's bestiary meet. Gives what each character said, in order. */
function said(setting, kins, kind = 'fight') {
  const game = new Game(contests, [], 1);
  if (setting !== 'fantasy') game.send(NARRATOR, { type: 'chooseSetting', setting });
  const { bestiary } = contests.foes(settingFor('contests', SHIPPED[setting]));
  const parties = kins.map((kin) => {
    game.send(NARRATOR, { type: 'bringInSheets', sheets: bestiary[kin].sheets });
    return { name: `Kin ${kin}`, members: Object.keys(game.play.characters).slice(-4) };
  });
  game.send(NARRATOR, { type: 'startContest', kind, parties });
  const lines = {};
  for (const random = new SeededRandom(1); !game.play.fight.outcome;) {
    const prompt = game.prompts.find(({ optional }) => !optional);
    const view = publicView(game.state);
    const answer = contests.autopilot.answer(view, prompt, random);
    if (answer.type === 'act') {
      (lines[prompt.who] ??= []).push(answer.words);
      expect(fights.answer(view, prompt, new SeededRandom(1)).words).toBeUndefined();
    }
    game.send(prompt.seat, { ...answer, prompt: prompt.id });
  }
  return lines;
}

const usesAny = (lines, pool) =>
  Object.values(lines)
    .flat()
    .some((line) =>
      pool.flat().some((own) => new RegExp(`^${own.replace(/{\w+}/g, '.+')}$`).test(line)),
    );

describe('C17 the autopilot’s words', () => {
  it.each(Object.keys(CONTESTS))('describe every move of a %s, never twice running', (kind) => {
    const lines = Object.values(said('fantasy', [0, 1], kind));
    for (const own of lines)
      own.forEach((line, index) => {
        expect(line).toMatch(/^[A-Z][^{}]+\S$/);
        expect(line).not.toBe(own[index - 1]);
      });
    expect(new Set(lines.flat()).size).toBeGreaterThan(lines.flat().length / 2);
  });

  it('are a beast’s for wolves, and not for smugglers', () => {
    const { 'Pack mother': wolf, 'Smuggler captain': captain } = said('fantasy', [0, 3]);
    const { attack } = CREATURES[0];
    expect([usesAny([wolf], attack), usesAny([captain], attack)]).toEqual([true, false]);
  });

  it.each(SETTING_IDS)('belong to %s, and to no other setting', (setting) => {
    const lines = said(setting, [0, 1]);
    expect(SETTING_IDS.filter((id) => usesAny(lines, Object.values(BY_SETTING[id])))).toEqual([
      setting,
    ]);
  });
});
