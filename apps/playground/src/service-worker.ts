import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build writes the list of files here. */
declare const PRECACHE_ENTRIES: PrecacheEntry[];
declare const self: { skipWaiting(): void };

precacheAndRoute(PRECACHE_ENTRIES);
// An open page has all its files in memory, so a new version need not wait for it to close.
self.skipWaiting();
