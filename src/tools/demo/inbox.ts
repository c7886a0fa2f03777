/** A page shaped like webmail, for the pictures in the README and the stores. */
export const INBOX_URL = 'https://mail.example/inbox';

const MESSAGES = [
  ['Parcel service', 'Your parcel is waiting'],
  ['Book club', 'Reading list for January'],
  ['Town library', 'Your reservation has arrived'],
  ['Weather report', 'The week ahead'],
];

const STYLE = `
  body { display: flex; height: 100vh; margin: 0; background: #fff; color: #23263a; font: 15px/1.5 system-ui, sans-serif }
  nav { flex: none; width: 160px; border-right: 1px solid #e2e4ee; background: #f6f7fb; font-size: 13px }
  nav h2 { margin: 20px 16px 12px; font-size: 18px }
  nav p { margin: 0; padding: 10px 16px; border-top: 1px solid #e2e4ee; color: #585d72 }
  nav p:first-of-type { background: #e6e8fb }
  nav b { display: block; color: #23263a }
  main { width: 470px; padding: 4px 24px }
  h1 { font-size: 22px }
  a { color: #1d4ed8 }`;

export const INBOX = `<!doctype html><html lang="en"><title>Inbox</title><style>${STYLE}</style>
  <nav><h2>Inbox</h2>${MESSAGES.map(([from, subject]) => `<p><b>${from}</b>${subject}</p>`).join('')}</nav>
  <main><h1>Your parcel is waiting</h1>
    <p>Dear customer,</p>
    <p>We could not deliver your parcel today. Please confirm your address within 24 hours, or it will be sent back.</p>
    <p><a href="http://www.example.com@other-server.example:8080/parcel?id=8079#address">Confirm my address</a></p>
  </main></html>`;
