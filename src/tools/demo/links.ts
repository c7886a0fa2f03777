export const SIGN_IN_URL = 'http://harbour-roofing.example/document';

export interface DemoLink {
  /** The element's id and the screenshot's name. */
  id: string;
  /** Only reserved names: .example, example.com, example.net and example.org. */
  href: string;
  text: string;
  caption: string;
  /** For a link that should get no card. */
  quiet?: true;
}

export const DEMO_SECTIONS: { title: string; links: DemoLink[] }[] = [
  {
    title: 'Honest links',
    links: [
      {
        id: 'plain',
        href: 'https://www.example.org/',
        text: 'A friend’s home page',
        caption: 'An ordinary link to another site. Rest on it for half a second.',
      },
      {
        id: 'every-part',
        href: 'https://shop.example.net:8443/books/search?author=M%C3%BCller&sort=price#results',
        text: 'Books by Müller',
        caption: 'An address with a port, a path, a query and a fragment.',
      },
      {
        id: 'own-script',
        href: 'https://bäcker.example/brötchen',
        text: 'The bakery',
        caption: 'A name with letters beyond a to z is no cause for alarm.',
      },
      {
        id: 'mail',
        href: 'mailto:help@shop.example?subject=My%20order',
        text: 'Write to us',
        caption: 'Not every link leads to a page.',
      },
      {
        id: 'same-site',
        href: '/about',
        text: 'About this page',
        caption: 'It stays on this site, so it gets no card. The toolbar popup still shows it.',
        quiet: true,
      },
    ],
  },
  {
    title: 'Deceptive and broken links',
    links: [
      {
        id: 'user-name',
        href: 'http://www.example.com@other-server.example/login',
        text: 'Sign in to your account',
        caption: 'The familiar name stands before an @, where it is only a user name.',
      },
      {
        id: 'subdomain',
        href: 'http://www.example.com.other-server.example/parcel?id=8079',
        text: 'Track your parcel',
        caption: 'The familiar name is only the start of someone else’s host name.',
      },
      {
        id: 'homograph',
        href: 'https://my-b\u0430nk.example/',
        text: 'Online banking',
        caption: 'One letter is Cyrillic. Click a red link, and Whereto asks first.',
      },
      {
        id: 'text',
        href: 'https://other-server.example/',
        text: 'https://www.example.com/account',
        caption: 'The text names one site, and the link goes to another.',
      },
      {
        id: 'sign-in',
        href: SIGN_IN_URL,
        text: 'View document',
        caption: 'Its address says nothing. Follow it, and click into the password field.',
      },
      {
        id: 'invalid',
        href: 'https://www.example.com:99999/',
        text: 'Claim your prize',
        caption: 'No browser can open this address: its port is too large.',
      },
    ],
  },
];

export const DEMO_LINKS = DEMO_SECTIONS.flatMap((section) => section.links);
