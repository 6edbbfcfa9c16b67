// What the server makes of a finished round: a graph of the chances, and where they were lost.

import { h } from '../base/dom.js';
import { joined, moveNumber } from '../base/words.js';
import { button, nothing } from '../widgets/controls.js';
import { teamName } from '../widgets/rounds.js';
/** @import {History, Mistake, Review} from '../session/protocol.js' */

const [WIDTH, HEIGHT] = [300, 100];

/**
 * The kinds of mistake that were found, which are never to be taken for each other.
 * @param {Review} review
 */
function kindsOf({ mistakes, estimates = [] }) {
  return [
    { title: 'Proven mistakes', look: 'proven', slips: mistakes },
    { title: 'Estimated mistakes', look: 'estimated', slips: estimates },
  ].filter(({ slips }) => slips.length > 0);
}

/** @param {Review} review */
export function slipsOf(review) {
  return kindsOf(review).flatMap(({ slips }) => slips);
}

/** @param {string} look @param {number} cx @param {number} cy */
function drawMark(look, cx, cy) {
  return h('circle.slip', { class: look, cx, cy, r: 4 });
}

/**
 * A kind's mark on the graph, for its heading.
 * @param {string} look
 */
function drawKey(look) {
  return h('svg', { viewBox: '0 0 12 12', 'aria-hidden': true }, drawMark(look, 6, 6));
}

/** @param {Mistake} slip @param {History} round */
function describeSlip({ team, move, move_label, better, better_label, before, after }, round) {
  const [cost, advice] =
    typeof before === 'number'
      ? [`and the estimated chances fell from ${before}% to ${after}%`, 'Probably better']
      : [`turning a proven ${before} into a ${after}`, 'Better'];
  return `${teamName(round, team)} played ${move_label ?? move}, ${cost}. ${advice} was ${better_label ?? better}.`;
}

/**
 * @param {Review} review
 * @param {History} round
 * @param {number} at
 * @param {(at: number) => void} show
 */
function drawGraph(review, round, at, show) {
  if (!review.graph || review.graph.chances.length < 2) return undefined;
  const { team, chances } = review.graph;
  const xOf = (/** @type {number} */ moves) => (moves * WIDTH) / (chances.length - 1);
  const line = chances.map((chance, moves) => `${xOf(moves)} ${HEIGHT - chance}`).join('L');
  const title = `The chances of ${teamName(round, team)}`;
  const onclick = (
    /** @type {MouseEvent & {currentTarget: Element}} */ { clientX, currentTarget },
  ) => {
    const box = currentTarget.getBoundingClientRect();
    show(Math.round(((clientX - box.left) / box.width) * (chances.length - 1)));
  };
  return h(
    'figure.graph',
    {},
    h(
      'svg',
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: 'img',
        'aria-label': `${title}, move by move`,
        onclick,
      },
      h('path.area', { d: `M0 ${HEIGHT}L${line}V${HEIGHT}z` }),
      h('path.even', { d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      h('path.line', { d: `M${line}` }),
      h('path.now', { d: `M${xOf(at)} 0V${HEIGHT}` }),
      kindsOf(review).map(({ look, slips }) =>
        slips.map((slip) => drawMark(look, xOf(slip.at + 1), HEIGHT - chances[slip.at + 1])),
      ),
    ),
    h(
      'figcaption.muted',
      {},
      joined([title, chances[at] !== undefined && `${chances[at]}%`], ': '),
    ),
  );
}

/**
 * @param {Review} review
 * @param {History} round
 * @param {number} at
 * @param {(at: number) => void} show
 */
export function drawReview(review, round, at, show) {
  const line = (/** @type {Mistake} */ slip) =>
    h(
      'li',
      { class: slip.at === at && 'current' },
      button(`Move ${moveNumber(slip.at + 1, round.view, at)}`, () => show(slip.at), {
        look: 'small',
      }),
      describeSlip(slip, round),
    );
  const lists = kindsOf(review).map(({ title, look, slips }) => [
    h('h3.slip-kind', {}, drawKey(look), title),
    h('ul.slips', { 'aria-label': title }, slips.map(line)),
  ]);
  return [
    drawGraph(review, round, at, show),
    lists.length > 0 ? lists : nothing('No mistake was found.'),
  ];
}
