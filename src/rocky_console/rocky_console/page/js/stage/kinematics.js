// Where each link of the robot is, from its joints' angles. Poses are the browser's own DOMMatrix.

const DEGREES = 180 / Math.PI;

/** A URDF origin. */
export function poseOf({ xyz, rpy }) {
  return new DOMMatrix().translateSelf(...xyz).rotateSelf(...rpy.map((angle) => angle * DEGREES));
}

export class Skeleton {
  #joints;

  constructor(joints) {
    this.#joints = new Map(joints.map((joint) => [joint.child, { ...joint, origin: poseOf(joint) }]));
  }

  /** A function from a link's name to its pose in the root link. */
  posed(angles) {
    const known = new Map();
    const linkPose = (link) => {
      const joint = this.#joints.get(link);
      if (!joint) return new DOMMatrix();
      if (!known.has(link)) {
        const turn = (angles[joint.name] ?? 0) * DEGREES;
        known.set(link, linkPose(joint.parent).multiply(joint.origin).rotateAxisAngleSelf(...joint.axis, turn));
      }
      return known.get(link);
    };
    return linkPose;
  }
}

/** Moves `angles` a share of the way to `target`, the short way round. */
export function ease(angles, target, share) {
  for (const [name, goal] of Object.entries(target)) {
    const gap = goal - (angles[name] ?? goal);
    angles[name] = goal - (1 - share) * Math.atan2(Math.sin(gap), Math.cos(gap));
  }
}
