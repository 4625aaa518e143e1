// Shows what `import` guessed, on real pieces, and lets each guess be corrected.

import { ask, Refusal } from "../../lib/api.js";
import {
  counted,
  div,
  fill,
  make,
  reconcile,
  refill,
  sentence,
  span,
  titled,
} from "../../lib/dom.js";
import { loadNear, newPicture, setPicture, setShape } from "../../lib/pictures.js";
import {
  button,
  emptyState,
  field,
  mainButton,
  problemList,
  section,
  select,
} from "../../lib/widgets.js";
import { showThemes } from "../../parts/themes.js";
import { enter, nameFields } from "./folders.js";

const [MAX_SHOWN, MAX_WARNINGS] = [12, 8];
const SIZED = ["deck", "faces"];
/** @type {Record<string, string>} */
const NAMES = {
  skip: "Leave out",
  label: "Labelled value",
  faces: "Finished cards",
  pages: "Pages to translate",
};

/** @param {string[]} names */
const choicesOf = (names) =>
  names.map((value) => ({ value, label: NAMES[value] ?? titled(value) }));

export class Import {
  /** @type {kit.Choices} */
  choices = { language: "", size: "", theme: "", kinds: {}, roles: {} };
  form = div("scroller");
  themes = div("themes large-themes");
  pieces = div("draft-pieces");
  look = section("Choose a look", this.themes);
  firstScreen = "design";
  notes = div("stack");
  center = div("center draft scroller", this.notes, this.pieces);

  /** @param {string} name @param {string} folder @param {() => void} cancel */
  constructor(name, folder, cancel) {
    const { fields, values, suggest } = nameFields(name, folder);
    this.suggest = suggest;
    const finish = () =>
      enter(ask("finish_import", { choices: this.choices, ...values() }), this.firstScreen);
    this.create = mainButton("Create the game", finish, "check");
    const guesses = make("aside", "side panel wide", { ariaLabel: "Guesses" }, this.form);
    const last = div(
      "section",
      ...fields,
      this.create,
      button("Cancel", cancel, "", "quiet large"),
    );
    const look = make(
      "aside",
      "side panel",
      { ariaLabel: "Look" },
      div("scroller", this.look),
      last,
    );
    this.element = div("screen", guesses, this.center, look);
  }

  /** Makes the draft again, with these corrections too. @param {Partial<kit.Choices>} changes */
  async correct(changes = {}) {
    const wanted = { ...this.choices, ...changes };
    this.element.ariaBusy = "true";
    try {
      const guesses = await ask("draft_import", { choices: wanted });
      this.choices = wanted;
      await this.show(guesses);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.pieces.firstChild) fill(this.notes, ...problemList([error.message]));
      else fill(this.notes, emptyState("warning", "No game could be made of this", error.message));
      if (!this.pieces.firstChild) await this.showKinds();
    } finally {
      this.create.disabled = !this.pieces.firstChild && !this.form.querySelector(".guess");
      this.element.ariaBusy = "false";
    }
  }

  async showKinds() {
    refill(this.form, section("What are these files?", await this.kindChooser()));
  }

  async kindChooser() {
    const choices = [
      { value: "", label: "Let kitpress tell" },
      ...choicesOf(await ask("file_kinds", {})),
    ];
    return select("The files are", choices, this.choices.kinds[""] ?? "", (kind) =>
      this.correct({ kinds: { "": kind }, roles: {} }),
    );
  }

  /** @param {kit.Guesses} guesses */
  async show({ game, theme, tables, notes, warnings, table_kinds, sizes, is_for_translation }) {
    this.firstScreen = is_for_translation ? "translate" : "design";
    if (!game.components.length) this.suggest(game.title);
    const v = Date.now();
    const known = await ask("all_languages", {});
    const languages = [...game.languages, ...known.filter(({ tag }) => tag !== game.language)].map(
      ({ tag, name }) => ({ value: tag, label: name }),
    );
    refill(
      this.form,
      make(
        "p",
        "hint guess",
        null,
        "Here is what kitpress made of your files. Correct any guess, and the pieces follow.",
      ),
      ...tables.map((table) => this.tableSection(table, table_kinds)),
      section(
        "The game",
        field(
          "Written in",
          select("Written in", languages, game.language, (language) => this.correct({ language })),
        ),
        tables.some(({ kind }) => SIZED.includes(kind)) &&
          field(
            "Size",
            select(
              "Size",
              [{ value: "", label: "As fits best" }, ...choicesOf(sizes)],
              this.choices.size,
              (size) => this.correct({ size }),
            ),
          ),
        field("The files are", await this.kindChooser()),
        ...notes.map((note) => span("muted small", sentence(note))),
      ),
    );
    fill(
      this.notes,
      ...problemList([...(game.fault ? [game.fault.message] : []), ...warnings], MAX_WARNINGS),
    );
    const each = Math.max(2, Math.floor(MAX_SHOWN / game.components.length));
    const shown = game.components.flatMap(({ id, size, labels }) =>
      labels
        .slice(0, each)
        .map((alt, row) => ({ path: "/piece", query: { component: id, row }, size, alt })),
    );
    const pages = shown.length ? [] : await ask("draft_pages", {});
    const all = [
      ...shown,
      ...pages.map((size, page) => ({
        path: `/rules/${page}`,
        query: {},
        size,
        alt: `Page ${page + 1}`,
      })),
    ];
    reconcile(this.pieces, all, newPicture, (image, { path, query, size, alt }) => {
      setShape(setPicture(image, path, { ...query, sample: "draft", v }), size);
      image.alt = alt;
    });
    // Finished cards and copied pages look the same in every theme.
    this.look.hidden = !all.length || (shown.length > 0 && !theme);
    const choose = (/** @type {string} */ name) => this.correct({ theme: name });
    if (!this.look.hidden) {
      await showThemes(
        this.themes,
        { sample: "draft", v },
        all[0].size,
        theme,
        choose,
        all[0].path,
      );
    }
    loadNear();
  }

  /** @param {kit.GuessedTable} table @param {string[]} kinds */
  tableSection({ name, kind, rows, columns, roles }, kinds) {
    const setKind = (/** @type {string} */ value) =>
      this.correct({ kinds: { ...this.choices.kinds, [name]: value } });
    const lines = columns.map(({ header, role, reason }) => {
      const setRole = (/** @type {string} */ value) => {
        const others = Object.entries(this.choices.roles[name] ?? {}).filter(
          ([, each]) => each !== value || each in NAMES,
        );
        return this.correct({
          roles: {
            ...this.choices.roles,
            [name]: { ...Object.fromEntries(others), [header]: value },
          },
        });
      };
      return make(
        "div",
        "guess-row",
        { title: reason },
        span("", header),
        select(`Column ${header}`, choicesOf(roles), role, setRole),
      );
    });
    const holds = select(`${name} holds`, choicesOf([...new Set([kind, ...kinds])]), kind, setKind);
    return section(name, div("guess-row", span("muted", counted(rows, "row")), holds), ...lines);
  }
}
