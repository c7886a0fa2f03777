export const DEMO_STYLE = `
  :root { color-scheme: light dark; --muted: light-dark(#55596b, #a5a9bd); --line: light-dark(#e0e2ee, #33364a); }
  body {
    max-width: 60rem; margin: 0 auto; padding: 3rem 2rem 6rem; font: 16px/1.5 system-ui, sans-serif;
    color: light-dark(#1b1d2a, #eceef8); background: light-dark(#f6f6fc, #14151f);
  }
  h1 { margin: 0; font-size: 2.2rem; letter-spacing: -0.02em; }
  h2 { margin: 0 0 0.6rem; color: var(--muted); font-size: 0.8rem; letter-spacing: 0.06em; text-transform: uppercase; }
  p { max-width: 44rem; margin: 0.3rem 0 0; color: var(--muted); }
  main { display: grid; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)); gap: 2rem; margin: 2.5rem 0; }
  ul {
    margin: 0; padding: 0; list-style: none;
    border: 1px solid var(--line); border-radius: 12px; background: light-dark(#fff, #1d1f2d);
  }
  li { padding: 1.1rem 1.3rem; }
  li + li { border-top: 1px solid var(--line); }
  li p, footer p { font-size: 0.9rem; }
  a { color: light-dark(#4f46e5, #a5b4fc); font-weight: 600; text-underline-offset: 0.2em; }
  code { overflow-wrap: anywhere; }
`;
