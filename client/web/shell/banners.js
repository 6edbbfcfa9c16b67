// What stays at the top of every screen until it is settled: the link, a seek, challenges.

import { h } from '../base/dom.js';
import { go } from '../base/route.js';
import { caption, joined } from '../base/words.js';
import { describeGame } from '../session/catalog.js';
import { matching, unseek } from '../session/matching.js';
import { connect, request, session } from '../session/session.js';
import { problem } from '../widgets/attempt.js';
import { actionButton, button } from '../widgets/controls.js';
/** @import {Challenge} from '../session/protocol.js' */

function drawLink() {
  const { online, finalBye, name } = session;
  if (online) return undefined;
  if (!finalBye)
    return h('div.link-down', {}, h('span.spinner'), name ? 'Reconnecting…' : 'Connecting…');
  const isReplaced = finalBye.code === 'replaced';
  return h(
    'div.notice.alarm',
    {},
    h(
      'p',
      {},
      isReplaced ? 'You are now playing in another tab, or on another device.' : finalBye.message,
    ),
    button(isReplaced ? 'Play here' : 'Connect again', connect, { look: 'small primary' }),
  );
}

function drawSeek() {
  const { seek } = matching;
  const playComputer = async () => {
    await unseek();
    go('new', seek?.terms.game ?? '');
  };
  return (
    seek &&
    h(
      'div.notice',
      {},
      h('span.spinner'),
      h('p', {}, `Looking for an opponent: ${describeGame(seek.terms)}`),
      h(
        'div.buttons',
        {},
        seek.unanswered &&
          actionButton('seek', 'Play the computer', playComputer, { look: 'small' }),
        actionButton('seek', 'Stop looking', unseek, { look: 'small' }),
      ),
      problem('seek'),
    )
  );
}

/** @param {Challenge} challenge */
function drawChallenge(challenge) {
  const { room, from, side, setup } = challenge;
  const answer = async (/** @type {'join' | 'decline'} */ type) => {
    await request(type, { room });
    matching.challenges.delete(room);
    if (type === 'join') go('room', room);
  };
  const terms = joined([
    describeGame(challenge),
    side && side !== 'random' && `you play ${caption(side)}`,
    setup && 'from a set position',
  ]);
  return h(
    'div.notice',
    { key: room },
    h('p', {}, h('strong', {}, from), ` challenges you: ${terms}`),
    h(
      'div.buttons',
      {},
      actionButton(challenge, 'Accept', () => answer('join'), { look: 'small primary' }),
      actionButton(challenge, 'Decline', () => answer('decline'), { look: 'small' }),
    ),
    problem(challenge),
  );
}

export function drawBanners() {
  return h(
    'div.banners',
    { 'aria-live': 'polite' },
    drawLink(),
    drawSeek(),
    [...matching.challenges.values()].map(drawChallenge),
  );
}
