/** Names under which anyone can get an e-mail address, whatever the suffix. Model-compiled. */
const NAMES = `
gmail googlemail outlook hotmail live msn yahoo ymail aol icloud me mac proton protonmail tuta tutanota fastmail
gmx web t-online freenet posteo mailbox bluewin mail yandex ya laposte libero qq foxmail 163 126 139 yeah sina sohu
naver daum hanmail nate uol comcast bigpond
`;

export const MAILBOX_PROVIDERS = new Set(NAMES.trim().split(/\s+/));
