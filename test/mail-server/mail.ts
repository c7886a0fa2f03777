/** The source of an HTML message. */
export const htmlMail = ({ from, html }) =>
  [
    `From: ${from}`,
    'To: reader@mail.example',
    'Subject: Your account',
    'Date: Mon, 05 Jan 2026 10:00:00 +0000',
    'MIME-Version: 1.0',
    'Content-Type: text/html; charset=utf-8',
    '',
    `<html><body>${html}</body></html>`,
    '',
  ].join('\r\n');
