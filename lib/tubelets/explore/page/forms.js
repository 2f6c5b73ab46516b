// The panels with fields: settings, files and saving.

function inputFor({ name, kind, choices, value, placeholder = "" }) {
  if (choices) return select(name, choices, value);
  const input = element("input", { type: kind, ariaLabel: name, placeholder, spellcheck: false });
  if (kind === "number") input.step = "any";
  return Object.assign(input, kind === "checkbox" ? { checked: value } : { value: value ?? "" });
}

// An empty field is null. A path may come in quotes, as file managers copy it.
function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  const text = input.value.trim().replace(/^"(.*)"$/, "$1");
  return text === "" ? null : input.type === "number" ? Number(text) : text;
}

function field(name, inputs, unit, help) {
  const head = element("span.bar", {}, element("b", {}, name), ...inputs, unit ? element("span.unit", {}, unit) : null);
  return element("label.field", {}, head, help ? element("span.help", {}, help) : null);
}

function settingsPanel(model) {
  const node = element("div.panel.form");
  const choose = (changes) => model.send({ ask: "choose", changes });
  const choice = [
    { name: "min_score", kind: "number", unit: "0–1", help: "The least score of an object. Lower it if scores run low." },
    { name: "min_duration", kind: "number", unit: "seconds", help: "A track that lasts less is no object." },
    { name: "labels", kind: "text", placeholder: "all", help: "Only these classes, with commas between." },
  ];
  let inputs = new Map();
  let shown;

  function update() {
    const { methods, method, settings, choice: chosen } = model.get("form");
    const values = { ...chosen, labels: chosen.labels.join(", ") };
    const all = [...choice.map((one) => ({ ...one, value: values[one.name] })), ...settings];
    if (method === shown) {
      // In place, so that the field that is being typed in is left alone.
      for (const { name, kind, value } of [...all, { name: "method", value: method }]) {
        const input = inputs.get(name);
        if (!input.dataset.typing) Object.assign(input, kind === "checkbox" ? { checked: value } : { value: value ?? "" });
      }
      return;
    }
    shown = method;
    inputs = new Map([["method", select("Method", methods, method, (name) => choose({ method: name }))]]);
    const fields = all.map((one) => {
      const input = inputFor(one);
      inputs.set(one.name, input);
      input.oninput = () => (input.dataset.typing = "yes");
      input.onblur = () => delete input.dataset.typing;
      input.onchange = () => {
        delete input.dataset.typing;
        const value = valueOf(input);
        choose({ [one.name]: one.name === "labels" ? value?.split(/\s*,\s*/).filter(Boolean) ?? null : value });
      };
      return field(one.name, [input], one.unit, one.help);
    });
    const reset = () => choose(Object.fromEntries(all.map(({ name }) => [name, null])));
    const head = element("div.bar", {}, element("b", {}, "Method"), inputs.get("method"), button("Reset", "Reset", reset));
    node.replaceChildren(head, ...fields);
  }

  return { node, update };
}

function filesPanel(model) {
  const path = (name, what) => inputFor({ name, kind: "text", placeholder: `path of ${what}` });
  const number = (name, placeholder = "") => inputFor({ name, kind: "number", placeholder });
  const inputs = {
    detections: path("detections", "detections"),
    truth: path("truth", "labels (optional)"),
    video: path("video", "video (optional)"),
    fps: number("fps"),
    first_frame: number("first_frame"),
    scores: inputFor({ name: "scores", choices: [["", "0–1"], "percent", "logit"] }),
    vid_stride: number("vid_stride"),
    columns: inputFor({ name: "columns", kind: "text", placeholder: "frame=n,xyxy=bbox" }),
    index: inputFor({ name: "index", kind: "text" }),
  };
  const sides = [number("width", "width"), number("height", "height")];
  for (const whole of [...sides, inputs.first_frame, inputs.vid_stride]) whole.step = 1;
  const onsubmit = (event) => {
    event.preventDefault();
    const files = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, valueOf(input)]));
    const size = sides.map(valueOf);
    model.send({ ask: "open", files: { ...files, image_size: size.some((side) => side !== null) ? size : null } });
  };
  const node = element(
    "form.panel.form",
    { onsubmit },
    field("Boxes", [inputs.detections]),
    field("Labels", [inputs.truth]),
    field("Video", [inputs.video]),
    element("div.bar", {}, element("button.main", {}, "Open"), element("span.help", {}, "Paths start at the notebook.")),
    element("p.help", {}, "Only where the files do not say, or say wrongly:"),
    field("Rate", [inputs.fps], "--fps"),
    field("First frame", [inputs.first_frame], "--first-frame", "The boxes' number for the first picture."),
    field("Scores", [inputs.scores], "--scores"),
    field("Size", sides, "", "--image-size: the pixels that the boxes were made for."),
    field("Stride", [inputs.vid_stride], "--vid-stride"),
    field("Columns", [inputs.columns], "--columns"),
    field("Image ids", [inputs.index], "--index"),
  );
  let filled;

  // Only when other files are on show, so that a refused path stays to be mended.
  function update() {
    const { files } = model.get("form");
    if (filled === (filled = JSON.stringify(files))) return;
    for (const [name, input] of Object.entries(inputs)) input.value = files[name] ?? "";
    sides.forEach((input, axis) => (input.value = files.image_size?.[axis] ?? ""));
  }

  return { node, update };
}

function savePanel(model) {
  const { path: name, format: chosen } = model.get("saving");
  const path = inputFor({ name: "File", kind: "text", value: name });
  const format = select("Format", [["", "by the file's name"], ...model.get("form").formats], chosen);
  const send = (ask, more) => model.send({ ask, path: valueOf(path) ?? "", format: valueOf(format), ...more });
  const save = button("Save", "Save the result", () => send("save", { replace: false }));
  const replace = button("Replace it", "Replace it", () => send("save", { replace: true }));
  const [saved, command, about] = [element("p", { role: "status" }), element("code.command"), element("p.help")];
  const copy = button("Copy", "Copy the command", () => navigator.clipboard.writeText(command.textContent));
  save.classList.add("tubelets-main");
  path.oninput = format.onchange = () => {
    replace.hidden = true;
    send("name");
  };

  function update() {
    const saving = model.get("saving");
    [saved.textContent, command.textContent, replace.hidden] = [saving.saved, saving.command, !saving.exists];
    command.hidden = copy.hidden = !saving.command;
    about.textContent = saving.command ? "This command writes the same file:" : "Boxes from no file have no command.";
  }

  const parts = [field("File", [path]), field("Format", [format]), element("div.bar", {}, save, replace), saved];
  return { node: element("div.panel.form", {}, ...parts, about, command, element("div.bar", {}, copy)), update };
}
