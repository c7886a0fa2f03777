import { expect, test } from 'vitest';
import { DEMO_LINKS } from '../../src/tools/demo/links.ts';
import { DEMO_URL, respondWithDemo } from '../../src/tools/demo/site.ts';
import { hasDisplay } from '../../src/tools/demo/window.ts';

test('every demo link that can open leads to a reserved name', () => {
  for (const { href } of DEMO_LINKS.filter((link) => URL.canParse(link.href, DEMO_URL))) {
    const { protocol, hostname, pathname } = new URL(href, DEMO_URL);
    expect(protocol === 'mailto:' ? pathname.split('@')[1] : hostname).toMatch(/(^|\.)example(\.com|\.net|\.org)?$/);
  }
});

test('demo links have distinct ids', () => {
  expect(new Set(DEMO_LINKS.map(({ id }) => id)).size).toBe(DEMO_LINKS.length);
});

test('the landing page shows its URL as text', () => {
  expect(respondWithDemo({ url: 'http://a.example/<img>' }).body).not.toContain('<img>');
});

test('only macOS and Windows always have a display', () => {
  expect(hasDisplay('darwin', {})).toBe(true);
  expect(hasDisplay('win32', {})).toBe(true);
  expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
  expect(hasDisplay('linux', {})).toBe(false);
});
