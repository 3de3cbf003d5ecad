import { describe, expect, it } from 'vitest';
import { DROWNED_BELL } from '../../testing/adventures.ts';
import { found } from '../../testing/found.ts';

const sceneOf = async (text: string) => (await found(text)).scenes[0];
const titlesOf = async (files) => (await found(files)).scenes.map(({ title }) => title);
const block = (kind: string, yaml: string) => `\`\`\`${kind}\n${yaml}\n\`\`\`\n`;

it('finds every part of the example', async () => {
  expect(await found(DROWNED_BELL)).toMatchObject({
    title: 'The Drowned Bell',
    setting: 'fantasy',
    problems: [],
    introduction: { read: '', notes: expect.stringMatching(/^Someone has sold.*boat\.$/) },
    scenes: [
      {
        title: 'Ambush at the docks',
        read: 'The tide is out and the lamps are lit. One boat shows no light, and rides low in the water.',
        notes: '[[Orla]] will bargain if Krell falls. She has the key to [[The crypt|the crypt]].',
        zones: ['The quay', 'The gangplank', 'The mast'],
        clocks: [{ title: 'The watch arrives', segments: 4 }],
        handouts: [
          {
            title: 'The bill of lading',
            text: 'One crate of *church brass*, to be paid for on delivery.',
          },
        ],
        characters: [
          { name: 'Orla', side: 'foe', rank: 'elite', face: { emblem: 'pirate-captain' } },
          { name: 'Krell', sheets: { contests: { attributes: { brawn: 5 } } } },
          { name: 'Thug', count: 3, rank: 'minion' },
        ],
        tables: [
          {
            title: 'What is in the crate?',
            die: 'd6',
            rows: [
              { from: 1, to: 3, text: 'Salt fish' },
              { from: 4, to: 5 },
              { from: 6, to: 6 },
            ],
          },
        ],
      },
      {
        title: 'The crypt',
        notes: '> [!warning] If they brought no light\n> The Abbess is already here.',
        characters: [
          { name: 'Abbess Corvane', side: 'neutral', secret: 'She sold the clapper herself.' },
        ],
        items: [{ name: 'A silver key', about: 'Cold, whatever the weather.' }],
      },
    ],
  });
});

describe('what is hidden from a reader stays in the notes', () => {
  it.each([
    'MARK\n\n> Seen.',
    '> Seen. <!-- MARK -->',
    '> Seen. %%MARK%%',
    '> %%MARK%% Seen.',
    '> Seen.\n> %%\n> MARK\n>\n> MARK\n> %%',
    '> Seen.\n> <!--\n>\n> MARK\n>\n> -->',
    '> Seen.\n\n%%\n\n> MARK\n\n## MARK\n\n## MARK\n%%',
    '> Seen.\n\nA cue <!-- and\n\n> MARK\n\n-->',
    '> Seen. %% MARK\n\n> MARK',
    '> Seen. %% a ` %% %% MARK ` %%',
    '> Seen.\n\n> [!gm]\n> a %% b\n\n> c %% MARK',
    '> Seen.\n\n<details>\n<summary>More</summary>\n\n> MARK\n\n</details>',
    '> Seen.\n\n<aside>\n\n> MARK\n\n</aside>',
    '> Seen.\n\n<div hidden><div></div>\n\n> MARK\n\n</div>',
    '> Seen. <span style="display: none">MARK</span>',
    '> Seen. <span class=spoiler>MARK</span>',
    '> Seen. <secret>MARK</secret>',
    '> Seen. <script>MARK</script>',
    '> <abbr title="MARK">Seen.</abbr>',
    '> Seen. <img alt="MARK" src="x">',
    '> Seen. <% MARK %>{>> MARK <<}',
    '> Seen.\n> > [!note]- MARK\n> > MARK',
    '> Seen.\n> > > [!quote]\n> > > MARK',
    '> Seen.\n>\n> - > [!secret]\n>   > MARK',
    '> Seen.\n> [!secret]\n> MARK',
    '> Seen.\n\n> [!quote]- Folded\n> MARK',
    '> Seen.\n\n> [!NOTE]\n> MARK',
    '> Seen.\n\n>\n> %%a%% [!gm|wide]\n> MARK',
    '> Seen.\n\n> **[!gm]** MARK',
    '> Seen.\n\n> \\[!gm\\]\n> MARK',
    '> Seen.\n\n>!MARK!<',
    '> Seen.\n\n- A toggle\n\n  > MARK',
    '> [!read] If MARK\n> Seen.',
    '> Seen.\nMARK',
    '> Seen.\n>\n> [a]: https://example.com "MARK"',
    '> Seen.\n>\n> [//]: # (MARK)',
    '> [Seen.](https://example.com/MARK "MARK")',
    '> [Seen.](The MARK note.md)',
    '> [Seen.][MARK]\n\n[MARK]: https://example.com',
    '> [[MARK|Seen.]]',
    '> [[MARK/Seen.#MARK]]',
    '> Seen. ![[MARK]]',
    '> Seen. ![MARK](https://example.com/a.png)',
    '> Seen.^[MARK [[a]]]',
    '> Seen.[^MARK]\n>\n> [^MARK]: MARK and more',
    '> Seen.\n> ```dataview\n> MARK\n> ```',
    '> Seen.\n> ```character\n> name: Orla\n> secret: MARK\n> ```',
  ])('%j', async (text) => {
    const { read, notes, title } = await sceneOf(text);
    expect({ read, title }).toEqual({ read: 'Seen.', title: 'notes' });
    expect(notes).toContain('MARK');
  });

  it('in a title, a handout, a zone, a clock, a table and a description too', async () => {
    const hidden = '%%MARK%%<!-- MARK -->';
    const { notes, ...rest } = await sceneOf(
      [
        `# [[MARK|The quay]] ${hidden}`,
        `> [!handout] A letter ${hidden}\n> Come. ${hidden}\n>\n> | a |\n> | - |\n> | b | MARK |`,
        `> [!zones]\n> - Mast ${hidden}\n> - Hold: MARK`,
        `> [!clock] Dawn (6) ${hidden}\n> MARK`,
        `| d2 | Luck |\n|-|-|\n| 1-2 | Rain ${hidden} |`,
        block('character', `name: Orla ${hidden}\nabout: "[[MARK|Tall]]. ${hidden}" # MARK`),
        block('item', `name: Key\nabout: Cold. ${hidden}`),
      ].join('\n\n'),
    );
    expect(JSON.stringify(rest)).not.toContain('MARK');
    expect(rest).toMatchObject({
      title: 'The quay',
      handouts: [{ title: 'A letter', text: 'Come.\n\n| a |\n| - |\n| b |' }],
      zones: ['Mast', 'Hold'],
      clocks: [{ title: 'Dawn', segments: 6 }],
      characters: [{ name: 'Orla', about: 'Tall.' }],
      items: [{ about: 'Cold.' }],
    });
    expect(notes).toContain('Hold: MARK');
  });

  it('and what is in plain sight reaches the players as it was written', async () => {
    const text = 'A **bell**, `50%% <!--`.\nA second line.\n\n- one\n- two\n\n> An echo';
    expect((await sceneOf(text.replace(/^/gm, '> '))).read).toBe(text);
    expect((await sceneOf('> [!quote]\n> One.\n\nA cue.\n\n> Two [[Orla]].')).read).toBe(
      'One.\n\nTwo Orla.',
    );
  });
});

describe('scenes', () => {
  it('begin at the shallowest heading that repeats', async () => {
    const report = await found('# Salt\n\nHello.\n\n## A\n\n### a\n\n### b\n\n## B\n\n### c');
    expect(report).toMatchObject({ title: 'Salt', introduction: { notes: 'Hello.' } });
    expect(report.scenes.map(({ title }) => title)).toEqual(['A', 'B']);
    expect(await titlesOf('## A\n\n## B\n\n# Appendix')).toEqual(['A', 'B', 'Appendix']);
    expect(await titlesOf('One\n===\n\nText\n\nTwo\n===\n\n```\n# Code\n```')).toEqual([
      'One',
      'Two',
    ]);
  });

  it('are otherwise the files, in the order of their names', async () => {
    const files = {
      'Salt/10 Tower.md': 'a',
      'Salt/2 Crypt.md': '# The crypt\n\nb',
      'Salt/3 Empty.md': '',
    };
    expect(await titlesOf(files)).toEqual(['The crypt', '10 Tower']);
    expect((await found(files)).title).toBe('Salt');
  });

  it('have their first picture as a backdrop, but not one that is hidden or on the web', async () => {
    const text =
      '%%![[a.png]]%%\n\n> [!gm]\n> ![[a.png]]\n\n![](https://example.com/a.png)\n\n![[Quay é.png|300]] Look.\n\n![The map](art/my map.png)';
    const files = { 'notes.md': text, 'a.png': 'a', 'art/quay é.png': 'b', 'art/my map.png': 'c' };
    expect(await found(files)).toMatchObject({
      problems: [],
      scenes: [
        { backdrop: 'art/quay é.png', pictures: [{ title: 'The map', picture: 'art/my map.png' }] },
      ],
    });
  });
});

it('names the file and line of each mistake, and imports the rest', async () => {
  const text = [
    '> Seen.',
    block('character', 'name: Orla\nrank: huge\nsecrets: kept'),
    block('character', 'name: Krell\nabout: Says: hello'),
    block('character', 'name: Nim\ncontests: { attributes: { brawn: 500 } }'),
    '> [!clock] Dawn (99)\n',
    '| d4 | Luck |\n|-|-|\n| 1-3 | Rain |\n',
    '![](gone.png)',
  ].join('\n');
  const { problems, scenes } = await found({ 'a.md': text, 'b.md': Buffer.from('café', 'latin1') });
  expect(problems.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([
    'a.md:4 "rank" must be one of: minion, regular, elite, boss.',
    expect.stringMatching(/^a.md:5 "secrets" is not one of: name, /),
    expect.stringMatching(/^a.md:10 This character cannot be read.*Put quotes/),
    expect.stringMatching(/^a.md:15 In the sheet for contests: /),
    'a.md:18 Segments must be a whole number from 2 to 12.',
    'a.md:20 The table has no row for a roll of 4.',
    expect.stringMatching(/^a.md:24 The picture "gone.png" is not among the files/),
    expect.stringMatching(/^b.md:1 This is not UTF-8/),
  ]);
  expect(scenes).toMatchObject([
    { read: 'Seen.', characters: [{ name: 'Orla' }, { name: 'Nim' }] },
  ]);
  for (const kept of ['secrets: kept', 'Says: hello', 'Dawn (99)'])
    expect(scenes[0].notes).toContain(kept);
});

it('bounds the aliases and the depth of YAML', async () => {
  const bomb = [...'bcdefgh'].map(
    (key, at) => `${key}: &${key} [${`*${'abcdefg'[at]},`.repeat(9)}]`,
  );
  for (const yaml of [
    ['a: &a [x]', ...bomb].join('\n'),
    `a: ${'['.repeat(3500)}${']'.repeat(3500)}`,
    'a: &a [*a]',
  ])
    expect((await found(block('character', `name: Orla\n${yaml}`))).problems).toMatchObject([
      { message: expect.stringMatching(/alias count|nested more than/) },
    ]);
});

it('keeps a quotation that the scene has no room for as a handout', async () => {
  const { problems, scenes } = await found(`> Short.\n\n> ${'Long. '.repeat(400)}`);
  expect(scenes).toMatchObject([
    { read: 'Short.', handouts: [{ text: 'Long. '.repeat(400).trim() }] },
  ]);
  expect(problems).toMatchObject([{ line: 3 }]);
});

describe('the same adventure', () => {
  it('as Windows saves it', async () => {
    expect(await found(`\ufeff${DROWNED_BELL.replaceAll('\n', '\r\n')}`)).toEqual(
      await found(DROWNED_BELL),
    );
  });

  it('with spaces that do not break after its marks', async () => {
    const typed = DROWNED_BELL.replace(/^(##|>|name:) /gm, '$1\xa0');
    expect(await found(typed)).toEqual(await found(DROWNED_BELL));
  });

  it('as Notion exports it', async () => {
    const id = ' 0123456789abcdef0123456789abcdef';
    const notion = await found({
      [`Salt${id}.md`]: `# Salt\n\n[The quay](Salt%20${id.trim()}/The%20quay%20${id.trim()}.md)`,
      [`Salt${id}/The quay${id}.md`]: `# The quay\n\n![Untitled](The%20quay%20${id.trim()}/Untitled%201.png)\n\n> One\nTwo\n> \n\n<aside>\n💡 Careful.\n\n</aside>`,
      [`Salt${id}/The quay${id}/Untitled 1.png`]: 'a',
    });
    const clean = await found({
      'Salt.md': '# Salt\n\n[[The quay]]',
      'Salt/The quay.md': '![[a.png]]\n\n> One\n> Two\n\n> [!note]\n> 💡 Careful.',
      'a.png': 'a',
    });
    expect(notion.scenes[1].backdrop).toMatch(/Untitled 1.png$/);
    notion.scenes[1].backdrop = 'a.png';
    expect(notion).toEqual(clean);
  });
});
