// The command's only use of the network, for --follow: one request to a shortener or tracker.
import dns from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import { isIPv6, type LookupFunction } from 'node:net';
import { reachOf } from '../core/url/network.ts';
import { type AskService, locationFromBytes } from '../rules/look-up.ts';

function isPrivateAddress(address: string): boolean {
  // The URL parser gives an IPv6 address the one form that `reachOf` reads. It takes no zone, such as %eth0.
  const ip = isIPv6(address) ? new URL(`http://[${address.split('%')[0]}]`).hostname : address;
  return reachOf(ip) !== 'public';
}

class PrivateAddressError extends Error {}

/** Checked as the socket connects, so that a name cannot give one address to the check and another to the request. */
const lookUpPublic: LookupFunction = (host, options, callback) =>
  dns.lookup(host, options, (error, found, family) => {
    const addresses = typeof found === 'string' ? [found] : (found ?? []).map(({ address }) => address);
    callback(addresses.some(isPrivateAddress) ? new PrivateAddressError() : error, found, family);
  });

export const askService: AskService = (href, signal) =>
  new Promise((resolve, reject) => {
    const client = href.startsWith('https:') ? https : http;
    const options = { signal, lookup: lookUpPublic, headers: { 'user-agent': 'Whereto', accept: '*/*' } };
    const request = client.get(href, options, (response) => {
      const { statusCode = 0, headers } = response;
      response.destroy();
      resolve({ status: statusCode, location: headers.location && locationFromBytes(headers.location) });
    });
    request.on('error', (error) => (error instanceof PrivateAddressError ? resolve('private-address') : reject(error)));
  });
