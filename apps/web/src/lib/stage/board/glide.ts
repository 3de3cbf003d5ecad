import { prefersReducedMotion } from '$lib/show/motion.ts';

const GLIDE = { duration: 320, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };

const piecesIn = (board: HTMLElement) =>
  [...board.querySelectorAll<HTMLElement>('[data-members]')].map((piece) => ({
    piece,
    members: piece.dataset.members?.split(' ') ?? [],
    box: piece.getBoundingClientRect(),
  }));

/**
 * Notes where everyone stands. What it returns glides each piece from there to where it is by then.
 * It goes by people and not by elements, since a move can split a group or join two.
 */
export function readyToGlide(board: HTMLElement): () => void {
  if (prefersReducedMotion()) return () => {};
  const before = piecesIn(board);
  return () => {
    for (const { piece, members, box } of piecesIn(board)) {
      const from = before.find((old) => old.members.some((id) => members.includes(id)))?.box;
      if (!from?.width || (from.x === box.x && from.y === box.y)) continue;
      const transform = `translate(${from.x - box.x}px, ${from.y - box.y}px)`;
      piece.animate({ transform: [transform, 'none'] }, GLIDE);
    }
  };
}
