// The panels that list objects, joins and errors. Rows and their pictures are made as they scroll into view.

const ROWS_AT_ONCE = 40;
const LEAD_SECONDS = 1; // played before and after a join or a switch
const FIGURES = {
  ap50: "AP50",
  ap: "AP50:95",
  f1: "F1",
  hota: "HOTA",
  idf1: "IDF1",
  jitter: "Jitter",
  flicker: "Flicker",
  label_changes: "Label changes",
};

class List {
  constructor(player) {
    this.player = player;
    this.node = element("div.list");
    this.onceSeen = new WeakMap();
    this.watcher = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
          this.watcher.unobserve(target);
          this.onceSeen.get(target)();
        }
      },
      { root: this.node, rootMargin: "60px" },
    );
  }

  watch(node, action) {
    this.onceSeen.set(node, action);
    this.watcher.observe(node);
  }

  // `describe` gives an item's title, detail, pictures (a function for the boxes to cut out), action and colour.
  fill(items, describe, ifEmpty) {
    this.watcher.disconnect();
    this.node.replaceChildren(items.length ? "" : element("p.help", {}, ifEmpty));
    const more = (start) => {
      this.node.append(...items.slice(start, start + ROWS_AT_ONCE).map((item) => this.row(describe(item))));
      if (start + ROWS_AT_ONCE >= items.length) return;
      this.watch(this.node.appendChild(element("div.more")), () => more(start + ROWS_AT_ONCE));
    };
    more(0);
  }

  row({ id, title, detail, pictures, action, colour }) {
    const frame = element("span.pictures");
    const words = element("span.words", {}, element("b", {}, title), element("span", {}, detail));
    const row = element("button.row", { type: "button", onclick: action }, this.player.scene.hasVideo && frame, words);
    row.style.borderLeftColor = colour;
    if (id !== undefined) row.dataset.id = id;
    this.watch(row, () => {
      for (const [layer, at] of pictures()) this.player.frames.cut(frame.appendChild(element("img", { alt: "" })), layer, at);
    });
    return row;
  }
}

function replay(player, before, row, id) {
  const { refined, rate } = player.scene;
  const lead = Math.ceil(LEAD_SECONDS * rate);
  player.visit(refined, row, id);
  const [lost, found] = [refined.frame[before], refined.frame[row]];
  // The middle of a long gap shows nothing of the join.
  const isLong = found - lost > 3 * lead;
  player.play(isLong ? [[lost - lead, lost + lead], [found - lead, found + lead]] : [[lost - lead, found + lead]]);
}

function objectsPanel(player) {
  const list = new List(player);
  const orders = {
    "By number": (a, b) => a.id - b.id,
    "Longest first": (a, b) => b.end - b.start - (a.end - a.start),
    "Shortest first": (a, b) => a.end - a.start - (b.end - b.start),
    "Lowest score": (a, b) => a.score - b.score,
  };
  const search = element("input", { type: "search", placeholder: "Class or number", oninput: () => update() });
  const order = select("Order", Object.keys(orders), "By number", () => update());
  const total = element("p.help");

  function update() {
    const { scene } = player;
    const text = search.value.trim().toLowerCase().replace(/^#/, "");
    const chosen = scene.objects.filter(({ id, label }) => `${id}` === text || label.toLowerCase().includes(text));
    total.textContent = `${counted(chosen.length, "object")}. Click one to follow it.`;
    const describe = ({ id, rows, label, score, start, end }) => ({
      id,
      title: `#${id} ${label}`,
      detail: `${scene.span(start, end)}, ${((end - start) / scene.rate).toFixed(1)} s, score ${score.toFixed(2)}`,
      pictures: () => [[scene.refined, scene.refined.portrait(rows)]],
      action: () => (player.followed === id ? player.release() : player.follow(id)),
      colour: colourOf(id),
    });
    list.fill(chosen.sort(orders[order.value]), describe, "");
  }

  function mark() {
    const [was, is] = ["[aria-current]", `[data-id="${player.followed}"]`].map((one) => list.node.querySelector(one));
    if (was === is) return;
    was?.removeAttribute("aria-current");
    is?.setAttribute("aria-current", "true");
    const top = is?.offsetTop - list.node.scrollTop;
    if (top < 0 || top > list.node.clientHeight - is?.offsetHeight) list.node.scrollTop = is.offsetTop;
  }

  return { node: element("div.panel", {}, element("div.bar", {}, search, order), total, list.node), update, mark };
}

function joinsPanel(player) {
  const list = new List(player);
  const about = element("p.help");

  function update() {
    const { scene } = player;
    const { refined, joins } = scene;
    about.textContent = refined.link_score
      ? `${counted(joins.length, "join")} with a link_score below ${DOUBTFUL}, the least sure first. ` +
        "Do both pictures show one object? Click to play across."
      : `This method does not score its joins. It made ${joins.length} across gaps, the longest first.`;
    const describe = ({ id, before, row, gap, score }) => ({
      title: `#${id} ${refined.name(row)}${refined.link_score ? `, ${score.toFixed(2)}` : ""}`,
      detail: scene.span(refined.frame[before], refined.frame[row]) + (gap ? `, ${(gap / scene.rate).toFixed(1)} s unseen` : ""),
      pictures: () => [[refined, before], [refined, row]],
      action: () => replay(player, before, row, id),
      colour: colourOf(id),
    });
    list.fill(joins, describe, "");
  }

  return { node: element("div.panel", {}, about, list.node), update };
}

function errorsPanel(player, model) {
  const list = new List(player);
  const [kinds, figures] = [element("div.bar"), element("table.figures")];
  let kind = "switch";

  function stretch(layer, rows) {
    const { scene } = player;
    const id = kind === "false" ? layer.track[rows[0]] : null;
    const middle = rows[rows.length >> 1];
    return {
      title: `${id ? `#${id} ` : ""}${layer.name(middle)}, ${counted(rows.length, `${kind} box`, `${kind} boxes`)}`,
      detail: scene.span(layer.frame[rows[0]], layer.frame[rows.at(-1)]),
      pictures: () => [[layer, middle]],
      action: () => {
        player.playing = false;
        player.visit(layer, middle, id);
      },
      colour: COLOURS[kind],
    };
  }

  function change({ from, row }) {
    const { scene } = player;
    const { refined } = scene;
    const earlier = refined.tracks.get(from);
    return {
      title: `#${from} becomes #${refined.track[row]}`,
      detail: scene.span(refined.frame[row], refined.frame[row]),
      pictures: () => [[refined, earlier[Math.max(refined.placeIn(earlier, refined.frame[row] - 1), 0)]], [refined, row]],
      action: () => replay(player, row, row, refined.track[row]),
      colour: COLOURS.switch,
    };
  }

  function update() {
    const { scene } = player;
    kinds.replaceChildren();
    if (!scene.truth) return list.fill([], null, "Errors need labels: give them under Files. Joins needs none.");
    const offered = {
      switch: [counted(scene.switches.length, "switch", "switches"), scene.switches, change],
      missed: [`${scene.missed.flat().length} missed`, scene.missed, (rows) => stretch(scene.truth, rows)],
      false: [`${scene.false.flat().length} false`, scene.false, (rows) => stretch(scene.refined, rows)],
    };
    for (const [name, [text]] of Object.entries(offered)) {
      const choice = kinds.appendChild(button(text, text, () => ((kind = name), update())));
      choice.ariaPressed = name === kind;
      choice.style.borderBottom = `3px solid ${COLOURS[name]}`;
    }
    list.fill(offered[kind][1], offered[kind][2], "None.");
  }

  function score() {
    const columns = Object.entries(model.get("figures"));
    const line = (head, tag, cells) =>
      element("tr", {}, element("th", {}, head), ...cells.map((text) => element(tag, {}, text)));
    const lines = Object.entries(FIGURES)
      .filter(([name]) => columns.some(([, values]) => values[name] != null))
      .map(([name, text]) => line(text, "td", columns.map(([, values]) => values[name]?.toFixed(1) ?? "")));
    figures.replaceChildren(...(lines.length ? [line("", "th", columns.map(([name]) => name)), ...lines] : []));
  }

  return { node: element("div.panel", {}, kinds, list.node, figures), update, score };
}
