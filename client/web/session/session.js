// Who this page is logged in as, and its link to the server, which it resumes by itself.

import { redraw } from '../base/redraw.js';
import { recall, remember } from '../base/storage.js';
import { Connection, isRefusal, Refusal } from './connection.js';
/** @import {Catalog, Events, Login, Replies, Values} from './protocol.js' */

/**
 * The server's events, and the session's own.
 * @typedef {Events & {entered: Login, exited: {}}} News
 */

export const session = {
  /** Whether requests can be made. */
  online: false,
  /**
   * Why the page will not reconnect by itself.
   * @type {Values | undefined}
   */
  finalBye: undefined,
  /** @type {Catalog} */
  catalog: { games: [], settings: [], levels: [], tournament_settings: [] },
  /** Empty until logged in. */
  name: '',
  account: false,
};

/** Read from storage only when a person connects, so that no idle tab takes another's session. */
let token = '';

const news = new EventTarget();

const url = new URL('ws', location.href);
url.protocol = url.protocol.replace('http', 'ws');

const connection = new Connection(url, {
  opened: () => void resume(),
  heard: (event) => publish(event.type, event),
  closed(finalBye) {
    Object.assign(session, { online: false, finalBye });
    redraw();
  },
});

/** @param {string} type @param {Values} detail */
function publish(type, detail) {
  news.dispatchEvent(new CustomEvent(type, { detail }));
  redraw();
}

/**
 * @template {keyof News} Type
 * @param {Type} type
 * @param {(event: News[Type]) => unknown} listen
 * @param {AbortSignal} [signal] Ends the listening
 */
export function on(type, listen, signal) {
  news.addEventListener(type, (event) => listen(/** @type {any} */ (event).detail), { signal });
}

/**
 * Rejects with a Refusal.
 * @template {string} Type
 * @param {Type} type
 * @param {Values} [fields] Those that are undefined are left out
 * @returns {Promise<Replies[Type]>}
 */
export function request(type, fields) {
  return connection.request(type, fields).finally(redraw);
}

/**
 * For a request whose refusal needs no telling: it then gives undefined.
 * @template {string} Type
 * @param {Type} type
 * @param {Values} [fields]
 */
export function requestQuietly(type, fields) {
  return request(type, fields).catch(() => undefined);
}

export function connect() {
  token = recall('token');
  session.finalBye = undefined;
  connection.dial();
}

export function checkLink() {
  connection.check();
}

async function resume() {
  try {
    session.catalog = await request('games');
    if (token) enter(await request('resume', { token }));
    else exit();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isRefusal(error, 'offline')) return;
    if (!isRefusal(error, 'bad_token'))
      return connection.drop(isRefusal(error, 'banned') ? error : undefined);
    exit();
  }
  connection.trust();
  session.online = true;
}

/** @param {string} issued */
export function keepToken(issued) {
  token = issued;
  remember('token', token);
}

/** @param {Login} login */
function enter(login) {
  Object.assign(session, { name: login.name, account: Boolean(login.account) });
  remember('name', login.name);
  if (login.token) keepToken(login.token);
  publish('entered', login);
}

function exit() {
  Object.assign(session, { name: '', account: false });
  if (recall('token') === token) remember('token', '');
  token = '';
  publish('exited', {});
}

/** @param {string} name @param {string} [password] */
export async function logIn(name, password) {
  enter(await request('login', { name, password }));
}

/** @param {'logout' | 'unregister'} how @param {Values} [fields] */
export async function logOut(how, fields) {
  await request(how, fields);
  exit();
}
