// What the server makes of a finished round: a graph of the chances, and where they were lost.

import { h } from '../base/dom.js';
import { joined, moveNumber } from '../base/words.js';
import { button, nothing } from '../widgets/controls.js';
import { teamName } from '../widgets/rounds.js';
/** @import {History, Mistake, Review} from '../session/protocol.js' */

const [WIDTH, HEIGHT] = [300, 100];

/**
 * In the order of play.
 * @param {Review} review
 */
export function slipsOf({ mistakes, estimates = [] }) {
  return [...mistakes, ...estimates].sort((a, b) => a.at - b.at);
}

/** @param {Mistake} slip @param {History} round */
function describeSlip({ team, move, move_label, better, better_label, before, after }, round) {
  const cost =
    typeof before === 'number'
      ? `and its chances fell from about ${before}% to ${after}%`
      : `turning a proven ${before} into a ${after}`;
  return `${teamName(round, team)} played ${move_label ?? move}, ${cost}. Better was ${better_label ?? better}.`;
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
      slipsOf(review).map((slip) =>
        h('circle', { cx: xOf(slip.at + 1), cy: HEIGHT - chances[slip.at + 1], r: 3.5 }),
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
  const slips = slipsOf(review).map((slip) =>
    h(
      'li',
      { class: slip.at === at && 'current' },
      button(`Move ${moveNumber(slip.at + 1, round.view, at)}`, () => show(slip.at), {
        look: 'small',
      }),
      describeSlip(slip, round),
    ),
  );
  return [
    drawGraph(review, round, at, show),
    slips.length > 0 ? h('ul.slips', {}, slips) : nothing('No mistake was found.'),
  ];
}
