// An orthographic camera in the patient's LPS millimetres, so that one scale bar holds for the whole view.
import { Matrix4, OrthographicCamera, Vector3 } from "three";

const DISTANCE_MM = 300;
const SECOND_LETTER_ABOVE = 0.38; // as in gnathion/report/frame.py

export class Camera extends OrthographicCamera {
  centre = new Vector3();

  setPreset({ centre, right, up, size }) {
    const [x, y] = [new Vector3(...right), new Vector3(...up)];
    this.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(x, y, x.clone().cross(y))).normalize();
    this.centre.set(...centre);
    this.sizeMm = size;
    this.magnification = 1;
  }

  turn(across, down) {
    this.rotateY(-across).rotateX(-down);
  }

  shift(acrossPixels, downPixels) {
    const move = new Vector3(-acrossPixels, downPixels, 0).applyQuaternion(this.quaternion);
    this.centre.addScaledVector(move, this.pixelMm);
  }

  magnify(factor) {
    this.magnification = Math.min(Math.max(this.magnification * factor, 0.4), 10);
  }

  /** Fits the preset's field into a view of this many CSS pixels. */
  fit(width, height) {
    this.pixelMm = Math.max(this.sizeMm[0] / width, this.sizeMm[1] / height) / this.magnification;
    [this.right, this.top] = [(width * this.pixelMm) / 2, (height * this.pixelMm) / 2];
    [this.left, this.bottom, this.far] = [-this.right, -this.top, 2 * DISTANCE_MM];
    this.position.set(0, 0, DISTANCE_MM).applyQuaternion(this.quaternion).add(this.centre);
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }

  /** The patient's direction at the view's left (-1) or right (+1) edge, such as "R" or "LP". */
  edgeLetters(edge) {
    return new Vector3(edge, 0, 0)
      .applyQuaternion(this.quaternion)
      .toArray()
      .map((part, axis) => ({ size: Math.abs(part), letter: (part > 0 ? "LPS" : "RAI")[axis] }))
      .filter(({ size }) => size > SECOND_LETTER_ABOVE)
      .sort((a, b) => b.size - a.size)
      .slice(0, 2)
      .map(({ letter }) => letter)
      .join("");
  }
}
