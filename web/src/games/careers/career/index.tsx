import "./pages.css";
import type { ComponentChildren } from "preact";
import type { GameModule } from "../../../shell/game";
import { Link } from "../../../shell/router";
import type { Types } from "../types.gen";
import { CHARACTERS } from "./api";
import { CareerPage } from "./CareerPage";
import { League } from "./League";
import { Reviews } from "./Reviews";
import { Roster } from "./Roster";
import { SeatCharacter } from "./SeatCharacter";

function Office({ children }: { children: ComponentChildren }) {
  return (
    <div class="career-page">
      <nav aria-label="Careers">
        <Link to={CHARACTERS}>Your characters</Link>
        <Link to="/g/careers/standings">Standings</Link>
      </nav>
      {children}
    </div>
  );
}

/** What characters add to the game's module. */
export const characters: Pick<GameModule<Types>, "pages" | "SeatExtras" | "Aftermath"> = {
  pages: [
    {
      path: "characters",
      title: "Characters",
      Page: ({ game, rest }) => (
        <Office>{rest ? <CareerPage game={game} id={rest} /> : <Roster />}</Office>
      ),
    },
    {
      path: "standings",
      title: "Standings",
      Page: () => (
        <Office>
          <League />
        </Office>
      ),
    },
  ],
  SeatExtras: SeatCharacter,
  Aftermath: Reviews,
};
