import { useEffect, useState } from "preact/hooks";
import type {
  GameInfo,
  Manual,
  Network,
  NewTable,
  Problem,
  Profile,
  TableInfo,
} from "./protocol.gen";
import { recall, remember } from "./stored";

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** A request to `/api<path>`: a POST if it has a body. */
export async function call<T>(path: string, body?: object, secret?: string): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError("The server cannot be reached. Is it still running?", 0);
  });
  if (response.ok) return response.json();
  const problem: Problem | null = await response.json().catch(() => null);
  throw new ApiError(problem?.error ?? `The server answered ${response.status}.`, response.status);
}

let making: Promise<string> | null = null;

/** This browser's secret, which is made on first need. */
export const secret = async () => recall("secret") || register();

/** Makes a profile. The secret stays the same, since another database may have seats under it. */
export function register(): Promise<string> {
  making ??= call<Profile>("/profiles", {}, recall("secret") ?? undefined)
    .then((profile) => {
      remember("secret", profile.secret);
      return profile.secret;
    })
    .finally(() => {
      making = null;
    });
  return making;
}

/** The same, as this browser's profile. */
export async function asMe<T>(path: string, body?: object): Promise<T> {
  try {
    return await call<T>(path, body, await secret());
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    return call<T>(path, body, await register());
  }
}

/** A request with its defaults left out. */
export type Sparse<T> = { [K in keyof T]?: T[K] extends (infer E)[] ? Sparse<E>[] : T[K] };

export const api = {
  games: () => call<GameInfo[]>("/games"),
  manual: (game: string) => call<Manual>(`/games/${game}/manual`),
  network: () => call<Network>("/network"),
  myTables: () => asMe<TableInfo[]>("/tables"),
  tablesOf: (other: string) => call<TableInfo[]>("/tables", undefined, other),
  create: (table: Sparse<NewTable>) => asMe<TableInfo>("/tables", table),
  join: (table: string, name: string, character?: string) =>
    asMe<TableInfo>(`/tables/${table}/join`, { name, character }),
};

export const reason = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Fetches once, or again and again if given a period in milliseconds. */
export function useFetched<T>(get: () => Promise<T>, every?: number) {
  const [state, setState] = useState<{ data?: T; error?: string }>({});
  useEffect(() => {
    const load = () =>
      get().then(
        (data) => setState({ data }),
        (error) => setState((old) => ({ ...old, error: reason(error) })),
      );
    load();
    const timer = every ? setInterval(load, every) : undefined;
    return () => clearInterval(timer);
  }, [every]);
  return state;
}
