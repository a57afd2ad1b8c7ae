// The table of Scoundrel: health, the room, and under it the deck, the weapon and the discards.
import type { JSX } from "preact";
import { ACE } from "../../core/cards.js";
import { type DungeonScene, FACE_DOWN, type Face, type Option, roomPlace } from "../scene/types.js";
import { fullName, signed } from "../scene/words.js";
import { CardFace } from "./card.js";
import { type Controls, moveAttributes, Spot } from "./spot.js";

export interface DungeonProps {
  readonly scene: DungeonScene;
  readonly controls?: Controls;
  /** The deck from the top down, in a replay that shows all cards. */
  readonly deck?: readonly Face[];
}

const LOW_HEALTH = 0.3;
const WEAKEST_MONSTER = 2;
/** The keys under 1 to 4, for fighting bare-handed when the weapon would do. */
const SECOND_OPTION_KEYS = "QWER";

function reachText({ weapon, weaponReach }: DungeonScene): string {
  if (weapon === null) return "No weapon";
  if (weaponReach < WEAKEST_MONSTER) return "Worn out";
  return weaponReach === ACE ? "Hits any monster" : `Hits up to ${weaponReach}`;
}

function Health({ health, fullHealth }: DungeonScene): JSX.Element {
  const share = health / fullHealth;
  return (
    <div class={`health${share <= LOW_HEALTH ? " low" : ""}`}>
      <span>
        Health <b>{health}</b> / {fullHealth}
      </span>
      <div class="gauge">
        <div style={{ width: `${100 * share}%` }} />
      </div>
    </div>
  );
}

function Options({ scene, slot, controls }: DungeonProps & { readonly slot: number }): JSX.Element {
  const button = ({ move, label, change }: Option, index: number): JSX.Element => {
    const shortcut = index === 0 ? String(slot + 1) : SECOND_OPTION_KEYS[slot];
    const action = moveAttributes({ move, controls, shortcut });
    const fatal = change !== null && scene.health + change <= 0;
    const effect = change === null ? "" : `, ${signed(change)} health${fatal ? ", fatal" : ""}`;
    return (
      <button
        key={move}
        type="button"
        class={`option${fatal ? " fatal" : ""}`}
        disabled={action === undefined}
        aria-label={`${fullName(scene.room[slot] ?? FACE_DOWN)}: ${label}${effect}`}
        {...action}
      >
        {label} {change !== null && <b>{signed(change)}</b>}
      </button>
    );
  };
  return <div class="options">{scene.options[slot].map(button)}</div>;
}

export function DungeonTable({ scene, controls, deck }: DungeonProps): JSX.Element {
  return (
    <div class="dungeon">
      <div class="status">
        <Health {...scene} />
        <span class="badge">
          Room {scene.roomNumber}
          {scene.toPlay > 0 && ` · ${scene.toPlay} to play`}
        </span>
      </div>
      <section class="room" aria-label="Room">
        {scene.room.map((face, slot) => (
          <div key={roomPlace(slot)}>
            <Spot
              place={roomPlace(slot)}
              label={`Card ${slot + 1}`}
              face={face}
              move={scene.options[slot][0]?.move}
              controls={controls}
            />
            <Options scene={scene} slot={slot} controls={controls} />
          </div>
        ))}
      </section>
      <section class="kit" aria-label="Deck, weapon and discards">
        <Spot
          place="deck"
          label="Deck"
          face={scene.deck > 0 ? FACE_DOWN : null}
          piled={scene.deck > 1}
          caption={`Deck · ${scene.deck}`}
        />
        <div class="arms">
          <Spot place="weapon" label="Weapon" face={scene.weapon} />
          {scene.lastKill !== null && <Spot place="kill" label="Last kill" face={scene.lastKill} />}
          <div class="caption">{reachText(scene)}</div>
        </div>
        <Spot place="discard" label="Discards" face={scene.discard} caption="Discards" />
      </section>
      {deck !== undefined && deck.length > 0 && (
        <section class="spread" aria-label="The deck, from the top">
          <div class="caption">The deck from the top, which the player could not see</div>
          {deck.map((face) => (
            <div key={face} role="img" aria-label={fullName(face)}>
              <CardFace face={face} />
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
