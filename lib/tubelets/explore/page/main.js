// The page: its parts put together, and tied to the kernel's state.

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const ZOOM_STEP = 1.5;

function transport(player) {
  const set = (name) => (value) => {
    player[name] = value;
    player.changed();
  };
  const play = button("▶", "Play or pause (space)", () => player.toggle());
  const frame = element("input.frame", { type: "number", ariaLabel: "Frame", title: "Frame" });
  frame.onchange = () => {
    if (frame.value !== "") player.step(frame.valueAsNumber - player.scene.first - player.frame);
    delete frame.dataset.typing;
  };
  frame.oninput = () => (frame.dataset.typing = "yes");
  const clock = element("span.clock");
  const release = button("", "Show the whole picture (Esc)", () => player.release());
  const markings = [["errors", "Mark errors"], ["truth", "Errors and truth"], ["none", "No marks"]];
  const marking = select("Marks", markings, "errors", set("marking"));
  marking.hidden = release.hidden = true;
  const node = element(
    "div.bar.transport",
    {},
    button("‹", "Previous frame (←)", () => player.step(-1)),
    play,
    button("›", "Next frame (→)", () => player.step(1)),
    frame,
    clock,
    select("Speed", SPEEDS.map((speed) => [speed, `${speed}×`]), 1, (speed) => set("speed")(Number(speed))),
    button("−", "Zoom out (-)", () => player.magnify(1 / ZOOM_STEP)),
    button("+", "Zoom in (+)", () => player.magnify(ZOOM_STEP)),
    release,
  );
  const views = element(
    "div.bar",
    {},
    select("View", [["refined", "Objects"], ["raw", "Raw boxes"], ["both", "Side by side"]], "refined", set("view")),
    select("Captions", [["numbers", "Numbers"], ["full", "Full captions"], ["none", "No captions"]], "numbers", set("captions")),
    marking,
  );
  play.classList.add("tubelets-main");

  function update() {
    const { scene, playing, followed, zoom } = player;
    const write = (node, text) => node.textContent !== text && (node.textContent = text);
    write(play, playing ? "❚❚" : "▶");
    write(clock, `of ${scene.end + scene.first}, ${(player.frame / scene.rate).toFixed(1)} s`);
    write(release, followed === null ? "Fit" : `Let go of #${followed}`);
    if (!frame.dataset.typing) frame.value = player.frame + scene.first;
    release.hidden = followed === null && zoom === 1;
    marking.hidden = !scene.truth;
  }

  return { node, views, update };
}

// JupyterLab cancels what Enter would do in a cell's output. Leaving a field commits it.
function onEnter(event) {
  const { target } = event;
  event.preventDefault();
  event.stopPropagation();
  if (target.matches("button")) target.click();
  else if (target.form) target.form.requestSubmit();
  else event.currentTarget.focus({ preventScroll: true });
}

function onKey(event, player) {
  if (event.key === "Enter") return onEnter(event);
  const isTyping = event.target.matches("input, select") || (event.key === " " && event.target.matches("form button"));
  if (isTyping || !player.scene || event.ctrlKey || event.metaKey || event.altKey) return;
  const frames = event.shiftKey ? Math.max(Math.round(player.scene.rate), 1) : 1;
  const action = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.step(-frames),
    ArrowRight: () => player.step(frames),
    Home: () => player.step(-Infinity),
    End: () => player.step(Infinity),
    "+": () => player.magnify(ZOOM_STEP),
    "=": () => player.magnify(ZOOM_STEP),
    "-": () => player.magnify(1 / ZOOM_STEP),
    Escape: () => player.release(),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function render({ model, el }) {
  const root = element("div.explorer", { tabIndex: 0, onkeydown: (event) => onKey(event, player) });
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the keys for its cells
  const player = new Player(model, () => {
    if (!player.scene) return;
    for (const draw of [() => stage.draw(), () => timeline.draw(), controls.update, panels.Objects.mark]) draw();
  });
  const stage = new Stage(player, () => root.matches(":focus-within"));
  const [timeline, controls] = [new Timeline(player), transport(player)];
  const panels = {
    Objects: objectsPanel(player),
    Joins: joinsPanel(player),
    Errors: errorsPanel(player, model),
    Settings: settingsPanel(model),
    Files: filesPanel(model),
    Save: savePanel(model),
  };
  const tabs = Object.keys(panels).map((name) => element("button", { role: "tab", onclick: () => turnTo(name) }, name));
  const [chooser, busy, facts] = [element("span.chooser"), element("span.busy", { role: "status" }), element("div.facts")];
  const [problems, notes] = [element("div", { role: "alert" }), element("div")];
  const enlarge = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  const invitation = element("p.invitation", {}, "Give the path of a detector's boxes, and press Open.");
  const screen = element("div.screen", {}, stage.canvas, invitation);
  const viewer = element("div.viewer", {}, screen, controls.node, timeline.node);
  const side = element("div.side", {}, element("div.tabs", { role: "tablist" }, ...tabs));
  side.append(...Object.values(panels).map((panel) => panel.node));
  root.append(
    element("div.bar", {}, chooser, busy, controls.views, button("Full screen", "Full screen", enlarge)),
    element("div.messages", {}, problems, notes),
    element("div.body", {}, viewer, side),
    facts,
  );
  el.append(root);

  function turnTo(chosen) {
    Object.entries(panels).forEach(([name, panel], at) => {
      panel.node.hidden = name !== chosen;
      tabs[at].ariaSelected = name === chosen;
    });
  }

  const listeners = {
    "change:scene"() {
      const isEmpty = !model.get("scene").layers;
      if (!player.scene) turnTo(isEmpty ? "Files" : "Objects");
      [invitation.hidden, controls.node.inert] = [!isEmpty, isEmpty];
      if (isEmpty) return;
      const scene = new Scene(model.get("scene"));
      player.load(scene);
      timeline.load(scene);
      for (const name of ["Objects", "Joins", "Errors"]) panels[name].update();
      const told = ([fact, source]) => element(source === "assumed" ? "span.assumed" : "span", {}, `${fact} (${source})`);
      facts.replaceChildren(...scene.facts.map(told));
    },
    "change:form"() {
      const { names, shown } = model.get("form");
      chooser.replaceChildren(names.length ? select("Video", names, shown, (name) => model.send({ ask: "show", name })) : "");
      panels.Settings.update();
      panels.Files.update();
    },
    "change:problems"() {
      const told = ([subject, text]) =>
        element("p.problem", {}, element("span", {}, text), button("×", "Dismiss", () => model.send({ ask: "dismiss", subject })));
      problems.replaceChildren(...Object.entries(model.get("problems")).map(told));
    },
    "change:notes": () => notes.replaceChildren(...model.get("notes").map((text) => element("p.note", {}, text))),
    "change:busy": () => (busy.textContent = model.get("busy")),
    "change:figures": panels.Errors.score,
    "change:saving": panels.Save.update,
  };
  Object.values(listeners).forEach((listener) => listener());
  listeners["msg:custom"] = (message, buffers) => player.frames?.receive(message, buffers);
  for (const [event, listener] of Object.entries(listeners)) model.on(event, listener);
  const resizing = new ResizeObserver(() => player.changed());
  resizing.observe(screen);

  return () => {
    for (const [event, listener] of Object.entries(listeners)) model.off(event, listener);
    resizing.disconnect();
    player.playing = false;
    player.frames?.close();
  };
}

export default { render };
