import { useEffect, useState } from "preact/hooks";
import type {
  GameInfo,
  Manual,
  Network,
  NewTable,
  Position,
  Problem,
  Profile,
  ReplayInfo,
  TableInfo,
  UploadedPack,
  WinRecord,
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

async function send(path: string, body?: object, secret?: string): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError("The server cannot be reached. Is it still running?", 0);
  });
  if (response.ok) return response;
  const problem: Problem | null = await response.json().catch(() => null);
  throw new ApiError(problem?.error ?? `The server answered ${response.status}.`, response.status);
}

/** A request to `/api<path>`: a POST if it has a body, which is a file or goes as JSON. */
export const call = async <T>(path: string, body?: object, secret?: string): Promise<T> =>
  (await send(path, body, secret)).json();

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

const through = (seat: number | null) => (seat === null ? "" : `?seat=${seat}`);

async function save(table: string): Promise<File> {
  const response = await send(`/tables/${table}/save`, undefined, await secret());
  const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
  return new File([await response.blob()], named?.[1] ?? `${table}.json`);
}

export const api = {
  games: () => call<GameInfo[]>("/games"),
  manual: (game: string) => call<Manual>(`/games/${game}/manual`),
  network: () => call<Network>("/network"),
  myTables: () => asMe<TableInfo[]>("/tables"),
  tablesOf: (other: string) => call<TableInfo[]>("/tables", undefined, other),
  create: (table: Sparse<NewTable>) => asMe<TableInfo>("/tables", table),
  join: (table: string, name: string, character?: string) =>
    asMe<TableInfo>(`/tables/${table}/join`, { name, character }),
  close: (table: string) => asMe<TableInfo>(`/tables/${table}/close`, {}),
  records: () => asMe<WinRecord[]>("/records"),
  replay: (table: string, seat: number | null) =>
    asMe<ReplayInfo>(`/tables/${table}/replay${through(seat)}`),
  replayStep: (table: string, seat: number | null, step: number) =>
    asMe<Position>(`/tables/${table}/replay/${step}${through(seat)}`),
  save,
  importSave: (file: File) => asMe<TableInfo>("/imports", file),
  uploadPack: (game: string, zip: File) => asMe<UploadedPack>(`/games/${game}/packs`, zip),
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
