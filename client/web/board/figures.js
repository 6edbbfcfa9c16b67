// Drawings of the chess characters of Unicode, which fonts draw thinly, unevenly or as emoji.

/** @typedef {{name: string, body: string, lines: string}} Figure */

const FOOT = 'M25 88h50v-5c0-4-3-7-7-7H32c-4 0-7 3-7 7z';

/** @param {number} x @param {number} y @param {number} r */
const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/**
 * In Unicode's order, from U+2654.
 * @type {Figure[]}
 */
const FIGURES = [
  {
    name: 'king',
    body:
      'M46.5 8h7v6h6v7h-6v9.5h-7V21h-6v-7h6z' +
      'M50 30c-4 0-7 3-8 8-9-7-23-2-22 10 1 8 10 12 15 18l-2 10h34l-2-10c5-6 14-10 15-18' +
      ' 1-12-13-17-22-10-1-5-4-8-8-8z',
    lines: 'M37 66h26M42.5 40c1 7 5 12 7.5 18 2.5-6 6.5-11 7.5-18',
  },
  {
    name: 'queen',
    body:
      'M33 76l2-10-16-32 18 16-3-27 11 24 5-29 5 29 11-24-3 27 18-16-16 32 2 10z' +
      [
        ball(17, 30, 4.5),
        ball(33, 19, 4.5),
        ball(50, 14, 4.5),
        ball(67, 19, 4.5),
        ball(83, 30, 4.5),
      ].join(''),
    lines: 'M37 66h26',
  },
  {
    name: 'rook',
    body: 'M28 17h10v8h7v-8h10v8h7v-8h10v17l-8 6 2 27 4 9H30l4-9 2-27-8-6z',
    lines: 'M38 40h24M36 67h28',
  },
  {
    name: 'bishop',
    body:
      'M50 19c-10 8-18 17-18 28 0 6 4 10 9 13h-5v6h6c-1 4-4 8-8 10h32c-4-2-7-6-8-10h6v-6h-5' +
      `c5-3 9-7 9-13 0-11-8-20-18-28z${ball(50, 14, 5)}`,
    lines: 'M57 34l-8 13M43 60h14',
  },
  {
    name: 'knight',
    body:
      'M31 76c0-13 13-18 16-30-4 3-8 4-12 6-3 2-4 6-8 5-5-1-10-5-8-10 4-7 9-13 13-20 2-3 5-5 8-6' +
      'l1-10 9 9c18 1 27 20 22 56z',
    lines: 'M37 34l2-2M55 29c8 6 11 18 10 37',
  },
  {
    name: 'pawn',
    body:
      'M50 20a12 12 0 0 0-7 21.7c-4 1.5-7 4-7 7.3h8c0 11-4 20-11 27h34c-7-7-11-16-11-27h8' +
      'c0-3.3-3-5.8-7-7.3A12 12 0 0 0 50 20z',
    lines: '',
  },
].map((figure) => ({ ...figure, body: figure.body + FOOT }));

/** @param {string} [glyph] @returns {Figure | undefined} */
export function figureOf(glyph = '') {
  const index = '♔♕♖♗♘♙♚♛♜♝♞♟'.indexOf(glyph);
  return glyph && index >= 0 ? FIGURES[index % FIGURES.length] : undefined;
}
