export const PAGE = 'https://mail.example/inbox';

/** A deceptive link, and the address that a browser requests for it. */
export const DECEPTIVE = 'https://www.paypal.com.other.example/login';
export const DECEPTIVE_HEADLINE = 'Goes to other.example, not paypal.com';
export const HONEST = 'https://shop.example/cart';

export const link = (href, attributes = '', text = 'Open this') => `<a href="${href}" ${attributes}>${text}</a>`;

export const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><rect width="120" height="60" fill="teal"/></svg>')}`;

export const wasRequested = (session, href) => session.requests().some(({ url }) => url === href);

/** Whether any request has gone to the deceptive link's site. */
export const reachedDeceptive = (session) => session.requests().some(({ url }) => url.includes('other.example'));
