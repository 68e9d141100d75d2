// SPDX-License-Identifier: GPL-3.0-or-later
import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['src/**/*.js'],
    rules: { 'no-restricted-properties': ['error', ...markup.map((property) => ({ property, message: 'Names stay text.' }))] },
  },
  { files: ['tests/**/*.js'], languageOptions: { globals: globals.node } },
];
