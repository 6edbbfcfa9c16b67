// Gets things out of the page: a link to pass on, or a file to keep.

import { h } from '../base/dom.js';
import { linkTo } from '../base/route.js';
import { button } from './controls.js';
import { toast } from './toasts.js';

/** @param {string} link */
async function copy(link) {
  const field = /** @type {HTMLInputElement} */ (
    document.querySelector('dialog .share input') ?? document.querySelector('.share input')
  );
  field.select();
  try {
    // A page served over plain HTTP has no clipboard object.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand('copy');
    toast('The link is copied.');
  } catch {
    toast('The link is selected, ready for you to copy.');
  }
}

/** @param {'room' | 'tournament'} kind @param {string} id */
export function shareBox(kind, id) {
  const url = linkTo(kind, id);
  // Closing the sheet without sharing rejects, and needs no answer.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    'div.share',
    {},
    h(
      'div.inline',
      {},
      h('input', { readonly: true, value: url, 'aria-label': 'Link' }),
      button('Copy', () => copy(url), { icon: 'link' }),
      'share' in navigator && button('Share', share),
    ),
    h('p.muted', {}, 'Or give its code, which works in a terminal too: ', h('code', {}, id)),
  );
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
