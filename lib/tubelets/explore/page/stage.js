// The picture with its boxes, and the pointer on it.

const TRAIL_SECONDS = 3;
const SWITCH_SECONDS = 1; // that a switch stays marked
const CAPTION_HEIGHT = 14;
const CAPTION_COVER = 0.15; // the most of another box that a caption may hide
const DRAG_PIXELS = 4;
const DASHES = { filled: [6, 4], ignored: [2, 3] };

const shared = (a, b) =>
  Math.max(Math.min(a[2], b[2]) - Math.max(a[0], b[0]), 0) * Math.max(Math.min(a[3], b[3]) - Math.max(a[1], b[1]), 0);

class Stage {
  constructor(player, hasFocus) {
    this.player = player;
    const canvas = (this.canvas = element("canvas.stage", { role: "img", ariaLabel: "The video with its boxes" }));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.press = { x: event.offsetX, y: event.offsetY, centre: player.centre };
    };
    canvas.onpointermove = (event) => this.move(event);
    canvas.onpointerleave = () => this.hover(null);
    canvas.onpointerup = (event) => {
      if (this.press && !this.press.dragged && player.scene) {
        const id = player.objectAt(this.pointAt(event));
        if (id !== null && id !== player.followed) player.follow(id);
        else if (player.followed !== null) player.release();
      }
      this.press = null;
    };
    // Until the explorer is clicked, the wheel still scrolls the notebook.
    canvas.onwheel = (event) => {
      if (!player.scene || !(event.ctrlKey || hasFocus())) return;
      event.preventDefault();
      player.magnify(Math.exp(-clamp(event.deltaY, -100, 100) / 400), this.pointAt(event));
    };
  }

  hover(point) {
    this.pointer = point;
    this.player.changed();
  }

  move(event) {
    const { press, player } = this;
    if (!player.scene) return;
    if (!press) return this.hover(this.pointAt(event));
    const moved = [event.offsetX - press.x, event.offsetY - press.y];
    if (!(press.dragged ||= Math.hypot(...moved) > DRAG_PIXELS)) return;
    player.centre = press.centre.map((middle, axis) => middle - moved[axis] / this.geometry().size[axis]);
    player.changed();
  }

  // The size of a pane and of the picture in it, and where the picture's corner lies.
  geometry() {
    const { view, zoom, centre, scene } = this.player;
    const pane = [this.canvas.clientWidth / (view === "both" ? 2 : 1), this.canvas.clientHeight];
    const width = Math.min(pane[0], pane[1] * scene.shape) * zoom;
    const size = [width, width / scene.shape];
    const corner = size.map((side, axis) =>
      side <= pane[axis] ? (pane[axis] - side) / 2 : clamp(pane[axis] / 2 - centre[axis] * side, pane[axis] - side, 0),
    );
    return { pane, size, corner };
  }

  pointAt({ offsetX, offsetY }) {
    const { pane, size, corner } = this.geometry();
    return [offsetX % pane[0], offsetY].map((place, axis) => (place - corner[axis]) / size[axis]);
  }

  draw() {
    const { player } = this;
    const picture = player.frames.at(player.frame);
    // Boxes are only ever drawn on their own picture, so the last one stays until this one comes.
    this.canvas.classList.toggle("tubelets-waiting", picture === undefined);
    if (picture === undefined || !this.canvas.clientWidth) return;
    const pen = blank(this.canvas);
    const { pane, size, corner } = this.geometry();
    player.centre = corner.map((edge, axis) => (pane[axis] / 2 - edge) / size[axis]);
    const onScreen = (box) => box.map((edge, at) => corner[at % 2] + edge * size[at % 2]);
    pen.font = "600 11px system-ui, sans-serif";
    pen.textBaseline = "middle";
    (player.view === "both" ? ["raw", "refined"] : [player.view]).forEach((side, at) => {
      pen.save();
      pen.translate(at * pane[0], 0);
      pen.beginPath();
      pen.rect(at, 0, pane[0] - 1, pane[1]);
      pen.clip();
      pen.fillStyle = "#3a3a3a";
      if (picture) pen.drawImage(picture, ...corner, ...size);
      else pen.fillRect(...corner, ...size);
      if (side === "refined") this.drawTrail(pen, onScreen);
      const marks = [...this.trueMarks(side), ...this.marks(side)];
      for (const mark of marks) mark.box = onScreen(mark.box);
      this.drawMarks(pen, marks.filter(({ box }) => shared(box, [0, 0, ...pane]) > 0), pane);
      const lack = player.scene.hasVideo ? "the video has no such frame" : "no video";
      const title = [player.view !== "refined" && side, !picture && lack].filter(Boolean).join(": ");
      if (title) this.caption(pen, title, [4, 4, 10 + pen.measureText(title).width], "#eee");
      pen.restore();
    });
    this.canvas.dataset.frame = player.frame + player.scene.first;
  }

  trueMarks(side) {
    const { scene, frame, marking, followed } = this.player;
    const truth = marking === "none" ? null : scene.truth;
    return (truth?.rowsAt(frame) ?? []).flatMap((row) => {
      const verdict = (side === "raw" ? truth.raw_verdict : truth.verdict)[row];
      const mark = { box: truth.box(row), width: 1, rank: 0, faint: followed !== null };
      if (verdict === WRONG) return { ...mark, colour: COLOURS.missed, width: 2, tint: true, texts: ["missed"], rank: 2 };
      if (verdict === IGNORED) return { ...mark, colour: COLOURS.ignored, dash: DASHES.ignored, texts: ["ignored"] };
      return marking === "truth" ? { ...mark, colour: "#fff", texts: [] } : [];
    });
  }

  marks(side) {
    const { scene, frame, captions, followed, marking } = this.player;
    const layer = scene[side];
    const hovered = side === "refined" && this.pointer ? this.player.rowAt(this.pointer) : null;
    const since = (at) => frame - scene.refined.frame[scene.switches[at].row];
    const switches = scene.switches.slice(
      bisect(scene.switches.length, (at) => since(at) <= SWITCH_SECONDS * scene.rate),
      bisect(scene.switches.length, (at) => since(at) < 0),
    );
    return layer.rowsAt(frame).map((row) => {
      const id = layer.track?.[row];
      const isChosen = id === followed || row === hovered;
      const number = id ? [`${id}`] : [];
      const whole = [...number.map((text) => `#${text}`), layer.name(row).slice(0, 40), layer.score[row].toFixed(2)];
      if (layer.filled?.[row]) whole.push("filled");
      const texts = isChosen || captions === "full" ? [whole.join(" "), ...number] : captions === "none" ? [] : number;
      const mark = { box: layer.box(row), colour: id ? colourOf(id) : COLOURS.raw, width: isChosen ? 3 : 2, texts };
      Object.assign(mark, { rank: isChosen ? 3 : 1, faint: id && followed !== null && !isChosen });
      if (layer.filled?.[row]) mark.dash = DASHES.filled;
      if (marking === "none") return mark;
      const flagged = (word, colour, rank = 2) => {
        const named = [...texts.slice(0, 1).map((text) => `${text} ${word}`), word];
        return { ...mark, colour, tint: rank > 1, texts: named, rank: Math.max(rank, mark.rank) };
      };
      const taken = switches.findLast((one) => scene.refined.track[one.row] === id);
      if (taken) return flagged(`switch from ${taken.from}`, COLOURS.switch);
      if (layer.verdict?.[row] === WRONG) return flagged("false", COLOURS.false);
      if (layer.verdict?.[row] === IGNORED) return { ...flagged("ignored", COLOURS.ignored, 1), dash: DASHES.ignored };
      return mark;
    });
  }

  // A caption that would hide another caption or much of a box shrinks, or is left out. Errors go first.
  drawMarks(pen, marks, pane) {
    for (const { box, colour, width, dash, tint, faint } of marks.sort((a, b) => a.rank - b.rank)) {
      const rectangle = [box[0], box[1], box[2] - box[0], box[3] - box[1]];
      Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth: faint ? 1 : width });
      pen.globalAlpha = faint ? 0.08 : 0.18;
      if (tint) pen.fillRect(...rectangle);
      pen.globalAlpha = 1;
      pen.setLineDash(dash ?? []);
      pen.strokeRect(...rectangle);
    }
    const placed = [];
    for (const mark of marks.reverse()) {
      pen.globalAlpha = mark.faint ? 0.7 : 1;
      const tops = [mark.box[1] - CAPTION_HEIGHT, mark.box[3]]; // above the box, or else below it
      for (const [text, top] of mark.texts.flatMap((text) => tops.map((top) => [text, top]))) {
        const width = pen.measureText(text).width + 6;
        const [x, y] = [clamp(mark.box[0] - 1, 0, pane[0] - width), clamp(top, 0, pane[1] - CAPTION_HEIGHT)];
        const place = [x, y, x + width, y + CAPTION_HEIGHT];
        const hides = ({ box }) => box !== mark.box && shared(place, box) > CAPTION_COVER * shared(box, box);
        if (placed.some((other) => shared(place, other)) || (mark.rank < 2 && marks.some(hides))) continue;
        placed.push(place);
        this.caption(pen, text, place, mark.colour);
        break;
      }
    }
    pen.globalAlpha = 1;
  }

  caption(pen, text, [left, top, right], colour) {
    pen.fillStyle = colour;
    pen.fillRect(left, top, right - left, CAPTION_HEIGHT);
    pen.fillStyle = "#000";
    pen.fillText(text, left + 3, top + CAPTION_HEIGHT / 2 + 0.5);
  }

  drawTrail(pen, onScreen) {
    const { scene, frame, followed } = this.player;
    const rows = scene.refined.tracks.get(followed);
    if (!rows) return;
    const [start, end] = [frame - TRAIL_SECONDS * scene.rate, frame].map((at) => scene.refined.placeIn(rows, at) + 1);
    pen.beginPath();
    for (const [x1, , x2, y2] of rows.slice(start, end).map((row) => onScreen(scene.refined.box(row)))) {
      pen.lineTo((x1 + x2) / 2, y2);
    }
    Object.assign(pen, { strokeStyle: colourOf(followed), lineWidth: 2 });
    pen.stroke();
  }
}
