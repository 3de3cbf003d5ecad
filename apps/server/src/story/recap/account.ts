// A session's lines, told in order as paragraphs of Markdown under the titles of their scenes.
import { setImmediate } from 'node:timers/promises';
import {
  FIRST_NARRATOR,
  LIMITS,
  listed,
  phrases,
  type JournalEntry,
  type StoryLine,
} from '@riposte/engine';
import { clipped } from '@riposte/engine/prep';
import { inert, plain, quoted } from '../inert.ts';

const [OPENING, EXCERPT] = [420, 200];
const CUT = '*The rest is in the story.*';

const sentence = (text: string) => (/[\p{L}\p{N})]$/u.test(text) ? `${text}.` : text);

/** Whole sentences from the start of a text, if any fit. */
function openingOf(text: string, most: number): string {
  if (text.length <= most) return text;
  return /^.*[.!?]["”’*_]*(?=\s)/s.exec(text.slice(0, most))?.[0] ?? clipped(text, most);
}

/** "is down" and "dies", said of several. */
const ofSeveral = (does: string) =>
  does.replace(/^\w+/, (verb) => ({ is: 'are', goes: 'go' })[verb] ?? verb.replace(/s$/, ''));

/** Those to whom the same thing happened share a sentence, at the first one's place. */
function paragraphOf(lines: StoryLine[]): string {
  const fates = new Map<string, Set<string>>();
  const parts = lines.flatMap(({ befalls, gist, text }) => {
    if (!befalls) return () => sentence(gist ?? text);
    const [does, ...who] = befalls;
    const earlier = fates.get(does);
    const names = earlier ?? new Set();
    fates.set(does, names);
    for (const name of who) names.add(name);
    return earlier ? [] : () => `${listed([...names])} ${names.size > 1 ? ofSeveral(does) : does}.`;
  });
  return plain([...new Set(parts.map((told) => told()))].join(' '));
}

/** Narration is the account's own voice. Anyone else is quoted. */
function starred({ text, lead = '', who, message }: StoryLine): string {
  if (message?.doer) return inert(`${plain(message.doer)} ${text}`);
  if (lead === FIRST_NARRATOR) return inert(text);
  return quoted(`**${plain(who?.name ?? lead)}:** ${text}`);
}

function canon(line: StoryLine, { author, label, title, text }: JournalEntry): string {
  const how =
    line.kind === 'result' || label
      ? `It is now ${label === 'Detail' ? 'so' : `part of the ${plain(label ?? 'story')}`}`
      : `${plain(author)} writes in the journal`;
  const told = [`${how}: **${plain(sentence(title))}**`, openingOf(text, EXCERPT)];
  return inert(phrases(...told).join(' '));
}

type Journal = Map<string, JournalEntry>;

function* blocksOf(lines: StoryLine[], journal: Journal): Generator<string> {
  const lastOfEntry = new Map(lines.map((line) => [line.entry, line]));
  const subjectOf = ({ recap }: StoryLine) =>
    recap === 'met' || recap === 'loot' ? recap : 'deeds';
  let run: StoryLine[] = [];
  const sharesFate = ({ befalls }: StoryLine) =>
    befalls && run.some((other) => other.befalls?.[0] === befalls[0]);
  const isAnotherPerson = ({ recap, who }: StoryLine) =>
    recap === 'met' && who && run.some((other) => other.who && other.who.name !== who.name);
  function* paragraph() {
    if (run.length) yield paragraphOf(run);
    run = [];
  }

  for (const line of lines) {
    const entry = line.recap === 'canon' && journal.get(line.entry ?? '');
    if (entry && lastOfEntry.get(line.entry) !== line) continue;
    // What holds for one scene only, such as a locked door, is no part of the canon.
    if (entry && entry.label && entry.about?.kind === 'scene' && line.kind !== 'result') continue;
    const standsAlone = entry || line.message || line.recap === 'scenes';
    const last = run.at(-1);
    // A fight's opening begins a paragraph, and its ending closes one.
    const isOver = last?.recap === 'contests' && last.kind !== 'heading';
    if (
      standsAlone ||
      line.kind === 'heading' ||
      isOver ||
      (isAnotherPerson(line) && !sharesFate(line)) ||
      (last && subjectOf(last) !== subjectOf(line))
    )
      yield* paragraph();

    if (entry) yield canon(line, entry);
    else if (line.message) yield starred(line);
    else if (line.recap !== 'scenes') run.push(line);
    else {
      yield `## ${plain(line.text)}`;
      if (line.kind === 'scene' && line.lead) yield inert(openingOf(line.lead, OPENING));
    }
  }
  yield* paragraph();
}

/** No longer than the narrator could write, so that it can always be edited. */
export async function accountOf(lines: StoryLine[], journal: Journal): Promise<string> {
  const blocks: string[] = [];
  let room = LIMITS.note - CUT.length;
  for (const block of blocksOf(lines, journal)) {
    room -= block.length + 2;
    if (room < 0) return [...blocks, CUT].join('\n\n');
    if (block) blocks.push(block);
    // Parsing speech can be slow.
    await setImmediate();
  }
  return blocks.join('\n\n');
}
