/** Base64 by file name, put in by the build. */
declare const CARRIED_FONTS: Record<string, string | undefined>;

declare module '*.css';
