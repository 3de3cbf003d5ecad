// A blow that lands on someone's face on the table itself, wherever that is drawn.
import { numberOf, type Blow } from './moment.ts';
import { prefersReducedMotion } from './motion.ts';

const SHAKE = ['0 0', '-12% 4%', '10% -3%', '-6% 2%', '3% 0', '0 0'];
const FLOAT_MS = 1300;

/** Their largest face that can be seen. */
function faceOf(character: string) {
  return [...document.querySelectorAll(`[data-face="${CSS.escape(character)}"]`)]
    .filter((face) => !face.closest('[data-show], [role=log], .tableau'))
    .map((face) => ({ face, box: face.getBoundingClientRect() }))
    .filter(({ face, box: { x, y, width, height } }) =>
      document.elementsFromPoint(x + width / 2, y + height / 2).some((at) => face.contains(at)),
    )
    .sort((a, b) => b.box.width - a.box.width)[0];
}

export function strike(blow: Blow): void {
  if (prefersReducedMotion()) return;
  // The table may be about to lay itself out anew.
  requestAnimationFrame(() => {
    const found = faceOf(blow.character);
    if (!found) return;
    const { face, box } = found;
    const isHarm = (blow.harm ?? 0) > 0 || blow.isFelled;
    if (isHarm) face.animate({ translate: SHAKE }, 380);

    const number = document.createElement('b');
    number.textContent = numberOf(blow) || (blow.words ?? '');
    if (!number.textContent) return;
    number.className = `blow-number floating ${isHarm ? 'harm' : blow.harm ? 'healing' : ''}`;
    number.setAttribute('aria-hidden', 'true');
    Object.assign(number.style, {
      left: `${box.x + box.width / 2}px`,
      top: `${box.y + box.height / 2}px`,
      fontSize: `max(1rem, ${box.width * (blow.harm ? 0.45 : 0.22)}px)`,
    });
    document.body.append(number);
    const frames = [
      { opacity: 0, transform: 'scale(2.2)' },
      { opacity: 1, transform: 'scale(1)', offset: 0.12 },
      { opacity: 1, transform: 'translateY(-35%)', offset: 0.75 },
      { opacity: 0, transform: 'translateY(-90%)' },
    ];
    number.animate(frames, FLOAT_MS).onfinish = () => number.remove();
  });
}
