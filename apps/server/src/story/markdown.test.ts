import { text } from 'node:stream/consumers';
import { initialState } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import fc from 'fast-check';
// A second opinion, which speaks GitHub's dialect and filters nothing.
import { marked } from 'marked';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, it } from 'vitest';
import { storyAsMarkdown } from './markdown.ts';

const said = (text, name = 'Wren') => ({ type: 'said', name, text });

/** The export of a log with one event to a commit, and a commit to a page. */
function exportOf(events, onRead = () => {}) {
  async function* pages() {
    for (const [index, event] of events.entries()) {
      onRead(index);
      yield [{ seq: index + 1, events: [['everyone', event]] }];
    }
  }
  const [system] = systems;
  const undos = events.filter(({ type }) => type === 'stepUndone').length;
  const state = { ...initialState(system), seq: events.length, undos };
  return storyAsMarkdown({ log: { pages } }, { id: 'a', system, state, seat: 's0' });
}
const markdownOf = (...events) => text(exportOf(events));

/** Whatever either renderer would link to, fetch or pass on as HTML. */
function liveIn(markdown) {
  const live = new Set();
  function visit(node) {
    if (/^(link|image|html|def)/.test(node.type)) {
      const isBare = node.raw !== undefined && !/^[[<]/.test(node.raw);
      live.add(node.type === 'link' && !isBare ? (node.url ?? node.href) : `a live ${node.type}`);
    }
    node.children?.forEach(visit);
  }
  visit(fromMarkdown(markdown));
  marked.walkTokens(marked.lexer(markdown), visit);
  return [...live];
}

it.each([
  '[x](javascript:alert(1))',
  '[x](JaVaScRiPt:alert(1))',
  '[x](&#106;avascript&colon;alert(1))',
  '[x](<java\tscript:alert(1)>)',
  '[x](data:text/html,hello) [y](vbscript:msgbox) [z](file:///etc/hosts)',
  '[x](//elsewhere.test/share) [y](../notes.md)',
  '<javascript:alert(1)>',
  '[x][y]\n\n[y]: javascript:alert(1)',
  '![x](javascript:alert(1)) <img src=x onerror=alert(1)>',
  '<script>\nalert(1)\n</script>',
  'See http://elsewhere.test, www.elsewhere.test or wren@elsewhere.test.',
  'See [www](x).elsewhere.test and http&colon;//elsewhere.test',
  '`a|<img src=x>`\n-|-',
  '*a*\n:-',
  `${'>'.repeat(1900)} [x](javascript:alert(1))`,
])('speech and names that would be live are only text: %#', async (typed) => {
  expect(liveIn(await markdownOf(said(typed), said('Hello.', typed)))).toEqual([]);
});

it("a link's definition serves its own message and no other", async () => {
  const markdown = await markdownOf(
    said('The [map] is here.'),
    said('My [map].\n\n[map]: https://elsewhere.test/'),
  );
  expect(markdown).toContain('> The \\[map] is here.');
  expect(markdown).toContain('> My [map](https://elsewhere.test/).');
});

it('keeps the markup that the screen shows, and makes a picture a link', async () => {
  const typed =
    '**Run**, *now*: `a < b`, [the map](https://a.test/?b=1) and <https://b.test>\n\n1. One';
  const markdown = await markdownOf(said(typed), said('![it](https://c.test)'));
  expect(markdown).toContain(typed.replace(/^/gm, '> ').replace('> \n', '>\n'));
  expect(liveIn(markdown)).toEqual(['https://a.test/?b=1', 'https://b.test', 'https://c.test']);
});

it('keeps a table a table, with its cells as harmless as any speech', async () => {
  const markdown = await markdownOf(
    said('Loot | gp\n:-|-:\n**Rope** `a\\|b` | <b>1\n[x](javascript:a) | 2'),
  );
  const [{ header, align, rows }] = marked.lexer(markdown).at(-1).tokens;
  expect([header, ...rows].map((row) => row.map(({ text }) => text))).toEqual([
    ['Loot', 'gp'],
    ['**Rope** `a|b`', '\\<b>1'],
    ['x', '2'],
  ]);
  expect([align, liveIn(markdown)]).toEqual([['left', 'right'], []]);
});

it('does not fill out a table whose short rows would come to thousands of cells', async () => {
  const typed = `${'a|'.repeat(200)}\n${'-|'.repeat(200)}${'\na'.repeat(500)}`;
  expect((await markdownOf(said(typed))).length).toBeLessThan(3 * typed.length);
});

it('names who does a /me, and marks an edit', async () => {
  expect(await markdownOf({ ...said('bows *low*', '*Wren'), emote: true, edited: 9 })).toContain(
    '**\\*Wren** (edited)\n\n> \\*Wren bows *low*',
  );
});

it('whatever is typed, only a link to the web is live', async () => {
  const parts = fc.constantFrom(
    ...[
      '[',
      ']',
      '(',
      ')',
      '<',
      '>',
      '!',
      '`',
      '``',
      '```',
      '*',
      '**',
      '_',
      '\\',
      '|',
      '-|-',
      'a|b\n-|-\n',
      '~~~',
    ],
    ...['\n', '\n\n', '\r', ' ', '    ', '"', '- ', '# ', ':', '&lt;', '&#96;', 'a', 'www', '.'],
    ...['[a]', '[a]: ', '](javascript:a)', '](https://a.test)', 'javascript:a', '<img src=a>'],
    ...['<javascript:a>', '<https://a.test>', 'www.b.test', 'a@b.test', 'http://b.test'],
  );
  const typed = fc.array(parts, { minLength: 1, maxLength: 14 }).map((some) => some.join(''));
  await fc.assert(
    fc.asyncProperty(typed, typed, typed, async (first, second, name) => {
      const live = liveIn(await markdownOf(said(first), said(second, name)));
      expect(live.filter((link) => !/^(https?|mailto):/.test(link))).toEqual([]);
    }),
    { numRuns: 500, seed: 2 },
  );
});

it('strikes a step that is undone much later, and holds no more of the story than it is writing', async () => {
  const events = [
    { type: 'narratorStoodIn', names: ['Wren'] },
    ...Array.from({ length: 50 }, () => said('Wait.')),
    { type: 'stepUndone', step: 1 },
  ];
  let lastRead;
  const pieces = exportOf(events, (index) => (lastRead = index));
  await pieces.next();
  expect((await pieces.next()).value).toBe('\n~~The narrator decides for Wren.~~\n');
  expect(lastRead).toBe(0);
});
