import { readFileSync } from 'node:fs';
import { SETTING_IDS } from '@riposte/engine';
import { SHIPPED } from '@riposte/engine/setting';
import { expect, it } from 'vitest';
import { shippedSetting } from '../built.ts';
import { readSetting, textOfYaml } from './reading.ts';

const sourceOf = (id) => readFileSync(shippedSetting(id), 'utf8');
const SPACE = sourceOf('space');
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

it.each(SETTING_IDS)('the engine has %s as its YAML now reads (npm run settings)', (id) => {
  expect(readSetting(sourceOf(id)).file).toEqual(SHIPPED[id]);
});

it.each(
  Object.entries({
    'a mark and CRLF': Buffer.from(`\ufeff${SPACE.replaceAll('\n', '\r\n')}`),
    'no-break spaces': Buffer.from(SPACE.replaceAll(': ', ':\u00a0')),
    'UTF-16': Buffer.from(`\ufeff${SPACE}`, 'utf16le'),
    'trailing spaces and a document marker': Buffer.from(`---\n${SPACE.replaceAll('\n', '  \n')}`),
    "a system's name for its key": Buffer.from(SPACE.replace('twin-dice:', 'Twin Dice:')),
  }),
)('reads the same with %s', (_, bytes) => {
  expect(readSetting(textOfYaml(bytes)).file).toEqual(SHIPPED.space);
});

it('takes whatever a file leaves out from the setting that it extends', () => {
  const { file } = readSetting(
    'name: Deep\nextends: space\nwords:\ncontests:\n  words: { energy: air, brawn: brawn }',
  );
  const { brawn, ...words } = SHIPPED.space.contests.words;
  const contests = { ...SHIPPED.space.contests, words: { ...words, energy: 'air' } };
  expect(file).toEqual({ ...SHIPPED.space, name: 'Deep', extends: 'space', contests });
});

it.each([
  ['look: space', 'look: [space', /./, 'words:'],
  ['energy: power', 'enrgy: power', /"enrgy" does not belong/],
  ['energy: power', `energy: ${'o'.repeat(25)}`, /keep it to 24/],
  ['die: 4, damage: 6', 'die: 4, damage: 600', /Damage must be a whole number from 0 to 50/],
  ['weapons: [ram]', 'weapons: [constructor]', /The Salvager needs "constructor"/],
  ['emblem: eyepatch', 'emblem: eye-patch', /no such emblem/],
  ['yank an air hose: 5-6', 'yank an air hose: 5-7', /within 1 to 6/],
  ['Patch, Rig', 'Patch, fight', /a name of its own/],
  ['attacks: [1]', 'attacks: [7]', /from 1 to 6/],
])('names the line of a mistake: %s as %s', (right, wrong, message, near = wrong) => {
  const text = SPACE.replace(right, wrong);
  const [mistake] = readSetting(text).mistakes;
  expect(mistake.message).toMatch(message);
  expect(mistake.line).toBeGreaterThanOrEqual(lineOf(text, wrong));
  expect(mistake.line).toBeLessThanOrEqual(lineOf(text, near));
});

const swollen = Array.from({ length: 9 }, (_, at) =>
  at ? `a${at}: &a${at} [${`*a${at - 1}, `.repeat(9)}]` : 'a0: &a0 [lol]',
).join('\n');

it.each([
  ['too long', `name: A\n#${'x'.repeat(70_000)}`, /longer than 70000/],
  ['deeply nested', `name: ${'['.repeat(30_000)}${']'.repeat(30_000)}`, /nested/],
  ['swollen by aliases', swollen, /alias/],
  ['a list', '- name: A', /Write lines/],
  ['empty', '', /name/],
  ['code', 'name: A\nwords: { coin: !!js/function [1] }', /must be text/],
])('refuses what is %s', (_, text, message) => {
  expect(readSetting(text).mistakes[0].message).toMatch(message);
});

it('keeps comments and the rest of the text through an edit', () => {
  const edit = (text, path, value) => readSetting(text, [{ path, value }]);
  const { yaml, file } = edit(SPACE, ['contests', 'words', 'energy'], 'air: thin');
  expect(file.contests.words.energy).toBe('air: thin');
  expect(yaml).toContain('# Each spends 15 points');
  for (const text of ['name: A', 'name: A\nTwin Dice:', 'name: A\nTwin Dice:\n  words:'])
    expect(edit(text, ['twin-dice', 'words', 'calm'], 'icy').file['twin-dice'].words).toEqual({
      calm: 'icy',
    });
});
