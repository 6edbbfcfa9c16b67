// Run from the top of the tree, to which the paths here are relative.

import js from '@eslint/js';
import globals from 'globals';

/** The page's folders, lowest first. Each imports only itself and those before it. */
const LAYERS = ['base', 'session', 'board', 'widgets', 'room', 'screens', 'shell'];

/** What would let a string become markup. */
const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe', 'srcdoc'];

const layering = LAYERS.slice(0, -1).map((layer, index) => {
  const above = LAYERS.slice(index + 1).map((name) => `../${name}/*`);
  return {
    files: [`client/web/${layer}/*.js`],
    rules: { 'no-restricted-imports': ['error', { patterns: above }] },
  };
});

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-depth': ['error', 3],
      'max-len': ['error', { code: 100, ignoreStrings: true, ignoreTemplateLiterals: true }],
      'max-lines': ['error', 350],
      'max-lines-per-function': ['error', 60],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-restricted-properties': ['error', ...MARKUP.map((property) => ({ property }))],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  ...layering,
  { files: ['tests/web/**'], languageOptions: { globals: globals.node } },
];
