// What note-taking editors add to Markdown, applied to text that has been rendered and escaped already.
import { capitalised } from '@riposte/engine';
import { linkIn, WIKI_LINK } from '@riposte/engine/prep';

const CALLOUT = /^\[!([^\]|]+)[^\]]*\][+-]?[ \t]*/;
const MARKS = new RegExp(
  `${WIKI_LINK.source}|==(.+?)==|~~(.+?)~~|%%([^]*?)%%|<!--([^]*?)-->|<br ?/?>|^\\[([ xX])\\] `,
  'g',
);

/** What following a link does, if it leads anywhere. */
type Follower = (inside: string) => (() => void) | undefined;

const element = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, textContent = '') =>
  Object.assign(document.createElement(tag), { textContent });

function nodeFor(found: RegExpExecArray, follower: Follower): Node | string {
  const [, , link, marked, struck, comment, htmlComment, box] = found;
  if (marked) return element('mark', marked);
  if (struck) return element('s', struck);
  if (box) return box === ' ' ? '☐ ' : '☑ ';
  if (!link)
    return found[0].startsWith('<b') ? element('br') : element('i', comment ?? htmlComment);
  const [{ shown }, follow] = [linkIn(link), follower(link)];
  if (!follow) return shown;
  const anchor = Object.assign(element('a', shown), { href: '#' });
  anchor.addEventListener('click', (event) => (event.preventDefault(), follow()));
  return anchor;
}

function titleCallout(quote: Element): void {
  const paragraph = quote.firstElementChild;
  const [first, title] = [paragraph?.firstChild, element('strong')];
  const [mark, type = ''] = (first instanceof Text && CALLOUT.exec(first.data)) || [];
  if (!mark || !paragraph || !(first instanceof Text)) return;
  first.deleteData(0, mark.length);
  for (const node of [...paragraph.childNodes]) {
    const end = node instanceof Text ? node.data.indexOf('\n') : -1;
    if (node instanceof Text && end >= 0) node.splitText(end);
    title.append(node);
    if (end >= 0) break;
  }
  if (!title.textContent) title.textContent = capitalised(type.toLowerCase());
  paragraph.prepend(title);
}

export function readAsObsidian(root: HTMLElement, follower: Follower): void {
  root.querySelectorAll('blockquote').forEach(titleCallout);
  // They sit under the scene's title, whatever their level was in the file.
  for (const heading of root.querySelectorAll('h1, h2, h3, h4, h5, h6'))
    heading.setAttribute('aria-level', '4');
  for (const link of root.querySelectorAll('a'))
    if (!/^(https?|mailto):/i.test(link.getAttribute('href') ?? ''))
      link.replaceWith(...link.childNodes);

  const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), [] as Text[]];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter(({ parentElement }) => !parentElement?.closest('code, a'))) {
    const parts: (Node | string)[] = [];
    let done = 0;
    for (const found of text.data.matchAll(MARKS)) {
      parts.push(text.data.slice(done, found.index), nodeFor(found, follower));
      done = found.index + found[0].length;
    }
    if (done) text.replaceWith(...parts, text.data.slice(done));
  }
}
