import type { Arms } from "@standoff/shared/engine/look";
import { RULE_LIMITS, SETTING_NAMES } from "@standoff/shared/own-rule/model";
import { isRolled } from "@standoff/shared/own-rule/names";
import type { ReactElement, ReactNode } from "react";
import {
  type DraftMeter,
  hasRoll,
  NEW_METER,
  newCard,
  type RuleDraft,
  withRoll,
  withStart,
} from "../draft.ts";
import { CardFields } from "./CardFields.tsx";
import { AddTo, Line, Menu, NameField, optionsOf, Text, Whole } from "./fields.tsx";
import { RollFields, useExample } from "./RollFields.tsx";
import { at, type Item, itemsOf, type Spot, useFault, useForm } from "./spot.ts";
import "./form.css";

const SETTINGS = optionsOf(SETTING_NAMES).map(([id, words]) => [id, words.toLowerCase()] as const);

const ARMS = optionsOf<Arms>({
  pistol: "a pistol",
  rifle: "a rifle",
  shotgun: "a shotgun",
  blade: "a blade",
  fists: "nothing",
  bottle: "a bottle",
  chair: "a chair",
  power: "a spell",
  bow: "a bow",
});

const ENDS = optionsOf({
  fallsWhenEmpty: "Whoever runs out falls.",
  winsWhenFull: "The first to fill it wins.",
  never: "It is only there to be spent.",
});

interface Props {
  rule: Spot<RuleDraft>;
}

function Part({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="rule-stack" aria-label={title}>
      <h3>{title}</h3>
      {hint && <p className="rule-hint">{hint}</p>}
      {children}
    </section>
  );
}

/** A score that starts full, or health that starts empty, would end the duel before it began. */
function ending(meter: DraftMeter, ends: DraftMeter["ends"]): DraftMeter {
  if (ends === "winsWhenFull" && meter.start === meter.most) return { ...meter, ends, start: 0 };
  if (ends === "fallsWhenEmpty" && meter.start === 0) return { ...meter, ends, start: meter.most };
  return { ...meter, ends };
}

function Meter({ meter }: { meter: Item<DraftMeter> }): ReactElement {
  return (
    <Line name={`meter ${meter.place + 1}`} onRemove={meter.remove}>
      <NameField list="meters" item={meter} label="Meter’s name" placeholder="its name" /> starts at
      <Whole
        of={{ ...at(meter, "start"), set: (start) => meter.set(withStart(meter.value, start)) }}
        label="Starts at"
      />{" "}
      out of <Whole of={at(meter, "most")} label="Most" />
      <Menu
        of={{ ...at(meter, "ends"), set: (ends) => meter.set(ending(meter.value, ends)) }}
        label="What it decides"
        options={ENDS}
      />
    </Line>
  );
}

function Characters({ rule }: Props): ReactElement {
  const stats = at(rule, "stats");
  const meters = at(rule, "meters");
  return (
    <Part
      title="What everyone has"
      hint="A stat is a number or a die for rolls, like Skill. A meter goes up and down, like Health, Bullets or a score. Each character can have their own values."
    >
      {itemsOf(stats).map((stat) => (
        <Line key={stat.place} name={`stat ${stat.place + 1}`} onRemove={stat.remove}>
          <NameField list="stats" item={stat} label="Stat’s name" placeholder="its name" /> is usually
          <Text of={at(stat, "usual")} label="Usual value" size="short" />
        </Line>
      ))}
      {itemsOf(meters).map((meter) => (
        <Meter key={meter.place} meter={meter} />
      ))}
      <div className="rule-adds">
        <AddTo list={stats} most={RULE_LIMITS.stats} item={{ name: "", usual: "2" }}>
          A stat
        </AddTo>
        <AddTo list={meters} most={RULE_LIMITS.meters} item={NEW_METER}>
          A meter
        </AddTo>
      </div>
    </Part>
  );
}

function Cards({ rule }: Props): ReactElement {
  const { insists } = useForm();
  const cards = at(rule, "cards");
  const fault = useFault(cards);
  const idle = hasRoll(rule.value) && !cards.value.some((card) => isRolled(card) && !card.roll);
  return (
    <Part title="The cards" hint="Each round, everyone picks one in secret.">
      {itemsOf(cards).map((card) => (
        <CardFields key={card.place} card={card} />
      ))}
      {idle && <p className="rule-warning">No card uses the roll yet. Open one, and choose when it works.</p>}
      {fault && (
        <p className={insists ? "problem" : "rule-warning"} tabIndex={-1} data-fault>
          {fault}
        </p>
      )}
      <div className="rule-adds">
        <AddTo list={cards} most={RULE_LIMITS.cards} item={newCard(rule.value)}>
          Another card
        </AddTo>
      </div>
    </Part>
  );
}

export function RuleForm(): ReactElement {
  const { draft, change } = useForm();
  const stat = useExample();
  const rule: Spot<RuleDraft> = { value: draft, path: [], set: change };
  return (
    <>
      <div className="rule-stack">
        <Line>
          This duel is called <Text of={at(rule, "name")} label="Rule’s name" placeholder="its name" />
        </Line>
      </div>
      <Characters rule={rule} />
      <Part title="The roll">
        <RollFields
          roll={{ ...at(rule, "roll"), set: (roll) => change(withRoll(draft, roll)) }}
          lead="To see if a card works, roll"
        />
      </Part>
      <Cards rule={rule} />
      <Part title="Who goes first, and when it ends">
        <Line>
          Cards act in order of <Text of={at(rule, "order")} label="Order" placeholder="all at once" />
        </Line>
        <p className="rule-hint">
          Such as <b>d20{stat && ` + ${stat}`}</b>, highest first. Left blank, two can bring each other down.
        </p>
        <Line>
          It ends when one side is left standing or fills a score, or after round
          <Whole of={at(rule, "rounds")} label="Last round" />
        </Line>
      </Part>
      <Part title="How it looks">
        <Line>
          The scene is <Menu of={at(rule, "setting")} label="Setting" options={SETTINGS} /> and everyone holds
          <Menu of={at(rule, "arms")} label="Weapon" options={[[undefined, "their own weapon"], ...ARMS]} />
        </Line>
        <Line>
          Players are told{" "}
          <Text
            of={at(rule, "line")}
            label="The rule in a line"
            size="line"
            placeholder="the idea in one line, if you like"
          />
        </Line>
      </Part>
    </>
  );
}
