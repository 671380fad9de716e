import "./table.css";
import "./compact.css";
import "./board.css";
import "./note.css";
import "./cards.css";
import "./pickers.css";
import { useState } from "preact/hooks";
import { Board } from "./Board";
import { DegreePicker } from "./DegreePicker";
import { FormulaPicker } from "./FormulaPicker";
import { Hand } from "./Hand";
import { groundOf } from "./look";
import { OpenOffer } from "./OpenOffer";
import { usePointing } from "./pointing";
import { Standings } from "./Standings";
import type { Props } from "./types";

export function Table(props: Props) {
  const { view, seat, prompt } = props;
  const { offer } = view;
  const pointing = usePointing(props);
  return (
    <div class="cr-table" style={{ "--ground": groundOf(props.pack) }}>
      <Standings {...props} />
      <Board {...props} pointing={pointing} />
      {seat !== null && <Hand {...props} pointing={pointing} />}
      {offer && (offer.by === seat || offer.to === seat) && <OpenOffer {...props} terms={offer} />}
      <Picker key={`${seat} ${prompt?.id}`} {...props} />
    </div>
  );
}

/** The dialog for a question that has one. It can be put aside for a look at the board. */
function Picker(props: Props) {
  const [aside, setAside] = useState(false);
  const question = props.prompt?.question;
  const sheet = props.view.players[props.seat ?? -1];
  if (!sheet || (question?.type !== "ChooseFormula" && question?.type !== "ChooseDegree")) {
    return null;
  }
  const formula = question.type === "ChooseFormula";
  const onClose = () => setAside(true);
  if (aside) {
    return (
      <button
        type="button"
        class="button primary cr-resume"
        data-choice
        onClick={() => setAside(false)}
      >
        {formula ? "Write your formula" : "Choose your degree"}
      </button>
    );
  }
  return formula ? (
    <FormulaPicker {...props} points={question.points} onClose={onClose} />
  ) : (
    <DegreePicker {...props} sheet={sheet} onClose={onClose} />
  );
}
