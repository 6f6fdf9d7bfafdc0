import type { JSX } from 'preact';

interface Writing {
  lang: string | undefined;
  dir: 'ltr' | 'rtl';
}

/** The attributes for a name. `dir="auto"` would lay out a Uyghur name that starts with IBM from the left. */
export function writingOf(text: string): Writing {
  if (/\p{sc=Han}/u.test(text)) return { lang: 'zh', dir: 'ltr' };
  return /\p{sc=Arabic}/u.test(text) ? { lang: 'ug', dir: 'rtl' } : { lang: undefined, dir: 'ltr' };
}

/** A name, kept apart from the direction of what surrounds it. */
export function Text({ children }: { children: string }): JSX.Element {
  return <bdi {...writingOf(children)}>{children}</bdi>;
}

/** An error as the libraries word it, which is in English. */
export function Cause({ children }: { children: string }): JSX.Element {
  return (
    <bdi lang="en" dir="ltr">
      {children}
    </bdi>
  );
}

export function Problem({ title, cause }: { title: string; cause: string }): JSX.Element {
  return (
    <p class="problem" role="alert">
      <strong>{title}</strong> <Cause>{cause}</Cause>
    </p>
  );
}
