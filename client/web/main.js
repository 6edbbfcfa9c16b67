// Starts the page. docs/page.md says how its parts fit.

import { Canvas } from './base/dom.js';
import { onRedraw, redraw } from './base/redraw.js';
import { checkLink, connect } from './session/session.js';
import { drawFrame, titleOf } from './shell/frame.js';
import { startNews } from './shell/news.js';
import { currentScreen, startRouting } from './shell/router.js';
import { applyTheme } from './widgets/preferences.js';

const canvas = new Canvas(document.body, redraw);

onRedraw(() => {
  const screen = currentScreen();
  canvas.draw(drawFrame(screen));
  document.title = titleOf(screen);
});

document.addEventListener('visibilitychange', () => document.hidden || checkLink());
addEventListener('online', checkLink);

applyTheme();
startRouting();
startNews();
connect();
redraw();
