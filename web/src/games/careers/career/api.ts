import { asMe, call } from "../../../shell/api";
import type {
  Career,
  CareerRules,
  NewCharacter,
  SeatReview,
  Sheet,
  Standings,
  Titles,
} from "./types.gen";

let rules: CareerRules | undefined;

export const careers = {
  rules: async () => {
    rules ??= await call<CareerRules>("/career-rules");
    return rules;
  },
  mine: () => asMe<Sheet[]>("/characters"),
  create: (character: NewCharacter) => asMe<Sheet>("/characters", character),
  career: (id: string) => asMe<Career>(`/characters/${id}`),
  retitle: (id: string, titles: Partial<Titles>) => asMe<Sheet>(`/characters/${id}/titles`, titles),
  restart: (id: string) => asMe<Sheet>(`/characters/${id}/restart`, {}),
  discard: (id: string) => asMe<Sheet[]>(`/characters/${id}/discard`, {}),
  standings: () => asMe<Standings>("/standings"),
  reviews: (table: string) => asMe<SeatReview[]>(`/tables/${table}/reviews`),
};

export const CHARACTERS = "/g/careers/characters";
export const pageOf = (character: string) => `${CHARACTERS}/${character}`;
