import { BENELUX_AND_NORDICS } from './benelux-nordics.ts';
import { CANADA_AND_AUSTRALIA } from './canada-australia.ts';
import { CENTRAL_AND_EASTERN_EUROPE } from './central-eastern-europe.ts';
import { CHINA } from './china.ts';
import { COMMERCE } from './commerce.ts';
import { FRANCE_AND_ITALY } from './france-italy.ts';
import { GERMAN_SPEAKING } from './german-speaking.ts';
import { INDIA_AND_KOREA } from './india-korea.ts';
import { JAPAN } from './japan.ts';
import { LATIN_AMERICA } from './latin-america.ts';
import { LEISURE } from './leisure.ts';
import { MIDDLE_EAST_AND_AFRICA } from './middle-east-africa.ts';
import { MONEY } from './money.ts';
import { PORTUGAL_GREECE_AND_TURKEY } from './portugal-greece-turkey.ts';
import { SOUTH_EAST_ASIA } from './south-east-asia.ts';
import { SPAIN } from './spain.ts';
import { TECHNOLOGY } from './technology.ts';
import { UNITED_KINGDOM } from './united-kingdom.ts';
import { UNITED_STATES } from './united-states.ts';

/**
 * Organisations that get imitated, one a line, each with the domains that it owns. Model-compiled.
 *
 *     amazon.com .de amzn.to    a bare suffix repeats the name before it
 *     ~apple.com                the name is also an ordinary word or a person's name
 *     ~~office.com              the name is so common in hosts that it says nothing without its suffix
 *
 * Where a name has several domains, findings name the one with the link's suffix, or else the first.
 * A wrong entry hides an impostor, so a domain whose owner is in doubt stays out.
 */
export const ORGANISATIONS = [
  TECHNOLOGY,
  MONEY,
  COMMERCE,
  LEISURE,
  UNITED_STATES,
  UNITED_KINGDOM,
  GERMAN_SPEAKING,
  SPAIN,
  LATIN_AMERICA,
  JAPAN,
  CHINA,
  FRANCE_AND_ITALY,
  INDIA_AND_KOREA,
  CANADA_AND_AUSTRALIA,
  BENELUX_AND_NORDICS,
  CENTRAL_AND_EASTERN_EUROPE,
  PORTUGAL_GREECE_AND_TURKEY,
  MIDDLE_EAST_AND_AFRICA,
  SOUTH_EAST_ASIA,
];
