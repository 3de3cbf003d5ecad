import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addresseesAt, mentionedIn } from './addressees.ts';
import { completionsOf } from './completions.ts';
import { emptyCampaign } from '../state.ts';
import { readTyped } from './typed.ts';

const PEOPLE = {
  gm: 'Maren',
  bram: 'Bram',
  ann: 'Ann',
  marie: 'Ann Marie',
  obrien: 'O’Brien',
  taro: '山田太郎',
  zoe: 'Zoe',
  zoë: 'Zoë',
};
const CAST = [
  ['Drizzt Do’Urden', 'bram'],
  ['Bram the Bold', 'bram'],
  ['The Grey Mouser', 'ann'],
  ['Sir Kay', 'ann'],
  ['Sir Bors', 'taro'],
  ['Maren', 'obrien'],
  ['Guard 1', undefined],
];
const addressees = addresseesAt(
  {
    ...emptyCampaign,
    narrator: 'gm',
    seats: Object.fromEntries(Object.entries(PEOPLE).map(([id, name]) => [id, { id, name }])),
    players: Object.fromEntries(CAST),
  },
  CAST.map(([name]) => ({ id: name, name })),
);
const read = (text) => readTyped(text, { narrator: 'gm', addressees });

describe('the message box', () => {
  it.each([
    ['/w Bram run', 'bram'],
    ['  /W bram, run', 'bram'],
    ['\\w Bram run', 'bram'],
    ['/ w Bram run', 'bram'],
    ['//w Bram: run', 'bram'],
    ['／ｗ　Ｂｒａｍ　run', 'bram'],
    ['\u200b\n/w\u00a0@Bram\nrun', 'bram'],
    ['/whisper Bram the Bold run', 'bram'],
    ["/tell drizzt do'urden run", 'bram'],
    ['/msg Drizzt run', 'bram'],
    ['/w Ann run', 'ann'],
    ['/w “Ann Marie” run', 'marie'],
    ['/w [ann marie] run', 'marie'],
    ["/w 'O'Brien' run", 'obrien'],
    ['/w 山田太郎 run', 'taro'],
    ['/w gm run', 'gm'],
    ['/w narrator run', 'gm'],
    ['/w Guard 1 run', 'gm'],
    ['/gm run', 'gm'],
  ])('whispers %j to one seat', (typed, seat) => {
    expect(read(typed)).toEqual({ type: 'say', text: 'run', to: [seat] });
  });

  it.each([
    ['/w "Ann" Marie lies', { text: 'Marie lies', to: ['ann'] }],
    ['/w Ann, Marie lies', { text: 'Marie lies', to: ['ann'] }],
    ['/me bows', { text: 'bows', emote: true }],
    ['/w Bram /em winks', { text: 'winks', emote: true, to: ['bram'] }],
    ['/say /w Bram whispers', { text: '/w Bram whispers' }],
    ['"Tell Bram I am here"', { text: '"Tell Bram I am here"' }],
    ['@gm tell Bram', { text: '@gm tell Bram' }],
    ['Tell Bram to run', { text: 'Tell Bram to run' }],
    ['GM, is it 5 pm?', { text: 'GM, is it 5 pm?' }],
    ['...well, see /w/index', { text: '...well, see /w/index' }],
    ['Whisper softly, w/ care', { text: 'Whisper softly, w/ care' }],
    ['\\*sigh\\* and/or a player / gm talk', { text: '\\*sigh\\* and/or a player / gm talk' }],
  ])('says %j', (typed, said) => {
    expect(read(typed)).toEqual({ type: 'say', ...said });
  });

  it.each([
    ['/r2d6', '2d6', undefined],
    ['/ROLLd20+1', 'd20+1', undefined],
    ['/gmroll d20 adv', 'd20 adv', ['gm']],
    ['\\gr 4dF', '4dF', ['gm']],
    ['/sr d6', 'd6', []],
    ['/w Bram /r d6', 'd6', ['bram']],
  ])('rolls %j', (typed, notation, to) => {
    expect(read(typed)).toEqual({ type: 'rollNotation', notation, to });
  });

  it.each([
    ['/w Ann Marie lies', /fits Ann and Ann Marie/],
    ['/w Sir run', /fits Sir Kay and Sir Bors/],
    ['/w Maren run', /More than one is called Maren/],
    ['/w "Zoe" run', /More than one is called Zoë/],
    ['/w Brma run', /name of someone/],
    ['/w Br run', /name of someone/],
    ['/w "Ann Marie run', /name of someone/],
    ['/w the door is trapped', /name of someone/],
    ['/w', /name of someone/],
    ['/w Bram', /Add what/],
    ['/w Bram /w Ann run', /only once/],
    ['/wBram run', /no \/wBram/],
    ['\\wisper Bram run', /no \/wisper/],
    ['/ц Bram run', /no \/ц/],
    ['/dm Bram run', /no \/dm/],
    ['/constructor', /no \/constructor/],
    ['w Bram run', /looks private/],
    ['w/ Bram run', /looks private/],
    ['whisper gm run', /looks private/],
    ['?w Brma run', /looks private/],
    ['7w Bram run', /looks private/],
    ['・ｗ Bram run', /looks private/],
    ['ok/w Bram run', /looks private/],
    ['Hello\n/w Brma run', /looks private/],
    ['/me /w Bram winks', /looks private/],
    ['/r d20 # /w gm stealth', /looks private/],
    ['.gmroll d20', /looks private/],
    ['?gm I steal it', /looks private/],
    ['gm/ I steal it', /looks private/],
    ['I steal it /gm', /looks private/],
    ['?msg Brma run', /looks private/],
    ['pm Bram run', /looks private/],
    ['?wBram run', /looks private/],
    ['w Brma run', /looks private/],
    ['(/w Bram) run', /looks private/],
  ])('sends %j to nobody, and says why', (typed, problem) => {
    expect(read(typed)).toMatchObject({ type: 'unclear', problem: expect.stringMatching(problem) });
  });

  it('never makes public anything that starts as a whisper does', () => {
    const gap = fc.constantFrom('', ' ', '\n', '\u00a0', '\u3000', '\u200e', '\ufeff');
    const slash = fc.constantFrom('/', '//', '\\', '／', '＼', '/\\', '\\/');
    const rest = fc.array(fc.constantFrom(...'Ann Marie " , /me /r /say d6 x @'.split(' '), ' '));
    fc.assert(
      fc.property(gap, slash, gap, fc.constantFrom(...'wWｗ'), rest, (...parts) => {
        const { type, to } = read(parts.flat().join(''));
        expect(type === 'unclear' || to?.length === 1).toBe(true);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it.each([
    ["@bram's turn, (@GM)", ['bram', 'gm']],
    ["@Ann Marie and @o'brien!", ['marie', 'obrien']],
    ['@Ann, @Drizzt', ['ann', 'bram']],
    ['＠山田太郎さん', ['taro']],
    ['@Anna @Brambles wren@bram.test @ Bram @the', []],
  ])('finds whom %j names', (text, seats) => {
    expect(mentionedIn(text, addressees)).toEqual(seats);
  });

  it('offers the narrator under one name before anything is typed', () => {
    const labels = completionsOf('/w ', addressees).map(({ label }) => label);
    expect(labels.filter((label) => /^(Narrator|GM|DM)$/.test(label))).toEqual(['Narrator']);
  });

  it.each([
    ['/', ['/w ', '/me ', '/roll ', '/gmroll ']],
    ['/w an', ['/w "Ann" ', '/w "Ann Marie" ']],
    ["/W o'", ['/w O’Brien ']],
    ['/w "Ann" ', []],
    ['/w g', ['/w "The Grey Mouser" ', '/w "Guard 1" ', '/w GM ']],
    ['Ask @mou', ['Ask @The Grey Mouser ']],
    ['/w gm ask @Ann ', ['/w gm ask @Ann Marie ']],
    ['@O’Brien ', []],
    ['wren@b', []],
    ['meet @ ', []],
  ])('completes %j', (before, texts) => {
    expect(completionsOf(before, addressees).map(({ text }) => text)).toEqual(texts);
  });
});
