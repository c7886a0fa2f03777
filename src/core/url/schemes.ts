const DEFAULT_PORTS = new Map(
  Object.entries({
    http: 80,
    https: 443,
    ws: 80,
    wss: 443,
    ftp: 21,
    ftps: 990,
    sftp: 22,
    ssh: 22,
    telnet: 23,
    gopher: 70,
    wais: 210,
    news: 119,
    nntp: 119,
  }),
);

export const defaultPortOf = (scheme: string) => DEFAULT_PORTS.get(scheme) ?? null;

/** `+` stands for a space only where a query is form data. */
export const plusIsSpace = (scheme: string) => scheme !== 'mailto' && scheme !== 'sms' && scheme !== 'tel';
