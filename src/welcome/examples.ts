import type { MessageKey } from '../_locales/keys.ts';
import type { PageLink } from '../platform/messages.ts';

/** Every example's own name is one of those reserved for documentation. */
export const SAMPLE = 'https://shop.example.com/books?author=twain#reviews';

export const EXAMPLES: { label: MessageKey; lesson: MessageKey; link: PageLink }[] = [
  { label: 'exampleHonest', lesson: 'lessonHonest', link: { href: 'https://www.example.com/orders' } },
  { label: 'exampleUser', lesson: 'lessonUser', link: { href: 'https://www.example.com@other-server.example/login' } },
  {
    label: 'exampleSubdomain',
    lesson: 'lessonSubdomain',
    link: { href: 'https://www.example.com.other-server.example/parcel' },
  },
  { label: 'exampleLetters', lesson: 'lessonLetters', link: { href: 'https://my-b\u0430nk.example/' } },
  {
    label: 'exampleWrapped',
    lesson: 'lessonWrapped',
    link: { href: 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fnews.example.org%2Ftoday' },
  },
];
