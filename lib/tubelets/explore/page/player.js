// What is on show: the frame, the zoom and the followed object.

const MOST_ZOOM = 24;
const FOLLOWED_SHARE = 0.3; // of the picture, that a followed box takes up
const CAMERA_SECONDS = 0.4; // either side, over which the view steadies a followed box

class Player {
  constructor(model, draw) {
    Object.assign(this, { model, draw, frame: 0, playing: false, speed: 1, zoom: 1, centre: [0.5, 0.5] });
    Object.assign(this, { view: "refined", captions: "numbers", marking: "errors", followed: null });
  }

  load(scene) {
    const isOther = scene.key !== this.scene?.key;
    // Numbers change with the settings, so follow whichever object is now where the followed one was.
    const was = !isOther && this.followedRow() != null && this.scene.refined.box(this.followedRow());
    this.scene = scene;
    if (isOther) {
      this.frames?.close();
      Object.assign(this, { frames: new Frames(this.model, this), frame: scene.start, playing: false });
      Object.assign(this, { zoom: 1, centre: [0.5, 0.5] });
    }
    this.followed = was ? this.objectAt([(was[0] + was[2]) / 2, (was[1] + was[3]) / 2]) : null;
    this.seek(this.frame);
  }

  changed() {
    this.isStale = true;
    this.request ??= requestAnimationFrame((now) => this.tick(now));
  }

  // A screen refreshes more often than most videos change, so most ticks draw nothing.
  tick(now) {
    if (this.playing) this.advance(now);
    this.request = this.playing ? requestAnimationFrame((later) => this.tick(later)) : null;
    if (!this.isStale) return;
    this.isStale = false;
    this.draw();
  }

  // Keeps time by dropping frames, but waits for pictures that have not come.
  advance(now) {
    const period = 1000 / (this.scene.rate * this.speed);
    const last = this.stop ?? this.scene.end;
    let { frame } = this;
    for (this.due ??= now + period; this.due <= now && frame < last; this.due += period) {
      if (this.frames.at(frame + 1) === undefined) {
        this.due = now;
        break;
      }
      frame++;
    }
    if (frame >= last && this.later.length) return this.play(this.later);
    if (frame >= last) this.playing = false;
    if (frame !== this.frame || !this.playing) this.moveTo(frame);
    else if (this.due === now) this.frames.update();
  }

  moveTo(frame) {
    this.frame = clamp(Math.round(frame), this.scene.start, this.scene.end);
    this.aim();
    this.frames.update();
    this.changed();
  }

  seek(frame) {
    Object.assign(this, { due: null, stop: null, later: [] });
    this.moveTo(frame);
  }

  step(frames) {
    this.playing = false;
    this.seek(this.frame + frames);
  }

  toggle() {
    this.playing = !this.playing;
    this.seek(this.playing && this.frame === this.scene.end ? this.scene.start : this.frame);
  }

  // Stretches of frames, in turn.
  play([[start, stop], ...later]) {
    this.playing = true;
    this.seek(start);
    Object.assign(this, { stop: Math.min(stop, this.scene.end), later });
  }

  followedRow() {
    return this.scene.refined.rowsAt(this.frame).find((row) => this.scene.refined.track[row] === this.followed);
  }

  // The smallest object's box around a point.
  rowAt([x, y]) {
    const { x1, y1, x2, y2 } = this.scene.refined;
    const area = (row) => (x2[row] - x1[row]) * (y2[row] - y1[row]);
    const around = (row) => x1[row] <= x && x <= x2[row] && y1[row] <= y && y <= y2[row];
    return this.scene.refined.rowsAt(this.frame).filter(around).sort((a, b) => area(a) - area(b))[0];
  }

  objectAt(point) {
    return this.scene.refined.track[this.rowAt(point)] ?? null;
  }

  // Go to a box, close enough to see it. With an `id`, stay with that object.
  visit(layer, row, id = null) {
    const [x1, y1, x2, y2] = layer.box(row);
    this.followed = id;
    this.zoom = clamp(FOLLOWED_SHARE / Math.max(x2 - x1, y2 - y1), 1, MOST_ZOOM / 4);
    this.centre = [(x1 + x2) / 2, (y1 + y2) / 2];
    this.seek(layer.frame[row]);
  }

  follow(id) {
    const { refined } = this.scene;
    const rows = refined.tracks.get(id);
    const isThere = this.frame >= refined.frame[rows[0]] && this.frame <= refined.frame[rows.at(-1)];
    this.visit(refined, rows[isThere ? refined.placeIn(rows, this.frame) : 0], id);
  }

  release() {
    Object.assign(this, { followed: null, zoom: 1 });
    this.changed();
  }

  aim() {
    const { refined, rate } = this.scene;
    const rows = refined.tracks.get(this.followed);
    if (!rows) return;
    let place = Math.max(refined.placeIn(rows, this.frame), 0);
    if (refined.frame[rows[place + 1]] - this.frame < this.frame - refined.frame[rows[place]]) place++; // in a gap
    const reach = Math.ceil(CAMERA_SECONDS * rate);
    const near = rows
      .slice(Math.max(place - reach, 0), place + reach + 1)
      .filter((row) => Math.abs(refined.frame[row] - refined.frame[rows[place]]) <= reach);
    const middle = (low, high) => near.reduce((sum, row) => sum + low[row] + high[row], 0) / (2 * near.length);
    this.centre = [middle(refined.x1, refined.x2), middle(refined.y1, refined.y2)];
  }

  // `fixed` is the point that stays where it is.
  magnify(factor, fixed = this.centre) {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    this.centre = this.centre.map((middle, axis) => fixed[axis] + ((middle - fixed[axis]) * this.zoom) / zoom);
    this.zoom = zoom;
    this.moveTo(this.frame);
  }
}
