// The files in locales/, for tests that find controls in another language.

import { readdirSync, readFileSync } from "node:fs";

/** Each key of a language with its text as it is written, which may take several lines. */
export type Messages = Map<string, string>;

const FOLDER = new URL("../../../locales/", import.meta.url);
const PLACEHOLDER = /\{[^{}]*\}/g;

export function messagesOf(id: string): Messages {
  const source = readFileSync(new URL(`${id}.ftl`, FOLDER), "utf8");
  const messages = source.matchAll(/^([\w-]+) =(.*(?:\n .*)*)/gm);
  return new Map([...messages].map(([, key, text]) => [key, text]));
}

export const asFile = (messages: Messages) =>
  [...messages].map(([key, text]) => `${key} =${text}\n`).join("");

/** About how wide a text is. A long word counts again, since a line cannot break inside it. */
function width(text: string) {
  const lines = text.replace(/\[\w+\]|\{ \$\w+ ->/g, "").split("\n");
  const plain = lines.map((line) => line.replace(PLACEHOLDER, "0").trim());
  const widest = (parts: string[]) =>
    Math.max(...parts.map((part) => part.replace(/[\u3000-\uffef]/g, "xx").length));
  return widest(plain) + widest(plain.flatMap((line) => line.split(/[ \u3000-\uffef]/)));
}

/** For each key, the widest text that any language has. */
export function longestMessages(): Messages {
  const longest = messagesOf("en");
  for (const name of readdirSync(FOLDER)) {
    for (const [key, text] of messagesOf(name.replace(".ftl", ""))) {
      if (width(text) > width(longest.get(key)!)) longest.set(key, text);
    }
  }
  return longest;
}

/** The source of a pattern for a message, with anything in its placeholders. */
function pattern(text: string) {
  const parts = text.trim().split(PLACEHOLDER);
  return parts.map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join(".+");
}

/** Gives the source of a pattern for what `messages` say in place of an English text. */
export function translator(messages: Messages) {
  const english = [...messagesOf("en")].filter(([, text]) => /^ \w.*$/.test(text));
  return (said: string) => {
    const keys = english.filter(([, text]) => new RegExp(`^${pattern(text)}$`).test(said));
    if (keys.length === 0) throw new Error(`No message says “${said}”.`);
    return `(${keys.map(([key, text]) => pattern(messages.get(key) ?? text)).join("|")})`;
  };
}
